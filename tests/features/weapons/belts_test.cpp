#include <gmock/gmock.h>

#include "support/belongings.hpp"

namespace enfilade::test {
namespace {

constexpr std::string_view linked_rounds = R"(
ammo.link = { extends = "ball", belt = ["ball", "", "ball", "dart"] }
item.links = { ammo = "link", stack = 50 }
weapon.feeder = { calibres = ["link", "dart"], action = { modes = ["automatic"], magazine = 7, reload = 0.5, rate = 100 }, handling.draw_time = 0.05 }
item.feeder.weapon = "feeder"
)";

/// The first letter of each round fired.
std::string letters_of(Store& store, Tick ticks) {
    std::string letters;
    for (const Shot& shot : store.collect<Shot>(ticks, {.fire = true})) {
        letters += store.world().content()[shot.ammo].name()[0];
    }
    return letters;
}

TEST(BeltFedWeapon, FiresItsBeltInOrderThroughASaveAndLoadsLinkedRounds) {
    Store store(
        "me = { prefab = 'hero', inventory = ['feeder', { item = 'links', count = 20 }, { item = 'darts', count = 5 }] "
        "}",
        linked_rounds);
    store.run(10);
    std::string letters = letters_of(store, 2);
    store.reload();
    EXPECT_EQ(letters + letters_of(store, 10), "bbdbbdb");
    store.run(40, {.reload = true});
    EXPECT_EQ(store.held("links"), 13);
    EXPECT_EQ(store.held("darts"), 5);
    EXPECT_EQ(letters_of(store, 1), "b");

    store.run(1, {.next_calibre = true});
    store.run(40);
    EXPECT_EQ(store.held("links"), 19);
    EXPECT_EQ(letters_of(store, 10), "ddddd");
}

TEST(BeltFedWeapon, RefusesABeltThatCouldNotBeFiredWhole) {
    using testing::Contains;
    using testing::HasSubstr;
    const auto problems = [](std::string_view more) {
        return problems_in(store_with("", std::string(linked_rounds).append(more)));
    };
    EXPECT_THAT(problems("ammo.bad = { extends = 'ball', belt = [''] }"), Contains(HasSubstr("at least one round")));
    EXPECT_THAT(problems("ammo.bad = { extends = 'ball', belt = ['link'] }"), Contains(HasSubstr("is a belt")));
    EXPECT_THAT(problems("weapon.bad = { calibres = ['link'], action.magazine = 2 }"),
                Contains(HasSubstr("at least 3")));
    EXPECT_THAT(problems("weapon.bad = { calibres = ['link'], action.endless = true }"),
                Contains(HasSubstr("not endless")));
}

}  // namespace
}  // namespace enfilade::test
