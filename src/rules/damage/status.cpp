#include <algorithm>

#include "enfilade/rules/damage/damage.hpp"

namespace enfilade {
namespace {

/// For time steps that binary fractions cannot hold.
constexpr double margin = 1e-4;

const StatusEffect* effect_of(DamageTypeId type, std::span<const DamageType> types) {
    return type.index < types.size() && types[type.index].status ? &*types[type.index].status : nullptr;
}

void stack_up(Statuses& statuses, const ActiveStatus& fresh, const StatusEffect& effect) {
    ActiveStatus* closest_to_end = nullptr;
    int running = 0;
    for (ActiveStatus& status : statuses) {
        if (status.type == fresh.type) {
            ++running;
            closest_to_end = closest_to_end == nullptr || status.left < closest_to_end->left ? &status : closest_to_end;
        }
    }
    if (closest_to_end == nullptr || (effect.stacking == Stacking::stack && running < effect.most_stacks)) {
        statuses.push_back(fresh);
        return;
    }
    if (effect.stacking == Stacking::ignore) {
        return;
    }
    // The beat of the pulses goes on, or hits that came faster than the period would put them off for ever.
    ActiveStatus& status = *closest_to_end;
    status.left = effect.stacking == Stacking::extend
                      ? std::min<double>(status.left + effect.duration, double{effect.duration} * effect.most_stacks)
                      : fresh.left;
    status.amount = std::max(status.amount, fresh.amount);
    status.strength = fresh.strength;
    status.source = fresh.source;
}

}  // namespace

void inflict(Statuses& statuses, const Wound& wound, Handle source, const Defences& defences,
             std::span<const DamageType> types) {
    const bool blocked_whole = wound.amount == 0 && wound.absorbed > 0;
    for (const DamageTypeId type : wound.types) {
        const StatusEffect* effect = effect_of(type, types);
        const float strength = defences.exposure_to(type);
        if (effect == nullptr || strength == 0 || (blocked_whole && !effect->through_armour)) {
            continue;
        }
        const float amount = std::min((effect->amount + (effect->share * wound.amount)) * strength, most_damage);
        stack_up(statuses, {type, source, amount, strength, effect->duration, effect->period}, *effect);
    }
}

void advance(Statuses& statuses, std::span<const DamageType> types, float seconds, std::vector<Pulse>& pulses) {
    if (!std::isfinite(seconds) || seconds <= 0) {
        return;
    }
    for (ActiveStatus& status : statuses) {
        const StatusEffect* effect = effect_of(status.type, types);
        if (effect == nullptr || effect->period <= 0) {
            status.left = 0;
            continue;
        }
        status.left -= seconds;
        status.until_pulse -= seconds;
        for (; status.until_pulse < std::min(status.left, 0.0) + margin; status.until_pulse += effect->period) {
            pulses.push_back({status.type, status.source, status.amount});
        }
    }
    std::erase_if(statuses, [](const ActiveStatus& status) { return status.left < margin; });
}

float pace_of(const Statuses& statuses, std::span<const DamageType> types) {
    constexpr float fastest = 100;
    float pace = 1;
    for (const ActiveStatus& status : statuses) {
        if (const StatusEffect* effect = effect_of(status.type, types)) {
            pace = std::clamp(pace * (1 + ((effect->pace - 1) * status.strength)), 0.0F, fastest);
        }
    }
    return pace;
}

}  // namespace enfilade
