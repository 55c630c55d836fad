#pragma once

#include <memory>
#include <string>

#include <glm/vec2.hpp>

#include "enfilade/core/result.hpp"

struct SDL_Window;

namespace enfilade {

struct PictureSettings;

struct WindowOptions {
    std::string title = "Enfilade";
    /// In the desktop's units; a high-DPI screen gives more pixels.
    glm::ivec2 size{1280, 720};
    /// Off screen it needs no display, and has exactly `size` pixels.
    bool visible = true;
    bool vsync = true;
};

/// Dear ImGui's library brings SDL 2's stand-in with it, which sets SDL 3's hints to SDL 2's ways as it is loaded. Call
/// this before anything else of SDL.
void restore_sdl_defaults();

/// An SDL window whose OpenGL 4.1 context is current on the thread that opened it. It keeps SDL's video and events
/// running while it lives, and must outlive any `Renderer`.
class Window {
public:
    /// The error says what to do about it.
    static Result<Window> open(const WindowOptions& options);

    Window(Window&&) noexcept;
    Window& operator=(Window&&) noexcept;
    ~Window();

    [[nodiscard]] SDL_Window* handle() const;
    [[nodiscard]] glm::ivec2 pixels() const;
    /// Vsync and full screen. It acts only on a change, so it may be called each frame.
    void apply(const PictureSettings& picture);
    /// Shows what was drawn.
    void swap() const;

private:
    struct State;
    explicit Window(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

}  // namespace enfilade
