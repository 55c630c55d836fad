#include "enfilade/features/minds/minds.hpp"
#include "features/minds/field.hpp"
#include "support/soak.hpp"

namespace enfilade::test {
namespace {

TEST(Stress, TwoThousandFightersComeToTheSameHashOnTwoThreads) {
    // Two front ranks start within reach of each other, so that a short run has blows and deaths as well as marching.
    const auto game = make_game(
        "level.stress.objects.blue_03.position = [18, 0, -37]\n"
        "level.stress.objects.red_03.position = [19.5, 0, -37]",
        Base::shipped);
    const LevelId level = *game->content->find<LevelId>("stress");
    Playthrough one(game, level, 1, 1);
    Playthrough two(game, level, 1, 2);
    ASSERT_EQ(one.world().each<Mind>().size(), 2000U);
    std::size_t deaths = 0;
    for (int tick = 0; tick < rounds(130, 3000); ++tick) {
        one.step({});
        two.step({});
        deaths += one.world().events<Died>().size();
    }
    EXPECT_EQ(two.hash(), one.hash());
    EXPECT_GT(deaths, 10U);
}

}  // namespace
}  // namespace enfilade::test
