#include "render/frame.hpp"

#include <algorithm>

namespace enfilade {
namespace {

glm::vec4 cone_of(const PointLight& light) {
    if (!light.cone) {
        return {0, 0, 0, 1};
    }
    const float edge = std::cos(*light.cone);
    const float full = std::cos(*light.cone * (1 - light.softness));
    return glm::vec4(light.direction, -edge) / std::max(full - edge, 1e-5F);
}

/// A narrow beam carries farther, by the share of a hemisphere that it fills.
float dimming_of(const PointLight& light) {
    return 0.3F * (light.cone ? 1 - std::cos(*light.cone) : 1);
}

/// The one light that casts shadows.
struct Luminary {
    Vec3 direction;
    Vec3 light;
    /// How much of the moon is seen. At 0 it is the sun.
    float moon = 0;
};

/// The sun's light dies as it goes under the horizon, and only then does the moon's grow, so shadows never jump.
Luminary luminary_of(const Environment& environment) {
    constexpr float set = -0.04F;
    constexpr float twilight = 0.08F;
    constexpr Color moonlight{0.7F, 0.8F, 1.0F};
    const Vec3 sun = glm::normalize(environment.sun_direction);
    if (sun.y >= set) {
        return {sun, as_light(environment.sun_color) * environment.sun_intensity * std::min(1 - (sun.y / set), 1.0F)};
    }
    const float risen = environment.moon_intensity > 0 ? std::min((set - sun.y) / twilight, 1.0F) : 0;
    return {glm::normalize(environment.moon_direction), as_light(moonlight) * environment.moon_intensity * risen,
            risen};
}

/// Stars come out as the sky overhead and the sun grow dim.
float starlight_of(const Environment& environment, const Luminary& luminary) {
    const Vec3 sky = as_light(environment.sky_color);
    const float sun = luminary.moon > 0 ? 0 : glm::length(luminary.light);
    return 1 - glm::smoothstep(0.01F, 0.07F, glm::dot(sky, Vec3(0.3F, 0.5F, 0.2F)) + (0.06F * sun));
}

}  // namespace

Vec3 toward_daylight(const Environment& environment) {
    return luminary_of(environment).direction;
}

void Frame::begin(const Scene& scene, const View& view, const Preset& preset) {
    const Environment& environment = scene.environment;
    const Luminary luminary = luminary_of(environment);
    const Vec3 sun = luminary.direction;
    const Vec3 side = glm::normalize(glm::cross(std::abs(sun.y) < 0.99F ? Vec3(0, 1, 0) : Vec3(0, 0, 1), sun));
    block.to_sun = glm::mat4(glm::transpose(glm::mat3(side, glm::cross(sun, side), sun)));
    block.eye = {scene.camera.position, scene.seconds};
    block.lens.w = environment.exposure;
    block.sun_direction = {sun, luminary.moon};
    block.sun_light = {luminary.light * 1.35F, starlight_of(environment, luminary)};
    block.zenith = {as_light(environment.sky_color), 0};
    block.horizon = {as_light(environment.horizon_color), 1 / environment.fog_distance};
    block.sky_light = glm::mix(block.zenith, block.horizon, 0.6F) * environment.ambient * 0.72F;
    block.sky_light.w = 2 * std::sin(environment.sun_size / 4);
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
        block.light_colors[i] = {as_light(lights_[i].color) * lights_[i].intensity * 2.0F, dimming_of(lights_[i])};
        block.light_cones[i] = cone_of(lights_[i]);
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
