#include "editor/ui/widgets.hpp"

#include <cstring>

#include "core/text.hpp"
#include "editor/ui/memory.hpp"

// It must follow the theme, which says how ImGui is included.
#include <imgui_internal.h>

namespace enfilade::editor {

ImFont* font_of(Typeface face) {
    return face == Typeface::bold   ? gui_memory().bold
           : face == Typeface::mono ? gui_memory().mono
                                    : ImGui::GetIO().Fonts->Fonts[0];
}

float width_of(std::string_view text) {
    return text.empty() ? 0 : ImGui::CalcTextSize(text.data(), text.data() + text.size()).x;
}

float row_pitch() {
    return std::round(em(1.15F)) + ImGui::GetStyle().ItemSpacing.y;
}

void mark(std::string name, Vec2 at) {
    gui_memory().hotspots.push_back({std::move(name), at, ImGui::GetCurrentWindow()->ClipRect.Contains(at)});
}

void mark(std::string name) {
    mark(std::move(name), (Vec2(ImGui::GetItemRectMin()) + Vec2(ImGui::GetItemRectMax())) / 2.0F);
}

Vec2 mouse_motion() {
    return gui_memory().motion;
}

bool hotkey(ImGuiKeyChord chord) {
    const ImGuiIO& io = ImGui::GetIO();
    return !io.WantTextInput && !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup) &&
           !ImGui::IsMouseDown(ImGuiMouseButton_Right) && io.KeyMods == (chord & ImGuiMod_Mask_) &&
           ImGui::IsKeyPressed(static_cast<ImGuiKey>(chord & ~ImGuiMod_Mask_), false);
}

void leave_fields() {
    ImGui::ClearActiveID();
}

void write(std::string_view text, Color color, Typeface face) {
    const std::string whole(text);
    ImGui::PushFont(font_of(face), 0);
    ImGui::PushStyleColor(ImGuiCol_Text, ImVec4(color));
    ImGui::TextUnformatted(whole.data(), whole.data() + whole.size());
    ImGui::PopStyleColor();
    ImGui::PopFont();
}

void write_beside(std::string_view text, Color color) {
    ImGui::SameLine();
    ImGui::AlignTextToFramePadding();
    write(text, color);
}

void paragraph(std::string_view text, Color color) {
    ImGui::PushTextWrapPos(0);
    write(text, color);
    ImGui::PopTextWrapPos();
}

void heading(std::string_view text) {
    ImGui::Dummy({0, em(0.15F)});
    write(text, ink::dim, Typeface::bold);
}

void draw_text(Vec2 corner, std::string_view text, Color color, float width, Typeface face) {
    ImFont* font = font_of(face);
    std::string line(text.substr(0, text.find('\n')));
    const char* end = line.data() + line.size();
    if (font->CalcTextSizeA(em(), FLT_MAX, 0, line.data(), end).x > width + 1) {
        font->CalcTextSizeA(em(), std::max(width - em(0.8F), 1.0F), 0, line.data(), end, &end);
        line = width > em() ? line.substr(0, end - line.data()) + "…" : "";
    }
    ImGui::GetWindowDrawList()->AddText(font, em(), glm::floor(corner), packed(color, ImGui::GetStyle().Alpha),
                                        line.data(), line.data() + line.size());
}

void tip(std::string_view text) {
    if (!text.empty() && ImGui::IsItemHovered(ImGuiHoveredFlags_ForTooltip) && ImGui::BeginTooltip()) {
        ImGui::PushTextWrapPos(em(26));
        write(text);
        ImGui::PopTextWrapPos();
        ImGui::EndTooltip();
    }
}

