#include "enfilade/world/recording.hpp"

#include <format>

#include <xxhash.h>

#include "core/files.hpp"
#include "enfilade/core/version.hpp"
#include "world/command_limits.hpp"
#include "world/stored_file.hpp"

namespace enfilade {
namespace {

/// A replay restores each before it begins.
constexpr std::size_t most_takes = 10'000;

/// From the program's own bytes, so that a user's features and compiler count as well as ours.
std::string build_id() {
    const Result<Bytes> program = read_file("/proc/self/exe", std::size_t{1} << 32U);
    return std::format("{}+{:016x}", version(), program ? XXH3_64bits(program->data(), program->size()) : 0);
}

}  // namespace

void Recording::Take::describe(Fields<Take>& fields) {
    fields.call("take", "Unbroken play.");
    fields.add("start", &Take::start, "Where it begins.");
    fields.add("commands", &Take::commands, "One for each tick.");
    fields.add("hashes", &Take::hashes, "The playthrough's hash after each command.");
    fields.check([](const Take& take, Faults& faults) {
        if (take.hashes.size() != take.commands.size()) {
            faults.push_back({"hashes", "must be as many as the commands"});
        }
    });
}

void Recording::describe(Fields<Recording>& fields) {
    fields.call("recording", "Play that can be run again.");
    fields.add("build", &Recording::build, "The program that made it.");
    fields.add("content_hash", &Recording::content_hash, "The content that it was made with.");
    fields.add("overrides", &Recording::overrides, "The changes that were made to that content.");
    fields.add("takes", &Recording::takes, "The play itself.");
    fields.check([](const Recording& recording, Faults& faults) {
        if (recording.takes.empty()) {
            faults.push_back({"takes", "must not be empty"});
        } else if (recording.takes.size() > most_takes) {
            faults.push_back({"takes", "are more than the limit of 10,000"});
        }
    });
}

void Recording::begin_take(const Playthrough& playthrough) {
    if (takes.empty()) {
        build = build_id();
        content_hash = playthrough.game()->content->hash();
        overrides = playthrough.game()->overrides;
    }
    takes.push_back({make_save(playthrough)});
}

void Recording::add(const Command& command, const Playthrough& stepped) {
    ensure(!takes.empty(), "Recording::add comes after begin_take");
    takes.back().commands.push_back(within_limits(command));
    takes.back().hashes.push_back(stepped.hash());
}

Tick Recording::ticks() const {
    Tick total = 0;
    for (const Take& take : takes) {
        total += std::ssize(take.commands);
    }
    return total;
}

std::string Recording::mismatch(const Game& game) const {
    std::string reasons = content_hash == game.content->hash() ? "" : "other content";
    if (const std::string ours = build_id(); build != ours) {
        reasons += std::format("{}another build ({}; this is {})", reasons.empty() ? "" : " and ", build, ours);
    }
    return reasons;
}

Result<> write_recording(const std::filesystem::path& path, const Recording& recording) {
    if (recording.takes.empty()) {
        return Error{path.string() + ": the recording has no take"};
    }
    if (recording.takes.size() > most_takes) {
        return Error{path.string() + ": the recording has more takes than the limit of 10,000"};
    }
    return write_stored(path, recording_format, to_bytes(recording));
}

Result<Recording> read_recording(const std::filesystem::path& path) {
    return read_stored_value<Recording>(path, recording_format);
}

Replay::Replay(Recording recording, Playthrough playthrough, int threads)
    : recording_(std::move(recording)), playthrough_(std::move(playthrough)), threads_(threads) {
    compare(recording_.takes[0].start.hash);
}

Result<Replay> Replay::start(const std::shared_ptr<const Game>& game, Recording recording, int threads) {
    while (recording.takes.size() > 1 && recording.takes.back().commands.empty()) {
        recording.takes.pop_back();
    }
    // Last to first, so that the one that is kept is the first.
    Result<Playthrough> playthrough = Error{"the recording is empty"};
    for (std::size_t take = recording.takes.size(); take-- > 0;) {
        playthrough = Playthrough::restore(game, recording.takes[take].start.snapshot, threads);
        if (!playthrough) {
            break;
        }
    }
    if (!playthrough) {
        return playthrough.error();
    }
    return Replay(std::move(recording), std::move(*playthrough), threads);
}

void Replay::compare(std::uint64_t recorded) {
    if (!first_difference_ && playthrough_.hash() != recorded) {
        first_difference_ = playthrough_.world().tick();
    }
}

bool Replay::at_end() const {
    return take_ + 1 == recording_.takes.size() && next_ == recording_.takes[take_].commands.size();
}

bool Replay::step() {
    ensure(!at_end(), "a replay is stepped past its end");
    const std::size_t take_before = take_;
    while (next_ == recording_.takes[take_].commands.size()) {
        const Save& start = recording_.takes[++take_].start;
        playthrough_ = *Playthrough::restore(playthrough_.game(), start.snapshot, threads_);
        next_ = 0;
        compare(start.hash);
    }
    playthrough_.step(recording_.takes[take_].commands[next_]);
    compare(recording_.takes[take_].hashes[next_++]);
    return take_ != take_before;
}

}  // namespace enfilade
