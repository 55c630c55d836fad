#include "enfilade/rules/pose/puppet.hpp"

#include <algorithm>
#include <memory_resource>

#include "rules/pose/fall.hpp"
#include "rules/pose/gait.hpp"

namespace enfilade {
namespace {

constexpr std::size_t usual_bones = 128;

float gently(float weight) {
    return weight * weight * (3 - (2 * weight));
}

/// Lays a living body's states over each other.
struct Layering {
    const BoundRig& rig;
    const Posture& posture;
    double clock;
    std::span<Transform> pose;
    /// The state that is being added, alone.
    std::span<Transform> layer;

    float moving = gently(posture.moving);
    float crawl = gently(posture.crawl);
    float airborne = gently(posture.airborne);
    Quat look = posture.look == Vec2(0) ? unrotated : facing(posture.look.x, posture.look.y);

    [[nodiscard]] float looped(const BoundState& state) const {
        const double cycles = clock / state.clip.duration;
        return static_cast<float>(cycles - std::floor(cycles));
    }

    void load(const BoundState& state, float progress) const {
        std::ranges::fill(layer, Transform{});
        sample(state.clip, progress * state.clip.duration, layer);
    }

    /// A cycle that carries the body replaces the whole pose. Any other state leaves the bones that it does not move.
    void add(const BoundState& state, float progress, float weight, float on_legs = 1) const {
        if (!state || weight <= 0) {
            return;
        }
        load(state, progress);
        if (state.speed > 0) {
            fade(pose, layer, weight);
            return;
        }
        for (const std::uint32_t bone : state.bones) {
            fade(pose[bone], layer[bone], rig.roles[bone] == BoneRole::leg ? weight * on_legs : weight);
        }
    }

    /// For the upper body. Arms and head point where it looks, however the trunk sways beneath them, and the legs are
    /// left to whatever else needs them.
    void add_above(const BoundState& state, float progress, float weight) const {
        if (!state || weight <= 0) {
            return;
        }
        load(state, progress);
        const float on_spine = (1 - crawl) * (1 - posture.crouch);
        const float on_legs = rig.legs.empty() ? 1 - crawl : on_spine * (1 - moving) * (1 - airborne);
        for (const std::uint32_t bone : state.bones) {
            const BoneRole role = rig.roles[bone];
            Transform move = layer[bone];
            if (role == BoneRole::pointer) {
                move.rotation = glm::conjugate(turn_of(rig.bones, pose, rig.bones[bone].parent)) * look *
                                turn_of(rig.bones, layer, bone);
            } else if (role == BoneRole::spine) {
                move.rotation = turn_by(spine_turn() / static_cast<float>(rig.spine.size())) * move.rotation;
            }
            const bool below = role == BoneRole::root || role == BoneRole::leg;
            fade(pose[bone], move, weight * (below ? on_legs : role == BoneRole::spine ? on_spine : 1));
        }
    }

    void add_act(const Acting& acting) const {
        const BoundState& state = rig.state_of(acting.act);
        const float progress = acting.progress < 0.5F ? 2 * acting.progress * state.lands
                                                      : glm::mix(state.lands, 1.0F, (2 * acting.progress) - 1);
        add_above(state, progress, gently(acting.weight));
    }

    /// What keeps the chest toward where it looks.
    [[nodiscard]] Vec3 spine_turn() const {
        const float yaw = std::clamp(posture.look.x - posture.twist, -1.7F, 1.7F);
        return Vec3(0.3F * posture.look.y, yaw, 0) * (1 - crawl);
    }

    void add_travel(const Gait& gait) const {
        add(rig.walk, posture.phase, moving);
        add(rig.run, posture.phase, moving * gait.run);
        add(rig.crouch, rig.crouch ? looped(rig.crouch) : 0, posture.crouch, 1 - moving);
        if (rig.steps() && posture.moving > 0) {
            sway(rig, posture, gait, pose);
        }
        add(rig.jump, rig.jump ? looped(rig.jump) : 0, airborne * (1 - posture.crouch));
        Transform& root = pose[rig.root];
        if (posture.moving > 0 || posture.twist != 0) {
            const float running = 1.4F * std::sqrt(gravity * rig.stride);
            const Vec2 lean = posture.travel * (rig.lean * moving / std::max(running, gait.speed));
            root.rotation = tipped(lean) * turn_by(skyward * posture.twist) * root.rotation;
            BoundRig::bend(rig.head, Vec3(-lean.y, 0, lean.x) * 0.7F, pose);
        }
        if (rig.crawl) {
            add(rig.crawl, posture.phase, crawl);
        } else if (crawl > 0) {
            add_plain_crawl(root);
        }
    }

