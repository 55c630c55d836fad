#pragma once

#include "enfilade/core/result.hpp"
#include "enfilade/rules/pose/clip.hpp"
#include "enfilade/rules/pose/posture.hpp"
#include "enfilade/rules/pose/rig.hpp"

namespace enfilade {

struct BoundRig;

/// What a body is doing in one step, in its own space.
struct Conduct {
    Vec3 velocity{0};
    /// How fast it turns left.
    float spin = 0;
    /// From 0, standing, to 1.
    float crouch = 0;
    bool crawling = false;
    bool airborne = false;
    bool aiming = false;
    /// Where it looks, and aims.
    Vec3 look{0, 0, -1};
};

/// A rig fitted to a skeleton. Make one for each kind of body, once, and keep a `Posture` for each body:
///
///     puppet.advance(posture, {.velocity = {0, 0, -1.4F}}, seconds);   // each step
///     puppet.pose(posture, clock, matrices);                           // whenever it is drawn or shot at
class Puppet {
public:
    /// Fails if the rig is at fault, or names a bone or clip that is not there.
    static Result<Puppet> from(const RigPlan& plan, std::span<const Bone> bones, std::span<const AnimationClip> clips);

    /// Moves the posture on by one step, easing it toward what the body is doing.
    void advance(Posture& posture, const Conduct& conduct, float seconds) const;

    /// Gives each bone's matrix, from rest to now. Loops such as breathing follow `clock`, in seconds. It depends on
    /// nothing but its arguments, and for up to 128 bones it allocates nothing but what the list needs.
    void pose(const Posture& posture, double clock, std::vector<glm::mat4>& matrices) const;

    /// Whether the rig has a state for the act.
    [[nodiscard]] bool can(Act act) const;
    /// How far from its origin it reaches once it has fallen.
    [[nodiscard]] float fallen_length() const;

private:
    explicit Puppet(std::shared_ptr<const BoundRig> rig) : rig_(std::move(rig)) {}

    std::shared_ptr<const BoundRig> rig_;
};

}  // namespace enfilade
