#pragma once

#include <string_view>
#include <vector>

#include "enfilade/core/result.hpp"

namespace enfilade {

/// What a number measures. Values are held in SI units, with angles in radians and temperatures in °C.
enum class Quantity {
    plain,
    /// From 0 to 1, or a percentage.
    share,
    length,
    mass,
    time,
    speed,
    acceleration,
    angle,
    angular_speed,
    /// Times a second.
    frequency,
    force,
    energy,
    energy_per_length,
    temperature,
    pressure,
};

/// The unit of a number written without one: the SI unit, but degrees for angles. Empty for plain numbers.
[[nodiscard]] std::string_view bare_unit(Quantity quantity);
/// Every unit that `parse_quantity` accepts for a quantity.
[[nodiscard]] std::vector<std::string_view> units_of(Quantity quantity);
/// Convert between a number in the bare unit and the value as it is held.
[[nodiscard]] double from_bare(double number, Quantity quantity);
[[nodiscard]] double to_bare(double value, Quantity quantity);

/// Reads "175 gr", "2600fps" or "0.5" into the value as it is held, whatever the locale or letter case.
/// A number without a unit is in `assumed`, or else in the bare unit. The result is finite.
Result<double> parse_quantity(std::string_view text, Quantity quantity, std::string_view assumed = {});

}  // namespace enfilade
