#include "render/stage.hpp"

#include "render/studio.hpp"
#include "support/scene.hpp"

namespace enfilade::test {
namespace {

constexpr std::string_view set = R"(
[model.signal]
parts = [
  { name = "post", shape = "box", size = [0.1, 2, 0.1] },
  { name = "arm", shape = "box", size = [1, 0.1, 0.1], position = [0, 1, 0], color = "#ffffff" },
]

[effect.hit]
mark = { shape = "scuff", size = 0.6, color = "#0000ff", life = 5 }

[effect.drop]
particles.bursts = [{ kind = "chips", count = 3, speed = 0, gravity = 1, drag = 0, life = 2, from_hands = false }]

[effect.shot]
flash = { life = 0.02 }
particles.bursts = [{ kind = "smoke", count = 1, speed = 0, life = 1 }]

[level.test.environment]
sun_direction = [0, 1, 2]
fog_distance = 900
sky_color = "#808080"
horizon_color = "#808080"

[level.test.objects]
plate = { position = [0, 0, -5], block = { shape = "box", size = [1, 1, 0.2], color = "#ff0000" } }
twin = { position = [0, 0, 50], block = { shape = "box", size = [1, 1, 0.2] } }
signal = { position = [0, 0, 60], model = { name = "signal", tint = "#00ff00" }, pose = {} }
sign = { position = [0, 0, 70], rotation = [0, 90, 0], label = { text = "Lane 1", offset = [0, 0, 1] }, light = { offset = [0, 0, 2] }, beam = {} }
)";

/// A small world, watched by a stage.
struct Show : TestScene {
    explicit Show(std::string_view toml = set, Base base = Base::nothing) : TestScene(toml, base) {
        stage.observe(world());
    }

    /// Steps, lets `act` do what systems would have done in that tick, and observes.
    void tick(const std::function<void()>& act = [] {}) {
        run(1);
        act();
        stage.observe(world());
    }

    void cue(std::string_view effect, Vec3 position, EntityId on = EntityId::none, EntityId by = EntityId::none) {
        world().emit(Cue{*world().content().find<EffectId>(effect), position, {0, 0, 1}, on, by});
    }

    const Scene& frame(float blend = 1, float seconds = tick_seconds) {
        scene.clear();
        stage.compose(world(), blend, seconds, scene);
        return scene;
    }

