#pragma once

#include <algorithm>
#include <chrono>
#include <thread>

#include "enfilade/core/ticks.hpp"

namespace enfilade {

/// Turns frames of any length into whole ticks. A frame counts for at most `longest_frame`, so a slow machine plays in
/// slow motion, and one that wakes from sleep goes on from where it was.
class Pacer {
public:
    static constexpr double longest_frame = 0.125;

    struct Frame {
        /// The time that passes in the game.
        float seconds = 0;
        int ticks = 0;
        /// How far the frame lies from the tick before the last (0) to the last (1).
        float blend = 0;
    };

    /// `rate` is below 1 for slow motion.
    Frame advance(double real_seconds, double rate = 1) {
        const double seconds = std::clamp(real_seconds, 0.0, longest_frame) * rate;
        owed_ += seconds * ticks_per_second;
        const int ticks = static_cast<int>(owed_);
        owed_ -= ticks;
        return {static_cast<float>(seconds), ticks, static_cast<float>(owed_)};
    }

private:
    double owed_ = 0;
};

/// Keeps frames from coming faster than a given rate.
class FrameCap {
public:
    static constexpr int least_rate = 20;

    /// Call it once a frame; 0 is no cap. A frame that was slow earns no burst of quick ones.
    void wait(int frames_a_second) {
        if (frames_a_second > 0) {
            const auto period =
                std::chrono::nanoseconds(std::chrono::seconds(1)) / std::max(frames_a_second, least_rate);
            due_ = std::max(due_ + period, std::chrono::steady_clock::now());
            std::this_thread::sleep_until(due_);
        }
    }

private:
    std::chrono::steady_clock::time_point due_;
};

}  // namespace enfilade
