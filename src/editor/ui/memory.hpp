#pragma once

#include "editor/ui/gui.hpp"
#include "editor/ui/widgets.hpp"

namespace enfilade::editor {

/// What widgets keep from one frame to the next. Only one is typed in, dragged or open at a time.
struct GuiMemory {
    ImFont* bold = nullptr;
    ImFont* mono = nullptr;
    std::vector<Hotspot> hotspots;
    /// How far the mouse has moved in this frame, also while it is captured.
    Vec2 motion{0};
    std::string clipboard;
    int misuses = 0;

    /// By the widget, since one field may be left in the very frame in which another is entered.
    std::map<ImGuiID, std::string> typed;
    double scrubbed = 0;
    Color color;
    std::vector<PickOption> options;
    std::string filter;
    int highlighted = 0;
};

[[nodiscard]] GuiMemory& gui_memory();

}  // namespace enfilade::editor
