#include "physics/solid.hpp"

#include <algorithm>

#include <Jolt/Jolt.h>
#include <Jolt/Core/Factory.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/ConvexHullShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/Physics/Collision/Shape/RotatedTranslatedShape.h>
#include <Jolt/RegisterTypes.h>

#include "physics/jolt.hpp"

namespace enfilade {
namespace {

constexpr float thinnest = 1e-4F;
/// Jolt rounds corners by this much for collisions between bodies. Rays meet the true corners.
constexpr float rounding = 0.01F;

void ignore_trace(const char* /*format*/, ...) {}  // NOLINT(modernize-avoid-variadic-functions): Jolt's signature

std::shared_ptr<const Solid> centred(const JPH::RefConst<JPH::Shape>& shape, Vec3 centre, std::uint64_t signature) {
    Solid solid{shape, sign(signature, centre)};
    if (centre != Vec3(0)) {
        solid.shape = new JPH::RotatedTranslatedShape(to_jolt(centre), JPH::Quat::sIdentity(), shape);
    }
    return std::make_shared<const Solid>(solid);
}

}  // namespace

void start_jolt() {
    static const bool started = [] {
        JPH::RegisterDefaultAllocator();
        JPH::Trace = ignore_trace;
        JPH::Factory::sInstance = new JPH::Factory();
        JPH::RegisterTypes();
        return true;
    }();
    static_cast<void>(started);
}

std::shared_ptr<const Solid> box_solid(Vec3 centre, Vec3 size) {
    start_jolt();
    const JPH::Vec3 half = to_jolt(glm::max(glm::abs(size), thinnest) / 2.0F);
    return centred(new JPH::BoxShape(half, std::min(rounding, half.ReduceMin() / 2)), centre, sign(1, size));
}

std::shared_ptr<const Solid> capsule_solid(Vec3 centre, float radius, float height) {
    start_jolt();
    const float half_between_caps = std::max((height / 2) - radius, thinnest);
    return centred(new JPH::CapsuleShape(half_between_caps, radius), centre, sign(2, radius, height));
}

std::shared_ptr<const Solid> bounds_solid(std::span<const Vec3> points) {
    Vec3 low = points.empty() ? Vec3(0) : points[0];
    Vec3 high = low;
    for (const Vec3& point : points) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
    return box_solid((low + high) / 2.0F, high - low);
}

std::shared_ptr<const Solid> hull_solid(std::span<const Vec3> points) {
    start_jolt();
    JPH::ConvexHullShapeSettings settings;
    settings.mMaxConvexRadius = rounding;
    settings.mHullTolerance = thinnest;
    for (const Vec3& point : points) {
        settings.mPoints.push_back(to_jolt(point));
    }
    const JPH::ShapeSettings::ShapeResult hull = settings.Create();
    if (hull.HasError() || hull.Get()->GetVolume() < 1e-10F) {
        return bounds_solid(points);
    }
    return centred(hull.Get().GetPtr(), Vec3(0), sign_all(3, points));
}

std::shared_ptr<const Solid> mesh_solid(const Triangles& triangles) {
    start_jolt();
    JPH::MeshShapeSettings settings;
    for (const Vec3& point : triangles.points) {
        settings.mTriangleVertices.emplace_back(point.x, point.y, point.z);
    }
    for (std::size_t i = 0; i < triangles.indices.size() / 3; ++i) {
        const auto corners = std::span(triangles.indices).subspan(3 * i);
        settings.mIndexedTriangles.emplace_back(corners[0], corners[1], corners[2], 0);
    }
    settings.Sanitize();
    const JPH::ShapeSettings::ShapeResult mesh = settings.Create();
    if (mesh.HasError()) {
        return bounds_solid(triangles.points);
    }
    return std::make_shared<const Solid>(
        Solid{mesh.Get().GetPtr(), sign(sign_all(sign_all(4, triangles.points), triangles.indices), Vec3(0)),
              std::make_shared<const TriangleTree>(triangles)});
}

}  // namespace enfilade
