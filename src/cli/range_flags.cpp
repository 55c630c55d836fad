#include <algorithm>
#include <cmath>

#include "cli/range_card.hpp"
#include "core/text.hpp"
#include "enfilade/core/problem.hpp"

namespace enfilade {
namespace {

constexpr double longest_range = 100'000;

/// Reads flags into values, and keeps the first error.
class FlagReader {
public:
    void refuse(std::string_view flag, const std::string& cause) {
        if (!error) {
            error = Error{std::string(flag) + ": " + cause};
        }
    }

    /// 0 after an error.
    double number(std::string_view flag, std::string_view text, const Field& limits) {
        const bool is_pressure = limits.quantity == Quantity::pressure;
        const Result<double> value = parse_quantity(text, limits.quantity, is_pressure ? "hPa" : "");
        if (!value) {
            refuse(flag, value.error().message);
        } else if (limits.allows(*value)) {
            return *value;
        } else if (is_pressure) {
            refuse(flag, "must be from " + number_text(limits.min / 100) + " to " + number_text(limits.max / 100) +
                             " hPa, not " + number_text(*value / 100));
        } else {
            refuse(flag, out_of_range(limits, *value));
        }
        return 0;
    }

    void read(std::string_view flag, const RangeFlags::Text& text, const Field& limits, auto& value) {
        if (text) {
            value = static_cast<float>(number(flag, *text, limits));
        }
    }

    std::vector<float> list(std::string_view flag, std::string_view text, const Field& limits) {
        std::vector<float> values;
        for (std::size_t start = 0; start <= text.size();) {
            const std::size_t comma = std::min(text.find(',', start), text.size());
            if (start > 0 && text.substr(start).starts_with("00")) {
                error = Error{std::string(flag) + ": commas separate values; write thousands without one, as in 1000"};
            }
            values.push_back(static_cast<float>(number(flag, text.substr(start, comma - start), limits)));
            start = comma + 1;
        }
        return values;
    }

