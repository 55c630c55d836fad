#include "enfilade/features/senses/senses.hpp"
#include "features/mortar/battery.hpp"

namespace enfilade::test {
namespace {

EntityId open_flare(Battery& scene) {
    EXPECT_TRUE(scene.call("flare"));
    EXPECT_GT(scene.ticks_until("flare_burst"), 0);
    EXPECT_EQ(scene.world().each<Flare>().size(), 1U);
    EntityId found = EntityId::none;
    for (const auto [entity, flare] : scene.world().each<Flare>()) {
        found = entity;
    }
    return found;
}

TEST(Flare, OpensOverTheMarkAndSinksOnTheWind) {
    Battery scene("[level.test.weather]\nwind.velocity = [4, 0, 0]", "rounds.flare.scatter = 0");
    const EntityId flare = open_flare(scene);
    EXPECT_LT(glm::distance(scene.world().get<Transform>(flare).position, Vec3(-10, 40, -60)), 0.01);
    scene.run(600);
    // Ten seconds at 0.5 m/s, and at 15% of 4 m/s.
    EXPECT_LT(glm::distance(scene.world().get<Transform>(flare).position, Vec3(-4, 35, -60)), 0.02);
}

TEST(Flare, StaysWhereItLandsThenDimsAndGoesOut) {
    Battery scene(
        "lamp = { prefab = 'parachute_flare', position = [20, 5, 0], "
        "flare = { burn_time = 10, sink_speed = 2 }, light.intensity = 100 }");
    scene.run(540);
    EXPECT_NEAR(scene.position("lamp").y + scene.get<Light>("lamp").offset.y, 0.4, 0.05);
    EXPECT_EQ(scene.get<Light>("lamp").intensity, 100);
    scene.run(30);
    EXPECT_NEAR(scene.get<Light>("lamp").intensity, 50, 0.1);
    scene.run(30);
    EXPECT_EQ(scene["lamp"], EntityId::none);
}

TEST(Flare, RestoresTheSightOfBothSidesWhileItBurns) {
    Battery scene(R"(ally = { prefab = "dummy", faction = "allied", senses = {}, position = [-10, 0, -45] }
foe = { prefab = "dummy", faction = "hostile", senses = {}, position = [-10, 0, -75], rotation = [0, 180, 0] }
[level.test.light_level]
level = 0)");
    const auto sights = [&] {
        return std::pair(scene.get<Senses>("ally").knows.sees(), scene.get<Senses>("foe").knows.sees());
    };
    scene.run(30);
    EXPECT_EQ(sights(), std::pair(false, false));
    open_flare(scene);
    scene.run(30);
    EXPECT_EQ(sights(), std::pair(true, true));
    scene.run(Tick{34} * ticks_per_second);
    EXPECT_EQ(sights(), std::pair(true, true));
    scene.run(Tick{6} * ticks_per_second);
    EXPECT_EQ(sights(), std::pair(false, false));
}

}  // namespace
}  // namespace enfilade::test
