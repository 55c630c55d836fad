#include "enfilade/rules/ballistics/resistance.hpp"

#include <array>

namespace enfilade {
namespace {

template <class T>
void add_resistance_fields(Fields<T>& fields) {
    using enum Quantity;
    fields.add("pierceable", &T::pierceable, "Whether bullets may pass through.");
    fields.add("pierce_energy", &T::pierce_energy, "The least energy that pierces.").unit(energy).range(0, 1e10);
    fields.add("energy_loss", &T::energy_loss, "The energy lost for each distance inside.")
        .unit(energy_per_length)
        .range(0, 1e12);
    fields.add("least_deflection", &T::least_deflection, "The least by which a bullet turns as it comes out.")
        .unit(angle)
        .range(0, 80);
    fields.add("most_deflection", &T::most_deflection, "The most by which a bullet turns as it comes out.")
        .unit(angle)
        .range(0, 80);
    fields.add("thickness", &T::thickness, "How thick an open mesh of it is taken to be.").unit(length).range(0, 100);
    fields.add("ricochets", &T::ricochets, "Whether bullets that do not pierce may glance off.");
    fields.add("ricochet_energy", &T::ricochet_energy, "The least energy that ricochets.").unit(energy).range(0, 1e10);
    fields.add("ricochet_loss", &T::ricochet_loss, "The share of energy lost in a ricochet.").unit(share).range(0, 1);
    fields.add("ricochet_spread", &T::ricochet_spread, "The most by which a ricochet strays from a mirror's angle.")
        .unit(angle)
        .range(0, 90);
    fields
        .add("steepest_ricochet", &T::steepest_ricochet,
             "The steepest angle from the surface that ricochets; 90 is square on, and allows any.")
        .unit(angle)
        .range(0, 90);
}

void check_resistance(const Resistance& resistance, Faults& faults) {
    if (resistance.least_deflection > resistance.most_deflection) {
        faults.push_back({"least_deflection", "must not be more than most_deflection"});
    }
}

/// In joules, millimetres and degrees.
struct PresetRow {
    float pierce_energy, energy_loss, least_deflection, most_deflection, thickness;
    float ricochet_energy, ricochet_loss, ricochet_spread, steepest_ricochet;
};

// clang-format off
constexpr auto presets = std::to_array<PresetRow>({
    {  80,  10,    0.5F, 3,    20,   700, 0.6F, 8, 50},  // wood
    { 200,  20,    1,    4,    30,   600, 0.5F, 6, 55},  // hardwood
    { 150,  60,    1,    5,    2,    100, 0.5F, 6, 25},  // metal
    {4000, 700,    2,    8,    10,    50, 0.4F, 4, 35},  // steel
    { 400, 200,    1,    6,    3,     80, 0.45F, 5, 30}, // light steel
    {  20,   5,    0,    2,    4,    100, 0.7F, 10, 10}, // plastic
    {   2,   0.5F, 0,    0.3F, 2,      0, 1,    0, 0},   // cloth
    {  40,   2,    0,    3,    100,    0, 1,    0, 0},   // flesh
});
// clang-format on

}  // namespace

std::vector<Choice> choices_of(SurfacePreset /*preset*/) {
    return {{"wood", "Pine boards and crates."},
            {"hardwood", "Oak doors and beams."},
            {"metal", "Soft metal: drums, ducts and cans."},
            {"steel", "Hardened plate."},
            {"light_steel", "Mild steel: lockers and vehicle bodies."},
            {"plastic", "Bins and panels."},
            {"cloth", "Tents and curtains."},
            {"flesh", "Bodies."}};
}

Resistance resistance_of(SurfacePreset preset) {
    const PresetRow& row = presets.at(static_cast<std::size_t>(preset));
    return {
        .pierceable = true,
        .pierce_energy = row.pierce_energy,
        .energy_loss = row.energy_loss * 1000,
        .least_deflection = row.least_deflection * degree,
        .most_deflection = row.most_deflection * degree,
        .thickness = row.thickness / 1000,
        .ricochets = row.steepest_ricochet > 0,
        .ricochet_energy = row.ricochet_energy,
        .ricochet_loss = row.ricochet_loss,
        .ricochet_spread = row.ricochet_spread * degree,
        .steepest_ricochet = row.steepest_ricochet > 0 ? std::optional(row.steepest_ricochet * degree) : std::nullopt};
}

Resistance resistance_of(const ResistanceRecipe& recipe) {
    const Resistance base = recipe.preset ? resistance_of(*recipe.preset) : Resistance{};
    return {.pierceable = recipe.pierceable.value_or(base.pierceable),
            .pierce_energy = recipe.pierce_energy.value_or(base.pierce_energy),
            .energy_loss = recipe.energy_loss.value_or(base.energy_loss),
            .least_deflection = recipe.least_deflection.value_or(
                std::min(base.least_deflection, recipe.most_deflection.value_or(base.least_deflection))),
            .most_deflection = recipe.most_deflection.value_or(base.most_deflection),
            .thickness = recipe.thickness.value_or(base.thickness),
            .ricochets = recipe.ricochets.value_or(base.ricochets),
            .ricochet_energy = recipe.ricochet_energy.value_or(base.ricochet_energy),
            .ricochet_loss = recipe.ricochet_loss.value_or(base.ricochet_loss),
            .ricochet_spread = recipe.ricochet_spread.value_or(base.ricochet_spread),
            .steepest_ricochet = recipe.steepest_ricochet ? recipe.steepest_ricochet : base.steepest_ricochet};
}

void Resistance::describe(Fields<Resistance>& fields) {
    fields.call("resistance", "What a surface does to a bullet: pierce, else ricochet, else stop.");
    add_resistance_fields(fields);
    fields.check(check_resistance);
}

void ResistanceRecipe::describe(Fields<ResistanceRecipe>& fields) {
    fields.call("ballistics", "What the surface does to a bullet: pierce, else ricochet, else stop.");
    fields.add("preset", &ResistanceRecipe::preset, "Gives every field that is left out. With none, bullets stop.")
        .shorthand();
    add_resistance_fields(fields);
    fields.check([](const ResistanceRecipe& recipe, Faults& faults) {
        const Resistance resistance = resistance_of(recipe);
        check_resistance(resistance, faults);
        if (!recipe.pierceable && !resistance.pierceable && (recipe.pierce_energy || recipe.energy_loss)) {
            faults.push_back({"pierceable", "must be given, as true or false, with figures for piercing"});
        }
        if (!recipe.ricochets && !resistance.ricochets && (recipe.ricochet_energy || recipe.ricochet_loss)) {
            faults.push_back({"ricochets", "must be given, as true or false, with figures for ricochets"});
        }
    });
}

}  // namespace enfilade
