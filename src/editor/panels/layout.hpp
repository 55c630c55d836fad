#pragma once

#include "editor/panels/browsers.hpp"
#include "editor/panels/inspector.hpp"
#include "editor/panels/menus.hpp"

namespace enfilade::editor {

/// The panels, and where each stands in the window.
class PanelLayout {
public:
    PanelLayout(Workshop& shop, const Toolbox& tools, Custody& custody, Viewport& viewport, Transport& transport)
        : menus(shop, custody, viewport, transport),
          shop_(shop),
          tools_(tools),
          viewport_(viewport),
          transport_(transport),
          inspector_(shop, tools) {}

    Menus menus;

    void draw(float seconds);

private:
    void draw_browsers();
    void draw_middle(Vec2 size, float seconds);
    void draw_pages();

    Workshop& shop_;
    const Toolbox& tools_;
    Viewport& viewport_;
    Transport& transport_;
    Inspector inspector_;
    LevelOutline outline_;
    Palette palette_;
    DefinitionList definitions_;
    /// In heights of a letter.
    float left_ = 16;
    float right_ = 25;
    float bottom_ = 15;
    std::tuple<std::vector<KeyPath>, KeyPath, EntityId> paged_for_;
};

}  // namespace enfilade::editor
