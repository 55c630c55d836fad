#include <algorithm>
#include <charconv>
#include <cmath>
#include <format>

#include "editor/ui/memory.hpp"

// It must follow the theme, which says how ImGui is included.
#include <imgui_stdlib.h>

namespace enfilade::editor {
namespace {

/// The text with the number at its head moved by a drag of so many pixels.
std::string after_drag(const std::string& text, double pixels, const Scrubbing& scrubbing) {
    double number = 0;
    const char* end = text.data() + text.size();
    const auto [rest, error] = std::from_chars(text.data(), end, number);
    if (error != std::errc() || !std::isfinite(number)) {
        return text;
    }
    const double size = std::pow(10.0, std::floor(std::log10(std::abs(number) + 1e-9)) - 1) / 2;
    number += std::round(pixels / 4) * std::max(scrubbing.step, scrubbing.is_proportional ? size : 0);
    // The limits are in the bare unit.
    number = rest == end ? std::clamp(number, scrubbing.least, scrubbing.most) : number;
    return std::format("{:.9g}", std::abs(number) < 1e-12 ? 0 : number) + std::string(rest, end);
}

}  // namespace

bool search_field(const std::string& name, std::string& text, const char* hint, bool takes_keyboard) {
    const Within within(name);
    if (takes_keyboard) {
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(-FLT_MIN);
    const bool has_changed = ImGui::InputTextWithHint("##", hint, &text, ImGuiInputTextFlags_AutoSelectAll);
    mark(name);
    return has_changed;
}

std::optional<std::string> text_field(const std::string& name, const std::string& text, float width, Color color,
                                      std::string_view suffix) {
    const Within within(name);
    const ImGuiID id = ImGui::GetID("##");
    std::map<ImGuiID, std::string>& typed = gui_memory().typed;
    std::string shown = text;
    ImGui::PushStyleColor(ImGuiCol_Text, ImVec4(color));
    ImGui::SetNextItemWidth(std::max(width, em()));
    const auto lines = static_cast<float>(std::ranges::count(text, '\n'));
    const bool has_changed = lines > 0 ? ImGui::InputTextMultiline(
                                             "##", &shown, {width, ImGui::GetFrameHeight() + em(std::min(lines, 5.0F))})
                                       : ImGui::InputText("##", &shown, ImGuiInputTextFlags_AutoSelectAll);
    ImGui::PopStyleColor();
    mark(name);
    if (ImGui::IsItemActivated()) {
        typed.erase(id);
    }
    if (has_changed || ImGui::IsItemActive()) {
        typed[id] = shown;
    } else if (width_of(text) + width_of(suffix) + em(1.2F) < width) {
        draw_text({ImGui::GetItemRectMax().x - width_of(suffix) - em(0.35F),
                   ImGui::GetItemRectMin().y + ImGui::GetStyle().FramePadding.y},
                  suffix, ink::dim);
    }
    if (!ImGui::IsItemDeactivated()) {
        return std::nullopt;
    }
    const auto done = typed.extract(id);
    const bool is_kept = done && done.mapped() != text && !ImGui::IsKeyPressed(ImGuiKey_Escape);
    return is_kept ? std::optional(done.mapped()) : std::nullopt;
}

std::optional<std::string> number_field(const std::string& name, const std::string& text, float width, Color color,
                                        std::string_view suffix, const Scrubbing& scrubbing) {
    const Within within(name);
    const float grip = em(0.5F);
    ImGui::InvisibleButton("grip", {grip, ImGui::GetFrameHeight()});
    mark(name + " grip");
    double& dragged = gui_memory().scrubbed;
    if (ImGui::IsItemActivated()) {
        dragged = 0;
    } else if (ImGui::IsItemActive()) {
        dragged += ImGui::GetIO().MouseDelta.x * (ImGui::GetIO().KeyShift ? 10.0F : 1.0F);
    }
    const bool is_lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
    if (is_lit) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    }
    ImGui::GetWindowDrawList()->AddRectFilled(Vec2(ImGui::GetItemRectMin()) + Vec2(grip / 3, 0),
                                              ImGui::GetItemRectMax(), packed(scrubbing.grip, is_lit ? 1 : 0.5F), 2,
                                              ImDrawFlags_RoundCornersLeft);
    const bool has_let_go = ImGui::IsItemDeactivated();
    const bool has_moved = (ImGui::IsItemActive() || has_let_go) && dragged != 0;
    const std::string shown = has_moved ? after_drag(text, dragged, scrubbing) : text;
    ImGui::SameLine(0, 0);
    const std::optional<std::string> typed = text_field(name, shown, width - grip, color, suffix);
    return has_let_go && shown != text ? shown : typed;
}

std::optional<Color> swatch(const std::string& name, Color color) {
    const Within within(name);
    Color& picked = gui_memory().color;
    if (ImGui::ColorButton("##swatch", ImGui::IsPopupOpen("picker") ? picked : color, ImGuiColorEditFlags_NoTooltip)) {
        picked = color;
        ImGui::OpenPopup("picker");
    }
    mark(name + " swatch");
    bool has_let_go = false;
    if (ImGui::BeginPopup("picker")) {
        std::array channels{picked.r, picked.g, picked.b, picked.a};
        ImGui::ColorPicker4(
            "##", channels.data(),
            ImGuiColorEditFlags_AlphaBar | ImGuiColorEditFlags_NoSidePreview | ImGuiColorEditFlags_NoInputs);
        picked = {channels[0], channels[1], channels[2], channels[3]};
        has_let_go = ImGui::IsMouseReleased(ImGuiMouseButton_Left) && picked != color && !ImGui::IsWindowAppearing();
        ImGui::EndPopup();
    }
    return has_let_go ? std::optional(picked) : std::nullopt;
}

}  // namespace enfilade::editor
