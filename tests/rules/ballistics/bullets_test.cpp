#include <gmock/gmock.h>

#include "enfilade/core/codec.hpp"
#include "enfilade/rules/ballistics/solvers.hpp"
#include "rules/ballistics/free_flight.hpp"
#include "rules/ballistics/gallery.hpp"

namespace enfilade::test {
namespace {

TEST(Bullets, LandWhereTheCardSays) {
    for (const float range : {7.0F, 300.0F, 1000.0F}) {
        Gallery gallery(match_308());
        gallery.conditions.weather.wind.velocity = {3, 0, 1};
        gallery.add({0, 0, -range}, 1, {});
        gallery.fire(Vec3(0), forward(facing(0, 0.01F)), 1, 0.254F);
        const Strike strike = gallery.finish().at(0);
        const CardSetup setup{.elevation = 0.01F, .twist = 0.254F, .wind = {-1, 0, 3}};
        const CardRow row = range_card(gallery.ammo[0], setup, {&range, 1})->front();
        EXPECT_NEAR(strike.point.y, row.drop, 0.0005);
        EXPECT_NEAR(strike.point.x, row.windage, 0.0005);
        EXPECT_NEAR(strike.energy_before, row.energy, 0.01);
        EXPECT_NEAR(strike.distance, range, range * 2e-4);
    }
}

TEST(Bullets, LandInTheSamePlaceWhateverTheHostsTimeStep) {
    for (const float seconds : {1.0F / 240, 1.0F / 50, 1.0F / 30, 0.5F}) {
        Gallery gallery(match_308());
        gallery.add({0, 0, -1000}, 1, {});
        gallery.fire();
        const float range = 1000;
        EXPECT_NEAR(gallery.finish(seconds).at(0).point.y, range_card(gallery.ammo[0], {}, {&range, 1})->front().drop,
                    0.002);
    }
}

TEST(Bullets, FlyBitForBitTheSameInAnyLaneAmongAnyNeighbours) {
    Gallery crowd(match_308());
    crowd.ammo.push_back(*Projectile::from(pistol_round()));
    std::vector<Flyer> alone;
    Random random{5};
    for (int row = 0; row < 37; ++row) {
        const AmmoId ammo{static_cast<std::uint32_t>(random.below(2))};
        launch(crowd.bullets, {crowd.ammo},
               {ammo, {0, random.between(0, 900), 0}, random.in_cone({0, 1, 0}, pi), 0.3F});
        alone.push_back({&crowd.ammo[ammo.index],
                         crowd.bullets.position(row),
                         crowd.bullets.velocity(row),
                         {crowd.bullets.drift_x[row], crowd.bullets.drift_z[row]}});
    }
    for (int step = 0; step < 100; ++step) {
        crowd.step();
        for (Flyer& flyer : alone) {
            flyer = flown_for(flyer, Atmosphere({}), 1.0F / 60);
        }
    }
    for (std::size_t row = 0; row < alone.size(); ++row) {
        EXPECT_EQ(crowd.bullets.position(row), alone[row].position);
        EXPECT_EQ(crowd.bullets.velocity(row), alone[row].velocity);
    }
    EXPECT_EQ(crowd.batches, 100);
}

TEST(Bullets, SavedAtAnyStepContinueBitForBit) {
    Gallery first(match_308());
    first.conditions.weather.wind = {{2, 0, 0}, 3, 1};
    first.add({0, 0, -40}, 0.03, Gallery::surface(SurfacePreset::wood));
    first.add({0, -2, 0}, 1, Gallery::surface(SurfacePreset::steel), facing(0, -pi / 2));
    first.add({0, 0, -150}, 0.002, Gallery::surface(SurfacePreset::metal));
    Random random{9};
    for (int i = 0; i < 40; ++i) {
        first.fire(Vec3(0), random.in_cone({0, 0, -1}, 0.1F), random.next(), 0.25F);
    }
    for (int saved_at = 0; saved_at < 20; ++saved_at) {
        Gallery unbroken = first;
        Gallery loaded = first;
        loaded.stepper = {};
        loaded.bullets = *from_bytes<Bullets>(to_bytes(first.bullets));
        for (int step = 0; step < 25; ++step) {
            unbroken.step();
            loaded.step();
        }
        ASSERT_GT(loaded.bullets.size(), 0);
        EXPECT_EQ(to_bytes(loaded.bullets), to_bytes(unbroken.bullets));
        first.step();
    }
}

TEST(Bullets, ASaveWithUnevenColumnsIsRefused) {
    Gallery gallery(match_308());
    gallery.fire();
    gallery.bullets.traced.push_back(0);
    EXPECT_THAT(from_bytes<Bullets>(to_bytes(gallery.bullets)).error().message, testing::HasSubstr("differ in length"));
}

TEST(Bullets, OfUnlistedAmmoVanishAndTheRestKeepTheirOrder) {
    Gallery gallery(match_308());
    for (const float x : {0.0F, 1.0F, 2.0F, 3.0F, 4.0F}) {
        gallery.fire({x, 0, 0});
    }
    gallery.bullets.ammo[1] = {};
    gallery.bullets.ammo[3] = {7};
    gallery.step();
    EXPECT_THAT(gallery.bullets.x, testing::ElementsAre(0, 2, 4));
}

TEST(Bullets, AreNotLaunchedFromNowhereOrToNowhere) {
    Gallery gallery(match_308());
    const float nan = std::numeric_limits<float>::quiet_NaN();
    EXPECT_FALSE(gallery.fire(Vec3(0), Vec3(0)));
    EXPECT_FALSE(gallery.fire(Vec3(0), Vec3(nan)));
    EXPECT_FALSE(gallery.fire({0, nan, 0}));
    EXPECT_FALSE(gallery.fire(Vec3(1e9F)));
    EXPECT_FALSE(launch(gallery.bullets, {gallery.ammo}, {}));
    EXPECT_EQ(gallery.bullets.size(), 0);
}

TEST(Bullets, ExpireInOpenAir) {
    Gallery gallery(match_308());
    gallery.fire();
    EXPECT_TRUE(gallery.finish().empty());
    EXPECT_NEAR(gallery.conditions.time, bullet_lifetime, 0.05);
}

TEST(Bullets, ATracersPathIsReportedUpToWhereItStops) {
    Gallery gallery(match_308());
    gallery.add({0, 0, -20}, 1, {});
    gallery.fire();
    gallery.traced = true;
    gallery.fire();
    gallery.step();
    ASSERT_EQ(gallery.stepper.traces().size(), 1);
    const Trace first = gallery.stepper.traces()[0];
    gallery.step();
    const Trace second = gallery.stepper.traces()[0];
    EXPECT_EQ(first.from, Vec3(0));
    EXPECT_EQ(second.from, first.to);
    EXPECT_NEAR(second.flown, -first.to.z, 1e-3);
    EXPECT_FLOAT_EQ(second.to.z, -20);
}

}  // namespace
}  // namespace enfilade::test
