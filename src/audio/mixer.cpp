#include "audio/mixer.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "enfilade/features/presentation/presentation.hpp"
#include "features/halls/halls.hpp"
#include "features/presentation/sounds.hpp"

namespace enfilade {
namespace {

constexpr float speed_of_sound = 343;
/// 66 dB below full scale.
constexpr float faintest = 5e-4F;
/// How far a sound travels for air to halve its highs.
constexpr float dulling_distance = 250;
constexpr std::size_t most_travelling = 2048;
/// More copies of one sound at one instant, as from a shotgun's pellets, would only boom.
constexpr int most_alike = 2;
constexpr float reconnect_seconds = 2;

/// About the peak of what is left to play.
float peak_after(const Clip& clip, float seconds) {
    const auto start = static_cast<std::size_t>(seconds * static_cast<float>(clip.rate));
    const std::size_t stride = clip.samples.size() / 200 + 1;
    float peak = 0;
    for (std::size_t i = start; i < clip.samples.size(); i += stride) {
        peak = std::max(peak, std::abs(clip.samples[i]));
    }
    return peak;
}

}  // namespace

Mixer::Mixer(std::shared_ptr<const Content> content, Output output)
    : output_(output), speakers_(Speakers::open(output == Output::loopback)) {
    take_up(std::move(content));
}

void Mixer::take_up(std::shared_ptr<const Content> content) {
    reset();
    add_ambience({});
    if (speakers_) {
        speakers_->forget_clips();
    }
    // The old bank's thread reads the old content until it is stopped.
    clips_.emplace(*content);
    content_ = std::move(content);
    if (speakers_ && output_ == Output::device) {
        clips_->work_ahead();
    }
}

void Mixer::hear(const World& world) {
    if (!speakers_) {
        return;
    }
    const auto play = [&](const SoundCue& cue) {
        if (cue.sound && std::isfinite(glm::length(cue.position))) {
            const float stray = (*content_)[cue.sound].get<Sound>().pitch_variation;
            travelling_.push_back({cue.sound, cue.position, cue.by, cue.volume, 1 + random_.between(-stray, stray)});
        }
    };
    for (const Cue& cue : world.events<Cue>()) {
        if (const EffectSound* part = cue.effect ? (*content_)[cue.effect].find<EffectSound>() : nullptr) {
            play({part->name, cue.position, part->volume, cue.by});
        }
    }
    std::ranges::for_each(world.events<SoundCue>(), play);
    if (travelling_.size() > most_travelling) {
        keep_loudest(travelling_, most_travelling);
    }
    emitters_.clear();
    for (const auto [entity, emitter] : world.each<SoundEmitter>()) {
        if (emitter.name) {
            emitters_.push_back({emitter.name, world.get<Transform>(entity).position, entity, emitter.volume,
                                 emitter.pitch, true, emitter.everywhere});
        }
    }
    add_ambience(ambience_of(*content_, world.level()));
}

void Mixer::hear_only(AmbienceId ambience, const std::string& track) {
    emitters_.clear();
    add_ambience(ambience);
    if (ambience && (*content_)[ambience].get<Ambience>().tracks.contains(track)) {
        emitters_.clear();
        solo_ = Ambience{{{track, (*content_)[ambience].get<Ambience>().tracks.at(track)}}};
        ambient_clock_.waits = {0};
    }
}

void Mixer::add_ambience(AmbienceId ambience) {
    if (std::exchange(ambience_, ambience) != ambience || solo_) {
        ambient_clock_.waits.clear();
        solo_.reset();
    }
    if (!ambience) {
        return;
    }
    // Loops go by ids that no entity will reach.
    auto id = std::uint64_t{1} << 63U;
    for (const SoundId sound : (*content_)[ambience].get<Ambience>().loops) {
        emitters_.push_back({.sound = sound, .entity = EntityId{id++}, .loops = true, .everywhere = true});
    }
}

void Mixer::gather_ambience(float seconds) {
    ambient_cues_.clear();
    if (ambience_) {
        ambient_clock_.advance(solo_ ? *solo_ : (*content_)[ambience_].get<Ambience>(), seconds, ambient_cues_);
    }
    for (const AmbientCue& cue : ambient_cues_) {
        const float stray = (*content_)[cue.sound].get<Sound>().pitch_variation;
        arrivals_.push_back({.sound = cue.sound,
                             .position = cue.offset,
                             .volume = cue.volume,
                             .pitch = 1 + random_.between(-stray, stray),
                             .follows = true});
    }
}

void Mixer::update(Vec3 position, const Quat& rotation, EntityId listener, float seconds) {
    listener_ = {position, rotation, listener};
    if (!speakers_) {
        return;
    }
    if (!speakers_->is_connected()) {
        reset();
        seconds_lost_ += paused_ ? tick_seconds : seconds;
        if (seconds_lost_ >= reconnect_seconds) {
            seconds_lost_ = 0;
            speakers_->reconnect();
        }
        return;
    }
    if (paused_) {
        return;
    }
    follow_playing(seconds);
    gather_arrivals(seconds);
    gather_ambience(seconds);
    keep_loudest(arrivals_, most_travelling);
    std::ranges::sort(arrivals_, std::greater(), &Voice::loudness);
    for (const Voice& voice : arrivals_) {
        start(voice);
    }
}

void Mixer::reset() {
    travelling_.clear();
    emitters_.clear();
    for (std::size_t channel = 0; channel < playing_.size(); ++channel) {
        if (std::exchange(playing_[channel], {}).sound) {
            speakers_->stop(channel);
        }
    }
}

void Mixer::pause(bool paused) {
    if (std::exchange(paused_, paused) != paused && speakers_) {
        speakers_->pause(paused);
    }
}

void Mixer::set_rate(float time_scale) {
    // Any slower, and shots would be too deep to hear.
    rate_ = std::clamp(time_scale, 0.25F, 1.0F);
}

void Mixer::play(SoundId sound, Channel channel) {
    if (!speakers_ || !sound || clips_->find_now(sound).samples.empty()) {
        return;
    }
    const auto age = [&](std::size_t voice) {
        return speakers_->is_busy(Speakers::world_channels + voice) ? own_.at(voice).serial : 0;
    };
    const std::size_t first = static_cast<std::size_t>(channel) * voices_a_channel;
    const std::size_t voice = std::ranges::min(std::views::iota(first, first + voices_a_channel), {}, age);
    const auto& source = (*content_)[sound].get<Sound>();
    own_.at(voice) = {source.volume, 1 + random_.between(-source.pitch_variation, source.pitch_variation),
                      ++own_played_};
    speakers_->stop(Speakers::world_channels + voice);
    adjust_own(voice);
    speakers_->play(Speakers::world_channels + voice, sound, clips_->find_now(sound), false);
}

void Mixer::set_volumes(const Volumes& volumes) {
    if (!speakers_ || identical(type_of<Volumes>(), &volumes, &volumes_)) {
        return;
    }
    volumes_ = volumes;
    speakers_->set_volume(std::clamp(volumes.master, 0.0F, 1.0F));
    for (std::size_t voice = 0; voice < own_voices; ++voice) {
        adjust_own(voice);
    }
}

void Mixer::adjust(std::size_t channel, Hearing hearing) {
    hearing.gain *= volumes_.world;
    hearing.pitch *= rate_;
    speakers_->adjust(channel, hearing);
}

void Mixer::adjust_own(std::size_t voice) {
    const float share = std::array{volumes_.system, volumes_.notification, volumes_.touch}.at(voice / voices_a_channel);
    speakers_->adjust(Speakers::world_channels + voice,
                      {.gain = own_.at(voice).volume * share, .pitch = own_.at(voice).pitch});
}

std::vector<float> Mixer::render(std::size_t frames) {
    std::vector<float> samples(frames * 2);
    if (speakers_ && output_ == Output::loopback) {
        speakers_->render(samples);
    }
    return samples;
}

Vec3 Mixer::offset_of(const Voice& voice) const {
    const bool at_head = voice.everywhere || (voice.entity != EntityId::none && voice.entity == listener_.entity);
    return at_head ? Vec3(0) : voice.position - (voice.follows ? Vec3(0) : listener_.position);
}

Hearing Mixer::hearing_of(const Voice& voice) const {
    const auto& sound = (*content_)[voice.sound].get<Sound>();
    const Vec3 offset = offset_of(voice);
    const float distance = glm::length(offset);
    return {distance > 0.05F ? glm::conjugate(listener_.rotation) * offset / distance : Vec3(0),
            voice.volume * sound.gain_at(distance), 1 / (1 + distance / dulling_distance), voice.pitch};
}

void Mixer::keep_loudest(std::vector<Voice>& voices, std::size_t count) const {
    for (Voice& voice : voices) {
        voice.loudness = hearing_of(voice).gain;
    }
    std::erase_if(voices, [](const Voice& voice) { return !(voice.loudness >= faintest); });
    if (voices.size() > count) {
        std::ranges::nth_element(voices, voices.begin() + static_cast<std::ptrdiff_t>(count), std::greater(),
                                 &Voice::loudness);
        voices.resize(count);
    }
}

void Mixer::follow_playing(float seconds) {
    for (std::size_t channel = 0; channel < playing_.size(); ++channel) {
        Voice& voice = playing_[channel];
        if (voice.loops) {
            const auto emitter = std::ranges::lower_bound(emitters_, voice.entity, {}, &Voice::entity);
            if (emitter != emitters_.end() && emitter->entity == voice.entity && emitter->sound == voice.sound) {
                voice = *emitter;
            } else {
                speakers_->stop(channel);
            }
        }
        if (!voice.sound || !speakers_->is_busy(channel)) {
            voice = {};
            continue;
        }
        const Hearing hearing = hearing_of(voice);
        adjust(channel, hearing);
        voice.age += seconds;
        // A loop's margin keeps two that are nearly as loud from trading a channel every frame.
        voice.loudness =
            hearing.gain * (voice.loops ? 1.5F : peak_after(*clips_->find(voice.sound), voice.age * voice.pitch));
    }
}

void Mixer::gather_arrivals(float seconds) {
    arrivals_.clear();
    for (Voice& voice : travelling_) {
        if ((voice.age + seconds / 2) * speed_of_sound >= glm::length(offset_of(voice))) {
            arrivals_.push_back(std::exchange(voice, {}));
        } else if (hearing_of(voice).gain < faintest / 2) {
            voice = {};
        }
        voice.age += seconds;
    }
    std::erase_if(travelling_, [](const Voice& voice) { return !voice.sound; });
    for (const Voice& emitter : emitters_) {
        if (std::ranges::none_of(playing_,
                                 [&](const Voice& voice) { return voice.loops && voice.entity == emitter.entity; })) {
            arrivals_.push_back(emitter);
        }
    }
}

void Mixer::start(Voice voice) {
    const auto is_twin = [&](const Voice& other) { return other.sound == voice.sound && other.age == 0; };
    Voice& quietest = *std::ranges::min_element(playing_, {}, &Voice::loudness);
    if (quietest.loudness >= voice.loudness ||
        (!voice.loops && std::ranges::count_if(playing_, is_twin) >= most_alike)) {
        return;
    }
    const Clip* clip = clips_->find(voice.sound);
    if (clip == nullptr || clip->samples.empty()) {
        return;
    }
    const float clip_seconds = static_cast<float>(clip->samples.size()) / static_cast<float>(clip->rate);
    voice.age = 0;
    const auto channel = static_cast<std::size_t>(&quietest - playing_.data());
    speakers_->stop(channel);
    adjust(channel, hearing_of(voice));
    // Emitters of one loop start at different points, or they would sound as one.
    speakers_->play(channel, voice.sound, *clip, voice.loops,
                    voice.loops ? random_.between(0, 0.9F) * clip_seconds : 0);
    quietest = voice;
}

}  // namespace enfilade
