#pragma once

#include "enfilade/features/presentation/presentation.hpp"

namespace enfilade {

struct Command;

/// The view stops this far above and below level.
inline constexpr float steepest_pitch = 89 * degree;

/// Makes an entity the one that commands move. Its transform is at its feet. It is given a `Stance`, and a capsule for
/// its `Collider`.
struct Player {
    float walk_speed = 4;
    float sprint_speed = 7;
    float crouch_speed = 2;
    float aiming_speed = 2.5F;
    float acceleration = 40;
    float air_acceleration = 6;
    float jump_height = 0.9F;
    float radius = 0.3F;
    float height = 1.8F;
    float crouch_height = 1.15F;
    float step_height = 0.3F;
    float steepest_slope = 46 * degree;
    float mass = 80;
    float strength = 500;
    float reach = 2.5F;
    /// What a sprint takes from each of these stats in a second. Once one is empty, the player is winded until all
    /// are back to the share `second_wind`.
    std::map<Ref<"stat">, float> sprint_costs;
    float second_wind = 0.3F;
    EffectId step_cue;
    EffectId jump_cue;
    EffectId land_cue;

    static void describe(Fields<Player>& fields);
};

/// How a player stands, moves and looks.
struct Stance {
    float yaw = 0;
    float pitch = 0;
    /// Added to yaw and pitch by whatever shakes the view, such as recoil.
    Vec2 kick{0};
    /// Relative to the ground while on it. A system may add to it, as a shove.
    Vec3 velocity{0};
    Vec3 ground_velocity{0};
    /// How fast it really moved over the ground in the last tick.
    float speed = 0;
    bool grounded = false;
    bool sprinting = false;
    bool winded = false;
    /// For how many more ticks it may still jump or step, having lost the ground.
    int grace = 0;
    /// From 0, standing, to 1.
    float crouch = 0;
    /// The eye glides over a step that the feet take at once.
    float eye_lag = 0;
    /// From 0 to 2. A foot lands at each whole number.
    float stride = 0;
    /// The usable thing that is in view and in reach.
    EntityId focus = EntityId::none;

    static void describe(Fields<Stance>& fields);
};

/// A component: a player who looks at it from within reach is shown the prompt, and Use raises `Used`.
struct Usable {
    std::string prompt = "Use";
    EffectId cue;

    static void describe(Fields<Usable>& fields);
};

/// Event, in `Phase::commands`.
struct Used {
    EntityId entity = EntityId::none;
    EntityId by = EntityId::none;

    static void describe(Fields<Used>& fields);
};

/// Where a player looks from, and which way, kick included.
struct Eye {
    Vec3 position{0};
    float yaw = 0;
    float pitch = 0;

    [[nodiscard]] Quat rotation() const { return facing(yaw, pitch); }
};

/// The first entity with a `Player` and a `Stance`, or `none`.
[[nodiscard]] EntityId find_player(const World& world);
/// The entity must have both.
[[nodiscard]] Eye eye_of(const World& world, EntityId player);

/// The world's command, or none at all once the player is dead.
[[nodiscard]] const Command& command_for(const World& world, EntityId player);

}  // namespace enfilade
