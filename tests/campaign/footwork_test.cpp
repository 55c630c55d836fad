#include <gtest/gtest.h>

#include "campaign/session.hpp"
#include "features/grabber/grabber.hpp"
#include "features/lasers/lasers.hpp"
#include "features/sunlight/sunlight.hpp"
#include "support/scene.hpp"

namespace enfilade::test {
namespace {

/// The autopilot on a floor, under a sun that stands overhead. The text goes on in `[level.test.objects]`.
struct Rehearsal : Session {
    Rehearsal(std::string_view steps, std::string_view objects)
        : Session(TestScene(R"([level.test]
environment.sun_direction = [0, 1, 0]
sunlight.damage = 45
autopilot.steps = [)" + std::string(steps) +
                                R"(]
navigation.regions = [{ size = [60, 6, 60] }]
[level.test.objects]
floor = { position = [0, -0.5, 0], block = { shape = "box", size = [60, 1, 60] } }
)" + std::string(objects),
                            Base::common)
                      .play,
                  1) {}

    /// Plays, and counts the events of a type.
    template <class Event>
    std::size_t count(double seconds) {
        std::size_t all = 0;
        for (Tick tick = 0; tick < to_ticks(seconds); ++tick) {
            step(autopilot_command());
            all += world().events<Event>().size();
        }
        return all;
    }

    [[nodiscard]] Vec3 position(std::string_view name) const {
        return world().get<Transform>(world().placed(name)).position;
    }
};

TEST(Autopilot, SetsAPropDownOrLaunchesItAtAPoint) {
    constexpr std::string_view store = R"(
player = { prefab = "player", inventory.items = ["pistol", "grabber"] }
box = { position = [0, 0.3, -8], block = { shape = "box", size = 0.6 }, body.mass = 10 }
mark = { prefab = "dummy", position = [6, 0, -4], stats.health = { max = 30, value = 30 } }
)";
    Rehearsal gently("{ do = 'grab', object = 'box' }, { do = 'drop' }", store);
    EXPECT_EQ(gently.count<LetGo>(6), 1);
    EXPECT_LT(glm::distance(gently.position("box"), gently.position("player")), 2);

    Rehearsal hard("{ do = 'grab', object = 'box' }, { do = 'drop', launch_at = [6, 1.6, -4] }", store);
    EXPECT_EQ(hard.count<Launched>(6), 1);
    EXPECT_TRUE(is_dead(hard.world(), hard.world().placed("mark")));
}

TEST(Autopilot, WaitsForAShadowAndRidesItUnburnt) {
    Rehearsal yard("{ do = 'ride', object = 'load', to = [0, 0, -20] }", R"(
player = { prefab = "player", sun_sensitive = 1 }
near_roof = { position = [0, 4, 0], block = { shape = "box", size = [3, 0.2, 3] } }
far_roof = { position = [0, 4, -20], block = { shape = "box", size = [3, 0.2, 3] } }
load = { position = [0, 8, -20], block = { shape = "box", size = [4, 1, 4] }, body = "driven", shuttle = { travel = [0, 0, 20], speed = 2, pause = 1 } }
)");
    EXPECT_EQ(yard.count<Scorched>(8), 0);
    EXPECT_GT(yard.position("player").z, -0.5F);
    EXPECT_EQ(yard.count<Scorched>(18), 0);
    EXPECT_NEAR(yard.position("player").z, -20, 0.6F);
}

TEST(Autopilot, StepsOutOfALockedLaserToTheSideThatIsFree) {
    for (const std::string_view side : {"-0.7", "0.7"}) {
        Rehearsal lane("{ do = 'stand', watching = [0, 3, -20], fights = false }", R"(
player.prefab = "player"
eye = { prefab = "eye_bot", position = [0, 3.2, -20], walker = { speed = 0.01, run_speed = 0.01 } }
wall = { block = { shape = "box", size = [0.2, 2, 4] }, position = [)" + std::string(side) +
                                                                                       ", 1, 1] }");
        EXPECT_GE(lane.count<LaserFired>(16), 3) << side;
        EXPECT_FALSE(is_dead(lane.world(), lane.world().placed("player"))) << side;
    }
}

}  // namespace
}  // namespace enfilade::test
