#pragma once

#include "enfilade/core/ticks.hpp"
#include "enfilade/features/factions/factions.hpp"

/// Seeing, hearing and remembering enemies: those whom the faction table says to attack. Sight runs in `Phase::sense`,
/// and hearing in `Phase::clean_up`, for the next tick to act on.
namespace enfilade {

/// Whom someone takes notice of.
struct Among {
    /// With all three empty, everything. Otherwise what is in any of them, as a part or as its owner.
    std::vector<std::string> objects;
    std::vector<TagId> tags;
    std::vector<LayerId> layers;
    /// Empty for any.
    std::vector<RoleId> roles;
    std::vector<RoleId> except_roles;
    /// Between its feet and theirs.
    std::optional<float> height_difference;

    static void describe(Fields<Among>& fields);
};

/// What someone knows of the enemy. The dead know nothing, and are forgotten at once.
struct Awareness {
    /// Never a part. It is `none` with a place if no one made the noise.
    EntityId enemy = EntityId::none;
    /// The enemy, or the part of it that the last scan saw; `none` while it is out of sight.
    EntityId seen = EntityId::none;
    /// Where it was last seen or heard, and when. Unset once that is forgotten.
    std::optional<Vec3> place;
    Tick at = 0;
    /// With too many hidden enemies for one scan: the last that was tried, and its distance squared.
    EntityId tried = EntityId::none;
    float tried_at = 0;

    /// Whether an enemy was in sight at the last scan.
    [[nodiscard]] bool sees() const { return seen != EntityId::none; }

    static void describe(Fields<Awareness>& fields);
};

/// A component: eyes, ears and what they have found.
struct Senses {
    float distance = 40;
    /// The whole width of a cone about the way that it faces.
    float field_of_view = 160 * degree;
    /// Within this it needs neither light nor to face them.
    float nearby = 1.5F;
    float eye_height = 1.65F;
    /// The share of `distance` at which it sees someone who stands in total darkness.
    float in_darkness = 0.2F;
    /// Multiplies the distance that noises carry.
    float hearing = 1;
    /// What is left of that distance when something solid is between.
    float through_walls = 0.5F;
    float memory = 10;
    float period = 0.25F;
    /// How many bodies a scan may try, with a few rays each.
    int most_looks = 8;
    /// It keeps to the enemy in sight unless another is within this share of the distance to that one.
    float distraction = 0;
    Among among;
    Awareness knows;

    static void describe(Fields<Senses>& fields);
};

/// A part of a level, and a resource. It is what eyes go by, whatever the `environment` draws.
struct LightLevel {
    /// From 0, total darkness, to 1.
    float level = 1;
    /// It comes evenly to `fades_to` in the `fade_time` that is left.
    std::optional<float> fades_to;
    double fade_time = 0;

    static void describe(Fields<LightLevel>& fields);
};

/// A part of a weapon or an explosion.
struct Loudness {
    float distance = 60;

    static void describe(Fields<Loudness>& fields);
};

/// Event, for any system to emit before `Phase::clean_up`.
struct Noise {
    Vec3 position{0};
    /// How far it carries.
    float loudness = 0;
    /// Only its enemies take notice. With `none`, everyone does.
    EntityId source = EntityId::none;

    static void describe(Fields<Noise>& fields);
};

/// Event, in `Phase::sense`: an enemy has come into sight.
struct Spotted {
    EntityId by = EntityId::none;
    EntityId enemy = EntityId::none;

    static void describe(Fields<Spotted>& fields);
};

/// True once in each period, on a tick that depends on the entity, so that a crowd's work is spread out.
[[nodiscard]] bool is_turn_of(const World& world, EntityId entity, float period);

}  // namespace enfilade
