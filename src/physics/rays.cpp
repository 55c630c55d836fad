#include <algorithm>
#include <tuple>

#include <Jolt/Jolt.h>
#include <Jolt/Geometry/RayAABox.h>
#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/RayCast.h>

#include "physics/jolt_simulation.hpp"
#include "physics/shells.hpp"

namespace enfilade {
namespace {

/// A convex shape is met only from outside.
JPH::RayCastSettings ray_settings() {
    JPH::RayCastSettings settings;
    settings.mTreatConvexAsSolid = false;
    return settings;
}

bool is_mesh(const JPH::Shape& shape) {
    return shape.GetSubType() == JPH::EShapeSubType::Mesh;
}

/// Rays meet a mesh's `TriangleTree` instead.
class NoMeshes final : public JPH::ShapeFilter {
public:
    using JPH::ShapeFilter::ShouldCollide;
    bool ShouldCollide(const JPH::Shape* shape, const JPH::SubShapeID& /*id*/) const override {
        return !is_mesh(*shape);
    }
};

/// The broad phase and the screens both offer more bodies than a ray reaches, and not the same ones. This one test
/// decides, so that a ray which grazes a body fares the same by either way.
class WithinBounds final : public JPH::BodyFilter {
public:
    explicit WithinBounds(const JPH::RRayCast& ray) : origin_(ray.mOrigin), inverse_(ray.mDirection) {}

    bool ShouldCollideLocked(const JPH::Body& body) const override {
        const JPH::AABox& bounds = body.GetWorldSpaceBounds();
        return JPH::RayAABox(origin_, inverse_, bounds.mMin, bounds.mMax) < 1 + FLT_EPSILON;
    }

private:
    JPH::Vec3 origin_;
    JPH::RayInvDirection inverse_;
};

/// The nearest entry, whatever the order in which the broad phase offers bodies.
template <class Records>
class NearestEntry final : public JPH::CastRayCollector {
public:
    NearestEntry(const Segment& segment, const Records& records)
        : segment_(segment), ignore_(segment.ignore_part == 0 ? segment.ignore : 0), records_(records) {}

    [[nodiscard]] JPH::RRayCast ray() const { return {to_jolt(segment_.from), to_jolt(segment_.to - segment_.from)}; }

    void OnBody(const JPH::Body& body) override {
        body_ = &body;
        if (!is_mesh(*body.GetShape())) {
            return;
        }
        const Quat rotation = from_jolt(body.GetRotation());
        const glm::dquat to_local = glm::conjugate(glm::dquat(rotation));
        const glm::dvec3 origin(from_jolt(body.GetPosition()));
        const TriangleTree& mesh = *records_.at(EntityId{body.GetUserData()}).triangles;
        if (const std::optional<MeshHit> hit = mesh.first_entry(to_local * (glm::dvec3(segment_.from) - origin),
                                                                to_local * (glm::dvec3(segment_.to) - origin))) {
            offer(static_cast<float>(hit->share), rotation * (hit->enters ? hit->normal : -hit->normal));
        }
    }

    void AddHit(const JPH::RayCastResult& hit) override {
        const JPH::Vec3 normal =
            body_->GetWorldSpaceSurfaceNormal(hit.mSubShapeID2, ray().GetPointOnRay(hit.mFraction));
        if (hit.mFraction <= 1 && normal.Dot(ray().mDirection) <= 0) {
            offer(hit.mFraction, from_jolt(normal));
        }
    }

    /// `surfaces` are by the index of a body's id.
    [[nodiscard]] std::optional<RayHit> nearest(std::span<const SurfaceId> surfaces) const {
        std::optional<RayHit> hit = nearest_;
        if (hit) {
            hit->surface = surfaces[nearest_id_.GetIndex()];
        }
        return hit;
    }

private:
    void offer(float share, Vec3 normal) {
        const std::pair<float, Handle> rank(share, body_->GetUserData());
        if (rank.second == ignore_ || (nearest_ && rank >= rank_)) {
            return;
        }
        rank_ = rank;
        nearest_id_ = body_->GetID();
        nearest_ = {from_jolt(ray().GetPointOnRay(share)), share * ray().mDirection.Length(), normal, {}, rank.second};
        // With a margin, so that rounding in a body's bounds cannot hide an equal or nearer hit.
        UpdateEarlyOutFraction(std::min(GetEarlyOutFraction(), share + 0.01F));
    }

