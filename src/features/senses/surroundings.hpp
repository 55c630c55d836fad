#pragma once

#include "enfilade/features/senses/senses.hpp"

namespace enfilade {

/// Whether a friend stood between the two as this tick began. Ask it only within a tick, after `Phase::sense`.
[[nodiscard]] bool is_friend_between(const World& world, EntityId entity, EntityId other);

/// The enemies, and their parts, that an entity could make out with these senses by distance, facing and light,
/// whatever stands between. They are in id order. It looks afresh, so it may be asked between ticks, and is not for a
/// crowd.
[[nodiscard]] std::vector<EntityId> enemies_in_view(const World& world, EntityId entity, const Senses& senses);

}  // namespace enfilade
