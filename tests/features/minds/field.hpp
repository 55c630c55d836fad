#pragma once

#include <gmock/gmock.h>

#include "enfilade/features/damage/damage.hpp"
#include "enfilade/features/senses/senses.hpp"
#include "support/scene.hpp"

namespace enfilade::test {

/// A floor, and a `watcher` at the origin who faces -Z. The text goes on in `[level.test.objects]`.
inline std::string field(std::string_view objects, std::string_view watcher = "") {
    return R"(
[prefab.foe]
extends = "dummy"
faction = { name = "hostile", role = "melee" }
[prefab.wall]
block = { shape = "box", size = [4, 4, 0.4] }
[level.test.objects.watcher]
prefab = "dummy"
faction.name = "allied"
senses.period = 0
)" + std::string(watcher) +
           R"(
[level.test.objects]
floor = { position = [0, -0.5, 0], block = { shape = "box", size = [120, 1, 120] } }
)" + std::string(objects);
}

inline const Awareness& knowledge(TestScene& scene, std::string_view who = "watcher") {
    return scene.get<Senses>(who).knows;
}

/// The name of the enemy that the watcher has in sight.
inline std::string in_sight(TestScene& scene) {
    return knowledge(scene).sees() ? std::string(scene.world().name_of(knowledge(scene).enemy)) : "";
}

inline float health_of(TestScene& scene, std::string_view who) {
    return value_of(*find_stat(scene.world(), scene[who], stat_with(scene.world(), StatRole::health)));
}

inline void strike(TestScene& scene, std::string_view by, std::string_view victim, float amount) {
    ASSERT_TRUE(hurt(scene.world(), scene[victim], {.amount = amount, .source = static_cast<Handle>(scene[by])}));
}

}  // namespace enfilade::test
