#include "content/reference_cells.hpp"

#include <algorithm>
#include <cmath>
#include <format>

#include "content/documents.hpp"
#include "content/merge.hpp"
#include "content/plain_values.hpp"
#include "core/text.hpp"

namespace enfilade::reference {
namespace {

std::string any_one_of(const std::vector<std::string>& words) {
    return one_of(std::vector<std::string_view>(words.begin(), words.end()));
}

/// A long row of noughts is hard to count.
std::string bound_text(double bound) {
    return std::abs(bound) < 1e6 ? number_text(bound) : std::format("{:g}", bound);
}

std::string unit_and_range(const Field& field) {
    const std::string_view unit = bare_unit(field.quantity);
    std::string text = unit.empty() ? "" : " in " + std::string(unit);
    if (std::isfinite(field.min) && std::isfinite(field.max)) {
        text += ", " + bound_text(field.min) + " to " + bound_text(field.max);
    } else if (std::isfinite(field.min) || std::isfinite(field.max)) {
        text += std::isfinite(field.min) ? ", at least " + bound_text(field.min) : ", at most " + bound_text(field.max);
    }
    std::vector<std::string> words;
    std::ranges::transform(field.number_words, std::back_inserter(words),
                           [](const Field::Word& word) { return code(word.name); });
    return words.empty() ? text : text + ", or " + any_one_of(words);
}

std::string choices_cell(const Type& type, const Linker& link) {
    std::vector<std::string> names;
    std::ranges::transform(type.choices, std::back_inserter(names),
                           [](const Choice& choice) { return code(choice.name); });
    return link(type, "choice") + ": " + any_one_of(names);
}

std::string alternatives_cell(const Type& type, const Field& field, const Linker& link) {
    std::vector<std::string> names;
    std::ranges::transform(type.alternatives, std::back_inserter(names),
                           [&](TypeOf of) { return link(of(), code(of().name)); });
    return field.is_inline ? any_one_of(names) + ", with its keys beside this one"
                           : "table whose " + code(variant_tag) + " is " + any_one_of(names);
}

std::string vector_cell(const Type& type, const Field& field, const void* preset) {
    const bool takes_one = preset != nullptr && takes_one_number(type, preset);
    return std::to_string(type.size / sizeof(float)) + (takes_one ? " numbers (or one for all)" : " numbers") +
           unit_and_range(field);
}

/// To six digits, so that an angle that is held in radians reads as it was written.
void round_numbers(Json& json) {
    if (json.is_number_float()) {
        json = std::abs(json.get<double>()) < 1e-6 ? Json(0) : Json::parse(number_text(json.get<double>()));
    } else if (json.is_structured()) {
        for (Json& item : json) {
            round_numbers(item);
        }
    }
}

}  // namespace

std::string code(std::string_view text) {
    return "`" + std::string(text) + "`";
}

std::string prose(std::string_view doc) {
    std::string text;
    bool is_code = false;
    for (const char letter : doc) {
        is_code = is_code != (letter == '`');
        if (letter == '|' || (!is_code && (letter == '<' || letter == '*'))) {
            text += '\\';
        }
        text += letter == '\n' ? ' ' : letter;
    }
    return text;
}

std::string type_cell(const Type& type, const Field& field, const void* preset, const Linker& link) {
    switch (type.form) {
        case Form::boolean:
            return "true or false";
        case Form::integer:
            return "whole number" + unit_and_range(field);
        case Form::real:
            return (field.quantity == Quantity::share ? "share" : "number") + unit_and_range(field);
        case Form::text:
            return field.named.empty() ? "text" : std::string(field.named) + " name";
        case Form::bytes:
            return "bytes";
        case Form::choice:
            return choices_cell(type, link);
        case Form::vector:
            return vector_cell(type, field, preset);
        case Form::rotation:
            return "rotation";
        case Form::color:
            return "colour";
        case Form::reference:
            return link(type, type.name) + " name";
        case Form::entity:
            return "entity";
        case Form::record:
            if (const Field* brief = shorthand_of(type)) {
                return link(type, "table") + ", or just " + code(brief->name);
            }
            return link(type, "table");
        case Form::list:
            return "list, each: " + type_cell(type.element(), field, nullptr, link);
        case Form::map:
            return "by " + type_cell(type.key(), Field{.named = "any"}, nullptr, link) + ": " +
                   type_cell(type.element(), field, nullptr, link);
        case Form::optional:
            return type_cell(type.element(), field, nullptr, link);
        case Form::variant:
            return alternatives_cell(type, field, link);
        case Form::open:
            break;
    }
    return link(type, type.name);
}

std::string default_cell(const Field& field, const void* preset) {
    const Type& type = field.type();
    if (field.is_required) {
        return "**required**";
    }
    if (type.form == Form::variant && field.is_inline) {
        return code(in_quotes(type.alternatives[type.count(preset)]().name));
    }
    Json json = to_json(type, field, preset, nullptr, WithState::no);
    if (type.form == Form::record) {
        const Json usual = to_json(type, field, Value(type).data(), nullptr, WithState::no);
        for (const auto& [key, value] : usual.items()) {
            if (json.contains(key) && json[key] == value) {
                json.erase(key);
            }
        }
    }
    round_numbers(json);
    return json.empty() || (json.is_string() && json.get_ref<const std::string&>().empty())
               ? ""
               : prose(code(toml_value(json)));
}

std::string former_names_note(std::span<const std::string_view> names) {
    std::vector<std::string> words;
    std::ranges::transform(names, std::back_inserter(words), code);
    return words.empty() ? "" : " Formerly " + any_one_of(words) + ".";
}

}  // namespace enfilade::reference
