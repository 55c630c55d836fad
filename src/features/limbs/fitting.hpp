#pragma once

#include "enfilade/content/model.hpp"
#include "enfilade/features/limbs/limbs.hpp"
#include "enfilade/rules/limbs/posed_body.hpp"

namespace enfilade {

/// An anatomy on a model.
struct Fitting {
    Anatomy anatomy;
    /// The model's node for each of the anatomy's bones, or `no_index`.
    std::vector<std::uint32_t> nodes;
    /// No turn of its joints takes a hit shape farther than this from the origin.
    float reach = 0;
};

/// Each limb that has no shapes is given boxes round its parts. The model may be null.
[[nodiscard]] BodyPlan with_boxes(BodyPlan plan, const Model* model);

/// Null for an entity with no limbs. It holds for as long as the content does.
[[nodiscard]] const Fitting* fitting_of(const World& world, EntityId entity);
/// Adds what `PosedBody::bones` takes.
void add_bones(const World& world, EntityId entity, const Fitting& fitting, std::vector<glm::mat4>& bones);

/// As it stands now. It holds until this thread poses another.
[[nodiscard]] PosedBody posed_body_of(const World& world, EntityId entity, const Fitting& fitting);

/// A preparation step for anatomies.
void make_room_for_fittings(Preparation& preparation);
/// A preparation step for prefabs.
void check_fitting(Preparation& preparation);

}  // namespace enfilade
