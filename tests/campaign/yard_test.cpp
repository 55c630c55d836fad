#include <gtest/gtest.h>

#include "campaign/shipped.hpp"
#include "enfilade/features/damage/damage.hpp"
#include "enfilade/features/items/items.hpp"
#include "enfilade/features/items/openings.hpp"
#include "enfilade/features/limbs/limbs.hpp"
#include "enfilade/features/logic/logic.hpp"
#include "enfilade/features/player/player.hpp"
#include "enfilade/features/spawners/spawners.hpp"

namespace enfilade::test {
namespace {

/// The shipped range, played by commands from wherever the test stands the player.
struct Yard : TestScene {
    Yard() : TestScene(shipped_game()) { run(60); }

    void look_at(Vec3 point, bool aim = false) {
        const Eye eye = eye_of(world(), (*this)["player"]);
        const Vec3 way = point - eye.position;
        run(1, {.turn = {wrap_angle(yaw_of(way) - eye.yaw), pitch_of(way) - eye.pitch}, .aim = aim});
    }
    void stand_at(Vec3 feet) {
        get<Transform>("player").position = feet;
        run(20);
    }
    std::vector<Hurt> shoot(Vec3 point) {
        run(30, {.aim = true});
        look_at(point, true);
        std::vector<Hurt> hurts = collect<Hurt>(1, {.fire = true, .aim = true});
        std::ranges::copy(collect<Hurt>(4, {.aim = true}), std::back_inserter(hurts));
        return hurts;
    }
    std::vector<Hurt> shoot(std::string_view dummy, std::string_view limb) {
        return shoot(*position_of(world(), (*this)[dummy], limb));
    }
    /// What a pistol round from straight in front does to a chest, were it no critical.
    float pistol_wound(std::string_view dummy) {
        stand_at({position(dummy).x, 0.05F, -2});
        const Hurt hurt = shoot(dummy, "chest").at(0);
        const bool critical = hurt.types.contains(*world().content().find<DamageTypeId>("critical"));
        return std::max(((hurt.amount + hurt.absorbed) / (critical ? 2.0F : 1.0F)) - hurt.absorbed, 0.0F);
    }
};

TEST(Yard, EachSignTellsTheTruthAboutAPistolRound) {
    Yard yard;
    const float plain = yard.pistol_wound("plain_dummy");
    EXPECT_GT(plain, 25);
    EXPECT_EQ(yard.pistol_wound("plated_dummy"), 0);
    EXPECT_EQ(yard.pistol_wound("shield_dummy"), 0);
    EXPECT_NEAR(yard.pistol_wound("padded_dummy"), plain - 24, 0.1);
    const float covered = yard.pistol_wound("barricaded_dummy");
    EXPECT_TRUE(covered > 0 && covered < plain / 2) << covered;
}

TEST(Yard, EachOfTheLineUpIsBackAsItWasFiveSecondsAfterItFalls) {
    Yard yard;
    std::map<std::string, std::pair<Transform, PrefabId>> before;
    for (const std::string kind : {"plain", "plated", "padded", "shield", "barricaded"}) {
        before[kind] = {yard.get<Transform>(kind + "_dummy"), yard.get<Spawner>(kind + "_stand").prefab};
        ASSERT_TRUE(is_kind_of(yard.world(), yard[kind + "_dummy"], before[kind].second));
        kill(yard.world(), {yard[kind + "_dummy"]});
    }
    EXPECT_EQ(yard.collect<SpawnMade>(295).size(), 0U);
    yard.run(10);
    for (const auto& [kind, was] : before) {
        const std::vector<EntityId> there = entities_meant(yard.world(), kind + "_stand#spawned", {});
        ASSERT_EQ(there.size(), 1U) << kind;
        const auto& place = yard.world().get<Transform>(there[0]);
        EXPECT_FALSE(is_dead(yard.world(), there[0])) << kind;
        EXPECT_LT(glm::distance(place.position, was.first.position), 0.03) << kind;
        EXPECT_GT(glm::dot(forward(place.rotation), forward(was.first.rotation)), 0.999) << kind;
    }
}

TEST(Yard, OnlyTheDummyBehindTheScreenLivesThroughTheBarrels) {
    Yard yard;
    yard.stand_at({20.5F, 0.05F, -2});
    const Vec3 barrel(20.5F, 0.5F, -13);
    for (int shot = 0; shot < 3; ++shot) {
        yard.shoot(barrel);
    }
    yard.run(60);
    EXPECT_TRUE(is_dead(yard.world(), yard["exposed_dummy"]));
    EXPECT_EQ(yard.get<Stats>("exposed_dummy").killer, yard["player"]);
    EXPECT_EQ(share_of(*find_stat(yard.world(), yard["screened_dummy"], stat_with(yard.world(), StatRole::health))), 1);
}

TEST(Yard, TheGuardHurtsAndHisKeyOpensTheChest) {
    Yard yard;
    const Vec3 chest = yard.position("chest") + Vec3(0, 0.3F, 0);
    yard.stand_at(yard.position("guard") + Vec3(-1.2F, 0.05F, 0.4F));
    EXPECT_EQ(yard.collect<Hurt>(120).at(0).entity, yard["player"]);
    yard.stand_at({33, 0.05F, -2});
    EXPECT_FALSE(open(yard.world(), yard["chest"], yard["player"]));
    for (int shot = 0; shot < 8 && !is_dead(yard.world(), yard["guard"]); ++shot) {
        yard.shoot("guard", "belly");
    }
    ASSERT_TRUE(is_dead(yard.world(), yard["guard"]));
    yard.run(180);
    for (const auto [pickup, lying] : yard.world().each<Pickup>()) {
        if (yard.world().content()[lying.stack.item].name() == "brass_key") {
            const Vec3 key = centre_of(yard.world(), pickup);
            yard.stand_at({key.x - 0.3F, 0.05F, key.z});
            yard.look_at(key);
            break;
        }
    }
    ASSERT_EQ(yard.collect<PickedUp>(1, {.use = true}).size(), 1U);
    yard.stand_at({37.2F, 0.05F, -4});
    yard.look_at(chest);
    yard.run(1, {.use = true});
    EXPECT_TRUE(is_open(yard.world(), yard["chest"]));
}

}  // namespace
}  // namespace enfilade::test
