#pragma once

#include "enfilade/world/feature.hpp"

/// How any feature is seen and heard. The renderer and the mixer read these, `Appearance` and `Block`, and nothing
/// else.
namespace enfilade {

/// An `[effect.name]`: its parts are the sound, particles, flash and mark that a cue sets off.
using EffectId = Ref<"effect">;
/// A `[sound.name]`: a recording or a recipe.
using SoundId = Ref<"sound">;

/// Moves named parts of the entity's model, as `Model::pose` says. It changes only what is drawn.
struct Pose {
    std::map<std::string, Transform> parts;

    static void describe(Fields<Pose>& fields);
};

/// A point or spot light that goes with its entity.
struct Light {
    Color color;
    float intensity = 1;
    float range = 8;
    Vec3 offset{0};
    /// Makes it a spot along -Z: the angle from its middle to its edge.
    std::optional<float> cone;
    /// The share of that angle over which it fades.
    float softness = 0.6F;

    static void describe(Fields<Light>& fields);
};

/// A glowing line between two points in the entity's own space.
struct Beam {
    Vec3 from{0};
    Vec3 to{0, 0, -1};
    Color color;
    float width = 0.02F;

    static void describe(Fields<Beam>& fields);
};

/// Flat, centred text in the entity's XY plane, read from its +Z side. It may have several lines.
struct Label {
    std::string text;
    /// The height of a line.
    float size = 0.2F;
    Color color;
    Vec3 offset{0};
    float glow = 0;

    static void describe(Fields<Label>& fields);
};

/// Event: an effect goes off.
struct Cue {
    EffectId effect;
    Vec3 position{0};
    /// Of unit length: a surface's normal, or the way a barrel points.
    Vec3 direction{0, 1, 0};
    /// A mark sticks to this entity.
    EntityId on = EntityId::none;
    /// Who made it with their own body or gear. Seen from their eyes, it comes from their hands.
    EntityId by = EntityId::none;

    static void describe(Fields<Cue>& fields);
};

/// Emits the cue, unless content has left its effect empty.
void cue(World& world, const Cue& event);

/// Event: a line of text for the player, shown for a few seconds.
struct Announcement {
    std::string text;

    static void describe(Fields<Announcement>& fields);
};

/// Event: part of a tracer's path in this tick.
struct Streak {
    Vec3 from{0};
    Vec3 to{0};
    Color color;
    /// How far it had flown at `from`, so that its first metres can be drawn from the muzzle of `by`.
    float flown = 0;
    EntityId by = EntityId::none;

    static void describe(Fields<Streak>& fields);
};

/// Plays a sound over and over, for as long as its entity has it.
struct SoundEmitter {
    SoundId name;
    float volume = 1;
    float pitch = 1;
    bool everywhere = false;

    static void describe(Fields<SoundEmitter>& fields);
};

/// Event: a sound is played once, with no effect to see. `by` is as in a `Cue`.
struct SoundCue {
    SoundId sound;
    Vec3 position{0};
    float volume = 1;
    EntityId by = EntityId::none;

    static void describe(Fields<SoundCue>& fields);
};

}  // namespace enfilade
