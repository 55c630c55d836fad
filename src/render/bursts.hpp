#pragma once

#include <deque>

#include "render/audience.hpp"
#include "render/prospect.hpp"

namespace enfilade {

/// The particles and flashes that cues set off. A particle has no state: where it is follows from its seed and age.
class Bursts {
public:
    /// Past this many effects at once, the old and remote are left out; past this many particles, the oldest.
    static constexpr std::size_t most_effects = 512;
    static constexpr int most_particles = 4000;

    void observe(const World& world, const Viewer& viewer, const std::optional<Prospect>& prospect);
    void compose(const World& world, float seconds, const Viewer& viewer, Scene& scene);

private:
    struct Playing {
        Cue cue;
        Tick tick = 0;
        Random random;
        Audience audience = Audience::all;
        /// Unset until a frame has shown it.
        std::optional<float> age;
        /// Where the viewer's muzzle was at that frame.
        Vec3 muzzle{0};
        float remoteness = 0;
    };

    std::deque<Playing> playing_;
    std::vector<float> scratch_;
    Random random_;
};

}  // namespace enfilade
