#include "features/sunlight/sunlight.hpp"

#include <gmock/gmock.h>

#include "enfilade/features/presentation/environment.hpp"
#include "enfilade/world/solids.hpp"
#include "features/sunlight/screen.hpp"
#include "features/sunlight/shade.hpp"
#include "support/scene.hpp"

namespace enfilade::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// The sun is 45° high in the west, so a shadow runs east as far as its caster is tall. The text goes on in
/// `[level.test.objects]`.
std::string desert(std::string_view objects) {
    return R"(
[level.test]
environment.sun_direction = [-1, 1, 0]
sunlight = { damage = 20, heating = 1, cooling = 2 }
navigation.regions = [{ size = [60, 6, 60] }]
[prefab.sunbather]
extends = "player"
sun_sensitive = {}
stats.health = { max = 1000, regen = 0 }
[level.test.objects]
floor = { position = [0, -0.5, 0], block = { shape = "box", size = [60, 1, 60] } }
)" + std::string(objects);
}

struct Desert : TestScene {
    explicit Desert(std::string_view objects) : TestScene(desert(objects), Base::common) {}

    float lost(std::string_view who) {
        const Stat& health = *find_stat(world(), (*this)[who], stat_with(world(), StatRole::health));
        return max_of(health) - value_of(health);
    }
    bool shaded(float x, float z) { return Shade(world()).covers({x, 0.001F, z}); }
};

TEST(Shade, EndsWhereGeometrySaysItMust) {
    Desert scene(R"(wall = { position = [0, 2, 0], block = { shape = "box", size = [1, 4, 2] } })");
    EXPECT_TRUE(scene.shaded(4.48F, 0.98F));
    EXPECT_FALSE(scene.shaded(4.52F, 0));
    EXPECT_FALSE(scene.shaded(2, 1.02F));
    EXPECT_FALSE(scene.shaded(-0.52F, 0));
}

TEST(Shade, IsCastByWhatIsDrawnAndNotByWhatIsSolid) {
    Desert scene(R"(
canopy = { position = [0, 3, 0], model = "canopy" }
glass = { position = [0, 3, 4], block = { shape = "box", size = 1, color = "#ffffff80" } }
unlit = { position = [0, 3, 8], block = { shape = "box", size = 1, shadow = false } }
unseen = { position = [0, 3, 12], collider = { shape = "box", size = 1 } }
gore = { position = [0, 3, 16], model = { name = "canopy", gore = true } }
holed = { position = [0, 3, 20], model = { name = "canopy", without = ["sheet"] } }
[model.canopy]
parts = [{ shape = "box", size = [1, 0.01, 1], name = "sheet" }, { shape = "box", size = 0.1, position = [0, 0, 1] }]
)");
    EXPECT_TRUE(scene.shaded(3, 0));
    for (const float z : {4.0F, 8.0F, 12.0F, 16.0F, 20.0F}) {
        EXPECT_FALSE(scene.shaded(3, z)) << z;
    }
    EXPECT_TRUE(scene.shaded(3, 21));
}

TEST(Shade, FollowsAPoseAnAttachmentAndAChangeOfShape) {
    Desert scene(R"(
signal = { model = "signal", pose.parts.arm.position = [0, 0, 6], attachments.flag = { model = "signal", bone = "arm", position = [0, 0, 3] } }
box = { position = [0, 3, -10], block = { shape = "box", size = 1 } }
[model.signal]
parts = [{ shape = "box", size = 1, position = [0, 3, 0], name = "arm" }]
)");
    EXPECT_FALSE(scene.shaded(3, 0));
    EXPECT_TRUE(scene.shaded(3, 6));
    EXPECT_TRUE(scene.shaded(6, 9));
    EXPECT_FALSE(scene.shaded(3, -12));
    scene.get<Block>("box").shape = Box{Vec3(1, 1, 5)};
    EXPECT_TRUE(scene.shaded(3, -12));
}

