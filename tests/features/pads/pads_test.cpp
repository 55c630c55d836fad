#include "enfilade/features/pads/pads.hpp"

#include <gmock/gmock.h>

#include "enfilade/features/logic/objectives.hpp"
#include "enfilade/features/pads/orders.hpp"
#include "enfilade/features/player/player.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "enfilade/features/turrets/turrets.hpp"
#include "support/scene.hpp"

namespace enfilade::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::string_view depot = R"(
[level.test]
counters.built = 0
rules.count = { when.built = "near", if = [{ built = "near" }, { stat = { name = "credit", at_most = 150 } }], do = [{ add = "built" }] }
[level.test.objects]
ground = { position = [0, -0.5, 0], block = { shape = "box", size = [90, 1, 90] } }
player = { prefab = "player", position = [0, 0, 3], stats.credit = { max = 9999, value = 250 } }
near = { prefab = "build_pad", pad.offers = { machine_gun_turret = 100, sniper_turret = 300 } }
far = { prefab = "build_pad", position = [20, 0, 0] }
underfoot = { prefab = "build_pad", position = [0, -0.25, 3.5] }
theirs = { prefab = "machine_gun_turret", position = [0, -20, 0], faction.name = "hostile" }
prize = { prefab = "dummy", position = [0, 0, -15], faction = "hostile", stats.health = 20, bounty.credit = 7 }
)";

class Pads : public testing::Test {
protected:
    template <class Id>
    Id id(std::string_view name) {
        return *scene.world().content().find<Id>(name);
    }

    /// Returns what the player was told.
    std::string order(const auto&... actions) {
        Command command;
        (command.add(actions, scene.world().content()), ...);
        const std::vector<Announcement> told = scene.collect<Announcement>(1, command);
        return told.empty() ? "" : told[0].text;
    }

    BuildOnPad gun_on(std::string_view pad) { return {scene[pad], id<PrefabId>("machine_gun_turret")}; }
    int credit() { return funds_for(scene.world(), scene.get<Pad>("near")); }
    EntityId turret() { return standing_on(scene.world(), scene["near"]); }
    void wound(float share) {
        const auto health = id<StatId>("health");
        ASSERT_TRUE(
            change_stat(scene.world(), turret(), health, -share * max_of(*find_stat(scene.world(), turret(), health))));
    }

    TestScene scene{depot, Base::common};
};

TEST_F(Pads, ATurretIsPaidForOnceAndEarnsTheBountyOfWhatItKills) {
    const std::size_t before = scene.world().entity_count();
    EXPECT_EQ(order(gun_on("near"), gun_on("near")), "");
    EXPECT_EQ(scene.world().entity_count(), before + 1);
    EXPECT_EQ(credit(), 150);
    EXPECT_EQ(counter_of(scene.world(), "built"), 1);
    scene.reload();
    scene.run(to_ticks(10));
    EXPECT_TRUE(is_dead(scene.world(), scene["prize"]));
    EXPECT_EQ(credit(), 157);
}

TEST_F(Pads, CanBeUsedFromWhereverThePlayerMayBuild) {
    const auto used_from = [&](float distance) {
        scene.get<Transform>("player").position = {20, 0, distance};
        scene.run(10);
        const float drop = eye_of(scene.world(), scene["player"]).position.y - 0.24F;
        scene.get<Stance>("player").pitch = -std::atan2(drop, distance);
        Command command;
        command.use = true;
        return scene.collect<Used>(1, command);
    };
    for (const float distance : {1.8F, 2.4F, 5.5F}) {
        EXPECT_THAT(used_from(distance), ElementsAre(testing::Field(&Used::entity, scene["far"]))) << distance;
        EXPECT_EQ(scene.get<Stance>("player").focus, scene["far"]);
    }
    EXPECT_THAT(used_from(6.5F), ElementsAre());
}

