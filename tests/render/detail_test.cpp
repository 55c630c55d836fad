#include "render/stage.hpp"
#include "render/studio.hpp"
#include "support/scene.hpp"

namespace enfilade::test {
namespace {

constexpr std::string_view lone_man = R"(
[model.stick]
parts = [{ shape = "box", size = [0.02, 0.02, 0.6] }]

[effect.test_puff]
particles.bursts = [{ count = 1, speed = 0, life = 5 }]

[level.test]
environment.sun_direction = [0, 1, 3]
objects.man = { model = "dummy", animation = "humanoid", attachments.left = { model = "stick", bone = "left_hand" } }
)";

/// The camera looks along -Z, with the sun behind it.
struct Lookout : TestScene {
    Lookout() : TestScene(lone_man, Base::common) {
        stage.pixels = {1280, 720};
        run(1);
        stage.observe(world());
    }

    const Layer& from(float z, float field_of_view = 70 * degree) {
        scene.clear();
        scene.camera = {.position = {0, 1, z}, .field_of_view = field_of_view};
        stage.compose(world(), 1, 0, scene);
        return scene.world;
    }
    std::size_t triangles_from(float z, float field_of_view = 70 * degree) {
        return from(z, field_of_view).meshes.at(0).mesh->indices.size() / 3;
    }
    Extent outline_from(float z) {
        const Layer& layer = from(z);
        Extent outline{Vec3(99), Vec3(-99)};
        for (const std::uint32_t index : layer.meshes.at(0).mesh->indices) {
            const Vec3 point = layer.place_of(layer.meshes[0], index);
            outline = {glm::min(outline.min, point), glm::max(outline.max, point)};
        }
        return outline;
    }

    Stage stage;
    Scene scene;
};

TEST(Detail, FallsWithDistanceAndReturnsInAScopeWhileTheOutlineStays) {
    Lookout lookout;
    const std::size_t all =
        triangle_count(*lookout.world().content()[*lookout.world().content().find<ModelId>("dummy")].prepared<Model>());
    EXPECT_EQ(lookout.triangles_from(10), all);
    EXPECT_LT(lookout.triangles_from(25), all / 3);
    EXPECT_LT(lookout.triangles_from(50), all / 12);
    EXPECT_EQ(lookout.triangles_from(200, 3 * degree), all);

    const Extent near = lookout.outline_from(10);
    for (const float z : {25.0F, 50.0F}) {
        EXPECT_LT(glm::distance(lookout.outline_from(z).min, near.min), 0.08) << z;
        EXPECT_LT(glm::distance(lookout.outline_from(z).max, near.max), 0.08) << z;
    }
    EXPECT_EQ(lookout.from(50).meshes.size(), 2);
    ASSERT_EQ(lookout.from(200).meshes.size(), 1);
    EXPECT_EQ(lookout.from(200).meshes[0].shadow, Shadow::none);

    const auto whole = lookout.from(50).meshes.at(0).mesh;
    lookout.get<Appearance>("man").without = {"head"};
    EXPECT_EQ(lookout.from(50).meshes.at(0).mesh, whole);
    EXPECT_LT(lookout.outline_from(50).max.y, near.max.y - 0.15);
}

TEST(Detail, ABodyBehindTheCameraIsKeptOnlyForItsShadow) {
    Lookout lookout;
    EXPECT_FALSE(lookout.from(-12).meshes.empty());
    lookout.world().resource<Environment>().sun_direction = {0, 1, -3};
    EXPECT_TRUE(lookout.from(-12).meshes.empty());
}

TEST(Detail, OfTooManyTracersAndBurstsTheNearAreKept) {
    Lookout lookout;
    lookout.from(0);
    lookout.run(1);
    for (int i = 0; i < 3000; ++i) {
        const Vec3 at(0, 1, i == 1500 ? -5 : -100);
        lookout.world().emit(Streak{at, at + Vec3(1, 0, 0)});
        lookout.world().emit(Cue{*lookout.world().content().find<EffectId>("test_puff"), at});
    }
    lookout.stage.observe(lookout.world());
    const Layer& layer = lookout.from(0);
    EXPECT_EQ(layer.ribbons.size(), Tracers::most_streaks);
    EXPECT_EQ(layer.particles.size(), Bursts::most_effects);
    EXPECT_EQ(std::ranges::count_if(layer.ribbons, [](const Ribbon& one) { return one.to.z > -6; }), 1);
    EXPECT_EQ(std::ranges::count_if(layer.particles, [](const Particle& one) { return one.position.z > -6; }), 1);
}

}  // namespace
}  // namespace enfilade::test
