#include <gtest/gtest.h>

#include "enfilade/features/presentation/presentation.hpp"
#include "enfilade/world/solids.hpp"
#include "support/scene.hpp"

namespace enfilade::test {
namespace {

TEST(Shuttle, CrossesAtItsSpeedPausesAndComesBack) {
    TestScene scene(R"([level.test.objects.cart]
position = [1, 0, 0]
block.shape = "box"
body = "driven"
shuttle = { travel = [6, 0, 0], speed = 3, pause = 1 })");
    for (const float x : {4.0F, 7.0F, 7.0F, 4.0F, 1.0F, 1.0F, 4.0F}) {
        scene.run(60);
        EXPECT_NEAR(scene.position("cart").x, x, 1e-4);
        scene.reload();
    }
    EXPECT_NEAR(scene.get<Body>("cart").velocity.x, 3, 1e-3);
}

Vec3 flag_direction(std::string_view wind) {
    TestScene scene(R"(model.flag.parts = [{ shape = "box", name = "cloth" }]
[level.test]
objects.flag = { model = "flag", rotation = [0, 70, 0], wind_flag = { parts = ["cloth"], full_speed = 8 } }
weather.wind.velocity = )" +
                    std::string(wind));
    scene.run(10);
    return scene.get<Transform>("flag").rotation * scene.get<Pose>("flag").parts.at("cloth").rotation * Vec3(1, 0, 0);
}

TEST(WindFlag, PointsDownwindAndLiftsWithTheWind) {
    EXPECT_GT(flag_direction("[0, 0, -9]").z * -1, 0.99);
    EXPECT_LT(flag_direction("[-9, 0, 0]").x, -0.99);
    EXPECT_LT(flag_direction("[0, 0, 0]").y, -0.99);
    EXPECT_NEAR(flag_direction("[4, 0, 0]").y, -std::sin(42.5 * degree), 0.01);
}

}  // namespace
}  // namespace enfilade::test
