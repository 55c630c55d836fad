#pragma once

#include "enfilade/core/ray_cast.hpp"

namespace enfilade {

class World;

/// Whether sight, light or sound gets from one point to another. It passes those who walk and the parts of `from`'s
/// owner, and has arrived when it meets `to`'s. Either may be `none`.
[[nodiscard]] bool is_line_open(const World& world, EntityId from, Vec3 start, EntityId to, Vec3 end);

}  // namespace enfilade
