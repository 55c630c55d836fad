#include "campaign/session.hpp"

#include <format>

#include "core/text.hpp"
#include "enfilade/features/logic/flow.hpp"
#include "enfilade/features/logic/logic.hpp"
#include "enfilade/features/player/player.hpp"
#include "enfilade/features/spawners/spawners.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "enfilade/world/solids.hpp"

namespace enfilade {
namespace {

constexpr const char* returns_in_saves = "returns";
constexpr const char* deployment_in_saves = "deployment";

}  // namespace

void Deployment::describe(Fields<Deployment>& fields) {
    fields.call("deployment", "Which trip through the portal a playthrough is.");
    fields.add("id", &Deployment::id, "As in the profile's history.");
    fields.add("assignment", &Deployment::assignment, "Its name, or nothing.");
}

void Session::Returns::describe(Fields<Returns>& fields) {
    fields.call("returns", "Where another try begins.");
    fields.add("first_level", &Returns::first_level, "Where the playthrough began.");
    fields.add("checkpoint", &Returns::checkpoint, "A snapshot, or nothing.");
    fields.add("beside", &Returns::beside, "The autopilot, as it was at the checkpoint.");
}

Session::Session(const std::shared_ptr<const Game>& game, LevelId level, std::uint64_t seed, int threads)
    : Session(Playthrough(game, level, seed, threads), {}, threads) {}

Session::Session(Playthrough playthrough, const Autopilot& autopilot, int threads)
    : playthrough_(std::move(playthrough)),
      autopilot_(autopilot),
      returns_{world().level().name()},
      threads_(threads) {}

Result<Session> Session::open(const std::shared_ptr<const Game>& game, const std::filesystem::path& file, int threads) {
    const Result<Save> save = read_save(file);
    if (!save) {
        return save.error();
    }
    Result<Playthrough> playthrough = Playthrough::restore(game, save->snapshot, threads);
    const Result<Autopilot> autopilot = Autopilot::from(save->beside);
    const auto stored = save->beside.find(returns_in_saves);
    Result<Returns> returns =
        stored != save->beside.end() ? from_bytes<Returns>(stored->second) : Result<Returns>(Returns{save->level});
    const auto deployed = save->beside.find(deployment_in_saves);
    Result<Deployment> deployment =
        deployed != save->beside.end() ? from_bytes<Deployment>(deployed->second) : Result<Deployment>();
    for (const Error& error : {playthrough.error(), autopilot.error(), returns.error(), deployment.error()}) {
        if (!error.message.empty()) {
            return Error{file.string() + ": cannot load the save: " + error.message};
        }
    }
    Session session(std::move(*playthrough), *autopilot, threads);
    session.returns_ = std::move(*returns);
    session.deployment_ = std::move(*deployment);
    return session;
}

void Session::step(const Command& command) {
    playthrough_.step(command);
    note_trouble();
    if (!world().events<CheckpointReached>().empty() && world().outcome() == Outcome::running) {
        returns_.checkpoint = playthrough_.snapshot();
        autopilot_.store_in(returns_.beside);
    }
    if (recording_) {
        recording_->add(command, playthrough_);
    }
}

void Session::note_trouble() {
    if (!world().events<PhysicsOverloaded>().empty() && !std::exchange(overloaded_, true)) {
        warnings_.push_back(std::format(
            "at tick {} too many loose bodies touched at once, so contacts were dropped; from there on the run is not "
            "exact",
            world().tick()));
    }
    // One is enough: when the level is full, thousands may be stuck at once.
    if (const auto stuck = world().events<SpawnerStuck>(); !stuck.empty()) {
        const std::string_view name = world().name_of(stuck.front().spawner);
        warnings_.push_back(std::format("at tick {} {} in the level {} is stuck: {}", world().tick(),
                                        name.empty() ? "a spawner" : "the spawner " + in_quotes(name),
                                        in_quotes(world().level().name()), stuck.front().cause));
    }
    for (const RulesLooped& loop : world().events<RulesLooped>()) {
        std::string names;
        for (const std::string& rule : loop.rules) {
            names += (names.empty() ? "" : ", ") + in_quotes(rule);
        }
        warnings_.push_back(std::format("at tick {} a loop of rules in the level {} was stopped: {}", world().tick(),
                                        in_quotes(world().level().name()), names));
    }
}

std::string Session::cause_of_loss() const {
    if (world().outcome() != Outcome::lost) {
        return "";
    }
    const std::string& reason = world().resource<Defeat>().reason;
    const EntityId player = find_player(world());
    return reason.empty() && player != EntityId::none && is_dead(world(), player) ? "The player died" : reason;
}

SaveExtras Session::beside() const {
    SaveExtras beside{{returns_in_saves, to_bytes(returns_)}};
    if (deployment_.id != 0) {
        beside[deployment_in_saves] = to_bytes(deployment_);
    }
    autopilot_.store_in(beside);
    return beside;
}

SaveCapture Session::capture() const {
    SaveCapture capture(playthrough_);
    capture.beside = beside();
    return capture;
}

Result<> Session::save(const std::filesystem::path& file) const {
    return write_save(file, playthrough_, beside());
}

Result<> Session::load(const std::filesystem::path& file) {
    Result<Session> loaded = open(playthrough_.game(), file, threads_);
    if (!loaded) {
        return loaded.error();
    }
    go_on_as(std::move(*loaded));
    return {};
}

void Session::go_on_as(Session other) {
    returns_ = std::move(other.returns_);
    deployment_ = std::move(other.deployment_);
    replace(std::move(other.playthrough_), other.autopilot_);
}

Result<> Session::take_up(std::shared_ptr<const Game> game) {
    if (recording_) {
        return Error{"a recording holds only one content"};
    }
    Result<Playthrough> carried = Playthrough::restore(std::move(game), playthrough_.snapshot(), threads_);
    if (!carried) {
        return carried.error();
    }
    playthrough_ = std::move(*carried);
    return {};
}

void Session::restart() {
    // The first level may have left the game since the save was made.
    if (!world().content().find<LevelId>(returns_.first_level)) {
        returns_.first_level = world().level().name();
    }
    returns_.checkpoint.clear();
    const LevelId level = *world().content().find<LevelId>(returns_.first_level);
    replace(Playthrough(playthrough_.game(), level, playthrough_.seed(), threads_), {});
}

Result<> Session::return_to_checkpoint() {
    if (!has_checkpoint()) {
        return Error{"there is no checkpoint yet"};
    }
    Result<Playthrough> earlier = Playthrough::restore(playthrough_.game(), returns_.checkpoint, threads_);
    if (!earlier) {
        return earlier.error();
    }
    const Result<Autopilot> autopilot = Autopilot::from(returns_.beside);
    if (!autopilot) {
        return autopilot.error();
    }
    replace(std::move(*earlier), *autopilot);
    return {};
}

void Session::replace(Playthrough playthrough, const Autopilot& autopilot) {
    playthrough_ = std::move(playthrough);
    autopilot_ = autopilot;
    if (recording_) {
        recording_->begin_take(playthrough_);
    }
}

void Session::start_recording() {
    recording_.emplace().begin_take(playthrough_);
}

}  // namespace enfilade
