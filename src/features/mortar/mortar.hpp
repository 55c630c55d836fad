#pragma once

#include "enfilade/features/explosions/explosions.hpp"

/// Fire from an unseen battery, called on a spot that the player marks.
namespace enfilade {

/// One kind of round that a mortar has.
struct MortarRound {
    std::string title;
    /// How many are left.
    int count = 1;
    float scatter = 3;
    /// Unset: it bursts on what it hits.
    std::optional<float> burst_height;
    ExplosionId explosion;
    PrefabId releases;
    /// What is seen in the air, and at the mark until it bursts.
    PrefabId prefab;
    PrefabId marker;
    /// What follows the player's gaze while they choose a spot.
    PrefabId pointer;
    EffectId whistle;
    float whistle_time = 2;
    EffectId burst_cue;

    static void describe(Fields<MortarRound>& fields);
};

/// A call box. It writes its state on its entity's `Label`, and colours that and its `Light`.
struct Mortar {
    std::map<std::string, MortarRound> rounds;
    float cooldown = 20;
    /// The player cannot mark a spot that is nearer to them.
    float least_range = 15;
    /// From the call to the launch: the shortest and the longest.
    Vec2 delay{1, 2.5F};
    float flight_time = 4.5F;
    /// Above the straight line from the battery to the mark.
    float arc_height = 250;
    /// From the box, along the level's axes.
    Vec3 battery{0, 0, 80};
    EffectId call_cue;
    EffectId refusal_cue;
    EffectId launch_cue;
    Color ready_color{0.35F, 1, 0.45F};
    Color marking_color{1, 0.75F, 0.2F};
    Color waiting_color{1, 0.25F, 0.2F};

    /// The round for which the player is to mark a spot, if any, and the level's tick when that began.
    std::string marking;
    Tick marking_since = 0;
    /// The level's tick at which the cooldown ends.
    Tick ready_at = 0;

    /// Whether one of that round is left, and the cooldown is over.
    [[nodiscard]] bool can_call(const std::string& round, Tick level_ticks) const;

    static void describe(Fields<Mortar>& fields);
};

/// A button of a call box. It needs a `Usable`, whose prompt it keeps.
struct MortarCall {
    /// An object of the level.
    std::string box;
    std::string round;
    /// If set, the button takes this place on the box as the level begins.
    std::optional<Vec3> offset;

    static void describe(Fields<MortarCall>& fields);
};

/// Event: a round has been spent on a spot.
struct MortarCalled {
    EntityId box = EntityId::none;
    std::string round;
    Vec3 mark{0};
    EntityId by = EntityId::none;

    static void describe(Fields<MortarCalled>& fields);
};

/// Calls a round with no button. It fails, with words for the player, unless the box is there, alive and `can_call`.
Result<> call_mortar(World& world, const MortarCalled& call);

/// Sinks on the wind until it lands. Its `Light` dies away at the end of its time, and then it is removed.
struct Flare {
    float burn_time = 40;
    float sink_speed = 0.5F;
    /// The share of the wind's speed that it takes.
    float drift = 0.15F;
    float sway = 12 * degree;
    EffectId trail;

    Tick burned = 0;

    static void describe(Fields<Flare>& fields);
};

}  // namespace enfilade
