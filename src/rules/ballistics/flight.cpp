#include "enfilade/rules/ballistics/flight.hpp"

#include <algorithm>
#include <cmath>

#include "core/text.hpp"

namespace enfilade {
namespace {

/// One lb/in², in kg/m².
constexpr double bc_unit = 703.06958;
constexpr std::size_t most_drag_points = 4096;

std::vector<Vec2> table_of(const Flight& flight) {
    if (flight.drag == DragModel::none) {
        return {{0, 0}, {1, 0}};
    }
    return flight.drag == DragModel::custom ? flight.drag_table : standard_drag(flight.drag);
}

/// Deceleration over drag coefficient, air density and squared airspeed.
double drag_scale(const Flight& flight) {
    if (flight.drag == DragModel::none) {
        return 0;
    }
    const double density = flight.bc ? *flight.bc * bc_unit : flight.mass / std::pow(double{flight.diameter}, 2);
    return std::numbers::pi / 8 / density;
}

void check_table(const std::vector<Vec2>& table, Faults& faults) {
    if (table.size() < 2 || table.size() > most_drag_points) {
        faults.push_back({"drag_table", "a custom drag table needs from 2 to " + std::to_string(most_drag_points) +
                                            " points, each a Mach number and a drag coefficient"});
        return;
    }
    for (std::size_t i = 0; i < table.size(); ++i) {
        const std::string path = "drag_table." + std::to_string(i);
        if (i > 0 && table[i].x <= table[i - 1].x) {
            faults.push_back({path, "Mach numbers must rise, but " + number_text(table[i].x) + " follows " +
                                        number_text(table[i - 1].x)});
        }
        if (table[i].y > highest_drag_coefficient) {
            faults.push_back({path, "a drag coefficient must be from 0 to " + number_text(highest_drag_coefficient) +
                                        ", not " + number_text(table[i].y)});
        }
    }
}

void check_flight(const Flight& flight, Faults& faults) {
    const std::size_t before = faults.size();
    if (flight.drag == DragModel::g3 || flight.drag == DragModel::g4) {
        faults.push_back({"drag", std::string(flight.drag == DragModel::g3 ? "G3" : "G4") +
                                      " has no public table; give your own as a custom table: drag = \"custom\", "
                                      "drag_table = [[MACH, COEFFICIENT], ...]"});
    } else if (flight.drag == DragModel::custom) {
        check_table(flight.drag_table, faults);
        if (!flight.bc && flight.diameter == 0) {
            faults.push_back({"bc", "a custom drag table needs a bc, or a diameter if it is the bullet's own"});
        }
    } else if (!flight.drag_table.empty()) {
        faults.push_back({"drag_table", "a drag table is used only with drag = \"custom\""});
    } else if (!flight.bc && flight.drag != DragModel::none) {
        faults.push_back({"bc", "a standard drag model needs a bc, the ballistic coefficient in lb/in²"});
    }
    constexpr double densest_metal = 25000;
    const double volume = std::numbers::pi / 4 * flight.diameter * flight.diameter * flight.length;
    if (volume > 0 && flight.mass > densest_metal * volume) {
        faults.push_back(
            {"mass", "is " + number_text(flight.mass) +
                         " kg, which no bullet of that diameter and length weighs; for grains, add the unit gr"});
    }
    if (faults.size() > before) {
        return;
    }
    // Beyond this the bullet would lose a third of its speed within one step, which the step cannot follow.
    constexpr double fastest_slowing = 30;
    constexpr double sea_level_density = 1.225;
    const float peak = std::ranges::max(table_of(flight), {}, [](Vec2 point) { return point.y; }).y;
    if (drag_scale(flight) * peak * sea_level_density * flight.muzzle_velocity > fastest_slowing) {
        faults.push_back({"bc", "the bullet slows too abruptly to be simulated; raise its bc or lower its velocity"});
    }
}

}  // namespace

std::vector<Choice> choices_of(DragModel /*model*/) {
    return {{"G1", "Flat base and blunt nose: most pistol bullets, and most makers' figures."},
            {"G2", "Long conical nose and boat tail."},
            {"G5", "Short boat tail."},
            {"G6", "Flat base and long nose."},
            {"G7", "Long boat tail: most long-range rifle bullets."},
            {"G8", "Flat base and very long nose."},
            {"GI", "Ingalls's table."},
            {"GS", "A sphere: shot."},
            {"RA4", "The .22 rimfire bullet."},
            {"custom", "The points of drag_table."},
            {"none", "It feels neither air nor wind: a spell."},
            {"G3", "Refused: it has no public table."},
            {"G4", "Refused: it has no public table."}};
}

void Flight::describe(Fields<Flight>& fields) {
    fields.call("flight", "How a bullet flies.");
    fields.add("drag", &Flight::drag, "How its drag changes with speed.");
    fields
        .add("bc", &Flight::bc,
             "Its ballistic coefficient for that model, in lb/in². A custom table without one is the bullet's own.")
        .range(0.001, 100);
    fields.add("mass", &Flight::mass, "The mass of the bullet alone.")
        .unit(Quantity::mass)
        .range(1e-5, 1000)
        .required();
    fields.add("muzzle_velocity", &Flight::muzzle_velocity, "Its speed as it leaves the barrel.")
        .unit(Quantity::speed)
        .range(12, 3000)
        .required();
    fields.add("diameter", &Flight::diameter, "For spin drift; 0 if unknown.").unit(Quantity::length).range(0, 1);
    fields.add("length", &Flight::length, "For spin drift; 0 if unknown.").unit(Quantity::length).range(0, 5);
    fields
        .add("drag_table", &Flight::drag_table,
             "For custom drag: pairs of Mach number and drag coefficient, joined by lines and level beyond the ends.")
        .range(0, highest_mach);
    fields.add("gravity", &Flight::gravity, "The share of gravity that it feels: at 0 it does not drop.").range(0, 10);
    fields.add("stops_at_contact", &Flight::stops_at_contact, "It neither pierces nor ricochets.");
    fields.check(check_flight);
}

Result<Projectile> Projectile::from(const Flight& flight) {
    if (const Faults faults = find_faults(flight); !faults.empty()) {
        return Error{faults.front().path + ": " + faults.front().message};
    }
    return Projectile(flight);
}

Projectile::Projectile(const Flight& flight) : flight_(flight) {
    const std::vector<Vec2> table = table_of(flight);
    const double scale = drag_scale(flight);
    const auto last = static_cast<std::size_t>(std::ceil(table.back().x * points_per_mach));
    std::size_t upper = 1;
    for (std::size_t i = 0; i <= last; ++i) {
        const float mach = static_cast<float>(i) / points_per_mach;
        while (upper + 1 < table.size() && table[upper].x < mach) {
            ++upper;
        }
        const Vec2 low = table[upper - 1];
        const Vec2 high = table[upper];
        const float share = std::clamp((mach - low.x) / (high.x - low.x), 0.0F, 1.0F);
        drag_.push_back(static_cast<float>(scale * std::lerp(low.y, high.y, share)));
    }
    drag_.push_back(drag_.back());
}

}  // namespace enfilade
