#include <set>

#include <gmock/gmock.h>

#include "enfilade/features/limbs/hittables.hpp"
#include "enfilade/features/presentation/presentation.hpp"
#include "enfilade/features/senses/senses.hpp"
#include "enfilade/features/targeting/targeting.hpp"
#include "enfilade/world/sketch.hpp"
#include "features/senses/surroundings.hpp"
#include "support/scene.hpp"

namespace enfilade::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

constexpr std::string_view one_of_each = R"(
faction = { red.attitudes.blue = "attack", blue = {} }
tag.soft = {}
stat.health = {}
surface.flesh = {}
sound.bird = {}
ammo.ball.flight = { drag = "G7", bc = 0.15, mass = "4 g", muzzle_velocity = 900, diameter = "5.7 mm" }
tree.idle.root.wait = 1
group.pair.prefabs = { ant = 1, bee = 2, cow = 0 }
[ambience.wood.tracks]
birds.sounds = [{ sound = "bird", area = [30, 6, 20], dead_zone = 2 }]
crows.sounds = [{ sound = "bird", area = [30, 6, 20], dead_zone = 2 }, { sound = "bird", spatial = false }]
[model.crab]
parts = [{ shape = "sphere", name = "shell" }, { shape = "box", position = [1, 0, 0], parent = "shell", name = "claw" }]
[anatomy.crab]
surface = "flesh"
limbs.shell.shapes = [{ shape = "sphere", radius = 0.4 }]
limbs.claw = { parent = "shell", multiplier = 0.5, shapes = [{ shape = "box", position = [1, 0, 0], size = [0.2, 0.2, 0.6] }] }
[prefab]
ant = { mind = "idle", walker = {} }
bee = {}
cow = {}
doe = {}
[level.test]
ambience = "wood"
light_level.level = 0.5
navigation.regions = [{ size = [20, 8, 20] }]
environment.sun_direction = [-1, 1, 0]
[level.test.objects]
floor = { position = [0, -0.5, 0], block = { shape = "box", size = [16, 1, 16] } }
wall = { position = [-3.1, 2, 0], block = { shape = "box", size = [0.2, 4, 6] } }
gate = { position = [5, 1, 5], block = { shape = "box", size = [2, 2, 2], shadow = false }, stats.health = 5 }
radar = { position = [100, 0, 0], rotation = [0, 90, 0], faction = "red", scanner = { range = 10, least_range = 2, eye = [0, 3, 0], yaw = [0, 90], pitch = [0, 30] } }
guard = { position = [200, 0, 0], faction = "red", senses = { distance = 20, field_of_view = 90, in_darkness = 0.2, nearby = 1 } }
crab = { position = [0, 50, 0], rotation = [0, 90, 0], scale = 2, model = "crab", anatomy = "crab", pose = {}, faction = "blue", targetable = { origin = [0, 1, 0], subtargets.claw = { limb = "claw", tags = ["soft"] } } }
zone = { position = [0, 1, 30], rotation = [0, 90, 0], scale = [2, 1, 1], volume = { size = [3, 2, 4], prefabs = ["ant"] } }
hive.swarm = { objects = ["ant"], spawners = ["nest"], home = [1, 2, 3] }
ant = { prefab = "ant", position = [2, 0, -6] }
moss = { position = [0, 1, 60], scale = [2, 1, 1], density_area = { size = [3, 2, 4], density = 0.25, prefabs = { bee = 1 } } }
nest = { position = [0, 0, -7], spawner = { group = "pair", waves = [2, { count = 3, prefab = "doe" }], at = ["hole"], area = [4, 2, 6] } }
hole = { position = [3, 0, 0], rotation = [0, 90, 0], scale = 3 }
)";

constexpr std::string_view a_turret = R"(
[level.test.objects.gun]
faction = "red"
turret = {}
scanner = { range = 10, eye = [0, 0, 0] }
attitude = { yaw = { min = -30, max = 30 }, pitch = { min = 0, max = 45 } }
autoloader.belt = ["ball"]
turret_gun = {}
)";

MATCHER_P(is_at, place, "") {
    *result_listener << "it is at " << arg.x << ", " << arg.y << ", " << arg.z;
    return glm::distance(arg, place) < 1e-3F;
}

std::vector<Vec3> ends_of(const Sketch& sketch) {
    std::vector<Vec3> ends;
    for (const Sketch::Line& line : sketch.lines) {
        ends.insert(ends.end(), {line.from, line.to});
    }
    return ends;
}

Extent bounds_of(const Sketch& sketch) {
    Extent bounds{Vec3(1e9F), Vec3(-1e9F)};
    for (const Vec3 end : ends_of(sketch)) {
        bounds = {glm::min(bounds.min, end), glm::max(bounds.max, end)};
    }
    return bounds;
}

