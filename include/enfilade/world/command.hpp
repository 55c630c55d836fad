#pragma once

#include "enfilade/core/codec.hpp"

namespace enfilade {

/// All that a player can do in one tick. People, the autopilot and recordings reach a world only through this.
struct Command {
    /// One of the actions that features add with `Registry::action`.
    struct Action {
        std::string name;
        Bytes value;

        static void describe(Fields<Action>& fields);
    };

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
    bool melee = false;

    /// The carried weapon to take out, counting from 1; 0 for no change.
    int weapon = 0;
    // Each steps through its list: -1, 0 or 1.
    int cycle_weapon = 0;
    int cycle_zoom = 0;
    int cycle_zero = 0;

    /// One that no feature knows, or that fails its checks, does nothing.
    std::vector<Action> actions;

    /// `content` is the world's.
    template <class T>
    void add(const T& action, const Names& content) {
        actions.push_back({std::string(type_of<T>().name), to_bytes(action, &content)});
    }

    static void describe(Fields<Command>& fields);
};

}  // namespace enfilade
