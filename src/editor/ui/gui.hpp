#pragma once

#include <functional>

#include <SDL3/SDL_events.h>

#include "enfilade/core/math.hpp"
#include "shell/window.hpp"

namespace enfilade::editor {

/// Where something that can be pointed at was drawn, in the window's units. Tests find things by these.
struct Hotspot {
    std::string name;
    Vec2 centre{0};
    /// False if it is scrolled out of sight.
    bool is_visible = false;
};

struct GuiMemory;

/// Dear ImGui on an SDL 3 window. There may be one at a time, since ImGui has a current context.
class Gui {
public:
    /// The window must outlive it.
    static Result<std::unique_ptr<Gui>> open(const Window& window);
    explicit Gui(const Window& window);
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;
    ~Gui();

    void handle(const SDL_Event& event);
    /// Lets go of every key and button: for when something else takes the input.
    static void let_go();
    void begin_frame(float seconds);
    /// Runs what makes the widgets. If that throws, ImGui is put back in order and the error is returned.
    Result<> guarded(const std::function<void()>& draw);
    /// Draws into the window's back buffer.
    void end_frame();

    /// Input is given to the widgets a little at a time, so that no click is lost in a slow frame.
    [[nodiscard]] static bool has_input_waiting();
    /// How often ImGui has found itself misused. It is always 0, and tests hold it to that.
    [[nodiscard]] int misuses() const;
    /// Of the last frame.
    [[nodiscard]] const std::vector<Hotspot>& hotspots() const;

private:
    void follow_pointer_shape();

    const Window& window_;
    std::unique_ptr<GuiMemory> memory_;
    float scale_ = 0;
    bool has_backend_ = false;
    int shape_ = -1;
    SDL_Cursor* cursor_ = nullptr;
};

}  // namespace enfilade::editor
