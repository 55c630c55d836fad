#include "enfilade/features/turrets/turrets.hpp"

#include <format>

#include <gmock/gmock.h>

#include "enfilade/features/animation/animation.hpp"
#include "enfilade/features/bullets/bullets.hpp"
#include "enfilade/features/damage/damage.hpp"
#include "enfilade/features/factions/factions.hpp"
#include "enfilade/world/solids.hpp"
#include "support/scene.hpp"

namespace enfilade::test {
namespace {

using testing::Contains;
using testing::Each;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

/// A turret whose gun is 1 m up and 1 m long, and a ball 0.8 m across to shoot at. It needs none of the shipped
/// content.
constexpr std::string_view proving_ground = R"(
stat.health = { role = "health", kills = true }
faction = { us.attitudes.them = "attack", them.attitudes.us = "attack" }
tag.weak = {}
priorities.weak.first = ["weak"]
ammo.slow = { flight = { drag = "G1", bc = 0.3, mass = "10 g", muzzle_velocity = 120, stops_at_contact = true }, damage = 10, color = "#ff0000" }
ammo.other = { extends = "slow", color = "#0000ff" }
ammo.shell = { extends = "slow", explosion = "shell" }
explosion.shell = { damage = 5, radius = 3 }
model.gun.parts = [
    { shape = "marker", name = "yaw" },
    { shape = "marker", position = [0, 1, 0], name = "pitch", parent = "yaw" },
    { shape = "box", size = [0.1, 0.1, 1], position = [0, 0, -0.5], name = "barrel", parent = "pitch" },
    { shape = "marker", position = [0, 0, -1], name = "muzzle", parent = "pitch" },
]
[prefab.gun]
model = "gun"
faction.name = "us"
stats.health = 100
turret.sweep = 0
scanner = { range = 80, eye = [0, 1, 0] }
attitude = { tolerance = 0.3, pitch.min = -30, pitch.max = 85 }
autoloader = { belt = ["slow"], reload = 0.1 }
turret_gun.barrel = "barrel"
[prefab.ball]
block = { shape = "sphere", size = 0.8 }
body.motion = "driven"
faction.name = "them"
stats.health = 1e6
[prefab.me]
player = {}
faction.name = "us"
stats.health = 100
[level.test.objects]
floor = { position = [0, -0.5, 0], block = { shape = "box", size = [300, 1, 300] } }
)";

struct Battery : TestScene {
    explicit Battery(std::string_view objects) : TestScene(std::string(proving_ground).append(objects)) {}

    std::vector<TurretFired> shots(Tick ticks) { return collect<TurretFired>(ticks); }
    auto at(std::string_view name) { return Field(&TurretFired::target, (*this)[name]); }
    float health(std::string_view name) {
        return value_of(*find_stat(world(), (*this)[name], stat_with(world(), StatRole::health)));
    }
    AmmoId ammo(std::string_view name) { return *world().content().find<AmmoId>(name); }
};

TEST(Turret, HitsATargetThatCrossesAtTwentyMetresASecond) {
    // At 40 m a round takes a third of a second, in which the target goes 7 m and the round drops half a metre.
    for (const int distance : {12, 40}) {
        Battery scene(std::format(R"(gun.prefab = "gun"
ball = {{ prefab = "ball", position = [-60, 2, -{}], shuttle = {{ travel = [300, 0, 0], speed = 20 }} }})",
                                  distance));
        int fired = 0;
        int hits = 0;
        for (int tick = 0; tick < 420; ++tick) {
            if (tick == 330) {
                scene.get<Autoloader>("gun").belt.slots.clear();
            }
            hits += static_cast<int>(scene.collect<Hurt>(1).size());
            fired += static_cast<int>(scene.world().events<TurretFired>().size());
        }
        EXPECT_NEAR(scene.position("ball").x, 80, 1);
        EXPECT_GT(fired, 40) << distance;
        EXPECT_EQ(hits, fired) << distance;
    }
}

