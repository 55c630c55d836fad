#pragma once

#include <array>

#include "audio/clip_bank.hpp"
#include "audio/speakers.hpp"
#include "audio/volumes.hpp"
#include "enfilade/rules/ambience/ambience.hpp"
#include "enfilade/world/world.hpp"

namespace enfilade {

/// Sounds a world, and changes nothing in it. With no sound device, every call does nothing.
class Mixer {
public:
    enum class Output {
        /// The system's default. If it is lost, the mixer goes on trying to find one.
        device,
        /// No hardware: the sound is fetched with `render`.
        loopback,
    };

    /// Every world that it hears must have this content.
    explicit Mixer(std::shared_ptr<const Content> content, Output output = Output::device);
    /// From now on it must be this. All that is playing stops.
    void take_up(std::shared_ptr<const Content> content);

    /// Call after each tick. Takes in its cues, emitters and ambience.
    void hear(const World& world);
    /// In place of `hear`, where there is no world. It may be empty. If a track is named, nothing else of it is heard,
    /// and that one begins at once.
    void hear_only(Ref<"ambience"> ambience, const std::string& track = {});
    /// Call each frame. Starts the sounds that have reached the listener, and moves those that are playing. Cues by
    /// `listener`, and its emitters, sound at the head.
    void update(Vec3 position, const Quat& rotation, EntityId listener, float seconds);
    /// Forgets all of the world's that is playing or on its way: for after a load.
    void reset();
    /// Holds all of the world's that is playing or on its way.
    void pause(bool paused);
    /// The world's sounds slow and deepen with `time_scale`.
    void set_rate(float time_scale);
    /// At once and at the head. Pause, slow time and `reset` leave it alone. An empty id is silence.
    void play(SoundId sound, Channel channel);
    void set_volumes(const Volumes& volumes);

    [[nodiscard]] bool has_output() const { return speakers_ && speakers_->is_connected(); }
    /// The loopback's next frames, left and right in turn, at `sample_rate`. Silence for a device.
    [[nodiscard]] std::vector<float> render(std::size_t frames);

private:
    struct Voice {
        /// Empty for a free channel.
        SoundId sound;
        Vec3 position{0};
        /// The cue's maker, or the emitter.
        EntityId entity = EntityId::none;
        float volume = 1;
        float pitch = 1;
        bool loops = false;
        bool everywhere = false;
        /// Seconds on its way; once it plays, seconds played.
        float age = 0;
        /// What it is ranked by.
        float loudness = 0;
        /// `position` is measured from the listener, so that walking toward it never brings it nearer.
        bool follows = false;
    };

    /// One of the few voices that each `Channel` has to itself.
    struct OwnVoice {
        float volume = 0;
        float pitch = 1;
        /// The one that began first gives way.
        std::uint64_t serial = 0;
    };
    static constexpr std::size_t own_voices = Speakers::channels - Speakers::world_channels;
    static constexpr std::size_t voices_a_channel = own_voices / 3;

    struct Listener {
        Vec3 position{0};
        Quat rotation = unrotated;
        EntityId entity = EntityId::none;
    };

    [[nodiscard]] Vec3 offset_of(const Voice& voice) const;
    [[nodiscard]] Hearing hearing_of(const Voice& voice) const;
    void adjust(std::size_t channel, Hearing hearing);
    void adjust_own(std::size_t voice);
    void keep_loudest(std::vector<Voice>& voices, std::size_t count) const;
    void follow_playing(float seconds);
    void gather_arrivals(float seconds);
    void add_ambience(Ref<"ambience"> ambience);
    void gather_ambience(float seconds);
    void start(Voice voice);

    std::shared_ptr<const Content> content_;
    Output output_;
    std::unique_ptr<Speakers> speakers_;
    std::optional<ClipBank> clips_;
    Random random_;
    Listener listener_;
    bool paused_ = false;
    float seconds_lost_ = 0;
    Volumes volumes_;
    float rate_ = 1;
    std::array<Voice, Speakers::world_channels> playing_;
    std::array<OwnVoice, own_voices> own_;
    std::uint64_t own_played_ = 0;
    std::vector<Voice> travelling_;
    /// In entity order.
    std::vector<Voice> emitters_;
    std::vector<Voice> arrivals_;
    Ref<"ambience"> ambience_;
    std::optional<Ambience> solo_;
    AmbientClock ambient_clock_;
    std::vector<AmbientCue> ambient_cues_;
};

}  // namespace enfilade
