#pragma once

#include <span>
#include <vector>

/// The small tools that sounds are synthesised with.
namespace enfilade {

inline constexpr int sample_rate = 48'000;

using Signal = std::vector<float>;

[[nodiscard]] std::size_t to_samples(float seconds);

/// A two-pole state-variable filter, which stays stable while its cutoff sweeps.
class Filter {
public:
    explicit Filter(float cutoff, float resonance = 0.7F) : damping_(1 / resonance) { tune(cutoff); }

    void tune(float cutoff);
    float lowpass(float input) {
        step(input);
        return low_;
    }
    float highpass(float input) {
        step(input);
        return input - damping_ * band_ - low_;
    }

private:
    void step(float input) {
        // The offset keeps a dying filter out of denormal numbers, which are very slow.
        band_ = (band_state_ + warp_ * (input + 1e-15F - low_state_)) * norm_ + 1e-20F;
        low_ = low_state_ + warp_ * band_;
        band_state_ = 2 * band_ - band_state_;
        low_state_ = 2 * low_ - low_state_;
    }

    float damping_;
    float warp_ = 0;
    float norm_ = 0;
    float band_ = 0;
    float low_ = 0;
    float band_state_ = 0;
    float low_state_ = 0;
};

/// Scales it to a peak. Silence stays silent.
void normalise(Signal& signal, float peak = 1);
/// Brings it to a peak of 1, and squashes it there.
void overdrive(Signal& signal, float drive);
/// Adds `part` from a sample on, making room for it.
void mix_in(Signal& signal, std::span<const float> part, std::size_t start = 0);
/// Makes it `length` long by adding what runs over onto the start.
void wrap_round(Signal& signal, std::size_t length);
/// Adds echoes, each duller than the last.
void add_echo(Signal& signal, float gain, float delay);
/// The reverberation alone, which falls by 60 dB in `length` seconds.
[[nodiscard]] Signal reverberation(const Signal& signal, float length);

}  // namespace enfilade
