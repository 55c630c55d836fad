#include "campaign/session.hpp"

#include <cstdlib>

#include "enfilade/world/solids.hpp"

namespace enfilade {

Session::Session(const std::shared_ptr<const Game>& game, LevelId level, std::uint64_t seed, int threads)
    : Session(Playthrough(game, level, seed, threads), {}, threads) {}

Session::Session(Playthrough playthrough, Autopilot autopilot, int threads)
    : playthrough_(std::move(playthrough)), autopilot_(autopilot), threads_(threads) {}

Result<Session> Session::open(const std::shared_ptr<const Game>& game, const std::filesystem::path& file, int threads) {
    const Result<Save> save = read_save(file);
    if (!save) {
        return save.error();
    }
    Result<Playthrough> playthrough = Playthrough::restore(game, save->snapshot, threads);
    const Result<Autopilot> autopilot = Autopilot::from(save->beside);
    if (!playthrough || !autopilot) {
        return Error{file.string() +
                     ": cannot load the save: " + (playthrough ? autopilot.error() : playthrough.error()).message};
    }
    return Session(std::move(*playthrough), *autopilot, threads);
}

void Session::step(const Command& command) {
    playthrough_.step(command);
    if (!overloaded_at_ && !world().events<PhysicsOverloaded>().empty()) {
        overloaded_at_ = world().tick();
    }
    if (recording_) {
        recording_->add(command, playthrough_);
    }
}

Result<> Session::save(const std::filesystem::path& file) const {
    Beside beside;
    autopilot_.store_in(beside);
    return write_save(file, playthrough_, std::move(beside));
}

Result<> Session::load(const std::filesystem::path& file) {
    Result<Session> loaded = open(playthrough_.game(), file, threads_);
    if (!loaded) {
        return loaded.error();
    }
    replace(std::move(loaded->playthrough_), loaded->autopilot_);
    return {};
}

void Session::restart() {
    const LevelId level = *world().content().find<LevelId>(world().level().name());
    replace(Playthrough(playthrough_.game(), level, playthrough_.seed(), threads_), {});
}

void Session::replace(Playthrough playthrough, Autopilot autopilot) {
    playthrough_ = std::move(playthrough);
    autopilot_ = autopilot;
    if (recording_) {
        recording_->begin_take(playthrough_);
    }
}

void Session::start_recording() {
    recording_.emplace().begin_take(playthrough_);
}

Result<std::filesystem::path> quick_save_path(const GameInfo& game) {
    const auto folder_in = [](const char* variable) {
        const char* value = std::getenv(variable);
        return std::filesystem::path(value != nullptr && value[0] == '/' ? value : "");
    };
    std::filesystem::path data = folder_in("XDG_DATA_HOME");
    if (data.empty() && folder_in("HOME").empty()) {
        return Error{"there is no folder for saves: set HOME or XDG_DATA_HOME"};
    }
    if (data.empty()) {
        data = folder_in("HOME") / ".local/share";
    }
    return data / "enfilade" / game.id / "saves" / "quick.save";
}

}  // namespace enfilade
