#include "shell/ui/touches.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace enfilade::ui {
namespace {

struct MenuKey {
    Touch::Kind kind;
    Vec2 way;
    SDL_Scancode key;
    /// One that writes.
    SDL_Scancode other_key;
    SDL_GamepadButton button;
};

constexpr auto menu_keys = [] {
    using enum Touch::Kind;
    constexpr SDL_Scancode no_key = SDL_SCANCODE_UNKNOWN;
    return std::to_array<MenuKey>({
        {step, {0, -1}, SDL_SCANCODE_UP, no_key, SDL_GAMEPAD_BUTTON_DPAD_UP},
        {step, {0, 1}, SDL_SCANCODE_DOWN, no_key, SDL_GAMEPAD_BUTTON_DPAD_DOWN},
        {step, {-1, 0}, SDL_SCANCODE_LEFT, no_key, SDL_GAMEPAD_BUTTON_DPAD_LEFT},
        {step, {1, 0}, SDL_SCANCODE_RIGHT, no_key, SDL_GAMEPAD_BUTTON_DPAD_RIGHT},
        {turn_page, {-1, 0}, SDL_SCANCODE_PAGEUP, SDL_SCANCODE_Q, SDL_GAMEPAD_BUTTON_LEFT_SHOULDER},
        {turn_page, {1, 0}, SDL_SCANCODE_PAGEDOWN, SDL_SCANCODE_E, SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER},
        {accept, {0, 0}, SDL_SCANCODE_RETURN, SDL_SCANCODE_SPACE, SDL_GAMEPAD_BUTTON_SOUTH},
        {accept, {0, 0}, SDL_SCANCODE_KP_ENTER, no_key, SDL_GAMEPAD_BUTTON_INVALID},
        {back, {0, 0}, no_key, no_key, SDL_GAMEPAD_BUTTON_EAST},
        {erase, {0, 0}, SDL_SCANCODE_BACKSPACE, no_key, SDL_GAMEPAD_BUTTON_WEST},
    });
}();

}  // namespace

bool is_menu_key(SDL_Scancode key) {
    return std::ranges::any_of(menu_keys,
                               [&](const MenuKey& menu) { return key == menu.key || key == menu.other_key; });
}

bool is_spare_key(SDL_Scancode key) {
    return std::ranges::find(menu_keys, key, &MenuKey::other_key) != menu_keys.end();
}

bool is_menu_button(int button) {
    return std::ranges::any_of(menu_keys, [&](const MenuKey& menu) { return button == menu.button; });
}

std::string page_key_name(int way) {
    return SDL_GetKeyName(SDL_GetKeyFromScancode(way < 0 ? SDL_SCANCODE_Q : SDL_SCANCODE_E, SDL_KMOD_NONE, true));
}

void Touches::handle_key(const SDL_KeyboardEvent& event, bool typing) {
    for (const MenuKey& key : menu_keys) {
        const bool repeats = key.kind == Touch::Kind::step || key.kind == Touch::Kind::erase;
        if ((event.scancode == key.key || (event.scancode == key.other_key && !typing)) &&
            event.scancode != SDL_SCANCODE_UNKNOWN && (repeats || !event.repeat)) {
            waiting_.push_back({key.kind, key.way});
        }
    }
}

void Touches::hold(Vec2 way) {
    constexpr float first_repeat = 0.45F;
    held_ = way;
    until_repeat_ = first_repeat;
    if (way != Vec2(0)) {
        waiting_.push_back({Touch::Kind::step, way});
    }
}

void Touches::handle_button(const SDL_GamepadButtonEvent& event) {
    for (const MenuKey& key : menu_keys) {
        if (event.button == key.button && key.kind == Touch::Kind::step) {
            hold(event.down ? key.way : Vec2(0));
        } else if (event.button == key.button && event.down) {
            waiting_.push_back({key.kind, key.way});
        }
    }
}

void Touches::handle_stick(const SDL_GamepadAxisEvent& event) {
    if (event.axis != SDL_GAMEPAD_AXIS_LEFTX && event.axis != SDL_GAMEPAD_AXIS_LEFTY) {
        return;
    }
    stick_[event.axis == SDL_GAMEPAD_AXIS_LEFTX ? 0 : 1] = static_cast<float>(event.value) / SDL_JOYSTICK_AXIS_MAX;
    // It takes hold later than it lets go, so that a stick which trembles steps once.
    Vec2 way = glm::dot(stick_, stick_way_) > 0.35F ? stick_way_ : Vec2(0);
    if (const int axis = std::abs(stick_.x) > std::abs(stick_.y) ? 0 : 1;
        way == Vec2(0) && std::abs(stick_[axis]) > 0.6F) {
        way[axis] = glm::sign(stick_[axis]);
    }
    if (std::exchange(stick_way_, way) != way) {
        hold(way);
    }
}

void Touches::handle(const SDL_Event& event, bool typing) {
    using enum Touch::Kind;
    switch (event.type) {
        case SDL_EVENT_MOUSE_MOTION:
            if (!waiting_.empty() && waiting_.back().kind == point) {
                waiting_.pop_back();
            }
            waiting_.push_back({point, {event.motion.x, event.motion.y}});
            break;
        case SDL_EVENT_MOUSE_BUTTON_DOWN:
        case SDL_EVENT_MOUSE_BUTTON_UP:
            if (event.button.button == SDL_BUTTON_LEFT) {
                waiting_.push_back({event.button.down ? press : release, {event.button.x, event.button.y}});
            }
            break;
        case SDL_EVENT_MOUSE_WHEEL:
            waiting_.push_back({scroll, {0, -event.wheel.y}});
            break;
        case SDL_EVENT_KEY_DOWN:
            handle_key(event.key, typing);
            break;
        case SDL_EVENT_TEXT_INPUT:
            waiting_.push_back({type, {0, 0}, event.text.text});
            break;
        case SDL_EVENT_GAMEPAD_BUTTON_DOWN:
        case SDL_EVENT_GAMEPAD_BUTTON_UP:
            handle_button(event.gbutton);
            break;
        case SDL_EVENT_GAMEPAD_AXIS_MOTION:
            handle_stick(event.gaxis);
            break;
        case SDL_EVENT_GAMEPAD_REMOVED:
            held_ = stick_ = stick_way_ = Vec2(0);
            break;
        default:
            break;
    }
}

std::vector<Touch> Touches::take(float seconds) {
    constexpr float later_repeats = 0.09F;
    until_repeat_ -= seconds;
    if (held_ != Vec2(0) && until_repeat_ <= 0) {
        until_repeat_ = later_repeats;
        waiting_.push_back({Touch::Kind::step, held_});
    }
    return std::exchange(waiting_, {});
}

}  // namespace enfilade::ui
