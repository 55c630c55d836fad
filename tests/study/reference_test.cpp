#include "support/reference.hpp"

#include "study/laboratory.hpp"

namespace enfilade::test {
namespace {

/// The reference has eleven figures.
void expect_figure(const Json& ours, const Json& theirs) {
    EXPECT_NEAR(ours.get<double>(), theirs.get<double>(), 1e-9 * std::abs(theirs.get<double>()));
}

void expect_group(const Json& ours, const Json& theirs) {
    const Json& counts = theirs.at("counts");
    EXPECT_EQ(ours.at("participants"), theirs.at("participants"));
    EXPECT_EQ(ours.at("trials"), counts.at("trials"));
    EXPECT_EQ(ours.at("timeouts"), counts.at("timeouts_armed").get<int>() + counts.at("timeouts_unarmed").get<int>());
    for (const Measure& measure : measures) {
        const std::string key = swapped(swapped(std::string(measure.key), "false_alarm", "fa"), "criterion", "c");
        SCOPED_TRACE(key);
        expect_figure(ours.at(measure.key), theirs.at("mean_of_participants").at(key));
    }
    // R's qt(0.975, 35), over the root of 36.
    const double half = 2.03010792825034 * theirs.at("sd_of_participants").at("d_prime").get<double>() / 6;
    expect_figure(ours.at("ci95").at("d_prime").at(1), ours.at("d_prime").get<double>() + half);
}

TEST(TrialReference, TheReportOnRealTrialsMatchesUnderBothTimeOutRules) {
    SKIP_WITHOUT_REFERENCE();
    const Json expected = Json::parse(std::ifstream(reference("trials/expected.json")));
    for (const bool hold : {false, true}) {
        const Json& theirs = expected.at(hold ? "timeouts_as_hold" : "timeouts_excluded");
        const Json ours = report_on(reference("trials/shooter_tidy.csv"), {.timeouts_hold = hold});
        EXPECT_EQ(ours.at("by"), "race");
        EXPECT_EQ(ours.at("timeout_rule"), hold ? "hold" : "exclude");
        EXPECT_EQ(ours.at("warnings"), Json::array());
        for (const auto& [level, group] : theirs.at("by_race").items()) {
            SCOPED_TRACE(level);
            expect_group(level == "all" ? ours.at("overall") : ours.at("groups").at(level), group);
        }
        for (const auto& [key, test] : theirs.at("paired_black_minus_white").items()) {
            SCOPED_TRACE(key);
            const Json& difference = ours.at("differences").at(0).at(key == "c" ? "criterion" : key);
            expect_figure(difference.at("mean"), test.at("mean"));
            expect_figure(difference.at("t"), test.at("t"));
            expect_figure(difference.at("p"), test.at("p_two_sided"));
            expect_figure(difference.at("ci95").at(0), test.at("ci95").at(0));
            expect_figure(difference.at("ci95").at(1), test.at("ci95").at(1));
        }
    }
}

TEST(TrialReference, TheGridIsApportionedAlike) {
    SKIP_WITHOUT_REFERENCE();
    const Json file = Json::parse(std::ifstream(reference("trials/apportionment.json")));
    for (const Json& each : file.at("cases")) {
        const TrialGrid grid{each.at("percentages").get<std::vector<double>>()};
        EXPECT_TRUE(find_faults(grid).empty()) << each;
        EXPECT_EQ(apportion(grid, each.at("trials").get<int>(), {}), each.at("expected").get<CellCounts>()) << each;
    }
}

}  // namespace
}  // namespace enfilade::test
