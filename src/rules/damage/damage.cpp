#include "enfilade/rules/damage/damage.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace enfilade {
namespace {

bool is_amount(float amount) {
    return amount >= 0 && amount <= most_damage;
}

float capped(double amount) {
    return static_cast<float>(std::min<double>(amount, most_damage));
}

template <class T>
void take_style(std::optional<T> NumberStyle::* field, const DamageTypes& present, std::span<const DamageType> types,
                NumberStyle& style) {
    DamageTypeId best;
    for (const DamageTypeId id : present) {
        if (id.index < types.size() && types[id.index].number.*field &&
            (!best || std::pair(types[id.index].priority, best) > std::pair(types[best.index].priority, id))) {
            best = id;
            style.*field = types[id.index].number.*field;
        }
    }
}

}  // namespace

Damage roll(const Harm& harm, Random& random) {
    Damage damage{harm.amount};
    for (const DamageTypeId type : harm.types) {
        damage.types.include(type);
    }
    for (const auto& [type, chance] : harm.chances) {
        if (random.chance(chance)) {
            damage.types.include(type);
        }
    }
    return damage;
}

float Defences::exposure_to(DamageTypeId type) const {
    if (std::ranges::find(immunities, type) != immunities.end()) {
        return 0;
    }
    const auto found = resistances.find(type);
    return found == resistances.end() ? 1 : std::max(1 - found->second, 0.0F);
}

Result<Wound> resolve(const Damage& damage, const Defences& defences, float armour, std::span<const DamageType> types) {
    for (const float amount : {damage.amount, damage.absorbed}) {
        if (!is_amount(amount)) {
            return Error{"damage must be from 0 to " + number_text(most_damage) + ", not " + number_text(amount)};
        }
    }
    Wound wound;
    double factor = 1;
    armour = armour > 0 ? armour : 0;
    for (const DamageTypeId id : damage.types) {
        if (id.index >= types.size() || wound.types.contains(id)) {
            continue;
        }
        const DamageType& type = types[id.index];
        const double exposure = defences.exposure_to(id);
        factor *= type.rider ? std::max(1 + ((type.multiplier - 1) * exposure), 0.0) : type.multiplier * exposure;
        factor = std::min<double>(factor, most_damage);
        if (type.skips_armour) {
            armour *= type.rider ? static_cast<float>(std::max(1 - exposure, 0.0)) : 0;
        }
        if (exposure > 0) {
            wound.types.push_back(id);
        }
    }
    const float arriving = capped(damage.amount * factor);
    wound.amount = std::max(arriving - armour, 0.0F);
    wound.absorbed = capped((damage.absorbed * factor) + std::min(arriving, armour));
    for (std::uint32_t index = 0; index < types.size() && wound.absorbed > 0; ++index) {
        if (const auto share = types[index].when_blocked;
            share && wound.absorbed >= *share * (wound.absorbed + wound.amount)) {
            wound.types.include({index});
        }
    }
    return wound;
}

NumberStyle style_of(const DamageTypes& present, std::span<const DamageType> types) {
    NumberStyle style;
    take_style(&NumberStyle::color, present, types, style);
    take_style(&NumberStyle::size, present, types, style);
    take_style(&NumberStyle::outline, present, types, style);
    take_style(&NumberStyle::weight, present, types, style);
    take_style(&NumberStyle::lifetime, present, types, style);
    take_style(&NumberStyle::motion, present, types, style);
    return style;
}

float falloff(float distance, float core, float radius) {
    if (distance >= radius) {
        return 0;
    }
    return distance <= core ? 1 : (radius - distance) / (radius - core);
}

}  // namespace enfilade
