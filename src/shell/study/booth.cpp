#include "shell/study/booth.hpp"

#include <SDL3/SDL_video.h>

#include "shell/settings.hpp"

namespace enfilade {

Result<Booth> Booth::open(const Content& content, const ScreenOptions& options) {
    Result<Window> window = Window::open({content.game().title + " study", options.size});
    Result<Renderer> renderer = window ? Renderer::create(options.quality) : window.error();
    if (!renderer) {
        return renderer.error();
    }
    return Booth{std::move(*window), std::move(*renderer)};
}

Area Booth::begin_page(ui::Canvas& canvas) const {
    const Vec2 size(pixels());
    canvas.measure = [this](std::string_view text, Font font) { return renderer.text_width(text, 1, font); };
    // A narrow window gets a taller page, and not a cramped one.
    canvas.scale = std::min(size.y, size.x * 0.6F) / page_height;
    canvas.drawing.shapes.clear();
    return {{0, 0}, size / canvas.scale};
}

void Booth::fill_the_screen(bool full) {
    PictureSettings picture;
    picture.vsync = true;
    picture.full_screen = full;
    window.apply(picture);
    SDL_SyncWindow(window.handle());
}

Apparatus Booth::apparatus() const {
    const SDL_DisplayMode* mode = SDL_GetCurrentDisplayMode(SDL_GetDisplayForWindow(window.handle()));
    return {mode != nullptr ? mode->refresh_rate : 0, Vec2(pixels()),
            renderer.device() + (renderer.quality() == Quality::low ? ", low" : ", high")};
}

}  // namespace enfilade
