#include "enfilade/features/weapons/weapons.hpp"

#include <algorithm>

#include "enfilade/features/player/player.hpp"
#include "enfilade/rules/ballistics/solvers.hpp"
#include "enfilade/world/world.hpp"
#include "features/weapons/checks.hpp"

namespace enfilade {
namespace {

/// The entry `by` places on from `current`, going round. One that is not listed counts as the first.
template <class T>
T stepped(const std::vector<T>& list, const std::optional<T>& current, int by) {
    const auto found = std::ranges::find(list, current.value_or(list.front()));
    const std::ptrdiff_t index = found == list.end() ? 0 : found - list.begin();
    return list[(index + by + std::ssize(list)) % std::ssize(list)];
}

/// The player and what they carry, for the length of one system.
struct Shooter {
    World& world;
    EntityId entity;
    Arsenal& arsenal;

    const Definition& weapon() const { return world.content()[arsenal.in_hand()->weapon]; }

    WeaponUse use() const {
        return {entity, arsenal.in_hand()->weapon, setting_of(world.content(), *arsenal.in_hand()).calibre};
    }

    void sound(EffectId WeaponCues::* which) const {
        const Eye eye = eye_of(world, entity);
        cue(world, {.effect = weapon().get<WeaponCues>().*which,
                    .position = eye.position,
                    .direction = forward(eye.rotation()),
                    .by = entity});
    }

    void choose(const Command& command) const {
        const auto count = static_cast<int>(arsenal.weapons.size());
        arsenal.holstered = arsenal.holstered != command.holster;
        if (command.weapon >= 1 && command.weapon <= count) {
            arsenal.chosen = command.weapon;
            arsenal.holstered = false;
        } else if (command.cycle_weapon != 0 && count > 0) {
            arsenal.chosen = ((arsenal.chosen - 1 + command.cycle_weapon + count) % count) + 1;
            arsenal.holstered = false;
        }
    }

