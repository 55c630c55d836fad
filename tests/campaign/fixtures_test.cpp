#include <gtest/gtest.h>

#include "campaign/session.hpp"
#include "enfilade/features/weapons/weapons.hpp"
#include "features/targets/targets.hpp"
#include "support/checkout.hpp"
#include "support/scene.hpp"

namespace enfilade::test {
namespace {

TEST(StoredFiles, ASaveOfFormatOneOpensWholeAndItsBulletStillLands) {
    const auto folder = checkout() / "tests/fixtures/save_1";
    Result<Session> session =
        Session::open(or_throw(load_game(standard_features(), folder)), folder / "shooting.save", 1);
    ASSERT_TRUE(session) << session.error().message;
    const World& world = session->world();
    EXPECT_TRUE(world.tick() == 100 && session->playthrough().seed() == 3);
    EXPECT_NEAR(world.get<Transform>(world.placed("plate")).position.x, 100.0 / 60, 1e-4);
    EXPECT_NEAR(world.get<Transform>(world.placed("crate")).position.y, 6.6, 0.2);
    const Carried& rifle = *world.get<Arsenal>(world.placed("player")).in_hand();
    EXPECT_TRUE(rifle.gun.spent == 1 && rifle.zero == 900.0F);
    while (world.tick() < 160) {
        session->step({});
    }
    EXPECT_TRUE(world.get<Target>(world.placed("plate")).down);
}

}  // namespace
}  // namespace enfilade::test