TEST_F(Pads, WhatCannotBeBuiltCostsNothingAndThePlayerIsToldWhy) {
    EXPECT_EQ(order(gun_on("far")), "Go to the pad first");
    EXPECT_EQ(order(gun_on("underfoot")), "Step off the pad");
    EXPECT_EQ(order(gun_on("ground")), "There is no pad to work at");
    EXPECT_EQ(order(BuildOnPad{scene["near"], id<PrefabId>("sniper_turret")}), "You need 50 more credit");
    EXPECT_EQ(order(BuildOnPad{scene["near"], id<PrefabId>("dummy")}), "That cannot be built here");
    EXPECT_EQ(order(SellFromPad{scene["near"]}), "There is nothing to sell");
    EXPECT_EQ(credit(), 250);
    order(gun_on("near"));
    EXPECT_EQ(order(gun_on("near")), "The pad is taken");
    EXPECT_EQ(credit(), 150);
}

TEST_F(Pads, AHurtTurretSellsOnceForLessAndADeadOneFreesItsPad) {
    order(gun_on("near"));
    wound(0.6F);
    order(SellFromPad{scene["near"]}, SellFromPad{scene["near"]});
    EXPECT_EQ(credit(), 170);
    EXPECT_EQ(turret(), EntityId::none);

    order(gun_on("near"));
    const EntityId first = turret();
    wound(1);
    EXPECT_EQ(turret(), EntityId::none);
    ASSERT_TRUE(change_stat(scene.world(), scene["player"], id<StatId>("credit"), 30));
    EXPECT_EQ(order(gun_on("near")), "");
    EXPECT_TRUE(turret() != EntityId::none && !scene.world().exists(first));
}

TEST_F(Pads, OnlyThePlayersOwnTurretsTakeOrdersAndOnlyBeltsThatTheyCanFire) {
    order(gun_on("near"));
    const auto cryo = id<Ref<"ammo">>("turret_cryo");
    const auto hunt = id<PrioritiesId>("hunt_armour");
    EXPECT_EQ(order(SetBelt{turret(), {cryo, {}, cryo}}, SetPriorities{turret(), hunt}), "");
    EXPECT_EQ(order(SetBelt{turret(), {{}, {}}}), "A belt needs at least one round");
    EXPECT_EQ(order(SetBelt{turret(), {id<Ref<"ammo">>("rifle_556")}}), "It does not take that round");
    EXPECT_THAT(order(SetBelt{turret(), std::vector(999, cryo)}), HasSubstr("holds at most"));
    EXPECT_EQ(order(SetBelt{scene["theirs"], {cryo}}), "That turret does not answer");
    EXPECT_EQ(order(SetPriorities{scene["prize"], hunt}), "That turret does not answer");
    scene.reload();
    EXPECT_THAT(scene.world().get<Autoloader>(turret()).belt.slots, ElementsAre(cryo, Ref<"ammo">{}, cryo));
    EXPECT_EQ(scene.world().get<Scanner>(turret()).priorities, hunt);
}

TEST(PadContent, APadWithNothingToOfferIsRefused) {
    EXPECT_THAT(problems_in("stat.gold = {}\nprefab.bare.pad = { currency = 'gold', offers = {} }"),
                ElementsAre(HasSubstr("at least one prefab")));
}

TEST(PadContent, AnOfferThatCouldFindNoEnemyIsRefused) {
    EXPECT_THAT(problems_in(R"(stat.coin = {}
prefab = { stray.scanner = 10, plot.pad = { currency = "coin", offers.stray = 1 } })"),
                ElementsAre(HasSubstr("has no faction")));
}

TEST(PadContent, APadThatThePlayerCouldNeverPayForIsRefused) {
    EXPECT_THAT(
        problems_in("level.test.objects = { player.prefab = 'player', pad.prefab = 'build_pad' }", Base::common),
        ElementsAre(HasSubstr("the level's player has no such stat")));
}

}  // namespace
}  // namespace enfilade::test
