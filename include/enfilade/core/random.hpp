#pragma once

#include <cstdint>
#include <string_view>

#include "enfilade/core/describe.hpp"

namespace enfilade {

/// A stream of random numbers (SplitMix64) that is the same with every compiler, and can be saved.
struct Random {
    std::uint64_t state = 0;

    /// An independent stream that depends only on this one's state and the key. This one does not advance.
    [[nodiscard]] Random fork(std::uint64_t key) const;
    [[nodiscard]] Random fork(std::string_view purpose) const;

    /// 64 even bits. This call and those below advance the stream.
    std::uint64_t next();
    /// From 0 up to but not including `count`, which must not be 0.
    std::uint64_t below(std::uint64_t count);
    /// From 0 up to but not including 1.
    float unit();
    /// Evenly from `low` to `high`.
    float between(float low, float high);
    /// Never at 0, and always at 1.
    bool chance(float probability);
    /// A unit vector within `half_angle` of the unit vector `axis`, even over that cone.
    Vec3 in_cone(Vec3 axis, float half_angle);

    static void describe(Fields<Random>& fields);
};

}  // namespace enfilade
