#include "shell/input.hpp"

#include <algorithm>
#include <utility>

#include "enfilade/features/items/actions.hpp"
#include "enfilade/features/torch/torch.hpp"

namespace enfilade {
namespace {

constexpr float dead_zone = 0.15F;
/// Presses beyond these are not played late.
constexpr int most_waiting_presses = 4;
/// In nanoseconds. A key that is held as the window gains focus shows only when it first repeats, within this time.
constexpr Uint64 longest_repeat_delay = 700'000'000;

}  // namespace

void Input::count_press(Control control) {
    state(control).presses = std::min(most_waiting_presses, state(control).presses + (is_down(control) ? 0 : 1));
}

bool Input::is_for_the_desktop(const SDL_KeyboardEvent& event) const {
    return (event.mod & (SDL_KMOD_LALT | SDL_KMOD_RALT | SDL_KMOD_GUI)) != 0 ||
           (focused_at_ && event.timestamp < *focused_at_ + longest_repeat_delay);
}

void Input::press(InputSource source, const SDL_Event& event) {
    if (std::ranges::find(fingers_, source, &Finger::source) != fingers_.end()) {
        return;
    }
    device_ = source.device();
    const bool is_key = source.kind == InputSource::Kind::key;
    const bool aiming =
        settings_->controls.aim == HoldOrToggle::toggle ? state(Control::aim).toggled : is_down(Control::aim);
    const std::vector<Control> controls = settings_->bindings.controls_of(source);
    Finger finger{source};
    for (const Control control : controls) {
        const Sharing sharing = controls.size() > 1 ? sharing_of(control) : Sharing::none;
        if (sharing == Sharing::tap || sharing == Sharing::hold) {
            (sharing == Sharing::tap ? finger.if_tapped : finger.if_held) = control;
        } else if (sharing != (aiming ? Sharing::hip : Sharing::sights)) {
            finger.works = control;
        }
    }
    if (finger.works == Control::tablet && is_key && is_for_the_desktop(event.key)) {
        return;
    }
    if (finger.works == Control::sprint &&
        source == InputSource{InputSource::Kind::button, SDL_GAMEPAD_BUTTON_LEFT_STICK}) {
        // A stick is hard to steer while it is held in.
        state(Control::sprint).toggled =
            state(Control::sprint).toggled || settings_->controls.sprint == HoldOrToggle::hold;
    }
    if (finger.works) {
        count_press(*finger.works);
    } else if (is_key && source.code >= SDL_SCANCODE_1 && source.code <= SDL_SCANCODE_9) {
        weapon_ = source.code - SDL_SCANCODE_1 + 1;
    }
    fingers_.push_back(finger);
}

void Input::release(InputSource source) {
    if (focused_at_ && settings_->bindings.controls_of(source) == std::vector{Control::tablet}) {
        focused_at_.reset();
    }
    if (const auto finger = std::ranges::find(fingers_, source, &Finger::source); finger != fingers_.end()) {
        if (finger->if_tapped) {
            count_press(*finger->if_tapped);
        }
        fingers_.erase(finger);
    }
}

void Input::handle_axis(const SDL_GamepadAxisEvent& event) {
    if (event.axis < axes_.size()) {
        axes_[event.axis] = std::max(-1.0F, static_cast<float>(event.value) / SDL_JOYSTICK_AXIS_MAX);
        device_ = std::abs(axes_[event.axis]) > 0.5F ? Device::gamepad : device_;
    }
}

void Input::turn_by(glm::dvec2 right_and_down) {
    turn_ -= right_and_down * glm::dvec2(1, settings_->controls.invert_look ? -1 : 1) / double{magnification};
}

void Input::handle(const SDL_Event& event) {
    if (const std::optional<SourceChange> change = change_in(event)) {
        change->down ? press(change->source, event) : release(change->source);
    }
    switch (event.type) {
        case SDL_EVENT_MOUSE_MOTION:
            turn_by(glm::dvec2(event.motion.xrel, event.motion.yrel) *
                    double{turn_per_mouse_count * settings_->controls.mouse_sensitivity});
            // A knock on the desk does not change the prompts.
            device_ = std::abs(event.motion.xrel) + std::abs(event.motion.yrel) > 4 ? Device::keyboard : device_;
            break;
        case SDL_EVENT_MOUSE_WHEEL:
            wheel_ = std::clamp<float>(wheel_ + event.wheel.y, -most_waiting_presses, most_waiting_presses);
            break;
        case SDL_EVENT_GAMEPAD_AXIS_MOTION:
            handle_axis(event.gaxis);
            break;
        case SDL_EVENT_GAMEPAD_REMOVED:
            axes_ = {};
            device_ = Device::keyboard;
            std::erase_if(fingers_, [](const Finger& finger) { return finger.source.device() == Device::gamepad; });
            break;
        case SDL_EVENT_WINDOW_FOCUS_LOST:
            clear();
            break;
        case SDL_EVENT_WINDOW_FOCUS_GAINED:
            focused_at_ = event.window.timestamp;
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
    turn_by(glm::dvec2(look * glm::length(look) * stick_turn_rate * settings_->controls.stick_sensitivity) *
            double{seconds});
    for (Finger& finger : fingers_) {
        finger.seconds += seconds;
        if (finger.if_held && finger.seconds >= long_press) {
            count_press(*finger.if_held);
            finger = {finger.source, finger.if_held};
        }
    }
}

bool Input::is_down(Control control) const {
    return std::ranges::any_of(fingers_, [&](const Finger& finger) { return finger.works == control; });
}

bool Input::take_press(Control control) {
    int& presses = state(control).presses;
    return std::exchange(presses, std::max(0, presses - 1)) > 0;
}

bool Input::take_held(Control control) {
    State& held = state(control);
    // A new press shows as a tick of release first, if the world has not yet seen the last one end.
    held.was_sent = held.presses > 0 ? !held.was_sent && take_press(control) : is_down(control);
    return held.was_sent;
}

bool Input::take_held(Control control, HoldOrToggle way) {
    if (way == HoldOrToggle::hold) {
        state(control).toggled = false;
        return take_held(control);
    }
    return state(control).toggled = state(control).toggled != take_press(control);
}

bool Input::take_sprint(Vec2 move) {
    State& sprint = state(Control::sprint);
    if (sprint.presses > 0 && move.y > 0) {
        state(Control::crouch).toggled = state(Control::aim).toggled = false;
    }
    const bool toggles = settings_->controls.sprint == HoldOrToggle::toggle;
    const bool sprints =
        toggles ? take_held(Control::sprint, HoldOrToggle::toggle) : take_held(Control::sprint) || sprint.toggled;
    // The key may go down a little before the player sets off.
    sprint.toggled = sprint.toggled && (move.y > 0 || is_down(Control::sprint));
    return sprints && (!toggles || sprint.toggled);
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
    const Vec2 move = glm::clamp(Vec2(axis(right, left), axis(Control::forward, back)) + walk, -1.0F, 1.0F);
    state(crouch).toggled = state(crouch).toggled && state(jump).presses == 0;
    Command command{.move = move,
                    .turn = glm::clamp(Vec2(turn_), -pi, pi),
                    .sprint = take_sprint(move),
                    .crouch = take_held(crouch, settings_->controls.crouch),
                    .fire = take_held(fire),
                    .aim = take_held(aim, settings_->controls.aim),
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

Command Input::take_command(const Names& content) {
    Command command = take_command();
    const auto act = [&](Control control, const auto& action) {
        if (take_press(control)) {
            command.add(action, content);
        }
    };
    act(Control::heal, Heal{});
    act(Control::torch, SwitchTorch{});
    act(Control::drop, DropWeapon{});
    return command;
}

void Input::clear() {
    const bool crouched = state(Control::crouch).toggled;
    reset();
    state(Control::crouch).toggled = crouched;
}

void Input::reset() {
    states_ = {};
    // A trigger goes on reporting while it is held, which must not count as a new pull.
    std::erase_if(fingers_, [](const Finger& finger) { return finger.source.kind != InputSource::Kind::trigger; });
    for (Finger& finger : fingers_) {
        finger = {finger.source};
    }
    turn_ = {0, 0};
    wheel_ = 0;
    weapon_ = 0;
}

}  // namespace enfilade