std::vector<std::string> words_of(const Sketch& sketch) {
    std::vector<std::string> words;
    std::ranges::transform(sketch.captions, std::back_inserter(words), &Sketch::Caption::text);
    return words;
}

/// The faces over a point of the ground plan.
std::vector<Sketch::Face> faces_over(const Sketch& sketch, float x, float z) {
    std::vector<Sketch::Face> found;
    std::ranges::copy_if(sketch.faces, std::back_inserter(found), [&](const Sketch::Face& face) {
        int left = 0;
        for (std::size_t i = 0; i < 3; ++i) {
            const Vec3 from = face.corners[i];
            left += glm::cross(face.corners[(i + 1) % 3] - from, Vec3(x, 0, z) - from).y > 0 ? 1 : 0;
        }
        return left % 3 == 0;
    });
    return found;
}

class Overlays : public testing::Test {
protected:
    Sketch draw(std::string_view name, std::string_view selected = {}, Vec3 eye = {0, 4.5F, 0}) {
        Sketch sketch{.eye = eye, .selected = scene[selected]};
        const auto all = scene.play.game()->registry.overlays();
        const auto found = std::ranges::find(all, name, &Registry::Overlay::name);
        ensure(found != all.end(), name);
        found->draw(scene.world(), sketch);
        return sketch;
    }

    void add(std::string_view toml) { scene = TestScene(std::string(one_of_each).append(toml)); }

    TestScene scene{one_of_each};
};

TEST_F(Overlays, AScannerIsDrawnFromItsEyeWithinItsArcs) {
    // Turned left, it faces -X, and a quarter turn more is +Z.
    const Extent level = bounds_of(draw("Scanner ranges"));
    EXPECT_THAT(level.min, is_at(Vec3(90, 3, 0)));
    EXPECT_THAT(level.max, is_at(Vec3(100, 3, 10)));
    const Sketch chosen = draw("Scanner ranges", "radar");
    EXPECT_THAT(bounds_of(chosen).max, is_at(Vec3(100, 8, 10)));
    EXPECT_THAT(ends_of(chosen), testing::Contains(is_at(Vec3(98, 3, 0))));
    EXPECT_THAT(words_of(chosen), ElementsAre("2 to 10 m, yaw 0° to 90°, pitch 0° to 30°"));
}

TEST_F(Overlays, ATurretsScannerKeepsWithinItsJointsBeforeItHasRun) {
    add(a_turret);
    for (int round = 0; round < 2; ++round, scene.run(30)) {
        EXPECT_THAT(words_of(draw("Scanner ranges", "gun")), ElementsAre("10 m, yaw -30° to 30°, pitch 0° to 45°"));
    }
    EXPECT_FLOAT_EQ(scene.get<Scanner>("gun").yaw.y, 30 * degree);
}

TEST_F(Overlays, WhatIsJustWithinASightConeIsSeenAndWhatIsJustBeyondIsNot) {
    // Half light gives 20 m × (0.2 + 0.8 / 2).
    const Sketch fan = draw("Sight cones");
    EXPECT_THAT(bounds_of(fan).min, is_at(Vec3(200 - (12 * std::sqrt(0.5F)), 0, -12)));
    const Vec3 guard = scene.position("guard");
    for (const Vec3 end : ends_of(fan)) {
        for (const float share : {0.99F, 1.01F}) {
            scene.get<Transform>("crab").position = guard + ((end - guard) * Vec3(0.999F, 1, 1) * share);
            EXPECT_EQ(enemies_in_view(scene.world(), scene["guard"], scene.get<Senses>("guard")).size(),
                      share < 1 || end == guard ? 1 : 0);
        }
    }
    const Sketch chosen = draw("Sight cones", "guard");
    EXPECT_NEAR(bounds_of(chosen).min.z, -20, 1e-3);
    EXPECT_THAT(words_of(chosen), ElementsAre("sees 20 m over 90°, 12 m away from lamps, 1 m all round"));
}

TEST_F(Overlays, SubtargetsFollowTheirLimbs) {
    scene.get<Pose>("crab").parts["claw"].position = {0, 3, 0};
    const Sketch sketch = draw("Subtargets", "crab");
    ASSERT_THAT(words_of(sketch), ElementsAre("origin", "claw: soft"));
    EXPECT_THAT(sketch.captions[0].at, is_at(Vec3(0, 52, 0)));
    EXPECT_THAT(sketch.captions[1].at, is_at(Vec3(0, 56, -2)));
}