TEST(Turret, NeitherWhipsNorJittersAsATargetPassesOverheadBehindItOrBeyondAStop) {
    struct Pass {
        std::string_view gun;
        std::string_view path;
        float most_travel;
    };
    for (const auto& [gun, path, most_travel] :
         {Pass{"", "position = [0, 6, -50], shuttle.travel = [0, 0, 300]", 182},
          Pass{", attitude.pitch.max = 90", "position = [0, 6, -50], shuttle.travel = [0, 0, 300]", 182},
          Pass{", rotation = [0, 60, 0]", "position = [-50, 1, 15], shuttle.travel = [300, 0, 0]", 210},
          Pass{", attitude.yaw = { min = -40, max = 40 }", "position = [-20, 1, -30], shuttle.travel = [300, 0, 300]",
               110}}) {
        Battery scene(std::format("gun = {{ prefab = 'gun'{} }}\nball = {{ prefab = 'ball', {}, shuttle.speed = 20 }}",
                                  gun, path));
        float travel = 0;
        float speed = 0;
        float heading = 0;
        int reversals = 0;
        std::size_t shots = 0;
        for (int tick = 0; tick < 300; ++tick) {
            const float before = scene.get<AttitudeControl>("gun").yaw.angle;
            shots += scene.shots(1).size();
            const auto& attitude = scene.get<AttitudeControl>("gun");
            ASSERT_THAT(find_faults(attitude), IsEmpty());
            const float now = std::remainder(attitude.yaw.angle - before, 2 * pi) / degree * 60;
            ASSERT_LE(std::abs(now), 120.01F);
            ASSERT_LE(std::abs(now - std::exchange(speed, now)), 15.01F);
            reversals += std::abs(now) > 0.1F && now * std::exchange(heading, now) < 0 ? 1 : 0;
            travel += std::abs(now) / 60;
        }
        EXPECT_LE(reversals, 1) << gun << path;
        EXPECT_LT(travel, most_travel) << gun << path;
        EXPECT_GT(shots, 5) << gun << path;
    }
}

TEST(Turret, PicksAFarVisibleEnemyOverANearHiddenOne) {
    Battery scene(R"(gun.prefab = "gun"
wall = { position = [0, 1.5, -4], block = { shape = "box", size = [3, 3, 0.5] } }
near = { prefab = "ball", position = [0, 1, -6] }
far = { prefab = "ball", position = [30, 1, -30] })");
    EXPECT_THAT(scene.shots(120), AllOf(Not(IsEmpty()), Each(scene.at("far"))));
    EXPECT_LT(scene.health("far"), 1e6);
}

TEST(Turret, PassesOverWhatItsJointsCannotReach) {
    std::string objects = R"(gun = { prefab = "gun", attitude = { yaw = { min = -45, max = 45 }, pitch.max = 30 } }
far = { prefab = "ball", position = [10, 1, -40] })";
    for (int i = 0; i < 6; ++i) {
        objects += std::format(
            "\nbehind_{0} = {{ prefab = 'ball', position = [{0}, 1, 5] }}"
            "\nabove_{0} = {{ prefab = 'ball', position = [{0}, 9, -6] }}",
            i);
    }
    Battery scene(objects);
    EXPECT_THAT(scene.shots(120), AllOf(Not(IsEmpty()), Each(scene.at("far"))));
}

TEST(Turret, LooksOnlyWhereBothItsScannerAndItsJointsReach) {
    // The second is the same arc, written a turn away.
    for (const std::string_view arc : {"[0, 180]", "[-360, -180]"}) {
        Battery scene(
            std::format(R"(gun = {{ prefab = "gun", scanner.yaw = {}, attitude.yaw = {{ min = -45, max = 45 }} }}
right = {{ prefab = "ball", position = [3, 1, -10] }}
left = {{ prefab = "ball", position = [-10, 1, -30] }})",
                        arc));
        EXPECT_THAT(scene.shots(120), AllOf(Not(IsEmpty()), Each(scene.at("left")))) << arc;
    }
}

