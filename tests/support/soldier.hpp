#pragma once

#include "enfilade/features/animation/animation.hpp"
#include "features/bullets/firing.hpp"
#include "support/reference.hpp"

namespace enfilade::test {

/// Kenney's character, walking away along -Z from the origin, and a statue of it 10 m to the right.
inline constexpr std::string_view soldier_scene = R"(
[model.kenney]
file = "character-soldier.glb"
rotation = [0, 180, 0]
scale = 2

[rig.kenney]
root = "root"
spine = ["torso"]
head = ["head"]
legs = [{ bones = ["leg-left"] }, { bones = ["leg-right"] }]
arms = [{ bones = ["arm-left"] }, { bones = ["arm-right"] }]
states = { idle = "idle", walk = { clip = "walk", speed = 1.7 }, run = { clip = "sprint", speed = 3.5 }, aim = "holding-right", strike = "attack-melee-right", die = "die" }

[anatomy.kenney]
surface = "flesh"
limbs.torso = { vital = true }
limbs.head = { parent = "torso", vital = true, stats.health = 20 }
limbs.arm-left = { parent = "torso", stats.health = 5, multiplier = 0.5 }
limbs.arm-right = { parent = "torso", stats.health = 5, multiplier = 0.5 }
limbs.leg-left = { parent = "torso", stats.health = 20 }
limbs.leg-right = { parent = "torso", stats.health = 20 }

[ammo.test_round]
flight = { drag = "G7", bc = 0.2, mass = "10 g", muzzle_velocity = 800, diameter = "7.8 mm" }
damage = { amount = 40 }

[prefab.kenney]
model = "kenney"
anatomy = "kenney"
stats.health = 100

[level.test.objects]
ground = { position = [0, -0.5, 0], block = { shape = "box", size = [100, 1, 100], color = "#808080" } }
walker = { prefab = "kenney", animation = "kenney" }
statue = { prefab = "kenney", position = [10, 0, 0] }
)";

struct SoldierScene : Firing {
    /// A point within the left arm, an eighth of the way through the walk. It was worked out from the file by other
    /// means, and then turned and scaled as the model is. At rest the arm stands straight out, well above it.
    static constexpr Vec3 swung_arm{-0.614F, 0.376F, 0.112F};

    static std::shared_ptr<const Game> game() {
        const Scratch folder;
        std::filesystem::create_directories(folder / "Textures");
        for (const char* file : {"character-soldier.glb", "Textures/colormap.png"}) {
            std::filesystem::copy_file(reference("gltf/kenney-mini-arena") / file, folder / file);
        }
        return or_throw(try_game(folder, soldier_scene, Base::common, firing_features()));
    }

    SoldierScene() : Firing(game()) {}

    static constexpr Vec3 step{0, 0, -1.7F * tick_seconds};

    void walk(int ticks) {
        for (int i = 0; i < ticks; ++i) {
            get<Transform>("walker").position += step;
            run(1);
        }
    }

    /// Walks until the next tick is that moment of the stride.
    void walk_to_mid_stride() {
        walk(60);
        for (int i = 0; i < 60 && std::abs(get<Animation>("walker").posture.phase - 0.1F) > 0.0126F; ++i) {
            walk(1);
        }
    }

    /// From in front, as the walker takes its next step.
    void shoot_arm_of(std::string_view name) {
        load("test_round", position(name) + swung_arm + Vec3(0, 0, -4), {0, 0, 1});
    }
};

}  // namespace enfilade::test
