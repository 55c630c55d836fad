#include "features/grabber/grabber.hpp"

#include <gmock/gmock.h>

#include "enfilade/features/player/player.hpp"
#include "enfilade/features/weapons/intent.hpp"
#include "enfilade/physics/physics.hpp"
#include "enfilade/world/solids.hpp"
#include "features/sunlight/shade.hpp"
#include "support/scene.hpp"
#include "support/soak.hpp"

namespace enfilade::test {
namespace {

constexpr std::string_view a_crate = "box = { prefab = 'cube', position = [0, 0.3, -2.5] }\n";

/// A player who faces -Z, with the grabber out. The text goes on in `[level.test.objects]`.
struct Workshop : TestScene {
    explicit Workshop(std::string_view objects, std::string_view at = "[0, 0, 0]")
        : TestScene(R"(
[level.test]
environment.sun_direction = [0, 0.4, -1]
[prefab.cube]
block = { shape = "box", size = 0.6 }
body.mass = 10
[level.test.objects]
floor = { position = [0, -0.5, 0], block = { shape = "box", size = [200, 1, 200] } }
player = { prefab = "player", inventory.items = ["grabber", "pistol"], position = )" +
                        std::string(at) + " }\n" + std::string(objects),
                    Base::common) {
        run(to_ticks(1));
    }

    Eye eye() { return eye_of(world(), (*this)["player"]); }
    EntityId held() { return held_by(world(), (*this)["player"]); }
    Vec3 centre(std::string_view name) { return world().physics().extent_of((*this)[name])->centre(); }

    void look(float yaw, float pitch) { run(1, {.turn = {wrap_angle(yaw - eye().yaw), pitch - eye().pitch}}); }
    void look_at(Vec3 point) { look(yaw_of(point - eye().position), pitch_of(point - eye().position)); }

