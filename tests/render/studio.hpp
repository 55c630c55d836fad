#pragma once

#include <cstdlib>

#include <gtest/gtest.h>

#include "enfilade/content/shapes.hpp"
#include "render/renderer.hpp"
#include "shell/window.hpp"

namespace enfilade::test {

inline constexpr Color red{1, 0, 0};
inline constexpr Color green{0, 1, 0};
inline constexpr Color blue{0, 0, 1};
inline constexpr Color black{0, 0, 0};
inline constexpr Color grey{0.6F, 0.6F, 0.6F};

inline MeshInstance box(Vec3 position, Vec3 size, Color color = grey) {
    return {std::make_shared<const Mesh>(make_mesh(Box{size})), Transform{position}.matrix(), Material{color}};
}

/// Which of red, green and blue stands out, or '-'.
inline char hue(Vec3 color) {
    for (int channel = 0; channel < 3; ++channel) {
        if (color[channel] > 0.25F &&
            color[channel] > 2 * std::max(color[(channel + 1) % 3], color[(channel + 2) % 3])) {
            return "rgb"[channel];
        }
    }
    return '-';
}

inline float brightness(Vec3 color) {
    return (color.r + color.g + color.b) / 3;
}

/// Draws `scene` off screen, and reads the picture.
class Studio : public testing::TestWithParam<Quality> {
protected:
    static constexpr glm::ivec2 size{320, 180};

    [[nodiscard]] virtual glm::ivec2 window_size() const { return size; }

    void SetUp() override {
        Result<Window> opened = Window::open({.size = window_size(), .visible = false});
        if (!opened) {
            ASSERT_EQ(std::getenv("ENFILADE_REQUIRE_DISPLAY"), nullptr) << opened.error().message;
            GTEST_SKIP() << opened.error().message;
        }
        window = *std::move(opened);
        Result<Renderer> created = Renderer::create(GetParam());
        ASSERT_TRUE(created) << created.error().message;
        renderer = *std::move(created);
        scene.environment.sky_color = scene.environment.horizon_color = grey;
        scene.environment.clouds = 0;
    }

    void shoot() {
        renderer->draw(scene, size);
        picture = renderer->read_frame();
    }

    Vec3 pixel(int x, int y) const {
        const std::size_t at = std::size_t{4} * ((y * size.x) + x);
        return Vec3(picture.rgba.at(at), picture.rgba.at(at + 1), picture.rgba.at(at + 2)) / 255.0F;
    }

    /// The colour where a point of the world is seen.
    Vec3 at(Vec3 point) const {
        const Vec3 seen = glm::inverse(scene.camera.rotation) * (point - scene.camera.position);
        const float scale = size.y / 2.0F / std::tan(scene.camera.field_of_view / 2) / -seen.z;
        return pixel(static_cast<int>((size.x / 2.0F) + (seen.x * scale)),
                     static_cast<int>((size.y / 2.0F) - (seen.y * scale)));
    }

    /// How many pixels have this hue.
    int count(char wanted) const {
        int found = 0;
        for (int i = 0; i < size.x * size.y; ++i) {
            found += hue(pixel(i % size.x, i / size.x)) == wanted ? 1 : 0;
        }
        return found;
    }

    void look(Vec3 from, Vec3 to) {
        scene.camera.position = from;
        scene.camera.rotation = facing(yaw_of(to - from), pitch_of(to - from));
    }

    std::optional<Window> window;
    std::optional<Renderer> renderer;
    Scene scene;
    Image picture;
};

}  // namespace enfilade::test
