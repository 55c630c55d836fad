#include <gtest/gtest.h>

#include "campaign/session.hpp"
#include "campaign/shipped.hpp"
#include "features/assignments/assignments.hpp"
#include "support/soak.hpp"

namespace enfilade::test {
namespace {

class Operation : public testing::TestWithParam<const char*> {
protected:
    Session begin(int seed) const {
        return {game, *game->content->find<LevelId>(GetParam()), static_cast<std::uint64_t>(seed), 1};
    }
    static bool goes_on(const Session& session) {
        return session.world().outcome() == Outcome::running && session.world().tick() < to_ticks(15 * 60);
    }

    /// Plays five seconds, and the same again from a save on two threads. This reaches what the first minutes of a
    /// level do not have.
    void play_on_twice(Session& session) const {
        ASSERT_TRUE(session.save(files / "now.save"));
        Result<Session> loaded = Session::open(game, files / "now.save", 2);
        ASSERT_TRUE(loaded) << loaded.error().message;
        for (Tick tick = 0; tick < to_ticks(5) && goes_on(session); ++tick) {
            session.step(session.autopilot_command());
            loaded->step(loaded->autopilot_command());
        }
        ASSERT_EQ(loaded->playthrough().hash(), session.playthrough().hash()) << "by tick " << session.world().tick();
    }

    bool autopilot_wins(int seed) const {
        SCOPED_TRACE("seed " + std::to_string(seed));
        Session session = begin(seed);
        Random when = Random{static_cast<std::uint64_t>(seed)}.fork("saves");
        while (goes_on(session) && !HasFatalFailure()) {
            session.step(session.autopilot_command());
            if (when.below(to_ticks(40)) == 0) {
                play_on_twice(session);
            }
        }
        EXPECT_EQ(session.warnings(), std::vector<std::string>());
        const bool won = session.world().outcome() == Outcome::won;
        const double minutes = to_seconds(session.world().tick()) / 60;
        EXPECT_TRUE(!won || (minutes >= 5 && minutes <= 10)) << "won in " << minutes << " minutes";
        const auto& appraisal = session.world().resource<Appraisal>();
        EXPECT_TRUE(!won || appraisal.grade == "S" || appraisal.grade == "A") << appraisal.next_grade;
        return won;
    }

    std::shared_ptr<const Game> game = shipped_game();
    Scratch files;
};

/// Sixteen wins in twenty allow four losses, so a quick run stops at the first win and fails at the fifth loss.
TEST_P(Operation, IsWonByTheAutopilotInFiveToTenMinutesThroughSaves) {
    int wins = 0;
    int losses = 0;
    for (int seed = 1; wins < rounds(1, 16) && losses < 5; ++seed) {
        ++(autopilot_wins(seed) ? wins : losses);
    }
    EXPECT_LT(losses, 5) << "after " << wins << " wins";
}

TEST_P(Operation, IsLostByAPlayerWhoDoesNothing) {
    for (int seed = 1; seed <= rounds(1, 20); ++seed) {
        Session session = begin(seed);
        while (goes_on(session)) {
            session.step({});
        }
        EXPECT_EQ(session.world().outcome(), Outcome::lost) << "seed " << seed;
    }
}

/// A quick run stops at the first loss.
TEST(Overwatch, IsOftenLostByTheAutopilotForWantOfFlares) {
    const std::vector<std::string> no_flares{"level.overwatch.objects.call_box.mortar.rounds.flare.count=0"};
    const auto game = or_throw(load_game(standard_features(), shipped_files() / "content", no_flares));
    int wins = 0;
    int losses = 0;
    for (std::uint64_t seed = 1; losses < rounds(1, 8) && wins < rounds(5, 13); ++seed) {
        Session session(game, *game->content->find<LevelId>("overwatch"), seed, 1);
        while (session.world().outcome() == Outcome::running && session.world().tick() < to_ticks(15 * 60)) {
            session.step(session.autopilot_command());
        }
        ++(session.world().outcome() == Outcome::lost ? losses : wins);
    }
    EXPECT_EQ(losses, rounds(1, 8)) << "after " << wins << " wins";
}

INSTANTIATE_TEST_SUITE_P(Shipped, Operation, testing::Values("overwatch", "quarantine", "holdout", "sunfall"),
                         [](const auto& level) { return level.param; });

}  // namespace
}  // namespace enfilade::test
