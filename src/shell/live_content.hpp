#pragma once

#include <future>
#include <iosfwd>

#include "campaign/campaign.hpp"
#include "shell/folder_watch.hpp"

namespace enfilade {

/// Keeps a campaign's content in step with the game's folder and its bases. It watches and loads off this thread.
class LiveContent {
public:
    /// Why what is played is not what the files say.
    struct Trouble {
        std::string title;
        /// Files of the game's own folder are named from there.
        std::vector<Problem> problems;
    };

    /// The features must outlive it. What goes wrong is written to `log` too.
    LiveContent(std::span<const Feature> features, std::filesystem::path folder, std::ostream& log);
    LiveContent(const LiveContent&) = delete;
    LiveContent& operator=(const LiveContent&) = delete;
    /// Waits for a load that is under way.
    ~LiveContent() = default;

    /// Call it each frame, between ticks. It never waits. Returns whether the campaign has taken up other content, and
    /// then all that holds ids or pointers from the old must drop them.
    bool advance(Campaign& campaign);
    [[nodiscard]] const std::optional<Trouble>& trouble() const { return trouble_; }

private:
    void watch_bases();
    void begin_look(const Session& session);
    void note(std::string title, std::vector<Problem> problems);

    std::span<const Feature> features_;
    std::filesystem::path folder_;
    std::ostream& log_;
    std::optional<Trouble> trouble_;
    /// Sound content that the campaign has refused, and its generation then. It is offered again with the next world.
    std::shared_ptr<const Game> waiting_;
    std::optional<int> refused_in_;
    std::chrono::steady_clock::time_point next_look_;
    /// While there is a look, it alone uses the watch.
    FolderWatch watch_;
    std::future<std::optional<LoadedGame>> look_;
};

}  // namespace enfilade
