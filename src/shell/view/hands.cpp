#include "shell/view/hands.hpp"

#include <algorithm>

#include "shell/view/readout.hpp"
#include "shell/view/rig.hpp"

namespace enfilade {
namespace {

enum class Side { left, right };

constexpr Vec3 mirrored{-1, 1, 1};

/// What walking, turning and landing do to whatever the hands hold.
Transform carriage(const Moment& moment) {
    const float pace = glm::length(moment.travel) * (1 - moment.airborne);
    const float swing = std::sin(pi * moment.stride) * pace;
    const float bounce = -std::cos(2 * pi * moment.stride) * pace;
    const float breath = std::sin(static_cast<float>(moment.tick % 240) * (2 * pi / 240));
    const float sidestep = (facing(-moment.look.x) * moment.travel).x;
    return {{(0.007F * swing) - (0.12F * moment.sway.x),
             (0.004F * bounce) + (0.0012F * breath) + (0.12F * moment.sway.y) - moment.dip, 0},
            facing(moment.sway.x + (0.5F * degree * swing), moment.sway.y - (1.2F * moment.dip),
                   (((0.8F * swing) - (2.5F * sidestep) + (4 * eased(moment.crouch))) * degree) - moment.sway.x)};
}

Transform stowed() {
    return {{0.03F, -0.26F, 0.08F}, facing(15 * degree, -40 * degree)};
}

void close_fingers(Rig& hand, const Grip& grip, const glm::mat3& axes) {
    constexpr std::array<std::string_view, 4> fingers{"index", "middle", "ring", "little"};
    constexpr std::array<std::string_view, 3> bones{"_base", "", "_tip"};
    for (std::size_t finger = 0; finger < fingers.size() && !grip.fingers.empty(); ++finger) {
        const Vec3 bends = grip.fingers[std::min(finger, grip.fingers.size() - 1)];
        for (int bone = 0; bone < 3; ++bone) {
            hand.pose[std::string(fingers[finger]).append(bones[bone])].rotation = facing(bends[bone]);
        }
    }
    for (std::size_t bone = 0; bone < grip.thumb.size(); ++bone) {
        const std::string name = std::string("thumb").append(bones[bone]);
        hand.swing(name, -Vec3(hand.frame(name)[2]), grip.thumb[bone] * axes);
    }
}

struct Arms {
    const Content& content;
    const Avatar& avatar;
    Stage& stage;
    Layer& layer;

    void add_forearm(Side side, const glm::mat4& wrist) const {
        const Model* model = model_of(content, avatar.forearm);
        const Vec3 flip = side == Side::left ? mirrored : Vec3(1);
        const Vec3 back = avatar.elbow * flip - Vec3(wrist[3]);
        if (model == nullptr || glm::length(back) < 0.01F) {
            return;
        }
        const Quat bend(Vec3(0, 0, 1), glm::normalize(glm::inverse(glm::mat3(wrist)) * back));
        stage.add_model(*model, {wrist * glm::mat4_cast(bend)}, layer);
    }

    /// With `mirror`, the grip is that of the other hand than the model's.
    void add(Side side, const glm::mat4& marker, const Grip& grip, bool mirror) const {
        const Model* model = model_of(content, side == Side::left ? avatar.left_hand : avatar.right_hand);
        if (model == nullptr) {
            return;
        }
        const Vec3 back = -glm::normalize(grip.toward);
        const Vec3 up = glm::normalize(glm::cross(grip.palm, back));
        const glm::mat3 axes(glm::cross(up, back), mirror ? -up : up, back);
        const glm::mat4 matrix = marker * glm::mat4(axes);
        Rig hand{*model};
        close_fingers(hand, grip, axes);
        stage.add_model(*model, {matrix, &hand.pose}, layer);
        add_forearm(side, matrix * hand.frame("wrist"));
    }

