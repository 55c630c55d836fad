#pragma once

#include <deque>

#include "campaign/campaign.hpp"
#include "rules/tablet/tablet.hpp"
#include "shell/settings.hpp"
#include "shell/ui/widgets.hpp"

/// The tablet's pages. They need no OpenGL and no window.
namespace enfilade::ui {

/// Asks before something that cannot be undone. With no `deed` it only tells.
struct Question {
    std::string title;
    std::string text;
    std::string answer;
    std::function<void()> deed;
};

/// Takes a name, from a keyboard or from keys on the screen.
struct Naming {
    std::string title;
    std::string name;
    /// If it fails, the player is told why and may try again.
    std::function<Result<>(const std::string&)> use;
    bool may_cancel = true;
    /// The name is a suggestion, which the first letter replaces.
    bool suggested = false;
    bool shifted = true;
    bool accents = false;
    std::string fault;
};

/// Waits for the press that is to work a control.
struct Listening {
    Control control{};
    Device device{};
    double since = 0;
};

using Dialog = std::variant<Question, Naming, Listening>;

/// All that a page may look at and ask for.
struct Desk {
    Campaign& campaign;
    Tablet& tablet;
    Settings& settings;
    FieldDevice device;
    /// Null until it is ready.
    std::function<std::shared_ptr<const Image>(AssignmentId)> thumbnail;
    std::function<std::shared_ptr<const Image>(ModelId)> portrait;
    std::function<void(SoundId, Channel)> play;

    Widgets widgets;
    Device worked_by = Device::keyboard;
    /// Real time, and how much of it this pass is to add.
    double seconds = 0;
    float elapsed = 0;
    /// The first is shown, over the page.
    std::deque<Dialog> dialogs;
    /// They are done when the page has been laid out, since they may replace what it is reading.
    std::vector<std::function<void()>> deeds;
    /// The pad or turret that the player has just used, until the page of turrets has shown it.
    EntityId used = EntityId::none;
    /// For the world's next tick.
    Command orders;
    bool quits = false;
    /// The game's window gives way to the proctor's screen.
    bool opens_study = false;
    /// At the foot of the screen, for a few seconds.
    std::string news;
    double news_at = 0;
    Tone news_tone = Tone::plain;

    [[nodiscard]] const World& world() const { return campaign.session().world(); }
    [[nodiscard]] const Content& content() const { return world().content(); }

    void tell(std::string text, Tone tone) {
        news_tone = tone;
        news = std::move(text);
        news_at = seconds;
    }
    /// A deed whose failure is shown under that title.
    void attempt(std::string title, std::function<Result<>()> deed) {
        deeds.emplace_back([this, title = std::move(title), deed = std::move(deed)] {
            if (const Result<> result = deed(); !result) {
                dialogs.emplace_back(Question{title, result.error().message});
            }
        });
    }
};

}  // namespace enfilade::ui
