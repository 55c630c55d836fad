#include "shell/view/body.hpp"

#include "features/animation/drawing.hpp"
#include "features/first_person/own_body.hpp"

namespace enfilade {

void add_body(const World& world, const Moment& moment, float blend, Stage& stage, Layer& layer) {
    stage.viewer.draws_itself = has_own_body(world, moment.player);
    if (!stage.viewer.draws_itself) {
        return;
    }
    const Posture posture =
        is_animated(world, moment.player) ? stage.posture_of(world, moment.player, blend) : Posture();
    std::vector<glm::mat4> bones;
    const OwnBody body = pose_own_body(
        world, moment.player,
        {moment.feet, moment.look, posture, 1 - blend, eased(moment.sprint), moment.raised, moment.weapon}, bones);

    const auto& appearance = world.get<Appearance>(moment.player);
    ModelPlacement placement{.matrix = body.matrix,
                             .without = world.get<Avatar>(moment.player).unseen,
                             .tint = appearance.tint,
                             .shadow = Shadow::none,
                             .bones = bones,
                             .appearance = &appearance};
    stage.add_entity(world, moment.player, placement, layer);
    if (!appearance.casts_shadow()) {
        return;
    }
    placement.without = {};
    placement.shadow = Shadow::only;
    stage.add_entity(world, moment.player, placement, layer);
    if (body.weapon != nullptr) {
        stage.add_model(*body.weapon, {.matrix = body.weapon_matrix, .shadow = Shadow::only}, layer);
    }
}

}  // namespace enfilade
