#pragma once

#include "enfilade/features/bullets/bullets.hpp"
#include "enfilade/features/damage/damage.hpp"
#include "support/scene.hpp"

namespace enfilade::test {

struct Volley {
    std::vector<Shot> shots;
};

/// Fires what `shoot` has queued.
inline void volley_feature(Registry& registry) {
    registry.system(Phase::fire, "fire the volley", [](World& world) {
        for (const Shot& shot : std::exchange(world.cache<Volley>().shots, {})) {
            world.emit(shot);
        }
    });
}

/// A scene on the shipped content, with a floor, an object `sniper` to take the credit, and:
/// - the ammo `test`, which keeps its 500 m/s and 1,000 J, and does 40 damage;
/// - the prefab `person`, a humanoid of 100 health that stays when it dies, and whose flesh turns no bullet aside.
struct Gunfire : TestScene {
    explicit Gunfire(const std::string& toml) : TestScene(game_of(toml)) {}

    static std::shared_ptr<const Game> game_of(const std::string& toml) {
        std::vector<Feature> features = standard_features();
        features.push_back(volley_feature);
        return make_game(R"(
[ammo.test]
flight = { drag = "custom", drag_table = [[0, 1e-6], [5, 1e-6]], bc = 1, mass = "8 g", muzzle_velocity = 500 }
damage = 40
[surface.flesh]
ballistics.most_deflection = 0
[prefab.person]
stats.health = 100
anatomy = "humanoid"
death.corpse = true
[level.test.objects]
floor = { position = [0, -0.5, 0], block = { shape = "box", size = [200, 1, 200] } }
sniper.position = [0, 0, 50]
)" + toml,
                         Base::common, features);
    }

    template <class Id>
    Id id(std::string_view name) {
        return *world().content().template find<Id>(name);
    }
    float stat(std::string_view object, std::string_view name = "health") {
        return value_of(get<Stats>(object).all.at(id<StatId>(name)));
    }
    bool dead(std::string_view object) { return is_dead(world(), (*this)[object]); }

    /// In the next tick.
    void shoot(Vec3 from, Vec3 at, std::string_view ammo = "test") {
        world().cache<Volley>().shots.push_back({id<AmmoId>(ammo), from, at - from, 0, (*this)["sniper"]});
    }
    /// A level shot along +Z, from 5 m before Z = 0.
    std::vector<Hurt> shoot_at(float x, float y, std::string_view ammo = "test") {
        shoot({x, y, -5}, {x, y, 0}, ammo);
        return collect<Hurt>(3);
    }
};

}  // namespace enfilade::test
