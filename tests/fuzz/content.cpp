#include "fuzz/mutation.hpp"
#include "fuzz/scenes.hpp"
#include "study/settings.hpp"
#include "study/stimuli.hpp"

namespace enfilade::fuzz {
namespace {

bool run_content(std::string_view text) {
    const LoadedGame loaded = load_text(text);
    ensure((loaded.game == nullptr) != loaded.problems.empty(), "content gives either a game or problems");
    for (const Problem& problem : loaded.problems) {
        ensure(!problem.file.empty() && !problem.message.empty(), "a problem is vague: " + to_string(problem));
    }
    if (loaded.game) {
        Session session(loaded.game, loaded.game->content->game().first_level, 1, 1);
        const Result<> saved = play_and_save(session, 40);
        ensure(static_cast<bool>(saved), "sound content cannot be saved: " + saved.error().message);
    }
    return loaded.game != nullptr;
}

const Content& study_content() {
    static const LoadedGame loaded = load_text(R"(
game = { id = "fuzz", title = "Fuzz", first_level = "none" }
level.none = {}
prefab.slab.block = { shape = "box", size = [1, 0.2, 6] }
prefab.wall.block = { shape = "box", size = [0.4, 3, 6] }
hall_preset.cellar.halls = [{ floor = "slab", wall = "wall" }]
model.body.parts = [{ shape = "box" }, { shape = "marker", name = "right_grip" }]
stimuli.pair.figures = [
    { id = "r", factors.coat = "red", figure = "body", armed = ["body"], unarmed = ["body"] },
    { id = "b", factors.coat = "blue", figure = "body", armed = ["body"], unarmed = ["body"] },
]
study.standard = { preset = "cellar", stimuli = "pair", trials = 8, factors.coat = { red = 1, blue = 1 } }
)");
    ensure(loaded.problems.empty(), loaded.problems.empty() ? "" : to_string(loaded.problems[0]));
    return *loaded.game->content;
}

const Study& standard_study() {
    return study_content().all("study")[0].get<Study>();
}

Seeds study_seeds() {
    return {study_text(study_content(), standard_study()),
            "trials = 9\ngrid.count = [1, 1, 1, 1, 1, 1, 1, 1, 1]\nlongest_runs = { armed = 3, coat = 4 }\n",
            "grid.percent = [10, 10, 10, 10, 20, 10, 10, 10, 10.0]\nwindow = '850 ms'\nfields = ['age']\n"};
}

bool run_study(std::string_view text) {
    const auto read = [](std::string_view from) {
        StudyDraft draft(study_content(), standard_study(), "standard");
        const Result<> taken = draft.read(scratch().write("study.toml", from));
        return taken ? draft.finish() : taken.error();
    };
    const Result<Study> study = read(text);
    if (!study || is_stimulus_list(study->stimuli)) {
        return false;
    }
    ensure(read(study_text(study_content(), *study))->design.trials == study->design.trials,
           "a configuration changes as it is stored");
    const Result<std::vector<Stimulus>> stimuli = list_stimuli(study_content(), *study);
    const Result<std::vector<PlannedTrial>> plan = stimuli ? plan_for(*study, *stimuli, "7") : stimuli.error();
    ensure(!plan || std::ssize(*plan) == study->design.trials + study->design.practice_trials,
           "a plan has the wrong number of trials");
    return static_cast<bool>(plan);
}

Seeds stimuli_seeds() {
    return {"id,coat,armed,unarmed\nr,red,r_gun.png,r_cup.png\nb,Blue,b\\gun.png,b_cup.png\nb,blue,,b_can.png\n",
            "Stimulus;Coat;Figure;Armed;Unarmed;Height (m)\r\n#1;red;body;body;body;1,8\r\n'-2;blue;;a.glb;b.glb;\r\n"};
}

bool run_stimuli(std::string_view text) {
    Study study = standard_study();
    study.stimuli = scratch().write("stimuli.csv", text);
    const Result<std::vector<Stimulus>> stimuli = list_stimuli(study_content(), study);
    const Result<std::vector<PlannedTrial>> plan =
        is_read(stimuli, study.stimuli) ? plan_for(study, *stimuli, "7") : stimuli.error();
    for (const PlannedTrial& trial : plan ? std::span(*plan) : std::span<const PlannedTrial>()) {
        ensure(!look_of(*stimuli, trial).empty(), "a trial has nothing to show");
    }
    return static_cast<bool>(plan);
}

}  // namespace

std::vector<Fuzzer> content_fuzzers() {
    return {{"content", scene_texts, run_content, mutate_toml},
            {"study", study_seeds, run_study, mutate_toml},
            {"stimuli", stimuli_seeds, run_stimuli}};
}

}  // namespace enfilade::fuzz
