#pragma once

#include "enfilade/features/damage/damage.hpp"
#include "shell/view/lens.hpp"

namespace enfilade {

/// How the player is faring: a red edge toward what hurts them, and a bar for each stat that is not full.
class Condition {
public:
    /// Call it once after each tick.
    void observe(const World& world, EntityId player);
    void draw(const World& world, EntityId player, const Camera& camera, const Lens& lens, Overlay& overlay) const;

private:
    struct Pang {
        /// Toward where it came from, in the world's axes. Zero if from nowhere.
        Vec3 toward{0};
        /// From 1 down to 0.
        float strength = 0;
    };

    void feel(const World& world, const Hurt& hurt);
    void draw_bars(const World& world, const Stats& stats, const Lens& lens, Overlay& overlay) const;

    std::vector<Pang> pangs_;
    /// From 1 down to 0, once a stat that was shown is full again.
    std::map<StatId, float> lingering_;
};

}  // namespace enfilade
