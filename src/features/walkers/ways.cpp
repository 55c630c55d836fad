#include "features/walkers/ways.hpp"

#include <algorithm>

#include "enfilade/features/items/openings.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "enfilade/world/world.hpp"
#include "world/scenery.hpp"

namespace enfilade {
namespace {

Extent bounds_of(std::span<const Vec3> points, const Quat& turn = unrotated) {
    Extent bounds{turn * points.front(), turn * points.front()};
    for (const Vec3& point : points) {
        bounds = {glm::min(bounds.min, turn * point), glm::max(bounds.max, turn * point)};
    }
    return bounds;
}

bool is_near(const Extent& bounds, std::span<const Extent> regions) {
    // More than the largest body needs, so that leaving out the rest changes nothing.
    const Vec3 margin(10, 25, 10);
    return std::ranges::any_of(regions, [&](const Extent& region) {
        return glm::all(glm::lessThan(bounds.min, region.max + margin)) &&
               glm::all(glm::greaterThan(bounds.max, region.min - margin));
    });
}

/// A door can be passed once it has had time to open most of the way. Its progress would not do: it waits for walkers
/// who stand in its way, and they would wait for it.
int delay_of(const World& world, EntityId entity) {
    const auto* door = world.find<Door>(entity);
    if (door == nullptr || is_dead(world, entity)) {
        return 0;
    }
    const float left = 0.7F - door->opening.progress.value_or(1);
    return left > 0 ? static_cast<int>(to_ticks(left * door->opening.time)) : 0;
}

}  // namespace

Ways* Ways::of(const World& world) {
    Ways& ways = world.cache<Ways>();
    if (!ways.begun_) {
        ways.begin(world);
    }
    return ways.navigation_ != nullptr ? &ways : nullptr;
}

void Ways::begin(const World& world) {
    begun_ = true;
    navigation_ = world.level().find<Navigation>();
    if (navigation_ == nullptr) {
        return;
    }
    Site site{.regions = navigation_->extents()};
    for (const Placement& placement : placements_of(world)) {
        placed_.push_back(world.placed(placement.name));
        const Footprint footprint = placement.source != nullptr ? footprint_of(*placement.source) : Footprint::none;
        if (footprint == Footprint::none) {
            continue;
        }
        const std::vector<Vec3> corners = solid_triangles(world.content(), placement);
        if (corners.empty() || !is_near(bounds_of(corners), site.regions)) {
            continue;
        }
        if (footprint == Footprint::gate) {
            site.gates.push_back(add_barrier(world, placement, corners));
        } else {
            site.corners.insert(site.corners.end(), corners.begin(), corners.end());
        }
    }
    std::ranges::sort(placed_);
    Bakery& bakery = **world.level().prepared<std::shared_ptr<Bakery>>();
    const TileRunner run = [&](std::size_t count, const auto& bake_one) {
        world.in_parallel(count, 1, [&](std::size_t first, std::size_t /*last*/) { bake_one(first); });
    };
    for (const BodySize& size : navigation_->sizes) {
        meshes_.emplace_back(bakery.mesh_for(site, navigation_->clearance(size), run));
    }
    open_.resize(barriers_.size());
    apply(world.resource<OpenWays>());
    hire_scouts(1);
}

Gate Ways::add_barrier(const World& world, const Placement& placement, std::span<const Vec3> corners) {
    const Transform place = transform_of(placement);
    const float yaw = yaw_of(forward(place.rotation));
    const Extent box = bounds_of(corners, facing(-yaw));
    const Vec3 middle = facing(yaw) * box.centre();
    const Vec3 size = box.max - box.min;
    barriers_.push_back({placement.name, world.placed(placement.name),
                         glm::conjugate(place.rotation) * (middle - place.position), middle,
                         std::min(2.0F, std::max({size.x, size.y, size.z}) / 2)});
    return {box, yaw};
}

bool Ways::has_given_way(const World& world, const Barrier& barrier) {
    const auto* place = world.find<Transform>(barrier.entity);
    if (place == nullptr || is_dead(world, barrier.entity)) {
        return true;
    }
    if (world.find<Door>(barrier.entity) != nullptr) {
        return is_open(world, barrier.entity);
    }
    return glm::distance(place->position + (place->rotation * barrier.middle), barrier.placed) >= barrier.clearance;
}

bool Ways::follow_gates(World& world) {
    auto& ways = world.resource<OpenWays>();
    for (const Barrier& barrier : barriers_) {
        const auto known = ways.delays.find(barrier.name);
        if (!has_given_way(world, barrier)) {
            ways.delays.erase(barrier.name);
        } else if (known == ways.delays.end()) {
            ways.delays[barrier.name] = delay_of(world, barrier.entity);
        } else if (known->second > 0) {
            --known->second;
        }
    }
    return apply(ways);
}

bool Ways::apply(const OpenWays& ways) {
    bool changed = false;
    for (std::size_t i = 0; i < barriers_.size(); ++i) {
        const auto known = ways.delays.find(barriers_[i].name);
        const bool open = known != ways.delays.end() && known->second == 0;
        changed = changed || open != open_[i];
        open_[i] = open;
    }
    if (changed) {
        for (NavMesh& mesh : meshes_) {
            mesh.open_gates(open_);
        }
    }
    return changed;
}

bool Ways::is_barring(EntityId entity) const {
    const auto found = std::ranges::find(barriers_, entity, &Barrier::entity);
    return found != barriers_.end() && !open_[static_cast<std::size_t>(found - barriers_.begin())];
}

void Ways::hire_scouts(std::size_t teams) {
    while (scouts_.size() < teams * meshes_.size()) {
        scouts_.emplace_back(meshes_[scouts_.size() % meshes_.size()]);
    }
}

Scout& Ways::scout(float radius, std::size_t team) {
    return scouts_[(team * meshes_.size()) + navigation_->size_for(radius)];
}

std::optional<Foothold> find_foothold(const Scout& scout, Vec3 feet, bool eager) {
    const std::optional<Foothold> under = scout.nearest(feet, 0.01F, 0.5F);
    return under ? under : scout.nearest(feet, eager ? 4 : 1, eager ? 3 : 1.5F);
}

}  // namespace enfilade
