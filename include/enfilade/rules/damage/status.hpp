#pragma once

#include "enfilade/core/describe.hpp"
#include "enfilade/core/ray_cast.hpp"

namespace enfilade {

using DamageTypeId = Ref<"damage_type">;

/// What happens when a status is given to someone who has it.
enum class Stacking { refresh, extend, stack, ignore };
std::vector<Choice> choices_of(Stacking stacking);

/// What a type of damage leaves behind. It pulses at the end of each period that fits into its duration.
struct StatusEffect {
    float duration = 3;
    float period = 1;
    /// Each pulse takes `amount`, and `share` of the wound that began it.
    float amount = 0;
    float share = 0;
    /// What the pulses come off. Empty for health.
    Ref<"stat"> stat;
    /// Multiplies the sufferer's speed.
    float pace = 1;
    Stacking stacking = Stacking::refresh;
    int most_stacks = 5;
    /// It takes hold even if armour left no wound.
    bool through_armour = false;
    Ref<"effect"> cue;

    static void describe(Fields<StatusEffect>& fields);
};

/// One status effect that is running.
struct ActiveStatus {
    DamageTypeId type;
    Handle source = 0;
    /// Of each pulse.
    float amount = 0;
    /// How much of it got past resistance.
    float strength = 1;
    /// Seconds until it ends, and until its next pulse.
    double left = 0;
    double until_pulse = 0;

    static void describe(Fields<ActiveStatus>& fields);
};

/// All that one sufferer has.
using Statuses = std::vector<ActiveStatus>;

/// It meets no further defence.
struct Pulse {
    DamageTypeId type;
    Handle source = 0;
    float amount = 0;
};

}  // namespace enfilade
