#include "enfilade/features/damage/damage.hpp"

#include <algorithm>

#include "enfilade/features/factions/factions.hpp"
#include "enfilade/features/limbs/limbs.hpp"
#include "enfilade/world/world.hpp"
#include "features/damage/gunshots.hpp"
#include "features/damage/handicap.hpp"
#include "features/damage/remains.hpp"
#include "features/each_feature.hpp"
#include "features/stats/bounds.hpp"

namespace enfilade {
namespace {

struct DamageWork {
    std::optional<DamageRules> rules;
    std::vector<Pulse> pulses;
};

bool is_finite(Vec3 vector) {
    return std::isfinite(glm::dot(vector, vector));
}

float handicap_on(const World& world, EntityId source, EntityId victim) {
    const auto& handicap = world.resource<Handicap>();
    if (handicap.entity == EntityId::none) {
        return 1;
    }
    if (victim == handicap.entity) {
        return handicap.taken;
    }
    const bool is_ally = attitude_of(world, handicap.entity, victim) == Attitude::befriend;
    if (source == handicap.entity) {
        return is_ally ? 1 : handicap.dealt;
    }
    return is_ally ? handicap.to_allies : 1;
}

/// Returns whether any limb has the stat.
bool drain_limbs(World& world, EntityId entity, StatId stat, float amount) {
    const Anatomy* anatomy = anatomy_of(world, entity);
    bool found = false;
    for (std::uint32_t limb = 0; anatomy != nullptr && limb < anatomy->limbs().size(); ++limb) {
        if (anatomy->limbs()[limb].limb.stats.contains(stat)) {
            if (Stat* own = find_stat(injury_of(*anatomy, world.get<Limbs>(entity).injuries, limb).stats, stat)) {
                found = found || !is_empty(*own);
                std::ignore = change(*own, -amount);
            }
        }
    }
    return found;
}

void take_pulse(World& world, EntityId entity, Stats& stats, const Pulse& pulse) {
    const DamageRules& rules = damage_rules(world);
    const StatusEffect& effect = *rules.types[pulse.type.index].status;
    const StatId id = effect.stat ? effect.stat : rules.health;
    const EntityId source{pulse.source};
    const Vec3 centre = centre_of(world, entity);
    cue(world, {effect.cue, centre});
    if (pulse.amount == 0) {
        return;
    }
    // What eats armour eats all of it, but a wound that bleeds does not take limbs off.
    const bool on_limbs = id != rules.health && drain_limbs(world, entity, id, pulse.amount);
    Stat* stat = find_stat(stats.all, id);
    if (on_limbs || (stat != nullptr && (id == rules.health || !is_empty(*stat)))) {
        world.emit(Hurt{entity, source, pulse.amount, 0, {pulse.type}, id, {}, centre});
    }
    if (stat != nullptr) {
        report_bound(world, id, *change(*stat, -pulse.amount), {entity, source, {pulse.type}});
    }
}

void run_statuses(World& world) {
    std::vector<Pulse>& pulses = world.cache<DamageWork>().pulses;
    const DamageRules& rules = damage_rules(world);
    for (auto [entity, stats] : world.each<Stats>()) {
        pulses.clear();
        advance(stats.statuses, rules.types, tick_seconds, pulses);
        for (Pulse& pulse : pulses) {
            if (!stats.died_at) {
                pulse.amount = std::min(pulse.amount * handicap_on(world, EntityId{pulse.source}, entity), most_damage);
                take_pulse(world, entity, stats, pulse);
            }
        }
    }
}

}  // namespace

const DamageRules& damage_rules(const World& world) {
    std::optional<DamageRules>& rules = world.cache<DamageWork>().rules;
    if (!rules) {
        rules = {{}, stat_with(world, StatRole::health), stat_with(world, StatRole::armour)};
        for (const Definition& type : world.content().all(DamageTypeId::kind)) {
            rules->types.push_back(type.get<DamageType>());
        }
    }
    return *rules;
}

Result<> hurt(World& world, EntityId entity, const Damage& damage, std::uint32_t part) {
    const Defences none;
    if (const Result<Wound> usable = resolve(damage, none, 0, {}); !usable) {
        return usable.error();
    }
    if (!is_finite(damage.point) || !is_finite(damage.direction)) {
        return Error{"damage needs a place and a direction that are numbers"};
    }
    auto* stats = world.find<Stats>(entity);
    const float share = share_of_harm(world, EntityId{damage.source}, entity);
    if (stats == nullptr || stats->died_at || share == 0) {
        return {};
    }
    const DamageRules& rules = damage_rules(world);
    const auto* defences = world.find<Defences>(entity);
    const Anatomy* anatomy = anatomy_of(world, entity);
    const Anatomy::Piece* piece = anatomy != nullptr ? anatomy->piece_at(part) : nullptr;
    const std::uint32_t limb = piece != nullptr ? piece->limb : no_index;
    Damage blow = damage;
    const float scale = share * handicap_on(world, EntityId{damage.source}, entity);
    blow.amount = std::min(blow.amount * scale, most_damage);
    blow.absorbed = std::min(blow.absorbed * scale, most_damage);
    blow.direction /= std::max(glm::length(blow.direction), 1.0F);
    if (piece != nullptr) {
        blow.absorbed = std::min(blow.absorbed + (blow.amount * piece->blocks), most_damage);
        blow.amount *= 1 - piece->blocks;
    }
    const HitReport report = *take_hit({stats->all, stats->statuses, defences != nullptr ? *defences : none, anatomy,
                                        anatomy != nullptr ? &world.get<Limbs>(entity).injuries : nullptr},
                                       limb, blow, rules);

    const auto& [amount, absorbed, types] = report.wound;
    const Anatomy::Member* member = limb != no_index ? &anatomy->limbs()[limb] : nullptr;
    const EntityId source{blow.source};
    world.emit(Hurt{entity, source, amount, absorbed, types, rules.health, member != nullptr ? member->name : "",
                    blow.point, blow.direction});
    if (member != nullptr && amount > 0) {
        cue(world,
            {member->limb.effects.hurt, blow.point, blow.direction == Vec3(0) ? Vec3(0, 1, 0) : -blow.direction});
    }
    if (!report.lost.empty()) {
        show_losses(world, entity, report.lost, blow);
    }
    const Died death{entity, source, types, blow.direction};
    report_bound(world, rules.health, report.bound, death);
    if (report.fatal) {
        kill(world, death);
    }
    return {};
}

float pace_of(const World& world, EntityId entity) {
    float pace = impairment_of(world, entity).pace;
    if (const auto* stats = world.find<Stats>(entity)) {
        if (stats->died_at) {
            return 0;
        }
        if (!stats->statuses.empty()) {
            pace *= pace_of(stats->statuses, damage_rules(world).types);
        }
        if (const Stat* speed = find_stat(stats->all, stat_with(world, StatRole::speed))) {
            pace *= value_of(*speed);
        }
    }
    constexpr float fastest = 10;
    return std::clamp(pace, 0.0F, fastest);
}

void Handicap::describe(Fields<Handicap>& fields) {
    fields.call("handicap", "Multiplies harm in someone's favour, or against them.");
    fields.add("entity", &Handicap::entity, "Whose.").state();
    fields.add("taken", &Handicap::taken, "Harm to them.").range(0, 100).state();
    fields.add("dealt", &Handicap::dealt, "Harm by them, to any but their allies.").range(0, 100).state();
    fields.add("to_allies", &Handicap::to_allies, "Harm to their allies, from anything else.").range(0, 100).state();
}

void damage_feature(Registry& registry) {
    registry.kind(DamageTypeId::kind, "A flag that damage may carry.");
    registry.part<DamageType>(DamageTypeId::kind).inlined();
    registry.component<Defences>();
    registry.travelling_resource<Handicap>();
    registry.event<Hurt>();
    registry.system(Phase::hurt, "run status effects", run_statuses);
    add_gunshots(registry);
    add_remains(registry);
}

}  // namespace enfilade
