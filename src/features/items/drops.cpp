#include "features/items/drops.hpp"

#include "enfilade/features/damage/damage.hpp"
#include "enfilade/features/items/openings.hpp"
#include "enfilade/features/limbs/limbs.hpp"
#include "enfilade/features/player/player.hpp"
#include "enfilade/physics/physics.hpp"
#include "features/first_person/first_person.hpp"
#include "features/items/catalogue.hpp"
#include "features/items/room.hpp"
#include "features/litter/litter.hpp"

namespace enfilade {
namespace {

/// The components of an item's pickup, where its prefab and its placement say nothing else.
struct Outfit {
    std::optional<Appearance> appearance;
    std::optional<Block> block;
    Collider collider;
    Body body;

    Outfit(const Content& content, ItemId id) {
        static const Definition none;
        const Definition& item = content[id];
        const auto& info = item.get<ItemInfo>();
        const Definition& prefab = info.prefab ? content[info.prefab] : none;
        const Ref<"weapon"> weapon = item.get<WeaponItem>().weapon;
        const ModelId held = weapon ? content[weapon].get<WeaponView>().model : ModelId{};
        if (info.model || prefab.find<Appearance>() != nullptr) {
            appearance = prefab.get<Appearance>();
            appearance->model = info.model ? info.model : appearance->model;
        } else if (prefab.find<Block>() != nullptr) {
            block = prefab.get<Block>();
        } else if (held) {
            appearance = Appearance{.model = held};
        } else {
            block = Block{.shape = Box{.size = Vec3(0.2F)}};
        }
        collider = prefab.get<Collider>();
        body = prefab.find<Body>() != nullptr ? prefab.get<Body>() : Body{.mass = 1};
    }

