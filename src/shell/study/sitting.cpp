#include "shell/study/sitting.hpp"

#include <format>

#include <SDL3/SDL_mouse.h>

#include "shell/study/study.hpp"

namespace enfilade {
namespace {

constexpr const char* space_goes_on = "Press the space bar to go on";

StudyKeyboard::Clock::duration span_of(double seconds) {
    return std::chrono::duration_cast<StudyKeyboard::Clock::duration>(std::chrono::duration<double>(seconds));
}

double in_milliseconds(auto span) {
    return std::chrono::duration<double, std::milli>(span).count();
}

}  // namespace

Sitting::Sitting(Booth& booth, const std::shared_ptr<const Content>& content, StudyRun& run)
    : booth_(booth), run_(run), study_(run.enrolment().configuration), walk_(*content, run), keys_(run.enrolment()) {
    if (study_.sound) {
        mixer_.emplace(content).hear_only(study_.ambience ? study_.ambience
                                                          : (*content)[study_.preset].get<HallPreset>().ambience);
    }
}

Result<> Sitting::hold(Booth& booth, const std::shared_ptr<const Content>& content, StudyRun& run, bool attended) {
    booth.fill_the_screen(run.enrolment().configuration.full_screen);
    Result<> result = run.begin(booth.apparatus());
    if (result) {
        SDL_SetWindowRelativeMouseMode(booth.window.handle(), true);
        Sitting sitting(booth, content, run);
        sitting.attended_ = attended;
        result = sitting.go_through();
        SDL_SetWindowRelativeMouseMode(booth.window.handle(), false);
        const bool waits = attended || !result;
        StudyCard last{run.next() == nullptr ? "Thank you" : "Stopped", "The task is over. Please tell the proctor.",
                       "", false};
        if (!attended) {
            last.prompt = waits ? "For the proctor: Ctrl+Enter" : "Press the space bar to close";
        }
        if (!result) {
            last.title = "Stopped: the data cannot be saved";
            last.text = "Please fetch the proctor. The trials before this one are kept.\n\n" + result.error().message;
        }
        const StudyKeyboard& keys = sitting.keys_;
        if (waits || !sitting.stopped_) {
            sitting.show_card([&] { return last; }, [&] { return keys.proctor || (!waits && keys.go_on); });
        }
        booth.closed = keys.closed;
    }
    booth.fill_the_screen(false);
    return result;
}

Result<> Sitting::go_through() {
    for (bool first = true; run_.next() != nullptr; first = false) {
        const PlannedTrial& trial = *run_.next();
        introduce(trial, first);
        walk(first);
        const std::optional<TrialResult> result = present(trial);
        if (!result) {
            break;
        }
        if (Result<> recorded = run_.record(*result); !recorded) {
            return recorded;
        }
        give_feedback(trial, result->answer);
    }
    return {};
}

void Sitting::introduce(const PlannedTrial& trial, bool first) {
    const Enrolment& enrolment = run_.enrolment();
    const int last_block = run_.done() > 0 ? enrolment.plan[run_.done() - 1].block : trial.block;
    StudyCard card{"Instructions", instructions_for(enrolment),
                   trial.is_practice() ? "Press the space bar to practise" : "Press the space bar to begin"};
    Clock::time_point until = Clock::now();
    if (!first && last_block == trial.block) {
        return;
    }
    if (!first && last_block == 0) {
        card = {"The practice is over", "From here on, the trials count.", card.prompt};
    } else if (!first) {
        card = {"Take a break", std::format("You have done part {} of {}.", last_block, enrolment.plan.back().block),
                space_goes_on};
        until += span_of(study_.break_time);
    }
    const auto counting_down = [&] {
        const double left = std::ceil(in_milliseconds(until - Clock::now()) / 1000);
        return left > 0 ? StudyCard{card.title, card.text, std::format("You can go on in {} s", left)} : card;
    };
    while (attend()) {
        show_card(counting_down,
                  [&] { return keys_.escape || (std::exchange(keys_.go_on, false) && Clock::now() >= until); });
        // No trial was under way.
        keys_.focus_lost = false;
        if (!keys_.escape) {
            break;
        }
    }
}

void Sitting::walk(bool first) {
    constexpr float turn_rate = 110 * degree;
    constexpr float turn_per_count = 0.1F * degree;
    walk_.set_out();
    keys_.mouse_travel = 0;
    last_frame_ = Clock::now();
    for (float seconds = 0; attend() && !walk_.has_arrived(); seconds = end_frame()) {
        const bool* down = SDL_GetKeyboardState(nullptr);
        const auto axis = [&](SDL_Scancode less, SDL_Scancode more) {
            return (down[more] ? 1.0F : 0.0F) - (down[less] ? 1.0F : 0.0F);
        };
        walk_.advance(seconds,
                      {axis(SDL_SCANCODE_A, SDL_SCANCODE_D),
                       axis(SDL_SCANCODE_S, SDL_SCANCODE_W) + axis(SDL_SCANCODE_DOWN, SDL_SCANCODE_UP)},
                      (axis(SDL_SCANCODE_RIGHT, SDL_SCANCODE_LEFT) * turn_rate * seconds) -
                          (std::exchange(keys_.mouse_travel, 0) * turn_per_count));
        if (const Area page = begin_frame(); study_.walking == StudyWalking::free) {
            const char* round_the_corner =
                walk_.turns_left() ? "Walk to the end and turn left" : "Walk to the end and turn right";
            draw_walking_hint(canvas_, page, first ? "Walk on" : round_the_corner);
        }
        draw(false);
    }
}

std::optional<Sitting::Clock::time_point> Sitting::wait_and_reveal(const PlannedTrial& trial, TrialResult& result) {
    if (const Area page = begin_frame(); study_.fixation) {
        draw_fixation(canvas_, page);
    }
    draw(false);
    keys_.poll();
    keys_.presses.clear();
    booth_.window.swap();
    Renderer::finish();
    const Clock::time_point began = Clock::now();
    const Clock::time_point due = began + span_of(trial.delay);

    // The target is drawn during the wait, so that the onset takes only a swap.
    begin_frame();
    draw(true);
    Renderer::finish();
    keys_.watch(due, [&] {
        keep_sounding();
        return is_interrupted();
    });
    std::optional<Clock::time_point> onset;
    if (!is_interrupted()) {
        booth_.window.swap();
        Renderer::finish();
        onset = Clock::now();
        result.onset_unix_ms = in_milliseconds(std::chrono::system_clock::now().time_since_epoch());
        // What was pressed during the swap cannot be an answer.
        keys_.poll();
        const float refresh_rate = booth_.apparatus().refresh_rate;
        result.dropped_frames =
            static_cast<int>(in_milliseconds(*onset - due) / 1000 * (refresh_rate > 0 ? refresh_rate : 60));
    }
    if (!keys_.presses.empty() && result.early_presses == 0) {
        result.first_early_ms = in_milliseconds(keys_.presses.front().seen - began);
    }
    result.early_presses += static_cast<int>(std::exchange(keys_.presses, {}).size());
    return onset;
}

std::optional<TrialResult> Sitting::present(const PlannedTrial& trial) {
    TrialResult result;
    std::optional<Clock::time_point> onset;
    while (!onset && attend()) {
        onset = wait_and_reveal(trial, result);
    }
    if (!onset) {
        return std::nullopt;
    }
    // Nothing is drawn, and no sound is begun, until the answer: either could hold up the watch.
    const Clock::time_point deadline = *onset + span_of(study_.window);
    keys_.watch(deadline, [&] { return !keys_.presses.empty() || keys_.closed || keys_.focus_lost; });
    if (!keys_.presses.empty() && keys_.presses.front().seen <= deadline) {
        const StudyKeyboard::Press& press = keys_.presses.front();
        result.answer = press.answer;
        result.rt_ms = in_milliseconds(press.seen - *onset);
        result.uncertainty_ms = in_milliseconds(press.seen - press.after);
    } else if (keys_.closed) {
        return std::nullopt;
    }
    result.focus_lost = std::exchange(lost_focus_, false) || keys_.focus_lost;
    // The target goes before the disk is waited for.
    begin_frame();
    draw(false);
    booth_.window.swap();
    flagged_ = keys_.focus_lost;
    return result;
}

void Sitting::give_feedback(const PlannedTrial& trial, Answer answer) {
    const bool wanted =
        study_.feedback == StudyFeedback::always || (study_.feedback == StudyFeedback::practice && trial.is_practice());
    const Clock::time_point until = Clock::now() + span_of(wanted ? study_.feedback_time : 0);
    while (Clock::now() < until && !is_interrupted()) {
        draw_feedback(canvas_, begin_frame(), outcome_of(trial.armed, answer), run_);
        draw(false);
        end_frame();
    }
}

bool Sitting::attend() {
    if (!stopped_ && (keys_.escape || keys_.focus_lost)) {
        lost_focus_ = lost_focus_ || (keys_.focus_lost && !flagged_);
        const StudyCard card{
            "Paused", "All the trials so far are saved.",
            std::string(space_goes_on) + (attended_ ? "" : ". For the proctor: Ctrl+Enter stops the run")};
        SDL_SetWindowRelativeMouseMode(booth_.window.handle(), false);
        show_card([&] { return StudyCard(card); }, [&] { return keys_.go_on || keys_.proctor; });
        SDL_SetWindowRelativeMouseMode(booth_.window.handle(), true);
        stopped_ = keys_.proctor;
        keys_.escape = keys_.focus_lost = false;
        keys_.mouse_travel = 0;
    }
    flagged_ = false;
    return !stopped_ && !keys_.closed;
}

void Sitting::show_card(const std::function<StudyCard()>& card, const std::function<bool()>& is_done) {
    keys_.poll();
    keys_.go_on = keys_.proctor = false;
    while (!keys_.closed && !is_done()) {
        const Area page = begin_frame();
        draw_card(canvas_, page, card(), run_.enrolment());
        draw(false);
        end_frame();
    }
}

Area Sitting::begin_frame() {
    scene_.overlay.shapes.clear();
    walk_.compose(scene_);
    return booth_.begin_page(canvas_);
}

void Sitting::draw(bool with_target) {
    if (with_target) {
        walk_.add_target(booth_.pixels(), scene_);
    }
    if (study_.photodiode) {
        draw_photodiode_square(canvas_, with_target);
    }
    std::ranges::copy(canvas_.drawing.shapes, std::back_inserter(scene_.overlay.shapes));
    booth_.renderer.draw(scene_, booth_.pixels());
}

float Sitting::end_frame() {
    // For drivers that do not wait for the screen.
    constexpr int fastest = 240;
    booth_.window.swap();
    frame_cap_.wait(study_.frame_cap > 0 ? study_.frame_cap : fastest);
    keep_sounding();
    keys_.poll();
    const Clock::time_point now = Clock::now();
    return static_cast<float>(std::min(in_milliseconds(now - std::exchange(last_frame_, now)) / 1000, 0.25));
}

void Sitting::keep_sounding() {
    const Clock::time_point now = Clock::now();
    if (const double seconds = in_milliseconds(now - last_sounded_) / 1000; mixer_ && seconds > 0.015) {
        last_sounded_ = now;
        mixer_->update(scene_.camera.position, scene_.camera.rotation, EntityId::none, static_cast<float>(seconds));
    }
}

Result<> run_participant(const std::shared_ptr<const Content>& content, StudyRun& run, const ScreenOptions& options) {
    Result<Booth> booth = Booth::open(*content, options);
    return booth ? Sitting::hold(*booth, content, run, false) : booth.error();
}

std::string progress_of(const StudyRun& run) {
    return std::format("{}: {} of {} trials, with the practice, are in {}.",
                       run.next() == nullptr ? "Complete" : "Stopped", run.done(), run.enrolment().plan.size(),
                       run.file().string());
}

}  // namespace enfilade
