#pragma once

#include "editor/scene/workshop.hpp"

namespace enfilade::editor {

/// The rows of the inspector, for any described value. They hold for one frame, in the current panel.
class SlotRows {
public:
    SlotRows(Workbench& bench, const Toolbox& tools, const Sheet& sheet);

    /// One slot, with a fold if it holds others.
    void draw(const Slot& slot, std::optional<bool> starts_open = std::nullopt);
    /// What a slot holds, and what adds to that.
    void draw_within(const Slot& slot);
    /// Lets the tools have their say. Returns whether one has taken the place of the slot's rows.
    bool consult_tools(const Slot& slot);
    void draw_strays(const Slot& slot);

private:
    void label(const Slot& slot, float room);
    void serve_label(const Slot& slot, std::string_view shown);
    void context_menu(const Slot& slot);
    void end_row(const Slot& slot);
    void draw_held(const Slot& slot, bool starts_open);
    void add_to_list(const Slot& list);
    void add_to_map(const Slot& map);
    [[nodiscard]] Slot outer_of(const Slot& slot) const;
    [[nodiscard]] float value_width() const;

    Workbench& bench_;
    const Toolbox& tools_;
    const Sheet& sheet_;
    /// Where values begin, in the panel.
    float column_;
};

}  // namespace enfilade::editor
