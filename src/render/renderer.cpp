#include "render/renderer.hpp"

#include <algorithm>

#include "enfilade/content/load.hpp"
#include "render/display_pass.hpp"
#include "render/film.hpp"
#include "render/shaders.hpp"
#include "render/shadows.hpp"
#include "render/sprite_pass.hpp"

namespace enfilade {

struct Renderer::State {
    explicit State(Quality quality) : preset(choose_preset(quality)) {}

    /// Points what follows at one layer. The first-person layer has the nearer half of the depth range to itself.
    void enter(const View& view, bool first_person) {
        // Hands and weapon sit inside the player's own shadow caster, which must not blotch them.
        constexpr float own_body = 0.7F;
        frame.look_through(view);
        frame.block.lens.z = first_person ? own_body : 0;
        frame.send();
        glDepthRange(first_person ? 0.5 : 0, first_person ? 1 : 0.5);
    }

    void draw_meshes(std::span<Drawable> drawables, const View& view, MeshPass::Mode mode) {
        visible.clear();
        for (Drawable& drawable : drawables) {
            if (drawable.instance->shadow != Shadow::only &&
                drawable.see_through() == (mode == MeshPass::Mode::see_through) && view.sees(drawable.bounds) &&
                2 * drawable.radius > view.ahead(drawable.bounds.center) * view.pixel * preset.least_pixels) {
                drawable.lights = frame.lights_reaching(drawable.bounds);
                visible.push_back(&drawable);
            }
        }
        meshes.draw(visible, mode);
    }

    void draw_blended(const Layer& layer, std::span<Drawable> drawables, const View& view) {
        sprites.draw_paint(layer, view, glyphs, frame.all_lights());
        draw_meshes(drawables, view, MeshPass::Mode::see_through);
        sprites.draw_airborne(layer, view);
    }

    Preset preset;
    std::string errors;
    Uploads uploads{preset};
    gl::Object noise = make_noise(preset);
    gl::Object sky = make_shader(preset, Shader::sky, "PLAIN", errors);
    Glyphs glyphs;
    Frame frame;
    Shadows shadows{preset};
    MeshPass meshes{preset, errors};
    SpritePass sprites{preset, errors};
    OverlayPass overlay{preset, glyphs, uploads, errors};
    DisplayPass display{preset, errors};
    Film film{preset, errors};

    std::vector<Drawable> world;
    std::vector<Drawable> held;
    std::vector<const Drawable*> visible;
    glm::ivec2 drawn{0};
    Statistics statistics;
};

namespace {

void blend_premultiplied() {
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
}

}  // namespace

Result<Renderer> Renderer::create(Quality quality) {
    auto state = std::make_unique<State>(quality);
    if (!state->errors.empty()) {
        return Error{"the graphics driver (" + state->preset.device + ") refused a shader; try a newer driver:\n" +
                     state->errors};
    }
    if (const Result<> fonts = state->glyphs.load(shipped_files() / "fonts"); !fonts) {
        return fonts.error();
    }
    return Renderer(std::move(state));
}

Renderer::Renderer(std::unique_ptr<State> state) : state_(std::move(state)) {}
Renderer::Renderer(Renderer&&) noexcept = default;
Renderer& Renderer::operator=(Renderer&&) noexcept = default;
Renderer::~Renderer() = default;

Quality Renderer::quality() const {
    return state_->preset.quality;
}

const std::string& Renderer::device() const {
    return state_->preset.device;
}

float Renderer::text_width(std::string_view text, float size, Font font) const {
    return state_->glyphs.width(text, font) * size;
}

void Renderer::draw(const Scene& scene, glm::ivec2 pixels, float scale) {
    State& state = *state_;
    gl::tally() = {};
    state.drawn = glm::max(pixels, 1);
    const glm::ivec2 size = state.film.size_for(state.drawn, scale);
    const View view(scene.camera, size, false);
    const View hands(scene.camera, size, true);
    state.uploads.sweep();
    place_drawables(scene.world, view, state.uploads, state.world);
    place_drawables(scene.first_person, hands, state.uploads, state.held);
    state.meshes.send_bones(scene.world, scene.first_person);
    state.frame.begin(scene, view, state.preset);
    state.glyphs.begin_frame();
    gl::bind(gl::Unit::noise, state.noise);

    if (state.preset.clip_control) {
        glClipControl(GL_LOWER_LEFT, GL_ZERO_TO_ONE);
    }
    glDisable(GL_BLEND);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_GEQUAL);
    glDepthMask(GL_TRUE);
    glDepthRange(0, 1);
    glClearDepth(0);
    state.shadows.update(state.world, view, state.frame, state.meshes);

    state.film.expose(size);
    state.enter(hands, true);
    state.draw_meshes(state.held, hands, MeshPass::Mode::solid);
    state.enter(view, false);
    state.draw_meshes(state.world, view, MeshPass::Mode::solid);
    glDepthMask(GL_FALSE);
    state.film.cover(state.sky);

    blend_premultiplied();
    state.draw_blended(scene.world, state.world, view);
    state.enter(hands, true);
    state.draw_blended(scene.first_person, state.held, hands);

    glDepthMask(GL_TRUE);
    state.enter(view, false);
    draw_again(scene);
    state.statistics = {gl::tally().calls, gl::tally().triangles};
}

Renderer::Statistics Renderer::statistics() const {
    return state_->statistics;
}

void Renderer::finish() {
    // Some drivers put off the wait for a swap until the new buffer is used.
    std::array<std::uint8_t, 4> pixel{};
    glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
    glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel.data());
    glFinish();
}

void Renderer::draw_again(const Scene& scene) {
    State& state = *state_;
    if (state.preset.clip_control) {
        glClipControl(GL_LOWER_LEFT, GL_ZERO_TO_ONE);
    }
    state.film.develop(state.drawn);
    state.glyphs.begin_frame();
    blend_premultiplied();
    if (scene.display) {
        state.display.draw(*scene.display, scene.camera, state.drawn, state.overlay);
    }
    state.overlay.draw(scene.overlay, state.drawn);
    if (state.preset.clip_control) {
        glClipControl(GL_LOWER_LEFT, GL_NEGATIVE_ONE_TO_ONE);
    }
}

Image Renderer::read_frame() const {
    const glm::ivec2 size = state_->drawn;
    const std::ptrdiff_t row = std::ptrdiff_t{4} * size.x;
    Image image{size.x, size.y, std::vector<std::uint8_t>(row * size.y)};
    glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
    glReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, image.rgba.data());
    for (int y = 0; y < size.y / 2; ++y) {
        const auto top = image.rgba.begin() + (row * y);
        std::swap_ranges(top, top + row, image.rgba.end() - (row * (y + 1)));
    }
    return image;
}

}  // namespace enfilade
