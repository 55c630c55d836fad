#include "features/weapons/checks.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "enfilade/features/animation/animation.hpp"
#include "enfilade/features/items/items.hpp"
#include "enfilade/features/player/player.hpp"
#include "enfilade/features/weapons/intent.hpp"
#include "enfilade/rules/ballistics/solvers.hpp"
#include "enfilade/world/solids.hpp"
#include "features/first_person/first_person.hpp"
#include "features/grabber/grabber.hpp"
#include "features/weapons/belts.hpp"

namespace enfilade {

void check_belt(Preparation& preparation) {
    const auto* belt = preparation.definition().find<Belt>();
    if (belt == nullptr) {
        return;
    }
    if (!belt->chambered()) {
        preparation.refuse("belt", "must hold at least one round");
    }
    for (const AmmoId round : belt->slots) {
        if (round && preparation.content()[round].find<Belt>() != nullptr) {
            preparation.refuse("belt", in_quotes(preparation.content()[round].name()) + " is a belt, and not a round");
        }
    }
}

void check_weapon(Preparation& preparation) {
    const Content& content = preparation.content();
    const auto& sight = preparation.definition().get<Sight>();
    const std::vector<AmmoId>& calibres = preparation.definition().get<WeaponInfo>().calibres;
    const bool swung = preparation.definition().find<Melee>() != nullptr;
    const bool grabs = preparation.definition().find<Grabber>() != nullptr;
    if (swung && grabs) {
        preparation.refuse("grabber", "a melee weapon cannot be a grabber too");
    } else if ((swung || grabs) && !calibres.empty()) {
        preparation.refuse("calibres", swung ? "must be empty for a melee weapon" : "must be empty for a grabber");
    } else if (!swung && !grabs && calibres.empty()) {
        preparation.refuse("calibres", R"(must list at least one, unless the weapon has a "melee" or a "grabber")");
    }
    const auto& action = preparation.definition().get<GunAction>();
    for (const AmmoId calibre : calibres) {
        if (const auto* belt = content[calibre].find<Belt>();
            belt != nullptr && (action.endless || std::cmp_less(action.magazine, belt->rounds()))) {
            preparation.refuse("calibres", "the belt " + in_quotes(content[calibre].name()) +
                                               " needs an action that is not endless, with a magazine of at least " +
                                               std::to_string(belt->rounds()));
        }
        for (std::size_t i = 0; i < sight.zeros.size(); ++i) {
            if (const auto zero = zero_elevation(projectile_of(content, calibre), Air{}, sight.height, sight.zeros[i]);
                !zero) {
                preparation.refuse("sight.zeros." + std::to_string(i),
                                   "cannot zero " + in_quotes(content[calibre].name()) + ": " + zero.error().message);
            }
        }
    }
}

namespace {

/// A weapon that can be seen needs a bone to be seen on.
void check_grip(Preparation& preparation, WeaponId weapon) {
    const Content& content = preparation.content();
    const Definition& prefab = preparation.definition();
    const ModelId body = prefab.get<Appearance>().model;
    if (!weapon || !body || prefab.find<Animation>() == nullptr || prefab.find<Player>() != nullptr) {
        return;
    }
    const auto& held = content[weapon].get<HeldModel>();
    if ((held.model || content[weapon].get<WeaponView>().model) &&
        content[body].prepared<Model>()->find_node(held.bone) == no_index) {
        preparation.refuse("arsenal", "the model " + in_quotes(content[body].name()) + " has nothing to hold " +
                                          in_quotes(content[weapon].name()) + " with; give it a marker named " +
                                          in_quotes(held.bone));
    }
}

}  // namespace

void check_arsenal(Preparation& preparation) {
    const Content& content = preparation.content();
    const auto& arsenal = preparation.definition().get<Arsenal>();
    if (!arsenal.weapons.empty() && arsenal.chosen > std::ssize(arsenal.weapons)) {
        preparation.refuse("arsenal.chosen", "must not be above the number of weapons");
    }
    if (arsenal.melee && content[arsenal.melee].find<Melee>() == nullptr) {
        preparation.refuse("arsenal.melee", "must be a melee weapon, and " + in_quotes(content[arsenal.melee].name()) +
                                                " has no \"melee\"");
    }
    if (preparation.definition().find<Arsenal>() != nullptr) {
        for (const Stack& stack : preparation.definition().get<Inventory>().stacks) {
            check_grip(preparation, content[stack.item].get<WeaponItem>().weapon);
        }
    } else if (preparation.definition().get<Intent>().trigger) {
        preparation.refuse("intent",
                           "it needs an arsenal to attack with; arsenal = [] takes its weapons from its inventory");
    }
    for (std::size_t i = 0; i < arsenal.weapons.size(); ++i) {
        const Carried& carried = arsenal.weapons[i];
        check_grip(preparation, carried.weapon);
        const WeaponSetting setting = setting_of(content, carried);
        const auto require = [&](bool offered, std::string_view key) {
            if (!offered) {
                preparation.refuse(
                    join_path("arsenal.weapons." + std::to_string(i), key),
                    "is not one that the weapon " + in_quotes(content[carried.weapon].name()) + " lists");
            }
        };
        const FireMode mode = mode_of(carried.gun, content[carried.weapon].get<GunAction>());
        require(!carried.calibre || carried.calibre == setting.calibre, "calibre");
        require(carried.zero.value_or(setting.zero) == setting.zero, "zero");
        require(carried.zoom.value_or(setting.zoom) == setting.zoom, "zoom");
        require(carried.gun.mode.value_or(mode) == mode, "mode");
    }
}

void check_aims(Preparation& preparation) {
    const std::span<const Definition> objects = preparation.definition().nested("objects");
    for (const Definition& object : objects) {
        const std::string& aim = object.get<Intent>().object;
        if (!aim.empty() && !std::ranges::binary_search(objects, aim, {}, &Definition::name)) {
            preparation.refuse("objects." + object.name() + ".intent.object",
                               "the level has no object " + in_quotes(aim));
        }
    }
}

}  // namespace enfilade
