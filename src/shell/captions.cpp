#include "shell/captions.hpp"

#include <algorithm>

#include "enfilade/features/player/player.hpp"
#include "features/presentation/advice.hpp"
#include "features/presentation/sounds.hpp"

namespace enfilade {

void Captions::hear(const Definition& sound, float volume, std::optional<Vec3> from, Vec3 ear) {
    // 30 dB below full scale: what would be noticed over wind and footsteps.
    constexpr float least_loudness = 0.03F;
    const auto* caption = sound.find<Caption>();
    if (caption == nullptr) {
        return;
    }
    const float distance = glm::distance(from.value_or(ear), ear);
    const Line heard{caption->text, distance > 0.5F ? from : std::nullopt,
                     volume * sound.get<Sound>().gain_at(distance), seconds_shown};
    if (!(heard.loudness >= least_loudness)) {
        return;
    }
    if (const auto same = std::ranges::find(lines_, heard.text, &Line::text); same != lines_.end()) {
        *same = heard.weight() >= same->weight() ? heard : *same;
    } else if (lines_.size() < most_lines) {
        lines_.push_back(heard);
    } else if (Line& least = *std::ranges::min_element(lines_, {}, &Line::weight);
               least.weight() < heard.weight() / 2) {
        least = heard;
    }
}

void Captions::observe(const World& world) {
    std::erase_if(lines_, [](Line& line) { return (line.seconds_left -= tick_seconds) <= 0; });
    const EntityId player = find_player(world);
    if (player == EntityId::none) {
        return;
    }
    const Content& content = world.content();
    const Vec3 ear = eye_of(world, player).position;
    for (const Cue& cue : world.events<Cue>()) {
        // The player knows what their own hands do.
        if (const auto* part = cue.effect && cue.by != player ? content[cue.effect].find<EffectSound>() : nullptr) {
            hear(content[part->name], part->volume, cue.position, ear);
        }
    }
    for (const SoundCue& cue : world.events<SoundCue>()) {
        if (cue.sound) {
            hear(content[cue.sound], cue.volume, cue.by == player ? std::nullopt : std::optional(cue.position), ear);
        }
    }
    for (const auto [entity, emitter] : world.each<SoundEmitter>()) {
        if (emitter.name) {
            const bool at_head = emitter.everywhere || entity == player;
            hear(content[emitter.name], emitter.volume,
                 at_head ? std::nullopt : std::optional(world.get<Transform>(entity).position), ear);
        }
    }
}

}  // namespace enfilade