    Stage stage;
    Scene scene;
};

testing::AssertionResult close_to(Vec3 found, Vec3 wanted, float within = 1e-3F) {
    if (glm::distance(found, wanted) <= within) {
        return testing::AssertionSuccess();
    }
    return testing::AssertionFailure() << "it is at " << found.x << ", " << found.y << ", " << found.z;
}

using Filmed = Studio;
INSTANTIATE_TEST_SUITE_P(Stage, Filmed, testing::Values(Quality::low), [](const auto&) { return "low"; });

TEST_P(Filmed, AMovingObjectIsDrawnBetweenItsLastTwoPlaces) {
    Show show;
    show.tick([&] { show.get<Transform>("plate").position.x = 4; });
    scene = show.frame(0.5F);
    shoot();
    EXPECT_EQ(hue(at({2, 0, -5})), 'r');
    EXPECT_EQ(hue(at({0, 0, -5})), '-');
    EXPECT_EQ(hue(at({4, 0, -5})), '-');
}

TEST_P(Filmed, ACueLeavesAMarkThatFollowsItsEntity) {
    Show show;
    show.tick([&] { show.cue("hit", {0.25F, 0, -4.9F}, show["plate"]); });
    scene = show.frame();
    shoot();
    EXPECT_EQ(hue(at({0.25F, 0, -4.9F})), 'b');

    show.tick([&] { show.get<Transform>("plate") = {{-2, 0, -5}, facing(0, 0, 90 * degree)}; });
    scene = show.frame();
    shoot();
    EXPECT_EQ(hue(at({-2, 0.25F, -4.9F})), 'b');
    EXPECT_EQ(hue(at({-2, -0.25F, -4.9F})), 'r');
    EXPECT_EQ(hue(at({0.25F, 0, -4.9F})), '-');
}

TEST(Stage, CarriesTheEnvironmentLightsBeamsAndLabels) {
    Show show;
    const Scene& scene = show.frame();
    EXPECT_EQ(scene.environment.fog_distance, 900);
    EXPECT_TRUE(close_to(scene.lights.at(0).position, {2, 0, 70}));
    EXPECT_TRUE(close_to(scene.world.ribbons.at(0).to, {-1, 0, 70}));
    EXPECT_EQ(scene.world.texts.at(0).text, "Lane 1");
    EXPECT_TRUE(close_to(scene.world.texts.at(0).matrix[3], {1, 0, 70}));
}

TEST(Stage, SharesOneMeshBetweenEqualBlocksUntilOneChanges) {
    Show show;
    const std::vector<MeshInstance>& meshes = show.frame().world.meshes;
    EXPECT_EQ(meshes.at(0).mesh, meshes.at(1).mesh);
    show.get<Block>("twin").shape = Box{Vec3(3)};
    show.frame();
    EXPECT_NE(meshes.at(0).mesh, meshes.at(1).mesh);
}

TEST(Stage, PosesTintsAndLeavesOutPartsOfAModel) {
    Show show;
    show.get<Appearance>("signal").without = {"post"};
    show.tick([&] { show.get<Pose>("signal").parts["arm"].rotation = facing(0, 0, 90 * degree); });
    const Scene& scene = show.frame(0.5F);
    ASSERT_EQ(scene.world.meshes.size(), 3U);
    const MeshInstance& arm = scene.world.meshes.back();
    EXPECT_TRUE(close_to(arm.matrix * glm::vec4(0.5F, 1, 0, 1), {0.35355F, 1.35355F, 60}));
    EXPECT_EQ(arm.material.color, green);

    show.stage.viewer.entity = show["signal"];
    EXPECT_EQ(show.frame().world.meshes.back().shadow, Shadow::only);
}

TEST(Stage, DoesNotSmearAJumpOrAReload) {
    Show show;
    show.tick([&] { show.get<Transform>("plate").position.x = 100; });
    EXPECT_EQ(show.stage.transform_of(show.world(), show["plate"], 0.5F).position.x, 100);

    show.tick([&] {
        show.get<Transform>("plate").position.x = 101;
        show.cue("hit", {0, 0, 0});
    });
    show.reload();
    show.stage.reset();
    EXPECT_EQ(show.stage.transform_of(show.world(), show["plate"], 0.5F).position.x, 101);
    EXPECT_TRUE(show.frame().world.marks.empty());
}

TEST(Stage, DropsMarksPastTheCapAndWithTheirEntityAndWhenOld) {
    Show show;
    show.tick([&] {
        for (std::size_t i = 0; i < Marks::most + 10; ++i) {
            show.cue("hit", {static_cast<float>(i), 0, 0}, i % 2 == 0 ? show["plate"] : EntityId::none);
        }
    });
    ASSERT_EQ(show.frame().world.marks.size(), Marks::most);
    EXPECT_TRUE(close_to(show.scene.world.marks.front().position, {10, 0, 0}));

    show.world().destroy(show["plate"]);
    show.tick();
    EXPECT_EQ(show.frame().world.marks.size(), Marks::most / 2);
    show.run(to_ticks(5));
    show.tick();
    EXPECT_TRUE(show.frame().world.marks.empty());
}

TEST(Stage, LaysAScorchOnTheNearestSurfaceWithoutOverhangOrNowhere) {
    Show show(std::string(set) + "[effect.blast]\nmark = { shape = 'scuff', size = 2 }");
    show.tick([&] {
        show.cue("blast", {0, 0, -4.5F});
        show.cue("blast", {0, 0, -2});
    });
    ASSERT_EQ(show.frame().world.marks.size(), 1U);
    const Mark& mark = show.scene.world.marks.front();
    EXPECT_TRUE(close_to(mark.position, {0, 0, -4.9F}) && close_to(mark.normal, {0, 0, 1}));
    EXPECT_LE(mark.size, 1.25F);
}

TEST(Stage, LetsParticlesFallAsGravitySaysAtAnyFrameRate) {
    for (const int rate : {20, 240}) {
        Show show;
        show.tick([&] { show.cue("drop", {0, 10, 0}); });
        for (int frame = 0; frame <= rate; ++frame) {
            show.frame(1, 1.0F / static_cast<float>(rate));
        }
        ASSERT_EQ(show.scene.world.particles.size(), 3U);
        EXPECT_TRUE(close_to(show.scene.world.particles[0].position, {0, 10 - 4.903F, 0}, 0.03F));
        EXPECT_TRUE(show.frame(1, 1.1F).world.particles.empty());
    }
}

TEST(Stage, ShowsAFlashInOneSlowFrameButNotOneFromLongAgo) {
    Show show;
    show.tick([&] { show.cue("shot", {0, 0, -9}); });
    show.tick();
    show.tick();
    EXPECT_EQ(show.frame(1, 0.05F).lights.size(), 2U);
    EXPECT_EQ(show.frame(1, 0.05F).lights.size(), 1U);

    show.tick([&] { show.cue("shot", {0, 0, -9}); });
    show.run(60);
    show.tick();
    EXPECT_EQ(show.frame().lights.size(), 1U);
}

TEST(Stage, MovesTheViewersOwnCuesToTheMuzzle) {
    Show show;
    show.stage.viewer = {show["twin"], {0.2F, -0.1F, -1}};
    show.scene.camera = {{5, 0, 0}, facing(90 * degree), 60 * degree, 60 * degree};
    show.tick([&] {
        show.cue("drop", {5, -2, 0}, EntityId::none, show["twin"]);
        show.cue("shot", {5, 0, 0}, EntityId::none, show["twin"]);
    });
    const Scene& scene = show.frame();
    EXPECT_TRUE(close_to(scene.first_person.particles.at(0).position, {0.2F, -0.1F, -1}, 0.05F));
    EXPECT_TRUE(close_to(scene.world.particles.front().position, {4, -0.1F, -0.2F}));
    EXPECT_TRUE(close_to(scene.world.particles.back().position, {5, -2, 0}));
}

TEST(Stage, StartsOnlyTheViewersTracerAtTheMuzzleAndMergesItIntoItsPath) {
    for (const bool own : {true, false}) {
        Show show;
        show.stage.viewer = {show["twin"], {0.2F, -0.1F, -1}};
        show.scene.camera.first_person_field_of_view = show.scene.camera.field_of_view;
        show.tick([&] { show.world().emit(Streak{{0, 0, 0}, {0, 0, -14}, red, 0, show[own ? "twin" : "plate"]}); });
        const std::vector<Ribbon>& ribbons = show.frame(0.75F).world.ribbons;
        EXPECT_TRUE(close_to(ribbons.at(1).from, own ? Vec3(0.2F, -0.1F, -1) : Vec3(0)));
        EXPECT_TRUE(close_to(ribbons.back().to, {0, 0, -10.5F}));
        for (int i = 0; i < 3; ++i) {
            show.tick();
        }
        EXPECT_EQ(show.frame().world.ribbons.size(), 1U);
    }
}

TEST(Stage, ShowsEveryShippedImpactAndShotAndLeavesTheWorldAsItWas) {
    for (const char* name :
         {"shot_pistol", "shot_rifle", "shot_shotgun", "shot_sniper", "impact_wood", "impact_metal", "impact_plastic",
          "impact_cloth", "impact_concrete", "impact_dirt", "ricochet", "target_hit", "land"}) {
        Show show("", Base::shipped);
        show.run(1);
        show.cue(name, {0, 0, -5});
        const std::uint64_t hash = show.play.hash();
        show.stage.observe(show.world());
        EXPECT_FALSE(show.frame().world.particles.empty()) << name;
        EXPECT_EQ(show.play.hash(), hash);
    }
}

TEST(Environment, RefusesASunWithNoDirection) {
    EXPECT_EQ(problems_in("[level.test.environment]\nsun_direction = [0, 0, 0]").size(), 1U);
}

}  // namespace
}  // namespace enfilade::test
