#pragma once

#include "render/glyphs.hpp"
#include "render/preset.hpp"
#include "render/quads.hpp"
#include "render/uploads.hpp"

namespace enfilade {

class OverlayPass {
public:
    OverlayPass(const Preset& preset, Glyphs& glyphs, Uploads& uploads, std::string& errors);

    void draw(const Overlay& overlay, glm::ivec2 pixels);

private:
    void add(const Overlay::Line& line);
    void add(const Overlay::Disc& disc);
    void add(const Overlay::Ring& ring);
    void add(const Overlay::Rectangle& rectangle);
    void add(const Overlay::Text& text);
    void add(const Overlay::Picture& picture);
    void add(const Overlay::Clip& clip);
    void add_box(Vec2 middle, Vec2 along, Vec2 half, float rounding, Color color);
    /// Shapes and letters have a shader each, so that a large mask costs no texture reads.
    void use(GLuint program);

    Glyphs& glyphs_;
    Uploads& uploads_;
    gl::Object shapes_;
    gl::Object letters_;
    gl::Object pictures_;
    GLuint current_ = 0;
    Vec2 size_{1};
    Quads quads_;
};

}  // namespace enfilade
