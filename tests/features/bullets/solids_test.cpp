#include "content/sample_gltf.hpp"
#include "features/bullets/firing.hpp"

namespace enfilade::test {
namespace {

constexpr std::array near_and_far{Vec3(0), Vec3(700, 30, -1000)};

TEST(BulletsAmongSolids, AFastRoundNeverMissesAThinPlateWhereverInTheTickItArrives) {
    for (const Vec3 place : near_and_far) {
        Firing scene(panel("plate", "light_steel", 0.001F, place));
        for (int phase = 1; phase <= 320; ++phase) {
            const auto hits = scene.fire("rifle_556", place + Vec3(0, 0, static_cast<float>(phase) / 10));
            ASSERT_THAT(outcomes(hits), ElementsAre(pierce)) << phase;
            EXPECT_NEAR(lost_in(hits[0]), 200, 1);
            EXPECT_NEAR(hits[0].distance, phase / 10.0, 0.001);
        }
    }
}

TEST(BulletsAmongSolids, SteelInOrBehindWoodStopsTheBullet) {
    constexpr std::array depths{0.0F, 0.02F, 0.05F, 0.0503F, 0.051F};
    for (const Vec3 place : near_and_far) {
        for (const float yaw : {0.0F, 35.0F}) {
            const auto front = [&](std::size_t i) { return place + Vec3(0, 30 * static_cast<float>(i), 0); };
            std::string toml;
            for (std::size_t i = 0; i < depths.size(); ++i) {
                toml += panel(std::format("wood{}", i), "wood", 0.05F, front(i), yaw) +
                        panel(std::format("x_steel{}", i), "steel", 0.001F,
                              front(i) + forward(facing(yaw * degree)) * depths[i], yaw);
            }
            Firing scene(toml);
            Random random{1};
            for (std::size_t shot = 0; shot < 200; ++shot) {
                const std::size_t i = shot % depths.size();
                const auto hits = scene.fire("sniper_308", front(i) + Vec3(0, 0, random.between(10, 30)),
                                             random.in_cone({0, 0, -1}, 0.1F));
                ASSERT_FALSE(hits.empty());
                EXPECT_EQ(hits.back().entity, scene[std::format("x_steel{}", i)]) << depths[i] << " at " << yaw;
                EXPECT_EQ(hits.back().outcome, stop) << depths[i] << " at " << yaw;
            }
        }
    }
}

TEST(BulletsAmongSolids, BetweenTwoLosslessWallsTheTickEndsAndTheBulletExpires) {
    Firing scene("[surface.mirror]\nballistics = { ricochets = true, ricochet_loss = 0 }\n" +
                 panel("ahead", "mirror", 0.001F, {0, 0, -0.05F}) +
                 panel("behind", "mirror", 0.001F, {0, 0, 0.05F}, 180));
    scene.load("rifle_556");
    const auto hits = scene.collect<BulletHit>(2);
    EXPECT_EQ(hits.size(), most_contacts_per_step);
    EXPECT_EQ(scene.world().resource<Bullets>().size(), 0);
    for (const BulletHit& hit : hits) {
        EXPECT_LE(hit.energy_after, hit.energy_before);
    }
}

TEST(BulletsAmongSolids, AMeshIsAsThickAsTheUnionOfItsPartsMirroredOrNot) {
    for (const Vec3 place : near_and_far) {
        for (const std::string_view scale : {"1", "[-1, 1, 1]", "[1, 1, -1]"}) {
            Firing scene(std::format(R"(
                [model.wall]
                parts = [{{ shape = "box", size = [4, 4, 0.06], position = [0, 0, 0.02] }},
                         {{ shape = "box", size = [3, 3, 0.06], position = [0, 0, -0.02] }}]
                [level.test.objects.wall]
                position = [{}, {}, {}]
                scale = {}
                model = "wall"
                collider = {{ fit = "mesh", surface = "wood" }})",
                                     place.x, place.y, place.z, scale));
            const auto hits = scene.fire("sniper_308", place + Vec3(0.3F, 0, 5));
            ASSERT_THAT(outcomes(hits), ElementsAre(pierce)) << scale;
            EXPECT_NEAR(lost_in(hits[0]), 1000, 1);
        }
    }
}

TEST(BulletsAmongSolids, EachWallOfOneConcaveMeshIsHit) {
    Firing scene(R"(
        [model.walls]
        parts = [{ shape = "box", size = [4, 4, 0.02] },
                 { shape = "box", size = [4, 4, 0.04], position = [0, 0, -0.031] },
                 { shape = "box", size = [4, 4, 0.01], position = [0, 0, -1] }]
        [level.test.objects.walls]
        position = [0, 0, -1000]
        model = "walls"
        collider = { fit = "mesh", surface = "wood" })");
    const auto hits = scene.fire("sniper_308", {0.3F, 0, -990});
    ASSERT_THAT(outcomes(hits), ElementsAre(pierce, pierce, pierce));
    EXPECT_NEAR(lost_in(hits[0]), 200, 2);
    EXPECT_NEAR(lost_in(hits[1]), 400, 3);
    EXPECT_NEAR(lost_in(hits[2]), 100, 2);
}

TEST(BulletsAmongSolids, AnOpenMeshHasItsSurfacesThicknessFromEitherSide) {
    const Scratch folder;
    SampleGltf().write(folder, "triangle.gltf");
    Firing scene(or_throw(try_game(folder, R"(
        [model.sheet]
        file = "triangle.gltf"
        [level.test.objects.sheet]
        position = [0, 0, -1000]
        model = "sheet"
        collider = { fit = "mesh", surface = "wood" })",
                                   Base::common, firing_features())));
    for (const float side : {1.0F, -1.0F}) {
        const auto hits = scene.fire("sniper_308", {0.2F, 0.2F, -1000 + 3 * side}, {0, 0, -side});
        ASSERT_THAT(outcomes(hits), ElementsAre(pierce));
        EXPECT_NEAR(lost_in(hits[0]), 200, 0.1);
        EXPECT_NEAR(hits[0].normal.z, side, 1e-6);
    }
}

