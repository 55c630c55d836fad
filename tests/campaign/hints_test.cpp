#include <gmock/gmock.h>

#include "enfilade/campaign/autopilot.hpp"
#include "enfilade/features/items/items.hpp"
#include "enfilade/features/logic/objectives.hpp"
#include "enfilade/features/pads/pads.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "enfilade/features/turrets/turrets.hpp"
#include "enfilade/features/weapons/weapons.hpp"
#include "support/scene.hpp"

namespace enfilade::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::string_view parade_ground = R"(
prefab.foe = { extends = "dummy", faction = "hostile", arsenal = [] }
prefab.wall.block = { shape = "box", size = [8, 3, 0.5] }
[level.test]
navigation.regions = [{ size = [30, 6, 30] }]
objects.floor = { position = [0, -0.5, 0], block = { shape = "box", size = [200, 1, 200] } }
objects.player.prefab = "player"
)";

/// The player stands at the origin and faces -Z. The autopilot goes through its bytes in every tick.
struct Piloted : TestScene {
    explicit Piloted(std::string_view toml) : TestScene(std::string(parade_ground) + std::string(toml), Base::common) {}

    void fly(double seconds) {
        for (Tick tick = 0; tick < to_ticks(seconds); ++tick) {
            play.step(pilot.next(world()));
            SaveExtras beside;
            pilot.store_in(beside);
            pilot = *Autopilot::from(beside);
            for (const Fired& fired : world().events<Fired>()) {
                shots.push_back(world().content()[fired.use.weapon].name());
            }
            for (const Died& died : world().events<Died>()) {
                dead.emplace_back(world().name_of(died.entity));
            }
        }
    }

    Autopilot pilot;
    std::vector<std::string> shots;
    std::vector<std::string> dead;
};

TEST(AutopilotWalking, GoesRoundAWallAndRoundWhatTheMeshDoesNotKnow) {
    Piloted scene(R"(objects.wall = { prefab = "wall", position = [0, 1.5, -4] }
objects.safe = { position = [0, 0.75, -10], block = { shape = "box", size = 1.5 }, body.mass = 5000 }
autopilot.steps = [{ do = "go", to = [0, 0, -6] }, { do = "go", to = [0, 0, -14] }])");
    scene.fly(12);
    EXPECT_LT(glm::distance(scene.position("player"), Vec3(0, 0, -14)), 0.4F);
}

TEST(AutopilotBuilding, WalksToAPadPaysAndTakesItsTimeOverTheTablet) {
    Piloted scene(R"(objects.player.stats.credit = { max = 999, value = 150 }
objects.near = { prefab = "build_pad", position = [4, 0, 0] }
objects.far = { prefab = "build_pad", position = [0, 0, -12] }
autopilot.steps = [{ do = "build", object = "near", prefab = "sniper_turret" },
                   { do = "build", object = "far", prefab = "machine_gun_turret" },
                   { do = "arm", object = "far", belt = ["turret_cryo"] }])");
    scene.fly(4);
    EXPECT_EQ(standing_on(scene.world(), scene["far"]), EntityId::none);
    scene.fly(7);
    EXPECT_EQ(standing_on(scene.world(), scene["near"]), EntityId::none);
    EXPECT_EQ(funds_for(scene.world(), scene.get<Pad>("far")), 50);
    EXPECT_THAT(scene.world().get<Autoloader>(standing_on(scene.world(), scene["far"])).belt.slots,
                ElementsAre(*scene.world().content().find<AmmoId>("turret_cryo")));
}

TEST(AutopilotWalking, SkipsAStepWhoseIfFailsAndEndsOneWhoseUntilHolds) {
    Piloted scene(R"(counters.bell = 0
rules.ring = { when.timer = 3, do = [{ add = "bell" }] }
autopilot.steps = [{ do = "go", to = [-9, 0, 0], if = [{ counter = "bell" }] },
                   { do = "stand", until = [{ counter = "bell" }] }, { do = "go", to = [4, 0, 0] }])");
    scene.fly(2.9);
    EXPECT_LT(glm::length(scene.position("player")), 0.1F);
    scene.fly(3);
    EXPECT_NEAR(scene.position("player").x, 4, 0.4);
}

TEST(AutopilotWalking, LeavesItsPostForAReactionOnceInEachCooldownAndComesBack) {
    Piloted scene(R"(counters.presses = 0
objects.wall = { prefab = "wall", position = [0, 1.5, 3] }
objects.button = { position = [0, 1.3, 3.4], block = { shape = "box", size = 0.2 }, usable = {} }
rules.count = { when.used = "button", do = [{ add = "presses" }] }
autopilot.steps = [{ do = "stand", watching = [0, 0, -50] }]
autopilot.reactions = [{ if = [{ alive = "player" }], cooldown = 10, steps = [{ do = "use", object = "button" }] }])");
    scene.fly(10);
    EXPECT_EQ(counter_of(scene.world(), "presses"), 1);
    EXPECT_LT(glm::length(scene.position("player")), 0.7F);
    scene.fly(10);
    EXPECT_EQ(counter_of(scene.world(), "presses"), 2);
}

