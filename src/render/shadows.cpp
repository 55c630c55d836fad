#include "render/shadows.hpp"

#include <algorithm>
#include <bit>

namespace enfilade {
namespace {

struct Reach {
    float ahead;
    float radius;
};

/// How far off the caster is that lies nearest the middle of the picture. A ray would not do: a marksman aims above
/// the target, at the sky or a far hill.
std::optional<float> subject_distance(std::span<const Drawable> drawables, const View& view) {
    std::optional<float> subject;
    float least = std::numeric_limits<float>::max();
    for (const Drawable& drawable : drawables) {
        const float ahead = view.ahead(drawable.bounds.center);
        if (!drawable.casts_shadow() || drawable.radius > ahead * view.spread.x || !view.sees(drawable.bounds)) {
            continue;
        }
        const float off =
            (glm::length(drawable.bounds.center + view.axes[2] * ahead) + (0.2F * drawable.radius)) / ahead;
        if (off < least) {
            least = off;
            subject = ahead;
        }
    }
    return subject;
}

Reach reach_of(const Preset& preset, int cascade, const View& view, std::optional<float> subject) {
    const float usual = preset.cascades[cascade];
    if (!subject || cascade == 0) {
        return {usual * 0.6F, usual};
    }
    // Sizes go in steps, or texels would swim while the subject moves.
    const float across = std::exp2(std::ceil(std::log2(std::max(*subject * view.spread.x * 1.2F, 8.0F))));
    const bool last = cascade + 1 == static_cast<int>(preset.cascades.size());
    const float radius = last ? std::max(usual, across * 8) : across * static_cast<float>(cascade * cascade);
    return {last ? std::max(*subject - (radius * 0.5F), radius * 0.6F) : *subject, radius};
}

template <class T>
void digest(std::uint64_t& hash, const T& value) {
    for (const std::uint32_t word : std::bit_cast<std::array<std::uint32_t, sizeof(T) / 4>>(value)) {
        hash = (std::rotl(hash, 23) ^ word) * 0x9E3779B97F4A7C15;
    }
}

}  // namespace

Shadows::Shadows(const Preset& preset) : preset_(preset) {
    const auto count = static_cast<int>(preset.cascades.size());
    gl::bind(gl::Unit::shadows, maps_, GL_TEXTURE_2D_ARRAY);
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_DEPTH_COMPONENT32F, preset.shadow_size, preset.shadow_size, count, 0,
                 GL_DEPTH_COMPONENT, GL_FLOAT, nullptr);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_COMPARE_FUNC, GL_GEQUAL);
    for (int cascade = 0; cascade < count; ++cascade) {
        targets_[cascade] = gl::Object(gl::Kind::framebuffer);
        glBindFramebuffer(GL_FRAMEBUFFER, targets_[cascade]);
        glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, maps_, 0, cascade);
        glDrawBuffer(GL_NONE);
        glReadBuffer(GL_NONE);
    }
}

void Shadows::update(std::span<const Drawable> drawables, const View& view, Frame& frame, MeshPass& meshes) {
    const glm::mat3 to_sun(frame.block.to_sun);
    const Vec3 eye = to_sun * Vec3(frame.block.eye);
    const std::optional<float> subject = view.scoped ? subject_distance(drawables, view) : std::nullopt;
    casters_in_sun_.clear();
    for (const Drawable& drawable : drawables) {
        casters_in_sun_.push_back(drawable.bounds.moved(frame.block.to_sun));
    }

    for (int cascade = 0; cascade < static_cast<int>(preset_.cascades.size()); ++cascade) {
        const auto [ahead, radius] = reach_of(preset_, cascade, view, subject);
        // Long strides leave a map as it is for many frames.
        const float stride = radius / 4;
        const Vec3 center = glm::round((eye - to_sun * view.axes[2] * ahead) / stride) * stride;
        frame.block.cascades[cascade] = {eye - center, 1 / radius};

        std::uint64_t place = 1;
        digest(place, glm::vec4(center, radius));
        digest(place, to_sun);
        const std::uint64_t casters = find_casters(drawables, {center - eye, Vec3(radius)});
        const int lag = subject && cascade == 1 ? 0 : cascade * cascade * preset_.shadow_lag;
        Drawn& drawn = drawn_[cascade];
        if (place != drawn.place || (casters != drawn.casters && drawn.age >= lag)) {
            drawn = {place, casters};
            draw(cascade, frame, meshes);
        } else {
            drawn.age = std::min(drawn.age + 1, 1000);
        }
    }
    gl::bind(gl::Unit::shadows, maps_, GL_TEXTURE_2D_ARRAY);
}

std::uint64_t Shadows::find_casters(std::span<const Drawable> drawables, const Bounds& cube) {
    const float texel = 2 * cube.half.x / static_cast<float>(preset_.shadow_size);
    std::uint64_t hash = 1;
    casters_.clear();
    for (std::size_t i = 0; i < drawables.size(); ++i) {
        const Drawable& drawable = drawables[i];
        const Vec3 off = casters_in_sun_[i].center - cube.center;
        const Vec3 limit = casters_in_sun_[i].half + cube.half;
        if (std::abs(off.x) < limit.x && std::abs(off.y) < limit.y && off.z > -limit.z &&
            drawable.radius > texel * preset_.least_pixels && drawable.casts_shadow()) {
            casters_.push_back(&drawable);
            digest(hash, drawable.instance->matrix);
            for (const glm::mat4& bone : drawable.bones) {
                digest(hash, bone[3]);
            }
            digest(hash, std::array<std::uint32_t, 3>{drawable.patch->serial, drawable.texture,
                                                      drawable.instance->double_sided ? 1U : 0U});
        }
    }
    return hash;
}

void Shadows::draw(int cascade, Frame& frame, MeshPass& meshes) {
    const glm::vec4 cube = frame.block.cascades[cascade];
    glm::mat4 place(cube.w);
    place[3] = {Vec3(cube) * cube.w, 1};
    if (preset_.clip_control) {
        place[2].z /= 2;
        place[3].z = (place[3].z + 1) / 2;
    }
    frame.block.projection = place * frame.block.to_sun;
    frame.send();
    glBindFramebuffer(GL_FRAMEBUFFER, targets_[cascade]);
    glViewport(0, 0, preset_.shadow_size, preset_.shadow_size);
    glClear(GL_DEPTH_BUFFER_BIT);
    // Casters between the cube and the sun are flattened onto its top.
    glEnable(GL_DEPTH_CLAMP);
    meshes.draw(casters_, MeshPass::Mode::shadow);
    glDisable(GL_DEPTH_CLAMP);
}

}  // namespace enfilade
