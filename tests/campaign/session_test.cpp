#include "campaign/session.hpp"

#include <gtest/gtest.h>

#include "support/scene.hpp"

namespace enfilade::test {
namespace {

TEST(Session, StartingAgainAfterADeathIsTheLevelAsItBeganInANewTake) {
    const auto game = make_game(R"([level.test.objects]
ground = { position = [0, -0.5, 0], block = { shape = "box", size = [20, 1, 20] } }
player = { prefab = "player", position = [0, 30, 0] })",
                                Base::common);
    Session session(game, game->content->game().first_level, 7, 1);
    session.start_recording();
    const std::uint64_t at_first = session.playthrough().hash();
    for (int tick = 0; tick < 200; ++tick) {
        session.step({});
    }
    ASSERT_EQ(session.world().outcome(), Outcome::lost);
    session.restart();
    EXPECT_EQ(session.playthrough().hash(), at_first);
    EXPECT_EQ(session.recording()->takes.size(), 2U);
}

}  // namespace
}  // namespace enfilade::test
