#pragma once

#include "enfilade/features/damage/damage.hpp"
#include "shell/view/heartbeat.hpp"
#include "shell/view/lens.hpp"

namespace enfilade {

/// How the player is faring: an arc and a red edge toward what hurts them, the sun's glare, and a view that closes in.
class Condition {
public:
    /// Call it once after each tick.
    void observe(const World& world, EntityId player);
    /// As `presence` falls from 1 to 0, it leaves the middle of the picture to a device.
    void draw(const World& world, EntityId player, const Camera& camera, const Lens& lens, const Shown& shown,
              float presence, Overlay& overlay) const;

private:
    struct Pang {
        /// Toward where it came from, in the world's axes. Zero if from nowhere.
        Vec3 toward{0};
        /// From 1 down to 0.
        float strength = 0;
    };

    void feel(const World& world, const Hurt& hurt);

    std::vector<Pang> pangs_;
    /// From 0 to 1.
    float glare_ = 0;
};

/// The plain health bar that a player may ask for.
void draw_health(const Heartbeat& heartbeat, float text_size, const Lens& lens, Overlay& overlay);

}  // namespace enfilade
