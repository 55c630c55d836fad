#include "features/walkers/clutter.hpp"

#include <algorithm>

#include "enfilade/features/items/openings.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "enfilade/physics/physics.hpp"
#include "enfilade/world/solids.hpp"
#include "enfilade/world/world.hpp"
#include "features/walkers/routes.hpp"

namespace enfilade {
namespace {

/// The box round one that may have tumbled, square to whichever of its X and Z lies flatter.
Obstacle turned_box(const Transform& place, const Extent& bounds) {
    const Vec3 half = glm::abs(place.scale) * (bounds.max - bounds.min) / 2.0F;
    const Vec2 x = on_plan(place.rotation * Vec3(1, 0, 0));
    const Vec2 z = on_plan(place.rotation * Vec3(0, 0, 1));
    Obstacle box{.axis = glm::normalize(glm::dot(x, x) >= glm::dot(z, z) ? x : z)};
    box.half = (glm::abs(box.local(x)) * half.x) + (glm::abs(box.local(z)) * half.z) +
               (glm::abs(box.local(on_plan(place.rotation * Vec3(0, 1, 0)))) * half.y);
    box.centre = on_plan(place.apply(bounds.centre()));
    return box;
}

/// Visits those of the rows that the level did not place. Most are scenery, which is passed over cheaply.
void each_spawned(const World& world, const auto& rows, std::span<const EntityId> placed, auto visit) {
    auto next = placed.begin();
    for (const auto [entity, row] : rows) {
        while (next != placed.end() && *next < entity) {
            ++next;
        }
        if ((next == placed.end() || *next != entity) && world.find<Body>(entity) == nullptr &&
            world.name_of(entity).empty()) {
            visit(entity);
        }
    }
}

}  // namespace

Vec2 Obstacle::local(Vec2 point) const {
    const Vec2 off = point - centre;
    return {glm::dot(off, axis), (axis.x * off.y) - (axis.y * off.x)};
}

Vec2 Obstacle::on_plan(Vec2 local) const {
    return centre + (axis * local.x) + (Vec2(-axis.y, axis.x) * local.y);
}

float Obstacle::gap_to(Vec2 point) const {
    const Vec2 beyond = glm::abs(local(point)) - half;
    return std::max(beyond.x, beyond.y);
}

Vec2 Obstacle::normal_toward(Vec2 point) const {
    const Vec2 own = local(point);
    const Vec2 beyond = glm::abs(own) - half;
    return beyond.x > beyond.y ? axis * std::copysign(1.0F, own.x) : Vec2(-axis.y, axis.x) * std::copysign(1.0F, own.y);
}

bool Obstacle::meets(Vec2 from, Vec2 to, float margin) const {
    const Vec2 start = local(from);
    const Vec2 way = local(to) - start;
    float enters = 0;
    float leaves = 1;
    for (const int i : {0, 1}) {
        const float reach = half[i] + margin;
        if (std::abs(way[i]) > 1e-6F) {
            const float side = std::copysign(reach, way[i]);
            enters = std::max(enters, (-side - start[i]) / way[i]);
            leaves = std::min(leaves, (side - start[i]) / way[i]);
        } else if (std::abs(start[i]) >= reach) {
            return false;
        }
    }
    return enters < leaves;
}

Neighbourhood Neighbourhood::unyielding() const {
    Neighbourhood firm;
    for (const Obstacle* obstacle : *this) {
        if (!obstacle->yields) {
            firm.obstacles[firm.count++] = obstacle;
        }
    }
    return firm;
}

void Clutter::gather(const World& world, const Ways& ways) {
    step_height_ = ways.navigation().step_height;
    obstacles_.clear();
    extents_.clear();
    for (const auto [entity, body] : world.each<Body>()) {
        if (body.motion == Motion::loose) {
            add(world, entity, true);
        } else if (body.motion == Motion::driven && !ways.is_barring(entity)) {
            // A leaf that is still swinging waits for walkers, so they must not wait for it.
            const auto* door = world.find<Door>(entity);
            if (door == nullptr || door->opening.progress == 1.0F || door->opening.progress == 0.0F) {
                add(world, entity, door != nullptr && door->opening.open);
            }
        }
    }
    each_spawned(world, world.each<Block>(), ways.placed(), [&](EntityId entity) { add(world, entity, false); });
    each_spawned(world, world.each<Collider>(), ways.placed(), [&](EntityId entity) {
        if (world.find<Block>(entity) == nullptr) {
            add(world, entity, false);
        }
    });
    constexpr float least_cell = 4;
    grid_.build(extents_, least_cell);
}

void Clutter::add(const World& world, EntityId entity, bool yields) {
    const auto* collider = world.find<Collider>(entity);
    const std::optional<Extent> extent =
        collider == nullptr || collider->stops_walkers ? world.physics().extent_of(entity) : std::nullopt;
    if (!extent || (yields && extent->max.y - extent->min.y <= step_height_) || is_dead(world, entity)) {
        return;
    }
    Obstacle obstacle{.centre = on_plan(extent->centre()), .half = on_plan(extent->max - extent->min) / 2.0F};
    if (const std::optional<Extent> bounds = bounds_within(world, entity)) {
        const Obstacle turned = turned_box(world.get<Transform>(entity), *bounds);
        obstacle = turned.half.x * turned.half.y < obstacle.half.x * obstacle.half.y ? turned : obstacle;
    }
    obstacle.bottom = extent->min.y;
    obstacle.top = extent->max.y;
    obstacle.yields = yields;
    obstacles_.push_back(obstacle);
    extents_.push_back(*extent);
}

std::optional<Extent> Clutter::bounds_within(const World& world, EntityId entity) {
    const auto* collider = world.find<Collider>(entity);
    const auto* block = world.find<Block>(entity);
    const Vec3 offset = collider != nullptr ? collider->offset : Vec3(0);
    if (const bool shaped = collider != nullptr && collider->shape; shaped || block != nullptr) {
        const auto* box = std::get_if<Box>(shaped ? &*collider->shape : &block->shape);
        return box != nullptr ? std::optional(Extent{offset - (box->size / 2.0F), offset + (box->size / 2.0F)})
                              : std::nullopt;
    }
    const auto* appearance = world.find<Appearance>(entity);
    if (appearance == nullptr) {
        return std::nullopt;
    }
    const auto [known, is_new] = models_.try_emplace(appearance->model);
    if (is_new) {
        const Extent bounds = extent_of(*world.content()[appearance->model].prepared<Model>());
        known->second = {bounds.min, bounds.max};
    }
    return Extent{known->second.min + offset, known->second.max + offset};
}

Neighbourhood Clutter::around(Vec3 feet, float height, float range) const {
    Neighbourhood near;
    const Vec2 here = on_plan(feet);
    const auto rank = [&](const Obstacle* obstacle) { return std::pair(obstacle->gap_to(here), obstacle); };
    // Square corners reach further than the range.
    const float reach = 1.5F * range;
    grid_.each_within({feet - Vec3(reach, 0, reach), feet + Vec3(reach, height, reach)}, [&](std::uint32_t index) {
        const Obstacle* obstacle = &obstacles_[index];
        const float gap = obstacle->gap_to(here);
        if (gap <= 0 || gap > range || obstacle->top <= feet.y + step_height_ || obstacle->bottom >= feet.y + height ||
            std::ranges::find(near, obstacle) != near.end() ||
            (near.count == Neighbourhood::most && rank(obstacle) > rank(near.obstacles.back()))) {
            return;
        }
        near.count = std::min(near.count + 1, Neighbourhood::most);
        std::size_t at = near.count - 1;
        for (; at > 0 && rank(obstacle) < rank(near.obstacles[at - 1]); --at) {
            near.obstacles[at] = near.obstacles[at - 1];
        }
        near.obstacles[at] = obstacle;
    });
    return near;
}

}  // namespace enfilade
