#include "features/mortar/mortar.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "enfilade/core/problem.hpp"
#include "enfilade/features/logic/logic.hpp"
#include "enfilade/features/player/player.hpp"
#include "enfilade/world/objects.hpp"
#include "enfilade/world/world.hpp"
#include "features/each_feature.hpp"
#include "features/mortar/parts.hpp"

namespace enfilade {
namespace {

void require_round(Preparation& preparation, const std::string& path, const std::string& box,
                   const std::string& round) {
    const Definition* object = find_object(preparation.definition(), box);
    const Mortar* mortar = object != nullptr ? object->find<Mortar>() : nullptr;
    if (mortar != nullptr && !mortar->rounds.contains(round)) {
        std::vector<std::string_view> known;
        known.reserve(mortar->rounds.size());
        for (const auto& [name, each] : mortar->rounds) {
            known.emplace_back(name);
        }
        preparation.refuse(
            path, "the mortar " + in_quotes(box) + " has no round " + in_quotes(round) + suggest(round, known));
    }
}

void check_buttons(Preparation& preparation) {
    for (const Definition& object : preparation.definition().nested("objects")) {
        const auto* button = object.find<MortarCall>();
        if (button == nullptr) {
            continue;
        }
        const std::string path = "objects." + object.name();
        if (button->box.empty()) {
            preparation.refuse(path, "a mortar's button needs mortar_call.box, the object that has the mortar");
        } else {
            require_object(preparation, path + ".mortar_call.box", button->box, type_of<Mortar>());
        }
        require_round(preparation, path + ".mortar_call.round", button->box, button->round);
        require_one_of(preparation, path, object.name(), {&type_of<Usable>()});
    }
}

struct CanCall {
    std::string button;

    bool holds(const World& world, Incident& incident) const {
        return std::ranges::any_of(entities_meant(world, button, incident), [&](EntityId entity) {
            const auto* call = world.find<MortarCall>(entity);
            return call != nullptr && !refusal_of(world, world.placed(call->box), call->round);
        });
    }

    void check(Preparation& preparation, const std::string& path) const {
        require_one_of(preparation, path, button, {&type_of<MortarCall>()});
    }

    static void describe(Fields<CanCall>& fields) {
        fields.call("can_call", "Whether a mortar has one of a button's rounds left, and has cooled down.");
        fields.add("button", &CanCall::button, "Which.").names("object").required().shorthand();
    }
};

struct WhenCalled {
    std::string box;
    std::string round;

    void watch(const World& world, std::vector<Incident>& incidents) const {
        for (const MortarCalled& call : world.events<MortarCalled>()) {
            if (is_meant(world, box, call.box) && (round.empty() || round == call.round)) {
                incidents.push_back({call.box, call.by});
            }
        }
    }

    void check(Preparation& preparation, const std::string& path) const {
        require_one_of(preparation, path + ".box", box, {&type_of<Mortar>()});
        if (!round.empty()) {
            require_round(preparation, path + ".round", box, round);
        }
    }

    static void describe(Fields<WhenCalled>& fields) {
        fields.call("mortar_called", "A spot is marked for a mortar.");
        fields.add("box", &WhenCalled::box, "From this call box.").names("object").required().shorthand();
        fields.add("round", &WhenCalled::round, "For this kind of round. Unset: any.");
    }
};

}  // namespace

bool Mortar::can_call(const std::string& round, Tick level_ticks) const {
    const auto found = rounds.find(round);
    return found != rounds.end() && found->second.count > 0 && level_ticks >= ready_at;
}

Tick seconds_to_wait(const World& world, const Mortar& mortar) {
    return std::max<Tick>(mortar.ready_at - world.level_ticks() + ticks_per_second - 1, 0) / ticks_per_second;
}

std::optional<std::string> refusal_of(const World& world, EntityId box, const std::string& round) {
    const auto* mortar = world.find<Mortar>(box);
    if (mortar == nullptr || !mortar->rounds.contains(round) || is_dead(world, box)) {
        return "The line is dead";
    }
    if (mortar->can_call(round, world.level_ticks())) {
        return std::nullopt;
    }
    const MortarRound& kind = mortar->rounds.at(round);
    return kind.title +
           (kind.count == 0 ? ": none left" : ": ready in " + std::to_string(seconds_to_wait(world, *mortar)) + " s");
}

Result<> call_mortar(World& world, const MortarCalled& call) {
    if (std::optional<std::string> refusal = refusal_of(world, call.box, call.round)) {
        return Error{std::move(*refusal)};
    }
    if (!find_faults(call).empty()) {
        return Error{"That is out of range"};
    }
    auto& mortar = world.get<Mortar>(call.box);
    --mortar.rounds.at(call.round).count;
    mortar.ready_at = world.level_ticks() + to_ticks(mortar.cooldown);
    order_round(world, mortar, call);
    cue(world, {mortar.call_cue, world.get<Transform>(call.box).position});
    world.emit(call);
    mortar.marking.clear();
    return {};
}

void mortar_feature(Registry& registry) {
    registry.component<Mortar>();
    registry.component<MortarCall>();
    registry.event<MortarCalled>();
    registry.prepare(LevelId::kind, check_buttons);
    add_level_condition<CanCall>(registry);
    add_level_event<WhenCalled>(registry);
    add_call_boxes(registry);
    add_marking(registry);
    add_rounds_in_flight(registry);
    add_flares(registry);
}

}  // namespace enfilade
