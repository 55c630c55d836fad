#pragma once

#include "enfilade/campaign/autopilot.hpp"
#include "enfilade/world/recording.hpp"

namespace enfilade {

/// A playthrough together with what lives beside it: the autopilot, the last checkpoint, and a recording if one is
/// being made.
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
    /// Begins afresh at the level where the playthrough began, with the same seed and no checkpoint.
    void restart();

    [[nodiscard]] bool has_checkpoint() const { return !returns_.checkpoint.empty(); }
    /// If it fails, the session goes on as it was.
    Result<> return_to_checkpoint();

    /// What has gone wrong in the steps so far, in words for the game's maker.
    [[nodiscard]] const std::vector<std::string>& warnings() const { return warnings_; }

    /// Empty unless the level is lost, and that can be put down to something.
    [[nodiscard]] std::string cause_of_loss() const;

    void start_recording();
    [[nodiscard]] const std::optional<Recording>& recording() const { return recording_; }

private:
    /// Where another try begins.
    struct Returns {
        std::string first_level;
        Bytes checkpoint;
        Autopilot autopilot;

        static void describe(Fields<Returns>& fields);
    };

    Session(Playthrough playthrough, Autopilot autopilot, int threads);
    void replace(Playthrough playthrough, Autopilot autopilot);
    void note_trouble();

    Playthrough playthrough_;
    Autopilot autopilot_;
    Returns returns_;
    int threads_;
    std::optional<Recording> recording_;
    std::vector<std::string> warnings_;
    bool overloaded_ = false;
};

/// Where a game's quick-save lives: in the user's data folder, apart for each game.
Result<std::filesystem::path> quick_save_path(const GameInfo& game);

}  // namespace enfilade
