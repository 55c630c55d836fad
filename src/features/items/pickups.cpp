#include "enfilade/features/player/player.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "enfilade/physics/physics.hpp"
#include "enfilade/world/world.hpp"
#include "features/items/belongings.hpp"
#include "features/items/catalogue.hpp"
#include "features/items/drops.hpp"
#include "features/items/systems.hpp"
#include "features/limbs/cover.hpp"

namespace enfilade {
namespace {

/// A pickup this near the line of sight is in focus, so that a key need not be aimed at like a target.
constexpr float widest_miss = 0.25F;
/// Beyond the player's own radius.
constexpr float sweep = 0.45F;
constexpr float beacon_gap = 0.06F;
constexpr float beacon_height = 0.4F;

Vec3 middle_of(const World& world, EntityId pickup) {
    const std::optional<Extent> extent = world.physics().extent_of(pickup);
    return extent ? extent->centre() : world.get<Transform>(pickup).position;
}

bool in_sight(const World& world, EntityId player, EntityId pickup) {
    const auto hit =
        first_cover(world, {eye_of(world, player).position, middle_of(world, pickup), handle_of(player)}, pickup);
    return !hit || hit->handle == handle_of(pickup);
}

EntityId nearly_looked_at(const World& world, EntityId player) {
    const Eye eye = eye_of(world, player);
    const Vec3 ahead = forward(eye.rotation());
    const float reach = world.get<Player>(player).reach;
    EntityId best = EntityId::none;
    float least_miss = widest_miss;
    for (const auto [entity, pickup] : world.each<Pickup>()) {
        if (glm::distance(world.get<Transform>(entity).position, eye.position) > reach) {
            continue;
        }
        const Vec3 middle = middle_of(world, entity);
        const float along = std::max(0.0F, glm::dot(middle - eye.position, ahead));
        const float miss = glm::distance(middle, eye.position + (ahead * along));
        if (miss < least_miss && in_sight(world, player, entity)) {
            best = entity;
            least_miss = miss;
        }
    }
    return best;
}

void take(World& world, EntityId taker, EntityId pickup) {
    const ItemId item = world.get<Pickup>(pickup).stack.item;
    if (const Result<int> taken = pick_up(world, taker, pickup)) {
        std::string text = "Took ";
        append_title(text, world.content(), item, *taken);
        tell(world, taker, std::move(text));
    } else {
        refuse(world, taker, taken.error());
    }
}

void focus_and_prompt(World& world, EntityId player) {
    EntityId& focus = world.get<Stance>(player).focus;
    if (focus == EntityId::none) {
        focus = nearly_looked_at(world, player);
        if (focus != EntityId::none && world.command().use) {
            world.emit(Used{focus, player});
        }
    }
    const auto* pickup = world.find<Pickup>(focus);
    if (auto* usable = world.find<Usable>(focus); usable != nullptr && pickup != nullptr) {
        const auto* boost = world.content()[pickup->stack.item].find<Boost>();
        const char* refusal = boost != nullptr && !boost->keep ? "No need of " : "No room for ";
        usable->prompt = can_take(world, player, pickup->stack) ? "Take " : refusal;
        append_title(usable->prompt, world.content(), pickup->stack.item, pickup->stack.count);
    }
}

void sweep_up_rounds(World& world, EntityId player) {
    const auto& sizes = world.get<Player>(player);
    const Vec3 feet = world.get<Transform>(player).position;
    for (auto [entity, pickup] : world.each<Pickup>()) {
        const Vec3 offset = world.get<Transform>(entity).position - feet;
        const float beyond = std::hypot(offset.x, offset.z) - sizes.radius - sweep;
        if (pickup.dropped_by == player) {
            pickup.dropped_by = beyond > 1 ? EntityId::none : player;
        } else if (beyond < 0 && offset.y > -0.5F && offset.y < sizes.height / 2 && pickup.stack.count > 0 &&
                   catalogue_of(world).ammo[pickup.stack.item.index] && can_take(world, player, pickup.stack) &&
                   in_sight(world, player, entity)) {
            take(world, player, entity);
        }
    }
}

void take_pickups(World& world) {
    const EntityId player = find_player(world);
    const bool is_playing = player != EntityId::none && !is_dead(world, player);
    if (is_playing) {
        focus_and_prompt(world, player);
    }
    for (const Used& used : world.events<Used>()) {
        if (world.find<Pickup>(used.entity) != nullptr && world.exists(used.by)) {
            take(world, used.by, used.entity);
        }
    }
    if (is_playing) {
        sweep_up_rounds(world, player);
    }
}

/// A beam is in its entity's own space, which tumbles.
void raise_beacons(World& world) {
    for (const auto [entity, pickup] : world.each<Pickup>()) {
        auto* beam = world.find<Beam>(entity);
        if (beam != nullptr && world.content()[pickup.stack.item].get<ItemInfo>().beacon) {
            const auto& place = world.get<Transform>(entity);
            const Quat back = glm::conjugate(place.rotation);
            const Extent extent = world.physics().extent_of(entity).value_or(Extent{place.position, place.position});
            const Vec3 foot(extent.centre().x, extent.max.y + beacon_gap, extent.centre().z);
            beam->from = back * (foot - place.position) / place.scale;
            beam->to = beam->from + (back * Vec3(0, beacon_height, 0) / place.scale);
        }
    }
}

}  // namespace

void add_pickups(Registry& registry) {
    registry.component<Pickup>();
    registry.on_start(furnish_pickups);
    registry.system(Phase::commands, "take pickups", take_pickups);
    registry.system(Phase::clean_up, "furnish pickups", furnish_pickups);
    registry.system(Phase::clean_up, "raise beacons", raise_beacons);
}

}  // namespace enfilade
