#pragma once

#include "enfilade/core/describe.hpp"

namespace enfilade {

/// All that a player can do in one tick. People, the autopilot and recordings reach a world only through this.
struct Command {
    /// Right and forward, each from -1 to 1.
    Vec2 move{0};
    /// How far the view turns in this tick: to the left, and up.
    Vec2 turn{0};

    // True for as long as they are held:
    bool sprint = false;
    bool crouch = false;
    bool fire = false;
    bool aim = false;

    // True for the one tick of a press:
    bool jump = false;
    bool use = false;
    bool reload = false;
    bool holster = false;
    bool next_calibre = false;
    bool next_fire_mode = false;

    /// The carried weapon to take out, counting from 1; 0 for no change.
    int weapon = 0;
    // Each steps through its list: -1, 0 or 1.
    int cycle_weapon = 0;
    int cycle_zoom = 0;
    int cycle_zero = 0;

    static void describe(Fields<Command>& fields);
};

}  // namespace enfilade
