#include "editor/ui/theme.hpp"

namespace enfilade::editor {

void apply_theme(float scale) {
    ImGuiStyle& style = ImGui::GetStyle() = ImGuiStyle();
    style.FontSizeBase = 15;
    style.WindowPadding = {9, 8};
    style.FramePadding = {6, 3};
    style.ItemSpacing = {5, 4};
    style.ItemInnerSpacing = {5, 4};
    style.IndentSpacing = 11;
    style.ScrollbarSize = 11;
    style.WindowBorderSize = style.ChildBorderSize = 0;
    style.FrameRounding = style.GrabRounding = style.TabRounding = 3;
    style.PopupRounding = style.ChildRounding = 4;
    style.TabBarOverlineSize = 2;
    style.DisabledAlpha = 0.4F;
    style.ScaleAllSizes(scale);
    style.FontScaleDpi = scale;

    const auto paint = [&](Color color, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts) {
            style.Colors[part] = color;
        }
    };
    const auto warmed = [](float share) {
        const auto mixed = [&](float from, float to) { return from + ((to - from) * share); };
        return Color{mixed(ink::raised.r, ink::accent.r), mixed(ink::raised.g, ink::accent.g),
                     mixed(ink::raised.b, ink::accent.b)};
    };
    paint(ink::plain, {ImGuiCol_Text});
    paint(ink::dim, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabActive});
    paint(ink::gap, {ImGuiCol_WindowBg, ImGuiCol_MenuBarBg});
    paint({0.135F, 0.148F, 0.176F}, {ImGuiCol_PopupBg, ImGuiCol_TableHeaderBg});
    paint({0, 0, 0, 0}, {ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg, ImGuiCol_Tab, ImGuiCol_TabDimmed});
    paint(ink::well, {ImGuiCol_FrameBg, ImGuiCol_FrameBgActive});
    paint(ink::raised, {ImGuiCol_Button, ImGuiCol_FrameBgHovered, ImGuiCol_TabSelected, ImGuiCol_TabDimmedSelected,
                        ImGuiCol_Separator, ImGuiCol_TableBorderLight, ImGuiCol_TableBorderStrong});
    paint({0.25F, 0.27F, 0.32F}, {ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_TabHovered, ImGuiCol_Border,
                                  ImGuiCol_ScrollbarGrab, ImGuiCol_ScrollbarGrabHovered});
    paint(warmed(0.22F), {ImGuiCol_Header});
    paint(warmed(0.38F), {ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_TextSelectedBg});
    paint(ink::accent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_DragDropTarget,
                        ImGuiCol_TabSelectedOverline, ImGuiCol_TabDimmedSelectedOverline, ImGuiCol_NavCursor});
    paint(ink::well, {ImGuiCol_CheckboxSelectedBg});
    paint({1, 1, 1, 0.025F}, {ImGuiCol_TableRowBgAlt});
    paint({0, 0, 0, 0.55F}, {ImGuiCol_ModalWindowDimBg});
}

}  // namespace enfilade::editor