TEST(AutopilotFighting, TakesTimeToReactAndThenKillsWhatItSees) {
    Piloted scene(R"(objects.foe = { prefab = "foe", position = [0, 0, -10] }
autopilot.fights = {})");
    scene.fly(0.35);
    EXPECT_TRUE(scene.shots.empty());
    scene.fly(6);
    EXPECT_THAT(scene.dead, ElementsAre("foe"));
}

TEST(AutopilotFighting, KnowsNothingOfWhatIsBehindItHiddenOrInTheDark) {
    for (const char* setting :
         {"objects.foe.position = [0, 0, 12]", "objects.foe.position = [0, 0, -12]\nlight_level.level = 0",
          "objects.foe.position = [0, 0, -12]\nobjects.wall = { prefab = 'wall', position = [0, 1.5, -6] }"}) {
        Piloted scene("objects.foe.prefab = 'foe'\nautopilot.fights = {}\n" + std::string(setting));
        scene.fly(3);
        EXPECT_TRUE(scene.shots.empty()) << setting;
        EXPECT_EQ(scene.get<Transform>("player").rotation, facing(0)) << setting;
    }
    Piloted lit(R"(objects.foe = { prefab = "foe", position = [0, 0, -12], light.range = 4 }
light_level.level = 0
autopilot.fights = {})");
    lit.fly(6);
    EXPECT_THAT(lit.dead, ElementsAre("foe"));
}

TEST(AutopilotFighting, LooksRoundWhenItIsHurtAndHealsWhenBadlySo) {
    Piloted scene(R"(objects.foe = { prefab = "foe", position = [0, 0, 12] }
objects.player.inventory.items = ["pistol", "medkit"]
rules.sting = { when.timer = 1, do = [{ hurt.damage.amount = 70 }] }
autopilot.fights = {})");
    scene.fly(8);
    EXPECT_THAT(scene.dead, ElementsAre("foe"));
    EXPECT_EQ(scene.get<Inventory>("player").count_of(*scene.world().content().find<ItemId>("medkit")), 0);
}

TEST(AutopilotFighting, HoldsItsFireWhileAFriendIsInTheWay) {
    Piloted scene(R"(objects.foe = { prefab = "foe", position = [0, 0, -20] }
objects.friend = { position = [0, 1, -9], block = { shape = "box", size = 2 }, stats.health = 9, faction = "allied" }
autopilot.fights = {})");
    scene.fly(3);
    EXPECT_TRUE(scene.shots.empty());
}

TEST(AutopilotFighting, TakesTheCloseThenTheListedRolesThenThoseNearestItsWard) {
    Piloted scene(R"(objects.ward.position = [20, 0, -60]
objects.aloof = { prefab = "foe", position = [-10, 0, -30] }
objects.raider = { prefab = "foe", position = [18, 0, -60] }
objects.mage = { prefab = "foe", position = [-8, 0, -70], faction.role = "mage" }
objects.close = { prefab = "foe", position = [3, 0, -9] }
objects.distant = { prefab = "foe", position = [0, 0, -95] }
autopilot.fights = { within = 80, roles = ["mage"], protects = "ward", weapons = [{ weapon = "pistol", within = 15 }, "sniper"] })");
    scene.fly(25);
    EXPECT_THAT(scene.dead, ElementsAre("close", "mage", "raider", "aloof"));
    EXPECT_EQ(scene.shots.front(), "pistol");
    EXPECT_EQ(scene.shots.back(), "sniper");
}

TEST(AutopilotFighting, TakesToItsKnifeWhenTheRoundsRunOut) {
    Piloted scene(R"(objects.foe = { prefab = "foe", position = [0, 0, -3.5] }
objects.player.inventory.items = [{ item = "pistol", gun.spent = 14 }]
autopilot.fights = {})");
    scene.fly(6);
    EXPECT_THAT(scene.shots, ElementsAre("pistol"));
    EXPECT_THAT(scene.dead, ElementsAre("foe"));
}

TEST(AutopilotFighting, DrawsAndLoosesABow) {
    Piloted scene(R"(objects.foe = { prefab = "foe", position = [0, 0, -18] }
objects.player.inventory.items = ["bow", { item = "arrows", count = 9 }]
autopilot.fights.weapons = ["bow"])");
    scene.fly(12);
    EXPECT_THAT(scene.dead, ElementsAre("foe"));
}

TEST(Hints, ThatCannotBeFollowedAreRefused) {
    const auto problems = [](std::string_view hints) {
        return problems_in(std::string(parade_ground) + std::string(hints), Base::common);
    };
    EXPECT_THAT(problems("autopilot.steps = [{ do = 'go' }]"), ElementsAre(HasSubstr(R"(one of "to" and "object")")));
    EXPECT_THAT(problems("autopilot.fights.limbs = ['haed']"), ElementsAre(HasSubstr(R"(did you mean "head")")));
    EXPECT_THAT(problems("autopilot.fights.protects = 'flor'"), ElementsAre(HasSubstr(R"(did you mean "floor")")));
    EXPECT_THAT(problems("autopilot.reactions = [{ if = [{ counter = 'x' }], steps = [{ do = 'stand' }] }]"),
                ElementsAre(HasSubstr(R"(unknown counter "x")")));
    EXPECT_THAT(problems("autopilot.steps = [{ do = 'stand', until = [{ open = 'floor' }] }]"),
                ElementsAre(HasSubstr(R"(needs the component "door")")));
}

}  // namespace
}  // namespace enfilade::test
