#include "shell/view/body.hpp"

#include <algorithm>

#include "shell/view/rig.hpp"

namespace enfilade {
namespace {

constexpr std::string_view grip_bone = "right_grip";

bool holds_attachment(const World& world, EntityId player) {
    const auto* attachments = world.find<Attachments>(player);
    return attachments != nullptr &&
           std::ranges::any_of(attachments->all, [](const auto& entry) { return entry.second.bone == grip_bone; });
}

}  // namespace

void add_body(const World& world, const Moment& moment, float blend, Stage& stage, Layer& layer) {
    const Content& content = world.content();
    const auto* avatar = world.find<Avatar>(moment.player);
    const auto* appearance = world.find<Appearance>(moment.player);
    stage.viewer.draws_itself = avatar != nullptr && appearance != nullptr && appearance->model;
    if (!stage.viewer.draws_itself) {
        return;
    }
    const Model* weapon = moment.weapon ? model_of(content, content[moment.weapon].get<WeaponView>().model) : nullptr;
    std::vector<glm::mat4> bones;
    float set_back = avatar->set_back;
    if (is_animated(world, moment.player)) {
        Posture posture = stage.posture_of(world, moment.player, blend);
        if (!posture.fall) {
            posture.look = {0, moment.look.y - (0.6F * eased(moment.sprint))};
            posture.aim = weapon != nullptr ? moment.raised : posture.aim;
        }
        set_back *= 1 - (0.5F * posture.crouch);
        pose_of(world, moment.player, posture, 1 - blend, bones);
    } else {
        pose_of(world, moment.player, bones);
    }

    const Quat rotation = facing(moment.look.x);
    const Transform place{moment.feet - forward(rotation) * set_back, rotation,
                          world.get<Transform>(moment.player).scale};
    ModelPlacement placement{place.matrix(), nullptr, avatar->unseen, appearance->tint,
                             Shadow::none,   bones,   appearance};
    stage.add_entity(world, moment.player, placement, layer);
    if (!appearance->shadow) {
        return;
    }
    placement.without = {};
    placement.shadow = Shadow::only;
    stage.add_entity(world, moment.player, placement, layer);

    const Model& model = *model_of(content, appearance->model);
    const std::uint32_t hand = model.find_node(grip_bone);
    if (weapon != nullptr && hand != no_index && placement.shows(model, hand) &&
        !holds_attachment(world, moment.player)) {
        stage.add_model(*weapon,
                        {.matrix = placement.matrix * bones[hand] * model.nodes[hand].frame, .shadow = Shadow::only},
                        layer);
    }
}

}  // namespace enfilade
