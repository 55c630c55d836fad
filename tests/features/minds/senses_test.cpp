#include "enfilade/features/explosions/explosions.hpp"
#include "enfilade/features/weapons/intent.hpp"
#include "features/minds/field.hpp"

namespace enfilade::test {
namespace {

/// Whom the watcher sees once `foe` stands at a place.
std::string seen_with_foe_at(TestScene& scene, Vec3 place) {
    scene.get<Transform>("foe").position = place;
    scene.run(2);
    return in_sight(scene);
}

TEST(Sight, HasADistanceAndAFieldOfViewButFeelsWhatIsNearby) {
    TestScene scene(field("foe.prefab = 'foe'", "senses.distance = 20\nsenses.field_of_view = 90"), Base::common);
    EXPECT_EQ(seen_with_foe_at(scene, {0, 0, -19.5F}), "foe");
    EXPECT_EQ(seen_with_foe_at(scene, {0, 0, -20.5F}), "");
    EXPECT_EQ(seen_with_foe_at(scene, {9.5F, 0, -10}), "foe");
    EXPECT_EQ(seen_with_foe_at(scene, {10.5F, 0, -10}), "");
    EXPECT_EQ(seen_with_foe_at(scene, {0, 0, 1.2F}), "foe");
    EXPECT_EQ(seen_with_foe_at(scene, {0, 0, 2}), "");
}

TEST(Sight, IsStoppedByAWallButFindsAHeadOverOneOrALimbPastOne) {
    TestScene scene(field(R"(
foe.prefab = "foe"
tall = { prefab = "wall", position = [0, 2, -9] }
low = { prefab = "wall", position = [-9, -0.5, -9] })"),
                    Base::common);
    EXPECT_EQ(seen_with_foe_at(scene, {0, 0, -10}), "");
    EXPECT_EQ(seen_with_foe_at(scene, {-10, 0, -10}), "foe");
    EXPECT_EQ(seen_with_foe_at(scene, {1.8F, 0, -10}), "");
    EXPECT_EQ(seen_with_foe_at(scene, {2.2F, 0, -10}), "foe") << "its middle line is hidden up to 2.27 m";
}

TEST(Sight, LosesAPlayerWhoCrouchesBehindCover) {
    TestScene scene(field(R"(
player = { prefab = "player", position = [0, 0, -10] }
low = { prefab = "wall", position = [0, -0.6, -9] })"),
                    Base::common);
    scene.get<Allegiance>("watcher").faction = *scene.world().content().find<FactionId>("hostile");
    scene.run(2);
    EXPECT_EQ(in_sight(scene), "player");
    scene.run(40, {.crouch = true});
    EXPECT_EQ(in_sight(scene), "");
}

TEST(Sight, LooksAmongObjectsTagsLayersRolesAndHeights) {
    TestScene scene(field(R"(
a = { prefab = "foe", position = [0, 5, -6], faction.role = "archer" }
b = { prefab = "foe", position = [1, 0, -10] }
c = { prefab = "foe", position = [2, 0, -12], tags = ["boss"] }
d = { prefab = "foe", position = [3, 0, -14], tags.layer = "ghosts", faction.role = "mage" }
mate = { prefab = "dummy", position = [0, 0, -3], faction = "allied", tags = { all = ["boss"], layer = "ghosts" } }
[tag.boss]
[layer.ghosts])"),
                    Base::common);
    const auto role = [&](const char* name) { return *scene.world().content().find<RoleId>(name); };
    const TagId boss = *scene.world().content().find<TagId>("boss");
    const LayerId ghosts = *scene.world().content().find<LayerId>("ghosts");
    for (const auto& [among, wanted] :
         std::vector<std::pair<Among, std::string>>{{{}, "a"},
                                                    {{.objects = {"d"}}, "d"},
                                                    {{.objects = {"d", "mate", "c"}}, "c"},
                                                    {{.objects = {"mate"}}, ""},
                                                    {{.tags = {boss}}, "c"},
                                                    {{.layers = {ghosts}}, "d"},
                                                    {{.roles = {role("mage")}}, "d"},
                                                    {{.except_roles = {role("archer")}}, "b"},
                                                    {{.height_difference = 2}, "b"}}) {
        scene.get<Senses>("watcher") = {.period = 0, .among = among};
        scene.run(1);
        EXPECT_EQ(in_sight(scene), wanted);
    }
}

TEST(Sight, ResolvesAPartToItsOwnerAndAsksTheTableAboutThat) {
    TestScene scene(field(R"(
foe = { prefab = "foe", position = [0, 0, -10] }
wall = { prefab = "wall", position = [0, 2, -9] }
banner = { position = [5, 1, -10], block.shape = "box", part_of = "foe" }
mate = { prefab = "dummy", position = [0, 0, 5], faction = "allied" }
pennant = { position = [-2, 1, -4], block.shape = "box", part_of = "mate" })"),
                    Base::common);
    const std::vector<Spotted> spotted = scene.collect<Spotted>(5);
    ASSERT_EQ(spotted.size(), 1U);
    EXPECT_EQ(spotted[0].enemy, scene["foe"]);
    EXPECT_EQ(knowledge(scene).seen, scene["banner"]);
    strike(scene, "watcher", "foe", 1000);
    scene.run(1);
    EXPECT_FALSE(knowledge(scene).place);
}

TEST(Sight, IsMaskedNeitherByANearerFriendNorByAnyNumberOfHiddenEnemies) {
    TestScene scene(field(R"(
hidden = { faction = "hostile", position = [-1, 1, -6], row = { count = 40, step = [0.05, 0, -0.05] } }
wall = { prefab = "wall", position = [0, 2, -5] }
mate = { faction = "allied", position = [3, 1.5, -3], block = { shape = "box", size = [1, 3, 1] }, body = "walking" }
foe = { prefab = "foe", position = [15, 0, -15] })"),
                    Base::common);
    scene.run(5);
    EXPECT_EQ(in_sight(scene), "") << "a scan tries only so many";
    scene.reload();
    scene.run(5);
    EXPECT_EQ(in_sight(scene), "foe");
}

TEST(Sight, KeepsItsTargetWhileThatStaysVisibleUnlessItCanBeDistracted) {
    TestScene scene(
        field("first = { prefab = 'foe', position = [2, 0, -20] }\nfoe = { prefab = 'foe', position = [0, 0, 9] }"),
        Base::common);
    scene.run(1);
    EXPECT_EQ(seen_with_foe_at(scene, {0, 0, -5}), "first");
    scene.get<Senses>("watcher").distraction = 0.5F;
    EXPECT_EQ(seen_with_foe_at(scene, {0, 0, -11}), "first");
    EXPECT_EQ(seen_with_foe_at(scene, {0, 0, -9}), "foe");
    scene.get<Senses>("watcher").period = 60;
    strike(scene, "watcher", "foe", 1000);
    scene.run(1);
    EXPECT_EQ(in_sight(scene), "first") << "it looks for another at once";
}

TEST(Sight, ShortensAsNightFallsAndIsRestoredByALamp) {
    TestScene scene(field(R"(
foe.prefab = "foe"
lamp = { position = [20, 2, -30], light.range = 8 }
[level.test.light_level]
fades_to = 0
fade_time = 2)"),
                    Base::common);
    EXPECT_EQ(seen_with_foe_at(scene, {0, 0, -38}), "foe");
    scene.run(56);
    scene.reload();
    // Half light leaves 60% of 40 m, and none 20%.
    EXPECT_EQ(seen_with_foe_at(scene, {0, 0, -23}), "foe");
    EXPECT_EQ(seen_with_foe_at(scene, {0, 0, -25}), "");
    scene.run(60);
    EXPECT_EQ(scene.world().resource<LightLevel>().level, 0);
    EXPECT_EQ(seen_with_foe_at(scene, {0, 0, -7.5F}), "foe");
    EXPECT_EQ(seen_with_foe_at(scene, {0, 0, -8.5F}), "");
    EXPECT_EQ(seen_with_foe_at(scene, {20, 0, -28}), "foe");
    EXPECT_EQ(seen_with_foe_at(scene, {20, 0, -20}), "");
}

TEST(Sight, OfACrowdIsSpreadOverItsPeriod) {
    TestScene scene(field(R"(
foe = { prefab = "foe", position = [0, 0, -20] }
crowd = { faction = "allied", senses.period = 0.25, position = [1, 0, 0], row = { count = 30, step = [0.1, 0, 0] } })"),
                    Base::common);
    std::size_t all = 0;
    for (int tick = 0; tick < 15; ++tick) {
        const std::size_t now = scene.collect<Spotted>(1).size();
        EXPECT_LE(now, 4U);
        all += now;
    }
    EXPECT_EQ(all, 31U);
}

TEST(Memory, KeepsTheLastKnownPositionForItsTime) {
    TestScene scene(field("foe.prefab = 'foe'", "senses.memory = 1"), Base::common);
    seen_with_foe_at(scene, {3, 0, -10});
    seen_with_foe_at(scene, {0, 0, 30});
    scene.run(58);
    EXPECT_EQ(knowledge(scene).place, Vec3(3, 0, -10));
    EXPECT_EQ(knowledge(scene).enemy, scene["foe"]);
    scene.run(1);
    EXPECT_FALSE(knowledge(scene).place);
}

TEST(Hearing, TakesInAnEnemysShotAsFarAsItsWeaponCarries) {
    TestScene scene(field(R"(
foe = { prefab = "foe", position = [0, 0, 30], rotation = [0, 90, 0], arsenal = ["bow", "pistol"], intent.trigger = true }
mate = { prefab = "dummy", faction = "allied", position = [0, 0, 5], rotation = [0, 90, 0], arsenal = ["rifle"], intent.trigger = true })"),
                    Base::common);
    const std::vector<Noise> noises = scene.collect<Noise>(120);
    EXPECT_THAT(noises, testing::Contains(testing::Field(&Noise::source, scene["foe"])));
    EXPECT_THAT(noises, testing::Contains(testing::Field(&Noise::source, scene["mate"])));
    EXPECT_FALSE(knowledge(scene).place);
    scene.get<Arsenal>("foe").chosen = 2;
    scene.run(60);
    EXPECT_EQ(knowledge(scene).place, Vec3(0, 0, 30));
    EXPECT_EQ(in_sight(scene), "");
}

TEST(Hearing, TakesInAnExplosionThatIsNoOnesUnlessItIsDeaf) {
    TestScene scene(field("deaf = { faction = 'allied', senses.hearing = 0 }"), Base::common);
    explode(scene.world(), {*scene.world().content().find<ExplosionId>("barrel"), {0, 1, 50}});
    scene.run(2);
    EXPECT_EQ(knowledge(scene).place, Vec3(0, 1, 50));
    EXPECT_FALSE(knowledge(scene, "deaf").place);
}

TEST(Senses, AreAlertedByASilentBlowFromBehind) {
    TestScene scene(
        field("foe = { prefab = 'foe', position = [0, 0, 1.7], arsenal = ['knife'], intent.trigger = true }"),
        Base::common);
    scene.run(5);
    EXPECT_FALSE(knowledge(scene).place);
    scene.run(40);
    EXPECT_EQ(knowledge(scene).enemy, scene["foe"]);
    EXPECT_EQ(knowledge(scene).place, Vec3(0, 0, 1.7F));
}

TEST(Sight, PassesACrowdButNotTheWallBehindIt) {
    const std::string crowd = R"(
foe = { prefab = "foe", position = [0, 0, -14] }
crowd = { block = { shape = "box", size = [3, 4, 0.5] }, body = "walking", position = [0, 2, -2], row = { count = 6, step = [0, 0, -1] } }
)";
    TestScene open(field(crowd), Base::common);
    EXPECT_EQ(seen_with_foe_at(open, {0, 0, -14}), "foe");
    TestScene walled(field(crowd + "wall = { prefab = 'wall', position = [0, 2, -11] }"), Base::common);
    EXPECT_EQ(seen_with_foe_at(walled, {0, 0, -14}), "");
}

TEST(Sight, GetsNoHelpFromALampBehindAWall) {
    TestScene scene(field(R"(
foe.prefab = "foe"
lamp = { position = [2, 2, -30], light.range = 8, block = { shape = "box", size = 0.3 } }
wall = { prefab = "wall", position = [1, 2, -30], rotation = [0, 90, 0] }
[level.test.light_level]
level = 0)"),
                    Base::common);
    EXPECT_EQ(seen_with_foe_at(scene, {4, 0, -30}), "foe");
    EXPECT_EQ(seen_with_foe_at(scene, {0, 0, -30}), "");
}

TEST(Hearing, IsHalvedByAWall) {
    TestScene scene(field(R"(
keen = { faction = "allied", senses.through_walls = 1, position = [0.5, 0, 0] }
wall = { prefab = "wall", position = [0, 2, 3] })"),
                    Base::common);
    const auto hears_blast_at = [&](Vec3 place) {
        scene.get<Senses>("watcher").knows = {};
        explode(scene.world(), {*scene.world().content().find<ExplosionId>("fireball"), place});
        scene.run(2);
        return knowledge(scene).place.has_value();
    };
    // It carries 40 m.
    EXPECT_FALSE(hears_blast_at({0, 1, 21}));
    EXPECT_EQ(knowledge(scene, "keen").place, Vec3(0, 1, 21));
    EXPECT_TRUE(hears_blast_at({0, 1, 19}));
    EXPECT_TRUE(hears_blast_at({39, 0, 0}));
}

}  // namespace
}  // namespace enfilade::test