    void add_empty(const Moment& moment, Side side) const {
        const float sign = side == Side::left ? -1 : 1;
        const float pump = sign * std::sin(pi * moment.stride) * glm::length(moment.travel) * (1 - moment.airborne);
        Transform place{avatar.empty_at + Vec3(0, 0.008F, -0.025F) * pump};
        nudge(place, stowed(), 1 - eased(moment.empty_handed));
        place.position.x *= sign;
        place.scale.x = sign;
        nudge(place, carriage(moment));
        add(side, place.matrix(), avatar.empty, false);
    }
};

Transform place_weapon(const WeaponView& view, const Moment& moment, Rig& rig) {
    const float aim = eased(moment.aim);
    Transform hip = view.hip;
    nudge(hip, view.sprinting, eased(moment.sprint));
    nudge(hip, view.loading, eased(moment.loading));
    nudge(hip, carriage(moment));
    nudge(hip, rig.pose[std::string(whole_weapon)]);
    nudge(hip, view.kick, moment.jolt);

    // Aimed, it turns about its sight and slides along the line of sight, so the sight never leaves the centre.
    Transform aimed{.rotation = blended({}, carriage(moment), 0.12F).rotation, .scale = view.hip.scale};
    nudge(aimed, {.rotation = view.kick.rotation}, 0.3F * moment.jolt);
    const float recoil = std::min(0.5F * view.kick.position.z, 0.3F * view.relief) * moment.jolt;
    aimed.position = Vec3(0, 0, recoil - view.relief) - aimed.apply(rig.position("sight"));

    Transform place = blended(hip, aimed, aim);
    nudge(place, stowed(), 1 - eased(moment.raised));
    return place;
}

/// How far a swing of what is not in hand has brought the left hand into view.
float presence_of(const Moment& moment) {
    if (!moment.swinging || moment.swinging == moment.weapon) {
        return 0;
    }
    return glm::smoothstep(0.0F, 0.25F, moment.swing) - glm::smoothstep(0.72F, 1.0F, moment.swing);
}

/// The weapon in hand stays in the right, so the left hand swings this one, as its mirror image.
void add_off_hand(const Arms& arms, const Moment& moment) {
    const auto& view = arms.content[moment.swinging].get<WeaponView>();
    const Model* model = model_of(arms.content, view.model);
    if (model == nullptr) {
        return;
    }
    Rig rig{*model};
    rig.play(view.swing, moment.swing, 1);
    Transform place = view.hip;
    nudge(place, rig.pose[std::string(whole_weapon)]);
    nudge(place, stowed(), 1 - presence_of(moment));
    const glm::mat4 matrix = Transform{.scale = mirrored}.matrix() * place.matrix();
    arms.stage.add_model(*model, {matrix, &rig.pose}, arms.layer);
    if (rig.has("right_hand")) {
        arms.add(Side::left, matrix * rig.frame("right_hand"), view.right, false);
    }
}

void add_held(const World& world, const Arms& arms, const Moment& moment, const Carried& carried) {
    const Definition& weapon = arms.content[carried.weapon];
    const auto& view = weapon.get<WeaponView>();
    const Model* model = model_of(arms.content, view.model);
    if (model == nullptr) {
        return;
    }
    Rig rig{*model};
    const bool empty = rounds_in(carried.gun, weapon.get<Action>()) == 0;
    rig.play(view.cycle, empty ? std::min(moment.cycle, view.held_open) : moment.cycle, 1);
    rig.play(view.reload, moment.reload, eased(moment.loading));
    rig.play(view.wind_up, moment.wound, 1);
    rig.play(view.swing, moment.swinging == moment.weapon ? moment.swing : 0, 1);
    Transform place = place_weapon(view, moment, rig);
    nudge(place, {{0.09F, -0.09F, 0.04F}, facing(-14 * degree, -12 * degree, -14 * degree)}, presence_of(moment));
    const glm::mat4 matrix = place.matrix();

    const bool unloaded = empty && (carried.gun.loading == 0 || moment.reload < 0.5F);
    const std::span<const std::string> gone = std::span(view.rounds).first(unloaded ? view.rounds.size() : 0);
    arms.stage.add_model(*model, {matrix, &rig.pose, gone}, arms.layer);
    arms.stage.viewer.muzzle = (matrix * rig.frame("muzzle"))[3];
    if (rig.has("left_hand") && presence_of(moment) < 0.25F) {
        arms.add(Side::left, matrix * rig.frame("left_hand"), view.left, true);
    }
    if (rig.has("right_hand")) {
        arms.add(Side::right, matrix * rig.frame("right_hand"), view.right, false);
    }
    if (rig.has("readout")) {
        add_readout(world, moment.player, carried, matrix * rig.frame("readout"), view.readout_width, arms.layer);
    }
}

}  // namespace

void add_hands(const World& world, const Moment& moment, Stage& stage, Layer& layer) {
    const Avatar none;
    const auto* avatar = world.find<Avatar>(moment.player);
    const Arms arms{world.content(), avatar != nullptr ? *avatar : none, stage, layer};
    stage.viewer.muzzle = Viewer().muzzle;
    if (presence_of(moment) > 0) {
        add_off_hand(arms, moment);
    }
    if (const Carried* carried = carried_by(world, moment.player)) {
        add_held(world, arms, moment, *carried);
        return;
    }
    arms.add_empty(moment, Side::right);
    if (presence_of(moment) < 0.25F) {
        arms.add_empty(moment, Side::left);
    }
}

}  // namespace enfilade
