#include "enfilade/features/minds/minds.hpp"
#include "enfilade/features/turrets/turrets.hpp"
#include "enfilade/rules/ballistics/bullets.hpp"
#include "enfilade/world/save.hpp"
#include "features/minds/field.hpp"
#include "support/soak.hpp"

namespace enfilade::test {
namespace {

TEST(Stress, TheBattleComesToTheSameHashOnTwoThreadsAndAcrossASave) {
    // The camps touch and the fighters are frail, so that a short run has blows and deaths as well as marching.
    const auto game = make_game(R"(
level.stress.objects.blue_camp.position = [-18, 0, 0]
level.stress.objects.red_camp.position = [18, 0, 0]
prefab.stress_fighter.stats.health.max = 5
prefab.blue_volley_gun.scanner.least_range = 10
)",
                                Base::shipped);
    const LevelId level = *game->content->find<LevelId>("stress");
    Playthrough one(game, level, 1, 1);
    Playthrough two(game, level, 1, 2);
    std::size_t deaths = 0;
    for (int tick = 0; tick < rounds(120, 3000); ++tick) {
        one.step({});
        two.step({});
        deaths += one.world().events<Died>().size();
        if (tick == 90) {
            // The battle goes on, and the capture does not.
            const SaveCapture capture(two);
            two.step({});
            const Save save = *capture.finish();
            EXPECT_EQ(save.hash, one.hash());
            two = *Playthrough::restore(game, save.snapshot, 2);
        }
    }
    EXPECT_EQ(two.hash(), one.hash());
    EXPECT_GT(deaths, 10U);
    EXPECT_GE(one.world().each<Mind>().size(), 2000U);
    EXPECT_EQ(one.world().each<Turret>().size(), 200U);
    EXPECT_GT(one.world().resource<Bullets>().size(), 1000U);
}

}  // namespace
}  // namespace enfilade::test
