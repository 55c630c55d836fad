#include "enfilade/features/animation/animation.hpp"
#include "enfilade/features/minds/minds.hpp"
#include "enfilade/features/player/player.hpp"
#include "enfilade/features/shoves/shoves.hpp"
#include "enfilade/world/solids.hpp"
#include "features/bots/arena.hpp"
#include "features/lasers/lasers.hpp"
#include "features/presentation/sounds.hpp"

namespace enfilade::test {
namespace {

constexpr std::string_view duel = R"(
player.prefab = "player"
eye = { prefab = "eye_bot", position = [0, 3.2, -20], rotation = [0, 180, 0] }
)";

TEST(EyeBot, KillsAPlayerWhoStandsStill) {
    Arena arena(duel);
    const std::vector<LaserFired> shots = arena.collect<LaserFired>(to_ticks(3.2));
    ASSERT_EQ(shots.size(), 1);
    EXPECT_EQ(shots[0].hit, arena["player"]);
    EXPECT_TRUE(is_dead(arena.world(), arena["player"]));
}

TEST(EyeBot, MissesAPlayerWhoStrafes) {
    Arena arena(duel);
    // Round the bot, so as to stay within its sight.
    const Command circle{.move = {1, 0}, .turn = {4.0F / 20 * tick_seconds, 0}};
    EXPECT_GE(arena.collect<LaserFired>(to_ticks(20), circle).size(), 4);
    EXPECT_EQ(arena.health("player"), 100);
}

TEST(EyeBot, TracksThenHoldsItsLineStillAndFiresAlongIt) {
    Arena arena(duel);
    const auto laser = [&] { return arena.get<Laser>("eye"); };
    const auto in = [&](LaserPhase phase) { return [&, phase] { return laser().phase == phase; }; };
    const Command strafe{.move = {0.5F, 0}};
    ASSERT_TRUE(arena.run_until(in(LaserPhase::tracking), 1, strafe));
    const Tick began = arena.world().tick();
    const float first_pitch = arena.get<SoundEmitter>("eye").pitch;
    ASSERT_TRUE(arena.run_until(in(LaserPhase::locked), 3, strafe));
    const Laser locked = laser();
    EXPECT_NEAR(to_seconds(arena.world().tick() - began), 1.7, 0.02);
    EXPECT_NEAR((locked.from + locked.direction * (-locked.from.z / locked.direction.z)).x, arena.position("player").x,
                0.15F);
    EXPECT_GT(arena.get<SoundEmitter>("eye").pitch, 2 * first_pitch);
    EXPECT_EQ(arena.get<Animation>("eye").posture.acting.act, Act::charge);

    arena.reload();
    ASSERT_TRUE(arena.run_until(in(LaserPhase::firing), 1, strafe));
    EXPECT_NEAR(to_seconds(arena.world().tick() - began), 2.3, 0.02);
    EXPECT_EQ(laser().direction, locked.direction);
    EXPECT_EQ(arena.get<Animation>("eye").posture.acting.act, Act::fire);
    EXPECT_GT(arena.get<Beam>("eye").width, 0.3F);
    ASSERT_TRUE(arena.run_until(in(LaserPhase::resting), 1));
    EXPECT_EQ(arena.world().find<Beam>(arena["eye"]), nullptr);
    EXPECT_EQ(arena.get<SoundEmitter>("eye").volume, 0);
}

TEST(EyeBot, IsStoppedByCoverThatComesAfterItHasLocked) {
    Arena arena(std::string(duel) +
                R"(wall = { position = [30, 2, -3], block = { shape = "box", size = [4, 4, 0.05] } })");
    ASSERT_TRUE(arena.run_until([&] { return arena.get<Laser>("eye").phase == LaserPhase::locked; }, 3));
    arena.world().set(arena["wall"], Transform{{0, 2, -3}});
    const std::vector<LaserFired> shots = arena.collect<LaserFired>(to_ticks(1));
    ASSERT_EQ(shots.size(), 1);
    EXPECT_EQ(shots[0].hit, arena["wall"]);
    EXPECT_EQ(arena.health("player"), 100);
}

TEST(EyeBot, NeverFiresOnceItIsDestroyedShutDownOrMadePassive) {
    for (const std::string_view action : {R"({ kill = "eye" })", R"({ mind = { object = "eye", asleep = true } })",
                                          R"({ mind = { object = "eye", passive = true } })"}) {
        Arena arena(std::string(duel) + "[level.test.rules]\nends = { when.timer = 2.5, do = [" + std::string(action) +
                    "] }");
        arena.run(to_ticks(2.45));
        ASSERT_EQ(arena.get<Laser>("eye").phase, LaserPhase::locked);
        EXPECT_TRUE(arena.collect<LaserFired>(to_ticks(6)).empty()) << action;
        EXPECT_EQ(arena.world().each<Beam>().size(), 0) << action;
    }
}

/// The player stands under a roof that ends 2 m off, toward `edge`, and 18 m off the other way.
std::string porch(Vec3 edge, std::string_view more) {
    return "player.prefab = 'player'\nroof = { block = { shape = 'box', size = [20, 0.2, 20] }, position = [" +
           std::to_string(-8 * edge.x) + ", 4, " + std::to_string(-8 * edge.z) + "] }\n" + std::string(more);
}

TEST(LeechBot, ShovesThePlayerTowardTheLightFromWhicheverSideItComes) {
    for (const Vec3 edge : {Vec3(1, 0, 0), Vec3(-1, 0, 0), Vec3(0, 0, 1), Vec3(0, 0, -1)}) {
        Arena arena(porch(edge, R"(leech = { prefab = "leech_bot", position = [6, 0, 0] })"));
        ASSERT_TRUE(arena.run_until([&] { return !arena.world().events<Shoved>().empty(); }, 5));
        EXPECT_EQ(arena.health("player"), 97);
        arena.run(to_ticks(1));
        EXPECT_GT(glm::dot(arena.position("player"), edge), 1.5F) << edge.x << ", " << edge.z;
        EXPECT_LT(glm::length(glm::cross(arena.position("player"), edge)), 0.3F);
    }
}

TEST(LeechBot, ShovesAwayFromItselfIfTheLightIsFarOrBehindAWall) {
    for (const std::string& place :
         {porch(Vec3(0), ""),
          porch({0, 0, 1}, "wall = { position = [0, 2, 1], block = { shape = 'box', size = [20, 4, 0.1] } }\n")}) {
        Arena arena(place + R"(leech = { prefab = "leech_bot", position = [6, 0, 0] })");
        ASSERT_TRUE(arena.run_until([&] { return !arena.world().events<Shoved>().empty(); }, 5));
        arena.run(to_ticks(1));
        EXPECT_LT(arena.position("player").x, -1.5F);
    }
}

TEST(LeechBot, ThrowsNoHarderInACrowdAndLeavesTimeToRecover) {
    Arena arena(
        porch({1, 0, 0}, R"(nest.spawner = { prefab = "leech_bot", total = 60, interval = 0, area = [8, 2, 8] })"));
    std::size_t shoves = 0;
    for (Tick tick = 0; tick < to_ticks(6); ++tick) {
        shoves += arena.collect<Shoved>(1).size();
        const Vec3 velocity = arena.get<Stance>("player").velocity;
        ASSERT_LT(std::hypot(velocity.x, velocity.z), 5.01F);
        ASSERT_LT(arena.position("player").y, 0.3F);
    }
    EXPECT_GE(shoves, 3);
    EXPECT_LE(shoves, 4);
}

TEST(Bots, AreHarmlessAndSparklessUntilTheyTurnAggressive) {
    Arena arena(R"(
player.prefab = "player"
leech = { prefab = "leech_bot", position = [3, 0, 0], mind.passive = true }
eye = { prefab = "eye_bot", position = [0, 3.2, -10], mind.passive = true }
[level.test.rules]
turns = { when.timer = 10, do = [{ mind = { object = "leech", passive = false } }] }
)");
    const EffectId sparks = *arena.world().content().find<EffectId>("bot_sparks");
    EXPECT_EQ(std::ranges::count(arena.collect<Cue>(to_ticks(10)), sparks, &Cue::effect), 0);
    EXPECT_EQ(arena.health("player"), 100);
    EXPECT_NE(arena.position("leech"), Vec3(3, 0, 0));
    EXPECT_THAT(arena.get<Appearance>("leech").without, testing::ElementsAre("angry"));

    EXPECT_GT(std::ranges::count(arena.collect<Cue>(to_ticks(6)), sparks, &Cue::effect), 3);
    EXPECT_LT(arena.health("player"), 100);
    EXPECT_THAT(arena.get<Appearance>("leech").without, testing::ElementsAre("calm"));
}

}  // namespace
}  // namespace enfilade::test
