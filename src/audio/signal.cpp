#include "audio/signal.hpp"

#include <algorithm>
#include <cmath>

#include "enfilade/core/math.hpp"

namespace enfilade {
namespace {

/// Sends each sample round again, dulled and `delay` samples later.
void feed_back(Signal& signal, std::size_t delay, float gain, float cutoff) {
    Filter dull(cutoff, 0.5F);
    for (std::size_t i = delay; i < signal.size(); ++i) {
        signal[i] += gain * dull.lowpass(signal[i - delay]);
    }
}

/// An all-pass: it smears a click into many, and leaves the tone alone.
void diffuse(Signal& signal, std::size_t delay) {
    constexpr float gain = 0.65F;
    Signal line(delay);
    for (std::size_t i = 0, at = 0; i < signal.size(); ++i, at = at + 1 == delay ? 0 : at + 1) {
        const float late = line[at];
        line[at] = signal[i] + gain * late + 1e-15F;
        signal[i] = late - gain * line[at];
    }
}

}  // namespace

std::size_t to_samples(float seconds) {
    return static_cast<std::size_t>(std::lround(static_cast<double>(seconds) * sample_rate));
}

void Filter::tune(float cutoff) {
    warp_ = std::tan(pi * std::clamp(cutoff / sample_rate, 1e-4F, 0.45F));
    norm_ = 1 / (1 + warp_ * (warp_ + damping_));
}

void normalise(Signal& signal, float peak) {
    float largest = 0;
    for (const float sample : signal) {
        largest = std::max(largest, std::abs(sample));
    }
    const float factor = largest > 1e-9F ? peak / largest : 0;
    for (float& sample : signal) {
        sample *= factor;
    }
}

void overdrive(Signal& signal, float drive) {
    normalise(signal);
    if (drive > 0.01F) {
        const float most = std::tanh(drive);
        for (float& sample : signal) {
            sample = std::tanh(sample * drive) / most;
        }
    }
}

void mix_in(Signal& signal, std::span<const float> part, std::size_t start) {
    signal.resize(std::max(signal.size(), start + part.size()));
    for (std::size_t i = 0; i < part.size(); ++i) {
        signal[start + i] += part[i];
    }
}

void wrap_round(Signal& signal, std::size_t length) {
    for (std::size_t i = length; i < signal.size(); ++i) {
        signal[i % length] += signal[i];
    }
    signal.resize(length);
}

void add_echo(Signal& signal, float gain, float delay) {
    const float audible_echoes = std::ceil(std::log(0.001F) / std::log(gain));
    signal.resize(signal.size() + to_samples(delay * audible_echoes));
    feed_back(signal, to_samples(delay), gain, 1800);
}

Signal reverberation(const Signal& signal, float length) {
    Signal smeared = signal;
    smeared.resize(signal.size() + to_samples(length + 0.1F));
    for (const std::size_t delay : {241, 613, 1063, 1699}) {
        diffuse(smeared, delay);
    }
    // Prime delays share no resonance, and subtracting the input leaves only what came round.
    Signal sum(smeared.size());
    for (const std::size_t delay : {1499, 1889, 2381, 2999, 3581, 4259}) {
        Signal comb = smeared;
        feed_back(comb, delay, std::pow(0.001F, static_cast<float>(delay) / (length * sample_rate)), 5000);
        for (std::size_t i = 0; i < sum.size(); ++i) {
            sum[i] += comb[i] - smeared[i];
        }
    }
    return sum;
}

}  // namespace enfilade
