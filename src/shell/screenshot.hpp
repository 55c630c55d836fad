#pragma once

#include "shell/screen_options.hpp"
#include "shell/view/presenter.hpp"
#include "shell/window.hpp"

namespace enfilade {

/// Follows a world that runs with no window, so that a picture of it has its tracers, dust and marks.
class Screenshot {
public:
    /// Fails, before any time is spent, if there is no OpenGL.
    static Result<Screenshot> prepare(const ScreenOptions& options);

    /// Call it once after each tick.
    void observe(const World& world);
    Result<> take(const World& world, const std::filesystem::path& file);

private:
    Screenshot(Window window, Renderer renderer, Shown shown)
        : window_(std::move(window)), renderer_(std::move(renderer)) {
        presenter_.shown = std::move(shown);
    }
    Scene& compose(const World& world);

    Window window_;
    Renderer renderer_;
    Presenter presenter_;
    int ticks_unseen_ = 0;
};

}  // namespace enfilade
