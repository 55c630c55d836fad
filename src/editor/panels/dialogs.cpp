#include "editor/panels/dialogs.hpp"

#include "editor/ui/widgets.hpp"

namespace enfilade::editor {
namespace {

std::optional<std::size_t> chosen_answer(Dialog& dialog) {
    write(dialog.title, ink::plain, Typeface::bold);
    if (!dialog.text.empty()) {
        paragraph(dialog.text, {0.74F, 0.77F, 0.82F});
    }
    const bool is_new = ImGui::IsWindowAppearing();
    if (dialog.typed) {
        search_field("dialog text", *dialog.typed, "",
                     !ImGui::IsAnyItemActive() && !ImGui::IsMouseDown(ImGuiMouseButton_Left));
    }
    if (!dialog.complaint.empty()) {
        paragraph(dialog.complaint, ink::bad);
    }
    ImGui::Spacing();
    std::optional<std::size_t> chosen;
    for (std::size_t i = 0; i < dialog.answers.size(); ++i) {
        const Dialog::Answer& answer = dialog.answers[i];
        const bool by_key = (i == 0 && ImGui::IsKeyPressed(ImGuiKey_Enter, false)) ||
                            (!answer.act && ImGui::IsKeyPressed(ImGuiKey_Escape, false));
        if (button(answer.label, {.name = "answer " + answer.label,
                                  .is_on = i == 0 && !dialog.needs_a_click,
                                  .width = width_of(answer.label) + em(1.6F)}) ||
            (by_key && !is_new && !dialog.needs_a_click)) {
            chosen = i;
        }
        ImGui::SameLine();
    }
    return chosen;
}

}  // namespace

void draw_dialog(Workbench& bench) {
    if (!bench.dialogs.empty() && !ImGui::IsPopupOpen("dialog")) {
        ImGui::OpenPopup("dialog");
    }
    ImGui::SetNextWindowPos(Vec2(ImGui::GetIO().DisplaySize) * Vec2(0.5F, 0.4F), ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({em(30), 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(1.1F), em()});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.5F), em(0.55F)});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, em(0.4F));
    if (ImGui::BeginPopupModal("dialog", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove)) {
        const std::optional<std::size_t> chosen =
            bench.dialogs.empty() ? std::nullopt : chosen_answer(bench.dialogs.front());
        if (chosen) {
            // Its answer may ask another.
            Dialog dialog = std::move(bench.dialogs.front());
            bench.dialogs.pop_front();
            const auto& act = dialog.answers[*chosen].act;
            if (const Result<> done = act ? act(dialog.typed.value_or("")) : Result<>(); !done) {
                dialog.complaint = done.error().message;
                bench.dialogs.push_front(std::move(dialog));
            } else {
                ImGui::CloseCurrentPopup();
            }
        }
        ImGui::EndPopup();
    }
    ImGui::PopStyleVar(3);
}

}  // namespace enfilade::editor
