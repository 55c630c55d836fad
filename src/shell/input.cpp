#include "shell/input.hpp"

#include <algorithm>
#include <utility>

namespace enfilade {
namespace {

constexpr float dead_zone = 0.15F;
/// Presses beyond these are not played late.
constexpr int most_waiting_presses = 4;

enum SourceBit : std::size_t { key_bit, other_key_bit, mouse_bit, pad_bit, trigger_bit };

}  // namespace

template <class Source>
void Input::set(Source Binding::* member, Source source, std::size_t bit, bool down) {
    for (const Binding& binding : bindings()) {
        const bool idle =
            state(Control::aim).down.any() ? pad_needs_hip(binding.control) : pad_needs_sights(binding.control);
        const bool ignored = down && bit == pad_bit && idle;
        if (binding.*member == source && !ignored) {
            State& control = state(binding.control);
            control.presses = std::min(most_waiting_presses, control.presses + (down && control.down.none() ? 1 : 0));
            control.down[bit] = down;
        }
    }
    on_gamepad_ = down ? bit >= pad_bit : on_gamepad_;
}

void Input::handle_key(const SDL_KeyboardEvent& event) {
    if (event.repeat || event.scancode == SDL_SCANCODE_UNKNOWN) {
        return;
    }
    set(&Binding::key, event.scancode, key_bit, event.down);
    set(&Binding::other_key, event.scancode, other_key_bit, event.down);
    if (event.down && event.scancode >= SDL_SCANCODE_1 && event.scancode <= SDL_SCANCODE_9) {
        weapon_ = event.scancode - SDL_SCANCODE_1 + 1;
    }
}

void Input::handle_axis(const SDL_GamepadAxisEvent& event) {
    if (event.axis >= axes_.size()) {
        return;
    }
    const float value = std::max(-1.0F, static_cast<float>(event.value) / SDL_JOYSTICK_AXIS_MAX);
    axes_[event.axis] = value;
    // A trigger goes down later than it comes up, so that one which trembles does not fire again.
    if (value > 0.4F || value < 0.25F) {
        set(&Binding::trigger, static_cast<SDL_GamepadAxis>(event.axis), trigger_bit, value > 0.4F);
    }
}

void Input::handle(const SDL_Event& event) {
    switch (event.type) {
        case SDL_EVENT_KEY_DOWN:
        case SDL_EVENT_KEY_UP:
            handle_key(event.key);
            break;
        case SDL_EVENT_MOUSE_BUTTON_DOWN:
        case SDL_EVENT_MOUSE_BUTTON_UP:
            set(&Binding::mouse_button, int{event.button.button}, mouse_bit, event.button.down);
            break;
        case SDL_EVENT_MOUSE_MOTION:
            turn_ -= glm::dvec2(event.motion.xrel, event.motion.yrel) * double{turn_per_mouse_count / magnification};
            break;
        case SDL_EVENT_MOUSE_WHEEL:
            wheel_ = std::clamp<float>(wheel_ + event.wheel.y, -most_waiting_presses, most_waiting_presses);
            break;
        case SDL_EVENT_GAMEPAD_BUTTON_DOWN:
        case SDL_EVENT_GAMEPAD_BUTTON_UP:
            set(&Binding::pad_button, static_cast<SDL_GamepadButton>(event.gbutton.button), pad_bit,
                event.gbutton.down);
            sprint_latched_ = sprint_latched_ || state(Control::sprint).down[pad_bit];
            break;
        case SDL_EVENT_GAMEPAD_AXIS_MOTION:
            handle_axis(event.gaxis);
            break;
        case SDL_EVENT_GAMEPAD_REMOVED:
            axes_ = {};
            for (State& control : states_) {
                control.down.reset(pad_bit).reset(trigger_bit);
            }
            break;
        default:
            break;
    }
}

Vec2 Input::stick(SDL_GamepadAxis x, SDL_GamepadAxis y) const {
    const Vec2 raw(axes_.at(x), axes_.at(y));
    const float length = glm::length(raw);
    return length <= dead_zone ? Vec2(0) : raw * (std::min(1.0F, (length - dead_zone) / (1 - dead_zone)) / length);
}

void Input::advance(float seconds) {
    // Squared, for fine aim near the middle.
    const Vec2 look = stick(SDL_GAMEPAD_AXIS_RIGHTX, SDL_GAMEPAD_AXIS_RIGHTY);
    turn_ -= glm::dvec2(look * glm::length(look) * stick_turn_rate / magnification) * double{seconds};
}

bool Input::take_press(Control control) {
    int& presses = state(control).presses;
    return std::exchange(presses, std::max(0, presses - 1)) > 0;
}

bool Input::take_held(Control control) {
    State& held = state(control);
    // A new press shows as a tick of release first, if the world has not yet seen the last one end.
    held.was_sent = held.presses > 0 ? !held.was_sent && take_press(control) : held.down.any();
    return held.was_sent;
}

int Input::take_step(Control up, Control down) {
    return (take_press(up) ? 1 : 0) - (take_press(down) ? 1 : 0);
}

Command Input::take_command() {
    using enum Control;
    const auto axis = [&](Control more, Control less) {
        return (take_held(more) ? 1.0F : 0.0F) - (take_held(less) ? 1.0F : 0.0F);
    };
    const Vec2 walk = stick(SDL_GAMEPAD_AXIS_LEFTX, SDL_GAMEPAD_AXIS_LEFTY) * Vec2(1, -1);
    sprint_latched_ = sprint_latched_ && walk.y > 0;
    Command command{.move = glm::clamp(Vec2(axis(right, left), axis(Control::forward, back)) + walk, -1.0F, 1.0F),
                    .turn = glm::clamp(Vec2(turn_), -pi, pi),
                    .sprint = take_held(sprint) || sprint_latched_,
                    .crouch = take_held(crouch),
                    .fire = take_held(fire),
                    .aim = take_held(aim),
                    .jump = take_press(jump),
                    .use = take_press(use),
                    .reload = take_press(reload),
                    .holster = take_press(holster),
                    .next_calibre = take_press(next_calibre),
                    .next_fire_mode = take_press(next_fire_mode),
                    .melee = take_press(melee),
                    .weapon = std::exchange(weapon_, 0),
                    .cycle_weapon = take_press(next_weapon) ? 1 : 0,
                    .cycle_zoom = take_press(next_zoom) ? 1 : 0,
                    .cycle_zero = take_step(zero_up, zero_down)};
    turn_ -= glm::dvec2(command.turn);
    if (const int notch = std::clamp(static_cast<int>(wheel_), -1, 1); notch != 0) {
        wheel_ -= static_cast<float>(notch);
        if (command.aim) {
            command.cycle_zoom = notch;
        } else {
            command.cycle_weapon = -notch;
        }
    }
    return command;
}

void Input::clear() {
    states_ = {};
    turn_ = {0, 0};
    wheel_ = 0;
    weapon_ = 0;
    sprint_latched_ = false;
}

}  // namespace enfilade
