#pragma once

#include <array>
#include <bitset>

#include <SDL3/SDL_events.h>

#include "enfilade/world/command.hpp"
#include "shell/bindings.hpp"

namespace enfilade {

/// Gathers keyboard, mouse and gamepad events, which come by the frame, into commands, which go by the tick.
/// No press is lost, however short, and the view turns the same at any frame rate.
class Input {
public:
    static constexpr float turn_per_mouse_count = 0.06F * degree;
    /// With the stick right over.
    static constexpr Vec2 stick_turn_rate{200 * degree, 140 * degree};

    /// Turning slows by this factor, so that it feels the same through a scope.
    float magnification = 1;

    void handle(const SDL_Event& event);
    /// Call once a frame, after its events: turns the view by the stick.
    void advance(float seconds);
    /// For the next tick.
    [[nodiscard]] Command take_command();
    /// For the controls that are not commands: whether it was pressed since the last call.
    bool take_press(Control control);
    /// Lets go of everything, and drops what no tick has taken.
    void clear();

    /// What the next command will turn by. The frame shows it already.
    [[nodiscard]] Vec2 pending_turn() const { return turn_; }
    [[nodiscard]] bool on_gamepad() const { return on_gamepad_; }

private:
    struct State {
        /// Which of its key, other key, mouse button, pad button and trigger are down.
        std::bitset<5> down;
        /// Those that no command has carried yet.
        int presses = 0;
        bool was_sent = false;
    };

    State& state(Control control) { return states_.at(static_cast<std::size_t>(control)); }
    template <class Source>
    void set(Source Binding::* member, Source source, std::size_t bit, bool down);
    void handle_key(const SDL_KeyboardEvent& event);
    void handle_axis(const SDL_GamepadAxisEvent& event);
    bool take_held(Control control);
    int take_step(Control up, Control down);
    Vec2 stick(SDL_GamepadAxis x, SDL_GamepadAxis y) const;

    std::array<State, static_cast<std::size_t>(Control::count)> states_;
    std::array<float, SDL_GAMEPAD_AXIS_COUNT> axes_{};
    glm::dvec2 turn_{0};
    float wheel_ = 0;
    int weapon_ = 0;
    bool on_gamepad_ = false;
    /// A click of the stick sprints for as long as the stick is pushed.
    bool sprint_latched_ = false;
};

}  // namespace enfilade
