#pragma once

#include "shell/tablet/turrets_page.hpp"

namespace enfilade::ui {

/// The tablet's screen: a frame, the page that the tablet is turned to, and any dialog over it.
class Screen {
public:
    explicit Screen(Desk& desk) : desk_(desk) {}

    /// Call it when the player is somewhere else.
    void reset();
    /// Call it when the content is another. It stays on its page.
    void forget_content();
    /// Takes a frame's touches, placed from 0 to 1 across the screen, and leaves its picture in the desk's canvas.
    /// Returns whether anything was pressed or changed.
    bool run(std::span<const Touch> touches, glm::ivec2 pixels, float seconds);

private:
    /// News that has not been read stays.
    void drop_questions();
    void pass(const Touch& touch, const Area& whole);
    void follow_focus();
    void draw_head(Area area);
    void draw_tabs(Area area);
    void draw_page(const Area& area);
    void draw_foot(Area area);
    void sound(bool moved) const;

    Desk& desk_;
    BootPage boot_;
    AssignmentsPage assignments_;
    TurretsPage turrets_;
    InventoryPage inventory_;
    SavesPage saves_;
    SettingsPage settings_;
    std::optional<TabletPage> shown_;
    /// Where the focus was on the page, while a dialog has it.
    std::optional<std::string> beneath_;
    double numb_until_ = 0;
};

}  // namespace enfilade::ui
