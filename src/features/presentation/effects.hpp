#pragma once

#include "enfilade/core/describe.hpp"

/// The parts of an `[effect.name]` that are seen. They change only what is drawn.
namespace enfilade {

enum class BurstKind { sparks, dust, chips, smoke };
std::vector<Choice> choices_of(BurstKind kind);

/// Particles thrown along a cue's direction. Each takes from 40% of `speed`, and from 60% of `size` and `life`, up to
/// the whole.
struct Burst {
    BurstKind kind = BurstKind::dust;
    int count = 6;
    float speed = 2;
    float cone = 35 * degree;
    float gravity = 0;
    float drag = 2;
    float size = 0.1F;
    float growth = 1;
    float life = 0.6F;
    Color color;
    float glow = 0;
    float least_pixels = 0;
    bool from_hands = true;

    static void describe(Fields<Burst>& fields);
};

struct Particles {
    std::vector<Burst> bursts;

    static void describe(Fields<Particles>& fields);
};

struct Flash {
    Color color{1.0F, 0.78F, 0.48F};
    float intensity = 1;
    float range = 6;
    float size = 0.2F;
    float length = 0;
    float life = 0.05F;
    float least_pixels = 0;

    static void describe(Fields<Flash>& fields);
};

enum class MarkShape { hole, dent, scuff };
std::vector<Choice> choices_of(MarkShape shape);

/// The part `mark`.
struct ImpactMark {
    MarkShape shape = MarkShape::hole;
    float size = 0.05F;
    Color color{0.2F, 0.2F, 0.2F};
    float life = 120;

    static void describe(Fields<ImpactMark>& fields);
};

/// Marks an effect as gory: a player who has turned gore off does not see it.
struct Gore {
    /// What they see in its place, unless that is gory too.
    Ref<"effect"> instead;

    static void describe(Fields<Gore>& fields);
};

}  // namespace enfilade
