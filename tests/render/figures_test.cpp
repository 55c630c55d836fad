#include "render/stage.hpp"
#include "render/studio.hpp"
#include "support/soldier.hpp"

namespace enfilade::test {
namespace {

constexpr std::string_view parade = R"(
[model.dart]
parts = [{ shape = "box", size = [0.02, 0.02, 0.6] }]

[ammo.dart]
flight = { drag = "G1", bc = 0.5, mass = "30 g", muzzle_velocity = 60, diameter = "8 mm" }
model = "dart"
light = { range = 3 }

[effect.test_dust]
particles.bursts = [{ count = 2, life = 5 }]

[effect.test_splash]
particles.bursts = [{ count = 7, life = 5 }]
mark = {}
gore.instead = "test_dust"

[level.test.objects]
man = { model = "dummy", animation = "humanoid", attachments.left = { model = "dart", bone = "left_hand", position = [0, -0.1, 0] } }
)";

struct Parade : Firing {
    Parade() : Firing(parade) {}

    void tick() {
        run(1);
        stage.observe(world());
    }
    const Layer& frame(float blend = 1) {
        scene.clear();
        stage.compose(world(), blend, 0, scene);
        return scene.world;
    }

    Stage stage;
    Scene scene;
};

TEST(Figures, ABodyIsOneInstanceAndWhatItHoldsGoesWithItsArm) {
    Parade show;
    show.tick();
    ASSERT_EQ(show.frame().meshes.size(), 2);
    const std::size_t whole = show.frame().meshes[0].mesh->vertices.size();
    const Vec3 held = *bone_frame(show.world(), show["man"], "left_hand") * glm::vec4(0, -0.1F, 0, 1);
    EXPECT_LT(glm::distance(Vec3(show.frame().meshes[1].matrix[3]), held), 1e-5);

    auto& appearance = show.get<Appearance>("man");
    appearance.without = {"left_forearm"};
    ASSERT_EQ(show.frame().meshes.size(), 1);
    const std::size_t maimed = show.frame().meshes[0].mesh->vertices.size();
    std::swap(appearance.only, appearance.without);
    EXPECT_LT(maimed, whole);
    EXPECT_EQ(maimed + show.frame().meshes.at(0).mesh->vertices.size(), whole);
}

TEST(Figures, MoveSmoothlyBetweenTicks) {
    Parade show;
    const auto hand = [&](float blend) { return Vec3(show.frame(blend).meshes.at(1).matrix[3]); };
    aim_at(show.world(), show["man"], Vec3(0, 0, -1));
    for (int i = 0; i < 6; ++i) {
        show.tick();
    }
    const Vec3 before = hand(1);
    show.tick();
    const float moved = glm::distance(hand(1), before);
    EXPECT_GT(moved, 0.03);
    EXPECT_LT(glm::distance(hand(0), before), 1e-4);
    EXPECT_NEAR(glm::distance(hand(0.5F), before), moved / 2, moved / 10);
}

TEST(Figures, WithoutGoreItsStandInIsShown) {
    Parade show;
    show.world().emit(Cue{show.id<EffectId>("test_splash")});
    show.world().emit(Cue{.effect = show.id<EffectId>("test_splash"), .on = show["man"]});
    show.stage.observe(show.world());
    show.get<Appearance>("man").gore = true;
    EXPECT_EQ(show.frame().particles.size(), 14);
    EXPECT_EQ(show.frame().marks.size(), 1) << "none hangs on the animated body";
    EXPECT_EQ(show.frame().meshes.size(), 2);
    show.stage.viewer.gore = false;
    EXPECT_EQ(show.frame().particles.size(), 4);
    EXPECT_EQ(show.frame().marks.size(), 0);
    EXPECT_EQ(show.frame().meshes.size(), 0);
}

TEST(Figures, ABulletWithAModelPointsAlongItsPathAndCarriesItsLight) {
    Parade show;
    show.load("dart", {5, 0, 0}, {1, 0, 0});
    show.tick();
    show.tick();
    const glm::mat4 dart = show.frame(0.5F).meshes.back().matrix;
    EXPECT_NEAR(dart[3].x, 6.5, 0.01);
    EXPECT_NEAR(-dart[2].x, 1, 1e-3);
    EXPECT_NEAR(show.scene.lights.at(0).position.x, 6.5, 0.01);
}

class Bending : public Studio {};
INSTANTIATE_TEST_SUITE_P(Presets, Bending, testing::Values(Quality::low, Quality::high));

TEST_P(Bending, ASkinAndItsShadowGoWhereItsWeightsBlend) {
    Mesh mesh = make_mesh(Box{Vec3(1)});
    mesh.weights.assign(mesh.vertices.size(), {{0, 1, no_index, no_index}, {0.5F, 0.25F, 0.25F, 0}});
    scene.world.bones = {glm::mat4(1), Transform{{4, 0, 0}}.matrix(), Transform{{0, 8, 0}}.matrix()};
    scene.world.meshes = {box({0, -1, 0}, {30, 1, 30}),
                          {.mesh = std::make_shared<const Mesh>(mesh),
                           .material = {red},
                           .skinning = Skinning{1, 2, {Vec3(-9), Vec3(9)}}}};
    scene.environment.sun_direction = {0, 1, 0.01F};
    look({0, 4, 7}, {0, 0, 0});
    shoot();
    EXPECT_EQ(hue(at({2, 2, 0})), 'r');
    EXPECT_EQ(hue(at({0, 0, 0})), '-');
    EXPECT_LT(brightness(at({2, -0.5F, 0})), 0.8F * brightness(at({0, -0.5F, 0})));

    scene.world.bones[1] = Transform{{-4, 0, 0}}.matrix();
    for (int lag = 0; lag < 14; ++lag) {
        shoot();
    }
    EXPECT_LT(brightness(at({-2, -0.5F, 0})), 0.8F * brightness(at({2, -0.5F, 0})));
}

TEST_P(Bending, TheSoldierWalksTexturedAndIsDrawnWithoutTheArmThatWasShot) {
    SKIP_WITHOUT_REFERENCE();
    SoldierScene game;
    Stage stage;
    const auto film = [&] {
        scene.clear();
        look(game.position("walker") + Vec3(0, 0.8F, -2.2F), game.position("walker") + Vec3(0, 0.8F, 0));
        stage.compose(game.world(), 1, 0, scene);
        shoot();
    };
    const auto is_coloured = [&](Vec3 within) {
        const Vec3 color = at(game.position("walker") + within);
        return std::max({color.r, color.g, color.b}) > 1.25F * std::min({color.r, color.g, color.b});
    };
    const Vec3 other_arm = SoldierScene::swung_arm * Vec3(-1, 1, -1);
    game.walk_to_mid_stride();
    film();
    // The file has one white material, so every colour on it is the texture's.
    EXPECT_TRUE(is_coloured(SoldierScene::swung_arm));
    EXPECT_GT(count('r'), 50);

    game.shoot_arm_of("walker");
    game.walk(1);
    stage.viewer.gore = false;
    film();
    EXPECT_FALSE(is_coloured(SoldierScene::swung_arm));
    EXPECT_TRUE(is_coloured(other_arm));
}

}  // namespace
}  // namespace enfilade::test
