#include "editor/model/commands.hpp"
#include "editor/panels/browsers.hpp"
#include "editor/panels/values.hpp"

namespace enfilade::editor {
namespace {

/// Its prefab, or else what it mainly is.
std::string sort_of(const Sheet& object) {
    const Json& whole = *object.root().given;
    if (!object.parent().empty()) {
        return object.parent();
    }
    if (whole.contains("block")) {
        return text_in(object.find({"block", "shape"})->value());
    }
    for (const auto& [key, value] : whole.items()) {
        if (value.is_object() && key != "collider") {
            return key == "model" ? text_in(entry_of(value, "name")) : key;
        }
    }
    return {};
}

}  // namespace

void offer_definition_menu(Workbench& bench, const KeyPath& address) {
    const Within within(dotted(address));
    if (!ImGui::BeginPopupContextItem("menu")) {
        return;
    }
    if (!bench.is_selected(address)) {
        bench.select(address);
    }
    bench.detail.clear();
    if (menu_item("Rename…", "F2")) {
        ask_to_rename(bench, address);
    }
    if (menu_item(address.size() == 4 ? "Duplicate" : "Copy…", "Ctrl+D")) {
        duplicate_selection(bench);
    }
    if (address.size() == 2 && menu_item("Extend…")) {
        ask_to_create(bench, address[0], address[1]);
    }
    if (menu_item("Delete", "Delete")) {
        delete_selection(bench);
    }
    ImGui::EndPopup();
}

void LevelOutline::draw_object(Workbench& bench, Viewport& viewport, std::size_t index) {
    const KeyPath address = bench.object(found_[index]);
    const Sheet* sheet = bench.sheet(address);
    if (sheet == nullptr) {
        return;
    }
    if (row("object " + address[3], address[3], bench.is_selected(address), sort_of(*sheet),
            sheet->root().is_own() ? ink::plain : ink::inherited)) {
        const auto anchor =
            std::ranges::find(found_, bench.selected_objects().empty() ? "" : bench.selection.back()[3]);
        if (ImGui::GetIO().KeyShift && anchor != found_.end()) {
            const auto [first, last] = std::minmax({index, static_cast<std::size_t>(anchor - found_.begin())});
            bench.selection.clear();
            for (std::size_t i = first; i <= last; ++i) {
                bench.toggle(bench.object(found_[i]));
            }
        } else {
            ImGui::GetIO().KeyCtrl ? bench.toggle(address) : bench.select(address);
        }
        revealed_ = bench.selection.empty() ? KeyPath() : bench.selection.back();
    }
    if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
        viewport.frame_selection();
    }
    offer_definition_menu(bench, address);
}

void LevelOutline::draw(Workbench& bench, Viewport& viewport) {
    const float width = ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight() - ImGui::GetStyle().ItemSpacing.x;
    if (const auto picked = picker("open level", bench.level.empty() ? "No level" : bench.level, width, ink::plain,
                                   [&] { return definitions_of(bench, LevelId::kind, false); })) {
        bench.select({"level", *picked});
    }
    ImGui::SameLine();
    if (button("+", {.name = "new level", .tip = "New level (Ctrl+N)"})) {
        ask_to_create(bench, "level");
    }
    search_field("outline search", search_, "Search by name or prefab");
    if (bench.level_sheet() == nullptr) {
        return;
    }
    if (const std::tuple now(bench.revision(), bench.level, search_); std::exchange(found_for_, now) != now) {
        found_ = bench.catalogue().list({"level", bench.level, "objects"});
        std::erase_if(found_, [&](const std::string& name) {
            return !matches(name, search_) && !matches(sort_of(*bench.sheet(bench.object(name))), search_);
        });
    }
    if (row("level settings", "The level itself", bench.is_selected({"level", bench.level}) && bench.detail.empty(),
            std::to_string(found_.size()) + (!search_.empty()     ? " found"
                                             : found_.size() == 1 ? " object"
                                                                  : " objects"))) {
        bench.select({"level", bench.level});
    }
    ImGui::Separator();
    const Pane pane("objects");

    if (!bench.selected_objects().empty() &&
        std::exchange(revealed_, bench.selection.back()) != bench.selection.back()) {
        const auto place = static_cast<float>(std::ranges::lower_bound(found_, revealed_[3]) - found_.begin());
        ImGui::SetScrollY(std::max((place * row_pitch()) - (ImGui::GetWindowHeight() / 2), 0.0F));
    }
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(found_.size()));
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
            draw_object(bench, viewport, i);
        }
    }
}

}  // namespace enfilade::editor
