#pragma once

#include <format>

#include "enfilade/features/items/actions.hpp"
#include "enfilade/features/items/items.hpp"
#include "enfilade/features/items/openings.hpp"
#include "enfilade/features/limbs/limbs.hpp"
#include "enfilade/features/player/player.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "enfilade/features/weapons/weapons.hpp"
#include "enfilade/world/solids.hpp"
#include "support/scene.hpp"

namespace enfilade::test {

/// One item of each kind, a floor 20 m square, and things to hold them.
inline constexpr std::string_view store_room = R"(
stat.health = { role = "health", kills = true }
stat.speed = { role = "speed" }
ammo.ball = { flight = { drag = "G1", bc = 0.2, mass = "8 g", muzzle_velocity = 400 } }
ammo.dart = { flight = { drag = "G1", bc = 0.2, mass = "8 g", muzzle_velocity = 400 } }
weapon.gun = { calibres = ["ball", "dart"], action = { magazine = 10, reload = 0.1, rate = 20 }, handling.draw_time = 0.05, sight.zeros = [25, 50] }
weapon.stinger = { calibres = ["dart"] }
item.gun = { title = "Gun", weapon = "gun" }
item.balls = { title = "Balls", ammo = "ball", stack = 20 }
item.darts = { ammo = "dart", stack = 20 }
item.bandage = { title = "Bandage", stack = 3, boost = { add.health = 10, keep = true } }
item.medkit = { boost = { add.health = 50, keep = true } }
item.tonic = { boost.timed.speed = { times = 2, duration = 1 } }
item.key = { title = "Iron key", key = {} }
item.token = { key.consumed = true }
item.master = { key.also = ["key", "token"] }
item.rat = { creature = "rat" }
prefab.rat = { block = { shape = "box", size = 0.4 }, stats.health.max = 10 }
prefab.hero = { player = {}, arsenal = [], stats = { health.max = 100, speed = { max = 5, value = 1 } }, inventory = [] }
prefab.box = { block = { shape = "box", size = 0.8 }, stats.health.max = 10, inventory = [] }
prefab.chest = { block = { shape = "box", size = 0.8 }, usable = {}, inventory = [], container.title = "chest" }
level.test.objects.floor = { position = [0, -0.5, 0], block = { shape = "box", size = [20, 1, 20] } }
)";

inline std::string store_with(std::string_view objects, std::string_view more = "") {
    std::string toml = std::string(store_room).append(more).append("\n");
    for (std::size_t from = 0; from < objects.size();) {
        const std::size_t to = std::min(objects.find('\n', from), objects.size());
        if (to > from) {
            toml.append("level.test.objects.").append(objects.substr(from, to - from)).append("\n");
        }
        from = to + 1;
    }
    return toml;
}

/// The store room, with the given objects, one to a line. The player is `me`.
struct Store : TestScene {
    explicit Store(const std::shared_ptr<const Game>& game) : TestScene(game) {}
    explicit Store(std::string_view objects, std::string_view more = "") : TestScene(store_with(objects, more)) {}

    ItemId item(std::string_view name) { return *world().content().find<ItemId>(name); }
    int held(std::string_view name, std::string_view by = "me") { return get<Inventory>(by).count_of(item(name)); }

    std::vector<EntityId> pickups(std::string_view name) {
        std::vector<EntityId> found;
        for (const auto [entity, pickup] : world().each<Pickup>()) {
            if (pickup.stack.item == item(name)) {
                found.push_back(entity);
            }
        }
        return found;
    }

    int lying(std::string_view name) {
        int count = 0;
        for (const EntityId entity : pickups(name)) {
            count += world().get<Pickup>(entity).stack.count;
        }
        return count;
    }

    template <class Action>
    void act(const Action& action) {
        Command command;
        command.add(action, world().content());
        play.step(command);
    }

    /// Turns the player's view, and returns the prompt that they then see.
    std::string look_at(EntityId entity) {
        const Eye eye = eye_of(world(), (*this)["me"]);
        const Vec3 way = centre_of(world(), entity) - eye.position;
        run(1, {.turn = {wrap_angle(yaw_of(way) - eye.yaw), pitch_of(way) - eye.pitch}});
        const auto* usable = world().find<Usable>(get<Stance>("me").focus);
        return usable != nullptr ? usable->prompt : "";
    }

    void use(EntityId entity) {
        look_at(entity);
        run(1, {.use = true});
    }

    /// In the last tick.
    std::string told() {
        const auto lines = world().events<Announcement>();
        return lines.empty() ? "" : lines.back().text;
    }
};

}  // namespace enfilade::test