    std::optional<Error> error;
};

Field between(Quantity quantity, double least, double most) {
    return Field{}.unit(quantity).range(least, most);
}

template <class T>
const Field& limits_of(std::string_view field) {
    return *type_of<T>().field(field);
}

void read_drag(FlagReader& reader, const std::string& text, Flight& flight) {
    std::vector<std::string_view> standard;
    for (std::size_t i = 0; const Choice& choice : choices_of(DragModel{})) {
        const auto model = static_cast<DragModel>(i++);
        const bool is_standard = !standard_drag(model).empty();
        if (lower_case(choice.name) == lower_case(trimmed(text))) {
            if (!is_standard) {
                reader.refuse("--drag", std::string(choice.name) +
                                            " has no public table; give your own as a custom table: --drag FILE.csv, "
                                            "with the columns mach and cd");
            }
            flight.drag = model;
            flight.drag_table.clear();
            return;
        }
        if (is_standard) {
            standard.push_back(choice.name);
        }
    }
    std::error_code ignored;
    if (!std::filesystem::exists(text, ignored)) {
        reader.refuse("--drag", in_quotes(text) + " is neither a file nor one of " + one_of(standard));
    } else if (const Result<std::vector<Vec2>> table = read_drag_file(text)) {
        flight.drag = DragModel::custom;
        flight.drag_table = *table;
    } else {
        reader.refuse("--drag", table.error().message);
    }
}

Flight read_flight(FlagReader& reader, const RangeFlags& flags, const Flight& ammo) {
    Flight flight = ammo;
    if (flags.drag) {
        read_drag(reader, *flags.drag, flight);
    }
    // A ballistic coefficient means something only with the table that it was measured against.
    if (flight.drag != ammo.drag || flight.drag_table != ammo.drag_table) {
        flight.bc.reset();
    }
    reader.read("--bc", flags.bc, limits_of<Flight>("bc"), flight.bc);
    reader.read("--mass", flags.mass, limits_of<Flight>("mass"), flight.mass);
    reader.read("--velocity", flags.velocity, limits_of<Flight>("muzzle_velocity"), flight.muzzle_velocity);
    reader.read("--diameter", flags.diameter, limits_of<Flight>("diameter"), flight.diameter);
    reader.read("--length", flags.length, limits_of<Flight>("length"), flight.length);
    for (const Fault& fault : find_faults(flight)) {
        reader.refuse(fault.path == "bc" ? "--bc" : "--drag", fault.message);
    }
    return flight;
}

CardSetup read_setup(FlagReader& reader, const RangeFlags& flags) {
    CardSetup setup{.sight_height = 0.05F};
    reader.read("--sight-height", flags.sight_height, between(Quantity::length, -2, 2), setup.sight_height);
    reader.read("--elevation", flags.elevation, between(Quantity::angle, -89, 89), setup.elevation);
    reader.read("--look-angle", flags.look_angle, between(Quantity::angle, -90, 90), setup.look_angle);
    reader.read("--twist", flags.twist, between(Quantity::length, -5, 5), setup.twist);
    reader.read("--temperature", flags.temperature, limits_of<Air>("temperature"), setup.air.temperature);
    reader.read("--pressure", flags.pressure, limits_of<Air>("pressure"), setup.air.pressure);
    reader.read("--humidity", flags.humidity, limits_of<Air>("humidity"), setup.air.humidity);
    for (const Fault& fault : find_faults(setup.air)) {
        reader.refuse("--" + fault.path, fault.message);
    }
    if (flags.wind) {
        if (const std::vector<float> wind = reader.list("--wind", *flags.wind, limits_of<Wind>("velocity"));
            wind.size() == 3) {
            setup.wind = {wind[0], wind[1], wind[2]};
        } else {
            reader.refuse("--wind", "expected three speeds, DOWNRANGE,UP,RIGHT, such as 0,0,5");
        }
    }
    return setup;
}

/// The longest round range at which a level shot has fallen by less than a fortieth of the way.
float useful_range(const Projectile& projectile, const Air& air) {
    for (const float range : {1000.0F, 500.0F, 200.0F, 100.0F, 50.0F, 20.0F}) {
        const auto rows = range_card(projectile, {.air = air}, {&range, 1});
        if (rows && -rows->front().drop < range / 40) {
            return range;
        }
    }
    return 10;
}

std::vector<float> read_ranges(FlagReader& reader, const RangeFlags& flags, float usual_end) {
    if (flags.at) {
        return reader.list("--at", *flags.at, between(Quantity::length, 0, longest_range));
    }
    const Field positive = between(Quantity::length, 0.001, longest_range);
    const double end = flags.to ? reader.number("--to", *flags.to, positive) : usual_end;
    const double step = flags.step ? reader.number("--step", *flags.step, positive) : end / 10;
    constexpr double most_rows = 100'000;
    if (end > step * most_rows) {
        reader.refuse("--step", "that makes more than " + number_text(most_rows) + " rows");
    }
    std::vector<float> ranges;
    for (int row = 0; !reader.error && row * step < end * (1 - 1e-7); ++row) {
        ranges.push_back(static_cast<float>(row * step));
    }
    ranges.push_back(static_cast<float>(end));
    return ranges;
}

}  // namespace

Result<RangeCard> make_range_card(const RangeFlags& flags, std::string title, const std::optional<Flight>& ammo) {
    FlagReader reader;
    const Flight flight = read_flight(reader, flags, ammo.value_or(Flight{}));
    const CardSetup setup = read_setup(reader, flags);
    if (setup.twist != 0 && (flight.diameter == 0 || flight.length == 0)) {
        reader.refuse("--twist", "spin drift needs the bullet's --diameter and --length");
    }
    if (reader.error) {
        return *reader.error;
    }
    RangeCard card{std::move(title), *Projectile::from(flight), setup};
    const float useful = useful_range(card.projectile, setup.air);
    const std::vector<float> ranges = read_ranges(reader, flags, useful);
    if (!flags.elevation) {
        card.zero = useful >= 500 ? 100 : std::min(useful, 25.0F);
        reader.read("--zero", flags.zero, between(Quantity::length, 0.1, longest_range), card.zero);
    }
    if (reader.error) {
        return *reader.error;
    }
    if (card.zero) {
        const Result<float> elevation = zero_elevation(card.projectile, setup.air, setup.sight_height, *card.zero);
        if (!elevation) {
            return Error{"--zero: " + elevation.error().message};
        }
        card.setup.elevation = *elevation;
    }
    Result<std::vector<CardRow>> rows = range_card(card.projectile, card.setup, ranges);
    if (!rows) {
        return rows.error();
    }
    card.rows = std::move(*rows);
    return card;
}

}  // namespace enfilade
