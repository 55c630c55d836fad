#include <gmock/gmock.h>

#include "enfilade/features/damage/damage.hpp"
#include "enfilade/features/factions/factions.hpp"
#include "enfilade/features/limbs/limbs.hpp"
#include "enfilade/features/targeting/targeting.hpp"
#include "support/scene.hpp"

namespace enfilade::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// A `post` at the origin scans. A `crab` has a lamp on the side that it faces, -Z.
std::string watch_over(std::string_view objects, std::string_view scanner = "period = 0") {
    return R"(
stat.health = { role = "health", kills = true }
faction = { us.attitudes.them = "attack", them = {}, others = {} }
tag.weak = {}
priorities.hunt.first = ["weak"]
[anatomy.crab]
shapes = [{ shape = "sphere", position = [0, 1, 0], radius = 0.8 }]
limbs.lamp = { stats.health = 5, shapes = [{ shape = "sphere", position = [0, 1, -1], radius = 0.2 }] }
[prefab]
foe = { faction = "them", stats.health = 50, targetable.origin = [0, 1, 0] }
crab = { extends = "foe", anatomy = "crab", targetable.subtargets.lamp = { limb = "lamp", tags = ["weak"] } }
post = { faction = "us", stats.health = 50, scanner = { priorities = "hunt", )" +
           std::string(scanner) + R"( } }
[level.test.objects]
post.prefab = "post"
)" + std::string(objects);
}

struct Watch : TestScene {
    using TestScene::TestScene;

    Scanner& scanner() { return get<Scanner>("post"); }
    std::string name_of(const Sighting& sighting) {
        return std::string(world().name_of(sighting.target)) + (sighting.subtarget.empty() ? "" : ".") +
               sighting.subtarget;
    }
    std::vector<std::string> found_after(Tick ticks = 1) {
        run(ticks);
        std::vector<std::string> names;
        for (const Sighting& sighting : scanner().found) {
            names.push_back(name_of(sighting));
        }
        return names;
    }
    Sighting target() { return scanner().target.value_or(Sighting{}); }
    Vec3 aim() { return locate(world(), target()).value_or(AimPoint{Vec3(-99)}).position; }
};

TEST(Scanners, PassOverTheHiddenTheFriendlyAndTheNeutral) {
    Watch watch(watch_over(R"(
wall = { position = [0, 1, -3], block = { shape = "box", size = [4, 4, 0.4] } }
hidden = { prefab = "foe", position = [0, 0, -5] }
far = { faction = "them", stats.health = 1, position = [25, 0, 0] }
beacon = { faction = "them", targetable = {}, position = [-28, 0, 0] }
flag = { faction = "them", position = [2, 0, 0] }
friend = { prefab = "foe", faction = "us", position = [3, 0, 0] }
neutral = { prefab = "foe", faction = "others", position = [4, 0, 0] }
)"));
    EXPECT_THAT(watch.found_after(), ElementsAre("far", "beacon"));
    watch.world().destroy(watch["wall"]);
    EXPECT_THAT(watch.found_after(2), ElementsAre("hidden", "far", "beacon"));
    kill(watch.world(), {watch["post"]});
    watch.run(1);
    EXPECT_TRUE(!watch.world().exists(watch["post"]) || watch.scanner().found.empty());
}

TEST(Scanners, DropWhatDiesOrChangesSidesBetweenScans) {
    Watch watch(watch_over(R"(
crab = { prefab = "crab", position = [0, 0, 20] }
near = { prefab = "foe", position = [5, 0, 0] }
next = { prefab = "foe", position = [8, 0, 0] }
)",
                           "period = 2"));
    EXPECT_THAT(watch.found_after(120), ElementsAre("crab.lamp", "near", "next"));
    EXPECT_EQ(watch.aim(), Vec3(0, 1, 19));

    const auto pieces = anatomy_of(watch.world(), watch["crab"])->pieces();
    const auto lamp = std::ranges::find(pieces, 0U, &Anatomy::Piece::limb) - pieces.begin() + 1;
    ASSERT_TRUE(hurt(watch.world(), watch["crab"], {.amount = 6}, static_cast<std::uint32_t>(lamp)));
    EXPECT_FALSE(locate(watch.world(), watch.target()));
    EXPECT_THAT(watch.found_after(), ElementsAre("near", "next", "crab"));

    ASSERT_EQ(watch.name_of(watch.target()), "near");
    kill(watch.world(), {watch["near"]});
    EXPECT_FALSE(is_alive(watch.world(), watch.target()));
    EXPECT_THAT(watch.found_after(), ElementsAre("next", "crab"));
    watch.get<Allegiance>("next") = watch.get<Allegiance>("post");
    EXPECT_THAT(watch.found_after(), ElementsAre("crab"));
}

