#include <gmock/gmock.h>

#include "enfilade/world/solids.hpp"
#include "physics/simulation.hpp"
#include "support/scene.hpp"

namespace enfilade::test {
namespace {

constexpr std::string_view cluttered_hill = R"(
prefab.post.block = { shape = "box", size = [1, 30, 2] }
[level.test.objects]
hill = { rotation = [0, 30, 0], block = { shape = "height_field", size = 120, heights = [[0, 6], [3, 9]], detail = 8, rough = 2 } }
posts = { prefab = "post", position = [-40, 5, -30], rotation = [10, 20, 30], row = { count = 20, step = [4, 0, 3] } }
fence = { prefab = "post", position = [-20, 5, 20], row = { count = 20, step = [1, 0, 0] } }
crates = { block = { shape = "box", size = 3 }, body = "loose", position = [-30, 14, 5], row = { count = 10, step = [6, 0, 0] } }
walkers = { collider = { shape = "capsule", radius = 1, height = 6 }, body = "walking", position = [10, 8, -40], row = { count = 10, step = [0, 0, 8] } }
ghost = { block = { shape = "box", size = 20 }, collider = { stops_rays = false }, position = [0, 10, 0] }
)";

TEST(RayScreen, ChangesNoHitWhileSolidsMoveComeAndGo) {
    TestScene scene(cluttered_hill);
    World& world = scene.world();
    const auto& physics = static_cast<const Simulation&>(world.physics());
    Random random{1};
    const auto anywhere = [&] { return Vec3{random.between(-50, 50), random.between(0, 16), random.between(-50, 50)}; };
    std::vector<Segment> segments(500);
    std::vector<std::optional<RayHit>> hits(segments.size());
    EntityId newcomer = EntityId::none;
    int met = 0;
    for (int round = 0; round < 12; ++round) {
        for (Segment& segment : segments) {
            segment.from = anywhere();
            segment.to = segment.from + (random.in_cone({0, 1, 0}, pi) * std::pow(10.0F, random.between(0, 4.2F)));
        }
        // Along the whole fence, which is more bodies than a screen names.
        segments.front() = {{-30, 15, 20}, {10, 15, 20}};
        physics.cast(segments, hits);
        for (std::size_t i = 0; i < segments.size(); ++i) {
            const RayHit expected = physics.cast_unscreened(segments[i]).value_or(RayHit{});
            const RayHit hit = hits[i].value_or(RayHit{});
            ASSERT_TRUE(hit.handle == expected.handle && hit.point == expected.point && hit.normal == expected.normal)
                << "round " << round << ", ray " << i;
            met += hits[i] ? 1 : 0;
        }
        if (round % 3 == 0) {
            newcomer = world.spawn(*world.content().find<PrefabId>("post"), {.position = anywhere(), .scale = Vec3(8)});
        } else if (round % 3 == 1) {
            world.destroy(newcomer);
        }
        for (const auto [entity, body] : world.each<Body>()) {
            if (body.motion == Motion::walking && round % 2 == 0) {
                world.get<Transform>(entity).position = anywhere();
            }
        }
        scene.run(8);
    }
    EXPECT_GT(met, 1000);
}

}  // namespace
}  // namespace enfilade::test
