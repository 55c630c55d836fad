#include "features/weapons/wielder.hpp"

#include <algorithm>
#include <cmath>

#include "enfilade/features/animation/animation.hpp"
#include "enfilade/features/limbs/limbs.hpp"
#include "enfilade/features/player/player.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "features/items/rounds.hpp"
#include "features/weapons/belts.hpp"
#include "features/weapons/blows.hpp"
#include "features/weapons/carrying.hpp"

namespace enfilade {
namespace {

/// Counting from 1: the chosen weapon or the next after it that can be used, or 0.
int first_usable(const Content& content, const Arsenal& arsenal, const Impairment& impairment) {
    const auto count = static_cast<int>(arsenal.weapons.size());
    for (int i = 0; i < count && arsenal.chosen <= count; ++i) {
        const int index = (arsenal.chosen - 1 + i) % count;
        if (can_use(content, impairment, arsenal.weapons[index].weapon)) {
            return index + 1;
        }
    }
    return 0;
}

/// The player always has a melee, if only with the other hand.
bool can_melee(const World& world, EntityId entity, const Impairment& impairment, WeaponId melee) {
    return world.find<Player>(entity) != nullptr ? !impairment.weapons.contains(melee)
                                                 : can_use(world.content(), impairment, melee);
}

}  // namespace

WeaponUse Wielder::use() const {
    return {entity, arsenal.in_hand()->weapon, setting_of(world.content(), *arsenal.in_hand()).calibre};
}

void Wielder::sound(EffectId WeaponCues::* which) const {
    sound(arsenal.in_hand()->weapon, which);
}

void Wielder::sound(WeaponId of, EffectId WeaponCues::* which) const {
    if (const EffectId effect = world.content()[of].get<WeaponCues>().*which) {
        const Line line = heard_at();
        world.emit(Cue{.effect = effect, .position = line.origin, .direction = line.direction, .by = entity});
    }
}

void Wielder::draw_or_stow(const Impairment& impairment) const {
    const int usable = first_usable(world.content(), arsenal, impairment);
    arsenal.chosen = usable > 0 ? usable : arsenal.chosen;
    const bool put_away = usable > 0 && arsenal.holstered &&
                          !world.content()[arsenal.weapons[usable - 1].weapon].get<WeaponInfo>().natural;
    const int wanted = put_away ? 0 : usable;
    Carried* carried = arsenal.in_hand();
    const bool holds = carried != nullptr && can_use(world.content(), impairment, carried->weapon);
    if (arsenal.swinging && !(holds && carried->weapon == arsenal.swinging) &&
        (arsenal.swinging != arsenal.melee || !can_melee(world, entity, impairment, arsenal.melee))) {
        arsenal.swinging = {};
        arsenal.swing = {};
    }
    if (carried != nullptr) {
        if (arsenal.held == wanted || (holds && carried->weapon == arsenal.swinging)) {
            if (arsenal.raised < 1) {
                arsenal.raised = approach(arsenal.raised, 1, tick_seconds / weapon().get<Handling>().draw_time);
            }
            return;
        }
        interrupt(carried->gun);
        arsenal.raised = approach(arsenal.raised, 0, 2 * tick_seconds / weapon().get<Handling>().draw_time);
        if (arsenal.raised > 0 && holds) {
            return;
        }
        world.emit(Unequipped{use()});
    }
    arsenal.held = wanted;
    arsenal.raised = 0;
    arsenal.aim = 0;
    if (arsenal.in_hand() != nullptr) {
        world.emit(Equipped{use()});
        sound(&WeaponCues::equip);
    }
}

int Wielder::can_afford(WeaponId which) const {
    float uses = 1000;
    for (const auto& [id, cost] : world.content()[which].get<WeaponInfo>().costs) {
        if (const Stat* stat = find_stat(world, entity, id); stat != nullptr && cost > 0) {
            uses = std::clamp((value_of(*stat) - stat->min) / cost, 0.0F, uses);
        }
    }
    return static_cast<int>(uses);
}

void Wielder::pay_for(WeaponId which) const {
    for (const auto& [stat, cost] : world.content()[which].get<WeaponInfo>().costs) {
        static_cast<void>(change_stat(world, entity, stat, -cost, entity));
    }
}

void Wielder::work_swing(const Orders& orders) const {
    const Content& content = world.content();
    Carried* carried = arsenal.in_hand();
    if (!arsenal.swinging && (orders.trigger || orders.melee)) {
        const bool in_hand = carried != nullptr && arsenal.raised == 1 && weapon().find<Melee>() != nullptr;
        if (in_hand && can_afford(carried->weapon) > 0) {
            arsenal.swinging = carried->weapon;
        } else if (orders.melee && arsenal.melee && can_afford(arsenal.melee) > 0 &&
                   can_melee(world, entity, impairment_of(world, entity), arsenal.melee)) {
            arsenal.swinging = arsenal.melee;
        }
    }
    const WeaponId swung = arsenal.swinging;
    if (!swung) {
        return;
    }
    const auto& melee = content[swung].get<Melee>();
    const SwingReport report = enfilade::work_swing(arsenal.swing, melee, true, tick_seconds);
    arsenal.swinging = arsenal.swing.elapsed ? swung : WeaponId{};
    if (report.began) {
        if (carried != nullptr) {
            interrupt(carried->gun);
        }
        pay_for(swung);
        play_act(world, entity, Act::strike, 2 * melee.wind_up);
        world.emit(Swung{{entity, swung}});
        sound(swung, &WeaponCues::wind_up);
    }
    if (report.landed) {
        const Line line = stand();
        aim_blow(world, swung, {line.origin, line.direction, static_cast<Handle>(entity)});
    }
}

void Wielder::launch(const Line& line, AmmoId round, Random& random) const {
    const WeaponUse fired = use();
    const auto& handling = weapon().get<Handling>();
    const auto& pellets = world.content()[round].get<Pellets>();
    const Vec3 way = random.in_cone(line.direction, spread_of(handling, arsenal.recoil, arsenal.aim, speed()));
    for (int i = 0; i < pellets.count; ++i) {
        world.emit(
            Shot{round, line.origin, random.in_cone(way, pellets.spread), weapon().get<WeaponInfo>().twist, entity});
    }
    world.emit(Fired{fired});
    cue(world, {.effect = weapon().get<WeaponCues>().fire,
                .position = line.origin,
                .direction = line.direction,
                .by = entity});
    add_recoil(arsenal.recoil, handling, random);
    pay_for(fired.weapon);
}

void Wielder::work_gun(Carried& carried, const Orders& orders) const {
    const auto& action = weapon().get<GunAction>();
    const bool ready = arsenal.raised == 1 && !arsenal.swinging;
    const AmmoId calibre = use().calibre;
    const float cycle_at = 0.7F / action.rate;
    const bool was_before_cycle = carried.gun.cooldown > cycle_at;
    const bool self_loads = action.loads_itself && rounds_in(carried.gun, action) == 0;
    const GunReport report = enfilade::work_gun(carried.gun, action,
                                                {.trigger = ready && orders.trigger,
                                                 .reload = ready && (orders.reload || self_loads),
                                                 .spare = spare_rounds(world, entity, calibre),
                                                 .affordable = can_afford(carried.weapon)},
                                                tick_seconds);
    if (report.loaded > 0) {
        take_rounds(world, entity, calibre, report.loaded);
    }
    if (report.began_winding) {
        play_act(world, entity, Act::charge, action.wind_up);
    }
    if (report.shots > 0) {
        const Line line = bore();
        Random random = world.random(entity, "shots");
        for (int i = 0; i < report.shots; ++i) {
            launch(line, round_of(world.content(), calibre, std::max(carried.gun.spent - report.shots + i, 0)), random);
        }
        play_act(world, entity, Act::fire, std::clamp(1 / action.rate, 0.15F, 0.4F));
    }
    for (const auto& [happened, which] :
         {std::pair(report.dry, &WeaponCues::dry), std::pair(report.began_winding, &WeaponCues::wind_up),
          std::pair(report.began_loading, &WeaponCues::reload_start),
          std::pair(report.loaded > 0 && action.one_by_one, &WeaponCues::round_in),
          std::pair(report.ended_loading, &WeaponCues::reload_end),
          std::pair(was_before_cycle && carried.gun.cooldown <= cycle_at, &WeaponCues::cycle)}) {
        if (happened) {
            sound(which);
        }
    }
}

void Wielder::attack(const Orders& orders) const {
    Carried* carried = arsenal.in_hand();
    if (arsenal.recoil.kick != Vec2(0) || arsenal.recoil.spread != 0) {
        recover(arsenal.recoil, carried != nullptr ? weapon().get<Handling>() : Handling{}, tick_seconds);
    }
    work_swing(orders);
    if (carried != nullptr && is_gun(weapon())) {
        work_gun(*carried, orders);
    }
}

}  // namespace enfilade
