#include <gmock/gmock.h>

#include "support/belongings.hpp"

namespace enfilade::test {
namespace {

void expect_problem(std::string_view toml, std::string_view message) {
    EXPECT_THAT(problems_in(store_with("", toml)), testing::Contains(testing::HasSubstr(std::string(message)))) << toml;
}

TEST(ItemContent, ACycleAmongContainersIsNamed) {
    expect_problem("item.egg.creature = 'hen'\nprefab.hen.inventory = ['egg']",
                   R"(a container holds itself: item "egg" -> prefab "hen" -> item "egg")");
    expect_problem(R"(item.a.creature = "one"
item.b.creature = "two"
prefab.one.inventory = ["rat", "b"]
prefab.two = { stats.health.max = 1, death.leaves = "wreck" }
prefab.wreck.inventory = ["a"])",
                   R"(item "a" -> prefab "one" -> item "b" -> prefab "two" -> prefab "wreck" -> item "a")");
}

TEST(ItemContent, TwoWaysToOneCreatureAreNoCycle) {
    EXPECT_THAT(problems_in(store_with("", "item.nest.creature = 'nest'\nprefab.nest.inventory = ['rat', 'rat']")),
                testing::IsEmpty());
}

TEST(ItemContent, SlipsAreRefusedWithTheirCause) {
    expect_problem("item.x = { weapon = 'gun', key = {} }", "only one of");
    expect_problem("item.x = { weapon = 'gun', stack = 2 }", "must be 1 for a weapon");
    expect_problem("item.x.boost.keep = true", "must change a stat");
    expect_problem("item.x = { key = {}, prefab = 'rat' }", "a key is never lost");
    expect_problem("prefab.x.inventory = ['medkitt']", R"(did you mean "medkit")");
    expect_problem("prefab.x.inventory = [{ item = 'balls', count = 0 }]", "must be from 1");
    expect_problem("prefab.x.inventory = { capacity = 2, items = [{ item = 'balls', count = 41 }] }", "take 3 slots");
    expect_problem("prefab.x.inventory = [{ item = 'key', gun.spent = 1 }]", "is no weapon");
    expect_problem("prefab.x.pickup = 'rat'", "a creature cannot");
    expect_problem("prefab.x = { extends = 'chest', lock = 'medkit' }", "is no key");
    expect_problem("prefab.x.lock = 'key'", "needs a door or a container");
    expect_problem("prefab.x.container = {}", "needs an inventory");
    expect_problem("prefab.x = { door = {}, block.shape = 'box' }", "driven");
}

TEST(ItemContent, ASaveOpensWholeAfterItemsAreAddedAndLimitsLowered) {
    constexpr std::string_view me = "me = {{ prefab = 'hero', inventory.capacity = {} }}";
    Store scene(std::format(me, 9), "item.nails.stack = 50");
    ASSERT_TRUE(give_item(scene.world(), scene["me"], {scene.item("nails"), 120}));
    ASSERT_TRUE(give_item(scene.world(), scene["me"], {scene.item("gun")}));
    scene.reload(make_game(store_with(std::format(me, 2), "item.nails.stack = 10\nitem.aardvark = {}")));
    scene.run(2);
    EXPECT_EQ(scene.held("nails"), 120);
    EXPECT_EQ(scene.held("gun"), 1);
    EXPECT_EQ(scene.get<Arsenal>("me").weapons.size(), 1);
    EXPECT_TRUE(scene.play.check());
}

}  // namespace
}  // namespace enfilade::test
