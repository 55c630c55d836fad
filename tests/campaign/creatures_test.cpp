#include <set>

#include <gtest/gtest.h>

#include "enfilade/features/damage/damage.hpp"
#include "enfilade/features/limbs/limbs.hpp"
#include "support/scene.hpp"

namespace enfilade::test {
namespace {

/// A dark hall, where a creature faces a player who stands 6 m off and does nothing.
std::shared_ptr<const Game> den_of(const std::string& prefab) {
    return make_game(R"(
[level.test.light_level]
level = 0
[level.test.navigation]
regions = [{ size = [24, 6, 24] }]
sizes = [{ radius = 0.4, height = 2 }, { radius = 0.8, height = 2.4 }]
[level.test.objects]
floor = { position = [0, -0.5, 0], block = { shape = "box", size = [24, 1, 24] } }
player = { prefab = "player", position = [0, 0, -6], rotation = [0, 180, 0] }
creature.prefab = ")" + prefab +
                         "\"",
                     Base::shipped);
}

struct Den : TestScene {
    using TestScene::TestScene;

    const Anatomy& anatomy() { return *anatomy_of(world(), (*this)["creature"]); }
    bool is_alive() { return !is_dead(world(), (*this)["creature"]); }

    std::vector<std::string> spare_limbs() {
        std::vector<std::string> names;
        for (const Anatomy::Member& member : anatomy().limbs()) {
            if (!member.limb.vital) {
                names.push_back(member.name);
            }
        }
        return names;
    }

    /// Hurts a limb until it is off or its owner is dead, and returns how many blows that took.
    int cut(const std::string& name, float blow) {
        const std::uint32_t limb = anatomy().find_limb(name);
        const auto pieces = anatomy().pieces();
        const auto flesh = std::ranges::find_if(pieces, [&](auto& p) { return p.limb == limb && !p.thickness; });
        const auto part = static_cast<std::uint32_t>(flesh - pieces.begin()) + 1;
        int blows = 0;
        for (; blows < 1000 && is_alive() && !is_lost(anatomy(), get<Limbs>("creature").injuries, limb); ++blows) {
            EXPECT_TRUE(hurt(world(), (*this)["creature"], {.amount = blow}, part));
        }
        EXPECT_LT(blows, 1000) << name;
        return blows;
    }

    /// So that it outlives any maiming.
    void toughen() {
        Stat& health = *find_stat(get<Stats>("creature").all, stat_with(world(), StatRole::health));
        health.value = health.max = 10000;
    }

    bool hurts_the_player_within(int seconds) {
        for (int tick = 0; tick < 60 * seconds; ++tick) {
            for (const Hurt& blow : collect<Hurt>(1)) {
                if (blow.entity == (*this)["player"] && blow.source == (*this)["creature"] && blow.amount > 0) {
                    return true;
                }
            }
        }
        return false;
    }
};

constexpr float pistol_round = 28;

class Creature : public testing::TestWithParam<std::string> {
protected:
    std::shared_ptr<const Game> game = den_of(GetParam());
};

TEST_P(Creature, FindsAndHurtsAPlayerInTheDark) {
    EXPECT_TRUE(Den(game).hurts_the_player_within(6));
}

TEST_P(Creature, StillReachesAndHurtsAPlayerWithAnyOneLimbOff) {
    const std::vector<std::string> limbs = Den(game).spare_limbs();
    ASSERT_GE(limbs.size(), 5U);
    for (const std::string& limb : limbs) {
        Den den(game);
        den.cut(limb, pistol_round);
        ASSERT_TRUE(den.is_alive()) << limb;
        EXPECT_TRUE(den.hurts_the_player_within(10)) << limb;
    }
}

TEST_P(Creature, StillHasAWayToAttackWithEveryLimbOff) {
    Den den(game);
    den.toughen();
    for (const std::string& limb : den.spare_limbs()) {
        den.cut(limb, pistol_round);
    }
    ASSERT_TRUE(den.is_alive());
    EXPECT_TRUE(den.hurts_the_player_within(20));
}

TEST_P(Creature, DiesOfFewerRoundsInItsLimbsThanInItsTrunk) {
    Den den(game);
    int rounds = 0;
    for (const std::string& limb : den.spare_limbs()) {
        rounds += den.cut(limb, pistol_round);
    }
    EXPECT_FALSE(den.is_alive());
    EXPECT_LE(rounds, 0.6 * Den(game).cut("body", pistol_round));
}

INSTANTIATE_TEST_SUITE_P(Quarantine, Creature, testing::Values("husk", "skitter", "spitter", "brute"),
                         [](const auto& each) { return each.param; });

TEST(Husk, FallsToFourPistolRoundsInItsLegs) {
    Den den(den_of("husk"));
    EXPECT_EQ(den.cut("left_leg", pistol_round), 2);
    EXPECT_TRUE(impairment_of(den.world(), den["creature"]).crawls);
    EXPECT_EQ(den.cut("right_leg", pistol_round), 2);
    EXPECT_FALSE(den.is_alive());
}

TEST(Husk, ThatIsAHostLetsOutTwoMitesWhichAttack) {
    Den den(den_of("husk_host"));
    den.cut("body", pistol_round);
    std::set<EntityId> biters;
    for (const Hurt& blow : den.collect<Hurt>(600)) {
        if (blow.entity == den["player"]) {
            biters.insert(blow.source);
        }
    }
    EXPECT_EQ(biters.size(), 2U);
}

}  // namespace
}  // namespace enfilade::test
