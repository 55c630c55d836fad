#include "editor/panels/values.hpp"

#include <charconv>
#include <cmath>

#include "content/documents.hpp"
#include "core/text.hpp"

namespace enfilade::editor {
namespace {

/// A number if it is one, or else a text, which may have a unit.
Json typed_number(const std::string& typed) {
    std::string_view text = trimmed(typed);
    text.remove_prefix(text.starts_with('+') ? 1 : 0);
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(number)) {
        return std::string(text);
    }
    // A seed may have more digits than a double holds.
    std::int64_t whole = 0;
    const auto [whole_end, whole_error] = std::from_chars(text.data(), text.data() + text.size(), whole);
    return whole_error == std::errc() && whole_end == end ? Json(whole) : Json(number);
}

std::string range_in_words(const Field& field) {
    const auto bare = [&](double number) { return number_text(to_bare(number, field.quantity)); };
    const std::string unit = bare_unit(field.quantity).empty() ? "" : " " + std::string(bare_unit(field.quantity));
    if (std::isfinite(field.min) && std::isfinite(field.max)) {
        return "From " + bare(field.min) + " to " + bare(field.max) + unit + ".";
    }
    return unit.empty() ? "" : "In" + unit + ".";
}

class ValueEditor {
public:
    ValueEditor(Workbench& bench, const Sheet& sheet, const Slot& slot, float width)
        : bench_(bench), sheet_(sheet), slot_(slot), name_(dotted(slot.path)), width_(width), color_(color_of(slot)) {}

    void draw() {
        if (slot_.is_tag) {
            tag();
            return;
        }
        switch (slot_.type->form) {
            case Form::boolean:
                boolean();
                break;
            case Form::integer:
            case Form::real:
                number();
                break;
            case Form::text:
                text();
                break;
            case Form::choice:
                choice();
                break;
            case Form::vector:
            case Form::rotation:
                numbers();
                break;
            case Form::color:
                color();
                break;
            case Form::reference:
                reference();
                break;
            default:
                write_beside("Only systems set it");
        }
    }

private:
    void offer(const Json& value) {
        Value scratch(*slot_.type);
        if (const Result<> sound = sheet_.bind(slot_, value, scratch.data()); !sound) {
            bench_.tell(sound.error().message, true);
        } else {
            bench_.set(sheet_, slot_.path, value);
        }
    }

    void unset() {
        std::ignore = bench_.change("Unset " + name_, [&](Project::Edit& edit) {
            return slot_.is_optional ? remove_value(edit, sheet_, slot_.path) : revert_value(edit, sheet_, slot_.path);
        });
    }

    [[nodiscard]] std::string shown() const {
        return slot_.is_missing() ? "Choose…" : slot_.value().is_null() ? "unset" : in_brief(slot_.value());
    }

    void pick(std::vector<PickOption> options) {
        if (slot_.is_optional) {
            options.insert(options.begin(), {"", "", "unset", ink::dim});
        }
        if (const auto picked = picker(name_, shown(), width_, color_, [&] { return options; })) {
            picked->empty() ? unset() : bench_.set(sheet_, slot_.path, *picked);
        }
    }

    void tag() {
        std::vector<PickOption> options;
        options.reserve(slot_.type->alternatives.size());
        for (const TypeOf alternative : slot_.type->alternatives) {
            options.push_back({std::string(alternative().name), std::string(alternative().doc)});
        }
        pick(std::move(options));
    }

    void choice() {
        std::vector<PickOption> options;
        options.reserve(slot_.type->choices.size());
        for (const Choice& each : slot_.type->choices) {
            options.push_back({std::string(each.name), std::string(each.doc)});
        }
        pick(std::move(options));
    }

    void boolean() {
        const float left = ImGui::GetCursorPosX();
        if (checkbox(name_, slot_.value() == true)) {
            bench_.set(sheet_, slot_.path, slot_.value() != true);
        }
        write_beside(slot_.value().is_null() ? "unset" : "");
        ImGui::SameLine();
        ImGui::Dummy({std::max(left + width_ - ImGui::GetCursorPosX(), 0.0F), 0});
    }

