#pragma once

#include "features/first_person/first_person.hpp"
#include "shell/view/shown.hpp"

namespace enfilade {

/// One reading of the player's health, for the ring and the tablet alike.
struct Heartbeat {
    /// From 0 to 100.
    float health = 0;
    Vitality vitality = Vitality::fine;
    Color color;
    /// Never null. It holds until the world is next stepped.
    const Vitals* vitals = nullptr;
};

/// Nothing if there is no player with health.
[[nodiscard]] std::optional<Heartbeat> heartbeat_of(const World& world, const Shown& shown);

/// Rounded so that the number never disagrees with the vitality, and is 0 only in death.
[[nodiscard]] int whole_health(const Heartbeat& heartbeat);

/// The player's, or with no player the first that a prefab has.
[[nodiscard]] const Avatar& avatar_in(const World& world);
/// The game's colours, with the player's own over them.
[[nodiscard]] RingColors ring_colors_of(const World& world, const Shown& shown);

}  // namespace enfilade