    [[nodiscard]] Extent bounds(const Content& content) const {
        return bounds_within(content, &collider, block ? &*block : nullptr, appearance ? &*appearance : nullptr);
    }
};

/// What the entity has already is kept.
void furnish(World& world, EntityId entity, ItemId item, const Outfit& outfit) {
    const auto& info = world.content()[item].get<ItemInfo>();
    const bool has_looks = world.find<Appearance>(entity) != nullptr || world.find<Block>(entity) != nullptr;
    // One that has only just been spawned is of that prefab already.
    if (info.prefab && world.exists(entity)) {
        world.furnish(entity, info.prefab);
    }
    if (!has_looks && outfit.appearance) {
        world.set(entity, *outfit.appearance);
    } else if (!has_looks && outfit.block) {
        world.set(entity, *outfit.block);
    }
    const auto* given = world.find<Collider>(entity);
    Collider collider = given != nullptr ? *given : outfit.collider;
    collider.stops_walkers = false;
    world.set(entity, collider);
    if (world.find<Body>(entity) == nullptr) {
        world.set(entity, outfit.body);
    }
    if (world.find<Usable>(entity) == nullptr) {
        world.set(entity, Usable{});
    }
    if (info.beacon) {
        Color faint = *info.beacon;
        faint.a *= 0.35F;
        world.set(entity, Beam{.to = Vec3(0), .color = faint, .width = 0.022F});
    }
}

/// Where things leave an entity: its middle, unless it or its wreck will still be in the way.
Vec3 outlet_of(const World& world, EntityId entity, Release how) {
    constexpr float highest_in_reach = 1.5F;
    constexpr float clearance = 0.2F;
    const Vec3 centre = centre_of(world, entity);
    const std::optional<Extent> extent = world.physics().extent_of(entity);
    const auto* body = world.find<Body>(entity);
    const auto* death = world.find<Death>(entity);
    const bool remains = how != Release::scattered || !is_dead(world, entity) ||
                         (death != nullptr && (death->leaves || death->corpse.value_or(false)));
    if (!extent || !remains || (body != nullptr && body->motion == Motion::walking)) {
        return centre;
    }
    const Vec3 half = (extent->max - extent->min) / 2.0F;
    const Vec3 above(centre.x, extent->max.y + clearance, centre.z);
    if (2 * half.y < highest_in_reach && reach_toward(world, entity, centre, above, 0.05F) == above) {
        return above;
    }
    const Vec3 low(centre.x, std::min(centre.y, extent->min.y + 1), centre.z);
    const Vec3 ahead = forward(facing(yaw_of(forward(world.get<Transform>(entity).rotation))));
    return reach_toward(world, entity, low, low + (ahead * (glm::dot(half, glm::abs(ahead)) + clearance)), 0.05F);
}

/// The way that things go, as a yaw.
float heading_of(const World& world, EntityId entity) {
    const auto& place = world.get<Transform>(entity);
    const auto* container = world.find<Container>(entity);
    const auto* opener = container != nullptr ? world.find<Transform>(container->opening.opener) : nullptr;
    return yaw_of(opener != nullptr ? opener->position - place.position : forward(place.rotation));
}

void let_out(World& world, EntityId from, const Stack& stack, PrefabId prefab) {
    for (int i = 0; i < stack.count; ++i) {
        Vec3 position(0);
        world.emit(Released{from, stack.item, 1, spawn_beside(world, from, prefab, position)});
        cue(world, {world.content()[stack.item].get<ItemCues>().use, position});
    }
}

/// Its prefab may enlarge an item, or lay it on its side.
Transform lie_of(const Content& content, ItemId item) {
    const PrefabId prefab = content[item].get<ItemInfo>().prefab;
    return prefab ? content[prefab].get<Transform>() : Transform{};
}

/// What pops out of a chest must land where its opener can see it, short of their feet.
float throw_of(Release how) {
    return how == Release::popped ? 0.45F : how == Release::scattered ? 1.2F : 1;
}

/// `share` is its place among those that come out with it, from 0 to 1.
void toss(World& world, EntityId from, const Stack& stack, Release how, float share) {
    const Content& content = world.content();
    const EntityId pickup = spawn_pickup(world, stack, {});
    Random random = world.random(pickup, "drops");
    Outfit outfit(content, stack.item);
    const Extent bounds = outfit.bounds(content);
    const Transform lie = lie_of(content, stack.item);
    const Vec3 scale = lie.scale;
    const float radius = glm::length((bounds.max - bounds.min) * scale) / 2;

    // What a dying player drops goes behind them, and not into the view.
    const bool behind = how == Release::scattered && world.find<Player>(from) != nullptr;
    const float fan = how == Release::scattered && !behind ? 2 * pi : 2.6F;
    const float heading = heading_of(world, from) + (behind ? pi : 0);
    const Vec3 way = forward(facing(heading + (fan * (share - 0.5F)) + random.between(-0.15F, 0.15F)));
    const Vec3 outlet = outlet_of(world, from, how);
    const Vec3 start =
        reach_toward(world, from, outlet, outlet + (way * (how == Release::put_down ? 0.4F : 0.25F)), 0.05F);
    const Quat rotation = glm::normalize(facing(random.between(-pi, pi)) * lie.rotation);
    const Vec3 middle = clear_of_walls(world, from, start, radius);

    world.set(pickup, Transform{middle - (rotation * (bounds.centre() * scale)), rotation, scale});
    outfit.body.velocity =
        (way * random.between(1.1F, 1.6F) * throw_of(how)) + Vec3(0, how == Release::put_down ? 1 : 2.4F, 0);
    outfit.body.spin = {0, random.between(-3, 3), 0};
    world.set(pickup, outfit.body);
    if (how == Release::put_down) {
        world.set(pickup, Pickup{stack, true, from});
    }
    if (how == Release::scattered && content[stack.item].find<KeyItem>() == nullptr) {
        world.set(pickup, Litter{LitterKind::drop, world.tick()});
    }
    world.emit(Dropped{from, stack.item, stack.count, pickup});
}

}  // namespace

ModelId model_of(const Content& content, ItemId item) {
    return Outfit(content, item).appearance.value_or(Appearance{}).model;
}

EntityId spawn_pickup(World& world, const Stack& stack, const Transform& place) {
    const Definition& item = world.content()[stack.item];
    ensure(item.find<CreatureItem>() == nullptr && stack.count > 0,
           "a pickup needs some of an item that is no creature");
    const EntityId pickup = world.spawn(item.get<ItemInfo>().prefab, place);
    furnish(world, pickup, stack.item, Outfit(world.content(), stack.item));
    world.set(pickup, Pickup{{stack.item, stack.count, stack.gun}, true});
    return pickup;
}

void release(World& world, EntityId from, std::span<const Stack> stacks, Release how) {
    for (std::size_t i = 0; i < stacks.size(); ++i) {
        if (const auto* creature = world.content()[stacks[i].item].find<CreatureItem>()) {
            let_out(world, from, stacks[i], creature->prefab);
        } else {
            toss(world, from, stacks[i], how, (static_cast<float>(i) + 0.5F) / static_cast<float>(stacks.size()));
        }
    }
}

void furnish_pickups(World& world) {
    for (auto [entity, pickup] : world.each<Pickup>()) {
        if (!std::exchange(pickup.furnished, true)) {
            furnish(world, entity, pickup.stack.item, Outfit(world.content(), pickup.stack.item));
            const Transform lie = lie_of(world.content(), pickup.stack.item);
            auto& place = world.get<Transform>(entity);
            place = {place.position + lie.position, glm::normalize(place.rotation * lie.rotation),
                     place.scale * lie.scale};
        }
    }
}

}  // namespace enfilade
