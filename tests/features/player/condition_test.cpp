#include <gmock/gmock.h>

#include "enfilade/features/damage/damage.hpp"
#include "enfilade/features/limbs/limbs.hpp"
#include "enfilade/features/player/player.hpp"
#include "enfilade/features/weapons/weapons.hpp"
#include "support/scene.hpp"

namespace enfilade::test {
namespace {

TestScene on_open_ground(const std::string& more = "") {
    TestScene scene(R"([level.test.objects]
floor = { position = [0, -0.5, 0], block = { shape = "box", size = [400, 1, 400] } }
player = { prefab = "player" }
)" + more,
                    Base::common);
    scene.run(30);
    return scene;
}

TEST(Condition, ASprintSpendsStaminaAndTheWindedWalkUntilSomeIsBack) {
    TestScene scene = on_open_ground(
        "[prefab.player]\nplayer.sprint_costs.stamina = 50\nstats.stamina = { regen = 30, regen_delay = 1 }");
    const auto speed_after = [&](Tick ticks) {
        scene.run(ticks, {.move = {0, 1}, .sprint = true});
        return scene.get<Stance>("player").speed;
    };
    // Two seconds of sprinting, one of rest, and one to regain 30%.
    EXPECT_NEAR(speed_after(115), 7, 0.01);
    EXPECT_NEAR(speed_after(20), 4, 0.01);
    EXPECT_NEAR(speed_after(100), 4, 0.01);
    EXPECT_NEAR(speed_after(20), 7, 0.01);
}

TEST(Condition, BeingSlowedScalesThePace) {
    TestScene scene = on_open_ground("[damage_type.slow]\nstatus.pace = 0.25");
    const DamageTypeId slow = *scene.world().content().find<DamageTypeId>("slow");
    ASSERT_TRUE(hurt(scene.world(), scene["player"], {.amount = 1, .types = {slow}}));
    scene.run(60, {.move = {0, 1}});
    EXPECT_NEAR(scene.get<Stance>("player").speed, 1, 0.01);
}

TEST(Condition, WithoutALegThePlayerCanNeitherStandNorJump) {
    TestScene scene = on_open_ground(R"([anatomy.peg.limbs]
left_shin = { loss.crawl = true, shapes = [{ shape = "sphere", radius = 0.2 }] }
[prefab.player]
anatomy = "peg"
collider.stops_rays = false)");
    scene.get<Limbs>("player").injuries["left_shin"].lost = true;
    scene.run(20, {.jump = true});
    EXPECT_EQ(scene.get<Stance>("player").crouch, 1);
    EXPECT_NEAR(scene.position("player").y, 0, 0.03);
}

TEST(Condition, TheDeadPlayerTakesNoCommandsAndTheLevelIsLost) {
    TestScene scene = on_open_ground();
    ASSERT_TRUE(hurt(scene.world(), scene["player"], {.amount = 100}));
    const Vec3 fell_at = scene.position("player");
    const Command everything{.move = {1, 1}, .turn = {0.1, 0.1}, .fire = true, .jump = true, .melee = true};
    EXPECT_EQ(scene.collect<Fired>(60, everything).size() + scene.collect<Swung>(60, everything).size(), 0U);
    EXPECT_LT(glm::distance(scene.position("player"), fell_at), 0.01);
    EXPECT_EQ(scene.get<Stance>("player").yaw, 0);
    EXPECT_EQ(scene.world().outcome(), Outcome::lost);
}

TEST(Condition, SomeoneSavedCrouchingUnderStairsCanMoveAfterTheLoad) {
    std::string stairs;
    for (int step = 0; step < 8; ++step) {
        stairs += "tread" + std::to_string(step) + " = { position = [0, " + std::to_string(2.3 - (0.15 * step)) + ", " +
                  std::to_string(-1 - (0.3 * step)) + "], block = { shape = 'box', size = [2, 0.05, 0.32] } }\n";
    }
    TestScene scene = on_open_ground(stairs);
    scene.run(88, {.move = {0, 1}, .crouch = true});
    scene.run(20);
    ASSERT_EQ(scene.get<Stance>("player").crouch, 1);
    const Vec3 saved_at = scene.position("player");
    scene.reload();
    scene.run(10);
    EXPECT_LT(glm::distance(scene.position("player"), saved_at), 0.001);
    scene.run(120, {.move = {0, -1}});
    EXPECT_GT(scene.position("player").z, 1);
    EXPECT_EQ(scene.get<Stance>("player").crouch, 0);
}

}  // namespace
}  // namespace enfilade::test