    void draw_or_stow() const {
        const int wanted = arsenal.holstered || arsenal.chosen > std::ssize(arsenal.weapons) ? 0 : arsenal.chosen;
        if (Carried* carried = arsenal.in_hand()) {
            const float step = tick_seconds / weapon().get<Handling>().draw_time;
            if (arsenal.held == wanted) {
                arsenal.raised = approach(arsenal.raised, 1, step);
                return;
            }
            interrupt(carried->gun);
            arsenal.raised = approach(arsenal.raised, 0, 2 * step);
            if (arsenal.raised > 0) {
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

    void adjust(const Command& command, Carried& carried) const {
        const auto& sight = weapon().get<Sight>();
        const auto& action = weapon().get<Action>();
        const std::vector<AmmoId>& calibres = weapon().get<WeaponInfo>().calibres;
        if (command.cycle_zoom != 0 && sight.zooms.size() > 1) {
            carried.zoom = stepped(sight.zooms, carried.zoom, command.cycle_zoom);
            sound(&WeaponCues::adjust);
        }
        if (command.cycle_zero != 0 && sight.zeros.size() > 1) {
            carried.zero = stepped(sight.zeros, carried.zero, command.cycle_zero);
            sound(&WeaponCues::adjust);
        }
        if (command.next_fire_mode && action.modes.size() > 1) {
            select_next_mode(carried.gun, action);
            sound(&WeaponCues::adjust);
        }
        if (command.next_calibre && calibres.size() > 1) {
            // The rounds of the old calibre come out, so the gun has to be loaded again.
            carried.calibre = stepped(calibres, std::optional(carried.calibre), 1);
            interrupt(carried.gun);
            carried.gun.spent = action.magazine;
            world.emit(CalibreChanged{use()});
        }
    }

    /// The bullet starts just under the eye, inside the shooter, and not at the muzzle, which may be through a wall.
    void launch(const Carried& carried, Random& random) const {
        const Eye eye = eye_of(world, entity);
        const AmmoId calibre = use().calibre;
        const auto& handling = weapon().get<Handling>();
        const auto& pellets = world.content()[calibre].get<Pellets>();
        const Vec3 origin = eye.position - eye.rotation() * Vec3(0, weapon().get<Sight>().height, 0);
        const Vec3 bore =
            random.in_cone(forward(facing(eye.yaw, eye.pitch + bore_elevation(world, carried))),
                           spread_of(handling, arsenal.recoil, arsenal.aim, world.get<Stance>(entity).speed));
        for (int i = 0; i < pellets.count; ++i) {
            world.emit(
                Shot{calibre, origin, random.in_cone(bore, pellets.spread), weapon().get<WeaponInfo>().twist, entity});
        }
        world.emit(Fired{use()});
        sound(&WeaponCues::fire);
        add_recoil(arsenal.recoil, handling, random);
    }

    void work(Carried& carried) const {
        const auto& action = weapon().get<Action>();
        const bool ready = arsenal.raised == 1;
        const bool changed_calibre = !world.events<CalibreChanged>().empty();
        const float cycle_at = 0.7F / action.rate;
        const bool was_before_cycle = carried.gun.cooldown > cycle_at;
        const GunReport report = work_gun(
            carried.gun, action, {ready && world.command().fire, ready && (world.command().reload || changed_calibre)},
            tick_seconds);
        Random random = world.random(entity, "shots");
        for (int i = 0; i < report.shots; ++i) {
            launch(carried, random);
        }
        for (const auto& [happened, which] :
             {std::pair(report.dry, &WeaponCues::dry), std::pair(report.began_loading, &WeaponCues::reload_start),
              std::pair(report.loaded > 0 && action.one_by_one, &WeaponCues::round_in),
              std::pair(report.ended_loading, &WeaponCues::reload_end),
              std::pair(was_before_cycle && carried.gun.cooldown <= cycle_at, &WeaponCues::cycle)}) {
            if (happened) {
                sound(which);
            }
        }
    }
};

std::optional<Shooter> find_shooter(World& world) {
    const EntityId player = find_player(world);
    auto* arsenal = world.find<Arsenal>(player);
    return arsenal == nullptr ? std::nullopt : std::optional(Shooter{world, player, *arsenal});
}

void handle_weapons(World& world) {
    const std::optional<Shooter> shooter = find_shooter(world);
    if (!shooter) {
        return;
    }
    Arsenal& arsenal = shooter->arsenal;
    shooter->choose(world.command());
    shooter->draw_or_stow();
    if (Carried* carried = arsenal.in_hand()) {
        if (arsenal.raised == 1) {
            shooter->adjust(world.command(), *carried);
        }
        const bool aiming = world.command().aim && arsenal.raised == 1 && carried->gun.loading == 0;
        arsenal.aim = approach(arsenal.aim, aiming ? 1 : 0, tick_seconds / shooter->weapon().get<Handling>().aim_time);
    }
}

/// A shot goes where the player saw the sights point, so the view's kick changes only afterward.
void fire_weapons(World& world) {
    const std::optional<Shooter> shooter = find_shooter(world);
    if (!shooter) {
        return;
    }
    Carried* carried = shooter->arsenal.in_hand();
    recover(shooter->arsenal.recoil, carried != nullptr ? shooter->weapon().get<Handling>() : Handling{}, tick_seconds);
    if (carried != nullptr) {
        shooter->work(*carried);
    }
    world.get<Stance>(shooter->entity).kick = shooter->arsenal.recoil.kick;
}

}  // namespace

const Carried* Arsenal::in_hand() const {
    return held >= 1 && held <= std::ssize(weapons) ? &weapons[held - 1] : nullptr;
}

Carried* Arsenal::in_hand() {
    return const_cast<Carried*>(std::as_const(*this).in_hand());
}

WeaponSetting setting_of(const Content& content, const Carried& carried) {
    const Definition& weapon = content[carried.weapon];
    return {stepped(weapon.get<WeaponInfo>().calibres, std::optional(carried.calibre), 0),
            stepped(weapon.get<Sight>().zeros, carried.zero, 0), stepped(weapon.get<Sight>().zooms, carried.zoom, 0)};
}

float bore_elevation(const World& world, const Carried& carried) {
    const Content& content = world.content();
    const WeaponSetting setting = setting_of(content, carried);
    const Result<float> elevation =
        zero_elevation(projectile_of(content, setting.calibre), world.resource<Weather>().air,
                       content[carried.weapon].get<Sight>().height, setting.zero);
    // Content is checked in standard air. In air so thick that the zero is out of reach, the bore lies level.
    return elevation ? *elevation : 0;
}

void weapons_feature(Registry& registry) {
    registry.kind("weapon", "Something that a player fires.");
    registry.part<WeaponInfo>("weapon").inlined();
    registry.part<Action>("weapon");
    registry.part<Handling>("weapon");
    registry.part<Sight>("weapon");
    registry.part<WeaponCues>("weapon");
    registry.part<Pellets>("ammo");
    registry.component<Arsenal>();
    registry.event<Unequipped>();
    registry.event<Equipped>();
    registry.event<CalibreChanged>();
    registry.event<Fired>();
    registry.prepare("weapon", check_weapon);
    registry.prepare("prefab", check_arsenal);
    registry.system(Phase::commands, "handle weapons", handle_weapons);
    registry.system(Phase::fire, "fire weapons", fire_weapons);
}

}  // namespace enfilade
