#include <gmock/gmock.h>

#include "enfilade/features/animation/animation.hpp"
#include "enfilade/features/explosions/explosions.hpp"
#include "enfilade/features/limbs/hittables.hpp"
#include "enfilade/features/limbs/limbs.hpp"
#include "enfilade/features/player/player.hpp"
#include "features/items/rounds.hpp"
#include "features/weapons/yard.hpp"

namespace enfilade::test {
namespace {

void destroy_limb(TestScene& scene, std::string_view name, std::string_view limb) {
    const Vec3 at = position_of(scene.world(), scene[name], limb).value();
    const RayHit hit = Hittables(scene.world()).first_hit({at + Vec3(0, 1, 0), at}).value();
    ASSERT_TRUE(hurt(scene.world(), scene[name], {.amount = 100}, hit.part));
}

template <class Event>
std::string weapon_in_next(TestScene& scene) {
    const std::vector<Event> events = scene.collect<Event>(120);
    return events.empty() ? "" : scene.world().content()[events.back().use.weapon].name();
}

TEST(Intents, AnArcherTurnsAndArcsArrowsOntoAWalkerInTheWind) {
    TestScene scene = yard(R"(
player = { prefab = "player", position = [0, 0, 60], stats.health.max = 1e5 }
archer = { prefab = "bruiser", arsenal = ["bow"], intent = { trigger = true, object = "player" } })",
                           "level.test.weather.wind.velocity = [8, 0, 0]");
    const Command sidestep{.move = {0.5, 0}};
    const Shot first = scene.collect<Shot>(120, sidestep).at(0);
    EXPECT_GT(forward(scene.get<Transform>("archer").rotation).z, 0.99);
    // In a vacuum, 60 m at 62 m/s takes 4.4°. The bow is a little above its mark.
    EXPECT_NEAR(pitch_of(first.direction) / degree, 4.4, 0.7);
    EXPECT_GT(first.origin.z, 0.7);
    const std::vector<BulletHit> hits = scene.collect<BulletHit>(400, sidestep);
    EXPECT_GE(hits.size(), 4U);
    EXPECT_THAT(hits, testing::Each(testing::Field(&BulletHit::entity, scene["player"])));
}

TEST(Intents, AGunKeepsItsRateAndIsLoadedAgain) {
    TestScene scene = yard(
        "a = { prefab = 'bruiser', arsenal = ['rifle', 'pistol'], intent = { weapon = 'pistol', trigger = true } }");
    // 15 rounds at 7 a second, then 1.4 s to load.
    EXPECT_EQ(scene.collect<Fired>(200).size(), 15U);
    EXPECT_EQ(scene.collect<Fired>(210).size(), 15U);
    scene.get<Intent>("a").trigger = false;
    EXPECT_EQ(scene.collect<Fired>(300).size(), 0U);
}

TEST(Intents, AMuzzleThroughAWallHitsNothingBehindIt) {
    TestScene scene = yard(R"(
a = { prefab = "bruiser", arsenal = ["rifle"], intent = { trigger = true, object = "post" } }
wall = { position = [0, 0, -0.6], block = { shape = "box", size = [9, 9, 0.05] } }
post = { prefab = "post", position = [0, 1, -9] })");
    const std::vector<BulletHit> hits = scene.collect<BulletHit>(120);
    EXPECT_FALSE(hits.empty());
    EXPECT_THAT(hits, testing::Each(testing::Field(&BulletHit::entity, scene["wall"])));
}

TEST(Intents, LostLimbsTakeTheirAttacksAndTheDeadHaveNone) {
    TestScene scene = yard("a = { prefab = 'bruiser', arsenal = ['sword', 'bite', 'spit'], intent.trigger = true }");
    EXPECT_EQ(weapon_in_next<Swung>(scene), "sword");
    EXPECT_EQ(scene.get<Attachments>("a").all.size(), 1U);
    destroy_limb(scene, "a", "arm");
    EXPECT_EQ(weapon_in_next<Swung>(scene), "bite");
    EXPECT_EQ(scene.get<Attachments>("a").all.size(), 0U);
    destroy_limb(scene, "a", "jaw");
    EXPECT_EQ(weapon_in_next<Swung>(scene), "");
    EXPECT_EQ(weapon_in_next<Fired>(scene), "spit");
    kill(scene.world(), {scene["a"]});
    EXPECT_EQ(weapon_in_next<Fired>(scene), "");
}

TEST(Rounds, LoadingAndChangingCalibreNeitherMakeNorLoseAny) {
    TestScene scene =
        yard(R"(player = { prefab = "player", arsenal.weapons = ["gun"], inventory = { unlimited_ammo = false, items = [
    { item = "red", count = 7 }, { item = "blue", count = 3 }] } })",
             R"(
