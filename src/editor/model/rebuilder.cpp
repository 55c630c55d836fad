#include "editor/model/rebuilder.hpp"

#include "features/reloading.hpp"

namespace enfilade::editor {

Rebuilder::Built Rebuilder::build(std::span<const Feature> features, LoadCache* cache, const Order& order, Built last) {
    if (std::exchange(last.revision, order.revision) != order.revision) {
        LoadedGame loaded = load_drafts(features, order.folder, order.drafts, cache);
        if (loaded.game && last.game) {
            keep_baked_ground(*last.game->content, *loaded.game->content);
        }
        last.problems = std::move(loaded.problems);
        last.game = loaded.game ? std::move(loaded.game) : std::move(last.game);
    }
    if (const Result<LevelId> level = last.game ? last.game->content->find<LevelId>(order.level) : Error{}) {
        last.still.emplace(last.game, *level, order.seed);
    }
    return last;
}

bool Rebuilder::poll() {
    Built last{built_.game, built_.problems, built_.revision};
    bool is_new = false;
    if (running_.valid()) {
        if (running_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
            return false;
        }
        Built done = running_.get();
        last = {done.game, done.problems, done.revision};
        // One that is out of date already would take back what the designer has just done, for a moment.
        is_new = !waiting_;
        if (is_new) {
            built_ = std::move(done);
        }
    }
    if (waiting_) {
        running_ =
            std::async(std::launch::async, build, features_, &cache_, *std::exchange(waiting_, {}), std::move(last));
    }
    return is_new;
}

bool Rebuilder::finish() {
    bool is_new = false;
    while (is_busy()) {
        if (running_.valid()) {
            running_.wait();
        }
        is_new = poll() || is_new;
    }
    return is_new;
}

}  // namespace enfilade::editor
