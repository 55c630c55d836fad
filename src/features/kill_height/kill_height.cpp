#include "features/kill_height/kill_height.hpp"

#include <algorithm>

#include "enfilade/features/items/items.hpp"
#include "enfilade/features/player/player.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "enfilade/physics/physics.hpp"
#include "enfilade/world/solids.hpp"
#include "enfilade/world/world.hpp"
#include "features/each_feature.hpp"

namespace enfilade {
namespace {

constexpr float usual_depth = 50;
constexpr Tick ticks_between_looks = 15;

struct Brink {
    /// Of all that the level had in its first tick.
    std::optional<float> lowest;
    /// Where the player began, and then the last place where they stood with fixed ground all round.
    std::optional<Vec3> firm_ground;

    static void describe(Fields<Brink>& fields) {
        fields.call("brink", "What the kill height remembers.");
        fields.add("lowest", &Brink::lowest, "The lowest thing that the level began with.").unit(Quantity::length);
        fields.add("firm_ground", &Brink::firm_ground, "Where keys come back to.").unit(Quantity::length);
    }
};

float lowest_point(const World& world) {
    float lowest = 0;
    for (const auto [entity, place] : world.each<Transform>()) {
        const std::optional<Extent> extent = world.physics().extent_of(entity);
        lowest = std::min(lowest, extent ? extent->min.y : place.position.y);
    }
    return lowest;
}

/// Whether there is ground under and round the feet that can neither move nor break.
bool is_firm(const World& world, EntityId player, Vec3 feet) {
    constexpr float around = 0.4F;
    const auto is_held_up = [&](Vec3 offset) {
        const Vec3 step(0, 0.5F, 0);
        const auto hit = world.physics().first_hit({feet + offset + step, feet + offset - step, handle_of(player)});
        return hit && world.find<Body>(EntityId{hit->handle}) == nullptr &&
               world.find<Stats>(EntityId{hit->handle}) == nullptr;
    };
    return std::ranges::all_of(
        std::array{Vec3(0), Vec3(around, 0, 0), Vec3(-around, 0, 0), Vec3(0, 0, around), Vec3(0, 0, -around)},
        is_held_up);
}

void remember_ground(World& world, Brink& brink, EntityId player, float height) {
    const Vec3 feet = world.get<Transform>(player).position;
    const bool is_standing = world.get<Stance>(player).grounded && !is_dead(world, player);
    if (feet.y > height && (!brink.firm_ground ||
                            (world.tick() % ticks_between_looks == 0 && is_standing && is_firm(world, player, feet)))) {
        brink.firm_ground = feet;
    }
}

/// Fixed, and just off the ground. Each key has its own side of the place, so that several do not hide each other.
void bring_back(World& world, EntityId key, Vec3 ground) {
    constexpr float golden_angle = 2.39996F;
    const Quat side = facing(golden_angle * static_cast<float>(handle_of(key) % 64));
    const Transform place{ground + (side * Vec3(0, 0.15F, -0.2F)), side, world.get<Transform>(key).scale};
    world.remove<Body>(key);
    world.set(key, place);
    world.emit(KeyReturned{key, place.position});
    const std::string_view title = title_of(world.content(), world.get<Pickup>(key).stack.item);
    world.emit(Announcement{std::string(title) + " is back on firm ground"});
}

/// The view needs a body, so it stops falling instead of going. A player who cannot die is put back.
void catch_player(World& world, EntityId player, const Brink& brink, float height) {
    Vec3& feet = world.get<Transform>(player).position;
    feet =
        world.find<Stats>(player) == nullptr && brink.firm_ground ? *brink.firm_ground : Vec3(feet.x, height, feet.z);
    world.get<Stance>(player).velocity = Vec3(0);
}

void catch_fallen(World& world) {
    const auto& settings = world.level().get<KillHeight>();
    auto& brink = world.resource<Brink>();
    if (!brink.lowest) {
        brink.lowest = lowest_point(world);
    }
    const float height = settings.height.value_or(*brink.lowest - usual_depth);
    const EntityId player = find_player(world);
    if (player != EntityId::none) {
        remember_ground(world, brink, player, height);
    }
    for (const auto [entity, place] : world.each<Transform>()) {
        if (place.position.y >= height) {
            continue;
        }
        const auto* pickup = world.find<Pickup>(entity);
        const auto* body = world.find<Body>(entity);
        if (pickup != nullptr && world.content()[pickup->stack.item].find<KeyItem>() != nullptr) {
            const Vec3 ground = settings.keys_return_to.value_or(brink.firm_ground.value_or(Vec3(0)));
            bring_back(world, entity, {ground.x, std::max(ground.y, height), ground.z});
            continue;
        }
        const bool is_mortal = world.find<Stats>(entity) != nullptr;
        const bool was_alive = is_mortal && !is_dead(world, entity);
        if (was_alive) {
            kill(world, {.entity = entity, .direction = {0, -1, 0}});
        }
        if (entity == player) {
            catch_player(world, player, brink, height);
        } else if (!was_alive && (is_mortal || world.find<Inventory>(entity) != nullptr ||
                                  (body != nullptr && body->motion != Motion::driven))) {
            // What it held is below the height too, and has its turn in the next tick, however deeply it was packed.
            spill_items(world, entity);
            world.destroy(entity);
        }
    }
}

void check_height(Preparation& preparation) {
    const auto& settings = preparation.definition().get<KillHeight>();
    for (const Definition& object : preparation.definition().nested("objects")) {
        if (object.find<Player>() != nullptr && settings.height > object.get<Transform>().position.y) {
            preparation.refuse("kill_height", "must be below where the player starts");
        }
    }
}

}  // namespace

void KillHeight::describe(Fields<KillHeight>& fields) {
    fields.call("kill_height", "What happens to whatever falls out of the level.");
    fields.add("height", &KillHeight::height, "Below it, things die or go. Unset: 50 m under the level's lowest thing.")
        .unit(Quantity::length)
        .range(-1e6, 1e6)
        .shorthand();
    fields.add("keys_return_to", &KillHeight::keys_return_to, "Unset: the last firm ground that the player stood on.")
        .unit(Quantity::length)
        .range(-1e6, 1e6);
    fields.check([](const KillHeight& settings, Faults& faults) {
        if (settings.keys_return_to && settings.height > settings.keys_return_to->y) {
            faults.push_back({"keys_return_to", "must be above the height"});
        }
    });
}

void KeyReturned::describe(Fields<KeyReturned>& fields) {
    fields.call("key_returned", "A key has fallen out of the world, and is back.");
    fields.add("pickup", &KeyReturned::pickup, "Which.");
    fields.add("position", &KeyReturned::position, "Where it is now.").unit(Quantity::length);
}

void kill_height_feature(Registry& registry) {
    registry.part<KillHeight>("level");
    registry.resource<Brink>();
    registry.event<KeyReturned>();
    registry.prepare("level", check_height);
    registry.system(Phase::physics, "catch the fallen", catch_fallen);
}

}  // namespace enfilade
