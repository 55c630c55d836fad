#include "enfilade/rules/damage/damage.hpp"

#include <gmock/gmock.h>

namespace enfilade::test {
namespace {

using testing::HasSubstr;

constexpr DamageTypeId critical{0};
constexpr DamageTypeId piercing{1};
constexpr DamageTypeId blocked{2};
constexpr DamageTypeId explosive{3};
constexpr DamageTypeId poison{4};
constexpr Color gold{1, 0.8F, 0};
constexpr Color grey{0.3F, 0.3F, 0.3F};

std::vector<DamageType> types_with(const StatusEffect& effect = {}) {
    return {{.multiplier = 2,
             .rider = true,
             .priority = 5,
             .number = {.color = gold, .size = 2, .motion = NumberMotion::pop}},
            {.skips_armour = true, .rider = true, .priority = 1, .number = {.size = 3, .lifetime = 4}},
            {.when_blocked = 0.5F, .priority = 9, .number = {.color = grey}},
            {.priority = 1, .number = {.lifetime = 7}},
            {.status = effect, .rider = true}};
}

Wound wound_of(const Damage& damage, float armour = 0, const Defences& defences = {}) {
    return *resolve(damage, defences, armour, types_with());
}

TEST(Damage, CriticalsDoubleBeforeArmourAndPiercingSkipsIt) {
    EXPECT_EQ(wound_of({30}, 10).amount, 20);
    EXPECT_EQ(wound_of({30, {critical}}, 10).amount, 50);
    EXPECT_EQ(wound_of({30, {critical, critical}}).amount, 60);
    EXPECT_EQ(wound_of({30, {piercing}}, 10).amount, 30);
    EXPECT_EQ(wound_of({30}, 99).amount, 0);
    EXPECT_EQ(wound_of({30}, 99).absorbed, 30);
}

TEST(Damage, IsBlockedWhenArmourTookAtLeastHalf) {
    EXPECT_TRUE(wound_of({30}, 15).types.contains(blocked));
    EXPECT_FALSE(wound_of({30}, 14.9F).types.contains(blocked));
    EXPECT_FALSE(wound_of({30, {critical}}, 15).types.contains(blocked));
    EXPECT_TRUE(wound_of({.amount = 20, .absorbed = 10}, 5).types.contains(blocked));
    EXPECT_FALSE(wound_of({0}, 15).types.contains(blocked));
}

TEST(Damage, ResistingARiderCutsOnlyWhatItAdds) {
    EXPECT_EQ(wound_of({40, {explosive}}, 0, {{{explosive, 0.25F}}}).amount, 30);
    EXPECT_EQ(wound_of({40, {explosive}}, 0, {{{explosive, -0.5F}}}).amount, 60);
    EXPECT_EQ(wound_of({40, {explosive, critical}}, 0, {{}, {explosive}}).amount, 0);
    EXPECT_EQ(wound_of({40, {critical}}, 0, {{{critical, 0.5F}}}).amount, 60);
    EXPECT_EQ(wound_of({40, {piercing}}, 10, {{}, {piercing}}).amount, 30);
    const Wound immune = wound_of({40, {critical, poison}}, 0, {{}, {critical}});
    EXPECT_EQ(immune.amount, 40);
    EXPECT_EQ(immune.types, DamageTypes{poison});
}

TEST(Damage, RefusesWhatIsNegativeEnormousOrNoNumber) {
    for (const float amount : {-1.0F, NAN, INFINITY, 1e20F}) {
        EXPECT_THAT(resolve({amount}, {}, 0, {}).error().message, HasSubstr("damage must be from 0 to"));
    }
    EXPECT_EQ(wound_of({most_damage, {critical}}).amount, most_damage);
}

TEST(Harm, RollsEachTypeAtItsOwnRateApartFromTheOthers) {
    const Harm harm{10, {explosive}, {{critical, 0.2F}, {piercing, 0.5F}}};
    Random random{1};
    constexpr int rolls = 20000;
    std::array<int, 4> counts{};
    for (int i = 0; i < rolls; ++i) {
        const DamageTypes types = roll(harm, random).types;
        ASSERT_TRUE(types.contains(explosive));
        ++counts.at((types.contains(critical) ? 2 : 0) + (types.contains(piercing) ? 1 : 0));
    }
    const std::array expected{0.4, 0.4, 0.1, 0.1};
    for (std::size_t i = 0; i < counts.size(); ++i) {
        EXPECT_NEAR(counts.at(i) / double{rolls}, expected.at(i), 0.012);
    }
}

TEST(NumberStyle, EachFieldComesFromTheHighestTypeThatSetsIt) {
    for (const DamageTypes& present :
         {DamageTypes{critical, blocked, piercing, explosive}, DamageTypes{explosive, piercing, blocked, critical}}) {
        const NumberStyle style = style_of(present, types_with());
        EXPECT_EQ(style.color, grey);
        EXPECT_EQ(style.size, 2);
        EXPECT_EQ(style.motion, NumberMotion::pop);
        EXPECT_EQ(style.lifetime, 4);
        EXPECT_FALSE(style.outline || style.weight);
    }
}

TEST(Falloff, IsWholeInTheCoreAndFallsInALine) {
    EXPECT_EQ(falloff(0.5F, 1, 5), 1);
    EXPECT_EQ(falloff(4, 1, 5), 0.25F);
    EXPECT_EQ(falloff(5, 1, 5), 0);
    EXPECT_EQ(falloff(2, 9, 5), 1);
}

struct Sufferer {
    std::vector<DamageType> types;
    Statuses statuses;
    std::vector<Pulse> pulses;

