#pragma once

#include <format>

#include "enfilade/features/damage/damage.hpp"
#include "enfilade/features/weapons/intent.hpp"
#include "support/scene.hpp"

namespace enfilade::test {

/// Plain weapons with no chances, a post that can be hurt, and a bruiser with an arm that holds and a jaw that bites.
inline constexpr std::string_view yard_content = R"(
weapon.club.melee = { reach = 2, arc = 100, wind_up = 0.5, recovery = 0.5, shove = 160, most_victims = 2, damage.amount = 10 }
weapon.bite = { natural = true, melee = { reach = 2, damage.amount = 3 } }
weapon.spit = { natural = true, calibres = ["arrow"], action.endless = true }
weapon.bow.handling = { aimed_spread = 0, moving_spread = 0 }
weapon.staff.handling = { spread = 0 }

[prefab.post]
block = { shape = "box", size = [0.4, 3.4, 0.4] }
stats.health = { max = 1000 }

[model.bruiser]
parts = [
    { shape = "box", size = [0.5, 1.8, 0.3], position = [0, 0.9, 0], name = "trunk" },
    { shape = "box", size = [0.15, 0.15, 0.8], position = [0.5, 1.3, -0.4], name = "arm" },
    { shape = "box", size = 0.2, position = [0, 1.9, 0], name = "jaw" },
    { shape = "marker", position = [0.5, 1.3, -0.8], name = "right_grip" },
    { shape = "marker", position = [-0.5, 1.3, -0.8], name = "left_grip" },
]

[anatomy.bruiser.limbs]
trunk = { shapes = [{ shape = "box", size = [0.5, 1.8, 0.3], position = [0, 0.9, 0] }] }
arm = { parent = "trunk", stats.health = 1, loss.disarm = true, shapes = [{ shape = "sphere", radius = 0.1, position = [0.5, 1.3, -0.4] }] }
jaw = { parent = "trunk", multiplier = 3, stats.health = 100, loss.weapons = ["bite"], shapes = [{ shape = "sphere", radius = 0.1, position = [0, 1.9, 0] }] }

[prefab.bruiser]
model = "bruiser"
anatomy = "bruiser"
stats.health = { max = 1000 }
death.corpse = true
)";

/// Level ground with these objects on it. `more` adds definitions.
inline TestScene yard(std::string_view objects, std::string_view more = "") {
    return TestScene(std::format(R"({}
{}
[level.test.objects]
floor = {{ position = [0, -0.5, 0], block = {{ shape = "box", size = [300, 1, 300] }} }}
{})",
                                 more, yard_content, objects),
                     Base::common);
}

/// The shipped player, with nothing to hand but one weapon and their knife.
inline std::string player_with(std::string_view weapon) {
    return std::format(
        "player = {{ prefab = 'player', arsenal.weapons = ['{}'], inventory = {{ items = [], unlimited_ammo = true }} "
        "}}\n",
        weapon);
}

inline float stat_of(TestScene& scene, std::string_view name, std::string_view stat = "health") {
    return value_of(*find_stat(scene.world(), scene[name], *scene.world().content().find<StatId>(stat)));
}

}  // namespace enfilade::test
