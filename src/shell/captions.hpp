#pragma once

#include "enfilade/world/world.hpp"
#include "features/presentation/sounds.hpp"

namespace enfilade {

/// The sounds with captions that the player could hear of late. It needs no sound device.
class Captions {
public:
    static constexpr std::size_t most_lines = 5;
    static constexpr float seconds_shown = 3;

    struct Line {
        std::string text;
        /// Nothing for a sound that is everywhere, or in the player's ears.
        std::optional<Vec3> from;
        float loudness = 0;
        float seconds_left = 0;

        /// A loud sound of some time ago gives way to a softer one.
        [[nodiscard]] float weight() const { return loudness * seconds_left * seconds_left; }
    };

    /// Call it after each tick.
    void observe(const World& world);
    /// In the order in which they came. A sound that repeats keeps its line.
    [[nodiscard]] const std::vector<Line>& lines() const { return lines_; }

private:
    void hear(const Definition& sound, float volume, std::optional<Vec3> from, Vec3 ear);

    std::vector<Line> lines_;
};

}  // namespace enfilade
