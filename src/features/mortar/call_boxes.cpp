#include <algorithm>

#include "enfilade/features/player/player.hpp"
#include "enfilade/world/world.hpp"
#include "features/mortar/parts.hpp"

namespace enfilade {
namespace {

/// In every tick, for a box may move, and a button may be new since a save.
void mount_buttons(World& world) {
    for (const auto [entity, button] : world.each<MortarCall>()) {
        if (const auto* box = world.find<Transform>(world.placed(button.box)); box != nullptr && button.offset) {
            const Transform mount{box->apply(*button.offset), box->rotation, box->scale};
            const auto& place = world.get<Transform>(entity);
            if (place.position != mount.position || place.rotation != mount.rotation || place.scale != mount.scale) {
                world.set(entity, mount);
            }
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

void take_calls(World& world) {
    for (const Used& used : world.events<Used>()) {
        if (const auto* button = world.find<MortarCall>(used.entity)) {
            press(world, used.entity, *button);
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
        status = "MARK SPOT";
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
    registry.system(Phase::move, "mount the mortars' buttons", mount_buttons);
    registry.system(Phase::clean_up, "show call boxes", show_boxes);
}

}  // namespace enfilade
