#pragma once

#include <gmock/gmock.h>

#include "study/report/report.hpp"
#include "study/run.hpp"
#include "study/shelf.hpp"
#include "support/scene.hpp"

namespace enfilade::test {

using testing::ElementsAre;
using testing::HasSubstr;
using Texts = std::vector<std::string>;

template <class T>
T must(Result<T> result) {
    return result ? *std::move(result) : throw std::runtime_error(result.error().message);
}

MATCHER_P(fails_with, words, "") {
    *result_listener << "which says: " << arg.error().message;
    return arg.error().message.find(words) != std::string::npos;
}

inline std::string swapped(std::string text, std::string_view old, std::string_view fresh) {
    for (std::size_t at = text.find(old); at != std::string::npos; at = text.find(old, at + fresh.size())) {
        text.replace(at, old.size(), fresh);
    }
    return text;
}

/// A table with commas, decimal points and ASCII, as various spreadsheets would save it.
inline Texts as_spreadsheets_save(const std::string& table) {
    const std::string windows = swapped(table, "\n", "\r\n");
    std::string wide = "\xFF\xFE";
    for (const char letter : swapped(windows, ",", "\t")) {
        wide += {letter, '\0'};
    }
    std::string capitals = table;
    std::transform(table.begin(), table.begin() + std::ssize(table.substr(0, table.find('\n'))), capitals.begin(),
                   [](unsigned char letter) { return static_cast<char>(std::toupper(letter)); });
    return {"\xEF\xBB\xBF" + windows,
            swapped(swapped(windows, ",", ";"), ".5", ",5"),
            wide,
            capitals,
            "Spring term,,,\n\n,,,\n" + swapped(table, "\n", "\n\n") + ",,,\n",
            table.substr(0, table.size() - 1)};
}

inline Json report_on(const std::filesystem::path& path, const AnalysisRules& rules = {}, bool simulated = false) {
    const TrialData data = must(read_trials(Texts{path}, simulated));
    return report_json(data, must(analyse(data, rules)));
}

/// A small game with a study of two practice trials and eight real ones, and a proctor's folders.
class Laboratory : public testing::Test {
protected:
    [[nodiscard]] const Content& content() const { return *game->content; }

    [[nodiscard]] Result<StudyRun> prepare(const std::string& id, const Texts& settings = {},
                                           bool simulated = false) const {
        return StudyRun::prepare(content(), must(shelf.open("standard", settings)), "standard",
                                 {id, folder, {}, simulated});
    }

    /// Answers rightly in half a second.
    static void answer(StudyRun& run, int trials) {
        for (; trials > 0; --trials) {
            must(run.record({run.next()->armed ? Answer::shoot : Answer::hold, 500}));
        }
    }

    /// Returns their trial file.
    std::filesystem::path sit(const std::string& id, int trials, const Texts& settings = {}) {
        StudyRun run = must(prepare(id, settings));
        must(run.begin({60, {1920, 1080}, "A card"}));
        answer(run, trials);
        return run.file();
    }

    std::shared_ptr<const Game> game = make_game(R"(
[prefab]
slab.block = { shape = "box", size = [1, 0.2, 6] }
wall.block = { shape = "box", size = [0.4, 3, 6] }
[hall_preset.cellar]
halls = [{ floor = "slab", wall = "wall" }]
[model]
body.parts = [{ shape = "box", size = [0.5, 1.8, 0.3] }, { shape = "marker", name = "right_grip" }]
gun.parts = [{ shape = "box", size = [0.1, 0.1, 0.2] }]
cup.parts = [{ shape = "box", size = [0.1, 0.1, 0.1] }]
[stimuli.pair]
figures = [
    { id = "r", factors.coat = "red", figure = "body", armed = ["gun"], unarmed = ["cup"] },
    { id = "b", factors.coat = "blue", figure = "body", armed = ["gun"], unarmed = ["cup"] },
]
[study.standard]
preset = "cellar"
stimuli = "pair"
trials = 8
practice_trials = 2
factors.coat = { red = 1, blue = 1 }
)");
    Scratch home;
    std::filesystem::path folder = home / "results";
    StudyShelf shelf{content(), UserFolders{home / "data", home / "config"}};
};

}  // namespace enfilade::test
