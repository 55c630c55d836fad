#pragma once

#include "enfilade/core/describe.hpp"

/// All that a body remembers of how it is moving. Directions are in its own space; a `Vec2` on the ground is X and Z.
namespace enfilade {

/// Something that a body does once, over whatever else it is doing.
enum class Act { strike, charge, fire, flinch };
std::vector<Choice> choices_of(Act act);

/// An act that is under way, or is over at a progress of 1.
struct Acting {
    Act act = Act::strike;
    /// From 0 to 1, over `seconds`.
    float progress = 1;
    float seconds = 1;
    /// How much of it shows.
    float weight = 0;

    static void describe(Fields<Acting>& fields);
};

/// How a body falls.
struct Downfall {
    /// The way it goes, as a yaw.
    float heading = 0;
    /// Any number: each gives another fall.
    std::uint32_t variety = 0;
    /// The ground that it ends on: how far that is below its origin, and how it rises for each metre.
    float drop = 0;
    Vec2 slope{0};
    /// Since it began.
    float seconds = 0;

    static void describe(Fields<Downfall>& fields);
};

/// A number with no comment says how much of a state shows, from 0 to 1.
struct Posture {
    /// Its velocity over the ground, and how fast it turns left, both smoothed.
    Vec2 travel{0};
    float spin = 0;
    /// Through the walking cycle, from 0 to 1.
    float phase = 0;
    /// How far the legs are turned from the chest, to go sideways.
    float twist = 0;
    float moving = 0;
    float crouch = 0;
    float crawl = 0;
    float airborne = 0;
    float aim = 0;
    /// Yaw and pitch.
    Vec2 look{0};
    /// The trunk is on a spring: how far blows have bent it, and how fast it bends.
    Vec2 reel{0};
    Vec2 reel_speed{0};
    Acting acting;
    /// The act that `acting` cut short, until it is covered.
    Acting fading;
    /// Set it, and the body falls. Nothing else changes from then on.
    std::optional<Downfall> fall;

    static void describe(Fields<Posture>& fields);
};

/// Begins an act that is stretched to last `seconds`, and fades from any that is under way.
void begin_act(Posture& posture, Act act, float seconds);
/// Rocks the trunk along a direction. A `strength` of 1 is a heavy blow.
void reel(Posture& posture, Vec3 direction, float strength);
/// For drawing between two steps.
[[nodiscard]] Posture between(const Posture& before, const Posture& after, float blend);

}  // namespace enfilade
