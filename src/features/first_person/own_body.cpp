#include "features/first_person/own_body.hpp"

#include <algorithm>

#include "enfilade/features/animation/animation.hpp"
#include "enfilade/features/player/player.hpp"
#include "enfilade/features/weapons/weapons.hpp"
#include "enfilade/world/solids.hpp"
#include "enfilade/world/world.hpp"
#include "features/animation/drawing.hpp"

namespace enfilade {
namespace {

constexpr std::string_view grip_bone = "right_grip";

bool holds_attachment(const World& world, EntityId player) {
    const auto* attachments = world.find<Attachments>(player);
    return attachments != nullptr &&
           std::ranges::any_of(attachments->all, [](const auto& entry) { return entry.second.bone == grip_bone; });
}

}  // namespace

bool has_own_body(const World& world, EntityId entity) {
    const auto* appearance = world.find<Appearance>(entity);
    return world.find<Stance>(entity) != nullptr && world.find<Avatar>(entity) != nullptr && appearance != nullptr &&
           appearance->model;
}

OwnBody pose_own_body(const World& world, EntityId player, const OwnCarriage& carriage, std::vector<glm::mat4>& bones) {
    const Content& content = world.content();
    const ModelId weapon = carriage.weapon ? content[carriage.weapon].get<WeaponView>().model : ModelId{};
    float set_back = world.get<Avatar>(player).set_back;
    if (is_animated(world, player)) {
        Posture posture = carriage.posture;
        if (!posture.fall) {
            posture.look = {0, carriage.look.y - (0.6F * carriage.sprint)};
            posture.aim = weapon ? carriage.raised : posture.aim;
        }
        set_back *= 1 - (0.5F * posture.crouch);
        pose_of(world, player, posture, carriage.ticks_ago, bones);
    } else {
        pose_of(world, player, bones);
    }
    const Quat rotation = facing(carriage.look.x);
    const Vec3 position = carriage.feet - forward(rotation) * set_back;
    OwnBody body{Transform{position, rotation, world.get<Transform>(player).scale}.matrix()};

    const auto& appearance = world.get<Appearance>(player);
    const Model& model = *content[appearance.model].prepared<Model>();
    const std::uint32_t hand = model.find_node(grip_bone);
    if (weapon && hand != no_index && appearance.shows(model, hand) && !holds_attachment(world, player)) {
        body.weapon = content[weapon].prepared<Model>();
        body.weapon_matrix = body.matrix * bones[hand] * model.nodes[hand].frame;
    }
    return body;
}

OwnBody pose_own_body(const World& world, EntityId player, std::vector<glm::mat4>& bones) {
    const auto& stance = world.get<Stance>(player);
    OwnCarriage carriage{.feet = world.get<Transform>(player).position + Vec3(0, stance.eye_lag, 0),
                         .look = {stance.yaw, stance.pitch},
                         .sprint = stance.sprinting ? 1.0F : 0.0F};
    if (const auto* animation = world.find<Animation>(player)) {
        carriage.posture = animation->posture;
    }
    if (const auto* arsenal = world.find<Arsenal>(player); arsenal != nullptr && arsenal->in_hand() != nullptr) {
        carriage.weapon = arsenal->in_hand()->weapon;
        carriage.raised = arsenal->raised;
    }
    return pose_own_body(world, player, carriage, bones);
}

}  // namespace enfilade
