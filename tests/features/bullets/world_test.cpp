#include "enfilade/rules/ballistics/solvers.hpp"
#include "enfilade/world/solids.hpp"
#include "features/bullets/firing.hpp"

namespace enfilade::test {
namespace {

TEST(BulletsInAWorld, LandWhereTheCardSays) {
    Firing scene("[level.test.weather]\nair = { temperature = 30, pressure = '900 hPa' }\nwind.velocity = [3, 0, 1]\n" +
                 panel("butt", "", 1, {0, 0, -1000}));
    const CardSetup setup{.elevation = 0.012F, .twist = 0.254F, .air = {30, 90000}, .wind = {-1, 0, 3}};
    const float range = 1000;
    const Projectile& round = projectile_of(scene.world().content(), scene.id<AmmoId>("sniper_308"));
    const CardRow row = range_card(round, setup, {&range, 1})->front();

    scene.load("sniper_308", Vec3(0), forward(facing(0, setup.elevation)), setup.twist);
    const BulletHit hit = scene.collect<BulletHit>(150).at(0);
    EXPECT_NEAR(hit.point.y, row.drop, 0.0005);
    EXPECT_NEAR(hit.point.x, row.windage, 0.0005);
    EXPECT_NEAR(hit.energy_before, row.energy, 0.01);
}

TEST(BulletsInAWorld, ASolvedShotLandsWithinMillimetresAtAKilometreInGusts) {
    Firing scene("[level.test.weather]\nwind = { velocity = [3, 0, 0], gusts = 3, gust_period = 2 }\n" +
                 panel("butt", "", 1, {0, 0, -1000}));
    scene.run(77);
    const Vec3 wind = wind_now(scene.world());
    const Projectile& round = projectile_of(scene.world().content(), scene.id<AmmoId>("sniper_338"));
    const Vec3 target(4, 2, -1000);
    scene.load("sniper_338", Vec3(0),
               lead_target(round, conditions_now(scene.world()), {.target = target, .twist = 0.25F})->direction, 0.25F);
    EXPECT_LT(glm::distance(scene.collect<BulletHit>(120).at(0).point, target), 0.003F);
    EXPECT_NE(wind_now(scene.world()), wind);
}

TEST(BulletsInAWorld, SavedInTheAirContinueAsIfNeverStopped) {
    const std::string toml = "[level.test.weather]\nwind.gusts = 4\n" + panel("fence", "wood", 0.02F, {0, 0, -20}) +
                             panel("side", "steel", 0.02F, {3, 0, -60}, 80) +
                             panel("crate", "plastic", 0.01F, {0, 0, -90}) + "body = { mass = 5 }\n";
    const auto game = make_game(toml, Base::common, firing_features());
    for (const Tick saved_at : {1, 2, 5, 9, 20}) {
        Firing unbroken(game);
        Firing broken(game, 2);
        for (Firing* scene : {&unbroken, &broken}) {
            Random random{6};
            for (int i = 0; i < 300; ++i) {
                scene->load(i % 2 == 0 ? "sniper_308" : "pistol_9mm", Vec3(0), random.in_cone({0, 0, -1}, 0.1F), 0.25F);
            }
            scene->run(saved_at);
        }
        broken.reload();
        ASSERT_GT(broken.world().resource<Bullets>().size(), 100);
        EXPECT_EQ(broken.collect<BulletHit>(40).size(), unbroken.collect<BulletHit>(40).size());
        EXPECT_EQ(broken.play.hash(), unbroken.play.hash());
    }
}

TEST(BulletsInAWorld, KeepTheirAmmoWhenDefinitionsAreAddedAfterASave) {
    Firing scene("");
    scene.load("slug");
    scene.run(1);
    scene.reload(make_game("[ammo.aaa]\nextends = 'pistol_45'", Base::common, firing_features()));
    EXPECT_THAT(scene.world().resource<Bullets>().ammo, ElementsAre(scene.id<AmmoId>("slug")));
}

TEST(BulletsInAWorld, GiveALooseBodyTheMomentumThatTheyLose) {
    Firing scene(R"(
        [level.test.objects.block]
        position = [0, 0, -1]
        block = { shape = "box", size = [0.5, 0.5, 0.5] }
        body = { mass = 4, gravity_factor = 0 })");
    const BulletHit hit = scene.fire("slug", Vec3(0), {0, 0, -1}, 2).at(0);
    EXPECT_NEAR(scene.get<Body>("block").velocity.z, -std::sqrt(2 * hit.energy_before * 0.02835) / 4, 0.01);
}

TEST(BulletsInAWorld, CueBothFacesOfWhatTheyPierceAndStreakIfTheyAreTracers) {
    Firing scene(panel("gunner", "", 0.2F, {0, 0, -0.1F}) + panel("board", "wood", 0.02F, {0, 0, -5}));
    scene.load("sniper_308", Vec3(0), {0, 0, -1}, 0, scene["gunner"]);
    scene.load("pistol_9mm", Vec3(0), {0, 0, 1});
    scene.run(1);
    const std::span<const Cue> cues = scene.world().events<Cue>();
    ASSERT_EQ(cues.size(), 2);
    EXPECT_EQ(cues[0].effect, scene.id<EffectId>("impact_wood"));
    EXPECT_EQ(cues[1].on, scene["board"]);
    EXPECT_NEAR(cues[0].direction.z, 1, 1e-6);
    EXPECT_NEAR(cues[1].direction.z, -1, 1e-6);
    EXPECT_NEAR(cues[1].position.z, -5.02, 1e-4);
    const std::span<const Streak> streaks = scene.world().events<Streak>();
    ASSERT_EQ(streaks.size(), 2);
    EXPECT_EQ(streaks[1].by, scene["gunner"]);
    EXPECT_NEAR(streaks[1].flown, 5.02, 0.001);
}

}  // namespace
}  // namespace enfilade::test