TEST(BulletsAmongSolids, TerrainStopsABulletWhateverItsSurfaceButStillCuesIt) {
    Firing scene(R"(
        [level.test.objects.ground]
        block = { shape = "height_field", size = [100, 100], heights = [[0, 0], [0, 0]] }
        collider.surface = "cloth")");
    scene.load("sniper_338", {0, 1, 0}, {0, -1, -8});
    scene.run(1);
    const std::span<const BulletHit> hits = scene.world().events<BulletHit>();
    ASSERT_EQ(hits.size(), 1);
    EXPECT_EQ(hits[0].outcome, stop);
    EXPECT_EQ(hits[0].surface, scene.id<SurfaceId>("cloth"));
    ASSERT_EQ(scene.world().events<Cue>().size(), 1);
    EXPECT_EQ(scene.world().events<Cue>()[0].effect, scene.id<EffectId>("impact_cloth"));
}

TEST(BulletsAmongSolids, AColliderWithNoSurfaceStopsABullet) {
    Firing scene(panel("foil", "", 0.001F, {0, 0, -5}));
    EXPECT_THAT(outcomes(scene.fire("sniper_338")), ElementsAre(stop));
}

TEST(BulletsAmongSolids, AShotFromRightAgainstAWallHurtsNothingBehindIt) {
    Firing scene(panel("wall", "steel", 0.012F, Vec3(0)) + panel("victim", "wood", 0.3F, {0, 0, -0.1F}));
    for (const float gap : {1e-4F, 0.001F, 0.05F, 0.4F}) {
        const auto hits = scene.fire("sniper_338", {0, 0, gap});
        ASSERT_THAT(outcomes(hits), ElementsAre(stop));
        EXPECT_EQ(hits[0].entity, scene["wall"]);
    }
}

}  // namespace
}  // namespace enfilade::test
