#pragma once

#include <chrono>

#include "audio/mixer.hpp"
#include "campaign/profiler.hpp"
#include "shell/gamepads.hpp"
#include "shell/governor.hpp"
#include "shell/input.hpp"
#include "shell/pacer.hpp"
#include "shell/screen_options.hpp"
#include "shell/settings.hpp"
#include "shell/subtitles.hpp"
#include "shell/view/presenter.hpp"
#include "shell/window.hpp"

namespace enfilade {

/// The window, picture and sound of a world, as the player's settings have them. Playing and watching share it.
class Theatre {
public:
    static Result<std::unique_ptr<Theatre>> open(const std::shared_ptr<const Content>& content,
                                                 const ScreenOptions& options);
    Theatre(Window opened, Renderer renderer, SettingsFile file, const std::shared_ptr<const Content>& content);

    Window window;
    SettingsFile settings_file;
    Settings& settings = settings_file.settings;
    Input input{settings};
    Mixer mixer;
    Presenter presenter;
    Subtitles subtitles;
    /// Drawn over all else, if set.
    std::function<void(Overlay&)> notice;
    /// Decides which gesture the prompts give for the tablet.
    bool in_the_hub = false;

    /// Hands over the events that have come. Returns the real seconds since the last frame, up to a limit.
    float begin_frame(const std::function<void(const SDL_Event&)>& handle);
    [[nodiscard]] bool is_closed() const { return closed_; }
    /// How many ticks to run in this frame, and what lies between them.
    Pacer::Frame pace(const World& world, bool paused);
    /// Call it after each tick. Returns whether there is news for the player.
    bool observe(const World& world);
    void forget_world();
    /// The worlds that it is given from now on have this content.
    void take_up(const std::shared_ptr<const Content>& content);

    /// Fills in the view's size and prompts, and has the world heard from there.
    Scene& compose(const World& world, ViewFrame view);
    /// With `still`, only the display and the overlay can have changed since the last frame.
    void show(Scene& scene, float device_raised, bool still);
    /// At most as large as the window.
    Image photograph(const Scene& scene, glm::ivec2 size);

    [[nodiscard]] glm::ivec2 pixels() const { return glm::max(window.pixels(), 1); }

private:
    void toggle(Control control, bool& shown, const std::string& what);
    void follow_profile_key(const SDL_Event& event);
    void apply_settings();
    [[nodiscard]] Prompts prompts() const;

    std::optional<Renderer> renderer_;
    Quality quality_;
    Gamepads gamepads_;
    Pacer pacer_;
    Governor governor_;
    FrameCap frame_cap_;
    std::chrono::steady_clock::time_point last_frame_ = std::chrono::steady_clock::now();
    float seconds_ = 0;
    /// The size of the window when the world was last drawn for it.
    glm::ivec2 drawn_for_{0};
    bool closed_ = false;
    /// Set while the profile is shown.
    std::optional<RecentCosts> costs_;
    /// Smoothed, and with no limit.
    float frame_seconds_ = 0;
};

}  // namespace enfilade
