#include <algorithm>

#include "core/text.hpp"
#include "rules/pose/bound_rig.hpp"

namespace enfilade {
namespace {

using Channel = BoneTrack::Channel;

glm::vec4 numbers_of(const Quat& turn) {
    return {turn.x, turn.y, turn.z, turn.w};
}

glm::vec4 numbers_of(Vec3 vector) {
    return {vector, 0};
}

/// Keeps the track's times in order. A later key for the same time replaces the earlier.
void add_key(AnimationClip& clip, std::uint32_t bone, Channel channel, float time, glm::vec4 value) {
    auto track = std::ranges::find_if(clip.tracks, [&](auto& t) { return t.bone == bone && t.channel == channel; });
    if (track == clip.tracks.end()) {
        track = clip.tracks.insert(track, {bone, channel});
    }
    const auto place = std::ranges::lower_bound(track->times, time);
    const auto slot = track->values.begin() + (place - track->times.begin());
    if (place != track->times.end() && *place == time) {
        *slot = value;
    } else {
        track->values.insert(slot, value);
        track->times.insert(place, time);
    }
}

template <class Value>
Result<> add_keys(AnimationClip& clip, const BoundRig& rig, Channel channel, float time,
                  const std::map<std::string, Value>& values) {
    for (const auto& [name, value] : values) {
        const Result<std::uint32_t> bone = find_bone(rig.bones, name);
        if (!bone) {
            return bone.error();
        }
        add_key(clip, *bone, channel, time, numbers_of(value));
    }
    return {};
}

/// Gives a track slopes that carry it through its keys without overshooting any. One that ends as it began goes on
/// round; another starts and stops gently.
void smooth(BoneTrack& track) {
    std::vector<glm::vec4> keys = std::move(track.values);
    for (std::size_t i = 1; i < keys.size() && track.channel == Channel::rotation; ++i) {
        keys[i] *= glm::dot(keys[i - 1], keys[i]) < 0 ? -1 : 1;
    }
    const std::size_t last = keys.size() - 1;
    const bool loops = last > 1 && glm::distance(keys.front(), keys.back()) < 1e-4F;
    const auto slope = [&](std::size_t i) { return (keys[i + 1] - keys[i]) / (track.times[i + 1] - track.times[i]); };
    track.curve = BoneTrack::Curve::cubic;
    track.values.clear();
    for (std::size_t i = 0; i <= last; ++i) {
        glm::vec4 through(0);
        if (loops || (i > 0 && i < last)) {
            const glm::vec4 in = slope((i + last - 1) % last);
            const glm::vec4 out = slope(i % last);
            for (int k = 0; k < 4; ++k) {
                through[k] = in[k] * out[k] > 0 ? 2 * in[k] * out[k] / (in[k] + out[k]) : 0;
            }
        }
        track.values.insert(track.values.end(), {through, keys[i], through});
    }
}

const FittedChain* chain_ending(const BoundRig& rig, std::string_view name) {
    for (const auto* chains : {&rig.legs, &rig.arms}) {
        for (const FittedChain& chain : *chains) {
            if (rig.bones[chain.last()].name == name) {
                return &chain;
            }
        }
    }
    return nullptr;
}

/// Works out the turns that each goal needs, with the trunk as `trunk` has it then.
Result<> add_reaches(AnimationClip& clip, const BoundRig& rig, const AnimationClip& trunk, float time,
                     const PoseKey& key) {
    std::vector<Transform> pose(rig.bones.size());
    sample(trunk, time, pose);
    for (const auto& [name, goal] : key.reach) {
        const FittedChain* chain = chain_ending(rig, name);
        if (chain == nullptr) {
            return Error{in_quotes(name) + " cannot reach, since no leg or arm ends with it"};
        }
        const Vec3 usual = turn_of(rig.bones, pose, rig.bones[chain->upper].parent) * chain->bend;
        reach(rig.bones, *chain, {goal.to, goal.bend.value_or(usual), goal.rotation}, 1, pose);
        for (const std::uint32_t bone : {chain->upper, chain->lower, chain->end}) {
            if (bone != no_index) {
                add_key(clip, bone, Channel::rotation, time, numbers_of(pose[bone].rotation));
            }
        }
    }
    return {};
}

}  // namespace

Result<AnimationClip> clip_of_keys(const RigState& state, const BoundRig& rig) {
    AnimationClip clip{.duration = state.duration};
    for (const PoseKey& key : state.keys) {
        const float time = key.at * state.duration;
        for (const Result<>& added : {add_keys(clip, rig, Channel::rotation, time, key.turn),
                                      add_keys(clip, rig, Channel::position, time, key.move),
                                      add_keys(clip, rig, Channel::scale, time, key.scale)}) {
            if (!added) {
                return added.error();
            }
        }
    }
    AnimationClip trunk = clip;
    std::ranges::for_each(trunk.tracks, smooth);
    for (const PoseKey& key : state.keys) {
        if (const Result<> added = add_reaches(clip, rig, trunk, key.at * state.duration, key); !added) {
            return added.error();
        }
    }
    std::ranges::for_each(clip.tracks, smooth);
    return clip;
}

}  // namespace enfilade