TEST(Scanners, DoNotSeeALimbThroughItsOwnBody) {
    Watch watch(watch_over(R"(crab = { prefab = "crab", position = [0, 0, -20] })"));
    EXPECT_THAT(watch.found_after(), ElementsAre("crab"));
    watch.get<Transform>("crab").rotation = glm::angleAxis(90 * degree, Vec3(0, 1, 0));
    EXPECT_THAT(watch.found_after(), ElementsAre("crab.lamp"));
    EXPECT_LT(glm::distance(watch.aim(), Vec3(-1, 1, -20)), 1e-4F);
}

TEST(Scanners, FindATargetOfWhichOnlyALimbOrASubtargetIsInRange) {
    Watch watch(watch_over(R"(
crab = { prefab = "crab", position = [0, 0, 32], scale = 3 }
ship = { prefab = "foe", position = [70, 0, 0], targetable.subtargets.bow.offset = [-45, 1, 0] }
)"));
    EXPECT_THAT(watch.found_after(), ElementsAre("crab.lamp", "ship.bow"));
    watch.world().destroy(watch["crab"]);
    EXPECT_THAT(watch.found_after(2), ElementsAre("ship.bow"));
}

TEST(Scanners, TakeTurnsWithinTheirPeriod) {
    std::string objects = "foe = { prefab = 'foe', position = [5, 0, 0] }\n";
    for (int i = 1; i < 30; ++i) {
        objects += "post_" + std::to_string(i) + ".prefab = 'post'\n";
    }
    Watch watch(watch_over(objects, "period = 0.25"));
    for (int tick = 1; tick <= 15; ++tick) {
        watch.run(1);
        int aware = 0;
        for (const auto [entity, scanner] : watch.world().each<Scanner>()) {
            aware += scanner.target ? 1 : 0;
        }
        EXPECT_EQ(aware, 2 * tick);
    }
}

TEST(Subtargets, ComeAndGoAtRunTimeAndAreSaved) {
    Watch watch(watch_over(R"(bare = { faction = "them", stats.health = 1, position = [9, 0, 0], scale = 2 })"));
    const TagId weak = *watch.world().content().find<TagId>("weak");
    ASSERT_TRUE(add_subtarget(watch.world(), watch["bare"], "vent", {.offset = {0, 1, 0}, .tags = {weak}}));
    ASSERT_TRUE(add_subtarget(watch.world(), watch["bare"], "nose", {.offset = {-1, 0, 0}}));
    EXPECT_THAT(add_subtarget(watch.world(), watch["bare"], "arm", {.limb = "arm"}).error().message,
                HasSubstr("no limb"));
    EXPECT_FALSE(add_subtarget(watch.world(), watch["bare"], "", {}));
    EXPECT_FALSE(add_subtarget(watch.world(), watch["bare"], "lost", {.offset = Vec3(NAN)}));
    watch.run(2);
    watch.reload();
    EXPECT_EQ(watch.aim(), Vec3(9, 2, 0));
    EXPECT_TRUE(remove_subtarget(watch.world(), watch["bare"], "vent"));
    EXPECT_FALSE(remove_subtarget(watch.world(), watch["bare"], "vent"));
    EXPECT_FALSE(is_alive(watch.world(), watch.target()));
    EXPECT_THAT(watch.found_after(), ElementsAre("bare.nose"));
}

TEST(Subtargets, AreAddedAndRemovedByALevelsRules) {
    Watch watch(watch_over(R"(
foe = { prefab = "foe", position = [9, 0, 0] }
[level.test.rules.opens]
when = "start"
do = [
    { add_subtarget = { object = "foe", name = "vent", offset = [0, 3, 0], tags = ["weak"] } },
    { wait = 1 },
    { remove_subtarget = { object = "foe", name = "vent" } },
]
)"));
    EXPECT_THAT(watch.found_after(5), ElementsAre("foe.vent"));
    EXPECT_THAT(watch.found_after(60), ElementsAre("foe"));
}

TEST(Subtargets, MustNameALimbThatIsThere) {
    EXPECT_THAT(problems_in(watch_over(R"(crab = { prefab = "crab", targetable.subtargets.lamp.limb = "lmap" })")),
                ElementsAre(AllOf(HasSubstr("no limb \"lmap\""), HasSubstr("\"lamp\""))));
    EXPECT_THAT(problems_in(watch_over("stray.scanner = 10")), ElementsAre(HasSubstr("no faction")));
}

}  // namespace
}  // namespace enfilade::test
