#include "enfilade/features/presentation/presentation.hpp"
#include "enfilade/world/solids.hpp"
#include "enfilade/world/world.hpp"
#include "features/animation/drawing.hpp"
#include "features/animation/rigs.hpp"

namespace enfilade {
namespace {

const Model* model_on(const World& world, EntityId entity) {
    const auto* appearance = world.find<Appearance>(entity);
    return appearance != nullptr && appearance->model ? world.content()[appearance->model].prepared<Model>() : nullptr;
}

void pose_with(const World& world, EntityId entity, RigId rig, const Posture& posture, float ticks_ago,
               std::vector<glm::mat4>& matrices) {
    if (const Puppet* puppet = puppet_of(world, entity, rig)) {
        // Each body has its own clock, so that a crowd does not breathe in step.
        const double offset = 0.618 * static_cast<double>(static_cast<std::uint64_t>(entity) % 1024);
        puppet->pose(posture, to_seconds(world.tick()) - (ticks_ago * tick_seconds) + offset, matrices);
    } else if (const Model* model = model_on(world, entity)) {
        static const Pose at_rest;
        const auto* pose = world.find<Pose>(entity);
        model->pose((pose != nullptr ? *pose : at_rest).parts, matrices);
    } else {
        matrices.clear();
    }
}

}  // namespace

void pose_of(const World& world, EntityId entity, std::vector<glm::mat4>& matrices) {
    static const Animation none;
    const auto* found = world.find<Animation>(entity);
    const Animation& animation = found != nullptr ? *found : none;
    pose_with(world, entity, animation.rig, animation.posture, 0, matrices);
}

void pose_of(const World& world, EntityId entity, const Posture& posture, float ticks_ago,
             std::vector<glm::mat4>& matrices) {
    const auto* animation = world.find<Animation>(entity);
    pose_with(world, entity, animation != nullptr ? animation->rig : RigId{}, posture, ticks_ago, matrices);
}

bool is_animated(const World& world, EntityId entity) {
    return world.find<Animation>(entity) != nullptr;
}

std::optional<glm::mat4> bone_frame(const World& world, EntityId entity, std::string_view bone) {
    const Model* model = model_on(world, entity);
    const std::uint32_t node = model != nullptr ? model->find_node(bone) : no_index;
    if (node == no_index) {
        return std::nullopt;
    }
    // Kept so that a steady tick allocates nothing. It is written before it is read.
    thread_local std::vector<glm::mat4> matrices;
    pose_of(world, entity, matrices);
    return world.get<Transform>(entity).matrix() * matrices[node] * model->nodes[node].frame;
}

}  // namespace enfilade