TEST(Turret, KeepsItsTargetUntilItIsOutranked) {
    Battery scene(R"(gun = { prefab = "gun", scanner.priorities = "weak" }
first = { prefab = "ball", position = [0, 1, -20] }
second = { prefab = "ball", position = [25, 1, 0] })");
    scene.run(30);
    scene.get<Transform>("second").position.x = 17;
    EXPECT_THAT(scene.shots(60), AllOf(SizeIs(10), Each(scene.at("first"))));
    scene.world().set(scene["second"], Tags{{*scene.world().content().find<TagId>("weak")}});
    scene.run(20);
    EXPECT_THAT(scene.shots(90), AllOf(Not(IsEmpty()), Each(scene.at("second"))));
}

TEST(Turret, NeverFiresAgainAtWhatDiesBetweenScans) {
    for (int delay = 0; delay < 3; ++delay) {
        Battery scene(
            R"(gun = { prefab = "gun", scanner = { period = 2, priorities = "weak" }, autoloader.reload = 0.01, attitude.tolerance = 20 }
ball = { prefab = "ball", position = [0, 1, -10], death.corpse = true, targetable.subtargets.eye = { offset = [0.2, 0, 0], tags = ["weak"] } })");
        scene.run(130 + delay);
        ASSERT_THAT(scene.shots(1), ElementsAre(Field(&TurretFired::subtarget, "eye")));
        ASSERT_TRUE(remove_subtarget(scene.world(), scene["ball"], "eye"));
        EXPECT_THAT(scene.shots(10), AllOf(SizeIs(10), Each(Field(&TurretFired::subtarget, ""))));
        kill(scene.world(), {scene["ball"]});
        EXPECT_THAT(scene.shots(150), IsEmpty());
        EXPECT_EQ(scene.get<Turret>("gun").target, EntityId::none);
    }
}

TEST(Turret, NeverFiresAtWhatDiedEarlierInTheSameTick) {
    std::vector<Feature> features = standard_features();
    features.push_back([](Registry& registry) {
        registry.system(Phase::move, "kill the ball", [](World& world) {
            if (world.tick() == 40) {
                kill(world, {world.placed("ball")});
            }
        });
    });
    TestScene scene(make_game(std::string(proving_ground) + R"(gun = { prefab = "gun", autoloader.reload = 0.01 }
ball = { prefab = "ball", position = [0, 1, -10] })",
                              Base::nothing, features));
    scene.run(39);
    EXPECT_THAT(scene.collect<TurretFired>(30), SizeIs(1));
}

TEST(Turret, HoldsFireWhileThePlayerIsInTheWayOrBeyondTheTargetOrInTheBlast) {
    // Beside the line, a player is in the way of a round that only just misses them.
    for (const auto& [place, round] : {std::pair("[0, 0, -10]", "slow"), std::pair("[0.5, 0, -10]", "slow"),
                                       std::pair("[0, 0, -26]", "slow"), std::pair("[2.5, 0, -20]", "shell")}) {
        Battery scene(std::format(R"(gun = {{ prefab = "gun", autoloader.belt = ["{}"], scanner.eye = [0, 5, 0] }}
ball = {{ prefab = "ball", position = [0, 1, -20] }}
me = {{ prefab = "me", position = {} }})",
                                  round, place));
        EXPECT_THAT(scene.shots(90), IsEmpty()) << place;
        EXPECT_EQ(scene.get<Turret>("gun").target, scene["ball"]);
        scene.get<Transform>("me").position.x = 8;
        EXPECT_THAT(scene.shots(60), SizeIs(10)) << place;
        EXPECT_EQ(scene.health("me"), 100);
    }
}

