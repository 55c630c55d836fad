#include "enfilade/core/units.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <numbers>

#include "core/text.hpp"

namespace enfilade {
namespace {

/// held = (number + offset) * factor
struct Unit {
    Quantity quantity;
    std::string_view name;
    double factor = 1;
    double offset = 0;
};

constexpr double turn = 2 * std::numbers::pi;
constexpr double inch = 0.0254;
constexpr double foot = 12 * inch;
constexpr double pound = 0.45359237;
constexpr double pound_force = pound * 9.80665;

// The first unit of each quantity is its bare unit.
using enum Quantity;
constexpr auto units = std::to_array<Unit>({
    {plain, ""},
    {share, ""},
    {share, "%", 0.01},
    {length, "m"},
    {length, "mm", 0.001},
    {length, "cm", 0.01},
    {length, "km", 1000},
    {length, "in", inch},
    {length, "ft", foot},
    {length, "yd", 3 * foot},
    {mass, "kg"},
    {mass, "g", 0.001},
    {mass, "gr", pound / 7000},
    {mass, "oz", pound / 16},
    {mass, "lb", pound},
    {Quantity::time, "s"},
    {Quantity::time, "ms", 0.001},
    {Quantity::time, "min", 60},
    {speed, "m/s"},
    {speed, "mps"},
    {speed, "km/h", 1 / 3.6},
    {speed, "fps", foot},
    {speed, "ft/s", foot},
    {speed, "mph", 5280 * foot / 3600},
    {speed, "kn", 1852.0 / 3600},
    {acceleration, "m/s2"},
    {acceleration, "m/s²"},
    {angle, "deg", turn / 360},
    {angle, "°", turn / 360},
    {angle, "rad"},
    {angle, "mrad", 0.001},
    {angle, "mil", 0.001},
    {angle, "MOA", turn / 360 / 60},
    {angular_speed, "deg/s", turn / 360},
    {angular_speed, "°/s", turn / 360},
    {angular_speed, "rad/s"},
    {angular_speed, "rpm", turn / 60},
    {frequency, "Hz"},
    {frequency, "kHz", 1000},
    {frequency, "/s"},
    {frequency, "/min", 1.0 / 60},
    {frequency, "rpm", 1.0 / 60},
    {force, "N"},
    {force, "kN", 1000},
    {force, "lbf", pound_force},
    {energy, "J"},
    {energy, "kJ", 1000},
    {energy, "ft-lb", (foot * pound_force)},
    {energy_per_length, "J/m"},
    {energy_per_length, "J/cm", 100},
    {energy_per_length, "J/mm", 1000},
    {energy_per_length, "kJ/m", 1000},
    {temperature, "°C"},
    {temperature, "C"},
    {temperature, "°F", 5.0 / 9, -32},
    {temperature, "F", 5.0 / 9, -32},
    {temperature, "K", 1, -273.15},
    {pressure, "Pa"},
    {pressure, "hPa", 100},
    {pressure, "kPa", 1000},
    {pressure, "mbar", 100},
    {pressure, "bar", 100000},
    {pressure, "inHg", 3386.389},
    {pressure, "mmHg", 133.322387},
    {pressure, "psi", pound_force / inch / inch},
});

const Unit& bare(Quantity quantity) {
    return *std::ranges::find(units, quantity, &Unit::quantity);
}

Error unknown_unit(std::string_view text, std::string_view name, Quantity quantity) {
    if (name.starts_with(',')) {
        return {in_quotes(text) + " has a comma; write decimals with a point, and thousands with no separator"};
    }
    const std::vector<std::string_view> known = units_of(quantity);
    return {"unknown unit " + in_quotes(name) + " in " + in_quotes(text) +
            (known.empty() ? "; this number has no unit" : "; expected " + one_of(known))};
}

}  // namespace

std::string_view bare_unit(Quantity quantity) {
    return bare(quantity).name;
}

std::vector<std::string_view> units_of(Quantity quantity) {
    std::vector<std::string_view> names;
    for (const Unit& unit : units) {
        if (unit.quantity == quantity && !unit.name.empty()) {
            names.push_back(unit.name);
        }
    }
    return names;
}

double from_bare(double number, Quantity quantity) {
    return quantity == angle || quantity == angular_speed ? number * (turn / 360) : number;
}

double to_bare(double value, Quantity quantity) {
    return value / from_bare(1, quantity);
}

Result<double> parse_quantity(std::string_view text, Quantity quantity, std::string_view assumed) {
    std::string_view rest = trimmed(text);
    if (rest.starts_with('+')) {
        rest.remove_prefix(1);
    }
    double number = 0;
    const auto [end, error] = std::from_chars(rest.data(), rest.data() + rest.size(), number);
    if (error == std::errc::invalid_argument) {
        return Error{in_quotes(text) + " is not a number"};
    }
    std::string_view name = trimmed(rest.substr(static_cast<std::size_t>(end - rest.data())));
    for (const std::string_view space : {"\u00A0", "\u202F"}) {  // what word processors put before a unit
        name.remove_prefix(name.starts_with(space) ? space.size() : 0);
    }
    if (name.empty()) {
        name = assumed.empty() ? bare_unit(quantity) : assumed;
    }
    const auto* unit = std::ranges::find_if(units, [&](const Unit& candidate) {
        return candidate.quantity == quantity && lower_case(candidate.name) == lower_case(name);
    });
    if (unit == units.end()) {
        return unknown_unit(text, name, quantity);
    }
    const double value = (number + unit->offset) * unit->factor;
    if (error != std::errc() || !std::isfinite(value)) {
        return Error{in_quotes(text) + " is not a finite number"};
    }
    return value;
}

}  // namespace enfilade