TEST_F(Overlays, RaysMeetLimbsWhereTheirLinesAre) {
    scene.get<Pose>("crab").parts["claw"].position = {0, 3, 0};
    const Sketch sketch = draw("Limb shapes", "crab");
    EXPECT_THAT(bounds_of(sketch).min, is_at(Vec3(-0.8F, 49.2F, -2.2F)));
    EXPECT_THAT(bounds_of(sketch).max, is_at(Vec3(0.8F, 56.2F, 0.8F)));
    EXPECT_THAT(words_of(sketch), UnorderedElementsAre("shell", "claw ×0.5"));
    const Hittables hittables(scene.world());
    for (const Vec3 end : ends_of(sketch)) {
        const Vec3 middle = end.y > 53 ? Vec3(0, 56, -2) : Vec3(0, 50, 0);
        const std::optional<RayHit> hit = hittables.first_hit({glm::mix(middle, end, 1.5F), middle});
        ASSERT_TRUE(hit);
        EXPECT_THAT(hit->point, is_at(end));
    }
}

TEST_F(Overlays, AVolumeTurnsAndScalesWithItsObject) {
    const Sketch sketch = draw("Trigger volumes", "zone");
    EXPECT_THAT(bounds_of(sketch).min, is_at(Vec3(-2, 0, 27)));
    EXPECT_THAT(bounds_of(sketch).max, is_at(Vec3(2, 2, 33)));
    EXPECT_THAT(words_of(sketch), ElementsAre("6 × 2 × 4 m, notices any ant, 0 inside"));
}

TEST_F(Overlays, ASwarmsHomeIsJoinedToItsMembersAndSpawners) {
    const Sketch sketch = draw("Swarm homes", "ant");
    ASSERT_THAT(words_of(sketch), ElementsAre("home of 1, and of what nest makes"));
    EXPECT_THAT(sketch.captions[0].at, is_at(Vec3(1, 2, 3)));
    EXPECT_THAT(ends_of(sketch), testing::IsSupersetOf({is_at(Vec3(2, 0, -6)), is_at(Vec3(0, 0, -7))}));
}

TEST_F(Overlays, TheMeshCoversTheFloorButNotItsEdgesAndShowsWhatIsShut) {
    const Sketch sketch = draw("Navigation mesh");
    const std::vector<Sketch::Face> open = faces_over(sketch, 1.1F, -2.3F);
    ASSERT_EQ(open.size(), 1);
    EXPECT_THAT(open[0].corners[0].y, testing::AllOf(testing::Gt(0), testing::Lt(0.2)));
    EXPECT_THAT(faces_over(sketch, 7.9F, 0.1F), IsEmpty());
    EXPECT_THAT(faces_over(sketch, -2.9F, 0.1F), IsEmpty());
    EXPECT_NE(faces_over(sketch, 5.1F, 4.8F).at(0).color, open[0].color);
    EXPECT_THAT(bounds_of(sketch).max, is_at(Vec3(10, 4, 10)));

    // Round the floor, the wall and the gate, each at a walker's radius. No edge between two polygons is drawn.
    float borders = 0;
    for (const Sketch::Line& line : sketch.lines) {
        borders += std::abs(line.from.x) < 9 && line.from.y < 1 ? glm::distance(line.from, line.to) : 0;
    }
    EXPECT_NEAR(borders, (4 * 15.4) + (2 * (0.8 + 6.6)) + (4 * 2.6), 3);

    scene.world().destroy(scene["gate"]);
    scene.run(2);
    EXPECT_EQ(faces_over(draw("Navigation mesh"), 5.1F, 4.8F).at(0).color, open[0].color);
    EXPECT_THAT(draw("Navigation mesh", {}, {1000, 0, 0}).faces, IsEmpty());
}

float sun_at(const Sketch& sketch, float x) {
    const std::vector<Sketch::Face> faces = faces_over(sketch, x, 0.3F);
    EXPECT_EQ(faces.size(), 1) << x;
    return (faces.at(0).color.r - 0.15F) / 0.85F;
}

TEST_F(Overlays, AWallsShadeReachesAsFarAsItIsHighUnderASunAt45Degrees) {
    const Sketch sketch = draw("Sun exposure");
    EXPECT_FLOAT_EQ(sun_at(sketch, 0.7F), 0);
    EXPECT_FLOAT_EQ(sun_at(sketch, 1.2F), 1);
    EXPECT_FLOAT_EQ(sun_at(sketch, 7.4F), 1);
    EXPECT_THAT(faces_over(sketch, 9.4F, 0.3F), IsEmpty());
}

