#include "audio/clip_bank.hpp"

#include "audio/synthesis.hpp"
#include "features/presentation/sounds.hpp"

namespace enfilade {

ClipBank::ClipBank(const Content& content) : content_(content), slots_(content.all(SoundId::kind).size()) {}

void ClipBank::work_ahead() {
    worker_ = std::jthread([this](const std::stop_token& stop) {
        for (std::uint32_t index = 0; index < slots_.size() && !stop.stop_requested(); ++index) {
            make(SoundId{index});
        }
    });
}

const Clip* ClipBank::find(SoundId sound) {
    if (const Clip* recording = content_[sound].prepared<Clip>()) {
        return recording;
    }
    const Slot& slot = slots_[sound.index];
    if (!slot.is_made && !worker_.joinable()) {
        make(sound);
    }
    return slot.is_made ? &slot.clip : nullptr;
}

const Clip& ClipBank::find_now(SoundId sound) {
    if (const Clip* clip = find(sound)) {
        return *clip;
    }
    if (!hurried_.contains(sound)) {
        hurried_[sound] = synthesise(content_[sound].get<Sound>());
    }
    return hurried_[sound];
}

void ClipBank::make(SoundId sound) {
    Slot& slot = slots_[sound.index];
    slot.clip = synthesise(content_[sound].get<Sound>());
    slot.is_made = true;
}

}  // namespace enfilade
