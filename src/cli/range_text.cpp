#include <array>
#include <cmath>
#include <format>

#include "cli/range_card.hpp"
#include "core/text.hpp"

namespace enfilade {
namespace {

struct CardColumn {
    std::string_view key;
    float CardRow::* value;
};

constexpr auto card_columns = std::to_array<CardColumn>({{"range_m", &CardRow::range},
                                                         {"drop_m", &CardRow::drop},
                                                         {"windage_m", &CardRow::windage},
                                                         {"velocity_mps", &CardRow::speed},
                                                         {"time_s", &CardRow::time},
                                                         {"energy_j", &CardRow::energy}});

/// The fewest digits that give the float back. Adding 0 drops the sign of a zero.
std::string every_digit(float number) {
    return std::format("{}", number + 0.0F);
}

std::string in_mils(float offset, float range) {
    return range > 0 ? with_decimals(1000 * std::atan2(offset, range), 2) : "-";
}

}  // namespace

std::string with_decimals(double number, int decimals) {
    const std::string text = std::format("{:.{}f}", number, decimals);
    return text.starts_with('-') && text.find_first_not_of("-0.") == std::string::npos ? text.substr(1) : text;
}

std::vector<std::string> card_notes(const RangeCard& card) {
    const Flight& flight = card.projectile.flight();
    const CardSetup& setup = card.setup;
    std::string bullet = std::format("{:.4g} g at {:.0f} m/s, {} drag", flight.mass * 1000, flight.muzzle_velocity,
                                     choices_of(flight.drag)[static_cast<std::size_t>(flight.drag)].name);
    if (flight.bc) {
        bullet += ", bc " + number_text(*flight.bc);
    }
    std::string weapon = std::format("Sight height {:.4g} mm, bore raised {} mil", setup.sight_height * 1000,
                                     with_decimals(setup.elevation * 1000, 2));
    if (card.zero) {
        weapon += " for a zero at " + number_text(*card.zero) + " m";
    }
    if (setup.twist != 0) {
        weapon += std::format(", {}-hand twist of {:.4g} mm", setup.twist > 0 ? "right" : "left",
                              std::abs(setup.twist) * 1000);
    }
    if (setup.look_angle != 0) {
        weapon += std::format(", looking {:.3g}° {}", std::abs(setup.look_angle) / degree,
                              setup.look_angle > 0 ? "up" : "down");
    }
    std::string weather = std::format("{:.3g} °C, {:.6g} hPa, {:.0f}% humidity, ", setup.air.temperature,
                                      setup.air.pressure / 100, setup.air.humidity * 100);
    weather += setup.wind == Vec3(0) ? "no wind"
                                     : std::format("wind {:.3g} downrange, {:.3g} up and {:.3g} right in m/s",
                                                   setup.wind.x, setup.wind.y, setup.wind.z);
    return {bullet, weapon, weather};
}

std::string card_table(const RangeCard& card) {
    std::string text = card.title + "\n";
    for (const std::string& note : card_notes(card)) {
        text += note + "\n";
    }
    const auto add_line = [&](const auto&... cells) {
        text += std::format("{:>8} {:>10} {:>8} {:>9} {:>7} {:>8} {:>7} {:>8}\n", cells...);
    };
    text += '\n';
    add_line("range", "drop", "drop", "windage", "windage", "speed", "time", "energy");
    add_line("m", "m", "mil", "m", "mil", "m/s", "s", "J");
    for (const CardRow& row : card.rows) {
        add_line(number_text(row.range), with_decimals(row.drop, 3), in_mils(row.drop, row.range),
                 with_decimals(row.windage, 3), in_mils(row.windage, row.range), with_decimals(row.speed, 1),
                 with_decimals(row.time, 3), with_decimals(row.energy, 0));
    }
    return text;
}

std::string card_csv(const RangeCard& card) {
    std::string text;
    for (const CardColumn& column : card_columns) {
        text.append(column.key).append(",");
    }
    text.back() = '\n';
    for (const CardRow& row : card.rows) {
        for (const CardColumn& column : card_columns) {
            text.append(every_digit(row.*column.value)).append(",");
        }
        text.back() = '\n';
    }
    return text;
}

std::string card_json(const RangeCard& card) {
    std::string text = std::format(R"({{"elevation_rad":{},"rows":[)", every_digit(card.setup.elevation));
    for (const CardRow& row : card.rows) {
        text += &row == card.rows.data() ? "{" : ",{";
        for (const CardColumn& column : card_columns) {
            text += std::format(R"("{}":{},)", column.key, every_digit(row.*column.value));
        }
        text.back() = '}';
    }
    return text + "]}\n";
}

}  // namespace enfilade
