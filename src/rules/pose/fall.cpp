#include "rules/pose/fall.hpp"

#include <algorithm>

#include "enfilade/core/random.hpp"

namespace enfilade {
namespace {

/// Times run from 0 to 1 over the fall. The trunk meets the ground at `landing`, and all is still at `at_rest`.
constexpr float landing = 0.8F;
constexpr float seated = 0.68F;
constexpr float at_rest = 1.4F;

float ease(float from, float to, float time) {
    return glm::smoothstep(from, to, time);
}

/// Rises from 0 to 1 and sinks back.
float swell(float from, float peak, float to, float time) {
    return ease(from, peak, time) * (1 - ease(peak, to, time));
}

/// A hop like a thrown thing's, from 0 to 1 and back.
float hop(float from, float to, float time) {
    const float t = std::clamp((time - from) / (to - from), 0.0F, 1.0F);
    return 4 * t * (1 - t);
}

/// One moment of a fall that the rig has no state for.
struct Tumble {
    const BoundRig& rig;
    std::span<Transform> pose;
    Random random;
    float time;
    float heading;
    /// It was on its belly already.
    bool prone;

    Vec3 way = forward(facing(heading));
    /// 1 if it ends on its face, and -1 on its back.
    float face = std::abs(heading) < pi / 2 ? 1 : -1;
    /// It turns as it goes, since a body does not come to rest on its side.
    float spin = face > 0 ? heading : wrap_angle(heading - pi);
    Vec3 right = facing(spin) * Vec3(1, 0, 0);
    /// The height of a joint that lies on the ground.
    float floor = 0.5F * rig.lying_height;

    /// Returns how far from the origin the root ends.
    float topple_trunk() {
        const float height = rig.root_height();
        const float sag = random.between(0.3F, 0.52F);
        const float buckle = ease(0.06F, 0.55F, time);
        const float angle = pi / 2 * std::pow(std::min(time / landing, 1.0F), random.between(2.6F, 3.4F));
        const float distance = prone ? 0 : height * (face > 0 ? 0.85F : random.between(0.55F, 0.75F));
        // Going forward its knees catch it for a moment. Going back nothing does, and it lands on its seat.
        const float upright =
            face > 0 ? (1 - (sag * buckle)) * std::cos(angle) : 1 - std::pow(std::min(time / seated, 1.0F), 1.6F + sag);
        Transform& root = pose[rig.root];
        root.position = way * distance * ((0.1F * ease(0, 0.2F, time)) + (0.25F * buckle) + (0.65F * std::sin(angle)));
        root.position.y = ((rig.lying_height - height) * (1 - upright)) +
                          (0.035F * height * hop(face > 0 ? landing : seated, 0.95F, time));
        const float list = random.between(-0.3F, 0.3F) * swell(0.1F, 0.6F, 1.1F, time);
        root.rotation =
            glm::angleAxis(angle, glm::cross(skyward, way)) * facing((spin * ease(0, landing, time)) + list);

        // The blow throws the chest; then it slumps, trails the hips on the way down, and slaps the ground after them.
        const Vec3 thrown = glm::cross(skyward, way) * (0.4F * swell(0, 0.12F, 0.45F, time));
        const float slump = face > 0
                                ? (0.3F * swell(0.55F, 0.76F, 0.88F, time)) - (0.45F * swell(0.1F, 0.45F, 0.7F, time))
                                : -0.75F * swell(0.12F, 0.66F, 0.9F, time);
        const float crook = random.between(-0.3F, 0.3F) * ease(0.2F, 0.9F, time);
        BoundRig::bend(rig.spine, thrown + Vec3(slump, 0, crook), pose);
        const float nod = (0.25F * face * hop(0.9F, 1.12F, time)) - (0.5F * swell(0.2F, 0.6F, 0.92F, time));
        const float loll = std::copysign(random.between(face > 0 ? 1 : 0.4F, 1.3F), crook);
        BoundRig::bend(
            rig.head, thrown + Vec3(nod, loll * ease(face > 0 ? 0.55F : 0.85F, face > 0 ? 0.9F : 1.3F, time), 0), pose);
        return distance;
    }

    /// The feet stay planted while the knees give, and then slide out from under it.
    void topple_leg(const FittedChain& leg, float distance) {
        const Vec3 out = right * leg.side();
        const float drawn_up = random.unit() * random.unit();
        Vec3 lying = way * (distance - (leg.length() * (1.08F - (0.3F * drawn_up)))) +
                     out * (std::abs(leg.tip.x) + (leg.length() * random.between(0, 0.25F)));
        lying.y = 1.2F * floor;
        const Quat turned = facing(spin * ease(0, landing, time));
        Vec3 tip = glm::mix(turned * leg.tip, lying, ease(0.55F, random.between(0.9F, 1.15F), time));
        tip.y += leg.length() * random.between(0.03F, 0.2F) * hop(landing - 0.06F, random.between(1.05F, 1.2F), time);
        const Quat trunk = pose[rig.root].rotation;
        const Vec3 knee = glm::mix(trunk * (leg.bend + Vec3(0.25F * leg.side(), 0, 0)), out + skyward * (-0.15F * face),
                                   ease(landing, at_rest, time));
        reach(rig.bones, leg, {tip, knee, turned, floor}, 1, pose);
        if (leg.end != no_index) {
            pose[leg.end].rotation =
                faded(pose[leg.end].rotation, turn_by({face > 0 ? -1.1F : -0.5F, 0, 0}), ease(0.3F, landing, time));
        }
    }

