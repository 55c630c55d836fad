#include "features/weapons/commands.hpp"

#include <algorithm>

#include "enfilade/features/limbs/limbs.hpp"
#include "enfilade/features/player/player.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "features/items/rounds.hpp"
#include "features/weapons/carrying.hpp"
#include "features/weapons/stepped.hpp"
#include "features/weapons/wielder.hpp"

namespace enfilade {
namespace {

class Shooter final : public Wielder {
public:
    using Wielder::Wielder;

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

    void adjust(const Command& command, Carried& carried) const {
        const auto& sight = weapon().get<Sight>();
        const auto& action = weapon().get<GunAction>();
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
        if (command.next_calibre) {
            change_calibre(carried, action);
        }
    }

protected:
    Line stand() const override {
        const Eye eye = eye_of(world, entity);
        return {eye.position, forward(eye.rotation())};
    }

    /// The bullet starts just under the eye, inside the shooter, and not at the muzzle, which may be through a wall.
    Line bore() const override {
        const Eye eye = eye_of(world, entity);
        return {eye.position - eye.rotation() * Vec3(0, weapon().get<Sight>().height, 0),
                forward(facing(eye.yaw, eye.pitch + bore_elevation(world, *arsenal.in_hand())))};
    }

    float speed() const override { return world.get<Stance>(entity).speed; }

private:
    void change_calibre(Carried& carried, const GunAction& action) const {
        const std::vector<AmmoId>& calibres = weapon().get<WeaponInfo>().calibres;
        const AmmoId old = use().calibre;
        for (int by = 1; by < std::ssize(calibres); ++by) {
            const AmmoId next = stepped(calibres, std::optional(old), by);
            if (!action.endless && spare_rounds(world, entity, next) == 0) {
                continue;
            }
            if (!action.endless) {
                // The rounds of the old calibre come out, so the gun has to be loaded again.
                return_rounds(world, entity, old, rounds_in(carried.gun, action));
                carried.gun.spent = action.magazine;
            }
            carried.calibre = next;
            interrupt(carried.gun);
            world.emit(CalibreChanged{use()});
            return;
        }
    }
};

std::optional<Shooter> find_shooter(World& world) {
    const EntityId player = find_player(world);
    auto* arsenal = world.find<Arsenal>(player);
    if (arsenal == nullptr || is_dead(world, player)) {
        return std::nullopt;
    }
    return Shooter(world, player, *arsenal);
}

}  // namespace

void handle_players_weapons(World& world) {
    const std::optional<Shooter> shooter = find_shooter(world);
    if (!shooter) {
        return;
    }
    Arsenal& arsenal = shooter->arsenal;
    shooter->choose(world.command());
    shooter->draw_or_stow(impairment_of(world, shooter->entity));
    Carried* carried = arsenal.in_hand();
    if (carried == nullptr || !is_gun(shooter->weapon())) {
        return;
    }
    const bool ready = arsenal.raised == 1 && !arsenal.swinging;
    if (ready) {
        shooter->adjust(world.command(), *carried);
    }
    const bool busy = carried->gun.loading > 0 && !shooter->weapon().get<GunAction>().loads_itself;
    arsenal.aim = approach(arsenal.aim, world.command().aim && ready && !busy ? 1 : 0,
                           tick_seconds / shooter->weapon().get<Handling>().aim_time);
}

/// A shot goes where the player saw the sights point, so the view's kick changes only afterward.
void attack_as_player(World& world) {
    const std::optional<Shooter> shooter = find_shooter(world);
    if (!shooter) {
        return;
    }
    const Command& command = world.command();
    const bool changed_calibre = !world.events<CalibreChanged>().empty();
    shooter->attack({command.fire, command.reload || changed_calibre, command.melee});
    world.get<Stance>(shooter->entity).kick = shooter->arsenal.recoil.kick;
}

}  // namespace enfilade
