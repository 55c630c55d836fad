#pragma once

#include "editor/scene/projector.hpp"
#include "enfilade/rules/ballistics/bullets.hpp"
#include "enfilade/world/world.hpp"

namespace enfilade::editor {

/// One bullet's whole flight through a world that stands still, and that it leaves as it was.
struct TrialFlight {
    std::vector<Trace> path;
    std::vector<Strike> strikes;
};

/// The seed decides its deflections.
[[nodiscard]] TrialFlight fly_through(const World& world, AmmoId ammo, const Ray& aim, std::uint64_t seed);

}  // namespace enfilade::editor
