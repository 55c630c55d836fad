#include "enfilade/features/torch/torch.hpp"

#include "enfilade/features/player/player.hpp"
#include "features/minds/field.hpp"

namespace enfilade::test {
namespace {

/// In the dark the watcher sees 8 m, and in full light 40 m.
TestScene at_night(const std::string& objects, std::string_view watcher = "") {
    return TestScene(field(objects + "\n[level.test.light_level]\nlevel = 0", watcher), Base::common);
}

/// How many clicks there were.
std::size_t press(TestScene& scene, SwitchTorch action = {}) {
    Command command;
    command.add(action, scene.world().content());
    const EffectId click = scene.get<Torch>("player").cue;
    return std::ranges::count(scene.collect<Cue>(1, command), click, &Cue::effect);
}

std::string seen_now(TestScene& scene) {
    scene.run(2);
    return in_sight(scene);
}

TEST(Torch, StartsOffIsSwitchedWithAClickAndIsSaved) {
    TestScene scene = at_night("player = { prefab = 'player', position = [5, 0, 0] }");
    EXPECT_FALSE(scene.get<Torch>("player").on);
    EXPECT_EQ(press(scene), 1U);
    scene.reload();
    EXPECT_TRUE(scene.get<Torch>("player").on);
    EXPECT_EQ(press(scene, {.on = true}), 0U);
    EXPECT_TRUE(scene.get<Torch>("player").on);
    EXPECT_EQ(press(scene), 1U);
    EXPECT_FALSE(scene.get<Torch>("player").on);
}

TEST(Torch, IsNotSwitchedByTheDead) {
    TestScene scene = at_night("player = { prefab = 'player', position = [5, 0, 0], torch.on = true }");
    strike(scene, "watcher", "player", 1000);
    EXPECT_EQ(press(scene), 0U);
    EXPECT_TRUE(scene.get<Torch>("player").on);
}

TEST(Torch, LightsWhoeverIsInItsBeamAndFollowsTheView) {
    TestScene scene = at_night(R"(
player = { prefab = "player", position = [0, 0, -17.5] }
foe = { prefab = "foe", position = [0, 0, -20] })",
                               "senses.eye_height = 3");
    EXPECT_EQ(seen_now(scene), "");
    press(scene);
    // From so near, the feet are below the beam.
    EXPECT_EQ(seen_now(scene), "foe");
    scene.run(1, {.turn = {60 * degree, 0}});
    EXPECT_EQ(seen_now(scene), "");
}

TEST(Torch, GivesItsCarrierAwayEvenFromBehind) {
    TestScene scene = at_night("player = { prefab = 'player', position = [0, 0, -30] }");
    scene.get<Allegiance>("watcher").faction = *scene.world().content().find<FactionId>("hostile");
    EXPECT_EQ(seen_now(scene), "");
    press(scene);
    EXPECT_EQ(seen_now(scene), "player");
    press(scene);
    EXPECT_EQ(seen_now(scene), "");
}

TEST(Torch, IsRefusedOnAnythingButAPlayer) {
    EXPECT_THAT(problems_in("[prefab.post]\ntorch.on = true"),
                testing::ElementsAre(testing::HasSubstr("only a player carries a torch")));
}

TEST(Sight, IsRestoredByASpotOnlyWithinItsCone) {
    const auto seen_at = [](const std::string& x) {
        TestScene scene = at_night(
            "lamp = { position = [0, 4, -20], rotation = [-90, 0, 0], light = { range = 12, cone = 45 } }\n"
            "foe = { prefab = 'foe', position = [" +
            x + ", 0, -20] }");
        return seen_now(scene);
    };
    EXPECT_EQ(seen_at("3.8"), "foe");
    EXPECT_EQ(seen_at("4.2"), "");
}

}  // namespace
}  // namespace enfilade::test
