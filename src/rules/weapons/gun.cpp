#include "enfilade/rules/weapons/gun.hpp"

#include <algorithm>

#include "rules/weapons/instant.hpp"

namespace enfilade {
namespace {

void load(Gun& gun, const GunAction& action, const GunInput& input, float seconds, GunReport& report) {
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

bool can_fire(const Gun& gun, const GunAction& action, const GunInput& input, const GunReport& report) {
    return gun.cooldown < instant && gun.spent < action.magazine && report.shots < input.affordable;
}

void shoot(Gun& gun, const GunAction& action, bool trigger, GunReport& report) {
    gun.burst_left = gun.burst_left == 0 && mode_of(gun, action) == FireMode::burst ? action.burst : gun.burst_left;
    gun.burst_left = std::max(0, gun.burst_left - 1);
    gun.spent += action.endless ? 0 : 1;
    gun.cooldown += 1 / action.rate;
    gun.trigger_used = trigger;
    ++report.shots;
}

void fire(Gun& gun, const GunAction& action, const GunInput& input, GunReport& report) {
    gun.wound = 0;
    while (can_fire(gun, action, input, report) && wants_a_shot(gun, mode_of(gun, action), input.trigger)) {
        shoot(gun, action, input.trigger, report);
    }
}

void wind_and_fire(Gun& gun, const GunAction& action, const GunInput& input, float seconds, GunReport& report) {
    const bool wanted = wants_a_shot(gun, mode_of(gun, action), input.trigger);
    const bool let_down = action.on_release && !wanted && !is_wound(gun, action);
    if (!can_fire(gun, action, input, report) || let_down || (gun.wound == 0 && !wanted)) {
        gun.wound = 0;
        return;
    }
    report.began_winding = gun.wound == 0;
    gun.wound = std::min(gun.wound + seconds, action.wind_up);
    if (is_wound(gun, action) && !(action.on_release && input.trigger)) {
        gun.wound = 0;
        gun.cooldown = 0;
        shoot(gun, action, input.trigger, report);
    }
}

}  // namespace

std::vector<Choice> choices_of(FireMode /*mode*/) {
    return {{"single", "One shot for each pull."},
            {"burst", "A few shots for each pull."},
            {"automatic", "Fires while the trigger is held."}};
}

void GunAction::describe(Fields<GunAction>& fields) {
    fields.call("action", "How a gun fires and loads.");
    fields.add("modes", &GunAction::modes, "The fire modes to cycle through, from the first.");
    fields.add("rate", &GunAction::rate, "The fastest that it fires.").unit(Quantity::frequency).range(0.01, 200);
    fields.add("burst", &GunAction::burst, "The shots in a burst.").range(1, 100);
    fields.add("magazine", &GunAction::magazine, "The rounds that it holds.").range(1, 1e6);
    fields.add("reload", &GunAction::reload, "The time to load: the magazine, or each round if one by one.")
        .unit(Quantity::time)
        .range(0.01, 600);
    fields.add("one_by_one", &GunAction::one_by_one, "Rounds go in singly, and firing interrupts that.");
    fields.add("wind_up", &GunAction::wind_up, "From the pull to the shot: a bow's draw, or a spell's charge.")
        .unit(Quantity::time)
        .range(0, 60);
    fields.add("on_release", &GunAction::on_release,
               "Once wound up, it fires as the trigger is let go; sooner, not at all.");
    fields.add("loads_itself", &GunAction::loads_itself, "It is loaded as soon as it is empty.");
    fields.add("endless", &GunAction::endless, "Shots use up no rounds.");
    fields.check([](const GunAction& action, Faults& faults) {
        if (action.on_release && action.wind_up == 0) {
            faults.push_back({"on_release", "needs a wind_up"});
        }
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
    fields.add("wound", &Gun::wound, "How much of the wind-up is done.").unit(Quantity::time).range(0, 60).state();
}

GunReport work_gun(Gun& gun, const GunAction& action, const GunInput& input, float seconds) {
    GunReport report;
    gun.spent = action.endless ? 0 : std::min(gun.spent, action.magazine);
    gun.trigger_used = gun.trigger_used && input.trigger;
    const bool pulled = input.trigger && !gun.trigger_used;
    const bool empty = gun.spent == action.magazine;
    if (gun.loading > 0 && action.one_by_one && pulled && !empty) {
        gun.loading = 0;
        report.ended_loading = true;
    }
    if (gun.loading == 0 && gun.burst_left == 0 && gun.wound == 0) {
        report.dry = pulled && (empty || input.affordable <= 0);
        gun.trigger_used = gun.trigger_used || report.dry;
        report.began_loading = (input.reload || (report.dry && empty)) && gun.spent > 0 && input.spare > 0;
        gun.loading = report.began_loading ? action.reload : 0;
    }
    if (gun.loading > 0) {
        load(gun, action, input, seconds, report);
    } else if (action.wind_up > 0) {
        wind_and_fire(gun, action, input, seconds, report);
    } else {
        fire(gun, action, input, report);
    }
    // While it keeps firing, the part of a step by which a shot came late counts toward the next.
    gun.cooldown -= seconds;
    const bool run_out = rounds_in(gun, action) == 0 || report.shots >= input.affordable;
    if (gun.loading > 0 || run_out || !wants_a_shot(gun, mode_of(gun, action), input.trigger)) {
        gun.cooldown = std::max(gun.cooldown, 0.0F);
    }
    gun.cooldown = std::max(gun.cooldown, -1.0F);
    gun.burst_left = run_out ? 0 : gun.burst_left;
    return report;
}

int rounds_in(const Gun& gun, const GunAction& action) {
    return action.endless ? action.magazine : std::max(0, action.magazine - gun.spent);
}

FireMode mode_of(const Gun& gun, const GunAction& action) {
    const auto found = std::ranges::find(action.modes, gun.mode.value_or(action.modes.front()));
    return found == action.modes.end() ? action.modes.front() : *found;
}

bool is_wound(const Gun& gun, const GunAction& action) {
    return gun.wound >= action.wind_up - instant;
}

bool is_at_rest(const Gun& gun) {
    return gun.cooldown == 0 && gun.loading == 0 && gun.wound == 0 && gun.burst_left == 0 && !gun.trigger_used;
}

void select_next_mode(Gun& gun, const GunAction& action) {
    const auto next = std::ranges::find(action.modes, mode_of(gun, action)) + 1;
    gun.mode = next == action.modes.end() ? action.modes.front() : *next;
    gun.burst_left = 0;
}

void interrupt(Gun& gun) {
    gun.loading = 0;
    gun.wound = 0;
    gun.burst_left = 0;
}

}  // namespace enfilade
