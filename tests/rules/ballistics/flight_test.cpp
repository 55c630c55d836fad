#include <fstream>

#include <gmock/gmock.h>

#include "enfilade/rules/ballistics/solvers.hpp"
#include "rules/ballistics/gallery.hpp"
#include "support/reference.hpp"

namespace enfilade::test {
namespace {

using testing::HasSubstr;

std::string refusal(const Flight& flight) {
    return Projectile::from(flight).error().message;
}

CardRow row_at(const Flight& flight, float range, const CardSetup& setup = {}) {
    return range_card(*Projectile::from(flight), setup, {&range, 1})->front();
}

TEST(Flight, RefusesG3AndG4AndPointsToCustomTables) {
    EXPECT_THAT(refusal({.drag = DragModel::g3, .bc = 0.3F}),
                testing::AllOf(HasSubstr("G3"), HasSubstr("custom table")));
    EXPECT_THAT(refusal({.drag = DragModel::g4, .bc = 0.3F}),
                testing::AllOf(HasSubstr("G4"), HasSubstr("custom table")));
}

TEST(Flight, SaysWhatIsMissingOrOutOfOrder) {
    EXPECT_THAT(refusal({}), HasSubstr("needs a bc"));
    EXPECT_THAT(refusal({.bc = 0.3F, .mass = 0}), HasSubstr("mass: must be"));
    EXPECT_THAT(refusal({.bc = 0.001F}), HasSubstr("too abruptly"));
    EXPECT_THAT(refusal({.bc = 0.3F, .drag_table = {{0, 1}, {1, 1}}}), HasSubstr("only with"));
    EXPECT_THAT(refusal({.drag = DragModel::custom, .bc = 0.3F}), HasSubstr("from 2 to"));
    EXPECT_THAT(refusal({.drag = DragModel::custom, .drag_table = {{0, 1}, {1, 1}}}), HasSubstr("or a diameter"));
    EXPECT_THAT(refusal({.drag = DragModel::custom, .bc = 0.3F, .drag_table = {{1, 1}, {1, 2}}}),
                HasSubstr("drag_table.1: Mach numbers must rise"));
}

TEST(Flight, ACustomCopyOfAStandardTableFliesTheSame) {
    Flight custom = match_308();
    custom.drag = DragModel::custom;
    custom.drag_table = standard_drag(DragModel::g7);
    EXPECT_EQ(row_at(custom, 1000).drop, row_at(match_308(), 1000).drop);
}

TEST(Flight, ABulletsOwnConstantDragSlowsItExponentiallyWithDistance) {
    // The table covers neither end of the flight, so this also shows that it is level beyond them.
    const Flight ball{
        .drag = DragModel::custom, .mass = 0.01F, .diameter = 0.008F, .drag_table = {{1.9, 0.3}, {2, 0.3}}};
    const double area = std::numbers::pi * 0.004 * 0.004;
    EXPECT_NEAR(row_at(ball, 300).speed, 800 * std::exp(-1.225 * 0.3 * area / (2 * 0.01) * 300), 0.05);
}

TEST(Flight, CarriesEveryPublishedDragFigure) {
    SKIP_WITHOUT_REFERENCE();
    const std::vector<Choice> models = choices_of(DragModel{});
    for (std::size_t model = 0; model < static_cast<std::size_t>(DragModel::custom); ++model) {
        std::ifstream file(reference("ballistics/drag") / (std::string(models[model].name) + ".csv"));
        file.ignore(100, '\n');
        std::vector<Vec2> published;
        Vec2 point;
        for (char comma = 0; file >> point.x >> comma >> point.y;) {
            published.push_back(point);
        }
        EXPECT_EQ(standard_drag(static_cast<DragModel>(model)), published) << models[model].name;
    }
}

TEST(Air, FollowsTheStandardAtmosphere) {
    EXPECT_NEAR(air_density({}), 1.2250, 1e-4);
    EXPECT_NEAR(air_density({}, 3000), 0.9091, 2e-4);
    EXPECT_NEAR(air_density({.altitude = 2000}, 1000), 0.9091, 2e-4);
    EXPECT_NEAR(speed_of_sound({}), 340.29, 0.01);
    EXPECT_NEAR(speed_of_sound({}, 3000), 328.58, 0.01);
}

TEST(Air, IsThinnerWhenHotOrDamp) {
    EXPECT_NEAR(air_density({.temperature = 30}), 1.1644, 2e-4);
    EXPECT_NEAR(air_density({.temperature = 30, .humidity = 1}), 1.146, 1e-3);
}

TEST(Wind, GustsAreSmoothBoundedLevelAndSeeded) {
    const Conditions day{.weather = {.wind = {{3, 1, 0}, 2, 4}}, .seed = {7}};
    float strongest = 0;
    Vec3 sum{0};
    constexpr int samples = 6000;
    for (int i = 0; i < samples; ++i) {
        const Vec3 gust = wind_at(day, i * 0.1) - day.weather.wind.velocity;
        ASSERT_LT(glm::distance(wind_at(day, i * 0.1 + 0.01), wind_at(day, i * 0.1)), 0.025F);
        ASSERT_EQ(gust.y, 0);
        strongest = std::max(strongest, glm::length(gust));
        sum += gust;
    }
    EXPECT_THAT(strongest, testing::AllOf(testing::Gt(1.5F), testing::Le(2.0F)));
    EXPECT_LT(glm::length(sum / float{samples}), 0.2F);
    EXPECT_EQ(wind_at(day, 5), wind_at({day.weather, day.seed, 5}));
    EXPECT_NE(wind_at(day, 5), wind_at({day.weather, {8}, 5}));
}

TEST(Resistance, PresetsAreValidAndARecipeChangesOnlyWhatItNames) {
    for (std::size_t preset = 0; preset < choices_of(SurfacePreset{}).size(); ++preset) {
        EXPECT_TRUE(find_faults(resistance_of(static_cast<SurfacePreset>(preset))).empty());
    }
    Resistance expected = resistance_of(SurfacePreset::wood);
    expected.energy_loss = 5;
    const Resistance made = resistance_of({.preset = SurfacePreset::wood, .energy_loss = 5});
    EXPECT_TRUE(identical(type_of<Resistance>(), &made, &expected));
    EXPECT_EQ(find_faults(ResistanceRecipe{.preset = SurfacePreset::wood, .least_deflection = 1}).size(), 1);
}

}  // namespace
}  // namespace enfilade::test
