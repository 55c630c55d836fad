#include <algorithm>

#include "enfilade/features/limbs/hittables.hpp"
#include "enfilade/features/player/player.hpp"
#include "enfilade/physics/physics.hpp"
#include "enfilade/world/world.hpp"
#include "features/mortar/parts.hpp"

namespace enfilade {
namespace {

void mount_buttons(World& world) {
    for (const auto [entity, button] : world.each<MortarCall>()) {
        if (const auto* box = world.find<Transform>(world.placed(button.box)); box != nullptr && button.offset) {
            world.set(entity, Transform{box->apply(*button.offset), box->rotation, box->scale});
        }
    }
}

void press(World& world, EntityId entity, const MortarCall& button) {
    const EntityId box = world.placed(button.box);
    auto* mortar = world.find<Mortar>(box);
    if (const std::optional<std::string> refusal = refusal_of(world, box, button.round)) {
        world.emit(Announcement{*refusal});
        cue(world, {mortar != nullptr ? mortar->refusal_cue : EffectId{}, world.get<Transform>(entity).position});
        return;
    }
    const bool cancels = mortar->marking == button.round;
    for (auto [other, its_mortar] : world.each<Mortar>()) {
        its_mortar.marking.clear();
    }
    if (cancels) {
        world.emit(Announcement{mortar->rounds.at(button.round).title + ": cancelled"});
    } else {
        mortar->marking = button.round;
        mortar->marking_since = world.level_ticks();
    }
}

void mark_spot(World& world, EntityId box, const Mortar& mortar, EntityId player) {
    constexpr float horizon = 20'000;
    const Eye eye = eye_of(world, player);
    const std::optional<RayHit> hit =
        Hittables(world).first_hit({eye.position, eye.position + forward(eye.rotation()) * horizon, handle_of(player)});
    const MortarRound& round = mortar.rounds.at(mortar.marking);
    if (!hit) {
        world.emit(Announcement{"There is nothing there to mark"});
    } else if (const Result<> called = call_mortar(world, {box, mortar.marking, hit->point, player}); !called) {
        world.emit(Announcement{called.error().message});
    } else {
        world.emit(Announcement{round.title + " on its way: " + std::to_string(std::lround(hit->distance)) + " m, " +
                                std::to_string(round.count) + " left"});
    }
}

void take_calls(World& world) {
    for (const Used& used : world.events<Used>()) {
        if (const auto* button = world.find<MortarCall>(used.entity)) {
            press(world, used.entity, *button);
        }
    }
    constexpr Tick reminder = Tick{10} * ticks_per_second;
    for (auto [box, mortar] : world.each<Mortar>()) {
        if (mortar.marking.empty()) {
            continue;
        }
        const EntityId player = find_player(world);
        if (player == EntityId::none || is_dead(world, player) || refusal_of(world, box, mortar.marking)) {
            mortar.marking.clear();
        } else if (world.command().use && world.events<Used>().empty()) {
            mark_spot(world, box, mortar, player);
        } else if ((world.level_ticks() - mortar.marking_since) % reminder == 0) {
            world.emit(Announcement{mortar.rounds.at(mortar.marking).title + ": look at a spot and press Use"});
        }
    }
}

void show_box(World& world, EntityId box, const Mortar& mortar) {
    const bool has_rounds = std::ranges::any_of(mortar.rounds, [](const auto& each) { return each.second.count > 0; });
    const bool is_on = !is_dead(world, box);
    const Tick wait = seconds_to_wait(world, mortar);
    Color color = mortar.waiting_color;
    std::string status = is_on ? "EMPTY" : "DEAD";
    if (!mortar.marking.empty()) {
        color = mortar.marking_color;
        status = "MARK A SPOT";
    } else if (is_on && has_rounds && wait > 0) {
        status = "WAIT " + std::to_string(wait);
    } else if (is_on && has_rounds) {
        color = mortar.ready_color;
        status = "READY";
    }
    if (auto* light = world.find<Light>(box)) {
        light->color = color;
    }
    if (auto* label = world.find<Label>(box)) {
        label->color = color;
        label->text.clear();
        for (const auto& [name, round] : mortar.rounds) {
            label->text.append(round.title).append("  ").append(std::to_string(round.count)).append("\n");
        }
        label->text += status;
    }
}

void show_prompt(World& world, const MortarCall& button, Usable& usable) {
    const EntityId box = world.placed(button.box);
    if (std::optional<std::string> refusal = refusal_of(world, box, button.round)) {
        usable.prompt = std::move(*refusal);
        return;
    }
    const auto& mortar = world.get<Mortar>(box);
    const MortarRound& round = mortar.rounds.at(button.round);
    usable.prompt = round.title +
                    (mortar.marking == button.round ? ": cancel" : ": call (" + std::to_string(round.count) + " left)");
}

void show_boxes(World& world) {
    for (const auto [box, mortar] : world.each<Mortar>()) {
        show_box(world, box, mortar);
    }
    for (const auto [entity, button] : world.each<MortarCall>()) {
        auto* usable = world.find<Usable>(entity);
        const auto* stance = world.find<Stance>(find_player(world));
        if (usable != nullptr && stance != nullptr && stance->focus == entity) {
            show_prompt(world, button, *usable);
        }
    }
}

}  // namespace

void add_call_boxes(Registry& registry) {
    registry.on_start(mount_buttons);
    registry.on_start(show_boxes);
    registry.system(Phase::commands, "take calls for mortars", take_calls);
    registry.system(Phase::clean_up, "show call boxes", show_boxes);
}

}  // namespace enfilade
