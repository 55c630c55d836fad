#include <algorithm>

#include "core/text.hpp"
#include "editor/ui/memory.hpp"

namespace enfilade::editor {
namespace {

const std::string& label_of(const PickOption& option) {
    return option.label.empty() ? option.value : option.label;
}

/// The very name first, then those that begin with it, then those that hold it.
std::vector<PickOption> found_options(const GuiMemory& memory, bool takes_any) {
    const std::string sought(trimmed(memory.filter));
    std::vector<PickOption> found;
    std::ranges::copy_if(memory.options, std::back_inserter(found),
                         [&](const PickOption& option) { return matches(label_of(option), sought); });
    if (sought.empty()) {
        return found;
    }
    std::ranges::stable_sort(found, {}, [&](const PickOption& option) {
        return std::pair(label_of(option) != sought, !lower_case(label_of(option)).starts_with(lower_case(sought)));
    });
    if (takes_any && (found.empty() || found.front().value != sought)) {
        found.push_back({sought, "as typed"});
    }
    return found;
}

std::optional<std::string> list_options(GuiMemory& memory, const std::vector<PickOption>& found) {
    const int step = int{ImGui::IsKeyPressed(ImGuiKey_DownArrow)} - int{ImGui::IsKeyPressed(ImGuiKey_UpArrow)};
    memory.highlighted = std::clamp(memory.highlighted + step, 0, std::max(static_cast<int>(found.size()) - 1, 0));
    std::optional<std::string> chosen;
    for (int i = 0; i < std::ssize(found); ++i) {
        const PickOption& option = found[i];
        const bool is_highlighted = i == memory.highlighted;
        if (row("option " + option.value, label_of(option), is_highlighted, option.doc,
                option.color.value_or(ink::plain)) ||
            (is_highlighted && ImGui::IsKeyPressed(ImGuiKey_Enter, false))) {
            chosen = option.value;
        }
        tip(option.doc);
        if (is_highlighted && step != 0) {
            ImGui::SetScrollHereY();
        }
    }
    if (found.empty()) {
        write(memory.options.empty() ? "There is none to choose." : "None is called that.", ink::dim);
    }
    return chosen;
}

}  // namespace

std::vector<PickOption> options_from(const std::vector<std::string>& values) {
    std::vector<PickOption> options;
    options.reserve(values.size());
    for (const std::string& value : values) {
        options.push_back({value});
    }
    return options;
}

std::optional<std::string> pick_list(const std::string& name, bool opens, const PickOptions& options, bool takes_any) {
    const Within within(name);
    GuiMemory& memory = gui_memory();
    if (opens) {
        memory.options = options();
        memory.filter.clear();
        memory.highlighted = 0;
        ImGui::OpenPopup("list");
    }
    if (!ImGui::BeginPopup("list")) {
        return std::nullopt;
    }
    const bool has_docs =
        std::ranges::any_of(memory.options, [](const PickOption& option) { return !option.doc.empty(); });
    const float width = em(has_docs ? 30 : 17);
    ImGui::Dummy({width, 0});
    if (search_field("filter", memory.filter, "Search", ImGui::IsWindowAppearing())) {
        memory.highlighted = 0;
    }
    const float lines = std::clamp(static_cast<float>(memory.options.size()) + (takes_any ? 1.0F : 0.0F), 1.0F, 14.0F);
    ImGui::BeginChild("options", {width, lines * row_pitch()});
    std::optional<std::string> chosen = list_options(memory, found_options(memory, takes_any));
    ImGui::EndChild();
    if (chosen || ImGui::IsKeyPressed(ImGuiKey_Escape)) {
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
    return chosen;
}

std::optional<std::string> picker(const std::string& name, std::string_view shown, float width, Color color,
                                  const PickOptions& options, bool takes_any) {
    bool opens = false;
    {
        const Within within(name);
        width = std::max(width, em(2));
        ImGui::PushStyleColor(ImGuiCol_Button, ImVec4(ink::well));
        opens = ImGui::Button("##", {width, 0});
        ImGui::PopStyleColor();
        const Vec2 corner = Vec2(ImGui::GetItemRectMin()) + Vec2(ImGui::GetStyle().FramePadding);
        draw_text(corner, shown, color, width - em(1.5F));
        draw_text(corner + Vec2(width - em(1.2F), 0), "▾", ink::dim);
        mark(name);
    }
    return pick_list(name, opens, options, takes_any);
}

}  // namespace enfilade::editor