bool button(std::string_view label, const ButtonLook& look) {
    const std::string name = look.name.empty() ? std::string(label) : look.name;
    const Within within(name);
    const ImGuiStyle& style = ImGui::GetStyle();
    const float natural = std::max(width_of(label) + (2 * style.FramePadding.x), ImGui::GetFrameHeight());
    const float width = look.width > 0 ? look.width : natural;
    ImGui::BeginDisabled(!look.is_enabled);
    ImGui::PushStyleColor(ImGuiCol_Button, look.is_on      ? style.Colors[ImGuiCol_ButtonActive]
                                           : look.is_quiet ? ImVec4()
                                                           : style.Colors[ImGuiCol_Button]);
    const bool is_pressed = ImGui::Button("##", {width, 0});
    ImGui::PopStyleColor();
    draw_text(Vec2(ImGui::GetItemRectMin()) + Vec2(std::max((width - width_of(label)) / 2, 2.0F), style.FramePadding.y),
              label, look.color, width - 3);
    ImGui::EndDisabled();
    mark(name);
    tip(look.tip);
    return is_pressed;
}

bool checkbox(const std::string& name, bool is_on) {
    const Within within(name);
    const bool is_pressed = ImGui::Checkbox("##", &is_on);
    mark(name);
    return is_pressed;
}

bool row(const std::string& name, std::string_view label, bool is_selected, std::string_view note, Color color) {
    const Within within(name);
    const Vec2 corner = Vec2(ImGui::GetCursorScreenPos()) + Vec2(em(0.2F), em(0.07F));
    const float width = ImGui::GetContentRegionAvail().x - em(0.4F);
    const bool is_pressed = ImGui::Selectable("##", is_selected, ImGuiSelectableFlags_AllowOverlap,
                                              {0, row_pitch() - ImGui::GetStyle().ItemSpacing.y});
    if (ImGui::IsItemVisible()) {
        draw_text(corner, label, is_selected ? ink::accent : color, width);
        const float room = std::min(width_of(note), width - width_of(label) - em());
        draw_text(corner + Vec2(width - room, 0), room > em(2.5F) || room == width_of(note) ? note : "", ink::dim,
                  room);
    }
    mark(name);
    return is_pressed;
}

bool fold(const std::string& name, std::string_view label, bool starts_open, std::string_view summary, Color color,
          float room) {
    const Within within(name);
    bool& is_open = *ImGui::GetStateStorage()->GetBoolRef(ImGui::GetID("open"), starts_open);
    const Vec2 corner = Vec2(ImGui::GetCursorScreenPos()) + Vec2(0, ImGui::GetStyle().FramePadding.y);
    const float width = std::max(ImGui::GetContentRegionAvail().x - room, em(2));
    ImGui::PushStyleColor(ImGuiCol_Button, ImVec4());
    is_open = is_open != ImGui::Button("##", {width, 0});
    ImGui::PopStyleColor();
    draw_text(corner + Vec2(em(0.15F), 0), is_open ? "▾" : "▸", ink::dim);
    draw_text(corner + Vec2(em(0.9F), 0), label, color, width - em());
    if (const float used = width_of(label) + em(1.6F); !is_open) {
        draw_text(corner + Vec2(used, 0), summary, ink::dim, width - used);
    }
    mark(name);
    return is_open;
}

bool menu_item(const char* label, const char* shortcut, bool is_enabled, bool is_checked) {
    const bool is_chosen = ImGui::MenuItem(label, shortcut, is_checked, is_enabled);
    mark(label);
    return is_chosen;
}

bool tab(const char* label, bool brings_forward) {
    const bool is_open = ImGui::BeginTabItem(label, nullptr, brings_forward ? ImGuiTabItemFlags_SetSelected : 0);
    mark(label);
    return is_open;
}

bool matches(std::string_view text, std::string_view search) {
    return lower_case(text).find(lower_case(trimmed(search))) != std::string::npos;
}

std::optional<std::size_t> drag_to_order(const std::string& list, std::size_t place, std::string_view label) {
    const std::string type = std::to_string(std::hash<std::string>()(list));
    if (ImGui::BeginDragDropSource()) {
        ImGui::SetDragDropPayload(type.c_str(), &place, sizeof(place));
        write(label);
        ImGui::EndDragDropSource();
    }
    std::optional<std::size_t> dropped;
    if (ImGui::BeginDragDropTarget()) {
        if (const ImGuiPayload* payload = ImGui::AcceptDragDropPayload(type.c_str())) {
            std::memcpy(&dropped.emplace(), payload->Data, sizeof(place));
        }
        ImGui::EndDragDropTarget();
    }
    return dropped;
}

}  // namespace enfilade::editor
