#pragma once

#include <gmock/gmock.h>

#include "campaign/campaign.hpp"
#include "features/portal/portal.hpp"
#include "support/scene.hpp"

namespace enfilade::test {

/// In the hub, the portal is ahead. In the yard, walking right wins, left kills, ahead loses and back is a checkpoint.
inline constexpr std::string_view drill_content = R"(
[game]
id = "drill"
title = "Drill"
first_level = "yard"
difficulty = "usual"

[boot.cold]
[stat]
health = { role = "health", kills = true }
[difficulty]
easy = { title = "Easy", order = 1, harm_taken = 0.5 }
usual = { title = "Usual", order = 2 }
[item]
map = {}
ration = { stack = 9 }

[assignment]
sweep = { title = "Sweep", level = "yard", order = 2, loadout = [{ item = "ration", count = 3 }] }
descent = { title = "Descent", level = "stairs", order = 1 }
secret = { title = "Secret", level = "yard", order = 3 }

[prefab]
floor = { position = [0, -0.5, 0], block = { shape = "box", size = [40, 1, 40] } }
player = { player = {}, stats.health = 100, inventory = ["map"] }

[level.hall.objects]
floor.prefab = "floor"
player.prefab = "player"
gate = { position = [0, 0, -2], portal.offers = ["sweep", "descent"] }

[level.yard]
title = "The yard"
grades = [{ name = "S", time = 2 }, { name = "A", time = 10 }, "C"]
[level.yard.objects]
floor.prefab = "floor"
player.prefab = "player"
right = { position = [3, 1, 0], volume = [2, 2, 20] }
left = { position = [-3, 1, 0], volume = [2, 2, 20] }
ahead = { position = [0, 1, -3], volume = [2, 2, 2] }
back = { position = [0, 1, 3], volume = [2, 2, 2] }
[level.yard.rules]
win = { when.entered = "right", do = ["win"] }
die = { when.entered = "left", do = [{ kill = "player" }] }
lose = { when.entered = "ahead", do = [{ lose = "The alarm went" }] }
mark = { when.entered = "back", do = ["checkpoint"] }

[level.stairs]
objects = { floor.prefab = "floor", player.prefab = "player" }
rules.down = { when.timer = 5, do = [{ travel = "cellar" }] }

[level.cellar]
objects = { floor.prefab = "floor", player.prefab = "player" }
rules.out = { when.timer = 5, do = ["win"] }
)";

inline std::shared_ptr<const Game> drill_game(const std::vector<std::string>& overrides = {}, bool with_hub = true) {
    const Scratch folder;
    std::string text(drill_content);
    folder.write("game.toml", text.insert(text.find("id = "), with_hub ? "hub = 'hall'\nboot = 'cold'\n" : ""));
    return or_throw(load_game(standard_features(), folder.path(), overrides));
}

inline constexpr Vec2 to_win{1, 0};
inline constexpr Vec2 to_die{-1, 0};
inline constexpr Vec2 to_lose{0, 1};

/// One running copy of that game.
struct Drill : Campaign {
    explicit Drill(const Scratch& home, const std::shared_ptr<const Game>& game = drill_game())
        : Campaign(game, UserFolders{home.path(), home.path()}) {}
    Drill(const Scratch& home, Session session) : Campaign(std::move(session), UserFolders{home.path(), home.path()}) {}

    const World& world() const { return session().world(); }

    void wait(double seconds, Vec2 move = {0, 0}) {
        for (Tick tick = 0; tick < to_ticks(seconds); ++tick) {
            step({.move = move});
        }
    }

    void walk_until(Vec2 move, const std::function<bool()>& done) {
        for (int tick = 0; !done(); ++tick) {
            if (tick > 1000) {
                throw std::runtime_error("the walk leads nowhere");
            }
            step({.move = move});
        }
    }

    void deploy(std::string_view name = "sweep") {
        connect();
        Command command;
        command.add(ArmPortal{*world().content().find<AssignmentId>(name)}, world().content());
        step(command);
        walk_until({0, 1}, [&] { return whereabouts() == Whereabouts::operation; });
    }

    void reach_checkpoint() {
        walk_until({0, -1}, [&] { return session().has_checkpoint(); });
    }

    void decide(Vec2 move) {
        walk_until(move, [&] { return world().outcome() != Outcome::running; });
    }

    void end(Vec2 move) {
        decide(move);
        walk_until({0, 0}, [&] { return whereabouts() == Whereabouts::results; });
    }

    /// Oldest first, with spaces between.
    std::string grades() {
        finish_saves();
        std::string all;
        for (const Sortie& sortie : profile().value_or(Profile{}).history) {
            all += (all.empty() ? "" : " ") + sortie.grade;
        }
        return all;
    }

    std::vector<std::string> slot_names() {
        finish_saves();
        std::vector<std::string> names;
        std::ranges::transform(saves(), std::back_inserter(names), &SaveSlot::name);
        return names;
    }

    SaveSlot slot(std::string_view name) {
        finish_saves();
        const std::vector<SaveSlot>& all = saves();
        const auto found = std::ranges::find(all, name, &SaveSlot::name);
        return found != all.end() ? *found : throw std::runtime_error("no slot is called " + std::string(name));
    }

    std::string complaints() {
        finish_saves();
        std::string all;
        for (const Message& message : take_messages()) {
            all += message.bad ? message.text + "\n" : "";
        }
        return all;
    }
};

/// From the folder, in order.
inline std::vector<std::string> files_under(const Scratch& home) {
    std::vector<std::string> names;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(home.path())) {
        if (!entry.is_directory()) {
            names.push_back(entry.path().lexically_relative(home.path()).string());
        }
    }
    std::ranges::sort(names);
    return names;
}

}  // namespace enfilade::test
