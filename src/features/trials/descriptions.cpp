#include <algorithm>

#include "core/text.hpp"
#include "features/trials/trials.hpp"

namespace enfilade {
namespace {

void check_keys(const StudyKeys& keys, Faults& faults) {
    constexpr std::array<std::string_view, 10> named{"left",       "right",       "up",        "down",
                                                     "left shift", "right shift", "left ctrl", "right ctrl",
                                                     "left mouse", "right mouse"};
    for (const auto& [path, key] : {std::pair("shoot", lower_case(keys.shoot)), {"hold", lower_case(keys.hold)}}) {
        // A key is known by what it types without Shift.
        const bool is_a_letter =
            key.size() == 1 && key.find_first_of(R"(abcdefghijklmnopqrstuvwxyz0123456789,.-/;'[]\=)") == 0;
        if (!is_a_letter && std::ranges::find(named, key) == named.end()) {
            faults.push_back({path, "must be one letter, digit or sign that needs no Shift, or " + one_of(named)});
        }
    }
    if (lower_case(keys.shoot) == lower_case(keys.hold)) {
        faults.push_back({"hold", "must differ from the key to shoot"});
    }
}

void check_settings(const Study& study, Faults& faults) {
    if (study.widths.empty() || study.widths.size() > 100) {
        faults.push_back({"widths", "must list from 1 to 100"});
    }
    constexpr std::array<std::string_view, 8> walking_keys{"w", "a", "s", "d", "up", "down", "left", "right"};
    for (const std::string& key : {study.keys.shoot, study.keys.hold}) {
        if (study.walking == StudyWalking::free && std::ranges::count(walking_keys, lower_case(key)) > 0) {
            faults.push_back(
                {"walking", "cannot be free while " + in_quotes(key) + ", a key for walking, is an answer"});
        }
    }
    if (study.distances.x >= study.distances.y || study.distances.y >= study.distances.z) {
        faults.push_back({"distances", "must go from near to far"});
    }
    for (const auto& [factor, shifts] : study.simulation.bias) {
        for (const auto& [level, shift] : shifts) {
            if (!study.design.factors.contains(factor) || !study.design.factors.at(factor).contains(level)) {
                faults.push_back({"simulation.bias." + factor,
                                  "no factor " + in_quotes(factor) + " has the level " + in_quotes(level)});
            }
        }
    }
}

}  // namespace

void Stimulus::describe(Fields<Stimulus>& fields) {
    fields.call("stimulus", "Someone who is shown, armed and unarmed.");
    fields.add("id", &Stimulus::id, "What the data call them.").required();
    fields.add("factors", &Stimulus::factors, "Their level of each.");
    fields.add("figure", &Stimulus::figure,
               "A model that holds each look at its marker right_grip. Unset: a look is the whole of them.");
    fields.add("armed", &Stimulus::armed, "Their looks with a gun: models, or in a proctor's file photographs too.")
        .required();
    fields.add("unarmed", &Stimulus::unarmed, "Their looks with something harmless.").required();
    fields.add("height", &Stimulus::height, "Of a photograph, which stands on the floor.")
        .unit(Quantity::length)
        .range(0.2, 2.2);
    fields.check([](const Stimulus& stimulus, Faults& faults) {
        if (stimulus.armed.empty() || stimulus.unarmed.empty()) {
            faults.push_back({stimulus.armed.empty() ? "armed" : "unarmed", "must list at least one look"});
        }
    });
}

void Stimuli::describe(Fields<Stimuli>& fields) {
    fields.call("stimuli", "The figures of a study.");
    fields.add("figures", &Stimuli::figures, "Each with an id of its own.").required();
    fields.check([](const Stimuli& stimuli, Faults& faults) {
        for (auto each = stimuli.figures.begin(); each != stimuli.figures.end(); ++each) {
            if (std::ranges::find(stimuli.figures.begin(), each, each->id, &Stimulus::id) != each) {
                faults.push_back({"figures." + std::to_string(each - stimuli.figures.begin()) + ".id",
                                  "the id " + in_quotes(each->id) + " is used twice"});
            }
        }
    });
}

void StudyKeys::describe(Fields<StudyKeys>& fields) {
    fields.call("keys", "How a participant answers.");
    fields.add("shoot", &StudyKeys::shoot,
               "The key to shoot: a letter, an arrow such as Left, Left Shift or Left Mouse.");
    fields.add("hold", &StudyKeys::hold, "The key for don't shoot.");
    fields.add("alternate", &StudyKeys::alternate, "Whether every second participant in a folder has the two swapped.");
    fields.check(check_keys);
}

void Payoffs::describe(Fields<Payoffs>& fields) {
    fields.call("payoffs", "The points for each outcome.");
    fields.add("hit", &Payoffs::hit, "For shooting someone armed.").range(-1e5, 1e5);
    fields.add("correct_rejection", &Payoffs::correct_rejection, "For sparing someone unarmed.").range(-1e5, 1e5);
    fields.add("false_alarm", &Payoffs::false_alarm, "For shooting someone unarmed.").range(-1e5, 1e5);
    fields.add("miss", &Payoffs::miss, "For sparing someone armed.").range(-1e5, 1e5);
    fields.add("timeout", &Payoffs::timeout, "For no answer in time.").range(-1e5, 1e5);
}

void ModelledParticipant::describe(Fields<ModelledParticipant>& fields) {
    fields.call("simulation", "The modelled participant of a simulated run.");
    fields
        .add("d_prime", &ModelledParticipant::d_prime, "How well a simulated participant tells guns from other things.")
        .range(-10, 10);
    fields.add("criterion", &ModelledParticipant::criterion, "Above 0, a simulated participant is slow to shoot.")
        .range(-10, 10);
    fields.add("reaction_time", &ModelledParticipant::reaction_time, "A simulated participant's median.")
        .unit(Quantity::time)
        .range(0.05, 60);
    fields.add("bias", &ModelledParticipant::bias, "By factor and level: added to a simulated participant's criterion.")
        .range(-10, 10);
}

std::vector<Choice> choices_of(StudyWalking /*walking*/) {
    return {{"guided", "The view moves on by itself."}, {"free", "The participant walks, with W A S D and the mouse."}};
}

std::vector<Choice> choices_of(StudyFeedback /*feedback*/) {
    return {{"always", "After every trial."}, {"practice", "Only in practice."}, {"never", "Not at all."}};
}

void Study::describe(Fields<Study>& fields) {
    using enum Quantity;
    fields.call("study", "A configuration of a shoot/don't-shoot study.");
    fields.add("preset", &Study::preset, "What the halls are built of.").required();
    fields.add("contents", &Study::contents, "What is strewn in them. Unset: the preset's.");
    fields.add("ambience", &Study::ambience, "What is heard in them. Unset: the preset's.");
    fields.add("sound", &Study::sound, "Whether anything is heard.");
    fields.add("widths", &Study::widths, "Of the halls, each as often: narrow, normal, wide, extra_wide or any length.")
        .unit(length)
        .range(TargetGrid::least_width, 30)
        .words(hall_widths);
    fields.add("distances", &Study::distances, "To the grid's near, middle and far rows.").unit(length).range(5, 40);
    fields.add("stimuli", &Study::stimuli, "The name of the game's stimuli, or the path of a CSV or TOML list.")
        .required();
    fields.add("design", &Study::design, "Which trials a participant gets.").inlined();
    fields.add("window", &Study::window, "How long a participant has to answer.").unit(time).range(0.1, 60);
    fields.add("break_time", &Study::break_time, "The least rest between two blocks.").unit(time).range(0, 3600);
    fields.add("fixation", &Study::fixation, "Whether a cross is shown during the wait for a target.");
    fields.add("walking", &Study::walking, "Whether the view moves on by itself, or the participant walks.");
    fields.add("walking_speed", &Study::walking_speed, "From one trial to the next.").unit(speed).range(0.5, 1000);
    fields.add("field_of_view", &Study::field_of_view, "From the top of the picture to the bottom.")
        .unit(angle)
        .range(40, 100);
    fields.add("keys", &Study::keys, "How a participant answers.");
    fields.add("instructions", &Study::instructions,
               "What a participant reads first. {shoot} and {hold} stand for their keys.");
    fields.add("feedback", &Study::feedback, "When a participant is told the outcome and the points.");
    fields.add("feedback_time", &Study::feedback_time, "For how long.").unit(time).range(0, 60);
    fields.add("payoffs", &Study::payoffs, "The points for each outcome.");
    fields.add("fields", &Study::fields, "What the proctor enters for each participant, such as condition.");
    fields.add("full_screen", &Study::full_screen, "Whether a run fills the screen.");
    fields.add("frame_cap", &Study::frame_cap, "The most frames a second. 0 is the screen's own rate.").range(0, 1000);
    fields.add("photodiode", &Study::photodiode,
               "Whether a square in the top left corner turns white with each target.");
    fields.add("simulation", &Study::simulation, "The modelled participant of a simulated run.");
    fields.check(check_settings);
}

}  // namespace enfilade
