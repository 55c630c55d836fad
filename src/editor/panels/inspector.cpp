#include "editor/panels/inspector.hpp"

#include "editor/model/commands.hpp"
#include "editor/panels/live_state.hpp"
#include "editor/panels/slot_rows.hpp"
#include "editor/panels/values.hpp"

namespace enfilade::editor {
namespace {

void draw_welcome() {
    heading("Nothing is selected");
    paragraph("Click something in the scene or in the outline. The Place tab has things to add.");
    heading("Moving about");
    for (const auto& [keys, does] : {std::pair("Right button", "look, and fly with W A S D Q E"),
                                     {"Middle button", "pan"},
                                     {"Alt + drag", "orbit"},
                                     {"Wheel", "nearer and farther"},
                                     {"F", "go to the selection"},
                                     {"W, E, R", "move, rotate, scale"},
                                     {"Ctrl + drag", "the opposite of Snap"},
                                     {"F5", "play"}}) {
        write(keys);
        ImGui::SameLine(em(7.5F));
        write(does, ink::dim);
    }
}

bool holds_match(const Sheet& sheet, const Slot& slot, const std::string& search) {
    return matches(slot.key(), search) ||
           std::ranges::any_of(sheet.children(slot), [&](const Slot& inner) { return matches(inner.key(), search); });
}

}  // namespace

void Inspector::draw_head(const Sheet& sheet) {
    const KeyPath& address = sheet.address();
    ImGui::PushFont(nullptr, ImGui::GetStyle().FontSizeBase * 1.25F);
    write(address.back(), ink::plain, Typeface::bold);
    ImGui::PopFont();
    const std::size_t others = bench_.selection.size() - 1;
    write(address.size() == 4 ? "object of " + address[1] : std::string(sheet.type().name), ink::dim);
    tip(sheet.type().doc);
    if (others > 0 || sheet.is_inherited()) {
        ImGui::SameLine();
        write(others > 0 ? "and " + std::to_string(others) + " more" : "from the base", ink::inherited);
    }
    if (address.size() < 2) {
        return;
    }
    if (button("Rename", {.tip = "F2. What names it follows, and old saves keep working.",
                          .is_enabled = !sheet.is_inherited()})) {
        ask_to_rename(bench_, address);
    }
    ImGui::SameLine();
    if (button(address.size() == 4 ? "Duplicate" : "Copy", {.tip = "Ctrl+D"})) {
        duplicate_selection(bench_);
    }
    ImGui::SameLine();
    if (address.size() == 2 && button("Extend", {.tip = "Make another that inherits from it"})) {
        ask_to_create(bench_, address[0], address[1]);
    }
    ImGui::SameLine();
    if (button("Delete", {.is_enabled = address.size() == 4 || sheet.root().is_own()})) {
        delete_things(bench_, bench_.selection);
    }
    draw_lineage(sheet);
}

void Inspector::draw_lineage(const Sheet& sheet) {
    const std::string kind(sheet.type().name);
    const KeyPath key = sheet.address() / sheet.parent_key();
    ImGui::AlignTextToFramePadding();
    write(key.back(), ink::dim);
    ImGui::SameLine(em(5));
    const auto picked = picker("parent", sheet.parent().empty() ? "none" : sheet.parent(),
                               ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight(), ink::inherited,
                               [&] { return definitions_of(bench_, kind, true); });
    tip("What it inherits from. Inherited values are blue, and an amber mark shows what it says itself.");
    if (picked) {
        std::ignore = bench_.change("Set " + key.back() + " of " + sheet.address().back(), [&](Project::Edit& edit) {
            return edit.set(key, picked->empty() ? Json() : Json(*picked));
        });
    }
    ImGui::SameLine(0, 0);
    if (button("→",
               {.name = "parent open", .is_enabled = !sheet.parent().empty(), .is_quiet = true, .color = ink::dim})) {
        bench_.select({kind, sheet.parent()});
    }
    for (const auto& [list, words] : {std::pair("remove", "Removed: "), {"formerly", "Old saves know it as "}}) {
        for (const Json& entry : entry_of(*sheet.root().own, list)) {
            const KeyPath where = sheet.address() / list;
            if (button("×", {.name = list + (" " + text_in(entry)),
                             .tip = "Take this back",
                             .is_quiet = true,
                             .color = ink::dim})) {
                std::ignore = bench_.change("Take back " + text_in(entry), [&](Project::Edit& edit) {
                    return set_listed(edit, where, text_in(entry), false);
                });
            }
            write_beside(words + text_in(entry));
        }
    }
}

void Inspector::draw_problems(const Sheet& sheet) {
    for (std::size_t i = 0; i < bench_.problems().size(); ++i) {
        if (const auto& [address, path] = bench_.places_of_problems()[i];
            address == sheet.address() && begins_with(path, head_of(bench_.detail, 2))) {
            paragraph("⚠ " + bench_.problems()[i].message, ink::bad);
        }
    }
}

void Inspector::draw_detail(const Sheet& sheet, SlotRows& rows) {
    const KeyPath path = bench_.detail;
    const std::optional<Slot> slot = sheet.find(path);
    if (button("◂ " + sheet.address().back(), {.name = "whole", .tip = "Show the whole of it"}) || !slot) {
        bench_.detail.clear();
        return;
    }
    write_beside(dotted(head_of(path, path.size() - 1)));
    ImGui::PushFont(nullptr, ImGui::GetStyle().FontSizeBase * 1.25F);
    write(slot->type->form == Form::open ? std::string(slot->type->name) : path.back(), ink::plain, Typeface::bold);
    ImGui::PopFont();
    const std::vector<Slot> held = slot->type->form == Form::open ? sheet.children(*slot) : std::vector<Slot>();
    paragraph(!held.empty() ? held[0].type->doc : slot->type->doc.empty() ? slot->field->doc : slot->type->doc);
    if (slot->is_entry) {
        if (button("Rename", {.tip = "F2", .is_enabled = may_rename_selection(bench_)})) {
            rename_selection(bench_);
        }
        ImGui::SameLine();
        if (button("Delete")) {
            delete_selection(bench_);
        }
    }
    draw_problems(sheet);
    ImGui::Separator();
    slot->is_compound() && slot->type->form != Form::open ? rows.draw_within(*slot) : rows.draw(*slot, true);
}

void Inspector::offer_parts(const Sheet& sheet, const std::vector<Slot>& parts) {
    std::vector<PickOption> options;
    for (const Slot& part : parts) {
        if (part.is_optional && part.is_compound() && part.given->is_null()) {
            options.push_back({part.key(), std::string(part.field->doc)});
        }
    }
    if (options.empty()) {
        return;
    }
    std::ranges::sort(options, {}, &PickOption::value);
    ImGui::Spacing();
    const bool opens = button(sheet.type().name == PrefabId::kind ? "+ Add a component" : "+ Add a part",
                              {.name = "add part", .width = ImGui::GetContentRegionAvail().x});
    if (const auto picked = pick_list("add part", opens, [&] { return options; })) {
        const Slot part = *sheet.find({*picked});
        bench_.set(sheet, part.path, blank(*part.type, *part.field));
    }
}

void Inspector::draw_parts(const Sheet& sheet, SlotRows& rows) {
    const Slot root = sheet.root();
    const std::vector<Slot> parts = sheet.children(root);
    const auto given =
        std::ranges::count_if(parts, [](const Slot& part) { return part.is_compound() && !part.given->is_null(); });
    if (std::exchange(searched_in_, sheet.address()) != sheet.address()) {
        search_.clear();
    }
    if (given > 4) {
        search_field("inspector search", search_, "Find a part or a field");
    }
    ImGui::Separator();
    if (rows.consult_tools(root)) {
        return;
    }
    const Within searching(search_.empty() ? "" : "found");
    for (const Slot& part : parts) {
        const bool is_a_part = part.is_optional && part.is_compound();
        if ((is_a_part && part.given->is_null()) || (!search_.empty() && !holds_match(sheet, part, search_))) {
            continue;
        }
        if (is_a_part) {
            const Vec2 corner = Vec2(ImGui::GetCursorScreenPos());
            ImGui::GetWindowDrawList()->AddRectFilled(
                corner, corner + Vec2(ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()), packed(ink::raised),
                3);
        }
        rows.draw(part, !search_.empty() || (is_a_part && given <= 2) ? std::optional(true) : std::nullopt);
    }
    rows.draw_strays(root);
    offer_parts(sheet, parts);
}

void Inspector::draw() {
    const Sheet* sheet = bench_.selected_sheet();
    if (shop_.rehearsal && shop_.world()->exists(shop_.selected_entity())) {
        if (button("Now", {.is_on = shows_state_}) || sheet == nullptr) {
            shows_state_ = true;
        }
        ImGui::SameLine();
        shows_state_ = !button("As written", {.is_on = !shows_state_, .is_enabled = sheet != nullptr}) && shows_state_;
        if (shows_state_) {
            draw_live_state(*shop_.world(), shop_.selected_entity());
            return;
        }
    }
    if (sheet == nullptr) {
        draw_welcome();
        return;
    }
    const Within within(dotted(sheet->address()));
    SlotRows rows(bench_, tools_, *sheet);
    if (!bench_.detail.empty()) {
        const Within alone(dotted(bench_.detail));
        draw_detail(*sheet, rows);
        return;
    }
    draw_head(*sheet);
    draw_problems(*sheet);
    draw_parts(*sheet, rows);
}

}  // namespace enfilade::editor
