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

/// How far a point must move to be well within the picture. The move sets in gently, before the point is at the edge.
Vec3 into_view(Vec3 point) {
    constexpr float margin = 0.04F;
    // The picture reaches 0.52 down, and at its narrowest 0.69 to each side.
    const auto excess = [&](float out, float limit) {
        const float over = out - (limit * std::max(-point.z, 0.1F)) + (margin / 2);
        return over > margin ? over - (margin / 2) : std::pow(std::max(over, 0.0F), 2.0F) / (2 * margin);
    };
    return {excess(-point.x, 0.6F) - excess(point.x, 0.6F), excess(-point.y, 0.44F), 0};
}

glm::mat4 shifted(glm::mat4 matrix, Vec3 by) {
    matrix[3] += glm::vec4(by, 0);
    return matrix;
}

/// A posed hand, ready to be drawn.
struct PosedHand {
    Rig rig;
    glm::mat4 matrix;

    [[nodiscard]] glm::mat4 ring_seat() const { return matrix * rig.frame("thumb_ring"); }
};

struct Arms {
    const Content& content;
    const Avatar& avatar;
    const RingLook& ring;
    Stage& stage;
    Layer& layer;
    std::optional<Vec3> lens;

    void add_projector(const glm::mat4& forearm) {
        if (const Model* model = model_of(content, avatar.wrist)) {
            const Vec3 eye = glm::inverse(forearm)[3];
            const glm::mat4 matrix = forearm * glm::mat4_cast(glm::angleAxis(std::atan2(-eye.x, eye.y), Vec3(0, 0, 1)));
            stage.add_model(*model, {matrix}, layer);
            lens = (matrix * Rig{*model}.frame("lens"))[3];
        }
    }

    void add_forearm(Side side, const glm::mat4& wrist) {
        const Model* model = model_of(content, avatar.forearm);
        const Vec3 flip = side == Side::left ? mirrored : Vec3(1);
        const Vec3 back = avatar.elbow * flip - Vec3(wrist[3]);
        if (model == nullptr || glm::length(back) < 0.01F) {
            return;
        }
        const Quat bend(Vec3(0, 0, 1), glm::normalize(glm::inverse(glm::mat3(wrist)) * back));
        stage.add_model(*model, {wrist * glm::mat4_cast(bend)}, layer);
        if (side == Side::left) {
            add_projector(wrist * glm::mat4_cast(bend));
        }
    }

    /// With `mirror`, the grip is that of the other hand than the model's.
    [[nodiscard]] std::optional<PosedHand> pose(Side side, const glm::mat4& marker, const Grip& grip,
                                                bool mirror) const {
        const Model* model = model_of(content, side == Side::left ? avatar.left_hand : avatar.right_hand);
        if (model == nullptr) {
            return std::nullopt;
        }
        const Vec3 back = -glm::normalize(grip.toward);
        const Vec3 up = glm::normalize(glm::cross(grip.palm, back));
        const glm::mat3 axes(glm::cross(up, back), mirror ? -up : up, back);
        PosedHand hand{{*model}, marker * glm::mat4(axes)};
        close_fingers(hand.rig, grip, axes);
        return hand;
    }

    /// How far the left hand must move for its ring to be seen.
    [[nodiscard]] Vec3 lift(const glm::mat4& marker, const Grip& grip, bool mirror) const {
        const auto hand = ring.model != nullptr ? pose(Side::left, marker, grip, mirror) : std::nullopt;
        return hand ? into_view(hand->ring_seat()[3]) : Vec3(0);
    }

    void add(Side side, const glm::mat4& marker, const Grip& grip, bool mirror) {
        if (const std::optional<PosedHand> hand = pose(side, marker, grip, mirror)) {
            stage.add_model(hand->rig.model, {hand->matrix, &hand->rig.pose}, layer);
            add_forearm(side, hand->matrix * hand->rig.frame("wrist"));
            if (side == Side::left && hand->rig.has("thumb_ring")) {
                add_ring(ring, hand->ring_seat(), stage, layer);
            }
        }
    }

