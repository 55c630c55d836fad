#include "navigation/scout.hpp"

#include <algorithm>
#include <cmath>

#include <DetourNavMeshQuery.h>

#include "enfilade/core/result.hpp"

namespace enfilade {
namespace {

/// It passes every polygon that has a flag.
const dtQueryFilter& open_ground() {
    static const dtQueryFilter filter;
    return filter;
}

float squared_distance(Vec3 a, Vec3 b) {
    return glm::dot(a - b, a - b);
}

/// Of unit length and level, or zero.
Vec3 heading(Vec3 from, Vec3 to) {
    const Vec3 way(to.x - from.x, 0, to.z - from.z);
    const float length = glm::length(way);
    return length > 1e-5F ? way / length : Vec3(0);
}

}  // namespace

Scout::Scout(const NavMesh& mesh)
    : mesh_(&mesh),
      query_(dtAllocNavMeshQuery(), dtFreeNavMeshQuery),
      polygons_(mesh.polygons_.size() + 2),
      turns_(polygons_.size()),
      turn_polygons_(polygons_.size()) {
    // A search may enter a polygon from each side of its tile.
    const auto nodes = static_cast<int>(std::min<std::size_t>(4 * polygons_.size(), 65535));
    ensure(dtStatusSucceed(query_->init(mesh.detour_.get(), nodes)), "Detour cannot make a query");
}

std::optional<Foothold> Scout::nearest(Vec3 point, float across, float up) const {
    constexpr float farthest = 1e6F;
    if (!glm::all(glm::lessThan(glm::abs(point), Vec3(farthest)))) {
        return std::nullopt;
    }
    const Vec3 reach(across, up, across);
    Foothold found;
    query_->findNearestPoly(&point.x, &reach.x, &open_ground(), &found.polygon, &found.point.x);
    // Detour compares only bounds, which may be much larger than their polygons.
    const Vec3 off = glm::abs(found.point - point);
    return found.polygon != 0 && glm::all(glm::lessThanEqual(off, reach)) ? std::optional(found) : std::nullopt;
}

Foothold Scout::nearest_on(std::uint32_t polygon, Vec3 point) const {
    Foothold found{point, polygon};
    query_->closestPointOnPoly(polygon, &point.x, &found.point.x, nullptr);
    return found;
}

Foothold Scout::slide(const Foothold& from, Vec2 step) {
    const Vec3 to = from.point + Vec3(step.x, 0, step.y);
    Vec3 reached = from.point;
    int count = 0;
    query_->moveAlongSurface(from.polygon, &from.point.x, &to.x, &open_ground(), &reached.x, polygons_.data(), &count,
                             static_cast<int>(polygons_.size()));
    // Where tiles meet unevenly, Detour may stick at a corner or leap to a far wall.
    const float length = glm::length(step);
    if (count == 0 || std::hypot(reached.x - to.x, reached.z - to.z) >= 0.999F * length) {
        constexpr float thinnest_wall = 0.2F;
        const float reach = std::min(length, thinnest_wall / 2);
        const std::optional<Foothold> near = nearest(from.point + (reach * heading(from.point, to)), reach, 0.3F);
        return near && mesh_->polygon(near->polygon).island == mesh_->polygon(from.polygon).island ? *near : from;
    }
    reached.y = nearest_on(polygons_[count - 1], reached).point.y;
    return {reached, polygons_[count - 1]};
}

bool Scout::is_clear(const Foothold& from, Vec3 to) {
    // A ray from the very edge may be taken to start outside.
    const Vec3 start = from.point + (0.005F * heading(from.point, mesh_->polygon(from.polygon).centre));
    const Vec3 end = to + (0.005F * heading(to, start));
    float share = 0;
    Vec3 normal;
    int count = 0;
    query_->raycast(from.polygon, &start.x, &end.x, &open_ground(), &share, &normal.x, polygons_.data(), &count,
                    static_cast<int>(polygons_.size()));
    // The ray is cast on the ground plan, and may end on another floor.
    return share >= 1 && count > 0 && std::abs(nearest_on(polygons_[count - 1], end).point.y - to.y) < 1;
}

// Searching for what cannot be reached would visit every polygon that can.
Foothold Scout::nearest_reachable(const Foothold& from, Vec3 goal) const {
    const std::uint32_t island = mesh_->polygon(from.polygon).island;
    if (const std::optional<Foothold> near = nearest(goal, 0.5F, 2);
        near && mesh_->polygon(near->polygon).island == island) {
        return *near;
    }
    Foothold best = from;
    float least = squared_distance(from.point, goal);
    for (const NavMesh::Polygon& polygon : mesh_->polygons_) {
        if (polygon.island == island && squared_distance(polygon.bounds.nearest(goal), goal) < least) {
            const Foothold candidate = nearest_on(polygon.reference, goal);
            if (const float distance = squared_distance(candidate.point, goal); distance < least) {
                least = distance;
                best = candidate;
            }
        }
    }
    return best;
}

// A corner that stands off from its wall can be seen from both sides, and passed without scraping.
Foothold Scout::rounded(const Foothold& before, const Foothold& corner, Vec3 outward) {
    for (const float room : {0.5F, 0.06F}) {
        const Vec3 half_way = (slide(corner, room * Vec2(outward.x, outward.z)).point - corner.point) / 2.0F;
        if (const Foothold moved = slide(corner, {half_way.x, half_way.z}); is_clear(before, moved.point)) {
            return moved;
        }
    }
    return corner;
}

void Scout::find_path(const Foothold& from, Vec3 goal, std::vector<Vec3>& corners) {
    const Foothold end = nearest_reachable(from, goal);
    const auto room = static_cast<int>(polygons_.size());
    int crossed = 0;
    int turns = 0;
    query_->findPath(from.polygon, end.polygon, &from.point.x, &end.point.x, &open_ground(), polygons_.data(), &crossed,
                     room);
    query_->findStraightPath(&from.point.x, &end.point.x, polygons_.data(), crossed, &turns_[0].x, nullptr,
                             turn_polygons_.data(), &turns, room);
    corners.clear();
    Foothold before = from;
    for (int i = 1; i + 1 < turns; ++i) {
        const Vec3 outward = heading(heading(turns_[i], turns_[i + 1]), heading(turns_[i - 1], turns_[i]));
        before = rounded(before, {turns_[i], turn_polygons_[i] != 0 ? turn_polygons_[i] : end.polygon}, outward);
        corners.push_back(before.point);
    }
    corners.push_back(turns > 0 ? turns_[turns - 1] : from.point);
}

std::optional<Vec3> Scout::random_place(const Foothold& from, Vec3 centre, float radius, Random& random) const {
    constexpr int tries = 24;
    for (int i = 0; i < tries; ++i) {
        const float distance = radius * std::sqrt(random.unit());
        const Vec3 point = centre + (distance * forward(facing(random.between(-pi, pi))));
        const std::optional<Foothold> found = nearest(point, 0.3F, 2 + distance);
        if (found && mesh_->polygon(found->polygon).island == mesh_->polygon(from.polygon).island &&
            std::hypot(found->point.x - centre.x, found->point.z - centre.z) <= radius) {
            return found->point;
        }
    }
    return std::nullopt;
}

}  // namespace enfilade
