#pragma once

#include "enfilade/rules/factions/factions.hpp"
#include "enfilade/world/feature.hpp"

/// Who is on whose side, and what content may pick entities by. A `[faction.name]` has a `Faction`; a `[role.name]`, a
/// `[tag.name]` and a `[layer.name]` have only a title.
namespace enfilade {

using RoleId = Ref<"role">;
using TagId = Ref<"tag">;
using LayerId = Ref<"layer">;

/// The component `faction`. A system may change it at any time.
struct Allegiance {
    FactionId faction;
    RoleId role;

    static void describe(Fields<Allegiance>& fields);
};

/// A component: what priority lists and senses pick an entity by.
struct Tags {
    std::vector<TagId> all;
    LayerId layer;

    static void describe(Fields<Tags>& fields);
};

/// Makes a separate object stand for another: whoever sees it sees its owner, and it is on its owner's side.
struct PartOf {
    /// The first of these that is set.
    EntityId owner = EntityId::none;
    std::string object;

    static void describe(Fields<PartOf>& fields);
};

/// A part of a level, and a resource.
struct FriendlyFire {
    float share = 1;

    static void describe(Fields<FriendlyFire>& fields);
};

/// Of all the game's factions. It lasts as long as the level.
[[nodiscard]] const FactionTable& faction_table(const World& world);

/// The entity itself unless it is a `PartOf` another; `none` if that other is gone.
[[nodiscard]] EntityId owner_of(const World& world, EntityId entity);
/// That of its owner. Empty for what belongs to no faction.
[[nodiscard]] Allegiance allegiance_of(const World& world, EntityId entity);
/// What one's faction makes of the other's. It is `ignore` if either has none.
[[nodiscard]] Attitude attitude_of(const World& world, EntityId entity, EntityId toward);

/// How much of the harm that one does to another gets through: all, unless it is friendly fire. Harm to oneself is not.
[[nodiscard]] float share_of_harm(const World& world, EntityId source, EntityId victim);

}  // namespace enfilade
