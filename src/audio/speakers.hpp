#pragma once

#include "features/presentation/sounds.hpp"

namespace enfilade {

/// How one channel reaches the listener.
struct Hearing {
    /// In the listener's own axes: of unit length, or zero for a sound at the head.
    Vec3 direction{0};
    float gain = 0;
    /// Multiplies the gain of high frequencies.
    float brightness = 1;
    float pitch = 1;
};

/// A sound device with a fixed number of channels, whose sum is limited so that it never clips. It hides OpenAL.
class Speakers {
public:
    /// The first channels are the world's, and only they pause.
    static constexpr std::size_t world_channels = 48;
    static constexpr std::size_t channels = world_channels + 12;

    /// The system's default device or, if `loopback`, one that only `render` hears. Empty if there is none.
    static std::unique_ptr<Speakers> open(bool loopback);
    Speakers(const Speakers&) = delete;
    Speakers& operator=(const Speakers&) = delete;
    ~Speakers();

    /// Replaces what the channel was playing. A sound's clip is copied the first time that it is played.
    void play(std::size_t channel, SoundId sound, const Clip& clip, bool loops, float from_seconds = 0);
    void adjust(std::size_t channel, const Hearing& hearing);
    void stop(std::size_t channel);
    /// Stops every channel, and drops the copies of clips.
    void forget_clips();
    /// A paused channel counts as busy.
    [[nodiscard]] bool is_busy(std::size_t channel) const;
    void pause(bool paused);
    void set_volume(float volume);

    [[nodiscard]] bool is_connected() const;
    /// Moves to whichever device is now the default, if there is one.
    void reconnect();

    /// For a loopback: left and right samples in turn, at `sample_rate`.
    void render(std::span<float> samples);

private:
    struct Handles;
    explicit Speakers(std::unique_ptr<Handles> handles);

    std::unique_ptr<Handles> handles_;
};

}  // namespace enfilade
