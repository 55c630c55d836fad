#include "features/grabber/grabber.hpp"
#include "features/sunlight/shade.hpp"
#include "render/preset.hpp"
#include "render/studio.hpp"
#include "shell/view/presenter.hpp"
#include "support/scene.hpp"

namespace enfilade::test {
namespace {

/// Every way of casting a shadow or seeming to, within a few metres of a player who carries a sunshade.
constexpr std::string_view shadow_play = R"(
[level.test]
environment = { sun_direction = [-1, 0.9, 0.3], clouds = 0, ambient = 0.15, fog_distance = 1e6 }
rules.sun_moves = { when = "start", do = [{ environment = { sun_direction = [-0.4, 0.7, -1], time = 8 } }] }

[model.mill]
parts = [
    { shape = "cylinder", radius = 0.5, bore = 0.3, height = 0.2, position = [0, 1.5, 0] },
    { shape = "box", size = [1.6, 0.05, 0.3], position = [0, 2, 0], name = "sail" },
    { shape = "sphere", size = 0.8, position = [0, 1, 1], name = "gone" },
    { shape = "box", size = [0.8, 0.05, 0.8], position = [0, 1, -1], color = "#ffffff80" },
]

[level.test.objects]
floor = { position = [0, -0.5, 0], block = { shape = "box", size = [40, 1, 40], color = "#ffffff" } }
player = { prefab = "player", inventory.items = ["grabber"] }
shade = { prefab = "sunshade", position = [0, 0, -2] }
guard = { prefab = "shielded_dummy", position = [-3, 0, 1], shuttle = { travel = [1, 0, 1], turns = true } }
crane = { position = [-9, 6, -3], block = { shape = "box", size = [1, 0.5, 1.5] }, body = "driven", shuttle.travel = [4, 0, -2] }
mill = { position = [1, 0, 1.5], model = { name = "mill", without = ["gone"] }, pose.parts.sail.rotation = [20, 40, 0] }
mirrored = { position = [-2, 0.8, -3], scale = [-1, 1, 2], rotation = [0, 30, 0], block = { shape = "ramp", size = 0.8 } }
far_tower = { position = [-60, 53, 5], block = { shape = "cylinder", radius = 0.6, height = 30 } }
glass = { position = [1.5, 1, -3], block = { shape = "box", size = 1, color = "#ffffff60" } }
unlit = { position = [-1, 1, 2.5], block = { shape = "box", size = 1, shadow = false } }
unseen = { position = [2, 1, -1], collider = { shape = "box", size = 1 } }
)";

class ShadowPlay : public Studio {
protected:
    static constexpr int side = 512;
    static constexpr float height = 3;

    [[nodiscard]] glm::ivec2 window_size() const override { return {side, side}; }

    /// The ground as a presenter draws it, from straight above `centre`, with nothing in the way but its shadows.
    void look_down(Presenter& presenter, const World& world, Vec3 centre) {
        scene = presenter.compose(world, {});
        scene.camera = {centre + Vec3(0, height, 0), facing(0, -90 * degree), 90 * degree};
        scene.first_person.clear();
        scene.overlay = {};
        scene.display.reset();
        scene.lights.clear();
        scene.world.ribbons.clear();
        std::erase_if(scene.world.meshes, [](const MeshInstance& mesh) { return mesh.shadow == Shadow::none; });
        for (MeshInstance& mesh : scene.world.meshes) {
            mesh.shadow = mesh.matrix[3].y == -0.5F ? mesh.shadow : Shadow::only;
        }
        renderer->draw(scene, {side, side});
        picture = renderer->read_frame();
    }

    /// Whether an edge of the simulation's shadow is within two texels of the map, as the sun sees it.
    [[nodiscard]] bool is_near_an_edge(const Shade& shade, Vec3 point) const {
        const Preset preset = choose_preset(GetParam());
        const float texel = 2 * preset.cascades[0] / static_cast<float>(preset.shadow_size);
        const Vec3 sun = shade.toward_sun();
        for (int i = 0; i < 32; ++i) {
            const Vec3 aside = tilt(sun, pi / 2, pi * static_cast<float>(i) / 8) * (i < 16 ? texel : 2 * texel);
            if (shade.covers(point + aside - sun * (aside.y / sun.y)) != shade.covers(point)) {
                return true;
            }
        }
        return false;
    }
};

TEST_P(ShadowPlay, IsDrawnWhereTheSimulationFindsShade) {
    TestScene show(shadow_play, Base::common);
    Presenter presenter;
    show.run(to_ticks(1));
    show.run(1, {.use = true});
    Random random{7};
    std::array<int, 2> judged{};
    for (int shot = 0; shot < 5; ++shot) {
        for (int tick = 0; tick < 40; ++tick) {
            show.run(1, {.turn = {0.4F * degree, 0}});
            presenter.observe(show.world());
        }
        ASSERT_EQ(held_by(show.world(), show["player"]), show["shade"]);
        const Vec3 centre(random.between(-1, 1), 0, random.between(-1, 1));
        look_down(presenter, show.world(), centre);
        const Shade shade(show.world());
        for (int sample = 0; sample < 1000; ++sample) {
            const glm::ivec2 pixel(random.below(side), random.below(side));
            const Vec2 off = ((Vec2(pixel) + 0.5F) / (side / 2.0F) - 1.0F) * height;
            const Vec3 point = centre + Vec3(off.x, 1e-4F, off.y);
            if (!is_near_an_edge(shade, point)) {
                const bool dark = picture.rgba[std::size_t{4} * ((pixel.y * side) + pixel.x)] < 150;
                EXPECT_EQ(dark, shade.covers(point)) << "shot " << shot << " at " << point.x << ", " << point.z;
                ++judged.at(dark ? 1 : 0);
            }
        }
    }
    EXPECT_GT(judged[0], 2000);
    EXPECT_GT(judged[1], 700);
}

INSTANTIATE_TEST_SUITE_P(Presets, ShadowPlay, testing::Values(Quality::low, Quality::high));

}  // namespace
}  // namespace enfilade::test
