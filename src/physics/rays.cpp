#include <algorithm>
#include <tuple>

#include <Jolt/Jolt.h>
#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/RayCast.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>

#include "physics/jolt_simulation.hpp"
#include "physics/shells.hpp"

namespace enfilade {
namespace {

/// Back faces of triangles are reported, since an open mesh has two fronts. A convex shape is met only from outside.
JPH::RayCastSettings ray_settings() {
    JPH::RayCastSettings settings;
    settings.mBackFaceModeTriangles = JPH::EBackFaceMode::CollideWithBackFaces;
    settings.mTreatConvexAsSolid = false;
    return settings;
}

const JPH::MeshShape* as_mesh(const JPH::Shape& shape) {
    return shape.GetSubType() == JPH::EShapeSubType::Mesh ? static_cast<const JPH::MeshShape*>(&shape) : nullptr;
}

/// The nearest entry, whatever the order in which the broad phase offers bodies.
class NearestEntry final : public JPH::CastRayCollector {
public:
    NearestEntry(const JPH::RRayCast& ray, Handle ignore) : ray_(ray), ignore_(ignore) {}

    void OnBody(const JPH::Body& body) override { body_ = &body; }

    void AddHit(const JPH::RayCastResult& hit) override {
        const auto rank = std::tuple(hit.mFraction, body_->GetUserData(), hit.mSubShapeID2.GetValue());
        if (body_->GetUserData() == ignore_ || hit.mFraction > 1 || (nearest_ && rank >= rank_)) {
            return;
        }
        const JPH::Vec3 point = ray_.GetPointOnRay(hit.mFraction);
        JPH::Vec3 normal = body_->GetWorldSpaceSurfaceNormal(hit.mSubShapeID2, point);
        if (normal.Dot(ray_.mDirection) > 0) {
            const JPH::MeshShape* mesh = as_mesh(*body_->GetShape());
            if (mesh != nullptr && mesh->GetTriangleUserData(hit.mSubShapeID2) != open_shell) {
                return;
            }
            normal = -normal;
        }
        rank_ = rank;
        nearest_ = {
            from_jolt(point), hit.mFraction * ray_.mDirection.Length(), from_jolt(normal), {}, body_->GetUserData()};
        // With a margin, so that rounding in a body's bounds cannot hide an equal or nearer hit.
        UpdateEarlyOutFraction(std::min(GetEarlyOutFraction(), hit.mFraction + 0.01F));
    }

