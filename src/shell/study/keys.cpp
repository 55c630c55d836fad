#include "shell/study/keys.hpp"

#include <thread>

#include "core/text.hpp"

namespace enfilade {

StudyKeyboard::StudyKeyboard(const Enrolment& enrolment)
    : shoot_(lower_case(enrolment.shoot_key)), hold_(lower_case(enrolment.hold_key)) {}

void StudyKeyboard::doze() {
    std::this_thread::sleep_for(std::chrono::microseconds(200));
}

void StudyKeyboard::poll() {
    const Clock::time_point began = Clock::now();
    for (SDL_Event event; SDL_PollEvent(&event);) {
        handle(event, Clock::now());
    }
    polled_ = began;
}

void StudyKeyboard::handle(const SDL_Event& event, Clock::time_point now) {
    closed = closed || event.type == SDL_EVENT_QUIT;
    focus_lost = focus_lost || event.type == SDL_EVENT_WINDOW_FOCUS_LOST;
    mouse_travel += event.type == SDL_EVENT_MOUSE_MOTION ? event.motion.xrel : 0;
    std::string name;
    if (event.type == SDL_EVENT_KEY_DOWN && !event.key.repeat) {
        name = lower_case(SDL_GetKeyName(event.key.key));
        name.erase(0, name.starts_with("keypad ") ? name.find(' ') + 1 : 0);
        go_on = go_on || event.key.key == SDLK_SPACE;
        escape = escape || event.key.key == SDLK_ESCAPE;
        proctor = proctor || (event.key.key == SDLK_RETURN && (event.key.mod & SDL_KMOD_CTRL) != 0);
    } else if (event.type == SDL_EVENT_MOUSE_BUTTON_DOWN && event.button.button == SDL_BUTTON_LEFT) {
        name = "left mouse";
    } else if (event.type == SDL_EVENT_MOUSE_BUTTON_DOWN && event.button.button == SDL_BUTTON_RIGHT) {
        name = "right mouse";
    }
    if (name == shoot_ || name == hold_) {
        presses.push_back({name == shoot_ ? Answer::shoot : Answer::hold, polled_, now});
    }
}

}  // namespace enfilade
