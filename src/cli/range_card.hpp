#pragma once

#include <filesystem>

#include "enfilade/rules/ballistics/solvers.hpp"

/// The pieces of the command `range`.
namespace enfilade {

/// The flags as they were typed.
struct RangeFlags {
    using Text = std::optional<std::string>;

    Text drag, bc, mass, diameter, length, velocity, twist;
    Text sight_height, zero, elevation, look_angle;
    Text wind, temperature, pressure, humidity;
    Text at, to, step;
};

struct RangeCard {
    std::string title;
    Projectile projectile;
    CardSetup setup;
    /// Unset if the elevation was given.
    std::optional<float> zero;
    std::vector<CardRow> rows;
};

/// The flags change `ammo`, or stand in for it. Errors name the flag at fault.
Result<RangeCard> make_range_card(const RangeFlags& flags, std::string title, const std::optional<Flight>& ammo);

/// The points of a CSV file with columns for Mach number and drag coefficient, in order of Mach number.
Result<std::vector<Vec2>> read_drag_file(const std::filesystem::path& file);

/// A line about the bullet, one about the weapon, and one about the weather.
[[nodiscard]] std::vector<std::string> card_notes(const RangeCard& card);
[[nodiscard]] std::string card_table(const RangeCard& card);
[[nodiscard]] std::string card_csv(const RangeCard& card);
[[nodiscard]] std::string card_json(const RangeCard& card);
[[nodiscard]] std::string card_svg(const RangeCard& card);

/// With that many decimals, and no sign on a zero.
[[nodiscard]] std::string with_decimals(double number, int decimals);

}  // namespace enfilade
