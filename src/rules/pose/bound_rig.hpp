#pragma once

#include <algorithm>

#include "enfilade/rules/pose/puppet.hpp"
#include "rules/pose/chain.hpp"

namespace enfilade {

/// What a rig makes of a bone.
enum class BoneRole : std::uint8_t {
    other,
    /// The root, or one that it hangs from.
    root,
    spine,
    leg,
    /// The first of an arm, or the last of the head: what points along the aim.
    pointer,
};

struct BoundState {
    AnimationClip clip;
    /// Those that the clip moves, parents first.
    std::vector<std::uint32_t> bones;
    /// How far from rest it plants each foot. Empty if it leaves them.
    std::vector<Vec3> footing;
    /// 0 if it has none.
    float speed = 0;
    float fade = 0;
    float lands = 0.5F;

    explicit operator bool() const { return !bones.empty(); }
    /// The ground that one cycle covers.
    [[nodiscard]] float cycle_length() const { return speed * clip.duration; }
};

/// A `RigPlan` with numbers for names, and clips for keys.
struct BoundRig {
    std::vector<Bone> bones;
    std::vector<BoneRole> roles;
    std::uint32_t root = 0;
    std::vector<std::uint32_t> spine;
    std::vector<std::uint32_t> head;
    std::vector<FittedChain> legs;
    std::vector<FittedChain> arms;
    float stride = 1;
    float lean = 0;
    bool topples = false;
    float lying_height = 0;
    /// Of the highest pivot.
    float height = 0;
    BoundState idle, walk, run, crouch, jump, crawl, aim, strike, charge, fire, flinch, die;
    /// The way that `die` takes the body, if it goes any way.
    std::optional<float> dying_heading;

    /// Whether its legs step by themselves.
    [[nodiscard]] bool steps() const { return walk.speed == 0 && !legs.empty(); }
    /// Whether a leg is listed among the arms too, so that an act may lift it.
    [[nodiscard]] bool is_arm(const FittedChain& leg) const {
        return std::ranges::find(arms, leg.upper, &FittedChain::upper) != arms.end();
    }
    [[nodiscard]] float root_height() const { return bones[root].frame[3].y; }
    [[nodiscard]] const BoundState& state_of(Act act) const {
        return *std::array{&strike, &charge, &fire, &flinch}[static_cast<std::size_t>(act)];
    }

    /// Shares a turn out among bones.
    static void bend(std::span<const std::uint32_t> joints, Vec3 angles, std::span<Transform> pose) {
        const Quat each = joints.empty() ? unrotated : turn_by(angles / static_cast<float>(joints.size()));
        for (const std::uint32_t joint : joints) {
            pose[joint].rotation = each * pose[joint].rotation;
        }
    }
};

Result<BoundRig> bind_rig(const RigPlan& plan, std::span<const Bone> bones, std::span<const AnimationClip> clips);
/// The error says which bone is missing.
Result<std::uint32_t> find_bone(std::span<const Bone> bones, std::string_view name);
/// The rig's bones and chains must be bound already.
Result<AnimationClip> clip_of_keys(const RigState& state, const BoundRig& rig);

}  // namespace enfilade
