#pragma once

#include <iosfwd>

#include "shell/live_content.hpp"
#include "shell/tablet/prop.hpp"

namespace enfilade {

/// A campaign played by hand, a frame at a time. Its end waits for saves, and stores the settings.
class MainLoop {
public:
    /// Without `live`, the content stays as it is.
    MainLoop(Campaign& campaign, Theatre& theatre, std::ostream& log, LiveContent* live = nullptr);
    MainLoop(const MainLoop&) = delete;
    MainLoop& operator=(const MainLoop&) = delete;
    ~MainLoop();

    /// Returns whether the game goes on.
    bool frame();
    /// Whether that was for the proctor's screen.
    [[nodiscard]] bool opens_study() const { return prop_.desk.opens_study; }

    [[nodiscard]] const TabletProp& prop() const { return prop_; }

private:
    [[nodiscard]] const World& world() const { return campaign_.session().world(); }
    void handle(const SDL_Event& event);
    void obey_save_keys();
    void follow_files();
    void follow_campaign();
    void follow_settings(float seconds);
    void report(const std::string& text, bool bad);
    [[nodiscard]] Command next_command();
    void tick();
    void present(const Pacer::Frame& frame);

    Campaign& campaign_;
    Theatre& theatre_;
    std::ostream& log_;
    LiveContent* live_;
    TabletProp prop_;
    int generation_;
    /// Until the settings are next stored, if they have changed.
    float until_storing_ = 0;
    std::string storing_fault_;
    bool was_still_ = false;
};

}  // namespace enfilade
