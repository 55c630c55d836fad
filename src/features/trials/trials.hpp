#pragma once

#include "enfilade/rules/trials/design.hpp"
#include "features/halls/halls.hpp"

/// What content and proctors say about a shoot/don't-shoot study. No system reads it. A `[study.name]` has a `Study`,
/// and a `[stimuli.name]` has `Stimuli`.
namespace enfilade {

using StudyId = Ref<"study">;
using StimuliId = Ref<"stimuli">;

/// A look is the name of a model or, in a proctor's file, the path of a photograph or a glTF file.
struct Stimulus {
    std::string id;
    FactorLevels factors;
    /// If there is one, each look is something that it holds at its marker `right_grip`.
    std::string figure;
    std::vector<std::string> armed;
    std::vector<std::string> unarmed;
    /// Of a photograph.
    float height = 1.8F;

    static void describe(Fields<Stimulus>& fields);
};

struct Stimuli {
    std::vector<Stimulus> figures;

    static void describe(Fields<Stimuli>& fields);
};

struct StudyKeys {
    std::string shoot = "J";
    std::string hold = "F";
    bool alternate = true;

    static void describe(Fields<StudyKeys>& fields);
};

struct Payoffs {
    int hit = 10;
    int correct_rejection = 5;
    int false_alarm = -20;
    int miss = -40;
    int timeout = -10;

    static void describe(Fields<Payoffs>& fields);
};

/// A participant by signal detection theory.
struct ModelledParticipant {
    float d_prime = 2.5F;
    float criterion = 0;
    float reaction_time = 0.55F;
    /// By factor and level: added to the criterion.
    std::map<std::string, std::map<std::string, float>> bias;

    static void describe(Fields<ModelledParticipant>& fields);
};

enum class StudyWalking { guided, free };
std::vector<Choice> choices_of(StudyWalking walking);

enum class StudyFeedback { always, practice, never };
std::vector<Choice> choices_of(StudyFeedback feedback);

struct Study {
    HallPresetId preset;
    /// Unset: the preset's.
    HallContentsId contents;
    AmbienceId ambience;
    bool sound = true;
    std::vector<float> widths{4.5F};
    Vec3 distances = TargetGrid().distances;
    /// The name of a game's stimuli, or the path of a TOML or CSV file.
    std::string stimuli;
    TrialDesign design;
    float window = 0.85F;
    float break_time = 10;
    bool fixation = true;
    StudyWalking walking = StudyWalking::guided;
    float walking_speed = 4;
    float field_of_view = 45 * degree;
    StudyKeys keys;
    std::string instructions;
    StudyFeedback feedback = StudyFeedback::always;
    float feedback_time = 1;
    Payoffs payoffs;
    /// What the proctor enters for each participant.
    std::vector<std::string> fields;
    bool full_screen = true;
    int frame_cap = 0;
    bool photodiode = false;
    ModelledParticipant simulation;

    static void describe(Fields<Study>& fields);
};

}  // namespace enfilade
