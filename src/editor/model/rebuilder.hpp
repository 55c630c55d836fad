#pragma once

#include <future>

#include "enfilade/world/playthrough.hpp"
#include "world/drafts.hpp"

namespace enfilade::editor {

/// Loads the drafts and starts the open level on another thread, and keeps the last that had no problems.
class Rebuilder {
public:
    struct Order {
        std::filesystem::path folder;
        Drafts drafts;
        /// Differs whenever any file does.
        std::uint64_t revision = 0;
        std::string level;
        std::uint64_t seed = 1;
    };

    /// The cache must outlive it.
    Rebuilder(std::span<const Feature> features, LoadCache& cache) : features_(features), cache_(cache) {}

    /// It takes the place of any that has not begun.
    void want(Order order) { waiting_ = std::move(order); }
    /// Call it each frame. Returns whether the game, the level or the problems have been replaced.
    bool poll();
    /// Waits until all that was wanted is done.
    bool finish();
    [[nodiscard]] bool is_busy() const { return waiting_ || running_.valid(); }

    /// Null until the content has once been free of problems.
    [[nodiscard]] const std::shared_ptr<const Game>& game() const { return built_.game; }
    /// The level as it starts, or null. The editor moves things in it to show a drag, and never steps it.
    [[nodiscard]] Playthrough* still() { return built_.still ? &*built_.still : nullptr; }
    [[nodiscard]] const std::vector<Problem>& problems() const { return built_.problems; }

private:
    struct Built {
        std::shared_ptr<const Game> game;
        std::vector<Problem> problems;
        std::optional<std::uint64_t> revision;
        std::optional<Playthrough> still;
    };

    static Built build(std::span<const Feature> features, LoadCache* cache, const Order& order, Built last);

    std::span<const Feature> features_;
    LoadCache& cache_;
    Built built_;
    std::optional<Order> waiting_;
    std::future<Built> running_;
};

}  // namespace enfilade::editor
