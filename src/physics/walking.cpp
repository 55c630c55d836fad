#include <Jolt/Jolt.h>
#include <Jolt/Physics/Collision/CollideShape.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>

#include "physics/jolt_simulation.hpp"

namespace enfilade {
namespace {

/// A figure keeps this far from everything, so its shape is this much smaller all round.
constexpr float padding = 0.02F;

class AllBut final : public JPH::BodyFilter {
public:
    explicit AllBut(EntityId self) : self_(handle_of(self)) {}
    bool ShouldCollideLocked(const JPH::Body& body) const override { return body.GetUserData() != self_; }

private:
    Handle self_;
};

JPH::Ref<JPH::CharacterVirtual> make_walker(const Figure& figure, JPH::PhysicsSystem& system) {
    const float height = figure.height - (2 * padding);
    JPH::CharacterVirtualSettings settings;
    settings.mID = JPH::CharacterID(1);
    settings.mShape = capsule_solid({0, height / 2, 0}, figure.radius - padding, height)->shape;
    settings.mCharacterPadding = padding;
    settings.mSupportingVolume = JPH::Plane(JPH::Vec3::sAxisY(), -figure.radius);
    settings.mEnhancedInternalEdgeRemoval = true;
    return new JPH::CharacterVirtual(&settings, JPH::Vec3::sZero(), JPH::Quat::sIdentity(), &system);
}

}  // namespace

Footing JoltSimulation::walk(const Stride& stride, float seconds) {
    JPH::Ref<JPH::CharacterVirtual>& walker = walkers_[{stride.figure.radius, stride.figure.height}];
    if (walker == nullptr) {
        walker = make_walker(stride.figure, system_);
    }
    const AllBut others(stride.figure.self);
    walker->SetMass(stride.mass);
    walker->SetMaxStrength(stride.strength);
    walker->SetMaxSlopeAngle(stride.steepest_slope);
    walker->SetPosition(to_jolt(stride.figure.feet));
    // Finding its contacts afresh, at rest, leaves the controller nothing to remember and a save nothing to hold.
    walker->SetLinearVelocity(JPH::Vec3::sZero());
    walker->RefreshContacts({}, {}, others, {}, scratch_);
    walker->SetLinearVelocity(to_jolt(stride.velocity));

    JPH::CharacterVirtual::ExtendedUpdateSettings settings;
    settings.mWalkStairsStepUp = {0, stride.step_height, 0};
    settings.mStickToFloorStepDown = {0, -stride.step_height, 0};
    walker->ExtendedUpdate(seconds, system_.GetGravity(), settings, {}, {}, others, {}, scratch_);

    Footing footing{from_jolt(walker->GetPosition())};
    if (walker->GetGroundState() == JPH::CharacterVirtual::EGroundState::OnGround) {
        footing.grounded = true;
        footing.ground_normal = from_jolt(walker->GetGroundNormal());
        footing.ground_velocity = from_jolt(walker->GetGroundVelocity());
    }
    return footing;
}

bool JoltSimulation::has_room(const Figure& figure) const {
    const float radius = figure.radius - (2 * padding);
    JPH::CapsuleShape capsule(std::max((figure.height / 2) - padding - radius, padding), radius);
    capsule.SetEmbedded();
    const JPH::Vec3 centre = to_jolt(figure.feet + Vec3(0, figure.height / 2, 0));
    JPH::CollideShapeSettings settings;
    settings.mBackFaceMode = JPH::EBackFaceMode::CollideWithBackFaces;
    JPH::AnyHitCollisionCollector<JPH::CollideShapeCollector> collector;
    system_.GetNarrowPhaseQueryNoLock().CollideShape(&capsule, JPH::Vec3::sOne(), JPH::Mat44::sTranslation(centre),
                                                     settings, centre, collector, {}, {}, AllBut(figure.self));
    return !collector.HadHit();
}

}  // namespace enfilade
