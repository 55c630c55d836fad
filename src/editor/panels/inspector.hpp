#pragma once

#include "editor/scene/workshop.hpp"

namespace enfilade::editor {

class SlotRows;

/// Whatever is selected, as rows that are made from its descriptions. In play, it shows the state of what is watched.
class Inspector {
public:
    Inspector(Workshop& shop, const Toolbox& tools) : shop_(shop), bench_(shop.bench), tools_(tools) {}

    /// Fills the current panel.
    void draw();

private:
    void draw_head(const Sheet& sheet);
    void draw_lineage(const Sheet& sheet);
    void draw_problems(const Sheet& sheet);
    void draw_detail(const Sheet& sheet, SlotRows& rows);
    void draw_parts(const Sheet& sheet, SlotRows& rows);
    void offer_parts(const Sheet& sheet, const std::vector<Slot>& parts);

    Workshop& shop_;
    Workbench& bench_;
    const Toolbox& tools_;
    std::string search_;
    KeyPath searched_in_;
    bool shows_state_ = true;
};

}  // namespace enfilade::editor
