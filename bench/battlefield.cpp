#include "battlefield.hpp"

#include <format>
#include <set>
#include <sstream>
#include <stdexcept>

#include <toml++/toml.h>

#include "support/scene.hpp"

namespace enfilade::bench {
namespace {

Vec3 place_of_copy(int copy) {
    // In two files, and as close as the terraces and the fighters' sight allow. The first is the level's own.
    const int rank = copy / 2;
    const int side = rank % 2 == 0 ? rank / 2 : -(rank + 1) / 2;
    return {static_cast<float>(copy % 2) * 220, 0, static_cast<float>(side) * 130};
}

/// With dotted keys and no headings, so that it may stand under any heading.
std::string text_of(const toml::table& table, const std::string& prefix = "") {
    std::ostringstream text;
    for (const auto& [key, value] : table) {
        if (const toml::table* inner = value.as_table()) {
            text << text_of(*inner, prefix + std::string(key.str()) + ".");
        } else {
            text << prefix << key.str() << " = " << toml::toml_formatter(value) << '\n';
        }
    }
    return text.str();
}

void add_copy(std::string_view name, toml::table object, int copy, std::string& text) {
    const Vec3 shift = place_of_copy(copy);
    const auto place = [&](int axis) { return object["position"][axis].value_or(0.0) + shift[axis]; };
    object.insert_or_assign("position", toml::array{place(0), place(1), place(2)});
    if (object["prefab"] == "stress_camp") {
        object.emplace<toml::table>("spawner").first->second.as_table()->insert(
            "mind", toml::table{{"home", std::format("middle_copy_{}", copy)}});
    }
    text += std::format("[level.stress.objects.{}_copy_{}]\n{}\n", name, copy, text_of(object));
}

/// Everything that takes part in the battle is copied. The ground is stretched, and the scenery moved out of the way.
std::string more_battles(int copies) {
    const std::set<std::string_view> scenery{"field",  "bluff", "bluff_grass", "player",    "breeze",
                                             "forest", "wood",  "horn",        "horn_snow", "east_peak"};
    std::string text = std::format(R"([level.stress]
objects.field.block.size = [4000, 4000]
objects.forest.position = [0, 0, -900]
objects.wood.position = [0, 0, -500]
litter = {{ corpses = {}, parts = {} }}
navigation.paths_per_tick = {}
)",
                                   400 * copies, 60 * copies, 8 * copies);
    for (int copy = 0; copy < copies; ++copy) {
        const Vec3 centre = place_of_copy(copy);
        text += std::format("[[level.stress.navigation.regions]]\ncentre = [{}, 2, {}]\nsize = [130, 10, 84]\n",
                            centre.x, centre.z - 2);
    }
    for (const char* name : {"level.toml", "armies.toml", "batteries.toml"}) {
        const toml::table file = toml::parse_file((shipped_files() / "content/stress" / name).string());
        for (const auto& [key, object] : *file.at_path("level.stress.objects").as_table()) {
            for (int copy = 1; copy < copies && !scenery.contains(key.str()); ++copy) {
                add_copy(key.str(), *object.as_table(), copy, text);
            }
        }
    }
    return text;
}

}  // namespace

Playthrough battle_under_way(int copies, int threads) {
    const auto game = test::make_game(copies > 1 ? more_battles(copies) : "", test::Base::shipped);
    Playthrough battle(game, *game->content->find<LevelId>("stress"), 1, threads);
    for (int tick = 0; tick < ticks_to_settle; ++tick) {
        battle.step({});
    }
    return battle;
}

Playthrough copy_of(const Playthrough& battle, int threads) {
    Result<Playthrough> copy = Playthrough::restore(battle.game(), battle.snapshot(), threads);
    if (!copy) {
        throw std::runtime_error("the battle does not restore: " + copy.error().message);
    }
    return std::move(*copy);
}

}  // namespace enfilade::bench