    /// An arm is flung out, trails the shoulder, and lands last.
    void drop_arm(const FittedChain& arm) {
        const Vec3 shoulder = posed(rig.bones, pose, arm.upper).pivot;
        const Vec3 out = (rig.topples ? right : Vec3(1, 0, 0)) * arm.side();
        const Vec3 down = rig.topples ? -way : Vec3(0, 0, -1);
        const float spread = random.between(0.25F, 2.3F);
        Vec3 lying = (out * std::sin(spread) + down * std::cos(spread)) * arm.length() * random.between(0.7F, 0.97F);
        lying.y = floor - shoulder.y;
        const float lands = random.between(0.95F, 1.15F);
        const Vec3 flung = (out * 0.45F + way * (0.45F * face) + skyward * (face > 0 ? 0.3F : 0.75F)) * arm.length();
        Vec3 tip = shoulder + glm::mix(arm.tip - arm.start, lying, ease(0.45F, lands, time)) +
                   flung * (random.between(0.6F, 1.1F) * swell(0, 0.72F, lands, time));
        tip.y = std::max(tip.y, floor);
        const Vec3 elbow = glm::mix(pose[rig.root].rotation * arm.bend + out * 0.4F,
                                    down * std::sin(spread) - out * std::cos(spread), ease(0.5F, lands, time));
        reach(rig.bones, arm, {tip, elbow, std::nullopt, floor}, 1, pose);
    }

    void topple() {
        const float distance = topple_trunk();
        for (const FittedChain& leg : rig.legs) {
            topple_leg(leg, distance);
        }
    }

    /// It drops onto its belly, askew, with its legs splayed.
    void sink() {
        const float height = rig.root_height();
        const float dropped = std::min(time * time / (landing * landing), 1.0F);
        Transform& root = pose[rig.root];
        root.position = way * (0.3F * height * ease(0, 1, time));
        root.position.y = ((rig.lying_height - height) * dropped) + (0.06F * height * hop(landing, 1.05F, time));
        const float roll = (0.3F * swell(0, 0.6F, 1.1F, time)) + (random.between(0.1F, 0.25F) * ease(0.5F, 1.1F, time));
        root.rotation = tipped(Vec2(way.x, way.z) * roll) * facing(random.between(-0.5F, 0.5F) * ease(0, 1, time));
        const float crook = random.between(-0.5F, 0.5F) * ease(0.2F, 1, time);
        BoundRig::bend(rig.spine, {0, crook, 0}, pose);
        BoundRig::bend(rig.head, Vec3(-0.3F, crook, crook) * ease(0.6F, 1.2F, time), pose);
        for (const FittedChain& leg : rig.legs) {
            const Vec3 out = facing(random.between(-0.5F, 0.5F)) *
                             glm::normalize(Vec3(leg.side() * 0.5F * leg.length(), 0, 0) + leg.tip * Vec3(1, 0, 1));
            Vec3 lying = posed(rig.bones, pose, leg.upper).pivot + out * (leg.length() * random.between(0.7F, 0.97F));
            lying.y = leg.tip.y;
            const float splay = ease(0.25F, random.between(0.85F, 1.2F), time);
            const Vec3 knee = glm::mix(leg.bend, glm::cross(skyward, out) * leg.side() + skyward * 0.5F, splay);
            reach(rig.bones, leg, {glm::mix(leg.tip, lying, splay), knee, std::nullopt, floor}, 1, pose);
        }
    }
};

}  // namespace

float fall_weight(const BoundRig& rig, const Posture& posture) {
    // From its belly it only goes limp, which takes longer than to lose its balance.
    return ease(0, std::max(posture.crawl > 0.5F ? 0.5F : rig.die.fade, 1e-3F), posture.fall->seconds);
}

glm::mat4 fall(const BoundRig& rig, const Posture& posture, std::span<Transform> pose) {
    const Downfall& downfall = *posture.fall;
    float progress = 0;
    float spin = 0;
    if (rig.die) {
        sample(rig.die.clip, downfall.seconds, pose);
        progress = downfall.seconds / rig.die.clip.duration;
        spin = rig.dying_heading ? wrap_angle(downfall.heading - *rig.dying_heading) : 0;
    } else {
        Random random = Random{}.fork(downfall.variety);
        const float height = std::max(rig.root_height(), 0.05F);
        progress = downfall.seconds / (std::sqrt(height) * (rig.topples ? 1.0F : 0.7F) * random.between(0.9F, 1.15F));
        const bool prone = posture.crawl > 0.5F;
        const float time = prone ? at_rest : std::min(progress + (0.56F * posture.crouch), at_rest);
        Tumble tumble{rig, pose, random, time, prone ? 0 : downfall.heading, prone};
        if (rig.topples) {
            tumble.topple();
        } else {
            tumble.sink();
        }
        for (const FittedChain& arm : rig.arms) {
            tumble.drop_arm(arm);
        }
    }
    const float down = ease(0, landing, progress);
    const Quat onto_slope(skyward, glm::normalize(Vec3(-downfall.slope.x * down, 1, -downfall.slope.y * down)));
    const float sunk =
        std::min(downfall.drop * (downfall.drop < 0 ? down : 1), gravity * downfall.seconds * downfall.seconds / 2);
    return Transform{{0, -sunk, 0}, onto_slope * facing(spin * down)}.matrix();
}

}  // namespace enfilade
