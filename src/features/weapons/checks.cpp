#include "features/weapons/checks.hpp"

#include "core/text.hpp"
#include "enfilade/features/weapons/weapons.hpp"
#include "enfilade/rules/ballistics/solvers.hpp"

namespace enfilade {

void check_weapon(Preparation& preparation) {
    const Content& content = preparation.content();
    const auto& sight = preparation.definition().get<Sight>();
    const std::vector<AmmoId>& calibres = preparation.definition().get<WeaponInfo>().calibres;
    for (const AmmoId calibre : calibres) {
        for (std::size_t i = 0; i < sight.zeros.size(); ++i) {
            if (const auto zero = zero_elevation(projectile_of(content, calibre), Air{}, sight.height, sight.zeros[i]);
                !zero) {
                preparation.refuse("sight.zeros." + std::to_string(i),
                                   "cannot zero " + in_quotes(content[calibre].name()) + ": " + zero.error().message);
            }
        }
    }
}

void check_arsenal(Preparation& preparation) {
    const Content& content = preparation.content();
    const auto& arsenal = preparation.definition().get<Arsenal>();
    if (!arsenal.weapons.empty() && arsenal.chosen > std::ssize(arsenal.weapons)) {
        preparation.refuse("arsenal.chosen", "must not be above the number of weapons");
    }
    for (std::size_t i = 0; i < arsenal.weapons.size(); ++i) {
        const Carried& carried = arsenal.weapons[i];
        const WeaponSetting setting = setting_of(content, carried);
        const auto require = [&](bool offered, std::string_view key) {
            if (!offered) {
                preparation.refuse(
                    join_path("arsenal.weapons." + std::to_string(i), key),
                    "is not one that the weapon " + in_quotes(content[carried.weapon].name()) + " lists");
            }
        };
        const FireMode mode = mode_of(carried.gun, content[carried.weapon].get<Action>());
        require(!carried.calibre || carried.calibre == setting.calibre, "calibre");
        require(carried.zero.value_or(setting.zero) == setting.zero, "zero");
        require(carried.zoom.value_or(setting.zoom) == setting.zoom, "zoom");
        require(carried.gun.mode.value_or(mode) == mode, "mode");
    }
}

}  // namespace enfilade
