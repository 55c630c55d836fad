#pragma once

#include "enfilade/core/random.hpp"

/// Sounds that come now and then, from round about the listener.
namespace enfilade {

/// One that a track may pick, and where it may come from.
struct AmbientSound {
    Ref<"sound"> sound;
    float volume = 1;
    bool spatial = true;
    /// The size of a box round the listener, and the radius of a ball within it from which nothing comes.
    Vec3 area{40, 8, 40};
    float dead_zone = 6;

    static void describe(Fields<AmbientSound>& fields);
};

/// Plays one of its sounds at a time.
struct AmbientTrack {
    std::vector<AmbientSound> sounds;
    /// The shortest and the longest time from the start of one to the start of the next.
    Vec2 every{10};

    static void describe(Fields<AmbientTrack>& fields);
};

/// All that is heard of a place. Its tracks run side by side.
struct Ambience {
    std::map<std::string, AmbientTrack> tracks;
    /// They play throughout, at the head.
    std::vector<Ref<"sound">> loops;

    static void describe(Fields<Ambience>& fields);
};

/// A sound for the host to play now.
struct AmbientCue {
    Ref<"sound"> sound;
    float volume = 1;
    /// From the listener, along the world's axes. Zero for one that is not spatial.
    Vec3 offset{0};
};

/// Where each track has got to.
struct AmbientClock {
    Random random;
    std::vector<float> waits;

    /// Adds the sounds that begin within this time. A track first waits for a random share of one interval.
    void advance(const Ambience& ambience, float seconds, std::vector<AmbientCue>& cues);
};

}  // namespace enfilade
