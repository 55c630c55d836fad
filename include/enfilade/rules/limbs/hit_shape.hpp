#pragma once

#include "enfilade/core/describe.hpp"
#include "enfilade/core/ray_cast.hpp"

namespace enfilade {

/// A ball about `position`.
struct HitSphere {
    Vec3 position{0};
    float radius = 0.1F;

    static void describe(Fields<HitSphere>& fields);
};

/// All that is within `radius` of a line.
struct HitCapsule {
    Vec3 from{0};
    Vec3 to{0};
    float radius = 0.1F;

    static void describe(Fields<HitCapsule>& fields);
};

/// A box centred on `position`.
struct HitBox {
    Vec3 position{0};
    Vec3 size{0.2F};
    Quat rotation = unrotated;

    static void describe(Fields<HitBox>& fields);
};

/// The shapes that limbs are made of.
using HitForm = std::variant<HitSphere, HitCapsule, HitBox>;

/// Something that can be hit, where it is in the body's own space when the body is at rest.
struct HitShape {
    HitForm form;
    /// What moves it. Empty for its limb's first part.
    std::string bone;
    /// Empty for its limb's.
    SurfaceId surface;

    static void describe(Fields<HitShape>& fields);
};

/// A shell of some surface over a limb. A bullet meets it as it meets any surface, and hurts the limb only with what it
/// has left.
struct ArmourPiece {
    HitShape shape;
    float thickness = 0.004F;
    /// The share that it takes off a blow, which has no energy to measure.
    float blocks = 0.75F;

    static void describe(Fields<ArmourPiece>& fields);
};

/// A box that holds it, in the space that it is given in.
[[nodiscard]] Extent extent_of(const HitForm& form);

}  // namespace enfilade
