#include "features/minds/field.hpp"

namespace enfilade::test {
namespace {

TEST(FriendlyFire, CutsOnlyTheHarmThatFriendsDoToEachOther) {
    TestScene scene(field(R"(
mate = { prefab = "dummy", faction = "allied", position = [3, 0, 0] }
foe = { prefab = "foe", position = [6, 0, 0] }
stranger = { prefab = "dummy", faction = "none", position = [9, 0, 0] }
player = { prefab = "player", position = [12, 0, 0] }
turret = { part_of = "mate" }
[level.test.friendly_fire]
share = "25%")"),
                    Base::common);
    for (const auto& [by, harm] : std::map<std::string, float>{
             {"mate", 2}, {"player", 2}, {"turret", 2}, {"foe", 8}, {"stranger", 8}, {"watcher", 8}, {"floor", 8}}) {
        const float before = health_of(scene, "watcher");
        strike(scene, by, "watcher", 8);
        EXPECT_FLOAT_EQ(before - health_of(scene, "watcher"), harm) << by;
    }
}

TEST(FriendlyFire, IsWholeUnlessItIsSetAndAtNothingIsNoHitAtAll) {
    TestScene scene(field("mate = { prefab = 'dummy', faction = 'allied', position = [3, 0, 0] }"), Base::common);
    strike(scene, "mate", "watcher", 10);
    EXPECT_FLOAT_EQ(health_of(scene, "watcher"), 90);
    scene.world().resource<FriendlyFire>().share = 0;
    scene.reload();
    strike(scene, "mate", "watcher", 10);
    EXPECT_FLOAT_EQ(health_of(scene, "watcher"), 90);
    EXPECT_TRUE(scene.world().events<Hurt>().empty());
}

TEST(Factions, SlipsAreNamed) {
    for (const auto& [toml, message] : std::map<std::string, std::string>{
             {"faction.red.attitudes.blue = 'attack'", R"(faction "blue")"},
             {"faction.red = {}\nprefab.a.faction = { name = 'red', role = 'cook' }", R"(role "cook")"},
             {"prefab.a.tags = ['soft']", R"(tag "soft")"},
             {"level.test.objects.a.part_of = 'b'", R"(no object "b")"},
             {"level.test.objects.a.part_of = 'a'", "is a part itself"},
             {"level.test.objects.a.senses = 10", "with no faction"},
             {"faction.red = {}\nlevel.test.objects.a = { faction = 'red', senses.objects = ['b'] }",
              R"(no object "b")"}}) {
        EXPECT_THAT(problems_in(toml), testing::ElementsAre(testing::HasSubstr(message))) << toml;
    }
}

}  // namespace
}  // namespace enfilade::test
