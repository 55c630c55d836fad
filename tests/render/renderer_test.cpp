#include "render/png.hpp"
#include "render/studio.hpp"
#include "support/scratch.hpp"

namespace enfilade::test {
namespace {

using Picture = Studio;
INSTANTIATE_TEST_SUITE_P(Presets, Picture, testing::Values(Quality::low, Quality::high),
                         [](const auto& each) { return each.param == Quality::low ? "low" : "high"; });

/// Two metres square, facing +Z, with glTF's texture coordinates.
MeshInstance card(Vec3 position, Color color = {}) {
    const Mesh mesh{{{{-1, -1, 0}, {0, 0, 1}, {0, 1}, color},
                     {{1, -1, 0}, {0, 0, 1}, {1, 1}, color},
                     {{1, 1, 0}, {0, 0, 1}, {1, 0}, color},
                     {{-1, 1, 0}, {0, 0, 1}, {0, 0}, color}},
                    {0, 1, 2, 0, 2, 3}};
    return {std::make_shared<const Mesh>(mesh), Transform{position}.matrix(), Material{Color{}}};
}

TEST_P(Picture, APictureThatIsDrawnAgainIsTheSameAtAnyScale) {
    scene.overlay.add(Overlay::Rectangle{{20, 20}, {100, 60}, {1, 0, 0, 0.5F}});
    for (const float scale : {1.0F, 0.5F}) {
        renderer->draw(scene, size, scale);
        const Image first = renderer->read_frame();
        renderer->draw_again(scene);
        renderer->draw_again(scene);
        EXPECT_TRUE(renderer->read_frame().rgba == first.rgba) << scale;
    }
}

TEST_P(Picture, MoreOfOneMeshAddsTrianglesButNoDrawCalls) {
    MeshInstance crate = box({0, 0, -5}, Vec3(1));
    crate.shadow = Shadow::none;
    shoot();
    const Renderer::Statistics empty = renderer->statistics();
    scene.world.meshes.assign(7, crate);
    shoot();
    EXPECT_EQ(renderer->statistics().draw_calls, empty.draw_calls + 1);
    EXPECT_EQ(renderer->statistics().triangles, empty.triangles + 84);
}

TEST_P(Picture, AShadowFallsAwayFromTheSunAndFollowsItsCaster) {
    scene.environment.sun_direction = {-1, 1, 0};
    scene.world.meshes = {box({0, -0.5F, 0}, {40, 1, 40}), box({0, 3, 0}, Vec3(1), red)};
    look({0, 5, 7}, {0, 0, 0});
    shoot();
    const float lit = brightness(at({-3, 0, 0}));
    EXPECT_LT(brightness(at({3, 0, 0})), lit * 0.75F);
    EXPECT_GT(brightness(at({4.5F, 0, 0})), lit * 0.93F);
    EXPECT_GT(brightness(at({3, 0, 1})), lit * 0.93F);

    scene.world.meshes[1].matrix[3].z = 2;
    scene.world.meshes[1].shadow = Shadow::only;
    shoot();
    EXPECT_GT(brightness(at({3, 0, 0})), lit * 0.93F);
    EXPECT_LT(brightness(at({3, 0, 2})), lit * 0.75F);
    EXPECT_EQ(count('r'), 0);

    scene.world.meshes[1].shadow = Shadow::none;
    shoot();
    EXPECT_GT(brightness(at({3, 0, 2})), lit * 0.93F);
    EXPECT_GT(count('r'), 100);
}

TEST_P(Picture, ThroughAScopeALabelAndAShadowAreSharpAtAThousandMetres) {
    scene.environment.sun_direction = {-1, 0, 1};
    scene.environment.fog_distance = 1e7F;
    scene.camera.field_of_view = 1.5F * degree;
    scene.world.meshes = {box({0, 0, -1000.05F}, {24, 16, 0.1F}), box({-8, 0, -997}, {0.8F, 4, 0.8F})};
    scene.world.texts = {{"█", Transform{{3, 0, -999.995F}}.matrix(), 6, red}};
    for (const float sway : {0.0F, 0.37F, -0.81F}) {
        look({sway * 100, sway, 0}, {sway, 0, -1000});
        shoot();
        for (int step = -8; step <= 8; ++step) {
            EXPECT_EQ(hue(at({3, 0.25F * static_cast<float>(step), -1000})), 'r') << sway << " " << step;
        }
        EXPECT_LT(brightness(at({-5, 0, -1000})), brightness(at({-3.5F, 0, -1000})) * 0.75F);
    }
}

TEST_P(Picture, APointLightLightsWhatIsWithinItsRange) {
    scene.environment.sun_intensity = 0;
    scene.environment.ambient = 0;
    scene.world.meshes = {box({0, -0.5F, 0}, {40, 1, 40})};
    scene.lights = {{{-3, 1, 0}, green, 1, 3}, {{4, 1, 0}, blue, 1, 2}};
    look({0, 5, 7}, {0, 0, 0});
    shoot();
    EXPECT_EQ(hue(at({-3, 0, 0})), 'g');
    EXPECT_EQ(hue(at({4, 0, 0})), 'b');
    EXPECT_LT(brightness(at({1, 0, 0})), 0.05F);
}

TEST_P(Picture, ASpotLightsOnlyItsConeAndFadesTowardTheEdge) {
    scene.environment.sun_intensity = 0;
    scene.environment.ambient = 0;
    scene.world.meshes = {box({0, -0.5F, 0}, {40, 1, 40})};
    const Light spot{.color = green, .range = 20, .cone = 45 * degree, .softness = 0.5F};
    scene.lights = {PointLight::of(spot, {{0, 3, 0}, facing(0, -90 * degree)})};
    look({0, 5, 7}, {0, 0, 0});
    shoot();
    EXPECT_EQ(hue(at({0, 0, 0})), 'g');
    EXPECT_GT(at({2.4F, 0, 0}).g, 0.08F);
    EXPECT_LT(at({2.4F, 0, 0}).g, 0.5F * at({1, 0, 0}).g);
    EXPECT_LT(at({3.2F, 0, 0}).g, 0.05F);
}

TEST_P(Picture, ATextureIsTheRightWayUpAndItsClearPartsAreCutOut) {
    scene.world.meshes = {card({0, 0, -3}), box({0, 0, -6}, {9, 9, 1}, blue)};
    scene.world.meshes[0].texture =
        std::make_shared<const Image>(Image{2, 2, {255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 0, 255, 255, 0, 0, 0}});
    shoot();
    EXPECT_EQ(hue(at({-0.5F, 0.5F, -3})), 'r');
    EXPECT_EQ(hue(at({0.5F, 0.5F, -3})), 'g');
    EXPECT_LT(brightness(at({-0.5F, -0.5F, -3})), 0.15F);
    EXPECT_EQ(hue(at({0.5F, -0.5F, -3})), 'b');
}

TEST_P(Picture, MirroredAndDoubleSidedFacesShowAndAreLitAlike) {
    const Quat about = facing(pi);
    scene.environment.sun_direction = {0, 1, 1};
    scene.world.meshes = {card({-4.5F, 0, -6}, red), card({}, red), card({}, red), card({}, red)};
    scene.world.meshes[1].matrix = Transform{{-1.5F, 0, -6}, unrotated, {-1, 1, 1}}.matrix();
    scene.world.meshes[2].matrix = Transform{{1.5F, 0, -6}, about}.matrix();
    scene.world.meshes[2].double_sided = true;
    scene.world.meshes[3].matrix = Transform{{4.5F, 0, -6}, about}.matrix();
    shoot();
    EXPECT_EQ(hue(at({-4.5F, 0, -6})), 'r');
    EXPECT_LT(glm::distance(at({-1.5F, 0, -6}), at({-4.5F, 0, -6})), 0.05F);
    EXPECT_LT(glm::distance(at({1.5F, 0, -6}), at({-4.5F, 0, -6})), 0.05F);
    EXPECT_EQ(hue(at({4.5F, 0, -6})), '-');
}

TEST_P(Picture, WhatIsHeldCoversANearerWallAndLiesInTheWorldsShade) {
    scene.environment.sun_direction = {0, 1, 1};
    scene.world.meshes = {box({0, 0, -0.3F}, {9, 1, 0.1F}, blue)};
    scene.first_person.meshes = {box({0, 0, -1}, Vec3(0.2F), red)};
    shoot();
    const Vec3 in_sun = pixel(160, 90);
    const int covered = count('r');
    EXPECT_EQ(hue(in_sun), 'r');

    scene.camera.field_of_view = 40 * degree;
    scene.world.meshes.push_back(box({0, 3, 2}, {4, 0.2F, 4}));
    shoot();
    EXPECT_LT(pixel(160, 90).r, in_sun.r * 0.75F);
    EXPECT_NEAR(count('r'), covered, covered * 0.1);
}

TEST_P(Picture, FogTurnsFarThingsTheColourOfTheSky) {
    scene.environment.fog_distance = 100;
    scene.world.meshes = {box({-2, 0, -5}, Vec3(1), red), box({0, 0, -1500}, Vec3(300), red)};
    shoot();
    EXPECT_EQ(hue(at({-2, 0, -5})), 'r');
    EXPECT_LT(glm::distance(at({0, 0, -1350}), at({300, 0, -1350})), 0.03F);
}

TEST_P(Picture, AFarTracerAndPuffKeepTheirLeastSize) {
    scene.environment.fog_distance = 1e7F;
    scene.world.ribbons = {{{-300, 200, -900}, {300, 200, -900}, 0.01F, red, 2, 0}};
    scene.world.particles = {{{0, -200, -900}, 0.1F, blue}};
    shoot();
    EXPECT_EQ(count('r') + count('b'), 0);

    scene.world.ribbons[0].least_pixels = 24;
    scene.world.particles[0].least_pixels = 90;
    shoot();
    EXPECT_EQ(hue(at({100, 200, -900})), 'r');
    EXPECT_EQ(hue(at({0, -200, -900})), 'b');
}

TEST_P(Picture, OverlayShapesCoverTheirPixelsInOrder) {
    scene.overlay.add(Overlay::Ring{{160, 90}, 80, 1e6F, blue});
    scene.overlay.add(Overlay::Rectangle{{10, 20}, {30, 10}, red});
    scene.overlay.add(Overlay::Disc{{160, 90}, 20, green});
    scene.overlay.add(Overlay::Line{{100, 150}, {110, 150}, 2, red});
    shoot();
    EXPECT_EQ(count('r'), (30 * 10) + (10 * 2));
    EXPECT_EQ(hue(pixel(10, 20)), 'r');
    EXPECT_NEAR(count('g'), pi * 20 * 20, 70);
    EXPECT_NEAR(count('b') + count('r'), (320 * 180) - (pi * 80 * 80), 300);
}

TEST_P(Picture, TextIsAlignedAndReadsUtf8) {
    scene.overlay.add(Overlay::Text{"██", {160, 40}, 40, red, Align::right});
    scene.overlay.add(Overlay::Text{"\xFF\xE2\x96", {160, 120}, 40, green});
    shoot();
    const auto width = static_cast<int>(renderer->text_width("██", 40));
    EXPECT_EQ(hue(pixel(157, 40)), 'r');
    EXPECT_EQ(hue(pixel(163, 40)), '-');
    EXPECT_EQ(hue(pixel(163 - width, 40)), 'r');
    EXPECT_EQ(hue(pixel(157 - width, 40)), '-');
    EXPECT_FLOAT_EQ(renderer->text_width("é°", 40, Font::mono), renderer->text_width("eo", 40, Font::mono));
    EXPECT_GT(count('g'), 200);
}

TEST_P(Picture, OnlyTheHighPresetBloomsAndOnlyWhatGlows) {
    scene.environment.sky_color = scene.environment.horizon_color = black;
    scene.world.meshes = {box({0, 0, -5}, Vec3(1), green)};
    shoot();
    const float plain = at({0.75F, 0, -4.5F}).g;
    scene.world.meshes[0].material.glow = 6;
    shoot();
    EXPECT_EQ(at({0.75F, 0, -4.5F}).g > plain + 0.1F, GetParam() == Quality::high);
}

TEST(Png, IsWrittenWithItsSizeOrSaysWhyNot) {
    const Scratch folder;
    const Image image{3, 2, std::vector<std::uint8_t>(24, 200)};
    ASSERT_TRUE(write_png(image, folder / "a.png"));
    EXPECT_EQ(folder.read("a.png").substr(1, 3), "PNG");
    EXPECT_EQ(folder.read("a.png").substr(16, 8), std::string("\0\0\0\3\0\0\0\2", 8));
    EXPECT_NE(write_png(image, folder / "a.png/b.png").error().message.find("a.png"), std::string::npos);
}

}  // namespace
}  // namespace enfilade::test
