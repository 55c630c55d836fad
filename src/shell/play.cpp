#include "shell/play.hpp"

#include <ostream>

#include "enfilade/features/logic/flow.hpp"
#include "enfilade/features/player/player.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "shell/main_loop.hpp"

namespace enfilade {
namespace {

class ByHand final : public Driver {
public:
    ByHand(Session& session, std::ostream& log)
        : session_(session), log_(log), file_(quick_save_path(session.world().content().game())) {}

    const Playthrough& playthrough() const override { return session_.playthrough(); }
    std::string greeting() const override { return "Escape shows the controls"; }
    bool takes_commands() const override { return true; }

    bool step(const Command& from_player) override {
        session_.step(from_player);
        return false;
    }

    void quick_save(Subtitles& notice) override {
        if (is_dead(session_.world(), find_player(session_.world()))) {
            notice.show("Not saved: you are dead");
            return;
        }
        if (session_.world().resource<Defeat>().at) {
            notice.show("Not saved: you have lost");
            return;
        }
        tell(file_ ? session_.save(*file_) : file_.error(), "Saved", "Not saved: ", notice);
    }

    bool quick_load(Subtitles& notice) override {
        if (std::error_code error; file_ && !std::filesystem::exists(*file_, error)) {
            notice.show("There is no quick-save yet");
            return false;
        }
        return tell(file_ ? session_.load(*file_) : file_.error(), "Loaded", "Not loaded: ", notice);
    }

    bool has_checkpoint() const override { return session_.has_checkpoint(); }
    bool return_to_checkpoint(Subtitles& notice) override {
        return tell(session_.return_to_checkpoint(), "Back at the checkpoint", "No way back: ", notice);
    }

    void restart() override { session_.restart(); }

private:
    bool tell(const Result<>& result, const std::string& done, const std::string& failed, Subtitles& notice) {
        if (result) {
            notice.show(done);
            return true;
        }
        std::string_view reason = result.error().message;
        log_ << "enfilade: " << reason << '\n';
        if (file_ && reason.starts_with(file_->string() + ": ")) {
            reason.remove_prefix(file_->string().size() + 2);
        }
        notice.show(failed + std::string(reason), 8);
        return false;
    }

    Session& session_;
    std::ostream& log_;
    Result<std::filesystem::path> file_;
};

class ByAutopilot final : public Driver {
public:
    explicit ByAutopilot(Session& session) : session_(session) {}

    const Playthrough& playthrough() const override { return session_.playthrough(); }
    std::string greeting() const override { return "The autopilot is playing. Escape pauses"; }

    bool step(const Command& /*from_player*/) override {
        session_.step(session_.autopilot_command());
        return false;
    }

private:
    Session& session_;
};

class ByRecording final : public Driver {
public:
    explicit ByRecording(Replay& replay) : replay_(replay) {}

    const Playthrough& playthrough() const override { return replay_.playthrough(); }
    std::string greeting() const override { return "This is a recording. Escape pauses"; }
    bool finished() const override { return replay_.at_end(); }
    bool step(const Command& /*from_player*/) override { return replay_.step(); }

private:
    Replay& replay_;
};

}  // namespace

Result<> play(Session& session, const ScreenOptions& options, std::ostream& log) {
    ByHand driver(session, log);
    return run_main_loop(driver, options);
}

Result<> watch_autopilot(Session& session, const ScreenOptions& options) {
    ByAutopilot driver(session);
    return run_main_loop(driver, options);
}

Result<> watch(Replay& replay, const ScreenOptions& options) {
    ByRecording driver(replay);
    return run_main_loop(driver, options);
}

}  // namespace enfilade
