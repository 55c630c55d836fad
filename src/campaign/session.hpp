#pragma once

#include "enfilade/campaign/autopilot.hpp"
#include "enfilade/world/recording.hpp"

namespace enfilade {

/// Which trip through the portal a playthrough is. Saves and checkpoints keep it, so that it is graded once.
struct Deployment {
    /// 0 outside a campaign, and in its hub.
    std::uint64_t id = 0;
    /// By name, so that a save outlives it. May be empty.
    std::string assignment;

    static void describe(Fields<Deployment>& fields);
};

/// A playthrough together with what lives beside it: the autopilot, the last checkpoint, and a recording if one is
/// being made.
class Session {
public:
    Session(const std::shared_ptr<const Game>& game, LevelId level, std::uint64_t seed, int threads);
    /// It begins with the playthrough as it stands.
    Session(Playthrough playthrough, int threads) : Session(std::move(playthrough), {}, threads) {}
    /// The error names the file.
    static Result<Session> open(const std::shared_ptr<const Game>& game, const std::filesystem::path& file,
                                int threads);

    [[nodiscard]] const Playthrough& playthrough() const { return playthrough_; }
    [[nodiscard]] const World& world() const { return playthrough_.world(); }

    [[nodiscard]] int threads() const { return threads_; }
    /// The name of the level where the playthrough began.
    [[nodiscard]] const std::string& first_level() const { return returns_.first_level; }
    [[nodiscard]] const Deployment& deployment() const { return deployment_; }
    void set_deployment(Deployment deployment) { deployment_ = std::move(deployment); }

    void step(const Command& command);
    [[nodiscard]] const Autopilot& autopilot() const { return autopilot_; }
    /// For the next step.
    [[nodiscard]] Command autopilot_command() { return autopilot_.next(world()); }

    /// What `save` would write. It shares nothing with the session, so another thread may write it.
    [[nodiscard]] SaveCapture capture() const;
    Result<> save(const std::filesystem::path& file) const;
    /// If it fails, the session goes on as it was.
    Result<> load(const std::filesystem::path& file);
    /// Becomes the other, but keeps its own warnings, and its recording, which begins a new take.
    void go_on_as(Session other);
    /// Goes on with other content, as if saved and loaded. If it fails, the session goes on as it was.
    Result<> take_up(std::shared_ptr<const Game> game);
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
        SaveExtras beside;

        static void describe(Fields<Returns>& fields);
    };

    Session(Playthrough playthrough, const Autopilot& autopilot, int threads);
    void replace(Playthrough playthrough, const Autopilot& autopilot);
    void note_trouble();
    [[nodiscard]] SaveExtras beside() const;

    Playthrough playthrough_;
    Autopilot autopilot_;
    Returns returns_;
    Deployment deployment_;
    int threads_;
    std::optional<Recording> recording_;
    std::vector<std::string> warnings_;
    bool overloaded_ = false;
};

}  // namespace enfilade
