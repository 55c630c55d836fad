#pragma once

#include "enfilade/rules/pose/skeleton.hpp"

namespace enfilade {

/// How one member of one bone's move changes with time.
struct BoneTrack {
    enum class Channel : std::uint8_t { position, rotation, scale };
    enum class Curve : std::uint8_t { step, linear, cubic };

    std::uint32_t bone = 0;
    Channel channel = Channel::rotation;
    Curve curve = Curve::linear;
    /// In seconds: at least one, and each later than the last.
    std::vector<float> times;
    /// One for each time: x, y, z, and the w of a rotation. A cubic curve has three, as in glTF: the slope on the way
    /// in, the value, and the slope on the way out.
    std::vector<glm::vec4> values;
};

/// One named movement, such as a glTF animation. Its duration is in seconds.
struct AnimationClip {
    std::string name;
    float duration = 0;
    std::vector<BoneTrack> tracks;
};

/// Sets what the clip has tracks for, and leaves the rest of the pose. A track holds its first and last values outside
/// its times.
void sample(const AnimationClip& clip, float seconds, std::span<Transform> pose);

/// Fits a track to a body that has been turned, mirrored or evenly scaled by `axes`.
void reframe(BoneTrack& track, const glm::mat3& axes);

}  // namespace enfilade
