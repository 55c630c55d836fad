#pragma once

#include <cmath>
#include <complex>
#include <span>

#include "audio/signal.hpp"

namespace enfilade::test {

inline float peak_of(std::span<const float> samples) {
    float peak = 0;
    for (const float sample : samples) {
        peak = std::max(peak, std::abs(sample));
    }
    return peak;
}

/// The root of the mean square.
inline double level_of(std::span<const float> samples) {
    double sum = 0;
    for (const float sample : samples) {
        sum += sample * sample;
    }
    return std::sqrt(sum / static_cast<double>(samples.size()));
}

/// The amplitude of one frequency.
inline double strength_at(std::span<const float> samples, double hertz) {
    std::complex<double> sum;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        sum += std::polar(1.0, 2 * std::numbers::pi * hertz * static_cast<double>(i) / sample_rate) *
               static_cast<double>(samples[i]);
    }
    return 2 * std::abs(sum) / static_cast<double>(samples.size());
}

inline std::span<const float> between(std::span<const float> samples, float from_seconds, float to_seconds) {
    const std::size_t end = std::min(to_samples(to_seconds), samples.size());
    return samples.first(end).subspan(std::min(to_samples(from_seconds), end));
}

}  // namespace enfilade::test
