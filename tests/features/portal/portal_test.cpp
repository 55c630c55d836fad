#include "features/portal/portal.hpp"

#include <gmock/gmock.h>

#include "enfilade/features/logic/objectives.hpp"
#include "enfilade/world/solids.hpp"
#include "support/scene.hpp"

namespace enfilade::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

constexpr std::string_view portal_room = R"(
assignment_type.raid = { title = "Raid", color = "#ff0000" }
assignment.north = { title = "North", level = "test", type = "raid" }
assignment.south = { title = "South", level = "test" }
effect.beep = {}
sound.hum = { loop = 1, layers = [{ steady = true }] }
model.ring.parts = [{ shape = "box", name = "field" }, { shape = "box", name = "a" }, { shape = "box", name = "b" }]

[level.test.objects]
me = { player = {}, position = [0, 0, 4] }
floor = { position = [0, -0.5, 0], block = { shape = "box", size = [80, 1, 80] } }

[level.test.objects.ring]
model = "ring"
light = {}
label = "Unset"
portal.countdown = 10
portal.intensity = 4
portal.shut_text = "Shut"
portal.lamps = ["a", "b"]
portal.parts.field = { shut.scale = 0.5, spin = 90 }
portal.hum = "hum"
portal.warning_cue = "beep"
)";

const Command walk_ahead{.move = {0, 1}};

struct PortalScene : TestScene {
    using TestScene::TestScene;
    explicit PortalScene(std::string_view more = "") : TestScene(std::string(portal_room) + std::string(more)) {}

    Ref<"assignment"> named(std::string_view name) {
        return name.empty() ? Ref<"assignment">{} : *world().content().find<Ref<"assignment">>(name);
    }
    Command arming(std::string_view name) {
        Command command;
        command.add(ArmPortal{named(name)}, world().content());
        return command;
    }
    void arm(std::string_view name) { run(1, arming(name)); }
    bool is_lit(const std::string& lamp) { return get<Pose>("ring").parts.at(lamp).scale.x == 1; }
};

TEST(Portal, UnarmedItDoesNothing) {
    PortalScene scene;
    EXPECT_TRUE(scene.collect<Deployed>(120, walk_ahead).empty());
    EXPECT_LT(scene.position("me").z, -3);
    EXPECT_FALSE(armed_portal(scene.world()));
}

TEST(Portal, DeploysOnceToWhatItWasLastArmedFor) {
    PortalScene scene;
    scene.arm("north");
    scene.run(60);
    scene.arm("south");
    EXPECT_NEAR(armed_portal(scene.world()).value().seconds_left, 10, 0.02);
    const std::vector<Deployed> deployed = scene.collect<Deployed>(120, walk_ahead);
    ASSERT_EQ(deployed.size(), 1);
    EXPECT_EQ(deployed[0].assignment, scene.named("south"));
    EXPECT_FALSE(armed_portal(scene.world()));
    EXPECT_TRUE(scene.collect<Deployed>(200, {.move = {0, -1}}).empty());
    EXPECT_GT(scene.position("me").z, 1);
}

TEST(Portal, TimesOutOnTheTickAndThenTakesNobody) {
    PortalScene scene;
    scene.arm("north");
    EXPECT_EQ(scene.collect<Cue>(598).size(), 5);
    EXPECT_TRUE(armed_portal(scene.world()));
    EXPECT_EQ(scene.collect<PortalTimedOut>(1).size(), 1);
    EXPECT_FALSE(armed_portal(scene.world()));
    EXPECT_TRUE(scene.collect<Deployed>(120, walk_ahead).empty());
    scene.arm("north");
    EXPECT_EQ(scene.collect<Deployed>(120, {.move = {0, -1}}).size(), 1);
}

TEST(Portal, OneWhoStandsInItAsItIsArmedMustWalkOn) {
    PortalScene scene;
    scene.get<Transform>("me").position.z = 0;
    scene.arm("north");
    EXPECT_TRUE(scene.collect<Deployed>(60).empty());
    EXPECT_EQ(scene.collect<Deployed>(30, walk_ahead).size(), 1);
}

TEST(Portal, ItsOpeningIsTurnedAndScaledWithIt) {
    for (const float scale : {1.0F, 3.0F}) {
        PortalScene scene;
        scene.get<Transform>("ring") = {{5, 0, 0}, facing(90 * degree), Vec3(scale)};
        scene.arm("north");
        // 4 m to the side of its middle, and it is 3 m wide before it is scaled.
        EXPECT_EQ(scene.collect<Deployed>(150, {.move = {1, 0}}).size(), scale > 1 ? 1 : 0);
    }
}

TEST(Portal, IsArmedOnlyForWhatItOffersAndShutByNothing) {
    PortalScene scene("portal.offers = ['north']\n");
    scene.arm("south");
    EXPECT_FALSE(armed_portal(scene.world()));
    scene.arm("north");
    scene.arm("south");
    EXPECT_EQ(armed_portal(scene.world()).value().assignment, scene.named("north"));
    EXPECT_EQ(scene.collect<PortalShut>(2, scene.arming("")).size(), 1);
    EXPECT_FALSE(armed_portal(scene.world()));
}

