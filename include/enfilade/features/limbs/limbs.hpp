#pragma once

#include "enfilade/rules/limbs/injuries.hpp"
#include "enfilade/world/feature.hpp"

/// Bodies with limbs. An `[anatomy.name]` has a `BodyPlan`, whose parts and bones are those of the entity's model.
namespace enfilade {

using AnatomyId = Ref<"anatomy">;

/// The component `anatomy`. Rays find the limbs through `Hittables`, and need no collider to do so.
struct Limbs {
    AnatomyId anatomy;
    Injuries injuries;

    static void describe(Fields<Limbs>& fields);
};

/// Event: one for each limb that is destroyed, children included.
struct LimbLost {
    EntityId entity = EntityId::none;
    EntityId source = EntityId::none;
    std::string limb;

    static void describe(Fields<LimbLost>& fields);
};

/// Null for an entity with no limbs. A limb that has no shapes in its plan has a box round its parts here.
[[nodiscard]] const Anatomy* anatomy_of(const World& world, EntityId entity);
/// What its lost limbs add up to. Nothing is impaired in an entity with no limbs.
[[nodiscard]] Impairment impairment_of(const World& world, EntityId entity);

/// Where a limb is in its present pose. Nothing if the entity has no such limb, or has lost it.
[[nodiscard]] std::optional<Vec3> position_of(const World& world, EntityId entity, std::string_view limb);
/// The middle of what there is to hit of any entity, which must exist.
[[nodiscard]] Vec3 centre_of(const World& world, EntityId entity);

}  // namespace enfilade
