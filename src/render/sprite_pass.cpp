#include "render/sprite_pass.hpp"

#include <algorithm>

#include "render/shaders.hpp"

namespace enfilade {
namespace {

/// How large something must be, `ahead` of the eye, to span that many pixels of a picture 1,080 high.
float least_size(float pixels, float ahead, const View& view) {
    return pixels * ahead * view.spread.y / 540;
}

glm::vec4 as_paint(Color color) {
    return {as_light(color), color.a};
}

}  // namespace

SpritePass::SpritePass(const Preset& preset, std::string& errors)
    : marks_(make_shader(preset, Shader::paint, "MARK", errors)),
      letters_(make_shader(preset, Shader::paint, "LETTER", errors)),
      particles_(make_shader(preset, Shader::airborne, "PARTICLE", errors)),
      ribbons_(make_shader(preset, Shader::airborne, "RIBBON", errors)) {}

void SpritePass::draw_paint(const Layer& layer, const View& view, Glyphs& glyphs, std::uint32_t lights) {
    for (const GLuint program : {GLuint{marks_}, GLuint{letters_}}) {
        glProgramUniform1ui(program, glGetUniformLocation(program, "light_mask"), lights);
    }
    for (const Mark& mark : layer.marks) {
        add(mark, view);
    }
    quads_.flush(marks_);
    for (const Lettering& lettering : layer.texts) {
        add(lettering, view, glyphs);
    }
    quads_.flush(letters_);
}

void SpritePass::draw_airborne(const Layer& layer, const View& view) {
    for (const Ribbon& ribbon : layer.ribbons) {
        add(ribbon, view);
    }
    quads_.flush(ribbons_);
    by_distance_.clear();
    for (const Particle& particle : layer.particles) {
        const float ahead = view.ahead(view.point(particle.position));
        if (ahead > view.near) {
            by_distance_.emplace_back(-ahead, &particle);
        }
    }
    std::ranges::sort(by_distance_);
    for (const auto& [order, particle] : by_distance_) {
        add(*particle, view);
    }
    quads_.flush(particles_);
}

void SpritePass::add(const Mark& mark, const View& view) {
    const Vec3 at = view.point(mark.position);
    const Vec3 normal = glm::mat3(view.to_eye) * mark.normal;
    if (glm::dot(at, normal) > 0 || mark.size < view.ahead(at) * view.pixel / 2 || !view.sees({at, Vec3(mark.size)})) {
        return;
    }
    const Vec3 across = glm::mat3(view.to_eye) * tilt(mark.normal, pi / 2, mark.angle) * (mark.size / 2);
    quads_.add({at, Vec2(0), as_paint(mark.color), {normal, static_cast<float>(mark.shape)}}, across,
               glm::cross(normal, across));
}

void SpritePass::add(const Lettering& lettering, const View& view, Glyphs& glyphs) {
    const glm::mat4 matrix = view.to_eye * lettering.matrix;
    const Vec3 at(matrix[3]);
    const Vec3 down = Vec3(matrix[1]) * -lettering.size;
    Vec3 right = Vec3(matrix[0]) * lettering.size;
    // Text on a mirrored object still reads from left to right.
    if (glm::determinant(glm::mat3(matrix)) < 0) {
        right = -right;
    }
    const Vec3 normal = glm::normalize(glm::cross(down, right));
    const float reach = std::max(glm::length(right), glm::length(down)) * static_cast<float>(lettering.text.size());
    const float pixels = glm::length(down) / (std::max(view.ahead(at), view.near) * view.pixel);
    if (glm::dot(at, normal) > 0 || pixels < 1.5F || !view.sees({at, Vec3(reach)})) {
        return;
    }
    glm::vec4 color = as_paint(lettering.color);
    // Too small to read, it could only flicker.
    color.a *= glm::smoothstep(1.5F, 4.0F, pixels);
    for (const GlyphQuad& quad : glyphs.lay_out(lettering.text, lettering.font, lettering.align)) {
        const Vec2 middle = (quad.low + quad.high) / 2.0F;
        const Vec2 half = quad.high - middle;
        const Vec2 uv = (quad.uv_low + quad.uv_high) / 2.0F;
        quads_.add({at + right * middle.x + down * middle.y, uv, color, {normal, lettering.glow}}, right * half.x,
                   down * half.y, quad.uv_high - uv);
    }
}

void SpritePass::add(const Particle& particle, const View& view) {
    Vec3 at = view.point(particle.position);
    const float ahead = view.ahead(at);
    float half = std::max(particle.size, least_size(particle.least_pixels, ahead, view)) / 2;
    if (half < ahead * view.pixel / 4 || !view.sees({at, Vec3(half)})) {
        return;
    }
    glm::vec4 color = as_paint(particle.color);
    if (particle.sprite == Sprite::puff) {
        // Smoke thins as it comes to fill the view, and so never blinds.
        color.a *= 1 - glm::smoothstep(0.6F, 1.6F, half / (ahead * view.spread.y));
    }
    // Drawn nearer and smaller, it looks the same but is not sliced by the surface that it rose from.
    const float pull = std::max(1 - (half / ahead), 0.7F);
    at *= pull;
    half *= pull;
    const Vec2 turn = Vec2(std::cos(particle.angle), std::sin(particle.angle)) * half;
    if (color.a > 0.004F) {
        quads_.add({at, Vec2(0), color, {turn / half, particle.glow, static_cast<float>(particle.sprite)}},
                   view.axes * Vec3(turn, 0), view.axes * Vec3(-turn.y, turn.x, 0));
    }
}

void SpritePass::add(const Ribbon& ribbon, const View& view) {
    std::array ends{view.point(ribbon.from), view.point(ribbon.to)};
    const Vec3 middle = (ends[0] + ends[1]) / 2.0F;
    const Vec3 reach = glm::abs(ends[1] - middle);
    const float farthest = glm::length(middle) + glm::length(reach);
    const float margin = ribbon.width + least_size(ribbon.least_pixels, farthest, view) + (2 * farthest * view.pixel);
    if (!view.sees({middle, reach + (2 * margin)})) {
        return;
    }
    for (const int end : {0, 1}) {
        const float behind = (2 * view.near) - view.ahead(ends[end]);
        const float before = view.ahead(ends[1 - end]) - (2 * view.near);
        if (behind > 0 && before <= 0) {
            return;
        }
        if (behind > 0) {
            ends[end] = glm::mix(ends[end], ends[1 - end], behind / (behind + before));
        }
    }
    const std::array ahead{view.ahead(ends[0]), view.ahead(ends[1])};
    const Vec3 on_screen = ends[1] / ahead[1] - ends[0] / ahead[0];
    const float length = glm::length(on_screen);
    const Vec3 along = length > view.pixel / 100 ? on_screen / length : view.axes[0];
    const Vec3 across = glm::cross(along, view.axes[2]);

    // Each end has a round cap, so that seen end-on, as one's own tracer is, the ribbon is still a dot.
    std::array<std::array<QuadCorner, 2>, 4> rungs;
    for (const int end : {0, 1}) {
        const float wanted = std::max(ribbon.width, least_size(ribbon.least_pixels, ahead[end], view));
        // The halo is as wide again. Under a pixel, it fades instead of breaking up.
        const float half = std::max(wanted, ahead[end] * view.pixel * 1.2F);
        glm::vec4 color = as_paint(ribbon.color);
        color.a *= (end == 0 ? ribbon.tail : 1) * wanted / half;
        const float outward = end == 0 ? -1 : 1;
        for (const int side : {0, 1}) {
            const float y = side == 0 ? -1 : 1;
            const Vec3 edge = ends[end] + across * (half * y);
            rungs[1 + end][side] = {edge, {0, y}, color, {0, 0, ribbon.glow, 0}};
            rungs[end == 0 ? 0 : 3][side] = {
                edge + along * (half * outward), {outward, y}, color, {0, 0, ribbon.glow, 0}};
        }
    }
    for (const int rung : {0, 1, 2}) {
        quads_.add({rungs[rung][0], rungs[rung + 1][0], rungs[rung + 1][1], rungs[rung][1]});
    }
}

}  // namespace enfilade
