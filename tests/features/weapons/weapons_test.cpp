#include "enfilade/features/weapons/weapons.hpp"

#include <format>

#include <gmock/gmock.h>

#include "enfilade/features/player/player.hpp"
#include "enfilade/rules/ballistics/solvers.hpp"
#include "support/scene.hpp"

namespace enfilade::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr int pistol = 1;
constexpr int rifle = 2;
constexpr int shotgun = 3;
constexpr int sniper = 4;

std::string wall_at(float distance, std::string_view name = "wall") {
    return std::format("{} = {{ position = [0, 0, {}], block = {{ shape = 'box', size = [90, 90, 0.02] }} }}\n", name,
                       -distance - 0.01F);
}

/// The shipped player with a weapon out, on a platform, in still air.
TestScene holding(int weapon, std::string_view toml = "", std::string_view walls = "") {
    TestScene scene(std::format(R"({}
[level.test.objects]
floor = {{ position = [0, -0.5, 0], block = {{ shape = "box", size = [4, 1, 4] }} }}
player = {{ prefab = "player", arsenal.chosen = {} }}
{})",
                                toml, weapon, walls),
                    Base::common);
    scene.run(60);
    return scene;
}

/// One aimed shot, with where it lands relative to the line of sight.
Vec3 aimed_shot(TestScene& scene) {
    scene.run(200, {.aim = true});
    const Vec3 eye = eye_of(scene.world(), scene["player"]).position;
    return scene.collect<BulletHit>(180, {.fire = true, .aim = true}).at(0).point - eye;
}

constexpr std::string_view perfect_sniper = "weapon.sniper = { twist = 0, handling.aimed_spread = 0 }";

TEST(Weapons, TheRifleFiresSevenHundredRoundsInAMinute) {
    TestScene scene = holding(rifle, "weapon.rifle.action.magazine = 1000");
    EXPECT_NEAR(static_cast<double>(scene.collect<Fired>(3600, {.fire = true}).size()), 700, 1);
}

TEST(Weapons, FireModesCycleAndAMagazineRunsOutAndReloads) {
    TestScene scene = holding(rifle);
    scene.run(1, {.next_fire_mode = true});
    EXPECT_EQ(scene.collect<Fired>(60, {.fire = true}).size(), 3U);
    scene.run(1, {.next_fire_mode = true});
    EXPECT_EQ(scene.collect<Fired>(60, {.fire = true}).size(), 1U);
    scene.run(1, {.next_fire_mode = true});
    EXPECT_EQ(scene.collect<Fired>(400, {.fire = true}).size(), 26U);
    scene.run(1, {.reload = true});
    scene.run(130);
    EXPECT_EQ(scene.collect<Fired>(400, {.fire = true}).size(), 30U);
}

TEST(Weapons, ChangingOneIsAnUnequipThenAnEquipWithNoShotBetween) {
    TestScene scene = holding(pistol);
    const Content& content = scene.world().content();
    std::vector<std::string> told;
    for (int tick = 0; tick < 60; ++tick) {
        scene.run(1, {.fire = true, .weapon = sniper});
        for (const Unequipped& event : scene.world().events<Unequipped>()) {
            told.push_back("away " + content[event.use.weapon].name());
        }
        for (const Equipped& event : scene.world().events<Equipped>()) {
            told.push_back("out " + content[event.use.weapon].name());
        }
        for (const Fired& event : scene.world().events<Fired>()) {
            told.push_back("fired " + content[event.use.calibre].name());
        }
    }
    EXPECT_THAT(told, ElementsAre("away pistol", "out sniper", "fired sniper_308"));
    EXPECT_EQ(scene.collect<Unequipped>(1, {.holster = true}).size() + scene.collect<Unequipped>(60).size(), 1U);
    EXPECT_EQ(scene.collect<Fired>(120, {.fire = true}).size(), 0U);
}

TEST(Weapons, AShellIsOneRoundOfNinePelletsAndASlugIsOne) {
    TestScene scene = holding(shotgun);
    EXPECT_EQ(scene.collect<Shot>(1, {.fire = true}).size(), 9U);
    EXPECT_EQ(scene.get<Arsenal>("player").in_hand()->gun.spent, 1);
    const std::vector<CalibreChanged> changes = scene.collect<CalibreChanged>(1, {.next_calibre = true});
    EXPECT_EQ(scene.world().content()[changes.at(0).use.calibre].name(), "slug");
    scene.run(200);
    EXPECT_EQ(scene.collect<Shot>(1, {.fire = true}).size(), 1U);
}

