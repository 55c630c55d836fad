#pragma once

#include "enfilade/campaign/autopilot.hpp"
#include "enfilade/world/recording.hpp"

namespace enfilade {

/// A playthrough together with what lives beside it: the autopilot, and a recording if one is being made.
class Session {
public:
    Session(const std::shared_ptr<const Game>& game, LevelId level, std::uint64_t seed, int threads);
    /// The error names the file.
    static Result<Session> open(const std::shared_ptr<const Game>& game, const std::filesystem::path& file,
                                int threads);

    [[nodiscard]] const Playthrough& playthrough() const { return playthrough_; }
    [[nodiscard]] const World& world() const { return playthrough_.world(); }

    void step(const Command& command);
    [[nodiscard]] const Autopilot& autopilot() const { return autopilot_; }
    /// For the next step.
    [[nodiscard]] Command autopilot_command() { return autopilot_.next(world()); }

    Result<> save(const std::filesystem::path& file) const;
    /// If it fails, the session goes on as it was.
    Result<> load(const std::filesystem::path& file);
    /// Begins the same level afresh, with the same seed.
    void restart();

    /// The first tick with a `PhysicsOverloaded` event.
    [[nodiscard]] std::optional<Tick> overloaded_at() const { return overloaded_at_; }

    void start_recording();
    [[nodiscard]] const std::optional<Recording>& recording() const { return recording_; }

private:
    Session(Playthrough playthrough, Autopilot autopilot, int threads);
    void replace(Playthrough playthrough, Autopilot autopilot);

    Playthrough playthrough_;
    Autopilot autopilot_;
    int threads_;
    std::optional<Recording> recording_;
    std::optional<Tick> overloaded_at_;
};

/// Where a game's quick-save lives: in the user's data folder, apart for each game.
Result<std::filesystem::path> quick_save_path(const GameInfo& game);

}  // namespace enfilade
