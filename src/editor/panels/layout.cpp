#include "editor/panels/layout.hpp"

#include "editor/panels/dialogs.hpp"

namespace enfilade::editor {
namespace {

void begin_panel(const char* name, Vec2 size, ImGuiWindowFlags flags = 0) {
    ImGui::PushStyleColor(ImGuiCol_ChildBg, ImVec4(ink::panel));
    ImGui::BeginChild(name, glm::max(size, 1.0F), ImGuiChildFlags_AlwaysUseWindowPadding, flags);
    ImGui::PopStyleColor();
}

/// The gap between two panels. Returns how far it has been dragged in this frame, in heights of a letter.
float splitter(const char* name, Vec2 size) {
    ImGui::InvisibleButton(name, glm::max(size, 1.0F));
    mark(name);
    const bool is_upright = size.y > size.x;
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
        ImGui::SetMouseCursor(is_upright ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
        ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                                  packed(ink::accent, 0.4F));
    }
    return ImGui::IsItemActive() ? Vec2(ImGui::GetIO().MouseDelta)[is_upright ? 0 : 1] / em() : 0;
}

float gap_size() {
    return std::round(em(0.3F));
}

}  // namespace

void PanelLayout::draw_browsers() {
    if (!ImGui::BeginTabBar("browsers")) {
        return;
    }
    if (tab("Outline")) {
        outline_.draw(shop_.bench, viewport_);
        ImGui::EndTabItem();
    }
    if (tab("Place")) {
        palette_.draw(shop_);
        ImGui::EndTabItem();
    }
    if (tab("Definitions")) {
        definitions_.draw(shop_.bench);
        ImGui::EndTabItem();
    }
    ImGui::EndTabBar();
}

void PanelLayout::draw_pages() {
    const std::tuple now(shop_.bench.selection, shop_.bench.detail,
                         shop_.rehearsal ? shop_.rehearsal->watched : EntityId::none);
    const bool has_selected = std::exchange(paged_for_, now) != now;
    if (!ImGui::BeginTabBar("pages")) {
        return;
    }
    for (const std::unique_ptr<Tool>& tool : tools_) {
        if (tool->page_title() != nullptr &&
            tab(tool->page_title(), tool->wants_attention() || (has_selected && tool->suits_selection()))) {
            ImGui::BeginChild("page");
            tool->page();
            ImGui::EndChild();
            ImGui::EndTabItem();
        }
    }
    ImGui::EndTabBar();
}

void PanelLayout::draw_middle(Vec2 size, float seconds) {
    const Vec2 corner = ImGui::GetCursorPos();
    const float timeline = shop_.rehearsal ? ImGui::GetFrameHeight() + (2 * ImGui::GetStyle().WindowPadding.y) : 0;
    bottom_ = std::clamp(bottom_, 2.6F, std::max((size.y / em()) - 10, 2.6F));
    const float scene = std::floor(size.y - em(bottom_) - gap_size() - timeline);
    ImGui::BeginChild("scene", glm::max(Vec2(size.x, scene), 8.0F), 0,
                      ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    viewport_.draw(tools_, seconds);
    ImGui::EndChild();
    if (shop_.rehearsal) {
        ImGui::SetCursorPos(corner + Vec2(0, scene));
        begin_panel("timeline", {size.x, timeline}, ImGuiWindowFlags_NoScrollbar);
        transport_.draw_timeline();
        ImGui::EndChild();
    }
    ImGui::SetCursorPos(corner + Vec2(0, scene + timeline));
    const float pulled = splitter("bottom edge", {size.x, gap_size()});
    ImGui::SetCursorPos(corner + Vec2(0, scene + timeline + gap_size()));
    begin_panel("pages", {size.x, size.y - scene - timeline - gap_size()}, ImGuiWindowFlags_NoScrollbar);
    draw_pages();
    ImGui::EndChild();
    bottom_ -= pulled;
}

void PanelLayout::draw(float seconds) {
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {gap_size(), gap_size()});
    ImGui::Begin("editor", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_MenuBar |
                     ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PopStyleVar();
    menus.draw_bar();
    const Vec2 corner = ImGui::GetCursorPos();
    const Vec2 size = Vec2(ImGui::GetContentRegionAvail()) - Vec2(0, em() + gap_size());
    const float widest = std::max((size.x > em(70) ? 0.4F : 0.28F) * size.x / em(), 8.0F);
    const float left = std::round(em(left_ = std::clamp(left_, 8.0F, widest)));
    const float right = std::round(em(right_ = std::clamp(right_, 8.0F, widest)));

    // The inspector is first, so that what is being typed there is taken before a click elsewhere selects another.
    ImGui::SetCursorPos(corner + Vec2(size.x - right, 0));
    begin_panel("inspector", {right, size.y});
    mark("inspector", Vec2(ImGui::GetWindowPos()) + Vec2(em(1.2F), size.y / 2));
    inspector_.draw();
    ImGui::EndChild();
    ImGui::SetCursorPos(corner);
    begin_panel("browsers", {left, size.y});
    draw_browsers();
    ImGui::EndChild();
    ImGui::SetCursorPos(corner + Vec2(left, 0));
    left_ += splitter("left edge", {gap_size(), size.y});
    ImGui::SetCursorPos(corner + Vec2(size.x - right - gap_size(), 0));
    right_ -= splitter("right edge", {gap_size(), size.y});
    ImGui::SetCursorPos(corner + Vec2(left + gap_size(), 0));
    draw_middle({size.x - left - right - (2 * gap_size()), size.y}, seconds);
    ImGui::SetCursorPos(corner + Vec2(0, size.y + gap_size()));
    menus.draw_status(seconds);
    draw_dialog(shop_.bench);
    ImGui::End();
}

}  // namespace enfilade::editor
