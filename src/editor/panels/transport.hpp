#pragma once

#include "editor/scene/workshop.hpp"

namespace enfilade::editor {

/// Starts and stops play, and winds it back and forth.
class Transport {
public:
    explicit Transport(Workshop& shop) : shop_(shop), bench_(shop.bench) {}

    ui::Measure measure;

    /// Play begins in a later frame, once what has been typed and changed has loaded.
    void play_or_stop();
    /// Call it once a frame, after the workbench has been refreshed.
    void advance(float seconds);
    /// While the designer is the player, it takes every event.
    [[nodiscard]] bool has_input() const { return shop_.rehearsal && shop_.rehearsal->is_in_control(); }
    void handle(const SDL_Event& event);

    /// The button that plays and stops, and the hotkeys.
    void draw_button();
    /// The line under the scene, in play.
    void draw_timeline();

private:
    void start();
    void stop();
    void seek(Tick tick);
    void step();
    void take_control();
    void draw_track(float width);

    Workshop& shop_;
    Workbench& bench_;
    /// In frames.
    std::optional<int> until_start_;
    Settings settings_;
    FlyCamera eye_before_;
    /// Play stops when another is opened.
    std::string level_;
    std::shared_ptr<const Game> offered_;
};

}  // namespace enfilade::editor
