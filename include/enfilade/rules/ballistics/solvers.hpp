#pragma once

#include "enfilade/rules/ballistics/flight.hpp"
#include "enfilade/rules/ballistics/weather.hpp"

/// Questions about a shot through open air. Each is answered by flying it with the step that moves `Bullets`.
namespace enfilade {

/// Give a solver the step that the bullets will really take, and its answers match their flight.
inline constexpr float usual_time_step = 1.0F / 60;

/// The angle of the bore above a level line of sight at which the bullet meets that line at `range`, in still air.
/// The muzzle is `sight_height` below the sight, which is at Y = 0. Fails if the bullet cannot get there.
Result<float> zero_elevation(const Projectile& projectile, const Air& air, float sight_height, float range,
                             float time_step = usual_time_step);

/// A shot at something that moves steadily.
struct LeadProblem {
    Vec3 origin{0};
    /// Where the target is at the launch, and the velocity that it keeps.
    Vec3 target{0, 0, -100};
    Vec3 target_velocity{0};
    /// As in `Launch`.
    float twist = 0;
    float time_step = usual_time_step;
};

/// The answer to a `LeadProblem`.
struct Lead {
    /// In which to launch, of unit length.
    Vec3 direction{0, 0, -1};
    float time = 0;
    /// Where bullet and target meet.
    Vec3 point{0};
};

/// How to hit a target, allowing for its motion, drop, spin drift, and the wind with the gusts that are to come.
/// Fails if the bullet cannot get there.
Result<Lead> lead_target(const Projectile& projectile, const Conditions& conditions, const LeadProblem& problem);

/// How the gun is held, and in what air, for `range_card`.
struct CardSetup {
    /// The muzzle is this far below the sight, square to the line of sight.
    float sight_height = 0;
    /// Of the bore above the line of sight, and of that line above level.
    float elevation = 0;
    float look_angle = 0;
    float twist = 0;
    /// The sight is at Y = 0.
    Air air;
    /// The air's velocity: downrange, up and to the right.
    Vec3 wind{0};
    float time_step = usual_time_step;
};

/// The bullet as it passes one range, in SI units.
struct CardRow {
    /// Along the line of sight, then square to it: up, and to the right.
    float range = 0;
    float drop = 0;
    float windage = 0;
    float speed = 0;
    float time = 0;
    float energy = 0;
};

/// A row for each range, in the order given. Fails, saying how far the bullet gets, if one is out of its reach.
Result<std::vector<CardRow>> range_card(const Projectile& projectile, const CardSetup& setup,
                                        std::span<const float> ranges);

}  // namespace enfilade
