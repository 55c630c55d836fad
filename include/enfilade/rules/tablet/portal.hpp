#pragma once

#include "enfilade/core/describe.hpp"

namespace enfilade {

/// What a step did to a portal. After either of the last two it is shut.
enum class PortalNews { none, entered, timed_out };

/// A way out that is open for a while, and for one use. Its opening stands upright in its own XY plane, with the middle
/// of the sill at the origin, and can be walked through from either side.
struct PortalLatch {
    /// How far past the plane a walker must come, in metres. So one who stands in the opening has not yet gone through.
    static constexpr float stride = 0.15F;

    /// 0 if it is shut.
    double seconds_left = 0;
    /// Where the walker was after the last step, and whether that is just past the plane.
    std::optional<Vec3> last_place;
    bool crossed = false;

    /// Starts the countdown afresh, and forgets all that the walker did before.
    void arm(float seconds);
    /// At once, with no news.
    void shut() { *this = {}; }

    /// `opening` is its width and height. `walker` is the middle of their body at the end of the step, in the portal's
    /// own frame, or nothing if there is no one. They are taken to have come straight from where they last were, so no
    /// speed is too great. To get through in the last step is to be in time.
    PortalNews advance(Vec2 opening, std::optional<Vec3> walker, float seconds);

    [[nodiscard]] bool is_armed() const { return seconds_left > 0; }

    static void describe(Fields<PortalLatch>& fields);
};

}  // namespace enfilade
