#include "battlefield.hpp"

#include <format>
#include <set>
#include <sstream>
#include <stdexcept>

#include <toml++/toml.h>

#include "enfilade/features/standard.hpp"

namespace enfilade::bench {
namespace {

/// The armies meet after about seven seconds.
constexpr int ticks_to_settle = 12 * ticks_per_second;

Vec3 place_of_copy(int copy) {
    // In two files, and as close as the terraces and the fighters' sight allow. The first is the level's own.
    const int rank = copy / 2;
    const int side = rank % 2 == 0 ? rank / 2 : -(rank + 1) / 2;
    return {static_cast<float>(copy % 2) * 220, 0, static_cast<float>(side) * 130};
}

std::string on_one_line(toml::table object) {
    object.is_inline(true);
    std::ostringstream text;
    text << toml::toml_formatter(object, toml::format_flags::none);
    return text.str();
}

void add_copy(std::string_view name, toml::table object, int copy, std::vector<std::string>& overrides) {
    const Vec3 shift = place_of_copy(copy);
    const auto place = [&](int axis) { return object["position"][axis].value_or(0.0) + shift[axis]; };
    object.insert_or_assign("position", toml::array{place(0), place(1), place(2)});
    const std::string path = std::format("level.stress.objects.{}_copy_{}", name, copy);
    overrides.push_back(path + "=" + on_one_line(object));
    if (object["prefab"] == "stress_camp") {
        overrides.push_back(std::format("{}.spawner.mind.home=\"middle_copy_{}\"", path, copy));
    }
}

/// Everything that takes part in the battle is copied. The ground is stretched, and the scenery moved out of the way.
std::vector<std::string> overrides_for(int copies) {
    if (copies == 1) {
        return {};
    }
    const std::set<std::string_view> scenery{"field",  "bluff", "bluff_grass", "player",    "breeze",
                                             "forest", "wood",  "horn",        "horn_snow", "east_peak"};
    std::vector<std::string> overrides{"level.stress.objects.field.block.size=[4000, 4000]",
                                       "level.stress.objects.forest.position=[0, 0, -900]",
                                       "level.stress.objects.wood.position=[0, 0, -500]",
                                       std::format("level.stress.litter.corpses={}", 400 * copies),
                                       std::format("level.stress.litter.parts={}", 60 * copies),
                                       std::format("level.stress.navigation.paths_per_tick={}", 8 * copies)};
    for (const char* file : {"level", "armies", "batteries"}) {
        const toml::table text = toml::parse_file(std::format("{}/stress/{}.toml", ENFILADE_BENCH_CONTENT, file));
        for (const auto& [name, object] : *text.at_path("level.stress.objects").as_table()) {
            for (int copy = 1; copy < copies && !scenery.contains(name.str()); ++copy) {
                add_copy(name.str(), *object.as_table(), copy, overrides);
            }
        }
    }
    std::string regions;
    for (int copy = 0; copy < copies; ++copy) {
        const Vec3 centre = place_of_copy(copy);
        regions += std::format("{{ centre = [{}, 2, {}], size = [130, 10, 84] }},", centre.x, centre.z - 2);
    }
    overrides.push_back("level.stress.navigation.regions=[" + regions + "]");
    return overrides;
}

}  // namespace

Playthrough battle_under_way(int copies, int threads) {
    const LoadedGame loaded = load_game(standard_features(), ENFILADE_BENCH_CONTENT, overrides_for(copies));
    if (!loaded.game) {
        throw std::runtime_error("the battle does not load: " + loaded.problems.front().message);
    }
    Playthrough battle(loaded.game, *loaded.game->content->find<LevelId>("stress"), 1, threads);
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