    /// Takes it, looks level along -Z, and lets it settle.
    void take(std::string_view name) {
        look_at(centre(name));
        run(1, {.use = true});
        ASSERT_EQ(held(), (*this)[name]);
        look(0, 0);
        run(to_ticks(1));
        ASSERT_EQ(held(), (*this)[name]);
    }
};

TEST(Grabber, HoldsAPropByTheCentreOfItsBoundsWithItsFrontToThePlayer) {
    Workshop shop(R"(
cone = { model = "cone", collider = {}, body.mass = 5, position = [1, 0, -3], rotation = [0, 70, 0] }
[model.cone]
parts = [{ shape = "box", size = [0.8, 0.6, 0.4], taper = [0.2, 0.2], position = [0.5, 0.3, 0] }]
)");
    shop.look_at(shop.centre("cone") - Vec3(0, 0.2F, 0));
    shop.run(1, {.fire = true});
    shop.look(0, 0);
    shop.run(to_ticks(1));
    // The gap, and half of its depth.
    EXPECT_LT(glm::distance(shop.centre("cone"), shop.eye().position + Vec3(0, 0, -1.2F)), 0.005F);
    EXPECT_GT(forward(shop.get<Transform>("cone").rotation).z, 0.9999F);
}

TEST(Grabber, TakesNothingTooFarTooHeavyFixedOrForbidden) {
    for (const std::string_view keys :
         {"position = [0, 0.3, -4.3]", "position = [0, 0.3, -2], body.mass = 61",
          "position = [0, 0.3, -2], body.motion = 'driven'", "position = [0, 0.3, -2], grabbable = false"}) {
        Workshop shop("box = { prefab = 'cube', " + std::string(keys) + " }");
        shop.look_at(shop.centre("box"));
        shop.run(1, {.fire = true, .use = true});
        EXPECT_EQ(shop.held(), EntityId::none) << keys;
    }
}

TEST(Grabber, KeepsItsPropSteadyThroughWalkingTurningAndJumping) {
    Workshop shop(a_crate);
    shop.take("box");
    for (int tick = 0; tick < 240; ++tick) {
        shop.run(1, {.move = {std::sin(static_cast<float>(tick) / 9), 1},
                     .turn = {tick < 120 ? 3 * degree : -2 * degree, tick < 30 ? degree : 0},
                     .jump = tick % 70 == 0});
        const Eye eye = shop.eye();
        const auto& place = shop.get<Transform>("box");
        ASSERT_LT(glm::distance(place.position, eye.position + forward(eye.rotation()) * 1.3F), 0.002F) << tick;
        ASSERT_LT(glm::distance(forward(place.rotation), -forward(eye.rotation())), 0.002F) << tick;
    }
}

TEST(Grabber, LaunchesWithAFixedImpulse) {
    for (const int mass : {8, 40}) {
        Workshop shop("box = { prefab = 'cube', position = [0, 0.3, -2.5], body.mass = " + std::to_string(mass) + " }");
        shop.take("box");
        EXPECT_EQ(shop.collect<Launched>(1, {.fire = true}).size(), 1);
        EXPECT_NEAR(shop.get<Body>("box").velocity.z * static_cast<float>(mass), -160, 0.5F);
        EXPECT_LT(glm::length(shop.get<Body>("box").spin), 1e-3F);
        EXPECT_TRUE(shop.collect<Grabbed>(30, {.fire = true}).empty()) << "the trigger was never let go";
    }
}

TEST(Grabber, HurtsWhatALaunchedPropMeetsOnceAndNotThroughAWall) {
    for (const bool walled : {false, true}) {
        Workshop shop(
            std::string(a_crate) + "victim = { prefab = 'dummy', position = [0, 0, -5] }\n" +
            (walled ? "wall = { position = [0, 2, -4.7], block = { shape = 'box', size = [4, 4, 0.02] } }" : ""));
        shop.take("box");
        const std::vector<Hurt> blows = shop.collect<Hurt>(to_ticks(2), {.fire = true});
        ASSERT_EQ(blows.size(), walled ? 0 : 1);
        EXPECT_TRUE(walled || (blows[0].amount == 45 && blows[0].source == shop["player"]));
    }
}

TEST(Grabber, ThrowsNoFartherForSpinningAsItLetsGo) {
    const auto flight = [](float turn) {
        Workshop shop(a_crate);
        shop.take("box");
        shop.run(45, {.turn = {turn, 0}});
        const Vec3 from = shop.position("box");
        shop.run(1, {.turn = {turn, 0}, .use = true});
        EXPECT_EQ(shop.held(), EntityId::none);
        EXPECT_LT(glm::length(shop.get<Body>("box").spin), 1e-3F);
        shop.run(to_ticks(3));
        return glm::length((shop.position("box") - from) * Vec3(1, 0, 1));
    };
    const float at_rest = flight(0);
    EXPECT_LT(at_rest, 0.02F);
    for (const float turn : {4.0F, 12.0F}) {
        EXPECT_LE(flight(turn * degree), at_rest + 0.01F) << turn;
    }
}

TEST(Grabber, NeverLiftsThePlayerByWhatTheyStandOn) {
    Workshop shop("box = { prefab = 'cube', position = [0, 0.4, 0], block.size = [1.2, 0.8, 1.2] }", "[0, 0.85, 0]");
    const float top = shop.position("player").y;
    ASSERT_NEAR(top, 0.8F, 0.03F);
    shop.look(0, -89 * degree);
    Random random{1};
    int grabs = 0;
    for (int tick = 0; tick < 600; ++tick) {
        grabs += static_cast<int>(shop.collect<Grabbed>(1, {.use = tick == 0 || random.chance(0.15F)}).size());
        ASSERT_LE(shop.position("player").y, top + 0.001F) << tick;
    }
    EXPECT_GE(grabs, 1);
    EXPECT_LT(shop.position("player").y, 0.05F);
}

constexpr std::string_view a_thin_wall =
    "wall = { position = [0, 5, -4], block = { shape = 'box', size = [60, 10, 0.01] } }\n";

TEST(Grabber, CannotReachThroughAThinWall) {
    Workshop shop(std::string(a_thin_wall) + "box = { prefab = 'cube', position = [0, 0.3, -4.4] }", "[0, 0, -3]");
    shop.look_at(shop.centre("box"));
    shop.run(1, {.fire = true, .use = true});
    EXPECT_EQ(shop.held(), EntityId::none);
}

TEST(Grabber, DropsAPropThatIsWalkedIntoAThinWall) {
    Workshop shop(std::string(a_crate) + std::string(a_thin_wall));
    shop.take("box");
    EXPECT_EQ(shop.collect<LetGo>(to_ticks(3), {.move = {0, 1}, .sprint = true}).size(), 1);
    shop.run(to_ticks(2));
    EXPECT_GT(shop.position("box").z, -4 + 0.29F);
}

TEST(Grabber, CannotThrashAPropThroughAThinWall) {
    const std::array props{"prefab = 'cube'", "prefab = 'sunshade'", "prefab = 'cube', block.size = [1.6, 1.2, 0.02]",
                           "prefab = 'cube', block.size = 0.08", "prefab = 'cube', block.size = [0.05, 0.05, 2]"};
    for (int seed = 0; seed < rounds(10, 200); ++seed) {
        Workshop shop("box = { position = [0, 0.7, -2.2], " + std::string(props.at(seed % props.size())) + " }\n" +
                      "wall = { position = [0, 5, -4], block = { shape = 'box', size = [200, 10, 0.01] }" +
                      (seed % 2 == 0 ? "" : ", collider.fit = 'mesh'") + " }");
        shop.take("box");
        Random random{static_cast<std::uint64_t>(seed)};
        for (int move = 0; move < 40; ++move) {
            if (shop.held() == EntityId::none) {
                shop.look_at(shop.centre("box"));
                shop.run(1, {.use = true});
            }
            shop.look(random.between(-2, 2), random.between(-1.2F, 1.2F));
            shop.run(1 + static_cast<Tick>(random.below(25)),
                     {.move = {0, 1}, .turn = {random.between(-0.3F, 0.3F), 0}, .fire = random.chance(0.1F)});
            ASSERT_GT(shop.centre("box").z, -4) << "seed " << seed << ", move " << move;
        }
    }
}

TEST(Grabber, DropsAPropThatSnagsInADoorway) {
    Workshop shop(R"(
plank = { prefab = "cube", position = [0, 0.2, -2], block.size = [3, 0.4, 0.4] }
left = { position = [-2.5, 2, 2], block = { shape = "box", size = [4, 4, 0.2] } }
right = { position = [2.5, 2, 2], block = { shape = "box", size = [4, 4, 0.2] } }
)");
    shop.take("plank");
    EXPECT_EQ(shop.collect<LetGo>(to_ticks(2.5), {.move = {0, -1}}).size(), 1);
    EXPECT_GT(shop.position("player").z, 5);
    EXPECT_LT(shop.position("plank").z, 2);
}

TEST(Grabber, GoesOnHoldingAfterASave) {
    Workshop shop(a_crate);
    shop.take("box");
    const Command busy{.move = {1, 1}, .turn = {2 * degree, 0}};
    shop.run(10, busy);
    Workshop twin("");
    twin.play = *Playthrough::restore(shop.play.game(), shop.play.snapshot());
    for (Workshop* each : {&shop, &twin}) {
        each->run(60, busy);
        EXPECT_EQ(each->held(), (*each)["box"]);
        each->run(1, {.use = true});
        each->run(60);
        EXPECT_TRUE(each->get<Collider>("box").stops_walkers);
    }
    EXPECT_EQ(twin.play.hash(), shop.play.hash());
}

TEST(Grabber, LetsGoWhenItIsPutAwayOrItsPropIsGone) {
    Workshop shop(a_crate);
    shop.take("box");
    EXPECT_EQ(shop.collect<LetGo>(to_ticks(1.5), {.weapon = 2}).size(), 1);
    EXPECT_NEAR(shop.position("box").y, 0.3F, 0.02F);
    shop.run(to_ticks(1), {.weapon = 1});
    shop.take("box");
    shop.world().destroy(shop["box"]);
    shop.run(3);
    EXPECT_EQ(shop.get<Grasp>("player").held, EntityId::none);
}

TEST(Grabber, CarriesASunshadeThatShadesItsBearerSlowsThemAndStandsWhereItIsPut) {
    Workshop shop("shade = { prefab = 'sunshade', position = [3, 0, 0], rotation = [0, 90, 0] }");
    EXPECT_EQ(Shade(shop.world()).exposure_of(shop["player"]), 1);
    shop.take("shade");
    for (int tick = 0; tick < 120; ++tick) {
        shop.run(1, {.move = {1, 0}, .turn = {0, -0.2F * degree}});
        ASSERT_EQ(Shade(shop.world()).exposure_of(shop["player"]), 0) << tick;
    }
    // Two thirds of the greatest load take two thirds of 60%.
    EXPECT_NEAR(shop.get<Stance>("player").speed, 4 * 0.6F, 0.02F);
    shop.run(20);
    shop.run(1, {.use = true});
    shop.run(to_ticks(2));
    EXPECT_EQ(Shade(shop.world()).exposure_of(shop["player"]), 0);
    shop.run(30, {.move = {1, 0}});
    EXPECT_NEAR(shop.get<Stance>("player").speed, 4, 0.02F);
}

TEST(Grabber, HoldsAPanelThatStopsBulletsAsItsSurfaceSays) {
    for (const auto& [surface, stops] : {std::pair("steel", true), std::pair("cloth", false)}) {
        Workshop shop(std::string("panel = { prefab = 'cube', position = [2, 0.1, 0], block.size = [1.5, 2.2, 0.02], "
                                  "rotation = [90, 0, 0], collider.surface = '") +
                      surface +
                      "' }\ngunman = { position = [0, 1.3, -8], arsenal = ['pistol'], intent.point = [0, 1.3, 0] }");
        shop.take("panel");
        shop.get<Intent>("gunman").trigger = true;
        EXPECT_EQ(shop.collect<Hurt>(20).empty(), stops) << surface;
        EXPECT_GT(shop.get<Arsenal>("gunman").weapons[0].gun.spent, 0);
        EXPECT_EQ(shop.held(), shop["panel"]);
    }
}

TEST(Grabber, IsRefusedWithAmmoOrABlade) {
    EXPECT_THAT(problems_in("[weapon.odd]\nextends = 'pistol'\ngrabber = {}", Base::common),
                testing::ElementsAre(testing::HasSubstr("must be empty for a grabber")));
    EXPECT_THAT(problems_in("[weapon.odd]\nextends = 'knife'\ngrabber = {}", Base::common),
                testing::ElementsAre(testing::HasSubstr("cannot be a grabber too")));
}

TEST(Grabber, TakesAndLetsGoPastACompanionWhoIsInTheWay) {
    Workshop shop(std::string(a_crate) + R"(
friend = { prefab = "dummy", position = [0, 0, -0.9], usable = "Talk", collider.stops_walkers = false }
)");
    shop.look_at(shop.centre("box"));
    shop.take("box");
    EXPECT_THAT(shop.collect<Used>(1, {.use = true}), testing::IsEmpty());
    EXPECT_EQ(shop.held(), EntityId::none);
}

TEST(Grabber, LeavesItsPropBehindAtRestWhenThePlayerTravels) {
    Workshop shop(std::string(a_crate) + R"(
[level.test.rules]
away = { when.timer = 3, do = [{ travel = "cellar" }] }
[level.cellar]
rules.back = { when.timer = 1, do = [{ travel = "test" }] }
objects.floor = { position = [0, -0.5, 0], block = { shape = "box", size = [20, 1, 20] } }
objects.player.prefab = "player"
)");
    shop.take("box");
    while (shop.world().exists(shop["box"])) {
        shop.run(1, {.turn = {6 * degree, 0}});
    }
    shop.run(2);
    EXPECT_EQ(shop.held(), EntityId::none);
    shop.reload();
    while (!shop.world().exists(shop["box"])) {
        shop.run(1);
    }
    const Vec3 left_at = shop.position("box");
    shop.run(to_ticks(2));
    EXPECT_EQ(shop.held(), EntityId::none);
    EXPECT_LT(glm::length((shop.position("box") - left_at) * Vec3(1, 0, 1)), 0.3F);
    EXPECT_TRUE(shop.get<Collider>("box").stops_walkers);
}

}  // namespace
}  // namespace enfilade::test
