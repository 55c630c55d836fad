#include <algorithm>

#include "enfilade/rules/pose/posture.hpp"
#include "enfilade/rules/pose/rig.hpp"

namespace enfilade {

void BoneChain::describe(Fields<BoneChain>& fields) {
    fields.call("chain", "A leg or an arm.");
    fields.add("bones", &BoneChain::bones, "One stiff part; that and its end; or two that bend, and their end.")
        .required()
        .shorthand();
    fields.add("phase", &BoneChain::phase, "When in the walking cycle it is furthest forward.").range(0, 1);
    fields.add("bend", &BoneChain::bend, "Where its knee or elbow points. Unset: as it is modelled.").range(-100, 100);
    fields.check([](const BoneChain& chain, Faults& faults) {
        if (chain.bones.empty() || chain.bones.size() > 3) {
            faults.push_back({"bones", "a leg or arm has one, two or three bones"});
        }
    });
}

void ChainGoal::describe(Fields<ChainGoal>& fields) {
    fields.call("reach", "Where a hand or foot should be.");
    fields.add("to", &ChainGoal::to, "In the model's space.").unit(Quantity::length).range(-1000, 1000).required();
    fields.add("rotation", &ChainGoal::rotation, "How it is turned from rest. Unset: it follows its limb.");
    fields.add("bend", &ChainGoal::bend, "Where the knee or elbow points.").range(-100, 100);
}

void PoseKey::describe(Fields<PoseKey>& fields) {
    fields.call("key", "A pose. Each part moves smoothly through the keys that name it.");
    fields.add("at", &PoseKey::at, "When, from 0 to 1 over the state.").range(0, 1);
    fields.add("turn", &PoseKey::turn, "By part: degrees about the model's X, Y and Z, at its pivot.");
    fields.add("move", &PoseKey::move, "By part: along the model's axes.").unit(Quantity::length).range(-1000, 1000);
    fields.add("scale", &PoseKey::scale, "By part: along its own axes.").range(0.001, 100);
    fields.add("reach", &PoseKey::reach, "By the last bone of a leg or arm, which bends to suit.");
}

void RigState::describe(Fields<RigState>& fields) {
    fields.call("state", "One of the model's clips, or keys.");
    fields.add("clip", &RigState::clip, "A glTF animation of the model.").shorthand();
    fields.add("keys", &RigState::keys, "Poses, in order.");
    fields.add("duration", &RigState::duration, "Of the keys.").unit(Quantity::time).range(0.01, 60);
    fields.add("speed", &RigState::speed, "Of a walk, run or crawl: the ground speed at which its feet do not slide.")
        .unit(Quantity::speed)
        .range(0.01, 100);
    fields.add("fade", &RigState::fade, "How long it takes to fade in or out. Unset: the rig's.")
        .unit(Quantity::time)
        .range(0, 10);
    fields.add("lands", &RigState::lands, "Of a strike: the share of it that is over when the blow lands.").range(0, 1);
    fields.check([](const RigState& state, Faults& faults) {
        if (state.clip.empty() == state.keys.empty()) {
            faults.push_back({"", "a state needs either a clip or keys"});
        }
        if (std::ranges::adjacent_find(state.keys, std::greater_equal(), &PoseKey::at) != state.keys.end()) {
            faults.push_back({"keys", "each key must be later than the one before"});
        }
    });
}

void RigStates::describe(Fields<RigStates>& fields) {
    fields.call("states", "What it looks like in each state. Any may be left out.");
    fields.add("idle", &RigStates::idle, "A loop beneath all the others.");
    fields.add("walk", &RigStates::walk, "A cycle. With a speed, it moves the legs in place of their own stepping.");
    fields.add("run", &RigStates::run, "A cycle that takes over from `walk` as it speeds up.");
    fields.add("crouch", &RigStates::crouch, "A loop.");
    fields.add("jump", &RigStates::jump, "A loop, in the air.");
    fields.add("crawl", &RigStates::crawl, "A cycle. Without one, it drags its belly.");
    fields.add("aim", &RigStates::aim, "A loop for the upper body, made aiming straight ahead.");
    fields.add("strike", &RigStates::strike, "An act: a blow.");
    fields.add("charge", &RigStates::charge, "An act: winding up to fire.");
    fields.add("fire", &RigStates::fire, "An act: a shot.");
    fields.add("flinch", &RigStates::flinch, "An act, when it is hurt and doing no other.");
    fields.add("die", &RigStates::die, "Played once and held. Without one, it falls by itself.");
    fields.check([](const RigStates& states, Faults& faults) {
        if (states.walk && !states.walk->clip.empty() && !states.walk->speed) {
            faults.push_back({"walk", "a walk clip needs a speed, so that its feet do not slide"});
        }
        if (states.crawl && !states.crawl->speed) {
            faults.push_back({"crawl", "a crawl needs a speed, so that its hands do not slide"});
        }
        const float walk = states.walk ? states.walk->speed.value_or(0) : 0;
        if (states.run && (walk > 0 ? states.run->speed.value_or(0) <= walk : states.run->speed.has_value())) {
            faults.push_back({"run", "a run has a speed if the walk has, and a greater one"});
        }
    });
}

void RigPlan::describe(Fields<RigPlan>& fields) {
    fields.call("plan", "How a kind of body moves.");
    fields.add("root", &RigPlan::root, "The part that carries the whole body.").required();
    fields.add("spine", &RigPlan::spine, "Parts that bend to look and to flinch, from the root outward.");
    fields.add("head", &RigPlan::head, "Its neck and head. The last one looks along the aim.");
    fields.add("legs", &RigPlan::legs, "They step by themselves, unless `walk` has a speed.");
    fields.add("arms", &RigPlan::arms, "They swing as it steps, and follow the aim. A leg may be one too.");
    fields.add("stride", &RigPlan::stride, "How far a planted foot travels. Unset: it suits the legs.")
        .unit(Quantity::length)
        .range(0.01, 100);
    fields.add("lean", &RigPlan::lean, "How far it leans into a run.").unit(Quantity::angle).range(-60, 60);
    fields.add("topples", &RigPlan::topples, "Whether it dies by falling full length, or by sinking where it stands.");
    fields.add("lying_height", &RigPlan::lying_height, "The height of the root's pivot when it lies on the ground.")
        .unit(Quantity::length)
        .range(0, 100);
    fields.add("fade", &RigPlan::fade, "How long a state takes to fade in or out.").unit(Quantity::time).range(0, 10);
    fields.add("states", &RigPlan::states, "Clips or keys, by state.");
}

std::vector<Choice> choices_of(Act /*act*/) {
    return {{"strike", "A blow, which lands half way through."},
            {"charge", "Winding up to fire."},
            {"fire", "A shot."},
            {"flinch", "Being hurt."}};
}

void Acting::describe(Fields<Acting>& fields) {
    fields.call("acting", "Something that a body does once.");
    fields.add("act", &Acting::act, "What.");
    fields.add("progress", &Acting::progress, "The share of it that is over.").range(0, 1);
    fields.add("seconds", &Acting::seconds, "How long all of it takes.").range(0.001, 3600);
    fields.add("weight", &Acting::weight, "How much of it shows.").range(0, 1);
}

void Downfall::describe(Fields<Downfall>& fields) {
    fields.call("downfall", "How a body falls.");
    fields.add("heading", &Downfall::heading, "The way it goes, in radians to its left.").range(-4, 4);
    fields.add("variety", &Downfall::variety, "Each number gives another fall.");
    fields.add("drop", &Downfall::drop, "How far the ground is below its origin.").range(-1e7, 1e7);
    fields.add("slope", &Downfall::slope, "How the ground rises along X and Z.").range(-10, 10);
    fields.add("seconds", &Downfall::seconds, "Since it began.").range(0, 3600);
}

void Posture::describe(Fields<Posture>& fields) {
    fields.call("posture", "How a body is moving. Angles are in radians.");
    fields.add("travel", &Posture::travel, "Its velocity along its own X and Z.").range(-1000, 1000);
    fields.add("spin", &Posture::spin, "How fast it turns left.").range(-100, 100);
    fields.add("phase", &Posture::phase, "How far it is through the walking cycle.").range(0, 1);
    fields.add("twist", &Posture::twist, "How far the legs are turned from the chest.").range(-4, 4);
    fields.add("moving", &Posture::moving, "How much of the walk shows.").range(0, 1);
    fields.add("crouch", &Posture::crouch, "How much of the crouch shows.").range(0, 1);
    fields.add("crawl", &Posture::crawl, "How much of the crawl shows.").range(0, 1);
    fields.add("airborne", &Posture::airborne, "How much of the jump shows.").range(0, 1);
    fields.add("aim", &Posture::aim, "How much of the aim shows.").range(0, 1);
    fields.add("look", &Posture::look, "Yaw and pitch.").range(-4, 4);
    fields.add("reel", &Posture::reel, "How far blows have bent the trunk.").range(-1, 1);
    fields.add("reel_speed", &Posture::reel_speed, "How fast it bends.").range(-100, 100);
    fields.add("acting", &Posture::acting, "Its last act.");
    fields.add("fading", &Posture::fading, "The act before that.");
    fields.add("fall", &Posture::fall, "Set once it is dead.");
}

}  // namespace enfilade
