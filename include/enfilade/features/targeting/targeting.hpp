#pragma once

#include "enfilade/rules/targeting/targeting.hpp"
#include "enfilade/world/feature.hpp"

/// Scanners in a world. A `[priorities.name]` has `Priorities`; `Scanner` and `Targetable` are components, and a system
/// may change a scanner's settings in place. A scanner finds the living whom its faction attacks, if they have stats or
/// are `targetable`.
///
/// Scans run in `Phase::sense`, each on a tick of its own, and at once for a scanner whose `target` is lost. When that
/// phase ends, `found` and `target` hold only what is still there. To shoot at it:
///
///     if (const auto point = scanner.target ? locate(world, *scanner.target) : std::nullopt) { ... }
namespace enfilade {

/// A subtarget as it is now.
struct AimPoint {
    Vec3 position{0};
    /// That of the whole target.
    Vec3 velocity{0};
};

/// False from the moment that the target dies or goes, or the subtarget is removed or its limb lost.
[[nodiscard]] bool is_alive(const World& world, const Sighting& sighting);
/// A limb is where it is posed. Nothing unless it `is_alive`. Not for use within `in_parallel`.
[[nodiscard]] std::optional<AimPoint> locate(const World& world, const Sighting& sighting);

/// Adds or replaces a subtarget at once; for an entity that is not yet `targetable`, when the phase ends. It fails if
/// the entity is gone, the name is empty, a value is out of range or there is no such limb.
Result<> add_subtarget(World& world, EntityId entity, const std::string& name, const Subtarget& subtarget);
/// Returns whether it was there.
bool remove_subtarget(World& world, EntityId entity, const std::string& name);

}  // namespace enfilade
