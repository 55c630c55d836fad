#include "campaign/profiler.hpp"

#include <gtest/gtest.h>

#include "enfilade/core/ticks.hpp"

namespace enfilade::test {
namespace {

std::vector<SystemCost> tick_costing(double walkers, double doors, double bullets) {
    return {{Phase::move, "walkers", walkers}, {Phase::move, "doors", doors}, {Phase::fly, "bullets", bullets}};
}

TEST(Profiler, APhasesWorstIsItsWorstTickAndNotTheSumOfItsSystemsWorst) {
    Profiler profiler;
    profiler.add(tick_costing(1, 4, 1));
    profiler.add({});
    profiler.add(tick_costing(2, 1, 7));
    EXPECT_EQ(profiler.ticks(), 2);
    EXPECT_EQ(profiler.whole().mean, 8);
    EXPECT_EQ(profiler.whole().worst, 10);
    EXPECT_EQ(profiler.phase(Phase::move).mean, 4);
    EXPECT_EQ(profiler.phase(Phase::move).worst, 5);
    EXPECT_DOUBLE_EQ(profiler.times_real_time(), 1.0 / 480);
    ASSERT_EQ(profiler.dearest(Phase::move, 1).size(), 1);
    EXPECT_EQ(profiler.dearest(Phase::move, 1)[0].name, "doors");
    EXPECT_EQ(profiler.dearest(Phase::move, 9).at(1).mean, 1.5);
}

TEST(Profiler, RecentCostsForgetASpikeASecondLater) {
    RecentCosts recent;
    recent.add(tick_costing(9, 0, 0));
    for (int tick = 1; tick < 120; ++tick) {
        EXPECT_EQ(recent.shown().whole().worst, 9);
        recent.add(tick_costing(1, 0, 0));
    }
    EXPECT_EQ(recent.shown().whole().worst, 1);
}

}  // namespace
}  // namespace enfilade::test