    void bite(Handle source = 1, const Defences& defences = {}) {
        inflict(statuses, {10, 0, {poison}}, source, defences, types);
    }
    void wait(int seconds, int rate = 60) {
        for (int step = 0; step < seconds * rate; ++step) {
            advance(statuses, types, 1.0F / static_cast<float>(rate), pulses);
        }
    }
};

TEST(Status, PulsesOnceForEachPeriodAtAnyTimeStep) {
    for (const int rate : {1, 7, 50, 60, 240}) {
        Sufferer one{types_with({.duration = 3, .period = 0.3F, .amount = 2, .share = 0.1F})};
        one.bite(7);
        one.wait(3, rate);
        ASSERT_EQ(one.pulses.size(), 10U) << rate;
        EXPECT_TRUE(one.statuses.empty());
        EXPECT_TRUE(one.pulses[9].amount == 3 && one.pulses[9].source == 7 && one.pulses[9].type == poison);
    }
}

TEST(Status, StacksAsItsRuleSays) {
    // Bitten at 0, 1, 2 and 3 seconds, by something that lasts for 4.
    for (const auto& [stacking, pulses] : {std::pair(Stacking::ignore, 4U), std::pair(Stacking::refresh, 7U),
                                           std::pair(Stacking::extend, 11U), std::pair(Stacking::stack, 12U)}) {
        Sufferer one{types_with({.duration = 4, .amount = 1, .stacking = stacking, .most_stacks = 2})};
        for (int bite = 0; bite < 4; ++bite) {
            one.bite();
            one.wait(1);
        }
        one.wait(20);
        EXPECT_EQ(one.pulses.size(), pulses) << choices_of(stacking).at(static_cast<std::size_t>(stacking)).name;
    }
}

TEST(Status, HitsThatComeFasterThanItsPeriodDoNotPutOffItsPulses) {
    Sufferer one{types_with({.amount = 1})};
    for (int step = 0; step < 50; ++step) {
        one.bite();
        advance(one.statuses, one.types, 0.1F, one.pulses);
    }
    EXPECT_EQ(one.pulses.size(), 5U);
}

TEST(Status, IsWeakenedByResistanceAndKeptOffByImmunityOrArmour) {
    Sufferer one{types_with({.amount = 8, .pace = 0.2F})};
    one.bite(1, {{}, {poison}});
    inflict(one.statuses, {0, 10, {poison}}, 1, {}, one.types);
    EXPECT_TRUE(one.statuses.empty());
    one.bite(1, {{{poison, 0.75F}}});
    EXPECT_FLOAT_EQ(pace_of(one.statuses, one.types), 0.8F);
    one.wait(3);
    EXPECT_EQ(one.pulses.at(0).amount, 2);
    EXPECT_EQ(pace_of(one.statuses, one.types), 1);
}

}  // namespace
}  // namespace enfilade::test
