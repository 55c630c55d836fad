#include <gmock/gmock.h>

#include "support/gunfire.hpp"

namespace enfilade::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Stats, InheritKeyByKeyAndRaiseAnEventAtEachBound) {
    Gunfire scene(R"(
a = { prefab = "runner", stats.stamina.max = 50, stats.fuel = { max = 3, regen = -1 } }
[prefab.runner]
stats.stamina = { max = 10, value = 10, regen = 20 }
[stat.fuel])");
    const auto filled = scene.collect<StatFilled>(150);
    ASSERT_EQ(filled.size(), 1U);
    EXPECT_TRUE(filled[0].entity == scene["a"] && filled[0].stat == scene.id<StatId>("stamina"));
    EXPECT_EQ(scene.stat("a", "stamina"), 50);
    EXPECT_EQ(scene.collect<StatEmptied>(100).size(), 1U);
    EXPECT_FALSE(scene.dead("a"));
}

TEST(Stats, DesignersChooseWhichKill) {
    Gunfire scene(R"(
bleeder = { prefab = "person", stats.health = { max = 1, regen = -2 } }
runner = { prefab = "person", stats.stamina = { max = 1, regen = -2 } }
wizard = { prefab = "person", stats.mana = { max = 1, regen = -2, kills = true } }
statue = { prefab = "person", stats.health.kills = false }
corpse = { prefab = "person", stats.health.value = 0 })");
    ASSERT_TRUE(hurt(scene.world(), scene["statue"], {500}));
    EXPECT_EQ(scene.collect<Died>(60).size(), 3U);
    EXPECT_TRUE(scene.dead("bleeder") && scene.dead("wizard") && scene.dead("corpse"));
    EXPECT_FALSE(scene.dead("runner") || scene.dead("statue"));
}

TEST(Stats, ExactlyZeroHealthIsDeadAndTheDeadStaySo) {
    Gunfire scene(R"(a = { prefab = "person", stats.health.regen = 50 })");
    World& world = scene.world();
    ASSERT_TRUE(hurt(world, scene["a"], {99.5F}));
    EXPECT_FALSE(scene.dead("a"));
    ASSERT_TRUE(hurt(world, scene["a"], {0.5F}));
    EXPECT_TRUE(scene.dead("a"));
    ASSERT_TRUE(hurt(world, scene["a"], {5}) && change_stat(world, scene["a"], scene.id<StatId>("health"), 50));
    EXPECT_TRUE(world.events<Died>().size() == 1 && world.events<Hurt>().size() == 2);
    scene.run(30);
    EXPECT_EQ(scene.stat("a"), 0);
}

TEST(Stats, BadDamageIsRefusedAndChangesNothing) {
    Gunfire scene(R"(a = { prefab = "person" })");
    const std::uint64_t before = scene.play.hash();
    for (const float amount : {-5.0F, NAN, 1e30F}) {
        EXPECT_THAT(hurt(scene.world(), scene["a"], {amount}).error().message, HasSubstr("damage must be from 0 to"));
    }
    EXPECT_FALSE(hurt(scene.world(), scene["a"], {.amount = 1, .point = {NAN, 0, 0}}));
    EXPECT_FALSE(change_stat(scene.world(), scene["a"], scene.id<StatId>("health"), NAN));
    EXPECT_EQ(scene.play.hash(), before);
}

TEST(Stats, BadContentIsNamed) {
    const auto problems = [](std::string_view toml) { return problems_in(toml, Base::common); };
    EXPECT_THAT(problems("[prefab.a]\nstats.health = { min = 9, max = 5 }"),
                ElementsAre(R"("min" is 9, above the max of 5)"));
    EXPECT_THAT(problems("[prefab.a]\nstats.helth = 5"), ElementsAre(HasSubstr(R"(did you mean "health"?)")));
    EXPECT_THAT(problems("[stat.hull]\nrole = 'health'"), ElementsAre(HasSubstr(R"("health" has this role too)")));
    for (const std::string amount : {"-1", "nan", "1e30", "inf"}) {
        EXPECT_THAT(problems("[ammo.slug]\ndamage.amount = " + amount), ElementsAre(HasSubstr("\"amount\" must be")));
    }
    EXPECT_THAT(problems("[anatomy.humanoid]\nlimbs.hips.parent = 'head'"),
                ElementsAre(HasSubstr("cycle: belly -> hips -> head -> neck -> chest -> belly")));
    EXPECT_THAT(problems("[prefab]\na.death.leaves = 'b'\nb.death.leaves = 'a'"),
                testing::Contains(HasSubstr(R"(cycle: "a" -> "b" -> "a")")));
    EXPECT_THAT(problems("prefab.bag.inventory = ['brass_key']\nitem.bag.prefab = 'bag'"),
                ElementsAre(HasSubstr("would be lost")));
    EXPECT_THAT(problems("prefab.bag = { pickup = 'medkit', inventory = [] }"),
                ElementsAre(HasSubstr("would be lost")));
    for (const auto& [toml, message] : std::vector<std::pair<std::string, std::string>>{
             {"prefab.a.stats.health = 0", "would kill at once"},
             {"prefab.a.anatomy = 'humanoid'", "add stats.health"},
             {"prefab.a = { extends = 'dummy', body = 'driven', collider.stops_rays = true, collider.radius = 0.4 }",
              "would hide its limbs"},
             {"prefab.a = { inventory = ['pistol'], intent.trigger = true }", "needs an arsenal"},
             {"prefab.a = { extends = 'dummy', arsenal = ['rifle'] }\nweapon.rifle.held.bone = 'paw'",
              R"(a marker named "paw")"},
             {"explosion.pop = { radius = 2, core = 3 }", "must not be larger than the radius"}}) {
        EXPECT_THAT(problems(toml), ElementsAre(HasSubstr(message)));
    }
    EXPECT_THAT(problems("[anatomy.blob]\nlimbs.eye = {}\n[prefab.a]\nanatomy = 'blob'"),
                ElementsAre(HasSubstr(R"(the limb "eye" of "blob" cannot be hit)")));
}

}  // namespace
}  // namespace enfilade::test
