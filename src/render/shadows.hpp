#pragma once

#include "render/frame.hpp"

namespace enfilade {

/// The sun's shadow maps: nested cubes that move in whole texels, so that edges hold still as the camera moves.
class Shadows {
public:
    explicit Shadows(const Preset& preset);

    /// Places the cascades in the frame, redraws those in which anything has changed, and binds the maps.
    void update(std::span<const Drawable> drawables, const View& view, Frame& frame, MeshPass& meshes);

private:
    /// Digests of where a map lies and of what it holds, and the frames since it was drawn.
    struct Drawn {
        std::uint64_t place = 0;
        std::uint64_t casters = 0;
        int age = 0;
    };

    /// Fills `casters_`, and returns their digest.
    std::uint64_t find_casters(std::span<const Drawable> drawables, const Bounds& cube);
    void draw(int cascade, Frame& frame, MeshPass& meshes);

    const Preset& preset_;
    gl::Object maps_{gl::Kind::texture};
    std::array<gl::Object, most_cascades> targets_;
    std::array<Drawn, most_cascades> drawn_{};
    std::vector<Bounds> casters_in_sun_;
    std::vector<const Drawable*> casters_;
};

}  // namespace enfilade
