#pragma once

#include "enfilade/core/describe.hpp"

namespace enfilade {

/// What one pull of the trigger gives.
enum class FireMode { single, burst, automatic };
std::vector<Choice> choices_of(FireMode mode);

/// How a kind of gun fires and loads.
struct GunAction {
    std::vector<FireMode> modes{FireMode::single};
    /// The most shots a second. It holds exactly over time, whatever the time step.
    float rate = 5;
    int burst = 3;
    int magazine = 10;
    /// For the whole magazine, or for each round if they go in one by one.
    float reload = 2;
    bool one_by_one = false;
    /// Seconds from the pull to the shot: a bow's draw, or a spell's charge.
    float wind_up = 0;
    /// Once wound, it waits for the trigger to be let go. Let go sooner, it does not fire.
    bool on_release = false;
    /// It is loaded as soon as it is empty. These rules leave that to the host, through `GunInput::reload`.
    bool loads_itself = false;
    /// Shots use up no rounds.
    bool endless = false;

    static void describe(Fields<GunAction>& fields);
};

/// One gun. As it is made, it is full and ready.
struct Gun {
    /// Rounds missing from the magazine.
    int spent = 0;
    /// Unset for the action's first.
    std::optional<FireMode> mode;
    /// Seconds until it can fire, and until the magazine or the next round is in; `loading` is 0 if it is not loading.
    float cooldown = 0;
    float loading = 0;
    int burst_left = 0;
    /// The trigger has done its work, and must be let go before it does more.
    bool trigger_used = false;
    /// Seconds of the wind-up that are done.
    float wound = 0;

    static void describe(Fields<Gun>& fields);
};

/// What its holder does, and has, in a step.
struct GunInput {
    bool trigger = false;
    bool reload = false;
    /// Rounds at hand to load.
    int spare = std::numeric_limits<int>::max();
    /// The most shots that can be paid for, if they cost something beside rounds.
    int affordable = std::numeric_limits<int>::max();
};

/// What happened in a step.
struct GunReport {
    int shots = 0;
    /// The trigger was pulled on an empty gun, or for a shot that cannot be paid for.
    bool dry = false;
    bool began_winding = false;
    bool began_loading = false;
    /// Rounds taken from the spare ones.
    int loaded = 0;
    bool ended_loading = false;
};

/// Pulling the trigger of an empty gun starts a reload; pulling it while rounds go in one by one ends the reload.
GunReport work_gun(Gun& gun, const GunAction& action, const GunInput& input, float seconds);

/// Left in the magazine.
[[nodiscard]] int rounds_in(const Gun& gun, const GunAction& action);
/// The gun's own if the action offers it, and else the action's first.
[[nodiscard]] FireMode mode_of(const Gun& gun, const GunAction& action);
/// Whether its wind-up, if it has one, is done.
[[nodiscard]] bool is_wound(const Gun& gun, const GunAction& action);
/// Whether a step with no input would leave it as it is.
[[nodiscard]] bool is_at_rest(const Gun& gun);
/// In the action's order, and round. It ends a burst.
void select_next_mode(Gun& gun, const GunAction& action);
/// Ends a burst, a wind-up or a reload, as when the gun is put away. No round is gained or lost.
void interrupt(Gun& gun);

}  // namespace enfilade
