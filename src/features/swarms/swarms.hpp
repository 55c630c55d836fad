#pragma once

#include "enfilade/features/minds/minds.hpp"
#include "enfilade/features/presentation/presentation.hpp"

namespace enfilade {

/// Directs a set of minds, and is their home. Whoever joins takes the orders that stand.
struct Swarm {
    std::vector<std::string> objects;
    std::vector<std::string> spawners;
    /// Unset: each member stays as it is.
    std::optional<bool> passive;
    std::optional<bool> asleep;
    /// In place of the director's own position.
    std::optional<Vec3> home;
    /// Whom it was last told to attack.
    EntityId target = EntityId::none;

    static void describe(Fields<Swarm>& fields);
};

/// On each mind that is in a swarm, or has been.
struct SwarmMember {
    /// `none` once it has been taken out, so that its spawner does not bring it back.
    EntityId director = EntityId::none;

    static void describe(Fields<SwarmMember>& fields);
};

/// Shows whether a mind is aggressive, passive or asleep.
struct Temper {
    EffectId sparks;
    float spark_rate = 2;
    /// Parts of its model that are there only in that temper. Asleep or dead, it has neither.
    std::vector<std::string> aggressive_parts;
    std::vector<std::string> passive_parts;
    EffectId shut_down_cue;
    bool was_awake = false;

    static void describe(Fields<Temper>& fields);
};

/// The living, in id order.
[[nodiscard]] std::vector<EntityId> members_of(const World& world, EntityId director);

}  // namespace enfilade
