#pragma once

#include <gmock/gmock.h>

#include "content/models/model_kind.hpp"
#include "enfilade/content/load.hpp"
#include "support/sample.hpp"
#include "support/scratch.hpp"

namespace enfilade::test {

/// A game in the folder `game`, which may have people, models and levels of people.
class GameInFolder : public testing::Test {
protected:
    GameInFolder() {
        vocabulary.kind("level", "A place.");
        vocabulary.kind("beast", "An animal.");
        vocabulary.kind("person", "Someone.");
        vocabulary.part<Hero>("person").inlined();
        vocabulary.nest("level", {"people", "person", "Who is there."});
        add_models(vocabulary);
        home.write("game/game.toml", "[game]\nid = 'a'\ntitle = 'A'\nfirst_level = 'a'\n[level.a]\n");
    }

    /// The messages, a line each, with this as one more file.
    std::string problems(std::string_view toml = "") {
        home.write("game/more.toml", toml);
        loaded = load_content(vocabulary, home / "game");
        std::string text;
        for (const Problem& problem : loaded.problems) {
            text += problem.message + "\n";
        }
        return text;
    }

    Vocabulary vocabulary;
    Scratch home;
    LoadedContent loaded;
};

}  // namespace enfilade::test