    const std::optional<RayHit>& nearest() const { return nearest_; }

private:
    JPH::RRayCast ray_;
    Handle ignore_;
    const JPH::Body* body_ = nullptr;
    std::optional<RayHit> nearest_;
    std::tuple<float, Handle, std::uint32_t> rank_;
};

/// The line runs from outside to outside.
float convex_depth(const JPH::Shape& shape, const JPH::RayCast& line) {
    JPH::RayCastResult in;
    JPH::RayCastResult out;
    if (!shape.CastRay(line, {}, in) || !shape.CastRay({line.GetPointOnRay(1), -line.mDirection}, {}, out)) {
        return 0;
    }
    return std::max(0.0F, 1 - in.mFraction - out.mFraction) * line.mDirection.Length();
}

struct Crossing {
    float distance;
    std::uint32_t shell;
    bool enters;
};

/// Distances closer than this are one place: two triangles that share an edge, or two shells that touch.
constexpr float same_place = 5e-5F;

std::vector<Crossing> crossings(const JPH::MeshShape& mesh, const JPH::RayCast& line) {
    JPH::AllHitCollisionCollector<JPH::CastRayCollector> hits;
    mesh.CastRay(line, ray_settings(), {}, hits);
    std::vector<Crossing> all;
    for (const JPH::RayCastResult& hit : hits.mHits) {
        const Crossing next{hit.mFraction * line.mDirection.Length(), mesh.GetTriangleUserData(hit.mSubShapeID2),
                            mesh.GetSurfaceNormal(hit.mSubShapeID2, JPH::Vec3::sZero()).Dot(line.mDirection) < 0};
        if (std::ranges::none_of(all, [&](const Crossing& known) {
                return known.shell == next.shell && known.enters == next.enters &&
                       std::abs(known.distance - next.distance) < same_place;
            })) {
            all.push_back(next);
        }
    }
    std::ranges::sort(all, {}, [](const Crossing& c) { return std::tuple(c.distance, !c.enters, c.shell); });
    return all;
}

/// Counts shells entered and left, so that those which overlap or touch are one thickness.
std::optional<float> mesh_depth(const JPH::MeshShape& mesh, const JPH::RayCast& line, float entry_distance) {
    std::vector<Crossing> all = crossings(mesh, line);
    const auto entry = std::ranges::min_element(all, {}, [&](const Crossing& crossing) {
        const bool is_exit = crossing.shell != open_shell && !crossing.enters;
        return is_exit ? FLT_MAX : std::abs(crossing.distance - entry_distance);
    });
    if (entry == all.end()) {
        return std::nullopt;
    }
    const float start = entry->distance;
    std::erase_if(all, [&](const Crossing& crossing) {
        return crossing.shell == open_shell || crossing.distance < start - (crossing.enters ? same_place : 0);
    });
    if (all.empty() || !all.front().enters || all.front().distance > start + same_place) {
        return std::nullopt;
    }
    int inside = 0;
    for (std::size_t i = 0; i < all.size(); ++i) {
        inside += all[i].enters ? 1 : -1;
        if (inside <= 0 && (i + 1 == all.size() || all[i + 1].distance > all[i].distance + same_place)) {
            return all[i].distance - start;
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<RayHit> JoltSimulation::cast_one(const Segment& segment) const {
    if (segment.from == segment.to) {
        return std::nullopt;
    }
    const JPH::RRayCast ray(to_jolt(segment.from), to_jolt(segment.to - segment.from));
    NearestEntry collector(ray, segment.ignore_part == 0 ? segment.ignore : 0);
    system_.GetNarrowPhaseQueryNoLock().CastRay(ray, ray_settings(), collector, {}, Stopping(passes_rays));
    std::optional<RayHit> hit = collector.nearest();
    if (hit) {
        hit->surface = records_.at(EntityId{hit->handle}).surface;
    }
    return hit;
}

void JoltSimulation::cast(std::span<const Segment> segments, std::span<std::optional<RayHit>> hits) const {
    constexpr std::size_t grain = 256;
    const auto work = [&](std::size_t first, std::size_t last) {
        for (std::size_t i = first; i < last; ++i) {
            hits[i] = cast_one(segments[i]);
        }
    };
    in_parallel_(segments.size(), grain, std::cref(work));
}

std::optional<float> JoltSimulation::depth(const RayHit& entry, Vec3 direction) const {
    const auto found = records_.find(EntityId{entry.handle});
    if (found == records_.end()) {
        return std::nullopt;
    }
    // Both faces are found in the body's own space, so a thickness is as precise a kilometre out as at the origin.
    constexpr float run_up = 0.02F;
    const JPH::Body& body = *found->second.body;
    const JPH::Shape& shape = *body.GetShape();
    const JPH::Quat to_local = body.GetRotation().Conjugated();
    const JPH::Vec3 along = to_local * to_jolt(direction);
    const JPH::Vec3 start = to_local * (to_jolt(entry.point) - body.GetCenterOfMassPosition()) - along * run_up;
    const JPH::RayCast line(start, along * (shape.GetLocalBounds().GetSize().Length() + (2 * run_up)));
    const JPH::MeshShape* mesh = as_mesh(shape);
    return mesh != nullptr ? mesh_depth(*mesh, line, run_up) : convex_depth(shape, line);
}

std::optional<Extent> JoltSimulation::extent_of(EntityId entity) const {
    const auto found = records_.find(entity);
    if (found == records_.end()) {
        return std::nullopt;
    }
    const JPH::AABox& bounds = found->second.body->GetWorldSpaceBounds();
    return Extent{from_jolt(bounds.mMin), from_jolt(bounds.mMax)};
}

void JoltSimulation::overlapping(const Extent& extent, std::vector<EntityId>& found) const {
    // What the broad phase returns depends on its history, so only true overlaps count.
    const JPH::AABox box(to_jolt(extent.min), to_jolt(extent.max));
    JPH::AllHitCollisionCollector<JPH::CollideShapeBodyCollector> near;
    system_.GetBroadPhaseQuery().CollideAABox(box, near);
    found.clear();
    for (const JPH::BodyID id : near.mHits) {
        const JPH::Body& body = *system_.GetBodyLockInterfaceNoLock().TryGetBody(id);
        if (body.GetWorldSpaceBounds().Overlaps(box)) {
            found.push_back(EntityId{body.GetUserData()});
        }
    }
    std::ranges::sort(found);
}

}  // namespace enfilade
