#include "enfilade/physics/physics.hpp"

#include <gmock/gmock.h>

#include "enfilade/world/solids.hpp"
#include "support/scene.hpp"

namespace enfilade::test {
namespace {

std::string heap() {
    std::string toml = R"(
prefab.crate = { block = { shape = "box", size = 0.5 }, body = { mass = 8, bounce = 0.3 } }
prefab.drum = { block = { shape = "cylinder", radius = 0.25, height = 0.7 }, body = "loose" }
[level.test.objects]
floor = { position = [0, -0.5, 0], block = { shape = "box", size = [60, 1, 60] } }
steps = { position = [0, 0.75, 0], block = { shape = "stairs", size = [3, 1.5, 3] } }
paddle = { position = [-3, 0.4, 2], block = { shape = "box", size = [0.2, 0.8, 3] }, body = "driven", shuttle = { travel = [5, 0, 0], speed = 2 } }
)";
    for (int i = 0; i < 24; ++i) {
        toml += "thing" + std::to_string(i) + " = { prefab = '" + (i % 3 == 0 ? "drum" : "crate") + "', position = [" +
                std::to_string((i % 2) * 0.3) + ", " + std::to_string(2 + (i * 0.8)) + ", 0], rotation = [" +
                std::to_string(i * 13) + ", 0, 10] }\n";
    }
    return toml;
}

/// Removes and adds bodies as it goes, so that the engine's ids are reused.
void churn(TestScene& scene) {
    World& world = scene.world();
    if (world.tick() % 25 == 10) {
        world.destroy(scene["thing" + std::to_string(world.tick() / 25)]);
    } else if (world.tick() % 50 == 20) {
        world.spawn(*world.content().find<PrefabId>("crate"), {.position = {0.2F, 4, 0}});
    }
    scene.run(1);
}

TEST(Bodies, TumbleOnExactlyAfterALoadAtAnyTickAndOnTwoThreads) {
    const auto game = make_game(heap());
    TestScene whole(game);
    TestScene broken(game);
    TestScene threaded(game, 1, 2);
    for (int tick = 0; tick < 500; ++tick) {
        if (tick % 7 == 0) {
            broken.reload();
        }
        for (TestScene* scene : {&whole, &broken, &threaded}) {
            churn(*scene);
        }
        ASSERT_EQ(broken.play.hash(), whole.play.hash()) << tick;
        ASSERT_EQ(threaded.play.hash(), whole.play.hash()) << tick;
    }
    EXPECT_LT(whole.position("thing23").y, 3);
    EXPECT_GT(whole.position("thing23").y, 0.2);
}

constexpr std::string_view shelf = R"(
[level.test.objects]
board = { position = [0, 5, 0], block = { shape = "box", size = [2, 0.1, 2] } }
crate = { position = [0, 5.3, 0], block = { shape = "box", size = 0.5 }, body = { mass = 4 } }
)";

TEST(Bodies, WakeAndFallFreelyWhenWhatTheyLayOnGoes) {
    TestScene scene(shelf);
    scene.run(120);
    scene.world().destroy(scene["board"]);
    scene.run(30);
    EXPECT_NEAR(scene.position("crate").y, 5.3 - (9.80665 * 0.5 * 0.5 / 2), 0.05);
}

TEST(Bodies, TakeBothAPushAndAChangeToTheirComponents) {
    TestScene scene("level.test.objects.ball = { block.shape = 'sphere', body = { mass = 4, gravity_factor = 0 } }");
    scene.get<Transform>("ball").position = {0, 10, 0};
    scene.run(1);
    scene.world().physics().push(scene["ball"], {8, 0, 0}, scene.position("ball"));
    scene.get<Body>("ball").velocity.z = 3;
    scene.run(1);
    EXPECT_NEAR(glm::distance(scene.get<Body>("ball").velocity, Vec3(2, 0, 3)), 0, 0.01);
    EXPECT_NEAR(scene.position("ball").y, 10, 1e-4);
}

TEST(Bodies, KeepAPushWhenTheyAreMadeAnewInTheSamePhase) {
    TestScene scene("level.test.objects.ball = { block.shape = 'sphere', body = { mass = 4, gravity_factor = 0 } }");
    scene.world().physics().push(scene["ball"], {8, 0, 0}, Vec3(0));
    scene.world().set(scene["ball"], Block{Box{}});
    scene.run(1);
    EXPECT_NEAR(scene.get<Body>("ball").velocity.x, 2, 0.01);
}

TEST(Bodies, InAGreatCrushAreExactOnTwoThreadsOrSayThatTheyAreNot) {
    const auto crush = [](int count) {
        return make_game(
            "level.test.objects.box = { block.shape = 'box', body = 'loose', row = { step = [0.001, 0, 0], count = " +
            std::to_string(count) + " } }");
    };
    const auto game = crush(250);
    TestScene one(game);
    TestScene two(game, 1, 2);
    EXPECT_TRUE(one.collect<PhysicsOverloaded>(3).empty());
    two.run(3);
    EXPECT_EQ(one.play.hash(), two.play.hash());
    EXPECT_EQ(TestScene(crush(600)).collect<PhysicsOverloaded>(1).size(), 1U);
}

