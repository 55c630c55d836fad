#pragma once

#include <array>

#include <SDL3/SDL_events.h>

#include "enfilade/world/command.hpp"
#include "shell/settings.hpp"

namespace enfilade {

/// Gathers keyboard, mouse and gamepad events, which come by the frame, into commands, which go by the tick.
/// No press is lost, however short, and the view turns the same at any frame rate.
class Input {
public:
    static constexpr float turn_per_mouse_count = 0.06F * degree;
    /// With the stick right over.
    static constexpr Vec2 stick_turn_rate{200 * degree, 140 * degree};
    /// In seconds, of a button that does one thing when tapped and another when held.
    static constexpr float long_press = 0.7F;

    /// The settings must outlive it. Changes to them apply at once.
    explicit Input(const Settings& settings) : settings_(&settings) {}
    explicit Input(Settings&&) = delete;

    /// Turning slows by this factor, so that it feels the same through a scope.
    float magnification = 1;

    /// Give it the window's focus events too.
    void handle(const SDL_Event& event);
    /// Call once a frame, after its events: turns the view by the stick, and times long presses.
    void advance(float seconds);
    /// For the next tick.
    [[nodiscard]] Command take_command();
    /// With the actions that have controls of their own too. `content` is the world's.
    [[nodiscard]] Command take_command(const Names& content);
    /// For the controls that are not commands: whether it was pressed since the last call.
    bool take_press(Control control);
    [[nodiscard]] bool is_down(Control control) const;
    /// Lets go of everything, and drops what no tick has taken. A toggled crouch stays, lest a pause break cover.
    void clear();
    /// Ends that too: for a new world.
    void reset();

    /// What the next command will turn by. The frame shows it already.
    [[nodiscard]] Vec2 pending_turn() const { return turn_; }
    /// The one last used.
    [[nodiscard]] Device device() const { return device_; }

private:
    struct State {
        /// Those that no command has carried yet.
        int presses = 0;
        bool was_sent = false;
        bool toggled = false;
    };

    /// A source that is down.
    struct Finger {
        InputSource source;
        std::optional<Control> works;
        /// Until it is known which of these it is, it works nothing.
        std::optional<Control> if_tapped;
        std::optional<Control> if_held;
        float seconds = 0;
    };

    State& state(Control control) { return states_.at(static_cast<std::size_t>(control)); }
    void count_press(Control control);
    void press(InputSource source, const SDL_Event& event);
    void release(InputSource source);
    [[nodiscard]] bool is_for_the_desktop(const SDL_KeyboardEvent& event) const;
    void handle_axis(const SDL_GamepadAxisEvent& event);
    void turn_by(glm::dvec2 right_and_down);
    bool take_held(Control control);
    bool take_held(Control control, HoldOrToggle way);
    bool take_sprint(Vec2 move);
    int take_step(Control up, Control down);
    [[nodiscard]] Vec2 stick(SDL_GamepadAxis x, SDL_GamepadAxis y) const;

    const Settings* settings_;
    std::array<State, static_cast<std::size_t>(Control::count)> states_;
    std::vector<Finger> fingers_;
    std::array<float, SDL_GAMEPAD_AXIS_COUNT> axes_{};
    glm::dvec2 turn_{0};
    float wheel_ = 0;
    int weapon_ = 0;
    Device device_ = Device::keyboard;
    /// When the window gained focus, until the tablet's key is known to be up.
    std::optional<Uint64> focused_at_;
};

}  // namespace enfilade