TEST(Turret, TakesAnotherTargetWhileAFriendMasksTheFirstAndThenComesBack) {
    Battery scene(R"(gun.prefab = "gun"
near = { prefab = "ball", position = [0, 1, -10] }
far = { prefab = "ball", position = [20, 1, -30] }
friend = { prefab = "ball", position = [0, 1, -5], faction.name = "us" })");
    scene.get<Scanner>("gun").eye.y = 5;
    scene.run(90);
    EXPECT_THAT(scene.shots(120), AllOf(SizeIs(20), Each(scene.at("far"))));
    EXPECT_EQ(scene.health("near") + scene.health("friend"), 2e6);
    scene.world().destroy(scene["friend"]);
    scene.run(5);
    EXPECT_THAT(scene.shots(60), AllOf(Not(IsEmpty()), Each(scene.at("near"))));
}

TEST(Turret, ARayHurtsInTheTickOfItsShotAndLeavesATrailInTheRoundsColour) {
    Battery scene(
        R"(gun = { prefab = "gun", turret_gun.fires = "ray", autoloader = { belt = ["slow", "", "other"], reload = 1 }, trail = {}, firepower = 3 }
ball = { prefab = "ball", position = [0, 1, -70] })");
    std::vector<Color> colors;
    for (int tick = 0; tick < 190 && colors.size() < 3; ++tick) {
        const std::vector<Hurt> hurts = scene.collect<Hurt>(1);
        ASSERT_EQ(hurts.size(), scene.world().events<TurretFired>().size());
        for (const Hurt& hurt : hurts) {
            EXPECT_NEAR(hurt.amount, 30, 1e-3);
            EXPECT_EQ(hurt.source, scene["gun"]);
            const auto streaks = scene.world().events<Streak>();
            ASSERT_FALSE(streaks.empty());
            EXPECT_LT(glm::distance(streaks.front().from, Vec3(0, 1, -1)), 0.01F);
            EXPECT_LT(glm::distance(streaks.back().to, Vec3(0, 1, -69.6F)), 0.06F);
            colors.push_back(streaks.front().color);
        }
    }
    EXPECT_THAT(colors, ElementsAre(Color{1, 0, 0}, Color{0, 0, 1}, Color{1, 0, 0}));
    EXPECT_EQ(scene.world().resource<Bullets>().size(), 0);
}

TEST(Turret, HitsWhatIsNearerThanItsMuzzle) {
    Battery scene("gun.prefab = 'gun'\nball = { prefab = 'ball', position = [0, 1, -0.9] }");
    scene.run(60);
    EXPECT_LT(scene.health("ball"), 1e6 - 50);
}

TEST(Turret, ItsModelPointsAlongItsShotsHoweverItIsMounted) {
    Battery scene(
        R"(gun = { prefab = "gun", position = [3, 9, 2], rotation = [0, 70, 170], scale = 2, laser_sight = {} }
ball = { prefab = "ball", position = [-12, 1, 9] })");
    scene.run(150);
    const std::vector<Shot> shots = scene.collect<Shot>(6);
    ASSERT_THAT(shots, SizeIs(1));
    const glm::mat4 muzzle = *bone_frame(scene.world(), scene["gun"], "muzzle");
    EXPECT_LT(glm::distance(Vec3(muzzle[3]), shots[0].origin), 1e-3F);
    EXPECT_LT(glm::distance(-glm::normalize(Vec3(muzzle[2])), shots[0].direction), 1e-3F);
    const Vec3 dot = scene.get<Transform>("gun").apply(scene.get<Beam>("gun").to);
    EXPECT_NEAR(glm::distance(dot, Vec3(-12, 1, 9)), 0.4, 0.05);
    EXPECT_LT(scene.health("ball"), 1e6 - 50);
}

