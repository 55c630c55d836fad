#include "shell/screenshot.hpp"

#include "render/png.hpp"

namespace enfilade {

Result<Screenshot> Screenshot::prepare(const ScreenOptions& options) {
    Result<Window> window = Window::open({.size = options.size, .visible = false});
    if (!window) {
        return window.error();
    }
    // One picture can take its time.
    Result<Renderer> renderer = Renderer::create(options.quality == Quality::low ? Quality::low : Quality::high);
    if (!renderer) {
        return renderer.error();
    }
    return Screenshot(std::move(*window), std::move(*renderer), options.shown);
}

Scene& Screenshot::compose(const World& world) {
    const auto seconds = static_cast<float>(to_seconds(std::exchange(ticks_unseen_, 0)));
    return presenter_.compose(world, {.seconds = seconds, .pixels = window_.pixels()});
}

void Screenshot::observe(const World& world) {
    // Effects age only as scenes are composed, and a few scenes a second are enough for that.
    if (constexpr int ticks_per_scene = 4; ticks_unseen_ == ticks_per_scene) {
        compose(world);
    }
    presenter_.observe(world);
    ++ticks_unseen_;
}

Result<> Screenshot::take(const World& world, const std::filesystem::path& file) {
    renderer_.draw(compose(world), window_.pixels());
    return write_png(renderer_.read_frame(), file);
}

}  // namespace enfilade