weapon.gun = { calibres = ["red", "green", "blue"], action = { modes = ["automatic"], rate = 20, magazine = 5, reload = 0.2 } }
ammo = { red.extends = "slug", green.extends = "slug", blue.extends = "slug" }
item = { red = { ammo = "red", stack = 9 }, green = { ammo = "green", stack = 9 }, blue = { ammo = "blue", stack = 9 } })");
    const Content& content = scene.world().content();
    const auto spare = [&](std::string_view ammo) {
        return spare_rounds(scene.world(), scene["player"], *content.find<AmmoId>(ammo));
    };
    const auto empty_it = [&] {
        scene.run(1, {.reload = true});
        scene.run(30);
        return scene.collect<Fired>(30, {.fire = true}).size();
    };
    scene.run(40);
    scene.run(1, {.fire = true});
    EXPECT_EQ(content[scene.collect<CalibreChanged>(1, {.next_calibre = true}).at(0).use.calibre].name(), "blue");
    EXPECT_EQ(spare("red"), 11);
    EXPECT_EQ(empty_it(), 3U);
    EXPECT_EQ(empty_it(), 0U);
    scene.run(1, {.next_calibre = true});
    EXPECT_EQ(empty_it() + empty_it() + empty_it() + empty_it(), 11U);
    EXPECT_EQ(spare("red") + spare("blue"), 0);
    EXPECT_EQ(scene.collect<CalibreChanged>(1, {.next_calibre = true}).size(), 0U);
}

TEST(Bows, OneIsLoosedOnReleaseAndNocksTheNextArrowItself) {
    TestScene scene = yard(player_with("bow"));
    scene.run(40);
    for (int arrow = 0; arrow < 2; ++arrow) {
        EXPECT_EQ(scene.collect<Shot>(20, {.fire = true}).size() + scene.collect<Shot>(60).size(), 0U);
        EXPECT_EQ(scene.collect<Shot>(100, {.fire = true}).size(), 0U);
        EXPECT_EQ(scene.collect<Shot>(1).size(), 1U);
        scene.run(40);
    }
}

TEST(Spells, OneCostsManaFliesStraightThroughWindAndExplodesAtItsFirstContact) {
    TestScene scene = yard(player_with("staff") + R"(
curtain = { position = [0, 0, -48], block = { shape = "box", size = [9, 9, 0.002] }, collider.surface = "cloth" })",
                           "level.test.weather.wind.velocity = [15, 0, 0]");
    scene.run(40);
    const Shot shot = scene.collect<Shot>(27, {.fire = true}).at(0);
    EXPECT_EQ(stat_of(scene, "player", "mana"), 75);
    EXPECT_EQ(scene.collect<Exploded>(115).size(), 0U);
    const Exploded blast = scene.collect<Exploded>(10).at(0);
    EXPECT_LT(glm::distance(blast.position, shot.origin + shot.direction * 48.0F), 0.2);
    EXPECT_EQ(scene.world().resource<Bullets>().size(), 0U);

    ASSERT_TRUE(change_stat(scene.world(), scene["player"], *scene.world().content().find<StatId>("mana"), -1000));
    EXPECT_EQ(scene.collect<Shot>(60, {.fire = true}).size(), 0U);
}

}  // namespace
}  // namespace enfilade::test
