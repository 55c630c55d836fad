#pragma once

#include "enfilade/features/presentation/presentation.hpp"

/// What content says about sound. None of it reaches the simulation.
namespace enfilade {

enum class Wave { noise, crackle, sine, triangle, square, saw };
std::vector<Choice> choices_of(Wave wave);

/// One voice of a recipe: a wave, filtered, shaped and perhaps repeated.
struct SoundLayer {
    Wave wave = Wave::noise;
    float gain = 1;
    float delay = 0;
    float attack = 0.0005F;
    float hold = 0;
    float decay = 0.2F;
    bool steady = false;
    float pitch = 440;
    std::optional<float> pitch_to;
    std::vector<float> partials;
    std::optional<float> lowpass;
    std::optional<float> lowpass_to;
    std::optional<float> highpass;
    float resonance = 0.7F;
    std::optional<float> sweep;
    float wobble = 0;
    float wobble_rate = 5;
    float drive = 0;
    std::vector<float> notes{0};
    float interval = 0.1F;
    float fade = 0;

    /// Of one note, in seconds.
    [[nodiscard]] float length() const { return attack + hold + decay; }
    /// When its last note ends.
    [[nodiscard]] float end() const { return delay + interval * static_cast<float>(notes.size() - 1) + length(); }

    static void describe(Fields<SoundLayer>& fields);
};

/// A `[sound.name]`: a recording or a recipe, and how it is played.
struct Sound {
    std::string file;
    std::vector<SoundLayer> layers;
    float drive = 0;
    float echo = 0;
    float echo_delay = 0.3F;
    float tail = 0;
    float tail_length = 1;
    std::optional<float> loop;
    float volume = 1;
    float distance = 3;
    float pitch_variation = 0;

    /// How loud it is from this far away.
    [[nodiscard]] float gain_at(float metres) const { return volume * distance / std::max(metres, distance); }

    static void describe(Fields<Sound>& fields);
};

/// One channel, from -1 to 1. A sound with a file has one: `content[id].prepared<Clip>()`.
struct Clip {
    int rate = 0;
    std::vector<float> samples;
};

/// The part of an effect that is heard.
struct EffectSound {
    SoundId name;
    float volume = 1;

    static void describe(Fields<EffectSound>& fields);
};

/// Part of `presentation_feature`.
void add_sounds(Registry& registry);

}  // namespace enfilade
