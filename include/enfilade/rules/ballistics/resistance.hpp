#pragma once

#include "enfilade/core/describe.hpp"

namespace enfilade {

/// What a surface does to a bullet: it is pierced, else the bullet ricochets, else the bullet stops. The defaults stop
/// everything.
struct Resistance {
    bool pierceable = false;
    /// A bullet pierces if it arrives with this much, and has energy left after the whole way through.
    float pierce_energy = 0;
    float energy_loss = 0;
    /// It leaves turned by an angle between these.
    float least_deflection = 0;
    float most_deflection = 0;
    /// Of an open mesh, which has no inside to measure.
    float thickness = 0.01F;

    bool ricochets = false;
    float ricochet_energy = 0;
    float ricochet_loss = 0.5F;
    float ricochet_spread = 0;
    /// From the surface: 0 grazes it and a right angle is square on. Unset, any angle will do.
    std::optional<float> steepest_ricochet;

    static void describe(Fields<Resistance>& fields);
};

/// Everyday materials.
enum class SurfacePreset { wood, hardwood, metal, steel, light_steel, plastic, cloth, flesh };
std::vector<Choice> choices_of(SurfacePreset preset);

/// Its figures, to use as they are or to change.
[[nodiscard]] Resistance resistance_of(SurfacePreset preset);

/// A `Resistance` as content writes it: a preset or the defaults, with any fields changed.
struct ResistanceRecipe {
    std::optional<SurfacePreset> preset;
    std::optional<bool> pierceable;
    std::optional<float> pierce_energy;
    std::optional<float> energy_loss;
    std::optional<float> least_deflection;
    std::optional<float> most_deflection;
    std::optional<float> thickness;
    std::optional<bool> ricochets;
    std::optional<float> ricochet_energy;
    std::optional<float> ricochet_loss;
    std::optional<float> ricochet_spread;
    std::optional<float> steepest_ricochet;

    static void describe(Fields<ResistanceRecipe>& fields);
};

/// The preset, with each field that is set in place of its own.
[[nodiscard]] Resistance resistance_of(const ResistanceRecipe& recipe);

}  // namespace enfilade
