#pragma once

#include "shell/screen_options.hpp"
#include "shell/ui/canvas.hpp"
#include "shell/window.hpp"
#include "study/enrolment.hpp"

namespace enfilade {

/// The window that a proctor and a participant use in turn.
struct Booth {
    /// Of every page, in a layout's units.
    static constexpr float page_height = 720;

    Window window;
    Renderer renderer;
    bool closed = false;

    static Result<Booth> open(const Content& content, const ScreenOptions& options);

    [[nodiscard]] glm::ivec2 pixels() const { return glm::max(window.pixels(), 1); }
    /// Empties a canvas and fits it to the window. Returns the whole page.
    Area begin_page(ui::Canvas& canvas) const;
    /// Returns once the window has its new size.
    void fill_the_screen(bool full);
    [[nodiscard]] Apparatus apparatus() const;
};

}  // namespace enfilade
