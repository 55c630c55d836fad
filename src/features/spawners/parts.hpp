#pragma once

#include <set>

#include "enfilade/core/random.hpp"
#include "enfilade/features/spawners/spawners.hpp"

namespace enfilade {

struct Vacancy {
    /// Nothing if a few tries find none.
    std::optional<Transform> place;
    /// Whether any of them found ground, though perhaps no room.
    bool has_ground = false;
};

/// Somewhere with ground and room, clear of the places `taken` in this tick.
[[nodiscard]] Vacancy find_place(const World& world, EntityId self, const Spawner& spawner, std::span<const Vec3> taken,
                                 Random& random);

/// All that it may make.
[[nodiscard]] std::set<PrefabId> brood_of(const Content& content, const Spawner& spawner);

/// The events for rules, and the checks at load.
void add_spawner_logic(Registry& registry);
void add_spawner_overlay(Registry& registry);

}  // namespace enfilade
