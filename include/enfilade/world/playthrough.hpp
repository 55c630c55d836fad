#pragma once

#include "enfilade/world/game.hpp"
#include "enfilade/world/world.hpp"

namespace enfilade {

/// A game being played: what is stepped, hashed, saved and replayed. The same game, level, seed and commands give the
/// same playthrough, on any number of threads and across a save and load.
class Playthrough {
public:
    /// The level as it starts, before its first tick. It must be one of the game's.
    Playthrough(std::shared_ptr<const Game> game, LevelId level, std::uint64_t seed, int threads = 1);
    Playthrough(Playthrough&&) noexcept;
    Playthrough& operator=(Playthrough&&) noexcept;
    ~Playthrough();

    /// These two are as they were given, or as they were saved.
    [[nodiscard]] const std::shared_ptr<const Game>& game() const;
    [[nodiscard]] std::uint64_t seed() const;
    /// The level that the player is in. It is the same object for as long as the playthrough lives.
    [[nodiscard]] const World& world() const;
    /// For tools. No recording sees it. What waits for the end of a phase is in no snapshot until the next step.
    [[nodiscard]] World& edit_world();

    /// One tick, after any journey that the last one asked for. The command's numbers are clamped to their ranges.
    void step(const Command& command);

    /// Covers every entity, resource and counter, in the levels that have been left too.
    [[nodiscard]] std::uint64_t hash() const;

    /// All state between two ticks, by name. `save.hpp` puts it into a file.
    [[nodiscard]] Bytes snapshot() const;
    /// Fails if a system has put a value out of its described range, so that a snapshot would be refused.
    Result<> check() const;
    /// The content may have changed since the snapshot: see docs/formats.md for what then happens.
    static Result<Playthrough> restore(std::shared_ptr<const Game> game, std::span<const std::byte> snapshot,
                                       int threads = 1);

private:
    friend class SaveCapture;
    struct State;
    explicit Playthrough(std::unique_ptr<State> state);

    /// A copy that can be checked, hashed and saved, but has no physics to step.
    [[nodiscard]] Playthrough still() const;

    std::unique_ptr<State> state_;
};

}  // namespace enfilade
