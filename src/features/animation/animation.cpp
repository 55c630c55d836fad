#include "enfilade/features/animation/animation.hpp"

#include "enfilade/features/presentation/presentation.hpp"
#include "enfilade/world/solids.hpp"
#include "enfilade/world/world.hpp"

namespace enfilade {

void pose_of(const World& world, EntityId entity, std::vector<glm::mat4>& matrices) {
    matrices.clear();
    if (const auto* appearance = world.find<Appearance>(entity); appearance != nullptr && appearance->model) {
        const auto* pose = world.find<Pose>(entity);
        world.content()[appearance->model].prepared<Model>()->pose(pose != nullptr ? pose->parts : Pose{}.parts,
                                                                   matrices);
    }
}

bool is_animated(const World& world, EntityId entity) {
    return world.find<Pose>(entity) != nullptr;
}

}  // namespace enfilade
