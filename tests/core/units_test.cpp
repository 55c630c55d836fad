#include "enfilade/core/units.hpp"

#include <gmock/gmock.h>

#include "enfilade/core/problem.hpp"

namespace enfilade::test {
namespace {

TEST(Units, ConvertToPublishedValues) {
    EXPECT_NEAR(*parse_quantity("175 gr", Quantity::mass), 0.01133981, 1e-8);
    EXPECT_NEAR(*parse_quantity("2600fps", Quantity::speed), 792.48, 1e-9);
    EXPECT_NEAR(*parse_quantity(" +100YD ", Quantity::length), 91.44, 1e-9);
    EXPECT_NEAR(*parse_quantity("1 moa", Quantity::angle), 0.000290888, 1e-9);
    EXPECT_NEAR(*parse_quantity("180", Quantity::angle), 3.14159265, 1e-8);
    EXPECT_NEAR(*parse_quantity("59\u00A0°F", Quantity::temperature), 15, 1e-9);
    EXPECT_NEAR(*parse_quantity("29.92 inHg", Quantity::pressure), 101320.8, 0.1);
    EXPECT_NEAR(*parse_quantity("1013", Quantity::pressure, "hPa"), 101300, 1e-9);
    EXPECT_NEAR(*parse_quantity("600 rpm", Quantity::frequency), 10, 1e-9);
    EXPECT_NEAR(*parse_quantity("78%", Quantity::share), 0.78, 1e-9);
}

TEST(Units, SayWhyTextIsRefused) {
    using testing::HasSubstr;
    EXPECT_EQ(parse_quantity("3 kg", Quantity::time).error().message,
              "unknown unit \"kg\" in \"3 kg\"; expected s, ms or min");
    EXPECT_THAT(parse_quantity("1,5 m", Quantity::length).error().message, HasSubstr("comma"));
    EXPECT_THAT(parse_quantity("", Quantity::length).error().message, HasSubstr("not a number"));
    for (const char* text : {"nan", "inf", "1e999", "1e308 km"}) {
        EXPECT_THAT(parse_quantity(text, Quantity::length).error().message, HasSubstr("finite")) << text;
    }
}

TEST(Problem, MarksTheColumnInCodePoints) {
    EXPECT_EQ(to_string(Problem{"a.toml", 3, 6, "wrong", "é\t= [x]"}), "a.toml:3:6: wrong\n    é\t= [x]\n     \t   ^");
}

TEST(Problem, SuggestsANearNameOrListsAFew) {
    const std::vector<std::string_view> known{"health", "stamina", "air"};
    EXPECT_EQ(suggest("helth", known), "; did you mean \"health\"?");
    EXPECT_EQ(suggest("ARI", known), "; did you mean \"air\"?");
    EXPECT_EQ(suggest("mana_pool", known), "; expected health, stamina or air");
}

}  // namespace
}  // namespace enfilade::test