TEST(Shade, PassesThroughACutOutAndTheBackOfASingleSide) {
    Model::Piece leaf{.mesh = {.vertices = {{.position = {0, 0, 0}, .uv = {0, 0}},
                                            {.position = {0, 0, 1}, .uv = {0, 1}},
                                            {.position = {1, 0, 0}, .uv = {1, 0}}},
                               .indices = {0, 1, 2}},
                      .texture = std::make_shared<const Image>(Image{2, 1, {9, 9, 9, 255, 9, 9, 9, 0}})};
    EXPECT_TRUE(SunScreen(leaf).stops({0.45, -1, 0.1}, {0.45, 1, 0.1}));
    EXPECT_FALSE(SunScreen(leaf).stops({0.55, -1, 0.1}, {0.55, 1, 0.1}));
    EXPECT_FALSE(SunScreen(leaf).stops({0.45, 1, 0.1}, {0.45, -1, 0.1}));
    leaf.double_sided = true;
    EXPECT_TRUE(SunScreen(leaf).stops({0.45, 1, 0.1}, {0.45, -1, 0.1}));
}

TEST(Shade, BendsASkinWithItsBones) {
    const SkinWeights halves{{0, no_index, no_index, no_index}, {0.5F, 0.5F, 0, 0}};
    const Model::Piece skin{.mesh = {.vertices = {{{0, 0, 0}}, {{0, 0, 1}}, {{1, 0, 0}}},
                                     .indices = {0, 1, 2},
                                     .weights = {halves, halves, halves}}};
    const std::array bones{Transform{{10, 0, 0}}.matrix()};
    EXPECT_TRUE(SunScreen(skin, bones).stops({5.2, -1, 0.2}, {5.2, 1, 0.2}));
    EXPECT_FALSE(SunScreen(skin, bones).stops({0.2, -1, 0.2}, {0.2, 1, 0.2}));
}

TEST(Sunlight, BuildsAsHeatAndThenHarmsAtItsRate) {
    Desert scene(R"(player.prefab = "sunbather")");
    EXPECT_EQ(scene.collect<Scorched>(to_ticks(0.5)).size(), 1);
    EXPECT_NEAR(scene.get<SunSensitive>("player").heat, 0.5F, 0.02F);
    scene.run(to_ticks(3.5));
    // Half the rate through the second of heating, and all of it for three more.
    EXPECT_NEAR(scene.lost("player") + scene.get<SunSensitive>("player").dose, 10 + 60, 0.5F);
}

TEST(Sunlight, DoesHalfTheHarmToHalfOfABody) {
    Desert scene(R"(
player.prefab = "sunbather"
wall = { position = [-3, 5, 5], block = { shape = "box", size = [1, 10, 10] } }
)");
    scene.run(to_ticks(4));
    EXPECT_EQ(scene.get<SunSensitive>("player").exposure, 0.5F);
    EXPECT_NEAR(scene.lost("player") + scene.get<SunSensitive>("player").dose, 35, 0.5F);
}

TEST(Sunlight, NeverHarmsInShadeWhereHeatFades) {
    Desert scene(R"(
player = { prefab = "sunbather", stats.heat = { value = 0 }, sun_sensitive.stat = "heat" }
cloud = { position = [-10, 11, 20], block = { shape = "box", size = 6 } }
)");
    scene.run(to_ticks(2.1));
    scene.world().set(scene["cloud"], Transform{{-10, 11, 0}});
    scene.run(1);
    const float lost = scene.lost("player");
    scene.run(to_ticks(1) - 1);
    const StatId heat = *scene.world().content().find<StatId>("heat");
    EXPECT_NEAR(value_of(*find_stat(scene.world(), scene["player"], heat)), 50, 1);
    scene.run(to_ticks(2));
    EXPECT_EQ(scene.get<SunSensitive>("player").heat, 0);
    EXPECT_EQ(scene.lost("player"), lost);
}

TEST(Sunlight, HarmsAnyHurtableThatIsSensitiveAndWithinItsRange) {
    Desert scene(R"(
ice = { position = [0, 0.5, 0], block.shape = "box", stats.health = 500, sun_sensitive = 2 }
ghoul = { prefab = "dummy", position = [0, 0, 4], sun_sensitive = {} }
farmer = { prefab = "dummy", position = [0, 0, -4] }
far_ghoul = { prefab = "dummy", position = [0, 0, 12], sun_sensitive = {} }
[level.test.rules]
narrow = { when = "start", do = [{ sunlight.range = 10 }] }
)");
    scene.run(to_ticks(3));
    EXPECT_NEAR(scene.lost("ice"), 100, 10);
    EXPECT_NEAR(scene.lost("ghoul"), 50, 5);
    EXPECT_EQ(scene.lost("farmer"), 0);
    EXPECT_LT(scene.lost("far_ghoul"), 0.01F);
}