TEST(Portal, ShowsItsStateThroughTheGenericComponents) {
    PortalScene scene;
    const auto expect_shut = [&] {
        EXPECT_EQ(scene.get<Label>("ring").text, "Shut");
        EXPECT_EQ(scene.get<Light>("ring").intensity, 0);
        EXPECT_EQ(scene.get<Pose>("ring").parts.at("field").scale.x, 0.5F);
        EXPECT_FALSE(scene.is_lit("a"));
        EXPECT_EQ(scene.world().find<SoundEmitter>(scene["ring"]), nullptr);
    };
    expect_shut();
    scene.arm("north");
    scene.run(90);
    EXPECT_EQ(scene.get<Label>("ring").text, "North\n0:09");
    EXPECT_EQ(scene.get<Light>("ring").intensity, 4);
    EXPECT_EQ(scene.get<Light>("ring").color.g, 0);
    EXPECT_EQ(scene.get<Appearance>("ring").tint.g, 0);
    EXPECT_EQ(scene.get<Pose>("ring").parts.at("field").scale.x, 1);
    EXPECT_EQ(scene.get<SoundEmitter>("ring").volume, 1);
    EXPECT_TRUE(scene.is_lit("a") && scene.is_lit("b"));
    const Quat before = scene.get<Pose>("ring").parts.at("field").rotation;
    scene.run(240);
    // A whole turn, in four seconds.
    EXPECT_NEAR(std::abs(glm::dot(before, scene.get<Pose>("ring").parts.at("field").rotation)), 1, 1e-4);
    scene.run(60);
    EXPECT_NEAR(std::abs(glm::dot(before, scene.get<Pose>("ring").parts.at("field").rotation)), 0.7071, 1e-3);
    EXPECT_TRUE(scene.is_lit("a") && !scene.is_lit("b"));
    scene.run(300);
    expect_shut();
}

TEST(Portal, RulesHearOfEachChange) {
    PortalScene scene(R"(
[level.test.counters]
log = 0
[level.test.rules]
a = { when.portal_armed = "ring", if = [{ armed = "ring" }], do = [{ add = "log" }] }
b = { when = "portal_shut", if = [{ not = [{ armed = "ring" }] }], do = [{ add = { counter = "log", amount = 10 } }] }
c = { when = "portal_timed_out", do = [{ add = { counter = "log", amount = 100 } }] }
d = { when.deployed = { assignment = "south" }, do = [{ add = { counter = "log", amount = 1000 } }] }
e = { when.deployed = { assignment = "north" }, do = [{ add = { counter = "log", amount = 10000 } }] }
)");
    scene.arm("north");
    scene.run(600);
    EXPECT_EQ(counter_of(scene.world(), "log"), 111);
    scene.arm("south");
    scene.run(120, walk_ahead);
    EXPECT_EQ(counter_of(scene.world(), "log"), 1122);
}

TEST(Portal, ARuleCanArmAndShutIt) {
    PortalScene scene("[level.test.rules]\na = { when = 'start', do = [{ arm = 'south' }, { wait = 1 }, 'arm'] }");
    scene.run(30);
    EXPECT_EQ(armed_portal(scene.world()).value().assignment, scene.named("south"));
    scene.run(60);
    EXPECT_FALSE(armed_portal(scene.world()));
}

TEST(Portal, SavedAtEveryTickItGoesOnExactly) {
    PortalScene straight;
    PortalScene stopping;
    int deployments = 0;
    for (int tick = 0; tick < 130; ++tick) {
        const Command command = tick == 0 ? straight.arming("north") : walk_ahead;
        straight.run(1, command);
        deployments += static_cast<int>(stopping.collect<Deployed>(1, command).size());
        stopping.reload();
        ASSERT_EQ(stopping.play.hash(), straight.play.hash()) << tick;
    }
    EXPECT_EQ(deployments, 1);
}

TEST(Portal, MistakesInContentAreNamed) {
    const auto problems = [](std::string_view more) {
        return problems_in(std::string(portal_room) + std::string(more));
    };
    EXPECT_THAT(problems("portal.parts.feild.spin = 1"), Contains(HasSubstr("feild")));
    EXPECT_THAT(problems("portal.offers = ['west']"), Contains(HasSubstr("west")));
    EXPECT_THAT(problems("portal.parts.a.shut.scale = -1"), Contains(HasSubstr("at least 0.001")));
    EXPECT_THAT(problems("[level.test.rules]\na = { when.deployed = 'floor', do = ['win'] }"),
                Contains(HasSubstr("portal")));
}

/// The shipped hub, as a new player meets it.
PortalScene shipped_hub() {
    static const std::shared_ptr<const Game> game = make_game("", Base::shipped);
    PortalScene scene(game);
    scene.play = Playthrough(game, *game->content->find<LevelId>("hub"), 1, 1);
    return scene;
}

TEST(Hub, HoldingForwardLeadsToEachAssignment) {
    for (const std::string_view name : {"range", "overwatch", "quarantine"}) {
        PortalScene scene = shipped_hub();
        scene.arm(name);
        EXPECT_TRUE(scene.collect<Deployed>(120, walk_ahead).empty());
        const std::vector<Deployed> deployed = scene.collect<Deployed>(90, walk_ahead);
        ASSERT_EQ(deployed.size(), 1) << name;
        EXPECT_EQ(deployed[0].assignment, scene.named(name));
    }
}

TEST(Hub, ARunnerWhoJumpsAtEverythingStaysInsideAndAlive) {
    PortalScene scene = shipped_hub();
    for (int leg = 0; leg < 60; ++leg) {
        scene.run(1, {.turn = {1.1F + (0.37F * static_cast<float>(leg % 5)), 0}});
        scene.run(240, {.move = {0, 1}, .sprint = true, .jump = true});
        const Vec3 at = scene.position("player");
        ASSERT_TRUE(std::abs(at.x) < 8 && at.z > -14 && at.z < 8 && at.y > -0.1F) << leg;
    }
    EXPECT_EQ(scene.world().outcome(), Outcome::running);
}

}  // namespace
}  // namespace enfilade::test
