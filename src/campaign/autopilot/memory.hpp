#pragma once

#include "enfilade/core/describe.hpp"
#include "enfilade/core/ticks.hpp"

namespace enfilade {

/// All that an `Autopilot` carries from one tick to the next.
struct PilotMemory {
    /// How far it has got in a list of steps.
    struct Place {
        int step = 0;
        /// How many of the step's targets it has seen go down.
        int targets_done = 0;
        /// When and where the step began. Unset until it has.
        std::optional<Tick> began;
        Vec3 post{0};
        /// The step is done, but lasts until the player travels.
        bool waits = false;
        /// How long it has spent on the tablet for this step.
        int tablet_ticks = 0;
        /// The shadow that it waited for has come.
        bool riding = false;

        static void describe(Fields<Place>& fields);
    };

    struct Fight {
        EntityId enemy = EntityId::none;
        /// Empty for the middle of the enemy.
        std::string limb;
        /// How far off its next shot will be, in standard deviations: to the left, and up.
        Vec2 error{0};
        /// Once its health falls it looks all round for a while.
        float health = 0;
        Tick alarmed_until = 0;

        static void describe(Fields<Fight>& fields);
    };

    /// In the level's steps.
    Place place;
    /// The reaction that it is following, its place in that, and when each may begin again.
    std::optional<int> reaction;
    Place reacting;
    std::vector<Tick> reacts_from;
    Fight fight;
    /// It holds its fire until it has had time to react, or its last bullet to arrive.
    Tick hold_until = 0;
    /// For how many ticks it has tried to walk since it last got a metre from `stuck_at`.
    int stuck_for = 0;
    Vec3 stuck_at{0};
    /// The level whose hints those are, and the step at which it goes on in each that it has left.
    std::string level;
    std::map<std::string, int> steps_elsewhere;

    static void describe(Fields<PilotMemory>& fields);
};

}  // namespace enfilade
