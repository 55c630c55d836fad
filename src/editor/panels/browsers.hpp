#pragma once

#include "editor/scene/viewport.hpp"

/// The three lists at the left. Each `draw` fills the current panel.
namespace enfilade::editor {

/// The open level's objects.
class LevelOutline {
public:
    void draw(Workbench& bench, Viewport& viewport);

private:
    void draw_object(Workbench& bench, Viewport& viewport, std::size_t index);

    std::string search_;
    std::vector<std::string> found_;
    std::tuple<std::uint64_t, std::string, std::string> found_for_;
    KeyPath revealed_;
};

/// What can be put into the level.
class Palette {
public:
    void draw(Workshop& shop);

private:
    void gather(Workbench& bench);

    std::string search_;
    std::vector<std::pair<std::string, std::vector<Brush>>> groups_;
    std::optional<std::uint64_t> gathered_;
};

/// Every definition, by kind.
class DefinitionList {
public:
    void draw(Workbench& bench);

private:
    void draw_kind(Workbench& bench, const Vocabulary::Kind& kind);

    std::string search_;
    bool is_only_own_ = false;
};

/// The menu of the last widget, which stands for a definition or an object.
void offer_definition_menu(Workbench& bench, const KeyPath& address);

}  // namespace enfilade::editor
