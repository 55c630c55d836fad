#include "shell/window.hpp"

#include <utility>

#include <SDL3/SDL_error.h>
#include <SDL3/SDL_hints.h>
#include <SDL3/SDL_init.h>
#include <SDL3/SDL_video.h>

#include "shell/settings.hpp"

namespace enfilade {

struct Window::State {
    bool video = false;
    SDL_Window* window = nullptr;
    SDL_GLContext context = nullptr;
    bool vsync = false;
    bool full_screen = false;

    State() = default;
    State(const State&) = delete;
    State& operator=(const State&) = delete;
    ~State() {
        if (context != nullptr) {
            SDL_GL_DestroyContext(context);
        }
        if (window != nullptr) {
            SDL_DestroyWindow(window);
        }
        if (video) {
            SDL_QuitSubSystem(SDL_INIT_VIDEO);
        }
    }
};

namespace {

bool start_video(bool visible) {
    // Otherwise SDL turns Ctrl-C into an event, which a run without a window never reads.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, visible ? "0" : "1");
    if (visible) {
        // Where there is no Wayland at all, its library prints an error when SDL tries it.
        if (SDL_getenv("XDG_RUNTIME_DIR") == nullptr && SDL_getenv("WAYLAND_DISPLAY") == nullptr) {
            SDL_SetHint(SDL_HINT_VIDEO_DRIVER, "x11");
        }
        return SDL_InitSubSystem(SDL_INIT_VIDEO);
    }
    SDL_SetHintWithPriority(SDL_HINT_VIDEO_DRIVER, "offscreen", SDL_HINT_OVERRIDE);
    const bool started = SDL_InitSubSystem(SDL_INIT_VIDEO);
    SDL_ResetHint(SDL_HINT_VIDEO_DRIVER);
    return started;
}

/// With no display, SDL may settle on a driver that shows nothing.
bool fell_back_to_no_screen() {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    return (driver == "offscreen" || driver == "dummy") && SDL_GetHint(SDL_HINT_VIDEO_DRIVER) == nullptr;
}

Error no_display(const std::string& cause) {
    return {"cannot open a window (" + cause +
            "). Run this from a desktop, or check DISPLAY or WAYLAND_DISPLAY; `sim` needs no display"};
}

Error no_opengl() {
    return {std::string("cannot start OpenGL 4.1 (") + SDL_GetError() +
            "). Install your graphics card's driver, or Mesa (on Debian and Ubuntu: libgl1-mesa-dri, libegl-mesa0 "
            "and libglx-mesa0)"};
}

}  // namespace

void restore_sdl_defaults() {
    SDL_ResetHints();
}

Result<Window> Window::open(const WindowOptions& options) {
    auto state = std::make_unique<State>();
    state->video = start_video(options.visible);
    if (!state->video) {
        return options.visible ? no_display(SDL_GetError()) : no_opengl();
    }
    if (options.visible && fell_back_to_no_screen()) {
        return no_display("there is no display");
    }

    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 4);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 1);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    for (const SDL_GLAttr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE}) {
        SDL_GL_SetAttribute(channel, 8);
    }
    // The renderer keeps its own depth buffer.
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    const SDL_WindowFlags flags = options.visible ? SDL_WINDOW_RESIZABLE | SDL_WINDOW_HIGH_PIXEL_DENSITY : 0;
    state->window = SDL_CreateWindow(options.title.c_str(), options.size.x, options.size.y, SDL_WINDOW_OPENGL | flags);
    if (state->window == nullptr) {
        return no_opengl();
    }
    state->context = SDL_GL_CreateContext(state->window);
    if (state->context == nullptr) {
        return no_opengl();
    }
    state->vsync = options.visible && options.vsync;
    SDL_GL_SetSwapInterval(state->vsync ? 1 : 0);
    return Window(std::move(state));
}

Window::Window(std::unique_ptr<State> state) : state_(std::move(state)) {}
Window::Window(Window&&) noexcept = default;
Window& Window::operator=(Window&&) noexcept = default;
Window::~Window() = default;

SDL_Window* Window::handle() const {
    return state_->window;
}

glm::ivec2 Window::pixels() const {
    glm::ivec2 size{1};
    SDL_GetWindowSizeInPixels(state_->window, &size.x, &size.y);
    return size;
}

void Window::apply(const PictureSettings& picture) {
    if (std::exchange(state_->vsync, picture.vsync) != picture.vsync) {
        SDL_GL_SetSwapInterval(picture.vsync ? 1 : 0);
    }
    if (std::exchange(state_->full_screen, picture.full_screen) != picture.full_screen) {
        SDL_SetWindowFullscreen(state_->window, picture.full_screen);
    }
}

void Window::swap() const {
    SDL_GL_SwapWindow(state_->window);
}

}  // namespace enfilade
