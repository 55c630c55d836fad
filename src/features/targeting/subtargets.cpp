#include "features/targeting/subtargets.hpp"

#include "core/text.hpp"
#include "enfilade/core/problem.hpp"
#include "enfilade/features/factions/factions.hpp"
#include "enfilade/features/limbs/limbs.hpp"
#include "enfilade/features/logic/logic.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "enfilade/features/walkers/walkers.hpp"
#include "enfilade/world/objects.hpp"
#include "enfilade/world/world.hpp"
#include "features/limbs/cover.hpp"

namespace enfilade {
namespace {

/// Those that have become targetable in this phase, since the world shows a new component only when the phase ends.
struct NewlyTargetable {
    std::map<EntityId, Targetable> all;
    Tick tick = -1;
};

std::map<EntityId, Targetable>& newly_targetable(const World& world) {
    auto& newly = world.cache<NewlyTargetable>();
    if (std::exchange(newly.tick, world.tick()) != world.tick()) {
        newly.all.clear();
    }
    return newly.all;
}

const Subtarget* subtarget_in(const World& world, const Sighting& sighting) {
    const auto* targetable = world.find<Targetable>(sighting.target);
    if (targetable == nullptr) {
        return nullptr;
    }
    const auto found = targetable->subtargets.find(sighting.subtarget);
    return found != targetable->subtargets.end() ? &found->second : nullptr;
}

void require_limb(Preparation& preparation, const std::string& path, const Definition& thing, const std::string& limb) {
    if (limb.empty()) {
        return;
    }
    const auto* limbs = thing.find<Limbs>();
    if (limbs == nullptr) {
        preparation.refuse(path, "with no anatomy it has no limb " + in_quotes(limb));
        return;
    }
    const Definition& anatomy = preparation.content()[limbs->anatomy];
    std::vector<std::string_view> known;
    for (const auto& [name, each] : anatomy.get<BodyPlan>().limbs) {
        known.emplace_back(name);
    }
    if (std::ranges::find(known, limb) == known.end()) {
        preparation.refuse(path, "the anatomy " + in_quotes(anatomy.name()) + " has no limb " + in_quotes(limb) +
                                     suggest(limb, known));
    }
}

void check_subtargets(Preparation& preparation) {
    const Definition& prefab = preparation.definition();
    for (const auto& [name, subtarget] : prefab.get<Targetable>().subtargets) {
        require_limb(preparation, "targetable.subtargets." + name + ".limb", prefab, subtarget.limb);
    }
}

struct AddSubtargetAction {
    std::string object;
    std::string name;
    Subtarget subtarget;

    void act(World& world, Incident& incident) const {
        for (const EntityId entity : entities_meant(world, object, incident)) {
            // Of what a spawner has made, some may lack the limb.
            std::ignore = add_subtarget(world, entity, name, subtarget);
        }
    }

    void check(Preparation& preparation, const std::string& path) const {
        if (name.empty()) {
            preparation.refuse(path + ".name", "a subtarget needs a name");
        }
        if (const Definition* thing = find_object(preparation.definition(), object)) {
            require_limb(preparation, path + ".limb", *thing, subtarget.limb);
        }
    }

    static void describe(Fields<AddSubtargetAction>& fields) {
        fields.call("add_subtarget", "Gives an object a place for scanners to aim at, or replaces one.");
        fields.add("object", &AddSubtargetAction::object, "Which.").names("object").required();
        fields.add("name", &AddSubtargetAction::name, "The subtarget's.").required();
        fields.add("subtarget", &AddSubtargetAction::subtarget, "Where it is, and its tags.").inlined();
    }
};

struct RemoveSubtargetAction {
    std::string object;
    std::string name;

    void act(World& world, Incident& incident) const {
        for (const EntityId entity : entities_meant(world, object, incident)) {
            remove_subtarget(world, entity, name);
        }
    }