TEST(Rays, AtASeamHitTheLowerIdAndSkipWhatTheyStartIn) {
    TestScene scene(R"([level.test.objects]
b = { position = [0.5, 0, -5], block.shape = "box" }
a = { position = [-0.5, 0, -5], block.shape = "box" }
around = { block.shape = "box" }
)");
    const Physics& physics = scene.world().physics();
    const RayHit hit = physics.first_hit({{0, 0, 0}, {0, 0, -10}}).value();
    EXPECT_EQ(hit.handle, handle_of(scene["a"]));
    EXPECT_FLOAT_EQ(hit.distance, 4.5F);
    EXPECT_EQ(physics.first_hit({{0, 0, 0}, {0, 0, -10}, hit.handle}).value().handle, handle_of(scene["b"]));
    EXPECT_FALSE(physics.first_hit({{0, 0, 0}, {0, 0, -4.4F}}));
}

TEST(Rays, NeverSlipThroughAnEdgeOrACornerOfTheGroundWholeOrInTwoSteps) {
    TestScene scene(R"([level.test.objects.land]
block = { shape = "height_field", size = [96, 96], heights = [[0, 0], [0, 0]], detail = 24 }
)");
    const Physics& physics = scene.world().physics();
    Random random{1};
    int slips = 0;
    for (int i = 0; i < 6000; ++i) {
        // Cells are 4 m wide, so these are corners and the middles of sides and diagonals.
        const Vec3 aim(2 * (i % 41) - 40, 0, 2 * (i % 37) - 36);
        const Vec3 eye(random.between(-250, 250), random.between(10, 60), random.between(-250, 250));
        const Vec3 beyond = eye + (aim - eye) * random.between(1.1F, 50);
        const std::optional<RayHit> hit = physics.first_hit({eye, beyond});
        slips += hit && glm::distance(hit->point, aim) < 0.01F ? 0 : 1;
        slips += physics.first_hit({eye, aim}) || physics.first_hit({aim, beyond}) ? 0 : 1;
    }
    EXPECT_EQ(slips, 0);
}

TEST(Colliders, FitAModelAsABoxAHullOrItsVeryTrianglesAtItsScale) {
    // An L, seen from the side: a foot 0.2 high from z = -1 to 1, and an upright 1 high at z = -1.
    const auto height_at = [](std::string_view fit, float z) {
        TestScene scene(R"(
[model.ell]
scale = 2
parts = [{ shape = "prism", outline = [[-1, 0], [1, 0], [1, 0.2], [-0.8, 0.2], [-0.8, 1], [-1, 1]] }]
[level.test.objects.ell]
model = "ell"
scale = [1, 0.5, 1]
collider.fit = ')" + std::string(fit) +
                        "'");
        const std::optional<RayHit> hit = scene.world().physics().first_hit({{0.1F, 5, z}, {0.1F, -5, z}});
        return hit ? hit->point.y : -1;
    };
    EXPECT_NEAR(height_at("box", 0.2F), 1, 1e-3);
    EXPECT_NEAR(height_at("hull", 0.2F), 0.6, 1e-3);
    EXPECT_NEAR(height_at("mesh", 0.2F), 0.2, 1e-3);
    EXPECT_EQ(height_at("none", 0.2F), -1);
    EXPECT_EQ(height_at("box", 2.1F), -1);
}

TEST(Colliders, MayHaveAShapeOfTheirOwnWhichAnHeirCanChange) {
    TestScene scene(R"(prefab.post.collider = { shape = "cylinder", radius = 0.1, height = 4, offset = [0, 2, 0] }
level.test.objects.post = { prefab = "post", collider = { shape = "box", size = 2 } })");
    EXPECT_NEAR(scene.world().physics().first_hit({{0.9F, 9, 0}, {0.9F, 0, 0}}).value().point.y, 3, 1e-4);
}

TEST(Colliders, ThatCannotWorkAreRefused) {
    EXPECT_THAT(problems_in(R"(
model.gate.parts = [{ shape = "box", name = "door" }]
prefab.a = { model = "gate", collider.fit = "mesh", body = "loose" }
prefab.b = { model = { name = "gate", without = ["dor"] } }
level.test.objects.c = { model = "gate", body = "loose" }
)"),
                testing::ElementsAre(testing::HasSubstr("cannot collide as a mesh"),
                                     "the model has no part \"dor\"; did you mean \"door\"?",
                                     testing::HasSubstr("a loose body must be solid")));
}

}  // namespace
}  // namespace enfilade::test