    [[nodiscard]] bool lies_to_crawl() const { return rig.crawl || rig.legs.size() == 2; }

    /// What stood on two legs goes onto its belly, and anything else sinks onto it. A root may lie anywhere, even
    /// between the feet, so heights are measured at the hips.
    void add_plain_crawl(Transform& root) const {
        const float hips = rig.legs.empty() ? rig.root_height() : rig.legs.front().start.y;
        if (!lies_to_crawl()) {
            root.position.y += 0.85F * crawl * std::min(rig.lying_height - std::max(hips, rig.root_height()), 0.0F);
            return;
        }
        const Quat prone = facing(0, -78 * degree * crawl);
        const Vec3 to_hips(0, hips - rig.root_height(), 0);
        root.rotation = prone * root.rotation;
        root.position += to_hips - (prone * to_hips) + Vec3(0, crawl * (rig.lying_height - hips), 0);
        BoundRig::bend(rig.head, {0.9F * crawl, 0, 0}, pose);
    }

    void add_look() const {
        if (posture.look == Vec2(0) && posture.twist == 0) {
            return;
        }
        BoundRig::bend(rig.spine, spine_turn(), pose);
        if (!rig.head.empty()) {
            const std::uint32_t head = rig.head.back();
            const Quat own = rig.spine.empty() ? look : turn_by({0.5F * posture.look.y, 0, 0});
            pose[head].rotation = own * pose[head].rotation;
        }
    }

    void add_reel() const {
        if (posture.reel == Vec2(0)) {
            return;
        }
        const Vec3 angles(posture.reel.y, 0, -posture.reel.x);
        Transform& root = pose[rig.root];
        root.position += Vec3(posture.reel.x, -0.4F * glm::length(posture.reel), posture.reel.y) *
                         (0.15F * rig.height) * (1 - crawl);
        root.rotation = turn_by(angles * (rig.spine.empty() ? 1 : 0.15F)) * root.rotation;
        BoundRig::bend(rig.spine, angles, pose);
        BoundRig::bend(rig.head, angles * -0.7F, pose);
    }

    void add_all() const {
        const Gait gait = posture.moving > 0 ? gait_of(rig, posture) : Gait{};
        if (rig.idle) {
            sample(rig.idle.clip, looped(rig.idle) * rig.idle.clip.duration, pose);
        }
        add_travel(gait);
        add_look();
        add_above(rig.aim, rig.aim ? looped(rig.aim) : 0, gently(posture.aim));
        add_act(posture.fading);
        add_act(posture.acting);
        add_reel();
        // A body that tips over lets go of the ground early, before its legs would have to fold back on themselves.
        const float lifted = rig.crawl ? crawl : lies_to_crawl() ? std::min(3 * crawl, 1.0F) : 0;
        if (const float planted = (1 - airborne) * (1 - lifted); rig.steps() && planted > 0) {
            step(rig, posture, gait, planted, pose);
        }
    }
};

}  // namespace

Result<Puppet> Puppet::from(const RigPlan& plan, std::span<const Bone> bones, std::span<const AnimationClip> clips) {
    Result<BoundRig> rig = bind_rig(plan, bones, clips);
    if (!rig) {
        return rig.error();
    }
    return Puppet(std::make_shared<const BoundRig>(*std::move(rig)));
}

void Puppet::pose(const Posture& posture, double clock, std::vector<glm::mat4>& matrices) const {
    const BoundRig& rig = *rig_;
    const std::size_t count = rig.bones.size();
    std::array<std::byte, 2 * usual_bones * sizeof(Transform)>
        room;  // NOLINT(*-member-init): written before it is read
    std::pmr::monotonic_buffer_resource memory(room.data(), room.size());
    std::pmr::vector<Transform> moves(2 * count, &memory);
    const std::span<Transform> shown = std::span(moves).first(count);
    const std::span<Transform> spare = std::span(moves).last(count);

    const float fallen = posture.fall ? fall_weight(rig, posture) : 0;
    if (fallen < 1) {
        Layering{rig, posture, clock, shown, spare}.add_all();
    }
    glm::mat4 whole(1);
    if (posture.fall) {
        std::ranges::fill(spare, Transform{});
        whole = fall(rig, posture, spare);
        fade(shown, spare, fallen);
    }
    matrices.resize(count);
    matrices_of(rig.bones, shown, matrices, whole);
}

bool Puppet::can(Act act) const {
    return static_cast<bool>(rig_->state_of(act));
}

float Puppet::fallen_length() const {
    return rig_->topples || rig_->dying_heading ? 1.1F * rig_->height : 0.5F * rig_->height;
}

}  // namespace enfilade
