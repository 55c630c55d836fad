#pragma once

#include "enfilade/core/describe.hpp"

/// How a kind of body moves, as a designer writes it. Places and directions are in the body's space.
namespace enfilade {

/// A leg or an arm.
struct BoneChain {
    /// From the trunk outward: one stiff bone; that and its end; or two that bend, and their end.
    std::vector<std::string> bones;
    /// When in the walking cycle it is furthest forward, from 0 to 1.
    float phase = 0;
    /// Where its knee or elbow points. Unset: as it is modelled, or if it is straight, a knee forward and an elbow
    /// back.
    std::optional<Vec3> bend;

    static void describe(Fields<BoneChain>& fields);
};

/// Where the end of a leg or arm should be.
struct ChainGoal {
    Vec3 to{0};
    /// From how it is at rest. Unset: it follows the bone before it.
    std::optional<Quat> rotation;
    std::optional<Vec3> bend;

    static void describe(Fields<ChainGoal>& fields);
};

/// A pose, by bone. A bone moves smoothly through the keys that name it.
struct PoseKey {
    float at = 0;
    std::map<std::string, Quat> turn;
    std::map<std::string, Vec3> move;
    std::map<std::string, Vec3> scale;
    /// By the last bone of a leg or arm.
    std::map<std::string, ChainGoal> reach;

    static void describe(Fields<PoseKey>& fields);
};

/// One of the model's clips, or keys.
struct RigState {
    std::string clip;
    std::vector<PoseKey> keys;
    /// Of the keys.
    float duration = 1;
    /// Of a cycle that carries the body: the ground speed at which its feet do not slide.
    std::optional<float> speed;
    /// Unset: the rig's.
    std::optional<float> fade;
    /// Of an act: the share of it that is over when half of the act's time is.
    float lands = 0.5F;

    static void describe(Fields<RigState>& fields);
};

/// How it looks in each state.
struct RigStates {
    std::optional<RigState> idle, walk, run, crouch, jump, crawl, aim, strike, charge, fire, flinch, die;

    static void describe(Fields<RigStates>& fields);
};

/// Which bones do what. `Puppet::from` fits it to a skeleton.
struct RigPlan {
    /// It carries the whole body.
    std::string root;
    /// Each from the root outward.
    std::vector<std::string> spine;
    std::vector<std::string> head;
    /// They step by themselves, unless `walk` has a speed.
    std::vector<BoneChain> legs;
    std::vector<BoneChain> arms;
    /// How far a planted foot travels. Unset: it suits the legs.
    std::optional<float> stride;
    /// How far it leans into a run.
    float lean = 0;
    /// Whether it dies by falling full length, or by sinking where it stands.
    bool topples = false;
    /// The height of the root's pivot when it lies on the ground.
    float lying_height = 0.12F;
    float fade = 0.2F;
    RigStates states;

    static void describe(Fields<RigPlan>& fields);
};

}  // namespace enfilade
