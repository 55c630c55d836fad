#include "rules/pose/gait.hpp"

#include <algorithm>

namespace enfilade {
namespace {

/// The share of its sweep for which a planted foot is ahead of its place at rest.
constexpr float lead = 0.42F;

/// How fast a foot's place moves over the ground.
Vec3 velocity_at(const FittedChain& leg, const Posture& posture) {
    return {posture.travel.x + (posture.spin * leg.tip.z), 0, posture.travel.y - (posture.spin * leg.tip.x)};
}

/// How far the trunk must come down for a leg to reach that far ahead.
float sink_for(const FittedChain& leg, float ahead) {
    const Vec3 span = leg.tip - leg.start;
    const float room = (leg.length() * leg.length()) - (span.x * span.x) - (span.z * span.z) - (ahead * ahead);
    return std::clamp(-span.y - std::sqrt(std::max(room, 0.0F)), 0.0F, 0.3F * leg.length());
}

struct Footfall {
    /// Along the travel, as a share of the sweep.
    float ahead = 0;
    /// These two are shares of the most: its height, and how far its toe is raised.
    float lift = 0;
    float toe = 0;
};

/// A foot lands at 0, goes back along the ground as fast as the body goes on, and comes forward through the air.
Footfall footfall(float phase, const Gait& gait) {
    if (phase < gait.duty) {
        const float t = phase / gait.duty;
        return {lead - t, 0, (0.3F * (1 - glm::smoothstep(0.0F, 0.2F, t))) - (0.7F * glm::smoothstep(0.55F, 1.0F, t))};
    }
    const float t = (phase - gait.duty) / (1 - gait.duty);
    // It leaves and meets the ground still going back, and a runner's heel comes up early.
    const float carry = std::min((1 - gait.duty) / gait.duty, 1.6F) * t * (1 - t) * (1 - (2 * t));
    const float early = t + ((0.35F + (0.45F * gait.run)) * t * (1 - t));
    const float arc = 4 * early * (1 - early);
    return {lead - 1 + glm::smoothstep(0.0F, 1.0F, t) - carry, arc * (0.4F + (0.6F * arc)),
            glm::smoothstep(0.3F, 1.0F, t) - 0.7F - (0.7F * gait.run * arc)};
}

/// The states of the upper body, from the lowest layer, and how much each shows.
std::array<std::pair<const BoundState*, float>, 3> states_above(const BoundRig& rig, const Posture& posture) {
    return {{{&rig.aim, posture.aim},
             {&rig.state_of(posture.fading.act), posture.fading.weight},
             {&rig.state_of(posture.acting.act), posture.acting.weight}}};
}

/// How much of a leg is left to step. One that is also an arm goes with any aim or act that moves it.
float freedom_of(const BoundRig& rig, const Posture& posture, const FittedChain& leg) {
    float free = 1;
    if (rig.is_arm(leg)) {
        for (const auto& [state, weight] : states_above(rig, posture)) {
            free *= std::ranges::binary_search(state->bones, leg.upper) ? 1 - glm::smoothstep(0.0F, 1.0F, weight) : 1;
        }
    }
    return free;
}

/// How far from rest a standing body has a foot, to aim or to act. It lifts the foot to move it.
Vec3 stance_of(const BoundRig& rig, const Posture& posture, std::size_t leg) {
    Vec3 offset(0);
    for (const auto& [state, weight] : states_above(rig, posture)) {
        if (weight > 0 && !state->footing.empty()) {
            const Vec3 move = state->footing[leg] - offset;
            offset +=
                move * glm::smoothstep(0.0F, 1.0F, weight) + skyward * (glm::length(move) * weight * (1 - weight));
        }
    }
    return offset * ((1 - posture.moving) * (1 - posture.crouch));
}

}  // namespace

Gait gait_of(const BoundRig& rig, const Posture& posture) {
    Gait gait{glm::length(posture.travel)};
    if (rig.walk.speed > 0) {
        gait.cycle_length = rig.walk.cycle_length();
        if (rig.run.speed > rig.walk.speed) {
            gait.run = glm::smoothstep(rig.walk.speed, rig.run.speed, gait.speed);
            gait.cycle_length = glm::mix(gait.cycle_length, rig.run.cycle_length(), gait.run);
        }
    } else {
        for (const FittedChain& leg : rig.legs) {
            gait.speed = std::max(gait.speed, glm::length(velocity_at(leg, posture)));
        }
        // Animals of every size stride alike at the same Froude number (Alexander, 1976).
        const float froude = gait.speed / std::sqrt(gravity * rig.stride);
        const float stride = rig.stride * (1 - (0.3F * posture.crouch));
        gait.cycle_length = stride * std::max(2.45F * std::pow(froude, 0.6F), 0.4F);
        gait.duty = std::min(0.6F, stride / gait.cycle_length);
        gait.run = glm::smoothstep(0.6F, 1.2F, froude);
    }
    if (rig.crawl.speed > 0) {
        gait.cycle_length = glm::mix(gait.cycle_length, rig.crawl.cycle_length(), posture.crawl);
    }
    return gait;
}

void sway(const BoundRig& rig, const Posture& posture, const Gait& gait, std::span<Transform> pose) {
    const float sweep = gait.cycle_length * gait.duty;
    const float vigour = posture.moving * std::min(sweep / rig.stride, 1.0F) * (1 - posture.airborne);
    const FittedChain& leg = rig.legs.front();
    const float cycle = 2 * pi * (posture.phase - leg.phase);
    const float ahead = std::cos(cycle);
    const float upon = std::sin(cycle) * leg.side();

    // A walker is lowest with both feet down, and a runner over the planted one.
    const float bob = std::cos(2 * (cycle - (pi * gait.duty * gait.run)));
    const float sink = (sink_for(leg, lead * sweep) + (0.02F * rig.stride)) * (1 - (0.8F * posture.crouch)) *
                       glm::mix(0.47F + (0.38F * bob), 0.85F + (0.32F * bob), gait.run);
    const bool biped = rig.legs.size() <= 2;
    const Vec3 swagger = Vec3(0, 0.12F * ahead * leg.side(), 0.04F * upon) * vigour * (biped ? 1 : 0.35F);
    Transform& root = pose[rig.root];
    root.position += Vec3(biped ? 0.025F * rig.stride * upon * (1 - gait.run) * vigour : 0,
                          -sink * posture.moving * (1 - posture.airborne), 0);
    root.rotation = turn_by(swagger) * root.rotation;
    BoundRig::bend(rig.spine, swagger * Vec3(0, -1.9F - gait.run, -1.2F), pose);
    BoundRig::bend(rig.head, swagger * Vec3(0, 0.9F + gait.run, 0.2F), pose);

    const float onward = gait.speed > 0 ? -posture.travel.y / gait.speed : 0;
    for (const FittedChain& arm : rig.arms) {
        const float swing = std::cos(2 * pi * (posture.phase - arm.phase + (0.1F * gait.run) - 0.02F)) * onward;
        const float forward = (swing * glm::mix(0.36F, 0.7F, gait.run)) - glm::mix(0.05F, 0.25F, gait.run);
        pose[arm.upper].rotation = turn_by({forward * vigour, 0, 0}) * pose[arm.upper].rotation;
        if (arm.lower != no_index) {
            const float flex = glm::mix(0.16F, 1.25F, gait.run) + (0.18F * swing);
            pose[arm.lower].rotation = turn_by(arm.hinge * flex * vigour) * pose[arm.lower].rotation;
        }
    }
}

void step(const BoundRig& rig, const Posture& posture, const Gait& gait, float share, std::span<Transform> pose) {
    const Quat twist = turn_by(skyward * posture.twist);
    const float sweep = gait.cycle_length * gait.duty;
    const float vigour = posture.moving * std::min((sweep / rig.stride) + 0.2F, 1.0F);
    for (std::size_t i = 0; i < rig.legs.size(); ++i) {
        const FittedChain& leg = rig.legs[i];
        ChainTarget target{twist * leg.tip + stance_of(rig, posture, i), twist * leg.bend, twist};
        if (posture.moving > 0 && gait.speed > 0) {
            const Footfall foot = footfall(glm::fract(posture.phase - leg.phase), gait);
            const Vec3 way = velocity_at(leg, posture) / gait.speed;
            // The ankle rises as the foot rolls onto its toes.
            const float roll = foot.toe * 0.9F * vigour * std::max(glm::dot(way, forward(twist)), 0.0F);
            const float lift = foot.lift * vigour * rig.stride * glm::mix(0.09F, 0.36F, gait.run);
            target.tip +=
                way * (foot.ahead * sweep * posture.moving * std::min(gait.speed / (0.1F * rig.stride), 1.0F));
            target.tip.y += lift + (1.7F * leg.tip.y * std::clamp(-roll, 0.0F, 0.7F));
            target.rotation = twist * turn_by({roll, 0, 0});
        }
        // Bent knees part, and so the hint is never along the leg.
        target.bend += twist * Vec3(leg.side() * (0.08F + (0.3F * posture.crouch)), 0.4F * posture.crouch, 0);
        reach(rig.bones, leg, target, share * freedom_of(rig, posture, leg), pose);
    }
}

}  // namespace enfilade