TEST_F(Overlays, APlayersHeadLeavesTheShadeBeforeTheirShins) {
    add("me = { position = [6, 0, -3], player = {}, stats.health = 9, sun_sensitive = 2 }\n"
        "[level.test.sunlight]\ndamage = 10\nrange = 7");
    const Sketch sketch = draw("Sun exposure", "me");
    // The shade is 4 m high at the wall, at x = -3: so 1.75 m, 0.75 m and 0.25 m high in these squares.
    EXPECT_FLOAT_EQ(sun_at(sketch, -0.8F), 0);
    EXPECT_FLOAT_EQ(sun_at(sketch, 0.2F), 0.75F);
    EXPECT_FLOAT_EQ(sun_at(sketch, 0.7F), 1);
    EXPECT_FLOAT_EQ(sun_at(sketch, 7.4F), 0);
    EXPECT_THAT(words_of(sketch), ElementsAre("100% in the sun, up to 20 damage a second"));
}

TEST_F(Overlays, ADensityAreaHoldsWhatItHasStrewn) {
    const Sketch sketch = draw("Density areas", "moss");
    EXPECT_THAT(bounds_of(sketch).min, is_at(Vec3(-3, 0, 58)));
    EXPECT_THAT(bounds_of(sketch).max, is_at(Vec3(3, 2, 62)));
    EXPECT_THAT(words_of(sketch), ElementsAre("0.25 to the m² over 24 m²: bee"));
    for (int i = 1; i <= 6; ++i) {
        const Vec3 strewn = scene.position("moss#strewn." + std::to_string(i));
        EXPECT_EQ(faces_over(sketch, strewn.x, strewn.z).size(), 1);
    }
}

TEST_F(Overlays, AmbienceIsDrawnRoundTheListenerWithItsDeadZone) {
    const Sketch sketch = draw("Ambience areas", "guard");
    EXPECT_THAT(bounds_of(sketch).min, is_at(Vec3(185, -3, -10)));
    EXPECT_THAT(ends_of(sketch), testing::Contains(is_at(Vec3(202, 0, 0))));
    EXPECT_THAT(words_of(sketch), ElementsAre("birds, crows: 30 × 6 × 20 m, none within 2 m"));
    EXPECT_THAT(bounds_of(draw("Ambience areas")).max, is_at(Vec3(15, 7.5F, 10)));
}

TEST_F(Overlays, ASpawnerShowsItsSitesAndAllThatItCanMake) {
    const Sketch sketch = draw("Spawners", "nest");
    EXPECT_THAT(bounds_of(sketch).max, is_at(Vec3(6, 1, 2)));
    EXPECT_THAT(words_of(sketch),
                ElementsAre("ant, bee, doe: 0 made of 5 in 2 waves, 0 alive of at most 100, every 1 s"));
    EXPECT_THAT(words_of(draw("Spawners")), ElementsAre("ant, bee, doe"));
}

TEST_F(Overlays, EachHasItsOwnColourAndIsBrighterForWhatIsSelected) {
    std::set<std::array<float, 3>> colours;
    for (const auto& [name, owner] : std::map<std::string, std::string>{{"Scanner ranges", "radar"},
                                                                        {"Sight cones", "guard"},
                                                                        {"Subtargets", "crab"},
                                                                        {"Limb shapes", "crab"},
                                                                        {"Trigger volumes", "zone"},
                                                                        {"Swarm homes", "hive"},
                                                                        {"Navigation mesh", "ant"},
                                                                        {"Density areas", "moss"},
                                                                        {"Ambience areas", "ant"},
                                                                        {"Spawners", "nest"}}) {
        const auto brightest = [](const Sketch& sketch) {
            return std::ranges::max(sketch.lines, {}, [](const Sketch::Line& line) { return line.color.a; }).color;
        };
        const Color bright = brightest(draw(name, owner));
        EXPECT_EQ(bright.a, 1) << name;
        EXPECT_LT(brightest(draw(name)).a, 0.5) << name;
        EXPECT_TRUE(colours.insert({bright.r, bright.g, bright.b}).second) << name;
    }
}

TEST_F(Overlays, DrawingChangesNeitherTheWorldNorItsFuture) {
    add(a_turret);
    TestScene unseen(scene.play.game());
    for (int round = 0; round < 4; ++round) {
        for (const Registry::Overlay& aid : scene.play.game()->registry.overlays()) {
            for (const char* selected : {"crab", "ant", "gun"}) {
                draw(aid.name, selected);
            }
            Sketch of_the_gone{.selected = EntityId{9999}};
            aid.draw(scene.world(), of_the_gone);
        }
        ASSERT_EQ(scene.play.hash(), unseen.play.hash()) << round;
        scene.run(40);
        unseen.run(40);
        // After a load it is the overlay that fills the caches.
        if (round == 1) {
            scene.reload();
        }
    }
}

}  // namespace
}  // namespace enfilade::test
