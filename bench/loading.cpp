#include <format>

#include "bench.hpp"
#include "support/scene.hpp"

namespace enfilade::bench {
namespace {

/// Names are in no order, and share most of their letters.
std::string name_of(int number) {
    return std::format("thing_{:06}", number * 7919LL % 1'000'003);
}

std::string kit_of(int number, bool is_misspelt = false) {
    return std::format(R"([model.{0}]
parts = [
    {{ name = "base", shape = "box", size = [1, 0.5, 0.6], bevel = 0.02, color = "#8a6238" }},
    {{ name = "post", parent = "base", shape = "cylinder", radius = 0.1, height = 2, position = [0, 1, 0] }},
]
[prefab.{0}]
model = "{0}{1}"
collider.fit = "hull"
stats.health = 50
[prefab.{0}_heavy]
extends = "{0}"
body = {{ motion = "loose", mass = "40 kg" }}
)",
                       name_of(number), is_misspelt ? "s" : "");
}

// At a scale of 1, each of these is about a megabyte, as the shipped game is.
constexpr int kits = 2500;

void in_many_files(const test::Scratch& folder, int scale) {
    constexpr int in_each = 12;
    for (int first = 0; first < kits * scale; first += in_each) {
        std::string text;
        for (int i = first; i < first + in_each; ++i) {
            text += kit_of(i);
        }
        folder.write(std::format("{}/{}.toml", first / 200, first), text);
    }
}

void in_one_file(const test::Scratch& folder, int scale) {
    std::string text;
    for (int i = 0; i < kits * scale; ++i) {
        text += kit_of(i);
    }
    folder.write("kits.toml", text);
}

void with_misspellings(const test::Scratch& folder, int scale) {
    for (int first = 0; first < kits * scale; first += 50) {
        std::string text;
        for (int i = first; i < first + 50; ++i) {
            text += kit_of(i, i == first);
        }
        folder.write(std::format("{}.toml", first), text);
    }
}

void in_one_level(const test::Scratch& folder, int scale) {
    std::string objects = kit_of(0) + "[level.test.objects]\n";
    std::string rules = "[level.test.rules]\n";
    for (int i = 0; i < 9000 * scale; ++i) {
        objects += std::format("{} = {{ prefab = '{}', position = [{}, 0, {}], stats.health = 20, usable = {{}} }}\n",
                               name_of(i), name_of(0), i % 300, i / 300);
        if (i % 10 == 0) {
            rules += std::format("{0} = {{ when.used = '{0}', do = [{{ kill = '{0}' }}] }}\n", name_of(i));
        }
    }
    folder.write("objects.toml", objects);
    folder.write("rules.toml", rules);
}

}  // namespace

Json loading() {
    struct Growth {
        const char* name;
        void (*write)(const test::Scratch&, int scale);
        std::size_t problems = 0;
    };
    Json figures{{"ratio", 0.0}, {"valid", true}};
    for (const Growth& growth : {Growth{"files", in_many_files}, Growth{"definitions", in_one_file},
                                 Growth{"level", in_one_level}, Growth{"problems", with_misspellings, kits / 50}}) {
        const test::Scratch small;
        const test::Scratch large;
        const auto measure = [&](const test::Scratch& folder, int scale) -> std::function<double()> {
            folder.write("game.toml",
                         "game = { id = 'a', title = 'A', first_level = 'test' }\nlevel.test = {}\n"
                         "stat.health.role = 'health'\n");
            growth.write(folder, scale);
            return [&folder, &figures, problems = growth.problems * scale] {
                LoadedGame loaded;
                const double seconds = seconds_of([&] { loaded = load_game(standard_features(), folder.path()); });
                figures["valid"] = figures["valid"].get<bool>() && loaded.problems.size() == problems;
                return seconds;
            };
        };
        const std::vector<double> seconds = medians(3, {measure(small, 1), measure(large, 10)});
        const double ratio = seconds[1] / seconds[0];
        figures[growth.name] = {{"ms", seconds[0] * 1000}, {"tenfold_ms", seconds[1] * 1000}, {"ratio", ratio}};
        figures["ratio"] = std::max(figures["ratio"].get<double>(), ratio);
    }
    return figures;
}

}  // namespace enfilade::bench
