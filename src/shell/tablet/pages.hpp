#pragma once

#include "shell/tablet/desk.hpp"
#include "shell/view/heartbeat.hpp"

namespace enfilade::ui {

class BootPage {
public:
    void draw(Desk& desk, Area area);

private:
    enum class Stage { off, corrupted, naming, welcome };

    void begin(Desk& desk, Stage stage, std::vector<TerminalLine> script);
    void type(Desk& desk);
    void draw_lines(Desk& desk, Area area) const;

    Stage stage_ = Stage::off;
    Terminal terminal_;
    std::vector<Terminal::Typed> earlier_;
};

class AssignmentsPage {
public:
    void draw(Desk& desk, Area area);

private:
    AssignmentId chosen_;
};

class InventoryPage {
public:
    void draw(Desk& desk, Area area);

private:
    void draw_stacks(Desk& desk, Area& rows, EntityId owner);
    void draw_chosen(Desk& desk, Area area, EntityId container) const;

    EntityId owner_ = EntityId::none;
    std::size_t slot_ = 0;
};

class SavesPage {
public:
    void draw(Desk& desk, Area area);

private:
    std::filesystem::path chosen_;
};

class SettingsPage {
public:
    void draw(Desk& desk, Area area);

private:
    std::size_t section_ = 0;
};

void draw_menu_page(Desk& desk, Area area);
void draw_status_page(Desk& desk, Area area);
void draw_results_page(Desk& desk, Area area);

/// Returns whether it is finished with.
bool draw_dialog(Desk& desk, Dialog& dialog, const Area& screen);
/// A row for each field that is a switch, a choice or a number with a range. Its doc is the row's help.
void draw_described(Widgets& widgets, Area& rows, const Type& type, void* value);

// What several pages share.

void ask_to_save(Desk& desk);
void offer_quit(Desk& desk, const Area& area);
/// Those still to do come first. With none, the assignment's own words.
void draw_objectives(Desk& desk, const Area& area);
/// The heart's trace, swept from left to right. It is flat for the dead.
void draw_trace(Desk& desk, const Area& area, float seconds_shown);
/// A caption over a figure.
void draw_figure(Widgets& widgets, Area area, std::string_view caption, std::string_view figure, float size = 28);
/// Time, accuracy and losses.
void draw_score(Widgets& widgets, const Area& area, const Score& score, float size);

/// "7:05" or "1:02:03".
[[nodiscard]] std::string clock_text(Tick ticks);
/// In local time, as "2031-04-09 17:30".
[[nodiscard]] std::string date_text(std::int64_t unix_seconds);
[[nodiscard]] std::string accuracy_text(const Score& score);
/// "double_tap" becomes "Double tap".
[[nodiscard]] std::string label_of(std::string_view name);
[[nodiscard]] std::string title_or_label(const std::string& title, const Definition& definition);
[[nodiscard]] std::string_view ending_text(Ending ending);

}  // namespace enfilade::ui
