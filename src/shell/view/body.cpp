#include "shell/view/body.hpp"

#include <algorithm>

#include "shell/view/rig.hpp"

namespace enfilade {
namespace {

/// Lengths are shares of `leg`, the height of the hips.
void place_leg(Rig& rig, const Moment& moment, const std::string& side, float phase, float leg) {
    const std::string foot = side + "_foot";
    const Vec3 rest = Rig{rig.model}.position(foot);
    const Vec3 travel = facing(-moment.look.x) * moment.travel * (1 - moment.airborne);
    const float pace = glm::length(travel);
    const Vec3 step = travel * Vec3(0.2F, 0, 0.42F) / std::sqrt(std::max(pace, 0.2F));
    // A foot lands ahead at phase 0, goes back along the ground, and comes forward through the air.
    const float lift = std::max(0.0F, -std::sin(pi * phase)) * 0.2F * pace;
    const Vec3 tuck = Vec3(0, 0.3F, rest.x < 0 ? -0.22F : 0.05F) * moment.airborne;
    const Vec3 goal = rest + (step * std::cos(pi * phase) + Vec3(0, lift, 0) + tuck) * leg;
    rig.reach(side + "_thigh", side + "_shin", foot, goal, {rest.x, 0.3F, -1});
    rig.swing(foot, rig.frame(foot)[1], {0, 1, -2 * lift});
}

}  // namespace

void add_body(const World& world, const Moment& moment, Stage& stage, Layer& layer) {
    const auto* avatar = world.find<Avatar>(moment.player);
    const Model* model = avatar != nullptr ? model_of(world.content(), avatar->body) : nullptr;
    if (model == nullptr) {
        return;
    }
    const auto& player = world.get<Player>(moment.player);
    Rig rig{*model};
    const float leg = rig.position("hips").y;
    const float crouch = eased(moment.crouch);
    const float pace = std::min(glm::length(moment.travel), 1.0F) * (1 - moment.airborne);
    const float squat = (player.height - player.crouch_height) * crouch;
    const float sink = (0.8F * squat) + (leg * pace * (0.05F + (0.02F * std::cos(2 * pi * moment.stride))));
    rig.pose["hips"] = {{0, -sink, 0.3F * squat}, facing(5 * degree * pace * std::cos(pi * moment.stride))};
    const float lean = ((28 * crouch) + (6 * eased(moment.sprint))) * degree;
    rig.pose["chest"].rotation = facing(0, -lean);
    rig.pose["head"].rotation = facing(0, lean + (0.5F * moment.look.y));
    const float lowered = 1 - (eased(moment.raised) * (1 - (0.4F * eased(moment.sprint))));
    rig.pose["arms"].rotation = facing(0, lean + glm::mix(0.8F * moment.look.y, -65 * degree, lowered));
    place_leg(rig, moment, "left", moment.stride, leg);
    place_leg(rig, moment, "right", moment.stride + 1, leg);

    const glm::mat4 matrix = Transform{moment.feet, facing(moment.look.x)}.matrix();
    stage.add_model(*model, {matrix, &rig.pose, avatar->unseen, {}, Shadow::none}, layer);
    stage.add_model(*model, {matrix, &rig.pose, {}, {}, Shadow::only}, layer);
    const Content& content = world.content();
    const Model* weapon = moment.weapon ? model_of(content, content[moment.weapon].get<WeaponView>().model) : nullptr;
    if (weapon != nullptr && rig.has("weapon")) {
        stage.add_model(*weapon, {.matrix = matrix * rig.frame("weapon"), .shadow = Shadow::only}, layer);
    }
}

}  // namespace enfilade
