#include "features/hints/hints.hpp"

#include "core/text.hpp"
#include "enfilade/core/problem.hpp"
#include "enfilade/features/items/items.hpp"
#include "enfilade/features/logic/logic.hpp"
#include "enfilade/features/pads/pads.hpp"
#include "enfilade/features/player/player.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "enfilade/features/turrets/turrets.hpp"
#include "enfilade/rules/limbs/anatomy.hpp"
#include "enfilade/world/objects.hpp"
#include "enfilade/world/solids.hpp"
#include "features/each_feature.hpp"
#include "features/targets/targets.hpp"

namespace enfilade {
namespace {

struct HintCheck {
    Preparation& preparation;
    std::string path;

    void one_place(bool has_point, const std::string& object, std::string_view point_key) const {
        if (has_point == !object.empty()) {
            preparation.refuse(path, "give one of " + in_quotes(point_key) + " and \"object\"");
        }
    }

    void operator()(const GoHint& go) const { one_place(go.to.has_value(), go.object, "to"); }
    void operator()(const MarkHint& mark) const { one_place(mark.at.has_value(), mark.object, "at"); }
    void operator()(const StandHint& /*stand*/) const {}
    void operator()(const DropHint& /*drop*/) const {}
    void operator()(const RideHint& /*ride*/) const {}

    void operator()(const GrabHint& grab) const {
        require_one_of(preparation, path + ".object", grab.object, {&type_of<Body>()});
    }

    void operator()(const UseHint& use) const {
        const Definition* object = find_object(preparation.definition(), use.object);
        if (object == nullptr || object->find<Pickup>() == nullptr) {
            require_object(preparation, path + ".object", use.object, type_of<Usable>());
        }
    }

    void operator()(const BuildHint& build) const {
        const Definition* object = find_object(preparation.definition(), build.object);
        if (object == nullptr || object->find<Pad>() == nullptr) {
            require_object(preparation, path + ".object", build.object, type_of<Pad>());
        } else if (!object->get<Pad>().offers.contains(build.prefab)) {
            preparation.refuse(path + ".prefab", "the pad " + in_quotes(build.object) + " does not offer it");
        }
    }

    void operator()(const ArmHint& arm) const {
        require_one_of(preparation, path + ".object", arm.object, {&type_of<Pad>(), &type_of<Autoloader>()});
    }

    void operator()(const ShootHint& shoot) const {
        for (std::size_t i = 0; i < shoot.targets.size(); ++i) {
            const Definition* object = find_object(preparation.definition(), shoot.targets[i]);
            if (object == nullptr || object->find<Stats>() == nullptr) {
                require_object(preparation, path + ".targets." + std::to_string(i), shoot.targets[i],
                               type_of<Target>());
            }
        }
    }
};

void check_steps(Preparation& preparation, const std::string& path, const std::vector<Hint>& steps) {
    for (std::size_t i = 0; i < steps.size(); ++i) {
        std::visit(HintCheck{preparation, path + ".steps." + std::to_string(i)}, steps[i].action);
    }
}

void check_limbs(Preparation& preparation, const std::vector<std::string>& limbs) {
    std::vector<std::string_view> known;
    for (const Definition& anatomy : preparation.content().all("anatomy")) {
        for (const auto& [name, limb] : anatomy.get<BodyPlan>().limbs) {
            known.emplace_back(name);
        }
    }
    for (std::size_t i = 0; i < limbs.size(); ++i) {
        if (std::ranges::find(known, limbs[i]) == known.end()) {
            preparation.refuse("autopilot.fights.limbs." + std::to_string(i),
                               "no anatomy has a limb " + in_quotes(limbs[i]) + suggest(limbs[i], known));
        }
    }
}

void check_hints(Preparation& preparation) {
    const auto& hints = preparation.definition().get<Hints>();
    check_names(preparation, "autopilot", type_of<Hints>(), &hints);
    check_steps(preparation, "autopilot", hints.steps);
    for (std::size_t i = 0; i < hints.reactions.size(); ++i) {
        check_steps(preparation, "autopilot.reactions." + std::to_string(i), hints.reactions[i].steps);
    }
    if (hints.fights) {
        check_limbs(preparation, hints.fights->limbs);
    }
}

}  // namespace

void hints_feature(Registry& registry) {
    registry.part<Hints>("level");
    registry.prepare("level", check_hints);
}

}  // namespace enfilade
