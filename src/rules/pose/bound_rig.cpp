#include "rules/pose/bound_rig.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "enfilade/core/problem.hpp"

namespace enfilade {
namespace {

template <class Named>
Result<std::uint32_t> find_named(std::span<const Named> all, std::string_view noun, std::string_view name) {
    std::vector<std::string_view> known;
    for (const Named& each : all) {
        if (each.name == name) {
            return static_cast<std::uint32_t>(known.size());
        }
        known.push_back(each.name);
    }
    return Error{"the model has no " + std::string(noun) + " " + in_quotes(name) + suggest(name, known)};
}

bool hangs_from(std::span<const Bone> bones, std::uint32_t bone, std::uint32_t above) {
    while (bone != no_index && bone != above) {
        bone = bones[bone].parent;
    }
    return bone == above;
}

/// Finds bones that each hang from the one before, and the first from the root.
Result<> bind_row(const BoundRig& rig, std::span<const std::string> names, std::vector<std::uint32_t>& row) {
    for (const std::string& name : names) {
        const Result<std::uint32_t> bone = find_bone(rig.bones, name);
        if (!bone) {
            return bone.error();
        }
        const std::uint32_t above = row.empty() ? rig.root : row.back();
        if (!hangs_from(rig.bones, *bone, above)) {
            return Error{"the part " + in_quotes(name) + " does not hang from " + in_quotes(rig.bones[above].name)};
        }
        row.push_back(*bone);
    }
    return {};
}

Result<> bind_chains(const BoundRig& rig, std::span<const BoneChain> plans, Vec3 bend,
                     std::vector<FittedChain>& chains) {
    for (const BoneChain& plan : plans) {
        std::vector<std::uint32_t> joints;
        if (Result<> found = bind_row(rig, plan.bones, joints); !found) {
            return found;
        }
        chains.emplace_back(fit_chain(rig.bones, joints, plan.bend, bend)).phase = plan.phase;
        if (chains.back().upper_length < 1e-3F) {
            return Error{"the limb that starts at " + in_quotes(plan.bones.front()) + " has no length"};
        }
    }
    return {};
}

void give_roles(BoundRig& rig) {
    rig.roles.resize(rig.bones.size());
    for (const std::uint32_t bone : rig.spine) {
        rig.roles[bone] = BoneRole::spine;
    }
    for (std::uint32_t bone = 0; bone < rig.bones.size(); ++bone) {
        if (hangs_from(rig.bones, rig.root, bone)) {
            rig.roles[bone] = BoneRole::root;
        } else if (std::ranges::any_of(rig.legs, [&](auto& leg) {
                       return !rig.is_arm(leg) && hangs_from(rig.bones, bone, leg.upper);
                   })) {
            rig.roles[bone] = BoneRole::leg;
        }
    }
    for (const FittedChain& arm : rig.arms) {
        rig.roles[arm.upper] = BoneRole::pointer;
    }
    if (!rig.head.empty()) {
        rig.roles[rig.head.back()] = BoneRole::pointer;
    }
}

/// By the first key that reaches with a foot.
std::vector<Vec3> footing_of(const RigState& plan, const BoundRig& rig) {
    std::vector<Vec3> footing;
    for (std::size_t i = 0; i < rig.legs.size(); ++i) {
        const std::string& foot = rig.bones[rig.legs[i].last()].name;
        const auto key = std::ranges::find_if(plan.keys, [&](const PoseKey& k) { return k.reach.contains(foot); });
        if (key != plan.keys.end() && !rig.is_arm(rig.legs[i])) {
            footing.resize(rig.legs.size(), Vec3(0));
            footing[i] = key->reach.at(foot).to - rig.legs[i].tip;
        }
    }
    return footing;
}

Result<> bind_state(const RigState& plan, const BoundRig& rig, std::span<const AnimationClip> clips,
                    BoundState& state) {
    if (plan.clip.empty()) {
        Result<AnimationClip> keyed = clip_of_keys(plan, rig);
        if (!keyed) {
            return keyed.error();
        }
        state.clip = *std::move(keyed);
    } else if (const Result<std::uint32_t> found = find_named(clips, "clip", plan.clip)) {
        state.clip = clips[*found];
    } else {
        return found.error();
    }
    state.clip.duration = std::max(state.clip.duration, 0.01F);
    for (std::uint32_t bone = 0; bone < rig.bones.size(); ++bone) {
        if (std::ranges::find(state.clip.tracks, bone, &BoneTrack::bone) != state.clip.tracks.end()) {
            state.bones.push_back(bone);
        }
    }
    state.footing = footing_of(plan, rig);
    state.speed = plan.speed.value_or(0);
    state.fade = plan.fade.value_or(state.fade);
    state.lands = plan.lands;
    return {};
}

Result<> bind_states(const RigPlan& plan, std::span<const AnimationClip> clips, BoundRig& rig) {
    const RigStates& given = plan.states;
    for (const auto& [source, state] : {std::pair{&given.idle, &rig.idle},
                                        {&given.walk, &rig.walk},
                                        {&given.run, &rig.run},
                                        {&given.crouch, &rig.crouch},
                                        {&given.jump, &rig.jump},
                                        {&given.crawl, &rig.crawl},
                                        {&given.aim, &rig.aim},
                                        {&given.strike, &rig.strike},
                                        {&given.charge, &rig.charge},
                                        {&given.fire, &rig.fire},
                                        {&given.flinch, &rig.flinch},
                                        {&given.die, &rig.die}}) {
        state->fade = plan.fade;
        if (Result<> bound = *source ? bind_state(**source, rig, clips, *state) : Result<>(); !bound) {
            return bound;
        }
    }
    return {};
}

void measure(const RigPlan& plan, BoundRig& rig) {
    const auto top = std::ranges::max_element(rig.bones, {}, [](const Bone& bone) { return bone.frame[3].y; });
    rig.height = std::max(top->frame[3].y, 0.1F);
    float leg = rig.legs.empty() ? rig.height : std::numeric_limits<float>::max();
    for (const FittedChain& chain : rig.legs) {
        leg = std::min(leg, chain.length() * (rig.legs.size() > 2 ? 0.6F : 1));
        for (const FittedChain& other : rig.legs) {
            // Feet on one side must not tread on each other.
            const bool follows = &other != &chain && other.side() == chain.side();
            leg = follows ? std::min(leg, std::max(glm::distance(chain.tip, other.tip), 0.1F * chain.length())) : leg;
        }
    }
    rig.stride = plan.stride.value_or(leg);

    std::vector<Transform> fallen(rig.bones.size());
    sample(rig.die.clip, rig.die.clip.duration, fallen);
    const Vec3 way =
        posed(rig.bones, fallen, static_cast<std::uint32_t>(top - rig.bones.begin())).pivot - Vec3(top->frame[3]);
    if (std::hypot(way.x, way.z) > 0.3F * rig.height) {
        rig.dying_heading = yaw_of(way);
    }
}

}  // namespace

Result<std::uint32_t> find_bone(std::span<const Bone> bones, std::string_view name) {
    return find_named(bones, "part", name);
}

Result<BoundRig> bind_rig(const RigPlan& plan, std::span<const Bone> bones, std::span<const AnimationClip> clips) {
    const Result<std::uint32_t> root = find_bone(bones, plan.root);
    if (!root) {
        return root.error();
    }
    if (const Faults faults = find_faults(plan); !faults.empty()) {
        return Error{faults.front().path + ": " + faults.front().message};
    }
    BoundRig rig{.bones = {bones.begin(), bones.end()},
                 .root = *root,
                 .lean = plan.lean,
                 .topples = plan.topples,
                 .lying_height = plan.lying_height};
    for (const Result<>& step : {bind_row(rig, plan.spine, rig.spine), bind_row(rig, plan.head, rig.head),
                                 bind_chains(rig, plan.legs, {0, 0, -1}, rig.legs),
                                 bind_chains(rig, plan.arms, {0, 0, 1}, rig.arms), bind_states(plan, clips, rig)}) {
        if (!step) {
            return step.error();
        }
    }
    give_roles(rig);
    measure(plan, rig);
    return rig;
}

}  // namespace enfilade
