#pragma once

#include <gmock/gmock.h>

#include "enfilade/features/logic/objectives.hpp"
#include "enfilade/features/presentation/presentation.hpp"
#include "support/scene.hpp"

namespace enfilade::test {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// What these scenes stand on, in place of the shipped game, which is slow to load.
inline const std::string props = R"(
stat.health = { role = "health", kills = true }
item.key.key = {}
prefab.hero = { player = {}, stats.health = 100, inventory = [] }
prefab.floor = { position = [0, -0.5, 0], block = { shape = "box", size = [60, 1, 60] } }
prefab.grunt = { stats.health = 10, death.corpse = true }
prefab.captain = { extends = "grunt" }
prefab.hatch = { block = { shape = "box", size = [1, 2, 0.1] }, body = "driven", door = {}, lock = {} }
level.test.objects.floor.prefab = "floor"
level.test.objects.player.prefab = "hero"
)";

inline LoadedGame try_with_props(const std::string& toml) {
    const Scratch folder;
    folder.write("props.toml", props);
    return try_game(folder, toml);
}

/// A line of text, and the tick that showed it, from 0.
using Told = std::pair<Tick, std::string>;

struct LogicScene : TestScene {
    explicit LogicScene(const std::string& toml, std::uint64_t seed = 1)
        : TestScene(or_throw(try_with_props(toml)), seed) {}

    std::vector<Told> listen(Tick ticks, const Command& command = {}) {
        std::vector<Told> told;
        for (Tick i = 0; i < ticks; ++i) {
            for (const Announcement& announcement : collect<Announcement>(1, command)) {
                told.emplace_back(world().tick() - 1, announcement.text);
            }
        }
        return told;
    }

    int counter(const std::string& name) { return counter_of(world(), name); }
};

}  // namespace enfilade::test
