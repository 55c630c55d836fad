#include "enfilade/rules/weapons/gun.hpp"

#include <algorithm>

namespace enfilade {
namespace {

/// So that a time which is a whole number of steps does not take one more through rounding.
constexpr float instant = 1e-5F;

void load(Gun& gun, const Action& action, const GunInput& input, float seconds, GunReport& report) {
    gun.loading -= seconds;
    while (gun.loading < instant && !report.ended_loading) {
        const int wanted = action.one_by_one ? std::min(1, gun.spent) : gun.spent;
        const int taken = std::clamp(input.spare - report.loaded, 0, wanted);
        gun.spent -= taken;
        report.loaded += taken;
        report.ended_loading = gun.spent == 0 || report.loaded >= input.spare;
        gun.loading = report.ended_loading ? 0 : gun.loading + action.reload;
    }
}

bool wants_a_shot(const Gun& gun, FireMode mode, bool trigger) {
    return gun.burst_left > 0 || (trigger && (mode == FireMode::automatic || !gun.trigger_used));
}

void fire(Gun& gun, const Action& action, bool trigger, GunReport& report) {
    const FireMode mode = mode_of(gun, action);
    while (gun.cooldown < instant && gun.spent < action.magazine && wants_a_shot(gun, mode, trigger)) {
        gun.burst_left = gun.burst_left == 0 && mode == FireMode::burst ? action.burst : gun.burst_left;
        gun.burst_left = std::max(0, gun.burst_left - 1);
        ++gun.spent;
        gun.cooldown += 1 / action.rate;
        gun.trigger_used = trigger;
        ++report.shots;
    }
}

}  // namespace

std::vector<Choice> choices_of(FireMode /*mode*/) {
    return {{"single", "One shot for each pull."},
            {"burst", "A few shots for each pull."},
            {"automatic", "Fires while the trigger is held."}};
}

void Action::describe(Fields<Action>& fields) {
    fields.call("action", "How a gun fires and loads.");
    fields.add("modes", &Action::modes, "The fire modes to cycle through, from the first.");
    fields.add("rate", &Action::rate, "The fastest that it fires.").unit(Quantity::frequency).range(0.01, 200);
    fields.add("burst", &Action::burst, "The shots in a burst.").range(1, 100);
    fields.add("magazine", &Action::magazine, "The rounds that it holds.").range(1, 1e6);
    fields.add("reload", &Action::reload, "The time to load: the magazine, or each round if one by one.")
        .unit(Quantity::time)
        .range(0.01, 600);
    fields.add("one_by_one", &Action::one_by_one, "Rounds go in singly, and firing interrupts that.");
    fields.check([](const Action& action, Faults& faults) {
        if (action.modes.empty()) {
            faults.push_back({"modes", "must list at least one mode"});
        }
    });
}

void Gun::describe(Fields<Gun>& fields) {
    fields.call("gun", "The state of one gun.");
    fields.add("spent", &Gun::spent, "Rounds missing from the magazine.").range(0, 1e6);
    fields.add("mode", &Gun::mode, "The selected fire mode. Unset: the first.");
    fields.add("cooldown", &Gun::cooldown, "Until it can fire.").unit(Quantity::time).range(-1, 1000).state();
    fields.add("loading", &Gun::loading, "Until the next rounds are in.").unit(Quantity::time).range(0, 1000).state();
    fields.add("burst_left", &Gun::burst_left, "Shots left in this burst.").range(0, 100).state();
    fields.add("trigger_used", &Gun::trigger_used, "The trigger must be let go before it does more.").state();
}

GunReport work_gun(Gun& gun, const Action& action, const GunInput& input, float seconds) {
    GunReport report;
    gun.spent = std::min(gun.spent, action.magazine);
    gun.trigger_used = gun.trigger_used && input.trigger;
    const bool pulled = input.trigger && !gun.trigger_used;
    const bool empty = gun.spent == action.magazine;
    if (gun.loading > 0 && action.one_by_one && pulled && !empty) {
        gun.loading = 0;
        report.ended_loading = true;
    }
    if (gun.loading == 0 && gun.burst_left == 0) {
        report.dry = pulled && empty;
        gun.trigger_used = gun.trigger_used || report.dry;
        report.began_loading = (input.reload || report.dry) && gun.spent > 0 && input.spare > 0;
        gun.loading = report.began_loading ? action.reload : 0;
    }
    if (gun.loading > 0) {
        load(gun, action, input, seconds, report);
    } else {
        fire(gun, action, input.trigger, report);
    }
    // While it keeps firing, the part of a step by which a shot came late counts toward the next.
    gun.cooldown -= seconds;
    if (gun.loading > 0 || rounds_in(gun, action) == 0 || !wants_a_shot(gun, mode_of(gun, action), input.trigger)) {
        gun.cooldown = std::max(gun.cooldown, 0.0F);
    }
    gun.cooldown = std::max(gun.cooldown, -1.0F);
    gun.burst_left = rounds_in(gun, action) == 0 ? 0 : gun.burst_left;
    return report;
}

int rounds_in(const Gun& gun, const Action& action) {
    return std::max(0, action.magazine - gun.spent);
}

FireMode mode_of(const Gun& gun, const Action& action) {
    const auto found = std::ranges::find(action.modes, gun.mode.value_or(action.modes.front()));
    return found == action.modes.end() ? action.modes.front() : *found;
}

void select_next_mode(Gun& gun, const Action& action) {
    const auto next = std::ranges::find(action.modes, mode_of(gun, action)) + 1;
    gun.mode = next == action.modes.end() ? action.modes.front() : *next;
    gun.burst_left = 0;
}

void interrupt(Gun& gun) {
    gun.loading = 0;
    gun.burst_left = 0;
}

}  // namespace enfilade
