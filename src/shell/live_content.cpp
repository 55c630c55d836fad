#include "shell/live_content.hpp"

#include <ostream>
#include <ranges>

#include "content/folders.hpp"

namespace enfilade {

LiveContent::LiveContent(std::span<const Feature> features, std::filesystem::path folder, std::ostream& log)
    : features_(features), folder_(std::move(folder)), log_(log) {
    watch_.add(folder_);
    watch_bases();
}

/// They are found even in content that is broken, since the mending may be done in a base.
void LiveContent::watch_bases() {
    Report ignored;
    const Folders folders(folder_, {}, ignored);
    for (const std::filesystem::path& base : folders.roots() | std::views::drop(1)) {
        watch_.add(base);
    }
}

void LiveContent::begin_look(const Session& session) {
    const auto look = [this, overrides = session.playthrough().game()->overrides,
                       level = session.world().level().name(),
                       seed = session.playthrough().seed()]() -> std::optional<LoadedGame> {
        if (watch_.poll().empty()) {
            return std::nullopt;
        }
        watch_bases();
        LoadedGame loaded = load_game(features_, folder_, overrides);
        if (const Result<LevelId> id = loaded.game ? loaded.game->content->find<LevelId>(level) : Error{}) {
            // The content remembers the ground that this bakes, so the frame that takes it up need not.
            const Playthrough rehearsal(loaded.game, *id, seed);
        }
        return loaded;
    };
    look_ = std::async(std::launch::async, look);
}

void LiveContent::note(std::string title, std::vector<Problem> problems) {
    std::string lines;
    const std::string own = (folder_ / "").string();
    for (Problem& problem : problems) {
        lines += (problem.file.empty() ? problem.message : to_string(problem)) + '\n';
        problem.file.erase(0, problem.file.starts_with(own) ? own.size() : 0);
    }
    // The log may itself be a file in the folder.
    if (!trouble_ || trouble_->problems != problems) {
        log_ << "enfilade: " << title << '\n' << lines << std::flush;
    }
    trouble_ = {std::move(title), std::move(problems)};
}

bool LiveContent::advance(Campaign& campaign) {
    const auto now = std::chrono::steady_clock::now();
    if (!look_.valid() && now >= next_look_) {
        begin_look(campaign.session());
    } else if (look_.valid() && look_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        next_look_ = now + FolderWatch::period;
        if (std::optional<LoadedGame> loaded = look_.get()) {
            waiting_ = loaded->game;
            refused_in_.reset();
            if (!waiting_) {
                note("Not reloaded. The last good content stays until this is mended:", std::move(loaded->problems));
            }
        }
    }
    if (!waiting_ || refused_in_ == campaign.generation()) {
        return false;
    }
    const bool is_new = waiting_->content->hash() != campaign.session().world().content().hash();
    if (const Result<> taken = is_new ? campaign.take_up(waiting_) : Result<>(); !taken) {
        refused_in_ = campaign.generation();
        note("Not reloaded. The game in play cannot go on with the new content:", {{.message = taken.error().message}});
        return false;
    }
    waiting_.reset();
    trouble_.reset();
    return is_new;
}

}  // namespace enfilade
