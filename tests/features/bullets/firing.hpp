#pragma once

#include <format>

#include <gmock/gmock.h>

#include "enfilade/features/bullets/bullets.hpp"
#include "support/scene.hpp"

namespace enfilade::test {

/// Shots that the next tick fires.
struct Volley {
    std::vector<Shot> shots;

    static void describe(Fields<Volley>& fields) {
        fields.call("volley", "Shots to fire.");
        fields.add("shots", &Volley::shots, "In order.");
    }
};

inline void volley_feature(Registry& registry) {
    registry.resource<Volley>();
    registry.system(Phase::fire, "fire the volley", [](World& world) {
        for (const Shot& shot : std::exchange(world.resource<Volley>().shots, {})) {
            world.emit(shot);
        }
    });
}

inline std::vector<Feature> firing_features() {
    std::vector<Feature> features = standard_features();
    features.push_back(volley_feature);
    return features;
}

/// A 20 m square whose front faces +Z before it is turned by `yaw` degrees, with the middle of that front at `front`.
inline std::string panel(std::string_view name, std::string_view surface, float thickness, Vec3 front, float yaw = 0) {
    const Vec3 centre = front + forward(facing(yaw * degree)) * (thickness / 2);
    return std::format(
        "[level.test.objects.{}]\nposition = [{}, {}, {}]\nrotation = [0, {}, 0]\n"
        "block = {{ shape = 'box', size = [20, 20, {}] }}\n{}\n",
        name, centre.x, centre.y, centre.z, yaw, thickness,
        surface.empty() ? "" : std::format("collider.surface = '{}'", surface));
}

/// A scene on the shipped content, in which a test fires bullets.
struct Firing : TestScene {
    explicit Firing(std::string_view toml, Base base = Base::common)
        : TestScene(make_game(toml, base, firing_features())) {}
    explicit Firing(const std::shared_ptr<const Game>& game, int threads = 1) : TestScene(game, 1, threads) {}

    template <class Id>
    Id id(std::string_view name) {
        return *world().content().find<Id>(name);
    }

    void load(std::string_view ammo, Vec3 origin = Vec3(0), Vec3 direction = {0, 0, -1}, float twist = 0,
              EntityId shooter = EntityId::none) {
        world().resource<Volley>().shots.push_back({id<AmmoId>(ammo), origin, direction, twist, shooter});
    }

    /// Fires one bullet, and returns its hits in the time given. It is then taken out of the air.
    std::vector<BulletHit> fire(std::string_view ammo, Vec3 origin = Vec3(0), Vec3 direction = {0, 0, -1},
                                Tick ticks = 8) {
        load(ammo, origin, direction);
        const std::vector<BulletHit> hits = collect<BulletHit>(ticks);
        world().resource<Bullets>() = {};
        return hits;
    }
};

inline std::vector<Impact> outcomes(const std::vector<BulletHit>& hits) {
    std::vector<Impact> all(hits.size());
    std::ranges::transform(hits, all.begin(), &BulletHit::outcome);
    return all;
}

inline float lost_in(const BulletHit& hit) {
    return hit.energy_before - hit.energy_after;
}

using testing::ElementsAre;
using testing::HasSubstr;
using enum Impact;

}  // namespace enfilade::test
