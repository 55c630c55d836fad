#include "enfilade/core/codec.hpp"

#include <algorithm>
#include <cmath>

#include <gmock/gmock.h>

#include "enfilade/core/random.hpp"
#include "support/sample.hpp"

namespace enfilade::test {
namespace {

using testing::HasSubstr;

struct Stable : Names {
    explicit Stable(std::vector<std::string_view> all) : beasts(std::move(all)) {}
    std::string_view name_of(std::string_view /*kind*/, std::uint32_t index) const override { return beasts[index]; }
    std::optional<std::uint32_t> index_of(std::string_view /*kind*/, std::string_view name) const override {
        const auto found = std::ranges::find(beasts, name);
        return found == beasts.end() ? std::nullopt : std::optional<std::uint32_t>(found - beasts.begin());
    }
    std::vector<std::string_view> beasts;
};

Hero full_hero() {
    Hero hero{.title = "Sir Ümlaut",
              .brave = true,
              .health = -7,
              .seed = 0xFFFFFFFFFFFFFFF1,
              .mass = 0.1F,
              .sight = 1.0 / 3,
              .temper = Temper::angry,
              .home = {1, -0.0F, 3},
              .turned = facing(1, 0.5F),
              .cloak = {0.1F, 0.2F, 0.3F, 0.4F},
              .mount = {1},
              .foe = EntityId{77},
              .luck = 0.5F,
              .arm = Bow{12},
              .gauges = {{"air", {1, 2}}},
              .fears = {{{0}, 3.0F}}};
    hero.heirs.push_back({.title = "Junior"});
    return hero;
}

TEST(Codec, RoundTripsEveryFormBitForBit) {
    const Hero hero = full_hero();
    const Hero back = *from_bytes<Hero>(to_bytes(hero));
    EXPECT_TRUE(identical(type_of<Hero>(), &hero, &back));
    EXPECT_EQ(back.title, "Sir Ümlaut");
    EXPECT_EQ(back.health, -7);
    EXPECT_EQ(back.seed, 0xFFFFFFFFFFFFFFF1);
    EXPECT_EQ(back.sight, 1.0 / 3);
    EXPECT_TRUE(std::signbit(back.home.y));
    EXPECT_EQ(std::get<Bow>(back.arm).arrows, 12);
    EXPECT_EQ(back.gauges.at("air").max, 2);
    EXPECT_EQ(back.heirs.at(0).title, "Junior");
}

TEST(Codec, WritesTheDocumentedBytes) {
    const std::vector<int> expected{6, 0, 3, 'b', 'o', 'w', 1, 6, 'a', 'r', 'r', 'o', 'w', 's', 0, 0x8C, 0x01};
    std::vector<int> written;
    for (const std::byte byte : to_bytes(Bow{70})) {
        written.push_back(std::to_integer<int>(byte));
    }
    EXPECT_EQ(written, expected);
}

TEST(Codec, ReferencesFollowTheirNamesWhenDefinitionsMove) {
    const Stable before({"bear", "horse"});
    const Stable after({"horse", "ant", "bear"});
    const Hero back = *from_bytes<Hero>(to_bytes(full_hero(), &before), &after);
    EXPECT_EQ(back.mount.index, 0U);
    EXPECT_EQ(back.fears.at({2}), 3);
    EXPECT_FALSE(back.heirs[0].mount);
}

TEST(Codec, RefusesAMissingDefinitionByName) {
    const Stable before({"bear", "horse"});
    const Stable after({"bear"});
    EXPECT_EQ(from_bytes<Hero>(to_bytes(full_hero(), &before), &after).error().message,
              "hero.mount: the game has no beast \"horse\"");
}

struct OldHero {
    std::vector<Gauge> dropped{{}, {}};
    int hit_points = 42;
    float mass = 70;
    Gauge spare{3, 4};
    static void describe(Fields<OldHero>& fields) {
        fields.call("hero", "An earlier version.");
        fields.add("dropped", &OldHero::dropped, "Since removed.");
        fields.add("hit_points", &OldHero::hit_points, "Since renamed.");
        fields.add("mass", &OldHero::mass, "Since moved.");
        fields.add("spare", &OldHero::spare, "Since removed.");
    }
};

TEST(Codec, ReadsAfterFieldsAreAddedRenamedAndRemoved) {
    const Hero hero = *from_bytes<Hero>(to_bytes(OldHero{}));
    EXPECT_EQ(hero.health, 42);
    EXPECT_EQ(hero.mass, 70);
    EXPECT_EQ(hero.temper, Temper::calm);
}

TEST(Codec, RefusesValuesThatContentCouldNotHold) {
    EXPECT_EQ(from_bytes<Hero>(to_bytes(OldHero{.mass = 900})).error().message,
              "hero.mass: must be from 0.001 to 500 kg, not 900");
    EXPECT_THAT(from_bytes<Hero>(to_bytes(OldHero{.mass = NAN})).error().message, HasSubstr("finite"));
    EXPECT_EQ(from_bytes<Gauge>(to_bytes(Gauge{5, 4})).error().message, "gauge: min must not be above max");
}

struct Rider {
    Ref<"beast"> mount;
    static void describe(Fields<Rider>& fields) {
        fields.call("rider", "Is nothing without a mount.");
        fields.add("mount", &Rider::mount, "Required.").required();
    }
};

TEST(Codec, RefusesBytesThatLackARequiredReference) {
    EXPECT_EQ(from_bytes<Rider>(to_bytes(Bow{})).error().message, "rider: mount must name a beast");
}

TEST(Codec, RefusesEveryTruncation) {
    const Bytes bytes = to_bytes(full_hero());
    for (std::size_t size = 0; size < bytes.size(); ++size) {
        EXPECT_FALSE(from_bytes<Hero>(std::span(bytes).first(size))) << size;
    }
}

TEST(Codec, DamagedBytesGiveAnErrorOrAValidValue) {
    Random random{1};
    int refused = 0;
    for (int round = 0; round < 3000; ++round) {
        Bytes bytes = to_bytes(full_hero());
        bytes[random.below(bytes.size())] = static_cast<std::byte>(random.below(256));
        if (const Result<Hero> hero = from_bytes<Hero>(bytes)) {
            EXPECT_TRUE(find_faults(*hero).empty());
        } else {
            ++refused;
        }
    }
    EXPECT_GT(refused, 300);
}

TEST(Codec, RefusesEndlessNesting) {
    Hero hero;
    Hero* last = &hero;
    for (int depth = 0; depth < 300; ++depth) {
        last = &last->heirs.emplace_back();
    }
    EXPECT_THAT(from_bytes<Hero>(to_bytes(hero)).error().message, HasSubstr("nested too deeply"));
}

struct Forgetful {
    int kept = 0;
    std::optional<float> forgotten;
    static void describe(Fields<Forgetful>& fields) {
        fields.call("forgetful", "Leaves a member out.");
        fields.add("kept", &Forgetful::kept, "Described.");
    }
};

TEST(DescriptionDeathTest, AMemberThatIsLeftOutStopsTheProgram) {
    EXPECT_DEATH(type_of<Forgetful>(), "\"forgetful\" lists 1 of its 2 members");
}

TEST(Description, FindsFaultsWithTheirPaths) {
    Hero hero = full_hero();
    hero.heirs[0].gauges["air"] = {2, 1};
    hero.sight = 200 * std::numbers::pi / 180;
    const Faults faults = find_faults(hero);
    ASSERT_EQ(faults.size(), 2U);
    EXPECT_EQ(faults[0].message, "must be from 0 to 180 deg, not 200");
    EXPECT_EQ(faults[1].path, "heirs.0.gauges.air.min");
}

TEST(Description, TellsValuesApartByAnyNestedField) {
    const Hero hero = full_hero();
    Hero other = hero;
    other.gauges["air"].min = 1.5F;
    EXPECT_FALSE(identical(type_of<Hero>(), &hero, &other));
    other = hero;
    other.heirs[0].arm = Bow{};
    EXPECT_FALSE(identical(type_of<Hero>(), &hero, &other));
}

}  // namespace
}  // namespace enfilade::test
