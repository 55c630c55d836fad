#include "enfilade/rules/ballistics/solvers.hpp"
#include "features/bullets/firing.hpp"

namespace enfilade::test {
namespace {

TEST(ShippedAmmo, A308PiercesAWoodenShieldUpCloseAndGlancesOffItFarAwayWhereAPistolRoundJustStops) {
    Firing scene(panel("shield", "wood", 0.1F, Vec3(0), 45));
    const auto outcome = [&](std::string_view ammo, float range) {
        const Vec3 origin(0, 0, range);
        const Projectile& projectile = projectile_of(scene.world().content(), scene.id<AmmoId>(ammo));
        const Lead lead = *lead_target(projectile, conditions_now(scene.world()), {origin, Vec3(0)});
        return outcomes(scene.fire(ammo, origin, lead.direction, 120));
    };
    EXPECT_THAT(outcome("sniper_308", 25), ElementsAre(pierce));
    EXPECT_THAT(outcome("sniper_308", 500), ElementsAre(pierce));
    EXPECT_THAT(outcome("sniper_308", 600), ElementsAre(ricochet));
    EXPECT_THAT(outcome("sniper_308", 800), ElementsAre(ricochet));
    EXPECT_THAT(outcome("pistol_9mm", 2), ElementsAre(stop));
    EXPECT_THAT(outcome("pistol_45", 2), ElementsAre(stop));
}

TEST(ShippedAmmo, NonePiercesTwelveMillimetresOfSteel) {
    Firing scene(panel("plate", "steel", 0.012F, Vec3(0)), Base::shipped);
    ASSERT_GE(scene.world().content().all("ammo").size(), 8);
    for (const Definition& ammo : scene.world().content().all("ammo")) {
        EXPECT_THAT(outcomes(scene.fire(ammo.name(), {0, 0, 0.1F})), ElementsAre(stop)) << ammo.name();
        EXPECT_THAT(outcomes(scene.fire(ammo.name(), {-0.3F, 0, 0.1F}, {3, 0, -1})),
                    ElementsAre(ammo.get<Flight>().stops_at_contact ? stop : ricochet))
            << ammo.name();
    }
}

TEST(ShippedSurfaces, EachCuesSomethingForEveryOutcomeThatItAllows) {
    Firing scene("", Base::shipped);
    for (const Definition& surface : scene.world().content().all("surface")) {
        const Resistance resistance = resistance_of(surface.get<ResistanceRecipe>());
        const auto& effects = surface.get<ImpactEffects>();
        EXPECT_TRUE(effects.stop && (effects.pierce || !resistance.pierceable) &&
                    (effects.ricochet || !resistance.ricochets))
            << surface.name();
    }
}

TEST(AmmoInContent, SlipsThatWouldPassUnnoticedAreRefused) {
    EXPECT_THAT(
        problems_in("ammo.a.flight = { bc = 0.3, mass = 17, muzzle_velocity = 800, diameter = 0.008, length = 0.03 }"),
        testing::ElementsAre(testing::HasSubstr("for grains")));
    EXPECT_THAT(problems_in("surface.a.ballistics.energy_loss = '1 J/mm'"),
                testing::ElementsAre(testing::HasSubstr("\"pierceable\" must be given")));
}

TEST(AmmoInContent, G3AndAMissingFlightAreRefusedAndACustomTableIsTaken) {
    const std::string ammo = "[ammo.odd]\nflight = { bc = 0.3, mass = '175 gr', muzzle_velocity = 800, ";
    EXPECT_THAT(problems_in(ammo + "drag = 'g3' }"),
                ElementsAre(testing::AllOf(HasSubstr("G3"), HasSubstr("custom table"))));
    EXPECT_THAT(problems_in("[ammo.odd]\ntitle = 'Odd'"), ElementsAre(HasSubstr("flight")));
    EXPECT_THAT(problems_in(ammo + "drag = 'custom', drag_table = [[0, 0.2], [2, 0.4]] }"), ElementsAre());
}

}  // namespace
}  // namespace enfilade::test