    void add_empty(const Moment& moment, Side side, float raised) {
        const float sign = side == Side::left ? -1 : 1;
        const float pump = sign * std::sin(pi * moment.stride) * glm::length(moment.travel) * (1 - moment.airborne);
        Transform place{avatar.empty_at + Vec3(0, 0.008F, -0.025F) * pump};
        nudge(place, stowed(), 1 - eased(raised));
        place.position.x *= sign;
        place.scale.x = sign;
        nudge(place, carriage(moment));
        const Vec3 up = side == Side::left ? lift(place.matrix(), avatar.empty, false) * eased(raised) : Vec3(0);
        add(side, shifted(place.matrix(), up), avatar.empty, false);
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

bool left_is_busy(const Moment& moment) {
    return off_hand_presence(moment) >= 0.25F;
}

/// The weapon in hand stays in the right, so the left hand swings this one, as its mirror image.
void add_off_hand(Arms& arms, const Moment& moment) {
    const auto& view = arms.content[moment.swinging].get<WeaponView>();
    const Model* model = model_of(arms.content, view.model);
    if (model == nullptr) {
        return;
    }
    Rig rig{*model};
    rig.play(view.swing, moment.swing, 1);
    Transform place = view.hip;
    nudge(place, rig.pose[std::string(whole_weapon)]);
    nudge(place, stowed(), 1 - off_hand_presence(moment));
    glm::mat4 matrix = Transform{.scale = mirrored}.matrix() * place.matrix();
    matrix = shifted(matrix, arms.lift(matrix * rig.frame("right_hand"), view.right, false));
    arms.stage.add_model(*model, {matrix, &rig.pose}, arms.layer);
    if (rig.has("right_hand")) {
        arms.add(Side::left, matrix * rig.frame("right_hand"), view.right, false);
    }
}

void add_held(const World& world, Arms& arms, const Moment& moment, const Carried& carried) {
    const Definition& weapon = arms.content[carried.weapon];
    const auto& view = weapon.get<WeaponView>();
    const Model* model = model_of(arms.content, view.model);
    if (model == nullptr) {
        return;
    }
    Rig rig{*model};
    const bool empty = rounds_in(carried.gun, weapon.get<GunAction>()) == 0;
    rig.play(view.cycle, empty ? std::min(moment.cycle, view.held_open) : moment.cycle, 1);
    rig.play(view.reload, moment.reload, eased(moment.loading));
    rig.play(view.wind_up, moment.wound, 1);
    rig.play(view.swing, moment.swinging == moment.weapon ? moment.swing : 0, 1);
    Transform place = place_weapon(view, moment, rig);
    nudge(place, {{0.09F, -0.09F, 0.04F}, facing(-14 * degree, -12 * degree, -14 * degree)}, off_hand_presence(moment));
    glm::mat4 matrix = place.matrix();
    const bool two_handed = rig.has("left_hand") && !left_is_busy(moment);
    if (two_handed) {
        // The whole weapon rises to show the ring, but not after a hand that has let go of it.
        Rig held = rig;
        held.pose.erase("left_hand");
        const float share = eased(moment.raised) * (1 - eased(moment.aim));
        matrix = shifted(matrix, arms.lift(matrix * held.frame("left_hand"), view.left, true) * share);
    }

    const bool unloaded = empty && (carried.gun.loading == 0 || moment.reload < 0.5F);
    const std::span<const std::string> gone = std::span(view.rounds).first(unloaded ? view.rounds.size() : 0);
    arms.stage.add_model(*model, {matrix, &rig.pose, gone}, arms.layer);
    arms.stage.viewer.muzzle = (matrix * rig.frame("muzzle"))[3];
    if (two_handed) {
        const glm::mat4 marker = matrix * rig.frame("left_hand");
        const float share = eased(moment.raised) * eased(moment.loading);
        arms.add(Side::left, shifted(marker, arms.lift(marker, view.left, true) * share), view.left, true);
    } else if (!left_is_busy(moment)) {
        arms.add_empty(moment, Side::left, moment.raised);
    }
    if (rig.has("right_hand")) {
        arms.add(Side::right, matrix * rig.frame("right_hand"), view.right, false);
    }
    if (rig.has("readout")) {
        add_readout(world, moment.player, carried, matrix * rig.frame("readout"), view.readout_width, arms.layer);
    }
}

}  // namespace

float off_hand_presence(const Moment& moment) {
    if (!moment.swinging || moment.swinging == moment.weapon) {
        return 0;
    }
    return glm::smoothstep(0.0F, 0.25F, moment.swing) - glm::smoothstep(0.72F, 1.0F, moment.swing);
}

std::optional<Vec3> add_hands(const World& world, const Moment& moment, const RingLook& ring, Stage& stage,
                              Layer& layer) {
    Arms arms{world.content(), avatar_in(world), ring, stage, layer};
    stage.viewer.muzzle = Viewer().muzzle;
    if (left_is_busy(moment)) {
        add_off_hand(arms, moment);
    }
    const Carried* carried = carried_by(world, moment.player);
    if (carried != nullptr && arms.content[carried->weapon].get<WeaponView>().model) {
        add_held(world, arms, moment, *carried);
        return arms.lens;
    }
    const float raised = carried != nullptr ? moment.raised : moment.empty_handed;
    arms.add_empty(moment, Side::right, raised);
    if (!left_is_busy(moment)) {
        arms.add_empty(moment, Side::left, raised);
    }
    return arms.lens;
}

void add_device(const World& world, const HeldDevice& device, const RingLook& ring, Stage& stage, Layer& layer) {
    if (device.model == nullptr) {
        return;
    }
    Arms arms{world.content(), avatar_in(world), ring, stage, layer};
    const Rig rig{*device.model};
    stage.add_model(*device.model, {device.matrix}, layer);
    if (rig.has("left_hand")) {
        arms.add(Side::left, device.matrix * rig.frame("left_hand"), device.left, true);
    }
    if (rig.has("right_hand")) {
        arms.add(Side::right, device.matrix * rig.frame("right_hand"), device.right, false);
    }
}

}  // namespace enfilade
