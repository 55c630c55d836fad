#include "audio/speakers.hpp"

#include <array>

#include <fcntl.h>
#include <unistd.h>

#define AL_ALEXT_PROTOTYPES
#include <AL/alext.h>

#include "audio/signal.hpp"

namespace enfilade {
namespace {

/// ALSA, JACK and OpenAL each print pages of errors while they find that there is no device, which is no error here.
class Hush {
public:
    Hush() : saved_(dup(STDERR_FILENO)) {
        if (const int nowhere = ::open("/dev/null", O_WRONLY | O_CLOEXEC); nowhere >= 0) {
            dup2(nowhere, saved_ >= 0 ? STDERR_FILENO : nowhere);
            close(nowhere);
        }
    }
    Hush(const Hush&) = delete;
    Hush& operator=(const Hush&) = delete;
    ~Hush() {
        if (saved_ >= 0) {
            dup2(saved_, STDERR_FILENO);
            close(saved_);
        }
    }

private:
    int saved_;
};

constexpr std::array<ALCint, 3> device_settings{ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE, 0};
constexpr std::array<ALCint, 11> loopback_settings{ALC_OUTPUT_LIMITER_SOFT,
                                                   ALC_TRUE,
                                                   ALC_FORMAT_CHANNELS_SOFT,
                                                   ALC_STEREO_SOFT,
                                                   ALC_FORMAT_TYPE_SOFT,
                                                   ALC_FLOAT_SOFT,
                                                   ALC_FREQUENCY,
                                                   sample_rate,
                                                   ALC_HRTF_SOFT,
                                                   ALC_FALSE,
                                                   0};

}  // namespace

struct Speakers::Handles {
    ALCdevice* device = nullptr;
    ALCcontext* context = nullptr;
    std::array<ALuint, channels> sources{};
    ALuint filter = 0;
    std::map<SoundId, ALuint> buffers;

    /// OpenAL calls act on the thread's context, so several mixers can live side by side.
    void select() const { alcSetThreadContext(context); }

    [[nodiscard]] ALuint source(std::size_t channel) const {
        select();
        return sources[channel];
    }

    [[nodiscard]] ALint state(std::size_t channel) const {
        ALint value = AL_STOPPED;
        alGetSourcei(source(channel), AL_SOURCE_STATE, &value);
        return value;
    }
};

std::unique_ptr<Speakers> Speakers::open(bool loopback) {
    const Hush hush;
    auto handles = std::make_unique<Handles>();
    handles->device = loopback ? alcLoopbackOpenDeviceSOFT(nullptr) : alcOpenDevice(nullptr);
    if (handles->device == nullptr) {
        return nullptr;
    }
    handles->context = alcCreateContext(handles->device, loopback ? loopback_settings.data() : device_settings.data());
    if (handles->context == nullptr) {
        alcCloseDevice(handles->device);
        return nullptr;
    }
    return std::unique_ptr<Speakers>(new Speakers(std::move(handles)));
}

Speakers::Speakers(std::unique_ptr<Handles> handles) : handles_(std::move(handles)) {
    handles_->select();
    alDistanceModel(AL_NONE);
    alGenSources(channels, handles_->sources.data());
    for (const ALuint source : handles_->sources) {
        alSourcef(source, AL_MAX_GAIN, 10);
    }
    alGenFilters(1, &handles_->filter);
    alFilteri(handles_->filter, AL_FILTER_TYPE, AL_FILTER_LOWPASS);
}

Speakers::~Speakers() {
    handles_->select();
    alDeleteSources(channels, handles_->sources.data());
    alDeleteFilters(1, &handles_->filter);
    for (const auto& [sound, buffer] : handles_->buffers) {
        alDeleteBuffers(1, &buffer);
    }
    alcSetThreadContext(nullptr);
    alcDestroyContext(handles_->context);
    alcCloseDevice(handles_->device);
}

void Speakers::play(std::size_t channel, SoundId sound, const Clip& clip, bool loops, float from_seconds) {
    const ALuint source = handles_->source(channel);
    ALuint& buffer = handles_->buffers[sound];
    if (buffer == 0) {
        alGenBuffers(1, &buffer);
        alBufferData(buffer, AL_FORMAT_MONO_FLOAT32, clip.samples.data(),
                     static_cast<ALsizei>(clip.samples.size() * sizeof(float)), clip.rate);
    }
    alSourceStop(source);
    alSourcei(source, AL_BUFFER, static_cast<ALint>(buffer));
    alSourcei(source, AL_LOOPING, loops ? AL_TRUE : AL_FALSE);
    alSourcef(source, AL_SEC_OFFSET, from_seconds);
    alSourcePlay(source);
}

void Speakers::adjust(std::size_t channel, const Hearing& hearing) {
    const ALuint source = handles_->source(channel);
    alSource3f(source, AL_POSITION, hearing.direction.x, hearing.direction.y, hearing.direction.z);
    alSourcef(source, AL_GAIN, hearing.gain);
    alSourcef(source, AL_PITCH, hearing.pitch);
    alFilterf(handles_->filter, AL_LOWPASS_GAINHF, hearing.brightness);
    alSourcei(source, AL_DIRECT_FILTER, static_cast<ALint>(handles_->filter));
}

void Speakers::forget_clips() {
    for (std::size_t channel = 0; channel < channels; ++channel) {
        stop(channel);
        alSourcei(handles_->source(channel), AL_BUFFER, 0);
    }
    for (const auto& [sound, buffer] : handles_->buffers) {
        alDeleteBuffers(1, &buffer);
    }
    handles_->buffers.clear();
}

void Speakers::stop(std::size_t channel) {
    alSourceStop(handles_->source(channel));
}

bool Speakers::is_busy(std::size_t channel) const {
    const ALint state = handles_->state(channel);
    return state == AL_PLAYING || state == AL_PAUSED;
}

void Speakers::pause(bool paused) {
    for (std::size_t channel = 0; channel < world_channels; ++channel) {
        if (paused) {
            alSourcePause(handles_->source(channel));
        } else if (handles_->state(channel) == AL_PAUSED) {
            alSourcePlay(handles_->source(channel));
        }
    }
}

void Speakers::set_volume(float volume) {
    handles_->select();
    alListenerf(AL_GAIN, volume);
}

bool Speakers::is_connected() const {
    ALCint connected = ALC_TRUE;
    alcGetIntegerv(handles_->device, ALC_CONNECTED, 1, &connected);
    return connected != ALC_FALSE;
}

void Speakers::reconnect() {
    const Hush hush;
    if (void* reopen = alcGetProcAddress(handles_->device, "alcReopenDeviceSOFT")) {
        reinterpret_cast<LPALCREOPENDEVICESOFT>(reopen)(handles_->device, nullptr, device_settings.data());
    }
}

void Speakers::render(std::span<float> samples) {
    alcRenderSamplesSOFT(handles_->device, samples.data(), static_cast<ALCsizei>(samples.size() / 2));
}

}  // namespace enfilade
