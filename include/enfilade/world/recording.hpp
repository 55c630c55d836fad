#pragma once

#include "enfilade/world/save.hpp"

namespace enfilade {

/// Play that can be run again, tick for tick, by the same build with the same content.
struct Recording {
    /// Unbroken play. Loading a save begins another.
    struct Take {
        Save start;
        std::vector<Command> commands;
        /// After each command.
        std::vector<std::uint64_t> hashes;

        static void describe(Fields<Take>& fields);
    };

    std::string build;
    std::uint64_t content_hash = 0;
    /// For `load_game`.
    std::vector<std::string> overrides;
    /// At least one, in a recording that was read from a file.
    std::vector<Take> takes;

    /// Call it before the first step, and whenever the playthrough is replaced.
    void begin_take(const Playthrough& playthrough);
    /// Call it after each step.
    void add(const Command& command, const Playthrough& stepped);
    /// In all takes.
    [[nodiscard]] Tick ticks() const;
    /// Why it may not run the same here: another build, or other content. Empty if it must.
    [[nodiscard]] std::string mismatch(const Game& game) const;

    static void describe(Fields<Recording>& fields);
};

/// As `write_save` does, it leaves an earlier file whole if it fails.
Result<> write_recording(const std::filesystem::path& path, const Recording& recording);
/// The error names the file and says what is wrong with it.
Result<Recording> read_recording(const std::filesystem::path& path);

/// Runs a recording again, and compares its hashes.
class Replay {
public:
    /// Fails if the game cannot restore the start of every take.
    static Result<Replay> start(const std::shared_ptr<const Game>& game, Recording recording, int threads = 1);

    /// Whether every command has been given. `step` must not be called then.
    [[nodiscard]] bool at_end() const;
    /// One tick. Returns whether a new take began with it, so that the world is another object.
    bool step();

    /// As it stands after the last step.
    [[nodiscard]] const Playthrough& playthrough() const { return playthrough_; }
    /// The first tick after which the hash was not the recorded one.
    [[nodiscard]] std::optional<Tick> first_difference() const { return first_difference_; }

private:
    Replay(Recording recording, Playthrough playthrough, int threads);
    void compare(std::uint64_t recorded);

    Recording recording_;
    Playthrough playthrough_;
    int threads_;
    std::size_t take_ = 0;
    std::size_t next_ = 0;
    std::optional<Tick> first_difference_;
};

}  // namespace enfilade
