#include <gmock/gmock.h>

#include "enfilade/features/logic/objectives.hpp"
#include "features/logic/way_ahead.hpp"
#include "features/portal/portal.hpp"
#include "features/targets/targets.hpp"
#include "shell/view/bearing.hpp"
#include "wearer.hpp"

namespace enfilade::test {
namespace {

std::vector<std::string> on_wrist(Wearer& wearer) {
    const Scene& scene = wearer.see();
    return scene.display ? words_in(scene.display->drawing) : std::vector<std::string>();
}

TEST(Wrist, ShowsEachStatWhileItIsAwayFromItsRestAndNothingIsOnTheScreen) {
    Wearer wearer(R"([stat]
heat.title = "Heat"
scrap = {}
[prefab.player.stats]
heat = { value = 0, regen = -10 }
scrap = { value = 0, max = 1e6 })");
    wearer.stat("health").value = 40;
    wearer.run(20);
    EXPECT_FALSE(wearer.see().display);
    wearer.stat("heat").value = 25;
    wearer.stat("scrap").value = 12500;
    wearer.stat("air").value = 40;
    wearer.run(30);
    EXPECT_THAT(on_wrist(wearer), testing::UnorderedElementsAre("Heat", "20", "scrap", "12500", "Air", "55"));
    EXPECT_THAT(words_in(wearer.see().overlay), testing::IsEmpty());
    wearer.run(200);
    EXPECT_THAT(on_wrist(wearer), testing::ElementsAre("scrap", "12500"));
    wearer.run(90, {.aim = true, .weapon = 4});
    EXPECT_FALSE(wearer.see().display);
    EXPECT_THAT(words_in(wearer.see().overlay), testing::Contains("12500"));
}

TEST(Wrist, WhatHurtsWhenEmptyClosesTheViewInAsItRunsOut) {
    Wearer wearer;
    const auto shades = [&] {
        return std::ranges::count_if(wearer.see().overlay.shapes, [](const Overlay::Shape& shape) {
            return std::holds_alternative<Overlay::Ring>(shape);
        });
    };
    wearer.stat("stamina").value = 10;
    EXPECT_EQ(shades(), 0);
    wearer.stat("air").value = 10;
    EXPECT_EQ(shades(), 1);
}

TEST(Wrist, ItsPanelIsWhollyInThePictureAndOffTheLineOfSightWithEachGun) {
    Wearer wearer("[prefab.player.stats]\narmour.value = 5\nmana.regen = 0\nstamina.regen = 0");
    for (int weapon = 1; weapon <= 3; ++weapon) {
        for (const bool aim : {false, true}) {
            wearer.run(60, {.aim = aim, .weapon = weapon});
            const Scene& scene = wearer.see({.pixels = {960, 720}});
            ASSERT_TRUE(scene.display);
            for (const Vec2 corner : {Vec2(-1, -1), Vec2(-1, 1), Vec2(1, -1), Vec2(1, 1)}) {
                const Vec3 point = scene.display.value_or(Display()).matrix * glm::vec4(corner, 0, 1);
                const Vec2 share = Vec2(point) / -point.z / (Vec2(4.0F / 3, 1) * std::tan(27.5F * degree));
                EXPECT_TRUE(share.x > -1 && share.x < 0 && share.y > -1 && share.y < -0.15F) << weapon << aim;
            }
        }
    }
}

TEST(Bearing, LeadsToTheNearestUnusedObjectOfTheNewestObjective) {
    Wearer wearer(R"(
door = { position = [0, 1.6, -80] }
far = { position = [0, 1.6, 40], usable = {} }
near = { position = [0, 1.6, -1.2], block = { shape = "box", size = 0.4 }, collider = {}, usable = {} }
[level.test.counters]
thrown = 0
[level.test.objectives]
leave = { title = "Leave", at = ["door"] }
power = { title = "Power", state = "hidden", counter = "thrown", goal = 2, at = ["far", "near"] }
extra = { title = "Extra", state = "hidden", optional = true, at = ["far"] })");
    const auto ahead = [&] { return objective_ahead(wearer.scene.world(), Vec3(0)); };
    set_objective(wearer.scene.world(), "extra", ObjectiveState::active);
    EXPECT_THAT(words_in(wearer.see().overlay), testing::Contains("80 m"));
    wearer.presenter.shown.objective_cue = false;
    EXPECT_THAT(words_in(wearer.see().overlay), testing::Not(testing::Contains("80 m")));
    wearer.presenter.shown.objective_cue = true;

    set_objective(wearer.scene.world(), "power", ObjectiveState::active);
    EXPECT_EQ(ahead(), wearer.scene["near"]);
    wearer.run(1, {.use = true});
    wearer.scene.reload();
    EXPECT_EQ(ahead(), wearer.scene["far"]);
    // Turned a little to the left, the shorter way to what is behind is on to the left.
    wearer.run(1, {.turn = {0.5F, 0}});
    EXPECT_TRUE(std::ranges::any_of(wearer.see().overlay.shapes, [](const Overlay::Shape& shape) {
        return std::holds_alternative<Overlay::Line>(shape) && std::get<Overlay::Line>(shape).to.x < 200;
    }));
    set_objective(wearer.scene.world(), "power", ObjectiveState::done);
    EXPECT_EQ(ahead(), wearer.scene["door"]);
    set_objective(wearer.scene.world(), "leave", ObjectiveState::done);
    EXPECT_EQ(ahead(), wearer.scene["far"]);
}

TEST(Bearing, LeadsToAPortalOnlyWhileItIsArmed) {
    Wearer wearer("gate = { position = [0, 0, -25], portal = {} }");
    EXPECT_THAT(words_in(wearer.see().overlay), testing::IsEmpty());
    Command command;
    command.add(ArmPortal{{0}}, wearer.scene.world().content());
    wearer.run(1, command);
    EXPECT_THAT(words_in(wearer.see().overlay), testing::ElementsAre("25 m"));
}

TEST(Bearing, LeadsToACoursesButtonAndThenToTheTargetsOfItsStage) {
    Wearer wearer(R"(
button = { position = [0, 1.6, -1.2], block = { shape = "box", size = 0.4 }, collider = {}, usable = {} }
later = { position = [0, 0, -10], target = {}, body = "driven", block.shape = "box" }
near = { position = [5, 0, -30], target.centre = [0, 1, 0], body = "driven", block.shape = "box" }
far = { position = [0, 0, -60], target = {}, body = "driven", block.shape = "box" }
[level.test.course]
start = "button"
stages = [{ name = "1", targets = ["far", "near"] }, { name = "2", targets = ["later"] }])");
    const auto ahead = [&] { return way_ahead(wearer.scene.world(), Vec3(0)).value_or(Vec3(0)); };
    EXPECT_EQ(ahead(), Vec3(0, 1.6F, -1.2F));
    wearer.run(1, {.use = true});
    EXPECT_EQ(ahead(), Vec3(5, 1, -30));
    wearer.scene.get<Target>("near").down = true;
    EXPECT_EQ(ahead(), Vec3(0, 0, -60));
    wearer.scene.get<Target>("far").down = true;
    wearer.run(1);
    EXPECT_EQ(ahead(), Vec3(0, 0, -10));
}

TEST(Bearing, AnUnknownObjectIsRefused) {
    EXPECT_THAT(problems_in("[level.test.objectives]\nleave = { title = 'Leave', at = ['door'] }"),
                testing::ElementsAre(testing::HasSubstr("\"door\"")));
}

}  // namespace
}  // namespace enfilade::test
