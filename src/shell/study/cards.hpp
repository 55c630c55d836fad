#pragma once

#include "shell/ui/canvas.hpp"
#include "study/run.hpp"

/// What a participant reads.
namespace enfilade {

struct StudyCard {
    std::string title;
    std::string text;
    std::string prompt;
    /// Whether the two keys are shown under the text.
    bool keys = true;
};

/// With the participant's own keys in it.
[[nodiscard]] std::string instructions_for(const Enrolment& enrolment);

void draw_card(ui::Canvas& canvas, const Area& page, const StudyCard& card, const Enrolment& enrolment);
void draw_feedback(ui::Canvas& canvas, const Area& page, TrialOutcome outcome, const StudyRun& run);
void draw_fixation(ui::Canvas& canvas, const Area& page);
void draw_walking_hint(ui::Canvas& canvas, const Area& page, std::string_view way);
void draw_photodiode_square(ui::Canvas& canvas, bool lit);

}  // namespace enfilade
