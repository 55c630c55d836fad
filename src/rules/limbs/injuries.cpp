#include "enfilade/rules/limbs/injuries.hpp"

#include <algorithm>

namespace enfilade {
namespace {

float value_in(const StatMap& stats, StatId stat) {
    const Stat* found = find_stat(stats, stat);
    return found != nullptr ? value_of(*found) : 0;
}

const StatMap& stats_now(const Victim& victim, std::uint32_t limb) {
    const Anatomy::Member& member = victim.anatomy->limbs()[limb];
    const auto found = victim.injuries->find(member.name);
    return found != victim.injuries->end() ? found->second.stats : member.limb.stats;
}

/// Returns what the loss of limbs takes from the root.
float hurt_limb(const Victim& victim, std::uint32_t limb, Handle source, const DamageRules& rules, HitReport& report) {
    if (report.wound.amount == 0 || find_stat(stats_now(victim, limb), rules.health) == nullptr) {
        return 0;
    }
    Stat& health = injury_of(*victim.anatomy, *victim.injuries, limb).stats.at(rules.health);
    if (!change(health, -report.wound.amount) || !is_empty(health)) {
        return 0;
    }
    report.lost = sever(*victim.anatomy, *victim.injuries, limb);
    float toll = 0;
    for (const std::uint32_t index : report.lost) {
        const Limb& lost = victim.anatomy->limbs()[index].limb;
        report.fatal = report.fatal || lost.vital;
        toll += lost.loss.damage;
        for (const DamageTypeId type : lost.loss.types) {
            inflict(victim.statuses, {report.wound.amount, 0, {type}}, source, victim.defences, rules.types);
        }
    }
    return toll;
}

}  // namespace

bool is_lost(const Anatomy& anatomy, const Injuries& injuries, std::uint32_t limb) {
    if (limb >= anatomy.limbs().size() || injuries.empty()) {
        return false;
    }
    const auto found = injuries.find(anatomy.limbs()[limb].name);
    return found != injuries.end() && found->second.lost;
}

Injury& injury_of(const Anatomy& anatomy, Injuries& injuries, std::uint32_t limb) {
    ensure(limb < anatomy.limbs().size(), "injury_of a limb that the anatomy lacks");
    const Anatomy::Member& member = anatomy.limbs()[limb];
    const auto [entry, is_new] = injuries.try_emplace(member.name);
    if (is_new) {
        entry->second.stats = member.limb.stats;
    }
    return entry->second;
}

Few<std::uint32_t> sever(const Anatomy& anatomy, Injuries& injuries, std::uint32_t limb) {
    Few<std::uint32_t> lost;
    if (limb < anatomy.limbs().size() && !is_lost(anatomy, injuries, limb)) {
        lost.push_back(limb);
    }
    for (std::size_t next = 0; next < lost.size(); ++next) {
        injuries[anatomy.limbs()[lost[next]].name] = {.lost = true};
        for (std::uint32_t other = 0; other < anatomy.limbs().size(); ++other) {
            if (anatomy.limbs()[other].parent == lost[next] && !is_lost(anatomy, injuries, other)) {
                lost.push_back(other);
            }
        }
    }
    return lost;
}

Impairment impairment_of(const Anatomy& anatomy, const Injuries& injuries) {
    Impairment impairment;
    for (const auto& [name, injury] : injuries) {
        const std::uint32_t index = injury.lost ? anatomy.find_limb(name) : no_index;
        if (index == no_index) {
            continue;
        }
        const Limb& limb = anatomy.limbs()[index].limb;
        impairment.pace *= limb.loss.pace;
        impairment.crawls = impairment.crawls || limb.loss.crawl;
        impairment.disarmed = impairment.disarmed || limb.loss.disarm;
        impairment.fatal = impairment.fatal || limb.vital;
        for (const Ref<"weapon"> weapon : limb.loss.weapons) {
            impairment.weapons.include(weapon);
        }
    }
    return impairment;
}

Result<HitReport> take_hit(const Victim& victim, std::uint32_t limb, const Damage& damage, const DamageRules& rules) {
    const bool on_limb =
        victim.anatomy != nullptr && victim.injuries != nullptr && limb < victim.anatomy->limbs().size();
    const float armour =
        value_in(victim.stats, rules.armour) + (on_limb ? value_in(stats_now(victim, limb), rules.armour) : 0);
    Result<Wound> wound = resolve(damage, victim.defences, armour, rules.types);
    if (!wound) {
        return wound.error();
    }
    HitReport report{*std::move(wound)};
    float& amount = report.wound.amount;
    if (on_limb) {
        amount = std::min(amount * victim.anatomy->limbs()[limb].limb.multiplier, most_damage);
    }
    inflict(victim.statuses, report.wound, damage.source, victim.defences, rules.types);
    if (on_limb) {
        const float toll = hurt_limb(victim, limb, damage.source, rules, report);
        amount = std::min(amount + toll, most_damage);
    }
    if (Stat* health = find_stat(victim.stats, rules.health)) {
        report.bound = *change(*health, -amount);
    }
    return report;
}

}  // namespace enfilade
