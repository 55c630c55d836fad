#include "render/frame.hpp"

#include <algorithm>

namespace enfilade {

void Frame::begin(const Scene& scene, const View& view, const Preset& preset) {
    const Environment& environment = scene.environment;
    const Vec3 sun = glm::normalize(environment.sun_direction);
    const Vec3 side = glm::normalize(glm::cross(std::abs(sun.y) < 0.99F ? Vec3(0, 1, 0) : Vec3(0, 0, 1), sun));
    block.to_sun = glm::mat4(glm::transpose(glm::mat3(side, glm::cross(sun, side), sun)));
    block.eye = {scene.camera.position, scene.seconds};
    block.lens.w = environment.exposure;
    block.sun_direction = {sun, 0};
    block.sun_light = {as_light(environment.sun_color) * environment.sun_intensity * 1.35F, 0};
    block.zenith = {as_light(environment.sky_color), 0};
    block.horizon = {as_light(environment.horizon_color), 1 / environment.fog_distance};
    block.sky_light = glm::mix(block.zenith, block.horizon, 0.6F) * environment.ambient * 0.72F;
    block.ground_light = {as_light(environment.ground_color) * environment.ambient * 0.8F, 0};
    block.cloud = {as_light(environment.cloud_color), environment.clouds};

    lights_.clear();
    for (PointLight light : scene.lights) {
        light.position = view.point(light.position);
        if (light.intensity > 0 && light.range > 0 && view.sees({light.position, Vec3(light.range)})) {
            lights_.push_back(light);
        }
    }
    std::ranges::stable_sort(lights_, {},
                             [](const PointLight& light) { return glm::length(light.position) / light.range; });
    lights_.resize(std::min<std::size_t>(lights_.size(), preset.lights));
    for (std::size_t i = 0; i < lights_.size(); ++i) {
        block.light_places[i] = {lights_[i].position, 1 / (lights_[i].range * lights_[i].range)};
        block.light_colors[i] = {as_light(lights_[i].color) * lights_[i].intensity * 2.0F, 0};
    }
}

void Frame::look_through(const View& view) {
    block.projection = view.projection;
    block.rays = glm::mat4(glm::mat3(view.axes[0] * view.spread.x, view.axes[1] * view.spread.y, -view.axes[2]));
    block.lens.x = view.near;
    block.lens.y = view.pixel;
}

void Frame::send() const {
    gl::fill<FrameBlock>(GL_UNIFORM_BUFFER, buffer_, {&block, 1});
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, buffer_);
}

std::uint32_t Frame::lights_reaching(const Bounds& bounds) const {
    std::uint32_t mask = 0;
    for (std::size_t i = 0; i < lights_.size(); ++i) {
        const Vec3 gap = glm::max(glm::abs(lights_[i].position - bounds.center) - bounds.half, 0.0F);
        if (glm::length(gap) < lights_[i].range) {
            mask |= 1U << i;
        }
    }
    return mask;
}

}  // namespace enfilade
