#include <Jolt/Jolt.h>
#include <Jolt/Physics/Collision/CollideShape.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/Shape/CylinderShape.h>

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

/// Just enough to stand on the flat of a tread, past the rounded rims.
constexpr float foothold = 0.05F;
constexpr float rim_radius = 0.01F;

/// A cylinder, because a capsule rides up on ledges that it should not, and slides off the edges of stairs.
JPH::Ref<JPH::CharacterVirtual> make_walker(const Figure& figure, JPH::PhysicsSystem& system) {
    const float half_height = (figure.height / 2) - padding;
    JPH::CharacterVirtualSettings settings;
    settings.mID = JPH::CharacterID(1);
    settings.mShape = new JPH::CylinderShape(half_height, figure.radius - padding, rim_radius);
    settings.mShapeOffset = {0, half_height, 0};
    settings.mCharacterPadding = padding;
    settings.mSupportingVolume = JPH::Plane(JPH::Vec3::sAxisY(), -figure.radius);
    settings.mEnhancedInternalEdgeRemoval = true;
    return new JPH::CharacterVirtual(&settings, JPH::Vec3::sZero(), JPH::Quat::sIdentity(), &system);
}

/// The level direction into the steep thing that most stands in the way of `wanted`, or zero if nothing does.
JPH::Vec3 into_obstacle(const JPH::CharacterVirtual& walker, JPH::Vec3Arg wanted) {
    JPH::Vec3 best = JPH::Vec3::sZero();
    for (const JPH::CharacterVirtual::Contact& contact : walker.GetActiveContacts()) {
        const JPH::Vec3 into = (contact.mContactNormal * JPH::Vec3(-1, 0, -1)).NormalizedOr(JPH::Vec3::sZero());
        if (contact.mHadCollision && walker.IsSlopeTooSteep(contact.mContactNormal) &&
            into.Dot(wanted) > std::max(best.Dot(wanted), 0.02F * wanted.Length())) {
            best = into;
        }
    }
    return best;
}

}  // namespace

Footing JoltSimulation::walk(const Stride& stride, float seconds) {
    JPH::Ref<JPH::CharacterVirtual>& walker = walkers_[{stride.figure.radius, stride.figure.height}];
    if (walker == nullptr) {
        walker = make_walker(stride.figure, system_);
    }
    const AllBut others(stride.figure.self);
    const Stopping solid(passes_walkers);
    walker->SetMass(stride.mass);
    walker->SetMaxStrength(stride.strength);
    walker->SetMaxSlopeAngle(stride.steepest_slope);
    walker->SetPosition(to_jolt(stride.figure.feet));
    // Finding its contacts afresh, at rest, leaves the controller nothing to remember and a save nothing to hold.
    walker->SetLinearVelocity(JPH::Vec3::sZero());
    walker->RefreshContacts({}, solid, others, {}, scratch_);
    walker->SetLinearVelocity(walker->CancelVelocityTowardsSteepSlopes(to_jolt(stride.velocity)));
    walker->Update(seconds, system_.GetGravity(), {}, solid, others, {}, scratch_);

    // Jolt's own stepping goes only the way that the figure walks, which at a slant never gets onto the tread.
    const JPH::Vec3 wanted = to_jolt(stride.velocity) * JPH::Vec3(seconds, 0, seconds);
    if (const JPH::Vec3 into = into_obstacle(*walker, wanted); stride.step_height > 0 && !into.IsNearZero()) {
        const JPH::Vec3 left = wanted - (walker->GetPosition() - to_jolt(stride.figure.feet)) * JPH::Vec3(1, 0, 1);
        walker->SetLinearVelocity(to_jolt(stride.velocity));
        walker->WalkStairs(seconds, {0, stride.step_height, 0}, left + into * std::max(0.0F, foothold - left.Dot(into)),
                           JPH::Vec3::sZero(), JPH::Vec3::sZero(), {}, solid, others, {}, scratch_);
    }

    if (stride.step_height > 0 && walker->GetGroundState() != JPH::CharacterVirtual::EGroundState::OnGround) {
        walker->StickToFloor({0, -stride.step_height, 0}, {}, solid, others, {}, scratch_);
    }

    Footing footing{from_jolt(walker->GetPosition())};
    if (walker->GetGroundState() == JPH::CharacterVirtual::EGroundState::OnGround) {
        footing.grounded = true;
        footing.ground_normal = from_jolt(walker->GetGroundNormal());
        footing.ground_velocity = from_jolt(walker->GetGroundVelocity());
    }
    return footing;
}

bool JoltSimulation::has_room(const Figure& figure) const {
    JPH::CylinderShape shape((figure.height / 2) - padding, figure.radius - (2 * padding), rim_radius);
    shape.SetEmbedded();
    const JPH::Vec3 centre = to_jolt(figure.feet + Vec3(0, figure.height / 2, 0));
    JPH::CollideShapeSettings settings;
    settings.mBackFaceMode = JPH::EBackFaceMode::CollideWithBackFaces;
    JPH::AnyHitCollisionCollector<JPH::CollideShapeCollector> collector;
    system_.GetNarrowPhaseQueryNoLock().CollideShape(&shape, JPH::Vec3::sOne(), JPH::Mat44::sTranslation(centre),
                                                     settings, centre, collector, {}, Stopping(passes_walkers),
                                                     AllBut(figure.self));
    return !collector.HadHit();
}

}  // namespace enfilade
