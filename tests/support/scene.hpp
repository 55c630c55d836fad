#pragma once

#include <stdexcept>

#include "enfilade/features/standard.hpp"
#include "enfilade/world/playthrough.hpp"
#include "support/scratch.hpp"

namespace enfilade::test {

/// What a test's content stands on.
enum class Base {
    nothing,
    /// The shipped game without the folders that hold levels. It loads in a quarter of the time.
    common,
    /// For what must hold of every shipped definition, and for those that come with a level.
    shipped,
};

inline std::string base_line(Base base) {
    if (base == Base::common) {
        return "base = '''" + (shipped_files() / "../../tests/common_content").string() + "'''\n";
    }
    return base == Base::shipped ? "base = 'enfilade'\n" : "";
}

/// Loads a folder after adding a `[game]` table whose first level is `test`, and the given text.
inline LoadedGame try_game(const Scratch& folder, std::string_view toml, Base base = Base::nothing,
                           const std::vector<Feature>& features = standard_features()) {
    folder.write("game.toml",
                 "[game]\nid = 'test'\ntitle = 'Test'\nfirst_level = 'test'\n" + base_line(base) + "[level.test]\n");
    folder.write("scene.toml", toml);
    return load_game(features, folder.path());
}

inline std::shared_ptr<const Game> or_throw(const LoadedGame& loaded) {
    std::string problems;
    for (const Problem& problem : loaded.problems) {
        problems += to_string(problem) + "\n";
    }
    return loaded.game ? loaded.game : throw std::runtime_error(problems);
}

inline std::shared_ptr<const Game> make_game(std::string_view toml, Base base = Base::nothing,
                                             const std::vector<Feature>& features = standard_features()) {
    return or_throw(try_game(Scratch(), toml, base, features));
}

/// The messages of the problems that the text has.
inline std::vector<std::string> problems_in(std::string_view toml, Base base = Base::nothing,
                                            const std::vector<Feature>& features = standard_features()) {
    std::vector<std::string> messages;
    for (const Problem& problem : try_game(Scratch(), toml, base, features).problems) {
        messages.push_back(problem.message);
    }
    return messages;
}

/// The level `test` of a small game, being played.
struct TestScene {
    explicit TestScene(const std::shared_ptr<const Game>& game, std::uint64_t seed = 1, int threads = 1)
        : play(game, game->content->game().first_level, seed, threads) {}
    explicit TestScene(std::string_view toml, Base base = Base::nothing) : TestScene(make_game(toml, base)) {}

    World& world() { return play.edit_world(); }
    EntityId operator[](std::string_view name) const { return play.world().placed(name); }
    template <class T>
    T& get(std::string_view name) {
        return world().get<T>((*this)[name]);
    }
    Vec3 position(std::string_view name) { return get<Transform>(name).position; }

    void run(Tick ticks, const Command& command = {}) {
        for (Tick i = 0; i < ticks; ++i) {
            play.step(command);
        }
    }

    /// Runs, and returns every event of a type that came.
    template <class Event>
    std::vector<Event> collect(Tick ticks, const Command& command = {}) {
        std::vector<Event> all;
        for (Tick i = 0; i < ticks; ++i) {
            play.step(command);
            const std::span<const Event> events = world().events<Event>();
            all.insert(all.end(), events.begin(), events.end());
        }
        return all;
    }

    /// Saves, and goes on from the save, perhaps with changed content.
    void reload(const std::shared_ptr<const Game>& game = nullptr) {
        Result<Playthrough> loaded = Playthrough::restore(game ? game : play.game(), play.snapshot());
        play = loaded ? std::move(*loaded) : throw std::runtime_error(loaded.error().message);
    }

    Playthrough play;
};

}  // namespace enfilade::test