    [[nodiscard]] Scrubbing scrubbing() const {
        const Field& field = *slot_.field;
        const bool is_coarse = slot_.type->form == Form::integer || slot_.type->form == Form::rotation ||
                               field.quantity == Quantity::angle;
        return {is_coarse ? 1 : 0.01, to_bare(field.min, field.quantity), to_bare(field.max, field.quantity)};
    }

    void number() {
        const Json& value = slot_.value();
        const std::string_view suffix = value.is_null()     ? "unset"
                                        : value.is_number() ? bare_unit(slot_.field->quantity)
                                                            : "";
        if (const auto typed = number_field(name_, in_brief(value), width_, color_, suffix, scrubbing())) {
            trimmed(*typed).empty() && !slot_.is_entry ? unset() : offer(typed_number(*typed));
        }
    }

    void numbers() {
        const std::size_t count = slot_.type->form == Form::rotation ? 3 : slot_.type->size / sizeof(float);
        Json list = slot_.value();
        if (!list.is_array() || list.size() != count) {
            list = std::vector<Json>(count, list.is_structured() ? Json() : list);
        }
        const float gap = em(0.15F);
        const float width = (width_ - (gap * static_cast<float>(count - 1))) / static_cast<float>(count);
        const std::string_view unit = slot_.type->form == Form::rotation ? "°" : bare_unit(slot_.field->quantity);
        for (std::size_t i = 0; i < count; ++i) {
            if (i > 0) {
                ImGui::SameLine(0, gap);
            }
            Scrubbing dragging = scrubbing();
            dragging.step = std::max(dragging.step, 0.05);
            dragging.is_proportional = false;
            dragging.grip = count == 3 ? ink::axes.at(i) : ink::dim;
            if (const auto typed = number_field(name_ + "." + std::to_string(i), in_brief(list[i]), width, color_,
                                                list[i].is_number() ? unit : "", dragging)) {
                Json next = list[0].is_null() ? blank(*slot_.type, *slot_.field) : list;
                next[i] = typed_number(*typed);
                offer(next);
            }
        }
    }

    void color() {
        const float left = ImGui::GetCursorPosX();
        const bool is_set = !slot_.value().is_null();
        if (const auto picked = swatch(name_, is_set ? sheet_.read<Color>(slot_.path) : ink::well)) {
            offer(tidy_json(*picked));
        }
        if (!is_set) {
            ImGui::GetWindowDrawList()->AddLine(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), packed(ink::dim));
        }
        if (width_ < em(4)) {
            return;
        }
        ImGui::SameLine();
        const std::string text = is_set && !slot_.value().is_string()
                                     ? text_in(tidy_json(sheet_.read<Color>(slot_.path)))
                                     : text_in(slot_.value());
        if (const auto typed =
                text_field(name_, text, left + width_ - ImGui::GetCursorPosX(), color_, is_set ? "" : "unset")) {
            const std::string digits(trimmed(*typed));
            digits.empty() ? unset() : offer(digits.starts_with('#') ? digits : "#" + digits);
        }
    }

    void text() {
        if (slot_.field->named.empty()) {
            if (const auto typed =
                    text_field(name_, text_in(slot_.value()), width_, color_, slot_.is_missing() ? "needed" : "")) {
                offer(*typed);
            }
            return;
        }
        const auto options = [&] {
            std::vector<PickOption> all = options_from(names_for(bench_.catalogue(), sheet_, slot_, bench_.level));
            if (!slot_.field->is_required && !slot_.is_entry) {
                all.insert(all.begin(), {"", "", "none", ink::dim});
            }
            return all;
        };
        if (const auto picked = picker(name_, shown().empty() ? "none" : shown(), width_, color_, options, true)) {
            name(*picked);
        }
    }

    /// No name is best said by leaving the key out.
    void name(const std::string& picked) {
        picked.empty() && !slot_.is_entry && slot_.inherited->is_null() && slot_.is_own()
            ? unset()
            : bench_.set(sheet_, slot_.path, picked);
    }