    const Segment& segment_;
    Handle ignore_;
    const Records& records_;
    const JPH::Body* body_ = nullptr;
    std::optional<RayHit> nearest_;
    JPH::BodyID nearest_id_;
    std::pair<float, Handle> rank_;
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

std::vector<Crossing> crossings(const TriangleTree& mesh, const JPH::RayCast& line) {
    const glm::dvec3 from(from_jolt(line.mOrigin));
    std::vector<MeshHit> hits = mesh.all_hits(from, from + glm::dvec3(from_jolt(line.mDirection)));
    std::ranges::sort(hits, {}, &MeshHit::share);
    std::vector<Crossing> all;
    for (const MeshHit& hit : hits) {
        const Crossing next{static_cast<float>(hit.share) * line.mDirection.Length(), hit.shell, hit.enters};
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
std::optional<float> mesh_depth(const TriangleTree& mesh, const JPH::RayCast& line, float entry_distance) {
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

std::optional<RayHit> JoltSimulation::cast_unscreened(const Segment& segment) const {
    if (segment.from == segment.to) {
        return std::nullopt;
    }
    NearestEntry collector(segment, records_);
    system_.GetNarrowPhaseQueryNoLock().CastRay(collector.ray(), ray_settings(), collector, SeenByRays(),
                                                Stopping(passes_rays), WithinBounds(collector.ray()), NoMeshes());
    return collector.nearest(surfaces_);
}

std::optional<RayHit> JoltSimulation::cast_among(const Segment& segment, const Suspects& suspects) const {
    if (segment.from == segment.to) {
        return std::nullopt;
    }
    NearestEntry collector(segment, records_);
    const WithinBounds bounds(collector.ray());
    for (const JPH::Body* body : std::span(suspects.bodies).first(suspects.count)) {
        if (bounds.ShouldCollideLocked(*body)) {
            collector.OnBody(*body);
            body->GetTransformedShape().CastRay(collector.ray(), ray_settings(), collector, NoMeshes());
        }
    }
    return collector.nearest(surfaces_);
}

void JoltSimulation::cast_screened(std::span<const Segment> segments, std::span<std::optional<RayHit>> hits) const {
    // Each stage runs a few rays ahead of the next, so that what that needs is fetched from memory meanwhile.
    constexpr std::size_t few = 16;
    std::array<Suspects, few> suspects;
    std::array<std::size_t, few> rows;
    std::size_t waiting = 0;
    const auto cast_those_waiting = [&] {
        for (const Suspects& found : std::span(suspects).first(waiting)) {
            __builtin_prefetch(found.bodies.front()->GetShape());
        }
        for (std::size_t i = 0; i < waiting; ++i) {
            hits[rows[i]] = cast_among(segments[rows[i]], suspects[i]);
        }
        waiting = 0;
    };
    for (std::size_t row = 0; row < segments.size(); ++row) {
        if (const std::size_t ahead = row + (few / 2); ahead < segments.size()) {
            fixed_screen_.look_ahead(segments[ahead]);
            moving_screen_.look_ahead(segments[ahead]);
        }
        Suspects& found = suspects[waiting];
        found.count = 0;
        if (!fixed_screen_.find(segments[row], found) || !moving_screen_.find(segments[row], found)) {
            hits[row] = cast_unscreened(segments[row]);
            continue;
        }
        hits[row] = std::optional<RayHit>();
        rows[waiting] = row;
        waiting += found.count > 0 ? 1 : 0;
        if (waiting == few) {
            cast_those_waiting();
        }
    }
    cast_those_waiting();
}

void JoltSimulation::cast(std::span<const Segment> segments, std::span<std::optional<RayHit>> hits) const {
    constexpr std::size_t grain = 256;
    const bool fixed_ready = fixed_screen_.is_ready_for(segments.size());
    const bool screened = moving_screen_.is_ready_for(segments.size()) && fixed_ready;
    const auto work = [&](std::size_t first, std::size_t last) {
        if (screened) {
            cast_screened(segments.subspan(first, last - first), hits.subspan(first, last - first));
            return;
        }
        for (std::size_t i = first; i < last; ++i) {
            hits[i] = cast_unscreened(segments[i]);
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
    const TriangleTree* mesh = found->second.triangles.get();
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
