#pragma once

#include "editor/model/custody.hpp"
#include "editor/panels/transport.hpp"
#include "editor/scene/viewport.hpp"

namespace enfilade::editor {

/// The menus and the toolbar at the top, their hotkeys, and the status line at the bottom.
class Menus {
public:
    Menus(Workshop& shop, Custody& custody, Viewport& viewport, Transport& transport)
        : shop_(shop), bench_(shop.bench), custody_(custody), viewport_(viewport), transport_(transport) {}

    void draw_bar();
    void draw_status(float seconds);
    /// It asks in a later frame, once what is being typed has been taken.
    void quit() {
        later([this] { custody_.ask_to_leave(); });
    }

private:
    struct Entry {
        const char* label;
        const char* keys;
        ImGuiKeyChord chord;
        bool is_enabled;
        std::function<void()> act;
    };

    void later(std::function<void()> act);
    static void draw_menu(const char* title, const std::vector<Entry>& entries);
    void draw_handle_modes();
    void draw_overlay_menu();

    Workshop& shop_;
    Workbench& bench_;
    Custody& custody_;
    Viewport& viewport_;
    Transport& transport_;
    std::function<void()> deferred_;
    int frames_left_ = 0;
    int notice_seen_ = 0;
    float notice_age_ = 0;
};

}  // namespace enfilade::editor
