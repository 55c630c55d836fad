#include "enfilade/rules/tablet/portal.hpp"

#include <algorithm>
#include <cmath>

namespace enfilade {

void PortalLatch::arm(float seconds) {
    shut();
    seconds_left = std::max(seconds, 0.0F);
}

PortalNews PortalLatch::advance(Vec2 opening, std::optional<Vec3> walker, float seconds) {
    if (!is_armed()) {
        return PortalNews::none;
    }
    if (!walker) {
        crossed = false;
    } else if (last_place && (last_place->z < 0) != (walker->z < 0)) {
        const Vec3 at = glm::mix(*last_place, *walker, last_place->z / (last_place->z - walker->z));
        // A second crossing within the stride is a step back.
        crossed = !crossed && std::abs(at.x) <= opening.x / 2 && at.y >= 0 && at.y <= opening.y;
    }
    last_place = walker;
    seconds_left -= seconds;
    const bool is_through = walker && crossed && std::abs(walker->z) >= stride;
    if (!is_through && is_armed()) {
        return PortalNews::none;
    }
    shut();
    return is_through ? PortalNews::entered : PortalNews::timed_out;
}

void PortalLatch::describe(Fields<PortalLatch>& fields) {
    fields.call("portal_latch", "Whether a portal is armed, and how far someone has gone through it.");
    fields.add("seconds_left", &PortalLatch::seconds_left, "0 if it is shut.").unit(Quantity::time).range(0, 1e9);
    fields.add("last_place", &PortalLatch::last_place, "Where the walker last were.")
        .unit(Quantity::length)
        .range(-1e13, 1e13);
    fields.add("crossed", &PortalLatch::crossed, "Whether they are just past the plane of the opening.");
}

}  // namespace enfilade
