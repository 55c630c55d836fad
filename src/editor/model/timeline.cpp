#include "editor/model/timeline.hpp"

#include <algorithm>

namespace enfilade::editor {

Timeline::Timeline(Playthrough playthrough, std::size_t memory)
    : playthrough_(std::move(playthrough)), memory_(memory), snapshots_{{now(), playthrough_.snapshot()}} {}

void Timeline::keep_snapshot() {
    if ((now() - first()) % spacing_ != 0) {
        return;
    }
    snapshots_[now()] = playthrough_.snapshot();
    std::size_t size = 0;
    for (const auto& [tick, snapshot] : snapshots_) {
        size += snapshot.size();
    }
    if (size > memory_) {
        spacing_ *= 2;
        std::erase_if(snapshots_,
                      [&, begun = first()](const auto& kept) { return (kept.first - begun) % spacing_ != 0; });
    }
}

void Timeline::step(const Command& command) {
    commands_.resize(now() - first());
    snapshots_.erase(snapshots_.upper_bound(now()), snapshots_.end());
    commands_.push_back(command);
    playthrough_.step(command);
    keep_snapshot();
}

void Timeline::step_again() {
    if (now() == last()) {
        step({});
    } else {
        playthrough_.step(commands_[now() - first()]);
    }
}

Result<> Timeline::seek(Tick tick) {
    tick = std::clamp(tick, first(), last());
    const auto& [kept_at, snapshot] = *std::prev(snapshots_.upper_bound(tick));
    if (now() > tick || now() < kept_at) {
        Result<Playthrough> restored = Playthrough::restore(playthrough_.game(), snapshot);
        if (!restored) {
            return restored.error();
        }
        playthrough_ = std::move(*restored);
    }
    while (now() < tick) {
        step_again();
    }
    return {};
}

Result<> Timeline::adopt(std::shared_ptr<const Game> game) {
    Result<Playthrough> restored = Playthrough::restore(std::move(game), playthrough_.snapshot());
    if (!restored) {
        return restored.error();
    }
    *this = Timeline(std::move(*restored), memory_);
    return {};
}

}  // namespace enfilade::editor
