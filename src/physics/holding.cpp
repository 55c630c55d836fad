#include <Jolt/Jolt.h>
#include <Jolt/Physics/Collision/CollideShape.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>

#include "physics/jolt_simulation.hpp"

namespace enfilade {
namespace {

JPH::Vec3 at_most(JPH::Vec3Arg vector, float length) {
    return vector.Length() > length ? vector.Normalized() * length : vector;
}

}  // namespace

void JoltSimulation::steer(EntityId entity, const Steering& steering, float seconds) {
    const auto found = records_.find(entity);
    if (found == records_.end() || !found->second.body->IsDynamic()) {
        return;
    }
    const JPH::Body& body = *found->second.body;
    const JPH::Quat rotation = to_jolt(steering.rotation);
    const JPH::Vec3 centre = to_jolt(steering.position) + (rotation * body.GetShape()->GetCenterOfMass());
    const JPH::Vec3 velocity = at_most((centre - body.GetCenterOfMassPosition()) / seconds, steering.most_speed);
    // For a small turn, the angle from a quaternion's W is all rounding, and a held prop would tremble by it.
    const JPH::Quat turn = (rotation * body.GetRotation().Conjugated()).EnsureWPositive();
    const float sine = turn.GetXYZ().Length();
    const JPH::Vec3 angle = turn.GetXYZ() * (sine > 1e-6F ? 2 * std::atan2(sine, turn.GetW()) / sine : 2);
    const JPH::Vec3 fall = system_.GetGravity() * body.GetMotionProperties()->GetGravityFactor() * seconds;
    bodies().SetLinearAndAngularVelocity(body.GetID(), velocity - fall, at_most(angle / seconds, steering.most_spin));
}

std::optional<Extent> JoltSimulation::own_extent_of(EntityId entity) const {
    const auto found = records_.find(entity);
    if (found == records_.end()) {
        return std::nullopt;
    }
    const JPH::Shape& shape = *found->second.body->GetShape();
    const JPH::AABox bounds = shape.GetLocalBounds();
    return Extent{from_jolt(bounds.mMin + shape.GetCenterOfMass()), from_jolt(bounds.mMax + shape.GetCenterOfMass())};
}

bool JoltSimulation::touch(EntityId first, EntityId second) const {
    const auto one = records_.find(first);
    const auto other = records_.find(second);
    if (one == records_.end() || other == records_.end()) {
        return false;
    }
    const JPH::Body& body = *one->second.body;
    JPH::AnyHitCollisionCollector<JPH::CollideShapeCollector> collector;
    other->second.body->GetTransformedShape().CollideShape(body.GetShape(), JPH::Vec3::sOne(),
                                                           body.GetCenterOfMassTransform(), {},
                                                           body.GetCenterOfMassPosition(), collector);
    return collector.HadHit();
}

}  // namespace enfilade