TEST(Weapons, TheZeroHoldsAtEachDistanceAndFollowsACalibreChange) {
    for (const int clicks : {0, 4, 9}) {
        TestScene scene = holding(sniper, perfect_sniper, wall_at(100.0F * static_cast<float>(clicks + 1)));
        scene.run(clicks, {.cycle_zero = 1});
        EXPECT_NEAR(aimed_shot(scene).y, 0, 0.005) << clicks;
        const float light = bore_elevation(scene.world(), *scene.get<Arsenal>("player").in_hand());
        scene.run(1, {.next_calibre = true});
        EXPECT_NEAR(aimed_shot(scene).y, 0, 0.005) << clicks;
        EXPECT_LT(bore_elevation(scene.world(), *scene.get<Arsenal>("player").in_hand()), light);
    }
}

TEST(Weapons, AShotFromTheShoulderDropsAsThePublishedCardSays) {
    // G7 0.243, 175 gr at 800 m/s, zeroed at 100 m with a 50 mm sight and a 10 inch twist.
    TestScene scene = holding(sniper, R"(
weapon.sniper.handling.aimed_spread = 0
ammo.sniper_308.flight = { drag = "G7", bc = 0.243, mass = 0.01134, muzzle_velocity = 800, diameter = 0.00782, length = 0.0315 }
)",
                              wall_at(1000));
    const Vec3 landed = aimed_shot(scene);
    EXPECT_NEAR(landed.y, -13.879, 0.023);
    EXPECT_NEAR(landed.x, 0.420, 0.023);
}

TEST(Weapons, WithTheMuzzlePushedIntoAWallNothingBehindItIsHit) {
    for (const int weapon : {pistol, rifle, shotgun, sniper}) {
        TestScene scene = holding(weapon, "", wall_at(1) + wall_at(1.1F, "behind"));
        scene.run(60, {.move = {0, 1}, .sprint = true});
        for (const float pitch : {0.0F, 60.0F, -120.0F}) {
            scene.run(100, {.move = {0, 1}});
            scene.run(1, {.turn = {0, pitch * degree}});
            const std::vector<BulletHit> hits = scene.collect<BulletHit>(5, {.move = {0, 1}, .fire = true});
            EXPECT_FALSE(hits.empty());
            for (const BulletHit& hit : hits) {
                EXPECT_EQ(hit.entity, scene["wall"]) << weapon << " " << pitch;
            }
        }
    }
}

TEST(Weapons, ShotsFillTheirSpreadWhichTheSightsNarrow) {
    const auto widest = [](bool aim) {
        TestScene scene = holding(rifle, R"([weapon.rifle]
action.magazine = 1000
handling = { spread = 2, aimed_spread = 0.5, spread_per_shot = 0, recoil = 0, side_recoil = 0 })");
        scene.run(30, {.aim = aim});
        float most = 0;
        for (const Shot& shot : scene.collect<Shot>(1500, {.fire = true, .aim = aim})) {
            most = std::max(most, std::abs(yaw_of(shot.direction)) / degree);
        }
        return most;
    };
    EXPECT_NEAR(widest(false), 1.9, 0.1);
    EXPECT_NEAR(widest(true), 0.475, 0.025);
}

TEST(Weapons, RecoilLiftsTheViewAndGivesItBack) {
    TestScene scene = holding(pistol, "weapon.pistol.handling.recoil = 3");
    scene.run(1, {.fire = true});
    EXPECT_NEAR(eye_of(scene.world(), scene["player"]).pitch, 3 * degree, 1e-5);
    scene.run(90);
    EXPECT_EQ(eye_of(scene.world(), scene["player"]).pitch, 0);
}

TEST(Weapons, SettingsThatCannotWorkAreRefused) {
    EXPECT_THAT(problems_in("weapon.pistol.sight.zeros = [25, 9000]", Base::common),
                testing::Contains(HasSubstr("cannot zero \"pistol_9mm\"")));
    EXPECT_THAT(problems_in("prefab.p.arsenal = [{ weapon = 'pistol', calibre = 'slug' }]", Base::common),
                ElementsAre("\"calibre\" is not one that the weapon \"pistol\" lists"));
}

}  // namespace
}  // namespace enfilade::test