TEST(Turret, TakesANewBeltAtOnceAndRestsOnAnEmptyOne) {
    Battery scene("gun.prefab = 'gun'\nball = { prefab = 'ball', position = [0, 1, -10] }");
    scene.run(30);
    ASSERT_TRUE(scene.get<Autoloader>("gun").belt.set(0, {}));
    EXPECT_THAT(scene.shots(30), IsEmpty());
    scene.reload();
    scene.get<Autoloader>("gun").belt.slots = {scene.ammo("other")};
    EXPECT_THAT(scene.shots(30), AllOf(SizeIs(5), Each(Field(&TurretFired::ammo, scene.ammo("other")))));
}

TEST(Turret, SaysWhatIsWrongWithItsContent) {
    const auto problems = [](std::string_view object) {
        return problems_in(std::string(proving_ground).append("gun = ").append(object));
    };
    EXPECT_THAT(problems("{ turret = {} }"), Contains(HasSubstr("a turret needs the component \"autoloader\"")));
    EXPECT_THAT(problems("{ prefab = 'gun', autoloader.belt = ['', ''] }"), Contains(HasSubstr("at least one round")));
    EXPECT_THAT(problems("{ prefab = 'gun', turret_gun.muzzle = 'muzle' }"),
                Contains(HasSubstr("did you mean \"muzzle\"")));
    EXPECT_THAT(problems("{ prefab = 'gun', turret_gun.muzzle = 'yaw' }"),
                Contains(HasSubstr("must hang from \"pitch\"")));
    EXPECT_THAT(problems("{ prefab = 'gun', attitude.yaw = { min = 10, max = 5 } }"), Contains(HasSubstr("above max")));
    EXPECT_THAT(problems("{ prefab = 'gun', attitude.pitch.max = 100 }"), Contains(HasSubstr("from -90 to 90")));
    EXPECT_THAT(problems("{ prefab = 'gun', scanner.yaw = [100, 140], attitude.yaw = { min = -10, max = 10 } }"),
                Contains(HasSubstr("cannot turn the gun")));
    EXPECT_THAT(problems("{ prefab = 'gun', scanner.pitch = [-80, -40] }"), Contains(HasSubstr("cannot lift the gun")));
    EXPECT_THAT(problems("{ turret_gun = {} }"), Contains(HasSubstr("without the component \"turret\"")));
}

/// The three shipped turrets, far apart, each with a post before it.
const std::shared_ptr<const Game>& shipped_battery() {
    static const auto game = make_game(R"(
[prefab.test_post]
block = { shape = "box", size = [2, 3, 2] }
faction.name = "hostile"
stats.health = 1e8
[level.test.objects]
floor = { position = [0, -0.5, 0], block = { shape = "box", size = [400, 1, 400] } }
machine_gun = { prefab = "machine_gun_turret", position = [-100, 0, 0] }
minigun = { prefab = "minigun_turret" }
sniper = { prefab = "sniper_turret", position = [100, 0, 0] }
post_1 = { prefab = "test_post", position = [-100, 1.5, -12] }
post_2 = { prefab = "test_post", position = [0, 1.5, -12] }
post_3 = { prefab = "test_post", position = [100, 1.5, -12] }
)",
                                       Base::shipped);
    return game;
}

TEST(ShippedTurrets, FireAtTheirStatedRatesAndTheMinigunSpinsUpFirst) {
    TestScene scene(shipped_battery());
    const auto by = [&](std::string_view name) { return Field(&TurretFired::turret, scene[name]); };
    EXPECT_THAT(scene.collect<TurretFired>(50), AllOf(Contains(by("machine_gun")), Not(Contains(by("minigun")))));
    scene.run(60);
    EXPECT_THAT(scene.collect<TurretFired>(600),
                AllOf(Contains(by("machine_gun")).Times(25), Contains(by("minigun")).Times(100),
                      Contains(by("sniper")).Times(5)));
}

