#include "editor/panels/slot_rows.hpp"

#include "editor/model/commands.hpp"
#include "editor/panels/values.hpp"

namespace enfilade::editor {
namespace {

std::string label_of(const Slot& slot) {
    return slot.index ? std::to_string(*slot.index + 1) : slot.key();
}

bool is_small(const Json& value) {
    return json_text(value).size() < 320;
}

std::string summary_of(const Sheet& sheet, const Slot& slot) {
    if (!is_small(*slot.given)) {
        const bool is_a_collection = slot.type->form == Form::list || slot.type->form == Form::map;
        return is_a_collection ? std::to_string(slot.given->size()) + " of them" : in_brief(*slot.given).substr(0, 160);
    }
    return in_brief(respelled(*slot.given, {}, *slot.type, sheet.names()));
}

}  // namespace

SlotRows::SlotRows(Workbench& bench, const Toolbox& tools, const Sheet& sheet)
    : bench_(bench),
      tools_(tools),
      sheet_(sheet),
      column_(ImGui::GetCursorPosX() + std::min(0.36F * ImGui::GetContentRegionAvail().x, em(11))) {}

Slot SlotRows::outer_of(const Slot& slot) const {
    return *sheet_.find(head_of(slot.path, slot.path.size() - 1));
}

float SlotRows::value_width() const {
    return ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight();
}

void SlotRows::context_menu(const Slot& slot) {
    const Slot outer = outer_of(slot);
    const bool has_free_key = outer.type->form == Form::map && outer.type->key().form == Form::text;
    if (slot.is_compound() && menu_item("Show alone")) {
        bench_.detail = slot.path;
    }
    if (has_free_key && outer.field->named.empty() && menu_item("Rename…")) {
        ask_to_rename(bench_, sheet_.address(), slot.path);
    }
    if (outer.type->form == Form::list && menu_item("Duplicate")) {
        Json list = outer.value();
        list.push_back(slot.value());
        bench_.set(sheet_, outer.path, reordered(list, list.size() - 1, *slot.index + 1));
    }
    if (has_free_key && outer.field->named.empty() && menu_item("Duplicate")) {
        const auto is_taken = [&](const std::string& key) { return outer.value().contains(key); };
        bench_.set(sheet_, outer.path / free_name(slot.key(), is_taken), slot.value());
    }
    if (outer.type->form != Form::list && menu_item("Revert", nullptr, slot.is_own())) {
        std::ignore = bench_.change("Revert " + dotted(slot.path),
                                    [&](Project::Edit& edit) { return revert_value(edit, sheet_, slot.path); });
    }
    if (menu_item("Remove", nullptr, !slot.given->is_null())) {
        delete_within(bench_, sheet_.address(), slot.path);
    }
}

/// For the widget that has just been made: the mark of an override, the tooltip, dragging and the menu.
void SlotRows::serve_label(const Slot& slot, std::string_view shown) {
    if (slot.is_own() && (!sheet_.parent().empty() || sheet_.is_inherited())) {
        const float x = ImGui::GetWindowPos().x + em(0.15F);
        ImGui::GetWindowDrawList()->AddRectFilled({x, ImGui::GetItemRectMin().y + 2},
                                                  {x + em(0.15F), ImGui::GetItemRectMax().y - 2}, packed(ink::accent));
    }
    if (ImGui::IsItemHovered()) {
        tip(std::string(shown) + "\n" + about_slot(sheet_, slot));
    }
    const Within within(dotted(slot.path));
    ImGui::OpenPopupOnItemClick("menu");
    if (slot.index) {
        const KeyPath list = head_of(slot.path, slot.path.size() - 1);
        if (const auto from = drag_to_order(dotted(list), *slot.index, in_brief(slot.value()).substr(0, 60));
            from && *from < outer_of(slot).value().size()) {
            bench_.set(sheet_, list, reordered(outer_of(slot).value(), *from, *slot.index));
        }
    }
    if (ImGui::BeginPopup("menu")) {
        context_menu(slot);
        ImGui::EndPopup();
    }
}

void SlotRows::label(const Slot& slot, float room) {
    const std::string shown = label_of(slot);
    const Vec2 corner = ImGui::GetCursorScreenPos();
    {
        const Within within(dotted(slot.path));
        ImGui::InvisibleButton("label", {room, ImGui::GetFrameHeight()});
    }
    mark(dotted(slot.path) + " label");
    draw_text(corner + Vec2(em(0.9F), ImGui::GetStyle().FramePadding.y), shown, color_of(slot), room - em());
    if (slot.index) {
        draw_text(corner + Vec2(0, ImGui::GetStyle().FramePadding.y), "⋮", ink::dim);
    }
    serve_label(slot, shown);
    ImGui::SameLine(0, 0);
}

void SlotRows::end_row(const Slot& slot) {
    const bool is_removable = slot.is_entry || (slot.is_optional && slot.is_compound() && !slot.given->is_null());
    if (!is_removable) {
        offer_revert(bench_, sheet_, slot);
        return;
    }
    ImGui::SameLine(0, 0);
    if (button("×", {.name = dotted(slot.path) + " remove", .tip = "Remove it", .is_quiet = true, .color = ink::dim})) {
        delete_within(bench_, sheet_.address(), slot.path);
    }
}

void SlotRows::draw_held(const Slot& slot, bool starts_open) {
    const std::string name = dotted(slot.path);
    const std::vector<Slot> held = sheet_.children(slot);
    const std::string shown = label_of(slot);
    const float room = std::max(width_of(shown) + em(1.5F), em(3));
    bool is_open = false;
    if (held.empty() || held[0].type->fields.empty()) {
        label(slot, room);
    } else {
        is_open = fold(name + " fold", shown, starts_open, "", color_of(slot), ImGui::GetContentRegionAvail().x - room);
        serve_label(slot, shown);
        ImGui::SameLine(0, 0);
    }
    const std::string what = held.empty() ? "Choose…" : held[0].key();
    const std::string more = held.empty() || is_open ? "" : "   " + summary_of(sheet_, held[0]);
    const auto picked = picker(name, what + more, value_width(), held.empty() ? ink::bad : color_of(slot),
                               [&] { return members_of(sheet_, *slot.type); });
    tip(held.empty() ? "" : held[0].type->doc);
    if (picked && *picked != what) {
        // What the two have in common stays, such as the children of a branch.
        Json kept = Json::object();
        for (const Field& field : member_called(sheet_.names(), *slot.type, *picked)->fields) {
            const Field* old = held.empty() ? nullptr : held[0].type->field(field.name);
            if (old != nullptr && old->type == field.type && old->named == field.named &&
                held[0].value().contains(field.name)) {
                kept[field.name] = held[0].value()[field.name];
            }
        }
        bench_.set(sheet_, slot.path, {{*picked, kept}});
    }
    end_row(slot);
    if (is_open) {
        ImGui::Indent();
        draw_within(held[0]);
        ImGui::Unindent();
    }
}

void SlotRows::draw(const Slot& slot, std::optional<bool> starts_open) {
    const std::string name = dotted(slot.path);
    const float room = slot.index ? em(3) : std::max(column_ - ImGui::GetCursorPosX(), em(4.5F));
    if (!slot.is_compound()) {
        label(slot, room);
        edit_value(bench_, sheet_, slot, value_width());
        end_row(slot);
        return;
    }
    if (slot.type->form == Form::open) {
        draw_held(slot, starts_open.value_or(slot.path.size() - bench_.detail.size() < 6));
        return;
    }
    if (slot.is_optional && slot.value().is_null()) {
        label(slot, room);
        if (button("Add", {.name = name + " add"})) {
            bench_.set(sheet_, slot.path, blank(*slot.type, *slot.field));
        }
        return;
    }
    const std::string shown = label_of(slot);
    const bool is_open =
        fold(name, shown,
             starts_open.value_or(slot.is_missing() ||
                                  ((slot.is_own() || (slot.is_inherited() && !slot.is_optional &&
                                                      (slot.type->form == Form::record || slot.field->is_required))) &&
                                   is_small(slot.value()))),
             summary_of(sheet_, slot), color_of(slot), ImGui::GetFrameHeight());
    serve_label(slot, shown);
    end_row(slot);
    if (is_open) {
        ImGui::Indent();
        draw_within(slot);
        ImGui::Unindent();
    }
}

void SlotRows::add_to_list(const Slot& list) {
    const std::string name = dotted(list.path) + " add";
    const Type& element = written_type(list.type->element());
    const bool is_pressed = button("+ Add", {.name = name, .color = ink::dim});
    Json added;
    if (element.form == Form::open || element.form == Form::reference ||
        (element.form == Form::text && !list.field->named.empty())) {
        const auto options = [&] {
            return element.form == Form::open ? members_of(sheet_, element)
                   : element.form == Form::reference
                       ? definitions_of(bench_, element.name, false)
                       : options_from(names_for(bench_.catalogue(), sheet_, list, bench_.level));
        };
        if (const auto picked = pick_list(name, is_pressed, options, element.form == Form::text)) {
            added = element.form == Form::open ? Json{{*picked, Json::object()}} : Json(*picked);
        }
    } else if (is_pressed) {
        added = blank(element, *list.field);
    }
    if (!added.is_null()) {
        Json longer = list.value().is_array() ? list.value() : Json::array();
        longer.push_back(added);
        bench_.set(sheet_, list.path, longer);
    }
}

void SlotRows::add_to_map(const Slot& map) {
    const std::string name = dotted(map.path) + " add";
    const Json fresh = blank(map.type->element(), *map.field);
    const bool is_pressed = button("+ Add", {.name = name, .color = ink::dim});
    const Type& key = map.type->key();
    if (key.form == Form::reference || !map.field->named.empty()) {
        const auto options = [&] {
            std::vector<PickOption> all = key.form == Form::reference
                                              ? definitions_of(bench_, key.name, false)
                                              : options_from(names_for(bench_.catalogue(), sheet_, map, bench_.level));
            std::erase_if(all, [&](const PickOption& option) { return map.value().contains(option.value); });
            return all;
        };
        if (const auto picked = pick_list(name, is_pressed, options)) {
            bench_.set(sheet_, map.path / *picked, fresh);
        }
    } else if (is_pressed) {
        ask_to_add(bench_, sheet_.address(), map.path, "new", fresh, false);
    }
}

bool SlotRows::consult_tools(const Slot& slot) {
    bool is_replaced = false;
    for (const std::unique_ptr<Tool>& tool : tools_) {
        is_replaced = tool->inspect(sheet_, slot) || is_replaced;
    }
    return is_replaced;
}

void SlotRows::draw_strays(const Slot& slot) {
    for (const std::string& key : sheet_.strays(slot)) {
        if (button("×", {.name = dotted(slot.path / key) + " remove", .tip = "Remove it"})) {
            std::ignore = bench_.change(
                "Remove " + key, [&](Project::Edit& edit) { return revert_value(edit, sheet_, slot.path / key); });
        }
        write_beside("unknown key: " + key, ink::bad);
    }
}

void SlotRows::draw_within(const Slot& slot) {
    if (consult_tools(slot)) {
        return;
    }
    for (const Slot& inner : sheet_.children(slot)) {
        draw(inner);
    }
    draw_strays(slot);
    if (slot.type->form == Form::list || slot.type->form == Form::map) {
        ImGui::SetCursorPosX(ImGui::GetCursorPosX() + em(0.9F));
        slot.type->form == Form::list ? add_to_list(slot) : add_to_map(slot);
    }
}

}  // namespace enfilade::editor
