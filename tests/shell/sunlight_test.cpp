#include <gmock/gmock.h>

#include "features/grabber/grabber.hpp"
#include "shell/view/ring.hpp"
#include "wearer.hpp"

namespace enfilade::test {
namespace {

/// Under a roof, which ends 2 m to their right.
struct Sunbather : Wearer {
    Sunbather()
        : Wearer(R"(roof = { position = [0, 5, 0], block = { shape = "box", size = [4, 0.2, 4] } }
[level.test]
environment.sun_direction = [0, 1, 0]
sunlight.damage = 2
[prefab.player]
sun_sensitive = 1
)") {}

    void cross(float way) {
        run(ticks_per_second, {.move = {way, 0}});
        run(ticks_per_second);
    }

    /// How much of the picture is washed out.
    float glare() {
        float opacity = 0;
        for (const Overlay::Shape& shape : see().overlay.shapes) {
            const auto* wash = std::get_if<Overlay::Rectangle>(&shape);
            opacity += wash != nullptr && wash->size.y > 500 && wash->color.g > 0.5F ? wash->color.a : 0;
        }
        return opacity;
    }

    /// How often the ring brightens or dims in a second.
    int flickers() {
        int changes = 0;
        const auto glow_at = [&](int tick) {
            return ring_look(scene.world(), presenter.shown, to_seconds(tick), 1).stripe.color.g;
        };
        for (int tick = 0; tick < to_ticks(1); ++tick) {
            changes += glow_at(tick) != glow_at(tick + 1) ? 1 : 0;
        }
        return changes;
    }
};

TEST(Glare, ComesWithTheSunIsFainterWithReducedFlashingAndGoesInTheShade) {
    Sunbather bather;
    EXPECT_EQ(bather.glare(), 0);
    bather.cross(1);
    const float full = bather.glare();
    EXPECT_GT(full, 0.15F);
    bather.presenter.shown.reduced_flashing = true;
    EXPECT_LT(bather.glare(), 0.7F * full);
    bather.cross(-1);
    EXPECT_EQ(bather.glare(), 0);
}

TEST(Glare, TurnsTheRingToCautionAndMakesItFlickerUnlessFlashingIsReduced) {
    Sunbather bather;
    const auto red = [&] { return ring_look(bather.scene.world(), bather.presenter.shown, 0.05, 1).stripe.color.r; };
    const float calm = red();
    bather.cross(1);
    EXPECT_GT(red(), calm + 0.3F);
    EXPECT_GE(bather.flickers(), 8);
    bather.presenter.shown.reduced_flashing = true;
    EXPECT_EQ(bather.flickers(), 0);
}

TEST(Load, IsOfferedByAPromptAndIsSeeThroughOnlyIfLargeButKeepsItsShadow) {
    for (const bool large : {false, true}) {
        Wearer bearer(std::string("prop = { position = [0, 1.5, -2.5], body.mass = 5, ") +
                      "block = { shape = 'box', color = '#ff00ff', size = " + (large ? "[2, 2, 0.8]" : "0.8") + R"( } }
table = { position = [0, 0.5, -2.5], block = { shape = "box", size = [1, 1, 1] } }
[prefab.player]
inventory.items = ["grabber"]
arsenal = {}
)");
        bearer.run(ticks_per_second);
        EXPECT_THAT(words_in(bearer.see().overlay), testing::Contains("Grab"));
        bearer.run(1, {.use = true});
        bearer.run(ticks_per_second);
        ASSERT_EQ(held_by(bearer.scene.world(), bearer.scene["player"]), bearer.scene["prop"]);
        const Scene& scene = bearer.see();
        EXPECT_THAT(words_in(scene.overlay), testing::Not(testing::Contains("Grab")));
        int seen = 0;
        int casting = 0;
        for (const MeshInstance& mesh : scene.world.meshes) {
            if (const Color color = mesh.material.color; color.r == 1 && color.g == 0 && color.b == 1) {
                seen += mesh.shadow != Shadow::only && (color.a < 1) == large ? 1 : 0;
                casting += mesh.shadow != Shadow::none && color.a == 1 ? 1 : 0;
            }
        }
        EXPECT_EQ(seen, 1) << large;
        EXPECT_EQ(casting, 1) << large;
    }
}

}  // namespace
}  // namespace enfilade::test
