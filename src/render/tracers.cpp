#include "render/tracers.hpp"

#include <algorithm>

#include "features/presentation/trail.hpp"

namespace enfilade {
namespace {

constexpr float shortest_trail_ticks = 2;
constexpr Tick longest_trail_ticks = 6;
/// Within this distance the viewer's tracer has left the muzzle for its true path.
constexpr float merge_distance = 6;

/// Each shooter's fire is seen from its own distance, so that a barrage thins out and has no edge.
float remoteness_of(const Streak& streak, const Prospect& prospect) {
    const auto lot = static_cast<float>((static_cast<std::uint64_t>(streak.by) * 0x9E3779B97F4A7C15) >> 60U);
    return prospect.remoteness(streak.to, 2 * glm::distance(streak.from, streak.to)) * (1 + (lot / 4));
}

}  // namespace

void Tracers::observe(const World& world, const Viewer& viewer, const std::optional<Prospect>& prospect) {
    while (!streaks_.empty() && streaks_.front().first < world.tick() - longest_trail_ticks) {
        streaks_.pop_front();
    }
    candidates_.clear();
    for (const Streak& streak : world.events<Streak>()) {
        candidates_.push_back({&streak, prospect && !viewer.is(streak.by) ? remoteness_of(streak, *prospect) : 0});
    }
    keep_least_remote(candidates_, most_streaks, scratch_);
    for (const Candidate& candidate : candidates_) {
        streaks_.emplace_back(world.tick(), *candidate.streak);
    }
    std::erase_if(candidates_, [&](const Candidate& one) { return world.find<Trail>(one.streak->by) == nullptr; });
    keep_least_remote(candidates_, most_new_wakes, scratch_);
    for (const Candidate& candidate : candidates_) {
        wakes_.push_back({world.tick(), *candidate.streak, world.get<Trail>(candidate.streak->by)});
    }
    std::erase_if(wakes_, [&](const Wake& wake) { return to_seconds(world.tick() - wake.made - 1) > wake.trail.life; });
    wakes_.erase(wakes_.begin(), wakes_.end() - static_cast<std::ptrdiff_t>(std::min(wakes_.size(), most_wakes)));
}

void Tracers::compose(Tick tick, float blend, float seconds, const Viewer& viewer, Scene& scene) const {
    const float trail = std::clamp((seconds / tick_seconds) + 1, shortest_trail_ticks, float{longest_trail_ticks});
    const Vec3 muzzle = viewer.muzzle_in_world(scene.camera);
    for (const auto& [made, streak, look] : wakes_) {
        const float now = static_cast<float>(tick - made) + blend;
        const float drawn = std::min(now, 1.0F);
        const auto left = [&](float time) {
            const float share = std::max(1 - ((now - time) * tick_seconds / look.life), 0.0F);
            return share * share;
        };
        if (drawn > 0 && left(drawn) > 0) {
            Color color = streak.color;
            color.a *= 0.7F * left(drawn);
            scene.world.ribbons.push_back({streak.from, glm::mix(streak.from, streak.to, drawn), look.width, color, 2,
                                           1.5F, left(0) / left(drawn)});
        }
    }
    for (const auto& [made, streak] : streaks_) {
        // Times run from 0 to 1 over the streak's own tick.
        const float now = static_cast<float>(tick - made) + blend;
        const float first = std::max(now - trail, 0.0F);
        const float last = std::min(now, 1.0F);
        const float length = glm::distance(streak.from, streak.to);
        if (first >= last || !(length > 0)) {
            continue;
        }
        const bool own = viewer.is(streak.by);
        const Vec3 start = streak.from - (streak.to - streak.from) * (streak.flown / length);
        const auto point = [&](float time) {
            const float pull = own ? std::max(1 - ((streak.flown + (time * length)) / merge_distance), 0.0F) : 0;
            return glm::mix(streak.from, streak.to, time) + (muzzle - start) * pull;
        };
        const auto add = [&](float from, float to) {
            const float head = 1 - ((now - to) / trail);
            Color color = streak.color;
            color.a *= head;
            // One's own passes so close that, through a scope, any true width would fill the view.
            scene.world.ribbons.push_back({point(from), point(to), own ? 0 : 0.025F, color, 3, own ? 4.5F : 3,
                                           std::max(1 - ((now - from) / trail), 0.0F) / std::max(head, 1e-3F)});
        };
        const float merged = (merge_distance - streak.flown) / length;
        if (own && merged > first && merged < last) {
            add(first, merged);
            add(merged, last);
        } else {
            add(first, last);
        }
    }
}

}  // namespace enfilade
