#pragma once

#include <gtest/gtest.h>

#include "editor/model/workbench.hpp"
#include "support/scene.hpp"

namespace enfilade::test {

/// A workbench with no window, on a game of its own.
class Benchtop : public testing::Test {
protected:
    void open(std::string_view toml, Base base = Base::nothing) {
        std::ignore = try_game(folder, toml, base, features);
        open_folder();
    }

    void open_folder() {
        bench.emplace(features, *editor::Project::open(folder.path(), {}));
        bench->refresh();
    }

    /// Returns the error, if there is one.
    std::string change(const editor::Workbench::Work& work) {
        const Result<> done = bench->change("test", work);
        bench->refresh();
        return done.error().message;
    }

    const editor::Sheet& sheet(std::string_view address) { return *bench->sheet(editor::undotted(address)); }
    std::string text() { return *bench->project.drafts().at("scene.toml"); }

    /// One to a line.
    std::string problems() {
        bench->refresh_fully();
        std::string lines;
        for (const Problem& problem : bench->problems()) {
            lines += to_string(problem) + "\n";
        }
        return lines;
    }

    std::vector<Feature> features = standard_features();
    Scratch folder;
    std::optional<editor::Workbench> bench;
};

}  // namespace enfilade::test
