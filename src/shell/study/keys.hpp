#pragma once

#include <chrono>

#include <SDL3/SDL_events.h>

#include "study/run.hpp"

namespace enfilade {

/// What a participant and a proctor do at the keyboard during a run.
class StudyKeyboard {
public:
    using Clock = std::chrono::steady_clock;

    struct Press {
        Answer answer = Answer::none;
        /// It was made between these two.
        Clock::time_point after;
        Clock::time_point seen;
    };

    // Each stays until it is taken away.
    std::vector<Press> presses;
    bool go_on = false;
    bool escape = false;
    /// Ctrl and Enter, which no participant presses by chance.
    bool proctor = false;
    bool focus_lost = false;
    bool closed = false;
    float mouse_travel = 0;

    explicit StudyKeyboard(const Enrolment& enrolment);

    /// SDL stamps an X11 event when it is fetched, so a press is timed only as finely as this is called.
    void poll();
    /// Polls some thousands of times a second, until that time or until `is_done`.
    template <class Done>
    void watch(Clock::time_point until, Done is_done) {
        for (poll(); polled_ < until && !is_done(); poll()) {
            doze();
        }
    }

private:
    void handle(const SDL_Event& event, Clock::time_point now);
    static void doze();

    std::string shoot_;
    std::string hold_;
    Clock::time_point polled_ = Clock::now();
};

}  // namespace enfilade
