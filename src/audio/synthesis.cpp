#include "audio/synthesis.hpp"

#include <algorithm>
#include <cmath>

#include "audio/signal.hpp"
#include "enfilade/core/random.hpp"
#include "features/presentation/sounds.hpp"

namespace enfilade {
namespace {

/// Sweeps and envelopes are worked out once in this many samples.
constexpr std::size_t block = 16;
/// How long a steady layer runs before its loop begins, so that its filters are already in step with the end.
constexpr std::size_t run_up = sample_rate / 2;

/// One playing of a layer.
struct Note {
    const SoundLayer& layer;
    float transpose;
    Random random;
    /// For a steady layer, the loop's length in samples; otherwise 0.
    std::size_t period;

    [[nodiscard]] std::size_t size() const { return period > 0 ? run_up + period : to_samples(layer.length()); }

    /// In a loop, the nearest frequency that fits a whole number of times.
    [[nodiscard]] double fitted(double frequency) const {
        const double seconds = static_cast<double>(period) / sample_rate;
        return period > 0 ? std::max(1.0, std::round(frequency * seconds)) / seconds : frequency;
    }

    [[nodiscard]] float swept(float from, std::optional<float> to, float time) const {
        const float share = std::min(1.0F, time / layer.sweep.value_or(layer.length()));
        return transpose * (to ? from * std::pow(*to / from, share) : from);
    }

    /// From 1 - wobble to 1.
    [[nodiscard]] float wobble(float time) const {
        if (layer.wobble == 0) {
            return 1;
        }
        Random phases = random.fork("wobble");
        double sum = 0;
        for (const double ratio : {1.0, 0.41, 1.73}) {
            sum += std::sin(2 * std::numbers::pi * (fitted(layer.wobble_rate * ratio) * time + phases.unit()));
        }
        return 1 - layer.wobble * static_cast<float>(0.5 + sum / 6);
    }

    [[nodiscard]] float decayed(float time, float speed) const {
        return period > 0 ? 1
                          : std::pow(0.001F, speed * std::max(0.0F, time - layer.attack - layer.hold) / layer.decay);
    }

    [[nodiscard]] float envelope(float time) const {
        const float rise = period == 0 && time < layer.attack ? time / layer.attack : 1;
        return rise * (decayed(time, 1) - 0.001F) * wobble(time);
    }
};

float time_of(std::size_t sample) {
    return static_cast<float>(sample) / sample_rate;
}

/// Rounds off a jump at phase 0, which would otherwise alias.
double smoothed_jump(double phase, double step) {
    const double after = std::max(0.0, 1 - phase / step);
    const double before = std::max(0.0, 1 - (1 - phase) / step);
    return before * before - after * after;
}

double tone(Wave wave, double phase, double step) {
    const auto saw = [&](double at) { return 2 * at - 1 - smoothed_jump(at, step); };
    switch (wave) {
        case Wave::triangle:
            return 1 - 4 * std::abs(glm::fract(phase + 0.25) - 0.5);
        case Wave::square:
            return saw(phase) - saw(glm::fract(phase + 0.5));
        case Wave::saw:
            return saw(phase);
        default:
            return std::sin(2 * pi * static_cast<float>(phase));
    }
}

void add_tone(Signal& signal, const Note& note, float ratio) {
    const float highness = std::max(1.0F, ratio);
    double phase = 0;
    double step = 0;
    float gain = 0;
    for (std::size_t i = 0; i < signal.size(); ++i) {
        if (i % block == 0) {
            step = note.fitted(ratio * note.swept(note.layer.pitch, note.layer.pitch_to, time_of(i))) / sample_rate;
            gain = step < 0.45 ? note.decayed(time_of(i), std::min(std::sqrt(highness) - 1, 5.0F)) / std::sqrt(highness)
                               : 0;
        }
        signal[i] += gain * static_cast<float>(tone(note.layer.wave, phase, step));
        phase = glm::fract(phase + step);
    }
}

Signal wave_of(const Note& note) {
    const SoundLayer& layer = note.layer;
    Signal signal(note.size());
    if (layer.wave != Wave::noise && layer.wave != Wave::crackle) {
        add_tone(signal, note, 1);
        for (const float ratio : layer.partials) {
            add_tone(signal, note, ratio);
        }
        return signal;
    }
    Random random = note.random;
    for (std::size_t i = 0; i < signal.size(); ++i) {
        if (note.period > 0 && i >= note.period) {
            signal[i] = signal[i - note.period];
        } else if (layer.wave == Wave::noise ||
                   random.chance(note.swept(layer.pitch, layer.pitch_to, time_of(i)) / sample_rate)) {
            signal[i] = random.between(-1, 1);
        }
    }
    return signal;
}

Signal play(const Note& note) {
    const SoundLayer& layer = note.layer;
    Signal signal = wave_of(note);
    Filter low(20'000, layer.resonance);
    Filter high(layer.highpass.value_or(0) * note.transpose);
    for (std::size_t start = 0; start < signal.size(); start += block) {
        const float time = time_of(start);
        if (layer.lowpass) {
            low.tune(note.swept(*layer.lowpass, layer.lowpass_to, time) * note.wobble(time));
        }
        const float from = note.envelope(time);
        const float to = note.envelope(time_of(start + block));
        for (std::size_t i = start; i < std::min(start + block, signal.size()); ++i) {
            float sample = layer.lowpass ? low.lowpass(signal[i]) : signal[i];
            sample = layer.highpass ? high.highpass(sample) : sample;
            signal[i] = sample * glm::mix(from, to, static_cast<float>(i - start) / block);
        }
    }
    if (note.period > 0) {
        signal.erase(signal.begin(), signal.begin() + run_up);
    }
    overdrive(signal, layer.drive);
    return signal;
}

Signal play_layers(const Sound& sound, std::size_t period) {
    Signal sum;
    for (std::size_t index = 0; index < sound.layers.size(); ++index) {
        const SoundLayer& layer = sound.layers[index];
        float gain = layer.gain;
        for (std::size_t i = 0; i < layer.notes.size(); ++i) {
            Signal signal =
                play({layer, std::exp2(layer.notes[i] / 12), Random{}.fork(index).fork(i), layer.steady ? period : 0});
            normalise(signal, gain);
            mix_in(sum, signal, to_samples(layer.delay + layer.interval * static_cast<float>(i)));
            gain *= 1 - layer.fade;
        }
    }
    return sum;
}

void trim_end(Signal& signal) {
    while (!signal.empty() && std::abs(signal.back()) < 3e-4F) {
        signal.pop_back();
    }
}

}  // namespace

Clip synthesise(const Sound& sound) {
    const std::size_t period = to_samples(sound.loop.value_or(0));
    Signal signal = play_layers(sound, period);
    if (period > 0) {
        wrap_round(signal, period);
    }
    overdrive(signal, sound.drive);
    if (sound.echo > 0) {
        add_echo(signal, sound.echo, sound.echo_delay);
    }
    if (sound.tail > 0) {
        Signal tail = reverberation(signal, sound.tail_length);
        normalise(tail, sound.tail);
        mix_in(signal, tail);
    }
    // What is too low to hear would only use up headroom.
    signal.resize(signal.size() + to_samples(0.2F));
    Filter rumble(20);
    std::ranges::transform(signal, signal.begin(), [&](float sample) { return rumble.highpass(sample); });
    if (period > 0) {
        wrap_round(signal, period);
    }
    normalise(signal);
    if (period == 0) {
        trim_end(signal);
    }
    return {sample_rate, std::move(signal)};
}

}  // namespace enfilade
