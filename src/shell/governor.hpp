#pragma once

#include <algorithm>

namespace enfilade {

/// Trades sharpness for frames on a slow machine. It says at what share of its width and height to draw the world.
class Governor {
public:
    /// Any smaller, and signs and the weapon's readout cannot be read.
    static constexpr float least_scale = 0.7F;

    /// Call it once for each frame that is drawn, with the time since the last.
    float advance(double seconds) {
        // A hitch, such as a load, says nothing about drawing.
        spent_ += std::min(seconds, 0.2);
        if (++frames_ >= 8 && spent_ >= 0.5) {
            // One step changes the time by less than the gap between the two rates, so it settles.
            const double rate = frames_ / spent_;
            steps_down_ = std::clamp(steps_down_ + (rate < 22 ? 1 : 0) - (rate > 34 ? 1 : 0), 0, most_steps);
            frames_ = 0;
            spent_ = 0;
        }
        return 1 - ((1 - least_scale) * static_cast<float>(steps_down_) / most_steps);
    }

private:
    static constexpr int most_steps = 3;

    int steps_down_ = 0;
    int frames_ = 0;
    double spent_ = 0;
};

}  // namespace enfilade
