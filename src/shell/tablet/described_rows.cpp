#include <format>

#include "core/text.hpp"
#include "shell/tablet/pages.hpp"

namespace enfilade::ui {
namespace {

/// A round step that crosses the range in at most sixty.
double step_across(double span, bool whole) {
    const double magnitude = std::pow(10.0, std::floor(std::log10(span / 60)));
    const double step = magnitude * (span / magnitude <= 60.01 ? 1 : span / magnitude <= 300.01 ? 5 : 10);
    return whole ? std::max(step, 1.0) : step;
}

std::string reading_text(const Field& field, double number, bool whole) {
    switch (field.quantity) {
        case Quantity::share:
            return std::format("{:.0f}%", 100 * number);
        case Quantity::angle:
            return std::format("{:.0f}°", number);
        case Quantity::time:
            return std::format("{:.2f} s", number);
        default:
            return !whole ? std::format("{:.2f}", number) : number == 0 ? "None" : number_text(number);
    }
}

void draw_number(Widgets& widgets, const Area& row, const Field& field, void* value) {
    const Type& type = field.type();
    const bool whole = type.form == Form::integer;
    double number =
        whole ? static_cast<double>(type.integer(value)) : to_bare(*static_cast<float*>(value), field.quantity);
    const double step = field.quantity == Quantity::share ? 0.05 : step_across(field.max - field.min, whole);
    if (!widgets.slider(row, label_of(field.name), {field.min, field.max, step, reading_text(field, number, whole)},
                        number)) {
        return;
    }
    if (whole) {
        type.set_integer(value, std::llround(number));
    } else {
        *static_cast<float*>(value) = static_cast<float>(from_bare(number, field.quantity));
    }
}

void draw_choice(Widgets& widgets, const Area& row, const Field& field, void* value) {
    std::vector<std::string> options;
    for (const Choice& choice : field.type().choices) {
        options.push_back(label_of(choice.name));
    }
    auto chosen = static_cast<std::size_t>(field.type().integer(value));
    if (widgets.chooser(row, label_of(field.name), options, chosen)) {
        field.type().set_integer(value, static_cast<std::int64_t>(chosen));
    }
}

}  // namespace

void draw_described(Widgets& widgets, Area& rows, const Type& type, void* value) {
    for (const Field& field : type.fields) {
        const Form form = field.type().form;
        const bool number = form == Form::integer || (form == Form::real && field.type().size == sizeof(float));
        if (form == Form::boolean) {
            widgets.toggle(cut_top(rows, row_height, 4), label_of(field.name), *static_cast<bool*>(field.in(value)));
        } else if (form == Form::choice) {
            draw_choice(widgets, cut_top(rows, row_height, 4), field, field.in(value));
        } else if (number && std::isfinite(field.max - field.min)) {
            draw_number(widgets, cut_top(rows, row_height, 4), field, field.in(value));
        }
        if (widgets.sensor.focused() == label_of(field.name)) {
            widgets.help = field.doc;
        }
    }
}

}  // namespace enfilade::ui
