#pragma once

#include "render/mesh_pass.hpp"

namespace enfilade {

/// Toward the one light that casts shadows: the sun, or the moon once it has set.
[[nodiscard]] Vec3 toward_daylight(const Environment& environment);

/// The uniform block that all shaders share. It mirrors `Frame` in glsl/light.hpp.
struct FrameBlock {
    glm::mat4 projection{1};
    /// From eye-relative to the sun's axes, whose Z points at it.
    glm::mat4 to_sun{1};
    /// The camera's right and up, each as long as half the picture one metre away, and forward.
    glm::mat4 rays{1};
    /// W: seconds.
    glm::vec4 eye{0};
    /// Near plane, pixel width, shadow slack and exposure.
    glm::vec4 lens{0};
    /// At night these two are the moon's. W: how much of the moon is seen.
    glm::vec4 sun_direction{0};
    /// W: how much of the stars is seen.
    glm::vec4 sun_light{0};
    /// W: the radius of the sun's disc, as a chord between unit vectors.
    glm::vec4 sky_light{0};
    glm::vec4 ground_light{0};
    glm::vec4 zenith{0};
    /// W: halvings of clarity for each metre.
    glm::vec4 horizon{0};
    /// W: cover.
    glm::vec4 cloud{0};
    /// Each takes the sun's axes to a cube from -1 to 1: add XYZ, then multiply by W.
    std::array<glm::vec4, most_cascades> cascades{};
    /// W: one over the range, squared.
    std::array<glm::vec4, most_lights> light_places{};
    /// W: how fast it dims with the square of the distance.
    std::array<glm::vec4, most_lights> light_colors{};
    /// Its dot product with a ray from the light, plus W, goes from 0 at the cone's edge to 1 where it is full.
    std::array<glm::vec4, most_lights> light_cones{};
};

class Frame {
public:
    FrameBlock block;

    /// Takes the environment, and the lights that matter most.
    void begin(const Scene& scene, const View& view, const Preset& preset);
    void look_through(const View& view);
    /// Makes the block, as it is now, what shaders read.
    void send() const;

    [[nodiscard]] std::uint32_t lights_reaching(const Bounds& bounds) const;
    [[nodiscard]] std::uint32_t all_lights() const { return static_cast<std::uint32_t>((1ULL << lights_.size()) - 1); }

private:
    gl::Object buffer_{gl::Kind::buffer};
    std::vector<PointLight> lights_;
};

}  // namespace enfilade