    void reference() {
        const std::string kind(slot_.type->name);
        const std::string value = text_in(slot_.value());
        const auto index = sheet_.names().index_of(kind, value);
        const float room = index ? ImGui::GetFrameHeight() : 0;
        const auto picked = picker(name_,
                                   slot_.is_missing() ? "Choose…"
                                   : value.empty()    ? "none"
                                                      : value,
                                   width_ - room, index || value.empty() ? color_ : ink::bad,
                                   [&] { return definitions_of(bench_, kind, !slot_.field->is_required); });
        if (picked) {
            name(*picked);
        }
        if (index) {
            ImGui::SameLine(0, 0);
            if (button("→", {.name = name_ + " open",
                             .tip = "Open this " + kind,
                             .is_quiet = true,
                             .width = room,
                             .color = ink::dim})) {
                bench_.select({kind, std::string(sheet_.names().name_of(kind, *index))});
            }
        }
    }

    Workbench& bench_;
    const Sheet& sheet_;
    const Slot& slot_;
    std::string name_;
    float width_;
    Color color_;
};

}  // namespace

Color color_of(const Slot& slot) {
    if (slot.is_missing()) {
        return ink::bad;
    }
    return slot.is_own() ? ink::plain : slot.is_inherited() ? ink::inherited : ink::dim;
}

std::string about_slot(const Sheet& sheet, const Slot& slot) {
    const Field& field = *slot.field;
    std::string text(slot.is_entry && !slot.type->doc.empty() ? slot.type->doc : field.doc);
    const auto add = [&](const std::string& line) { text += line.empty() ? "" : "\n" + line; };
    if (!slot.is_compound()) {
        add(range_in_words(field));
        if (const std::vector<std::string_view> units = units_of(field.quantity); units.size() > 1) {
            add("It may be typed in " + one_of(units) + ".");
        }
        std::vector<std::string_view> words;
        std::ranges::transform(field.number_words, std::back_inserter(words), &Field::Word::name);
        add(words.empty() ? "" : "Or type " + one_of(words) + ".");
        add(slot.fallback->is_null() || field.is_required ? "" : "Default: " + toml_value(*slot.fallback));
    }
    if (slot.is_inherited()) {
        add(sheet.parent().empty() || sheet.is_inherited() ? "Inherited."
                                                           : "Inherited from " + in_quotes(sheet.parent()) + ".");
    } else if (slot.is_own() && !slot.inherited->is_null() && !slot.is_compound()) {
        add("It overrides the inherited " + toml_value(*slot.inherited) + ".");
    }
    return text;
}

std::vector<PickOption> definitions_of(const Workbench& bench, std::string_view kind, bool may_be_none) {
    std::vector<PickOption> options = options_from(bench.catalogue().list({std::string(kind)}));
    if (may_be_none) {
        options.insert(options.begin(), {"", "", "none", ink::dim});
    }
    return options;
}

std::vector<PickOption> members_of(const Sheet& sheet, const Type& open) {
    std::vector<PickOption> options;
    for (const Type* member : sheet.names().members_of(open.name)) {
        options.push_back({std::string(member->name), std::string(member->doc)});
    }
    std::ranges::sort(options, {}, &PickOption::value);
    return options;
}

void edit_value(Workbench& bench, const Sheet& sheet, const Slot& slot, float width) {
    ValueEditor(bench, sheet, slot, width).draw();
}

void offer_revert(Workbench& bench, const Sheet& sheet, const Slot& slot) {
    ImGui::SameLine(0, 0);
    const std::string name = dotted(slot.path);
    if (slot.is_inherited() && slot.is_optional) {
        if (button("×", {.name = name + " unset", .tip = "Unset it", .is_quiet = true, .color = ink::dim})) {
            std::ignore = bench.change("Unset " + name,
                                       [&](Project::Edit& edit) { return remove_value(edit, sheet, slot.path); });
        }
    } else if (!slot.is_own()) {
        ImGui::Dummy({ImGui::GetFrameHeight(), 0});
    } else if (button("↺", {.name = name + " revert",
                            .tip = slot.inherited->is_null() ? "Unset it" : "Go back to what is inherited",
                            .is_quiet = true,
                            .color = slot.inherited->is_null() ? ink::dim : ink::accent})) {
        std::ignore =
            bench.change("Revert " + name, [&](Project::Edit& edit) { return revert_value(edit, sheet, slot.path); });
    }
}

}  // namespace enfilade::editor
