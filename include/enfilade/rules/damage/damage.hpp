#pragma once

#include "enfilade/core/random.hpp"
#include "enfilade/core/ray_cast.hpp"
#include "enfilade/rules/damage/number_style.hpp"
#include "enfilade/rules/damage/status.hpp"

namespace enfilade {

/// No damage is larger than this, before or after it is multiplied.
inline constexpr float most_damage = 1e9F;

/// What a flag on damage does. `DamageTypeId` indexes a list of these; an id beyond the list does nothing.
struct DamageType {
    std::string title;
    float multiplier = 1;
    bool skips_armour = false;
    /// If set, the type is added to damage of which armour took at least this share.
    std::optional<float> when_blocked;
    std::optional<StatusEffect> status;
    /// It only adds to a hit, as a critical does, so resisting it cuts only what it adds. Resisting any other type cuts
    /// the whole hit.
    bool rider = false;
    int priority = 0;
    NumberStyle number;

    static void describe(Fields<DamageType>& fields);
};

/// The flags on one blow.
using DamageTypes = Few<DamageTypeId>;

/// One blow, before any defence.
struct Damage {
    float amount = 0;
    DamageTypes types;
    /// Who gets the credit.
    Handle source = 0;
    Vec3 point{0};
    /// In which it travels, of unit length; zero if it has none.
    Vec3 direction{0};
    /// What armour has taken off it already, as a plate does off a bullet.
    float absorbed = 0;
};

/// What a kind of ammo, blow or blast does.
struct Harm {
    float amount = 0;
    /// It always has these.
    std::vector<DamageTypeId> types;
    std::map<DamageTypeId, float> chances;

    static void describe(Fields<Harm>& fields);
};

/// Its amount and types. Each chance is rolled apart from the others.
[[nodiscard]] Damage roll(const Harm& harm, Random& random);

/// What someone shrugs off, by type.
struct Defences {
    /// The share that is cut. A negative one is a weakness.
    std::map<DamageTypeId, float> resistances;
    std::vector<DamageTypeId> immunities;

    /// How much of a type gets through: 1 if it is not resisted, 0 for an immunity.
    [[nodiscard]] float exposure_to(DamageTypeId type) const;

    static void describe(Fields<Defences>& fields);
};

/// What is left of a blow after defences.
struct Wound {
    float amount = 0;
    /// By armour.
    float absorbed = 0;
    /// Without those that met an immunity, and with any that blocking adds.
    DamageTypes types;
};

/// Multiplies by the types, cuts by resistances, then takes off flat armour. Fails if the damage is negative, too large
/// or not a number.
Result<Wound> resolve(const Damage& damage, const Defences& defences, float armour, std::span<const DamageType> types);

/// Starts the status effects that a wound's types carry, as strong as the defences allow.
void inflict(Statuses& statuses, const Wound& wound, Handle source, const Defences& defences,
             std::span<const DamageType> types);

/// Ages the statuses, removes those that are over, and adds their pulses to the list.
void advance(Statuses& statuses, std::span<const DamageType> types, float seconds, std::vector<Pulse>& pulses);
/// What the statuses together leave of someone's speed.
[[nodiscard]] float pace_of(const Statuses& statuses, std::span<const DamageType> types);

/// Each field from the type of the highest priority that sets it; between equals, from the lower id.
[[nodiscard]] NumberStyle style_of(const DamageTypes& present, std::span<const DamageType> types);

/// The share of a blast that is left at a distance: all of it within `core`, then less in a line, to none at `radius`.
[[nodiscard]] float falloff(float distance, float core, float radius);

}  // namespace enfilade
