#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "enfilade/core/ids.hpp"
#include "enfilade/core/math.hpp"

namespace enfilade {

using SurfaceId = Ref<"surface">;

/// The host's name for one solid thing. 0 names nothing. In an Enfilade world it is the entity's id.
using Handle = std::uint64_t;

/// A straight line to test, from its start to its end.
struct Segment {
    Vec3 from{0};
    Vec3 to{0};
    /// This thing is never hit.
    Handle ignore = 0;
    /// If not 0, only this part of it is never hit.
    std::uint32_t ignore_part = 0;
};

/// Where a segment first meets something.
struct RayHit {
    /// Where the segment enters the thing, and how far that is from its start.
    Vec3 point{0};
    float distance = 0;
    /// Of unit length, and against the segment's direction.
    Vec3 normal{0, 1, 0};
    /// None for terrain and for things that have no surface.
    SurfaceId surface;
    Handle handle = 0;
    /// Which solid of a thing that has several, such as a body with limbs; 0 for a thing that is one.
    std::uint32_t part = 0;
};

/// The one thing that rules ask of a host's collision world. Metres, Y up, right-handed.
///
/// A segment hits where it *enters* a solid, and either side of an open mesh. It does not hit a solid that it starts
/// inside, so start a shot from a point known to be free, such as the eye, and not from a muzzle that may be in a wall.
class RayCaster {
public:
    virtual ~RayCaster() = default;

    /// Writes the nearest hit of each segment, or nothing, to the same place in `hits`, which is as long.
    virtual void cast(std::span<const Segment> segments, std::span<std::optional<RayHit>> hits) const = 0;

    /// How far a line that made `entry` runs on along the unit vector `direction` until it is outside that solid.
    /// Nothing if the thing has no inside there, as with an open mesh.
    [[nodiscard]] virtual std::optional<float> depth(const RayHit& entry, Vec3 direction) const = 0;

    /// A batch of one.
    [[nodiscard]] std::optional<RayHit> first_hit(const Segment& segment) const {
        std::optional<RayHit> hit;
        cast({&segment, 1}, {&hit, 1});
        return hit;
    }
};

}  // namespace enfilade
