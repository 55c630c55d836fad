#include "enfilade/rules/pose/clip.hpp"

#include <algorithm>

namespace enfilade {
namespace {

/// Turns at an even pace, the shorter way round. The result is not of unit length.
glm::vec4 along_arc(glm::vec4 from, glm::vec4 to, float share) {
    const float cosine = glm::dot(from, to);
    const glm::vec4 near = cosine < 0 ? -to : to;
    if (std::abs(cosine) > 0.998F) {
        return glm::mix(from, near, share);
    }
    const float angle = std::acos(std::abs(cosine));
    return from * std::sin((1 - share) * angle) + near * std::sin(share * angle);
}

glm::vec4 value_at(const BoneTrack& track, float seconds) {
    const bool cubic = track.curve == BoneTrack::Curve::cubic;
    const auto value = [&](std::size_t key) { return track.values[cubic ? (3 * key) + 1 : key]; };
    const auto next = static_cast<std::size_t>(std::ranges::upper_bound(track.times, seconds) - track.times.begin());
    if (next == 0 || next == track.times.size() || track.curve == BoneTrack::Curve::step) {
        return value(next == 0 ? 0 : next - 1);
    }
    const float span = track.times[next] - track.times[next - 1];
    const float t = (seconds - track.times[next - 1]) / span;
    if (cubic) {
        const glm::vec4 slopes = track.values[(3 * next) - 1] * (1 - t) - track.values[3 * next] * t;
        return glm::mix(value(next - 1), value(next), t * t * (3 - (2 * t))) + slopes * (span * t * (1 - t));
    }
    return track.channel == BoneTrack::Channel::rotation ? along_arc(value(next - 1), value(next), t)
                                                         : glm::mix(value(next - 1), value(next), t);
}

}  // namespace

void sample(const AnimationClip& clip, float seconds, std::span<Transform> pose) {
    for (const BoneTrack& track : clip.tracks) {
        const glm::vec4 value = value_at(track, seconds);
        Transform& move = pose[track.bone];
        if (track.channel == BoneTrack::Channel::rotation) {
            move.rotation = glm::normalize(Quat(value.w, value.x, value.y, value.z));
        } else {
            (track.channel == BoneTrack::Channel::position ? move.position : move.scale) = Vec3(value);
        }
    }
}

void reframe(BoneTrack& track, const glm::mat3& axes) {
    if (track.channel == BoneTrack::Channel::scale) {
        return;
    }
    // A rotation's axis turns with the body, and in a mirror points the other way.
    const float size = track.channel == BoneTrack::Channel::rotation ? std::cbrt(glm::determinant(axes)) : 1;
    for (glm::vec4& value : track.values) {
        value = {size != 0 ? axes * Vec3(value) / size : Vec3(value), value.w};
    }
}

}  // namespace enfilade
