#pragma once

#include "enfilade/features/damage/damage.hpp"

namespace enfilade {

enum class LaserPhase {
    idle,
    /// Its line follows the target.
    tracking,
    /// Its line holds still: the moment to step aside.
    locked,
    firing,
    resting,
};
std::vector<Choice> choices_of(LaserPhase phase);

struct LaserLine {
    Color color{1, 0.1F, 0.1F};
    float width = 0.02F;

    static void describe(Fields<LaserLine>& fields);
};

/// A sniper's beam, worked by the task `fire_laser`. It owns its entity's `Beam`.
struct Laser {
    /// A part of its model. Empty: its middle.
    std::string muzzle;
    float reach = 60;
    float tracks_for = 1.6F;
    float holds_for = 0.6F;
    float fires_for = 0.25F;
    float rests_for = 1.5F;
    Harm damage;
    LaserLine tracking;
    LaserLine locked{{1, 0.8F, 0.6F}, 0.035F};
    LaserLine firing{{1, 0.9F, 0.8F}, 0.25F};
    /// Its entity's `SoundEmitter` is silent at rest, and comes to these as it charges.
    float hum_volume = 1;
    float hum_pitch = 2.5F;
    EffectId lock_cue;
    EffectId fire_cue;
    EffectId hit_cue;

    LaserPhase phase = LaserPhase::idle;
    /// Spent in this phase.
    Tick ticks = 0;
    EntityId target = EntityId::none;
    /// Its line, in the world. It stays put from the lock until the shot is over.
    Vec3 from{0};
    Vec3 direction{0, 0, -1};

    static void describe(Fields<Laser>& fields);
};

/// Event, in `Phase::fire`.
struct LaserFired {
    EntityId entity = EntityId::none;
    /// The first thing in its way, if any.
    EntityId hit = EntityId::none;

    static void describe(Fields<LaserFired>& fields);
};

}  // namespace enfilade
