#pragma once

#include "audio/mixer.hpp"
#include "shell/pacer.hpp"
#include "shell/study/booth.hpp"
#include "shell/study/cards.hpp"
#include "shell/study/keys.hpp"
#include "shell/study/walk.hpp"

namespace enfilade {

/// Takes a participant through the trials that their run has left.
class Sitting {
public:
    /// Begins the run. If `attended`, the last card stays until a proctor takes it away.
    static Result<> hold(Booth& booth, const std::shared_ptr<const Content>& content, StudyRun& run, bool attended);

private:
    using Clock = StudyKeyboard::Clock;

    Sitting(Booth& booth, const std::shared_ptr<const Content>& content, StudyRun& run);

    Result<> go_through();
    void introduce(const PlannedTrial& trial, bool first);
    void walk(bool first);
    /// Nothing if the run is stopped before the trial's end.
    std::optional<TrialResult> present(const PlannedTrial& trial);
    /// Returns the onset, or nothing if the wait was broken off.
    std::optional<Clock::time_point> wait_and_reveal(const PlannedTrial& trial, TrialResult& result);
    void give_feedback(const PlannedTrial& trial, Answer answer);

    [[nodiscard]] bool is_interrupted() const { return keys_.closed || keys_.escape || keys_.focus_lost; }
    /// Pauses if that is called for. Returns whether the run goes on.
    bool attend();
    /// Until the window is closed, or `is_done`.
    void show_card(const std::function<StudyCard()>& card, const std::function<bool()>& is_done);

    /// Composes the halls, and returns an empty page over them.
    Area begin_frame();
    /// Into the back buffer.
    void draw(bool with_target);
    /// Returns the seconds since the last.
    float end_frame();
    void keep_sounding();

    Booth& booth_;
    StudyRun& run_;
    const Study& study_;
    StudyWalk walk_;
    StudyKeyboard keys_;
    std::optional<Mixer> mixer_;
    Scene scene_;
    ui::Canvas canvas_;
    FrameCap frame_cap_;
    Clock::time_point last_frame_ = Clock::now();
    Clock::time_point last_sounded_ = Clock::now();
    /// The proctor's screen is behind it, so no card tells how to get there.
    bool attended_ = false;
    bool stopped_ = false;
    /// Since the last row.
    bool lost_focus_ = false;
    /// The last row has the loss of focus that is yet to be paused for.
    bool flagged_ = false;
};

}  // namespace enfilade
