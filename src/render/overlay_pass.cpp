#include "render/overlay_pass.hpp"

#include "render/shaders.hpp"

namespace enfilade {
namespace {

glm::vec4 channels(Color color) {
    return {color.r, color.g, color.b, color.a};
}

}  // namespace

OverlayPass::OverlayPass(const Preset& preset, Glyphs& glyphs, Uploads& uploads, std::string& errors)
    : glyphs_(glyphs),
      uploads_(uploads),
      shapes_(make_shader(preset, Shader::overlay, "SHAPE", errors)),
      letters_(make_shader(preset, Shader::overlay, "LETTER", errors)),
      pictures_(make_shader(preset, Shader::overlay, "PICTURE", errors)) {}

void OverlayPass::draw(const Overlay& overlay, glm::ivec2 pixels) {
    size_ = pixels;
    for (const GLuint program : {GLuint{shapes_}, GLuint{letters_}, GLuint{pictures_}}) {
        glProgramUniform2f(program, glGetUniformLocation(program, "size"), size_.x, size_.y);
    }
    for (const Overlay::Shape& shape : overlay.shapes) {
        std::visit([this](const auto& held) { add(held); }, shape);
    }
    use(0);
    glDisable(GL_SCISSOR_TEST);
}

void OverlayPass::use(GLuint program) {
    if (program != current_) {
        quads_.flush(current_);
        current_ = program;
    }
}

void OverlayPass::add_box(Vec2 middle, Vec2 along, Vec2 half, float rounding, Color color) {
    use(shapes_);
    const Vec2 solid = glm::max(half, 0.5F);
    color.a *= half.x * half.y / (solid.x * solid.y);
    const Vec2 reach = solid + 1.0F;
    quads_.add(
        {Vec3(middle, 0), Vec2(0), channels(color), {solid, glm::clamp(rounding, 0.0F, std::min(solid.x, solid.y)), 0}},
        Vec3(along * reach.x, 0), Vec3(-along.y, along.x, 0) * reach.y, reach);
}

void OverlayPass::add(const Overlay::Line& line) {
    const float length = glm::distance(line.from, line.to);
    if (length > 0) {
        add_box((line.from + line.to) / 2.0F, (line.to - line.from) / length, Vec2(length, line.width) / 2.0F, 0,
                line.color);
    }
}

void OverlayPass::add(const Overlay::Disc& disc) {
    add_box(disc.center, {1, 0}, Vec2(disc.radius), disc.radius, disc.color);
}

void OverlayPass::add(const Overlay::Rectangle& rectangle) {
    add_box(rectangle.corner + rectangle.size / 2.0F, {1, 0}, glm::abs(rectangle.size) / 2.0F, rectangle.rounding,
            rectangle.color);
}

void OverlayPass::add(const Overlay::Ring& ring) {
    use(shapes_);
    // Sectors leave the hole undrawn, and in a scope's mask the hole is half the picture.
    constexpr int sectors = 16;
    const float outer = std::min(ring.outer, glm::length(size_) + glm::length(ring.center));
    const float feather = std::max(ring.feather, 0.0F) + 1;
    const float from = std::max(ring.inner - feather, 0.0F);
    const float to = (outer + 1) / std::cos(pi / sectors);
    const auto corner = [&](int sector, float radius) {
        const float angle = 2 * pi * static_cast<float>(sector % sectors) / sectors;
        const Vec2 off = Vec2(std::cos(angle), std::sin(angle)) * radius;
        return QuadCorner{Vec3(ring.center + off, 0), off, channels(ring.color), {ring.inner, outer, 0, feather}};
    };
    for (int sector = 0; sector < sectors; ++sector) {
        quads_.add({corner(sector, from), corner(sector, to), corner(sector + 1, to), corner(sector + 1, from)});
    }
}

void OverlayPass::add(const Overlay::Text& text) {
    use(letters_);
    const std::span<const GlyphQuad> letters = glyphs_.lay_out(text.text, text.font, text.align);
    const auto add_letters = [&](glm::vec4 color, float swell) {
        for (const GlyphQuad& quad : letters) {
            const Vec2 half = (quad.high - quad.low) * (text.size / 2);
            const Vec2 uv = (quad.uv_low + quad.uv_high) / 2.0F;
            quads_.add({Vec3(text.position + quad.low * text.size + half, 0), uv, color, {swell, 0, 0, 0}},
                       {half.x, 0, 0}, {0, half.y, 0}, quad.uv_high - uv);
        }
    };
    const float swell = text.swell * Glyphs::line_texels;
    if (text.outline) {
        add_letters(channels(*text.outline), swell + 5);
    } else if (text.outlined) {
        add_letters({0, 0, 0, text.color.a * 0.55F}, swell + 4);
    }
    add_letters(channels(text.color), swell);
}

void OverlayPass::add(const Overlay::Picture& picture) {
    if (const GLuint texture = uploads_.texture(picture.image); texture != 0) {
        use(pictures_);
        gl::bind(gl::Unit::picture, texture);
        // Textures repeat, so the edges stop short of the far side's texels.
        const Vec2 half = picture.size / 2.0F;
        const Vec2 margin = 1.0F / glm::min(Vec2(picture.image->width, picture.image->height), picture.size);
        quads_.add({Vec3(picture.corner + half, 0), Vec2(0.5F), channels(picture.tint)}, {half.x, 0, 0}, {0, half.y, 0},
                   0.5F - margin);
        use(0);
    }
}

void OverlayPass::add(const Overlay::Clip& clip) {
    use(0);
    const glm::ivec2 low(glm::clamp(glm::round(clip.corner), Vec2(0), size_));
    const glm::ivec2 high(glm::clamp(glm::round(clip.corner + clip.size), Vec2(low), size_));
    glEnable(GL_SCISSOR_TEST);
    glScissor(low.x, static_cast<GLint>(size_.y) - high.y, high.x - low.x, high.y - low.y);
}

}  // namespace enfilade
