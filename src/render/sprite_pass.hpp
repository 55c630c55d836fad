#pragma once

#include "render/glyphs.hpp"
#include "render/preset.hpp"
#include "render/quads.hpp"
#include "render/view.hpp"

namespace enfilade {

/// Draws the flat, blended things of a layer.
class SpritePass {
public:
    SpritePass(const Preset& preset, std::string& errors);

    /// Marks and text, which are lit as the surfaces under them are.
    void draw_paint(const Layer& layer, const View& view, Glyphs& glyphs, std::uint32_t lights);
    /// Particles and ribbons.
    void draw_airborne(const Layer& layer, const View& view);

private:
    void add(const Mark& mark, const View& view);
    void add(const Lettering& lettering, const View& view, Glyphs& glyphs);
    void add(const Particle& particle, const View& view);
    void add(const Ribbon& ribbon, const View& view);

    gl::Object marks_;
    gl::Object letters_;
    gl::Object particles_;
    gl::Object ribbons_;
    Quads quads_;
    std::vector<std::pair<float, const Particle*>> by_distance_;
};

}  // namespace enfilade
