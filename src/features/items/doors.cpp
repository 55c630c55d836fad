#include <algorithm>

#include "enfilade/physics/physics.hpp"
#include "features/items/motion.hpp"
#include "features/items/room.hpp"

namespace enfilade {
namespace {

/// A moving door keeps this far from a walker.
constexpr float elbow_room = 0.06F;

float swing_of(const Door& door) {
    return door.swing.value_or(door.slide == Vec3(0) ? 90 * degree : 0);
}

Transform place_at(const Door& door, const Transform& shut, float progress) {
    if (progress == 0) {
        return shut;
    }
    const float eased = glm::smoothstep(0.0F, 1.0F, progress);
    Transform place = shut;
    place.rotation = glm::normalize(shut.rotation * facing(swing_of(door) * (door.reversed ? -eased : eased)));
    place.position = shut.apply(door.hinge + (door.slide * eased)) - (place.rotation * (shut.scale * door.hinge));
    return place;
}

/// From a box to the upright cylinder within an extent. Negative if they overlap.
float gap_between(const Extent& box, const Transform& place, const Extent& walker) {
    constexpr int samples = 8;
    const Vec3 half = (walker.max - walker.min) / 2.0F;
    float gap = std::numeric_limits<float>::max();
    for (int i = 0; i <= samples; ++i) {
        const Vec3 on_axis = walker.centre() + Vec3(0, half.y * ((2.0F * static_cast<float>(i) / samples) - 1), 0);
        const Vec3 local = glm::conjugate(place.rotation) * (on_axis - place.position) / place.scale;
        const Vec3 offset = place.apply(box.nearest(local)) - walker.centre();
        gap = std::min(gap, std::max(std::hypot(offset.x, offset.z) - half.x, std::abs(offset.y) - half.y));
    }
    return gap;
}

bool would_press_a_walker(const World& world, EntityId door, const Transform& next) {
    const std::optional<Extent> extent = world.physics().extent_of(door);
    if (!extent) {
        return false;
    }
    const auto& now = world.get<Transform>(door);
    const Vec3 margin(1 + glm::distance(now.position, next.position));
    auto& near = world.cache<std::vector<EntityId>>();
    world.physics().overlapping({extent->min - margin, extent->max + margin}, near);
    return std::ranges::any_of(near, [&](EntityId other) {
        const auto* body = world.find<Body>(other);
        if (body == nullptr || body->motion != Motion::walking) {
            return false;
        }
        // Physics has not yet heard of the step that the walker took in this phase.
        const auto& place = world.get<Transform>(other);
        const Extent own = bounds_within(world, other);
        const Extent walker{place.position + (own.min * glm::abs(place.scale)),
                            place.position + (own.max * glm::abs(place.scale))};
        const Extent box = bounds_within(world, door);
        const float gap = gap_between(box, next, walker);
        // A walker gives way to where a solid is about to be, so the door stops a step early.
        const float step = gap_between(box, now, walker) - gap;
        return step > 1e-3F && gap < elbow_room + step;
    });
}

}  // namespace

void turn_away_from(World& world, EntityId door, EntityId opener) {
    auto* leaf = world.find<Door>(door);
    const auto* there = world.find<Transform>(opener);
    if (leaf == nullptr || there == nullptr || !leaf->both_ways || leaf->opening.progress.value_or(0) > 0) {
        return;
    }
    const auto& shut = world.get<Transform>(door);
    const Vec3 hinge = shut.apply(leaf->hinge);
    const Vec3 going = glm::cross(shut.rotation * Vec3(0, swing_of(*leaf), 0),
                                  shut.apply(bounds_within(world, door).centre()) - hinge);
    leaf->reversed = glm::dot(going, there->position - hinge) > 0;
}

void move_doors(World& world) {
    for (auto [entity, door] : world.each<Door>()) {
        Opening& opening = door.opening;
        if (!door.shut || !opening.progress) {
            door.shut = world.get<Transform>(entity);
            opening.progress = opening.open ? 1 : 0;
            world.set(entity, place_at(door, *door.shut, *opening.progress));
            continue;
        }
        const float progress = next_progress(opening, *opening.progress);
        if (progress == *opening.progress) {
            continue;
        }
        if (const Transform next = place_at(door, *door.shut, progress); !would_press_a_walker(world, entity, next)) {
            world.get<Transform>(entity) = next;
            advance_to(world, entity, opening, progress);
        } else if (!opening.open) {
            opening.open = true;
            world.emit(Opened{entity});
        }
    }
}

void place_frames(const Content& content, const Definition& /*level*/, std::uint64_t /*seed*/,
                  std::vector<Placement>& placements) {
    for (std::size_t i = 0, doors = placements.size(); i < doors; ++i) {
        const Placement door = placements[i];
        if (const PrefabId frame = door.source != nullptr ? door.source->get<Door>().frame : PrefabId{}) {
            placements.push_back(
                {door.name + "#frame", &content[frame], frame, door.transform.value_or(door.source->get<Transform>())});
        }
    }
}

}  // namespace enfilade
