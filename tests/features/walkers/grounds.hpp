#pragma once

#include <gmock/gmock.h>

#include "enfilade/features/walkers/walkers.hpp"
#include "support/scene.hpp"

namespace enfilade::test {

/// A floor 24 m square, and a walker `one` at its south side. More objects may follow.
inline const std::string open_ground = R"(
[stat.health]
role = "health"
kills = true
[stat.speed]
role = "speed"
[prefab.walker]
walker = { speed = 2, run_speed = 5 }
[level.test.navigation]
regions = [{ size = [24, 10, 24] }]
[level.test.objects]
floor = { block = { shape = "box", size = [24, 1, 24] }, position = [0, -0.5, 0] }
one = { prefab = "walker", position = [0, 0, 6] }
)";

/// A wall along X, 0.4 m thick, with a doorway from x = 3.4 to 4.6.
inline const std::string divided_ground = open_ground + R"(
west = { block = { shape = "box", size = [15.4, 3, 0.4] }, position = [-4.3, 1.5, 0] }
east = { block = { shape = "box", size = [7.4, 3, 0.4] }, position = [8.3, 1.5, 0] }
)";

/// It fills the doorway. The rest of its table follows.
inline const std::string leaf = R"(leaf = { block = { shape = "box", size = [1.2, 2, 0.1] }, position = [4, 1, 0], )";
inline const std::string door_leaf = leaf + "body = 'driven', door = { slide = [1.2, 0, 0], time = 1 } }\n";

inline constexpr Vec3 north_side{0, 0, -6};

/// Rows of walkers 0.8 m apart along X, each row 0.8 m south of the last.
inline std::string ranks(const std::string& name, Vec2 first, int rows, int columns) {
    std::string text;
    for (int row = 0; row < rows; ++row) {
        text += name + std::to_string(row) + " = { prefab = 'walker', position = [" + std::to_string(first.x) +
                ", 0, " + std::to_string(first.y + (0.8 * row)) + "], row = { count = " + std::to_string(columns) +
                ", step = [0.8, 0, 0] } }\n";
    }
    return text;
}

struct Grounds : TestScene {
    using TestScene::TestScene;

    void send(std::string_view name, Vec3 goal, float within = 0.1F, bool run = false) {
        walk_to(world(), (*this)[name], goal, within, run);
    }
    Walking walking(std::string_view name) { return walking_of(world(), (*this)[name]); }

    int count(Walking walking) {
        int found = 0;
        for (const auto [entity, walker] : world().each<Walker>()) {
            found += walking_of(world(), entity) == walking ? 1 : 0;
        }
        return found;
    }

    /// Runs until nobody is moving, or for so many seconds at most, and returns how many it took.
    double settle(double seconds, const std::function<void()>& each_tick = [] {}) {
        Tick ticks = 0;
        for (; ticks < to_ticks(seconds) && count(Walking::moving) > 0; ++ticks) {
            run(1);
            each_tick();
        }
        return to_seconds(ticks);
    }

    /// Between the middles of any two walkers.
    float least_distance() {
        const auto walkers = world().each<Walker>();
        std::vector<Vec3> places;
        float least = 100;
        for (const auto [entity, walker] : walkers) {
            const Vec3 place = world().get<Transform>(entity).position;
            for (const Vec3& other : places) {
                least = std::min(least, glm::distance(place, other));
            }
            places.push_back(place);
        }
        return least;
    }
};

}  // namespace enfilade::test
