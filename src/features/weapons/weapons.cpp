#include "enfilade/features/weapons/weapons.hpp"

#include <algorithm>

#include "enfilade/features/weapons/intent.hpp"
#include "enfilade/rules/ballistics/solvers.hpp"
#include "enfilade/rules/limbs/injuries.hpp"
#include "features/each_feature.hpp"
#include "features/weapons/belts.hpp"
#include "features/weapons/blows.hpp"
#include "features/weapons/carrying.hpp"
#include "features/weapons/checks.hpp"
#include "features/weapons/commands.hpp"
#include "features/weapons/intents.hpp"
#include "features/weapons/stepped.hpp"

namespace enfilade {
namespace {

/// The last zero that was solved, with all that it depends on.
struct LastZero {
    std::tuple<AmmoId, float, float, float, float, float, float> problem;
    float elevation = 0;
};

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
    const Air& air = world.resource<Weather>().air;
    const float height = content[carried.weapon].get<Sight>().height;
    const std::tuple problem(setting.calibre, height, setting.zero, air.temperature, air.pressure, air.humidity,
                             air.altitude);
    auto& last = world.cache<LastZero>();
    if (setting.calibre && last.problem != problem) {
        const Result<float> elevation =
            zero_elevation(projectile_of(content, setting.calibre), air, height, setting.zero);
        // Content is checked in standard air. In air so thick that the zero is out of reach, the bore lies level.
        last = {problem, elevation ? *elevation : 0};
    }
    return setting.calibre ? last.elevation : 0;
}

bool can_use(const Content& content, const Impairment& impairment, WeaponId weapon) {
    return !impairment.weapons.contains(weapon) && (!impairment.disarmed || content[weapon].get<WeaponInfo>().natural);
}

void weapons_feature(Registry& registry) {
    registry.kind("weapon", "Something that is fired, loosed, cast or swung.");
    registry.part<WeaponInfo>("weapon").inlined();
    registry.part<GunAction>("weapon");
    registry.part<Melee>("weapon");
    registry.part<Handling>("weapon");
    registry.part<Sight>("weapon");
    registry.part<WeaponCues>("weapon");
    registry.part<HeldModel>("weapon");
    registry.part<Pellets>("ammo");
    registry.part<Belt>("ammo");
    registry.component<Arsenal>();
    registry.component<Intent>();
    registry.event<Unequipped>();
    registry.event<Equipped>();
    registry.event<CalibreChanged>();
    registry.event<Fired>();
    registry.event<Swung>();
    registry.event<Struck>();
    registry.prepare("ammo", check_belt);
    registry.prepare("weapon", check_weapon);
    registry.prepare("prefab", check_arsenal);
    registry.prepare("level", check_aims);
    registry.system(Phase::commands, "handle the player's weapons", handle_players_weapons);
    registry.system(Phase::fire, "attack as the player", attack_as_player);
    registry.system(Phase::fire, "follow intents", follow_intents);
    registry.system(Phase::fire, "land blows", land_blows);
}

}  // namespace enfilade
