#include "content/plain_values.hpp"

#include <algorithm>
#include <array>
#include <cfloat>
#include <charconv>
#include <cmath>

#include "core/text.hpp"

namespace enfilade {

using detail::as;
using Sort = Node::Sort;

namespace {

/// Whether an item of a list may be the decimals of the one before it, as in 1,5.
bool looks_like_decimals(const Node& list, std::size_t index) {
    const Node& item = list.items[index];
    return list.items[index - 1].is(Sort::integer) && item.is(Sort::integer) && item.integer >= 0 &&
           item.place.before().ends_with(',');
}

/// For a list of the wrong length.
Error wrong_list(const Node& node, std::string_view wanted) {
    for (std::size_t i = 1; node.is(Sort::list) && i < node.items.size(); ++i) {
        if (looks_like_decimals(node, i)) {
            return {mismatch(node, wanted) + "; write decimals with a point"};
        }
    }
    return {mismatch(node, wanted)};
}

Result<double> read_number(const Node& node, const Field& field) {
    Result<double> number = from_bare(node.real, field.quantity);
    if (node.is(Sort::text)) {
        std::string typed = lower_case(trimmed(node.text));
        std::ranges::replace_if(typed, [](char letter) { return letter == ' ' || letter == '-'; }, '_');
        const auto word = std::ranges::find(field.number_words, typed, &Field::Word::name);
        number = word != field.number_words.end() ? word->number : parse_quantity(node.text, field.quantity);
        if (!number && !field.number_words.empty()) {
            std::vector<std::string_view> names;
            std::ranges::transform(field.number_words, std::back_inserter(names), &Field::Word::name);
            return Error{mismatch(node, "a number, or " + one_of(names))};
        }
    } else if (!node.is(Sort::integer) && !node.is(Sort::real)) {
        return Error{mismatch(node, "a number")};
    }
    if (number && !field.allows(*number)) {
        const std::vector<std::string_view> units = units_of(field.quantity);
        const bool may_lack_unit = !node.is(Sort::text) && std::isfinite(*number) && units.size() > 1;
        return Error{about(node, out_of_range(field, *number)) +
                     (may_lack_unit ? "; in quotes, a number may have a unit: " + one_of(units) : "")};
    }
    if (number && std::abs(*number) > FLT_MAX) {
        return Error{about(node, "is too large")};
    }
    return number;
}

/// Reports at the very number that is wrong.
void read_floats(std::span<const Node> nodes, const Field& field, float* numbers, Report& report) {
    for (const Node& node : nodes) {
        if (const Result<double> number = read_number(node, field)) {
            *numbers = static_cast<float>(*number);
        } else {
            report.add(node.place, number.error().message);
        }
        ++numbers;
    }
}

Result<> read_integer(const Node& node, const Type& type, const Field& field, void* value) {
    const bool whole_real = node.is(Sort::real) && std::abs(node.real) < 1e15 && node.real == std::floor(node.real);
    if (!node.is(Sort::integer) && !whole_real) {
        return Error{mismatch(node, "a whole number")};
    }
    if (!field.allows(node.real)) {
        return Error{about(node, out_of_range(field, node.real))};
    }
    if (node.real < 0 && !type.is_signed) {
        return Error{about(node, "must not be negative")};
    }
    if (!type.set_integer(value, whole_real ? static_cast<std::int64_t>(node.real) : node.integer)) {
        return Error{about(node, "is too large")};
    }
    return {};
}

Result<> read_real(const Node& node, const Type& type, const Field& field, void* value) {
    const Result<double> number = read_number(node, field);
    if (!number) {
        return number.error();
    }
    if (type.size == sizeof(float)) {
        as<float>(value) = static_cast<float>(*number);
    } else {
        as<double>(value) = *number;
    }
    return {};
}

Result<> read_choice(const Node& node, const Type& type, void* value) {
    const std::string typed = lower_case(node.text);
    std::vector<std::string_view> names;
    for (const Choice& choice : type.choices) {
        if (!typed.empty() && (typed == lower_case(choice.name) || typed == lower_case(choice.formerly))) {
            type.set_integer(value, std::ssize(names));
            return {};
        }
        names.push_back(choice.name);
    }
    return Error{node.is(Sort::text) ? "unknown choice " + in_quotes(node.text) + suggest(node.text, names)
                                     : mismatch(node, one_of(names))};
}

Result<> read_vector(const Node& node, const Type& type, const Field& field, void* value, Report& report) {
    const std::span numbers(static_cast<float*>(value), type.size / sizeof(float));
    if (node.is(Sort::list) && node.items.size() == numbers.size()) {
        read_floats(node.items, field, numbers.data(), report);
    } else if (!node.is(Sort::list) && takes_one_number(type, value)) {
        read_floats({&node, 1}, field, numbers.data(), report);
        std::ranges::fill(numbers, float{numbers[0]});
    } else {
        return wrong_list(node, "a list of " + std::to_string(numbers.size()) + " numbers");
    }
    return {};
}

Result<> read_rotation(const Node& node, Quat& rotation, Report& report) {
    if (!node.is(Sort::list) || node.items.size() != 3) {
        return wrong_list(node, "three angles, [pitch, yaw, roll]");
    }
    std::array<float, 3> angles{};
    read_floats(node.items, Field{.quantity = Quantity::angle, .min = -3600, .max = 3600}, angles.data(), report);
    rotation = facing(angles[1], angles[0], angles[2]);
    return {};
}

bool read_hex(std::string_view text, std::array<float, 4>& channels) {
    if (!text.starts_with('#') || (text.size() != 4 && text.size() != 5 && text.size() != 7 && text.size() != 9)) {
        return false;
    }
    const std::size_t digits = text.size() > 5 ? 2 : 1;
    for (std::size_t i = 0; 1 + (i * digits) < text.size(); ++i) {
        const char* first = text.data() + 1 + (i * digits);
        unsigned number = 0;
        if (std::from_chars(first, first + digits, number, 16).ptr != first + digits) {
            return false;
        }
        channels[i] = static_cast<float>(number) / (digits == 2 ? 255.0F : 15.0F);
    }
    return true;
}

Result<> read_color(const Node& node, Color& color, Report& report) {
    std::array<float, 4> channels{1, 1, 1, 1};
    if (node.is(Sort::list) && (node.items.size() == 3 || node.items.size() == 4)) {
        report_decimal_comma(node, report);
        read_floats(node.items, Field{.min = 0, .max = 1}, channels.data(), report);
    } else if (!read_hex(node.text, channels)) {
        return wrong_list(node, R"(a colour such as "#ff8800" or [1, 0.5, 0])");
    }
    color = {channels[0], channels[1], channels[2], channels[3]};
    return {};
}

Result<> read_plain(const Node& node, const Type& type, const Field& field, void* value, Report& report) {
    switch (type.form) {
        case Form::boolean:
            as<bool>(value) = node.integer != 0;
            return node.is(Sort::boolean) ? Result<>() : Error{mismatch(node, "true or false")};
        case Form::text:
            as<std::string>(value) = node.text;
            return node.is(Sort::text) ? Result<>() : Error{mismatch(node, "text in quotes")};
        case Form::integer:
            return read_integer(node, type, field, value);
        case Form::real:
            return read_real(node, type, field, value);
        case Form::choice:
            return read_choice(node, type, value);
        case Form::vector:
            return read_vector(node, type, field, value, report);
        case Form::rotation:
            return read_rotation(node, as<Quat>(value), report);
        case Form::color:
            return read_color(node, as<Color>(value), report);
        default:
            return Error{about(node, "cannot be set in content")};
    }
}

}  // namespace

std::string about(const Node& node, std::string_view message) {
    return (node.key.empty() ? "this" : in_quotes(node.key)).append(" ").append(message);
}

std::string mismatch(const Node& node, std::string_view wanted) {
    return about(node, "must be " + std::string(wanted) + ", not " + node.summary());
}

void report_decimal_comma(const Node& list, Report& report) {
    std::size_t tight = 0;
    bool has_spaces = false;
    for (std::size_t i = 1; !list.key.empty() && i < list.items.size(); ++i) {
        tight = tight == 0 && looks_like_decimals(list, i) ? i : tight;
        has_spaces = has_spaces || list.items[i].place.before().ends_with(", ");
    }
    if (tight > 0 && has_spaces) {
        report.add(list.items[tight - 1].place,
                   "this may be one number or two; write decimals with a point, or put a space after the comma");
    }
}

bool takes_one_number(const Type& vector, const void* default_value) {
    const std::span numbers(static_cast<const float*>(default_value), vector.size / sizeof(float));
    return numbers[0] != 0 && std::ranges::all_of(numbers, [&](float number) { return number == numbers[0]; });
}

void bind_plain(const Node& node, const Type& type, const Field& field, void* value, Report& report) {
    if (const Result<> read = read_plain(node, type, field, value, report); !read) {
        report.add(node.place, read.error().message);
    }
}

}  // namespace enfilade
