#pragma once

#include "render/stage.hpp"
#include "shell/view/heartbeat.hpp"

namespace enfilade {

/// How the ring looks in one frame.
struct RingLook {
    const Model* model = nullptr;
    std::optional<Material> band;
    /// At a `glow` of 0 it tells nothing.
    Material stripe{{0.05F, 0.05F, 0.05F}};
};

[[nodiscard]] RingLook ring_look(const World& world, const Shown& shown, double seconds, float exposure);
void add_ring(const RingLook& look, const glm::mat4& seat, Stage& stage, Layer& layer);

}  // namespace enfilade
