#include "editor/panels/menus.hpp"

#include "core/text.hpp"
#include "editor/model/commands.hpp"

namespace enfilade::editor {
namespace {

std::string counted(std::size_t count, const std::string& thing) {
    return std::to_string(count) + " " + thing + (count == 1 ? "" : "s");
}

void step_field(const std::string& name, float& step, Quantity quantity, const std::string& about) {
    const std::string shown = number_text(to_bare(step, quantity));
    if (const auto typed =
            text_field(name, shown, em(3.8F), ink::plain, quantity == Quantity::angle ? "°" : bare_unit(quantity))) {
        const Result<double> number = parse_quantity(*typed, quantity);
        step = number && *number >= 1e-3 && *number <= 1e3 ? static_cast<float>(*number) : step;
    }
    tip(about);
}

}  // namespace

void Menus::later(std::function<void()> act) {
    leave_fields();
    deferred_ = std::move(act);
    frames_left_ = 2;
}

void Menus::draw_menu(const char* title, const std::vector<Entry>& entries) {
    const Entry* chosen = nullptr;
    const bool is_open = ImGui::BeginMenu(title);
    if (is_open) {
        for (const Entry& entry : entries) {
            chosen = menu_item(entry.label, entry.keys, entry.is_enabled) ? &entry : chosen;
        }
        ImGui::EndMenu();
    }
    mark(title);
    for (const Entry& entry : entries) {
        chosen = entry.is_enabled && entry.chord != 0 && hotkey(entry.chord) ? &entry : chosen;
    }
    if (chosen != nullptr) {
        chosen->act();
    }
}

void Menus::draw_handle_modes() {
    Handles& handles = shop_.handles;
    using enum Handles::Mode;
    for (const auto& [mode, label, key] :
         {std::tuple(move, "Move", ImGuiKey_W), {rotate, "Rotate", ImGuiKey_E}, {scale, "Scale", ImGuiKey_R}}) {
        if ((button(label, {.tip = ImGui::GetKeyName(key), .is_on = handles.mode == mode}) || hotkey(key)) &&
            !handles.is_dragging()) {
            handles.mode = mode;
        }
    }
    ImGui::Dummy({em(0.4F), 0});
    handles.snaps = handles.snaps != button("Snap", {.tip = "Holding Ctrl does the opposite", .is_on = handles.snaps});
    if (handles.mode == move) {
        step_field("grid", handles.grid, Quantity::length, "The grid");
    } else if (handles.mode == rotate) {
        step_field("angle step", handles.angle_step, Quantity::angle, "The step of a turn");
    } else {
        step_field("scale step", handles.scale_step, Quantity::plain, "The step of a factor");
    }
}

void Menus::draw_overlay_menu() {
    auto& shown = viewport_.overlays;
    if (button(shown.empty() ? "Overlays ▾" : "Overlays: " + std::to_string(shown.size()) + " ▾",
               {.name = "Overlays"})) {
        ImGui::OpenPopup("overlays");
    }
    if (!ImGui::BeginPopup("overlays")) {
        return;
    }
    for (const Registry::Overlay& aid : bench_.registry.overlays()) {
        const std::string name(aid.name);
        const bool is_on = shown.contains(name);
        bool is_switched = checkbox("overlay " + name, is_on);
        ImGui::SameLine();
        is_switched = button(name, {.tip = std::string(aid.doc), .is_quiet = true}) || is_switched;
        if (is_switched && shown.erase(name) == 0) {
            shown.insert(name);
        }
    }
    if (ImGui::IsKeyPressed(ImGuiKey_Escape)) {
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

void Menus::draw_bar() {
    if (deferred_ && frames_left_-- == 0) {
        std::exchange(deferred_, nullptr)();
    }
    const auto save = [this] { later([this] { std::ignore = custody_.save(); }); };
    // This one works even while something is typed.
    if (ImGui::IsKeyChordPressed(ImGuiMod_Ctrl | ImGuiKey_S) && bench_.dialogs.empty()) {
        save();
    }
    if (!ImGui::BeginMenuBar()) {
        return;
    }
    const bool has_selection = bench_.selected_sheet() != nullptr && !shop_.handles.is_dragging();
    const bool is_idle = !shop_.handles.is_dragging();
    const auto with_bench = [this](void (*act)(Workbench&)) { return [this, act] { act(bench_); }; };
    draw_menu(
        "File",
        {{"New level…", "Ctrl+N", ImGuiMod_Ctrl | ImGuiKey_N, true, [&] { ask_to_create(bench_, "level"); }},
         {"Save", "Ctrl+S", 0, true, save},
         {"Start a game of your own…", nullptr, 0, bench_.project.is_installed(), [&] { custody_.offer_own_folder(); }},
         {"Quit", "Ctrl+Q", ImGuiMod_Ctrl | ImGuiKey_Q, true, [&] { quit(); }}});
    draw_menu(
        "Edit",
        {{"Undo", "Ctrl+Z", ImGuiMod_Ctrl | ImGuiKey_Z, is_idle && !bench_.project.undo_label().empty(),
          with_bench(undo)},
         {"Redo", "Ctrl+Y", ImGuiMod_Ctrl | ImGuiKey_Y, is_idle && !bench_.project.redo_label().empty(),
          with_bench(redo)},
         {"Duplicate", "Ctrl+D", ImGuiMod_Ctrl | ImGuiKey_D, has_selection, with_bench(duplicate_selection)},
         {"Rename…", "F2", ImGuiKey_F2, has_selection && may_rename_selection(bench_), with_bench(rename_selection)},
         {"Delete", "Delete", ImGuiKey_Delete, has_selection, with_bench(delete_selection)}});
    if (is_idle && hotkey(ImGuiMod_Ctrl | ImGuiMod_Shift | ImGuiKey_Z)) {
        redo(bench_);
    }
    draw_menu("View", {{"Go to the selection", "F", ImGuiKey_F, true, [&] { viewport_.frame_selection(); }},
                       {"Select nothing", "Esc", ImGuiKey_Escape, has_selection && !shop_.rehearsal,
                        [&] { bench_.select({}); }},
                       {"Another seed", nullptr, 0, true, [&] { ++bench_.seed; }}});
    ImGui::Dummy({em(), 0});
    draw_handle_modes();
    ImGui::Dummy({em(0.4F), 0});
    draw_overlay_menu();
    ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX() + em(), (ImGui::GetWindowWidth() / 2) - em(3)));
    transport_.draw_button();
    const std::string folder =
        bench_.catalogue().folders().empty() ? "" : bench_.catalogue().folders()[0].filename().string();
    const float room = ImGui::GetContentRegionAvail().x - em(2);
    draw_text({ImGui::GetWindowWidth() - std::min(width_of(folder), room) - em(0.7F),
               ImGui::GetItemRectMin().y + ImGui::GetStyle().FramePadding.y},
              folder, ink::dim, room);
    ImGui::EndMenuBar();
}

void Menus::draw_status(float seconds) {
    const Workbench::Notice& notice = bench_.notice;
    notice_age_ = std::exchange(notice_seen_, notice.serial) != notice.serial ? 0 : notice_age_ + seconds;
    const std::size_t unsaved = bench_.project.unsaved().size();
    const std::string files = bench_.project.is_installed() ? "Installed, so read only"
                              : unsaved == 0                ? "All saved"
                                                            : "● " + counted(unsaved, "unsaved file");
    const std::string content = bench_.is_loading()         ? "Loading…"
                                : bench_.problems().empty() ? "✓ No problems"
                                                            : "⚠ " + counted(bench_.problems().size(), "problem");
    const Vec2 corner = Vec2(ImGui::GetCursorScreenPos()) + Vec2(em(0.4F), 0);
    const float width = ImGui::GetContentRegionAvail().x;
    if (notice_age_ < (notice.is_bad ? 15.0F : 6.0F)) {
        draw_text(corner, notice.text, notice.is_bad ? ink::bad : ink::plain, width - em(21));
    }
    draw_text(corner + Vec2(width - em(19.5F), 0), files, unsaved > 0 ? ink::accent : ink::dim);
    draw_text(corner + Vec2(width - em(8), 0), content,
              bench_.is_loading()         ? ink::dim
              : bench_.problems().empty() ? ink::good
                                          : ink::bad);
    ImGui::Dummy({width, em()});
    tip(notice.text);
}

}  // namespace enfilade::editor
