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
    void draw(int cascade, Frame& frame, MeshPass& meshes);

    const Preset& preset_;
    gl::Object maps_{gl::Kind::texture};
    std::array<gl::Object, most_cascades> targets_;
    /// Digests of what each map holds.
    std::array<std::uint64_t, most_cascades> drawn_{};
    std::vector<Bounds> casters_in_sun_;
    std::vector<const Drawable*> casters_;
};

}  // namespace enfilade
