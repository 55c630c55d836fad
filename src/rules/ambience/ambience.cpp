#include "enfilade/rules/ambience/ambience.hpp"

#include <algorithm>

namespace enfilade {
namespace {

Vec3 place_of(const AmbientSound& sound, Random& random) {
    Vec3 place(0);
    for (int attempt = 0; attempt < 200; ++attempt) {
        place = sound.area * (Vec3{random.unit(), random.unit(), random.unit()} - 0.5F);
        if (glm::length(place) >= sound.dead_zone) {
            return place;
        }
    }
    // The dead zone leaves little but the corners.
    return glm::mix(sound.area, -sound.area, glm::lessThan(place, Vec3(0))) / 2.0F;
}

}  // namespace

void AmbientClock::advance(const Ambience& ambience, float seconds, std::vector<AmbientCue>& cues) {
    std::size_t index = 0;
    for (const auto& [name, track] : ambience.tracks) {
        if (index == waits.size()) {
            waits.push_back(random.between(0, track.every.y));
        }
        float& wait = waits[index++];
        wait -= seconds;
        if (wait > 0 || track.sounds.empty()) {
            continue;
        }
        // A long frame does not bring the next one nearer, and room is left for the frame in which the wait ends.
        wait = random.between(track.every.x, std::max(track.every.x, track.every.y - seconds));
        const AmbientSound& sound = track.sounds[random.below(track.sounds.size())];
        cues.push_back({sound.sound, sound.volume, sound.spatial ? place_of(sound, random) : Vec3(0)});
    }
}

void AmbientSound::describe(Fields<AmbientSound>& fields) {
    using enum Quantity;
    fields.call("ambient_sound", "One of a track's sounds.");
    fields.add("sound", &AmbientSound::sound, "Which.").required().shorthand();
    fields.add("volume", &AmbientSound::volume, "Multiplies the sound's own.").range(0, 10);
    fields.add("spatial", &AmbientSound::spatial, "Whether it comes from a place, or is heard at the head.");
    fields.add("area", &AmbientSound::area, "The size of a box round the listener, in which it is placed.")
        .unit(length)
        .range(0, 1e4);
    fields.add("dead_zone", &AmbientSound::dead_zone, "It is never nearer than this.").unit(length).range(0, 1e4);
    fields.check([](const AmbientSound& sound, Faults& faults) {
        if (sound.spatial && sound.dead_zone >= glm::length(sound.area) / 2) {
            faults.push_back(
                {"dead_zone", "must leave some of the area, which reaches half its size from the listener"});
        }
    });
}

void AmbientTrack::describe(Fields<AmbientTrack>& fields) {
    fields.call("ambient_track", "Plays a random one of its sounds now and then.");
    fields.add("sounds", &AmbientTrack::sounds, "Each is as likely as the others.").required();
    fields.add("every", &AmbientTrack::every, "From one to the next: a time, or [shortest, longest].")
        .unit(Quantity::time)
        .range(0.05, 1e5);
    fields.check([](const AmbientTrack& track, Faults& faults) {
        if (track.sounds.empty()) {
            faults.push_back({"sounds", "must list at least one"});
        }
        if (track.every.x > track.every.y) {
            faults.push_back({"every", "must give the shortest time first"});
        }
    });
}

void Ambience::describe(Fields<Ambience>& fields) {
    fields.call("ambience", "What is heard round about.");
    fields.add("tracks", &Ambience::tracks, "Each plays by itself.");
    fields.add("loops", &Ambience::loops, "Sounds that play throughout, at the head.");
}

}  // namespace enfilade