TEST(ShippedTurrets, EachDamageTypeTurnsUpAtItsAmmosStatedRate) {
    TestScene scene(shipped_battery());
    const Content& content = scene.world().content();
    constexpr int each = 1000;
    std::map<EntityId, AmmoId> loaded;
    for (const std::size_t first : {0, 3}) {
        std::size_t next = first;
        for (auto [entity, loader] : scene.world().each<Autoloader>()) {
            loader = {.belt = {{loader.accepts.at(next++)}}, .reload = 0.01F, .accepts = loader.accepts};
            loaded[entity] = loader.belt.slots[0];
        }
        scene.run(90);
        std::map<AmmoId, int> hits;
        std::map<std::pair<AmmoId, DamageTypeId>, int> seen;
        for (const Hurt& hurt : scene.collect<Hurt>(each)) {
            const bool is_blast = hurt.types.contains(*content.find<DamageTypeId>("explosive"));
            if (hurt.direction != Vec3(0) && !is_blast) {
                ++hits[loaded.at(hurt.source)];
                for (const DamageTypeId type : hurt.types) {
                    ++seen[{loaded.at(hurt.source), type}];
                }
            }
        }
        ASSERT_THAT(hits, SizeIs(3));
        for (const auto& [ammo, count] : hits) {
            EXPECT_EQ(count, each) << content[ammo].name();
            const auto& chances = content[ammo].get<Harm>().chances;
            for (DamageTypeId type{0}; type.index < content.all(DamageTypeId::kind).size(); ++type.index) {
                // Within four standard deviations, which is exactly for a chance of 0 or 1.
                const double chance = chances.contains(type) ? chances.at(type) : 0;
                EXPECT_NEAR((seen[{ammo, type}]), chance * each, 4 * std::sqrt(each * chance * (1 - chance)))
                    << content[ammo].name() << " " << content[type].name();
            }
        }
    }
}

TEST(ShippedTurrets, OneOfTheEnemysFightsOursAndTheLoserIsWrecked) {
    TestScene scene(shipped_battery());
    const Content& content = scene.world().content();
    scene.world().destroy(scene["post_2"]);
    const EntityId enemy = scene.world().spawn(*content.find<PrefabId>("machine_gun_turret"), {{8, 0, -8}});
    scene.run(1);
    scene.world().get<Allegiance>(enemy).faction = *content.find<FactionId>("hostile");
    const std::vector<Died> deaths = scene.collect<Died>(600);
    ASSERT_THAT(deaths, SizeIs(1));
    EXPECT_EQ(deaths[0].entity, enemy);
    EXPECT_EQ(deaths[0].killer, scene["minigun"]);
    const Stat& health = *find_stat(scene.world(), scene["minigun"], stat_with(scene.world(), StatRole::health));
    EXPECT_LT(value_of(health), health.max - 100);
    EXPECT_FALSE(scene.world().exists(enemy));
    int wrecks = 0;
    for (const auto [entity, look] : scene.world().each<Appearance>()) {
        wrecks += scene.world().prefab_of(entity) == *content.find<PrefabId>("turret_wreck") ? 1 : 0;
    }
    EXPECT_EQ(wrecks, 1);
    EXPECT_EQ(scene.world().find<SoundEmitter>(scene["minigun"]), nullptr);
}

TEST(ShippedTurrets, GoOnExactlyFromASaveAtAnyMoment) {
    TestScene straight(shipped_battery());
    TestScene saved(shipped_battery(), 1, 2);
    for (TestScene* scene : {&straight, &saved}) {
        for (auto [entity, loader] : scene->world().each<Autoloader>()) {
            loader.belt.slots = loader.accepts;
            scene->world().get<Transform>(entity).rotation = facing(2);
        }
    }
    for (int round = 0; round < 14; ++round) {
        for (TestScene* scene : {&straight, &saved}) {
            if (round == 8) {
                kill(scene->world(), {(*scene)["post_1"]});
                kill(scene->world(), {(*scene)["sniper"]});
            }
            scene->run(29);
        }
        saved.reload();
        ASSERT_EQ(saved.play.hash(), straight.play.hash()) << round;
    }
}

}  // namespace
}  // namespace enfilade::test