    static void describe(Fields<RemoveSubtargetAction>& fields) {
        fields.call("remove_subtarget", "Takes a subtarget from an object, if it has it.");
        fields.add("object", &RemoveSubtargetAction::object, "Which.").names("object").required();
        fields.add("name", &RemoveSubtargetAction::name, "The subtarget's.").required();
    }
};

}  // namespace

bool still_has(const World& world, EntityId entity, const Subtarget& subtarget) {
    if (subtarget.limb.empty()) {
        return true;
    }
    const Anatomy* anatomy = anatomy_of(world, entity);
    const std::uint32_t limb = anatomy != nullptr ? anatomy->find_limb(subtarget.limb) : no_index;
    return limb != no_index && !is_lost(*anatomy, world.get<Limbs>(entity).injuries, limb);
}

Vec3 place_of(const World& world, EntityId entity, const Subtarget* subtarget) {
    const auto& place = world.get<Transform>(entity);
    if (subtarget == nullptr) {
        const auto* targetable = world.find<Targetable>(entity);
        return targetable != nullptr && targetable->origin ? place.apply(*targetable->origin)
                                                           : centre_of(world, entity);
    }
    const std::optional<Vec3> limb =
        subtarget->limb.empty() ? std::nullopt : position_of(world, entity, subtarget->limb);
    return place.apply(subtarget->offset) + (limb ? *limb - place.position : Vec3(0));
}

float spread_of_subtargets(const World& world, EntityId entity) {
    const auto* targetable = world.find<Targetable>(entity);
    if (targetable == nullptr) {
        return 0;
    }
    float spread = targetable->origin ? glm::length(*targetable->origin) : 0;
    const float limbs = targetable->subtargets.empty() ? 0 : span_of_limbs(world, entity);
    for (const auto& [name, subtarget] : targetable->subtargets) {
        spread = std::max(spread, glm::length(subtarget.offset) + (subtarget.limb.empty() ? 0 : limbs));
    }
    const Vec3 scale = glm::abs(world.get<Transform>(entity).scale);
    return spread * std::max({scale.x, scale.y, scale.z});
}

bool is_alive(const World& world, const Sighting& sighting) {
    const EntityId owner = owner_of(world, sighting.target);
    if (!world.exists(sighting.target) || !world.exists(owner) || is_dead(world, sighting.target) ||
        is_dead(world, owner)) {
        return false;
    }
    const Subtarget* subtarget = subtarget_in(world, sighting);
    return subtarget != nullptr ? still_has(world, sighting.target, *subtarget) : sighting.subtarget.empty();
}

std::optional<AimPoint> locate(const World& world, const Sighting& sighting) {
    if (!is_alive(world, sighting)) {
        return std::nullopt;
    }
    return AimPoint{place_of(world, sighting.target, subtarget_in(world, sighting)),
                    velocity_of(world, sighting.target)};
}

Result<> add_subtarget(World& world, EntityId entity, const std::string& name, const Subtarget& subtarget) {
    if (!world.exists(entity)) {
        return Error{"there is no such entity to give the subtarget " + in_quotes(name)};
    }
    if (name.empty()) {
        return Error{"a subtarget needs a name"};
    }
    if (const Faults faults = find_faults(subtarget); !faults.empty()) {
        return Error{"the subtarget " + in_quotes(name) + ": " + faults.front().path + ": " + faults.front().message};
    }
    const Anatomy* anatomy = anatomy_of(world, entity);
    if (!subtarget.limb.empty() && (anatomy == nullptr || anatomy->find_limb(subtarget.limb) == no_index)) {
        return Error{"there is no limb " + in_quotes(subtarget.limb) + " for the subtarget " + in_quotes(name)};
    }
    if (auto* targetable = world.find<Targetable>(entity)) {
        targetable->subtargets[name] = subtarget;
    } else {
        Targetable& coming = newly_targetable(world)[entity];
        coming.subtargets[name] = subtarget;
        world.set(entity, coming);
    }
    return {};
}

bool remove_subtarget(World& world, EntityId entity, const std::string& name) {
    if (auto* targetable = world.find<Targetable>(entity)) {
        return targetable->subtargets.erase(name) > 0;
    }
    auto& newly = newly_targetable(world);
    const auto coming = newly.find(entity);
    if (coming == newly.end() || coming->second.subtargets.erase(name) == 0) {
        return false;
    }
    world.set(entity, coming->second);
    return true;
}

void register_subtargets(Registry& registry) {
    registry.component<Targetable>();
    registry.prepare("prefab", check_subtargets);
    add_level_action<AddSubtargetAction>(registry);
    add_level_action<RemoveSubtargetAction>(registry);
}

}  // namespace enfilade
