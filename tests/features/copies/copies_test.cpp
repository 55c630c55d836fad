#include <gmock/gmock.h>

#include "enfilade/physics/physics.hpp"
#include "enfilade/world/solids.hpp"
#include "support/scene.hpp"

namespace enfilade::test {
namespace {

TEST(Row, RepeatsAnObjectWithItsOverridesUnderNamesThatSavesKnow) {
    TestScene scene(R"(prefab.post.block = { shape = "box" }
level.test.objects.fence = { prefab = "post", position = [1, 0, 0], block.color = "#00f", row = { count = 3, step = [0, 0, 2] } })");
    EXPECT_EQ(scene.position("fence#2"), Vec3(1, 0, 4));
    EXPECT_EQ(scene.get<Block>("fence#2").material.color, (Color{0, 0, 1, 1}));
    scene.world().destroy(scene["fence#1"]);
    scene.run(1);
    scene.reload();
    EXPECT_EQ(scene["fence#1"], EntityId::none);
    EXPECT_EQ(scene.world().entity_count(), 2U);
}

TEST(Scatter, StandsOnTheGroundOutsideClearingsAndIgnoresTheSeed) {
    const auto game = make_game(R"(prefab.tuft.light = {}
[level.test.objects]
hill = { position = [5, 2, 0], rotation = [0, 30, 0], block = { shape = "height_field", size = 200, heights = [[0, 9], [4, 20]], detail = 8, rough = 2 } }
grass.scatter = { prefabs = ["tuft"], count = 400, size = 40, ground = "hill", clearings = [{ size = [20, 40] }] })");
    TestScene scene(game, 1);
    TestScene other(game, 2);
    int tufts = 0;
    for (const auto [entity, transform] : scene.world().each<Transform>()) {
        const Vec3 at = transform.position;
        if (scene.world().name_of(entity).starts_with("grass#")) {
            ++tufts;
            EXPECT_TRUE(std::abs(at.x) >= 10 && std::abs(at.x) <= 20 && std::abs(at.z) <= 20);
            EXPECT_NEAR(scene.world().physics().first_hit({at + Vec3(0, 1, 0), at - Vec3(0, 1, 0)}).value().distance, 1,
                        1e-3);
            EXPECT_EQ(other.world().get<Transform>(entity).position, at);
        }
    }
    EXPECT_NEAR(tufts, 200, 30);
}

TEST(Copies, KeepTheirPlacesAndTheirFatesWhenTheirObjectIsRenamed) {
    const auto game_with = [](const std::string& object) {
        return make_game("prefab.tuft = {}\n[level.test.objects." + object +
                         "\nscatter = { prefabs = ['tuft'], count = 4 }");
    };
    TestScene scene(game_with("grass]"));
    const Vec3 place = scene.position("grass#3");
    scene.world().destroy(scene["grass#1"]);
    scene.run(1);
    scene.reload(game_with("weeds]\nformerly = ['grass']"));
    EXPECT_EQ(scene.position("weeds#3"), place);
    EXPECT_EQ(scene["weeds#1"], EntityId::none);
    EXPECT_EQ(scene.world().entity_count(), 4U);
}

TEST(Scatter, NeedsGroundThatIsAHeightField) {
    EXPECT_THAT(problems_in("prefab.a = {}\nlevel.test.objects.x.scatter = { prefabs = ['a'], ground = 'x' }"),
                testing::ElementsAre(testing::HasSubstr("height field")));
}

}  // namespace
}  // namespace enfilade::test