TEST(Sunlight, FindsWhoeverAMovingSunUncoversAndStopsAtNight) {
    Desert scene(R"(
player.prefab = "sunbather"
wall = { position = [-3, 3, 0], block = { shape = "box", size = [1, 6, 10] } }
[level.test.rules]
climbs = { when.timer = 1, do = [{ environment = { sun_direction = [0, 1, 0], time = 2 } }, { wait = 3 }, { environment.sun_direction = [1, -0.1, 0] }] }
found = { when.scorched = "player", if = ["in_sun"], do = [{ hint = "found" }] }
)");
    EXPECT_TRUE(scene.collect<Announcement>(to_ticks(1.5)).empty());
    EXPECT_EQ(scene.collect<Announcement>(to_ticks(2)).size(), 1);
    EXPECT_EQ(scene.get<SunSensitive>("player").exposure, 1);
    scene.run(to_ticks(1));
    EXPECT_EQ(scene.get<SunSensitive>("player").exposure, 0);
}

TEST(Sunlight, RefusesWhatItCouldNotHarm) {
    EXPECT_THAT(problems_in("[prefab.rock]\nsun_sensitive = {}"), ElementsAre(HasSubstr("no stats")));
    EXPECT_THAT(problems_in("[prefab.rock]\nstats.health = 5\nsun_sensitive.stat = 'heat'", Base::common),
                ElementsAre(HasSubstr("no stat \"heat\"")));
}

constexpr std::string_view follower = R"(
[prefab.follower]
extends = "dummy"
sun_sensitive = {}
walker = { run_speed = 3 }
mind = "follower"
[tree.follower]
root = "follow_in_shade"
[tree.shy]
root = "seek_shade"
[prefab.roof]
block = { shape = "box", size = [4, 0.1, 16] }
)";

TEST(ShadeTasks, RunOutOfTheSun) {
    Desert scene(R"(
ghoul = { prefab = "follower", mind = "shy" }
roof = { prefab = "roof", position = [2, 4, 0] }
)" + std::string(follower));
    scene.run(to_ticks(4));
    EXPECT_GT(scene.position("ghoul").x, 3);
    EXPECT_EQ(scene.get<SunSensitive>("ghoul").exposure, 0);
}

TEST(ShadeTasks, FollowRoundACornerAndNotAcrossIt) {
    // An L of shade: north along X = 0, and then east along Z = -14.
    Desert scene(R"(
player = { prefab = "player" }
friend = { prefab = "follower", position = [0, 0, 1.5] }
north = { prefab = "roof", position = [-9, 10, -6], scale = [1.3, 1, 1.25] }
east = { prefab = "roof", position = [-1, 10, -14], rotation = [0, 90, 0], scale = [1, 1, 1.3] }
)" + std::string(follower));
    scene.run(to_ticks(2.1), {.move = {0, 1}, .sprint = true});
    scene.run(to_ticks(3.5), {.move = {1, 0}});
    scene.run(to_ticks(8));
    EXPECT_GT(scene.position("player").x, 12);
    EXPECT_LT(glm::distance(scene.position("friend"), scene.position("player")), 2.5F);
    EXPECT_EQ(scene.lost("friend"), 0);
}

TEST(ShadeTasks, DashOverAThinStripAndWaitAtAWideOne) {
    for (const auto& [gap, crosses] : {std::pair(2, true), std::pair(8, false)}) {
        Desert scene(R"(
player = { prefab = "player" }
friend = { prefab = "follower", position = [0, 0, 1.5] }
near = { prefab = "roof", position = [-9, 10, 4], scale = [2, 1, 1] }
far = { prefab = "roof", scale = [2, 1, 1], position = [-9, 10, )" +
                     std::to_string(-12 - gap) + "] }\n" + std::string(follower));
        scene.run(to_ticks(4), {.move = {0, 1}});
        scene.run(to_ticks(5));
        EXPECT_EQ(scene.position("friend").z < -12, crosses) << gap;
        EXPECT_EQ(scene.get<SunSensitive>("friend").exposure, 0) << gap;
    }
}

}  // namespace
}  // namespace enfilade::test
