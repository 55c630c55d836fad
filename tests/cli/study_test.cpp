#include <gmock/gmock.h>

#include "support/command_line.hpp"
#include "support/process.hpp"

namespace enfilade::test {
namespace {

using testing::HasSubstr;

TEST(HallsCommand, PrintsPlotsAndWritesHallsThatCanBePlayed) {
    const Scratch folder;
    const std::vector<std::string> words{
        "halls",  "forest", "--halls",           "2",     "--widths",     "narrow, 5.25",
        "--json", "--plot", folder / "plan.svg", "--out", folder / "game"};
    const nlohmann::json pieces = enfilade(words).json()["pieces"];
    ASSERT_EQ(pieces.size(), 5U);
    EXPECT_EQ(pieces[1], R"({"kind": "hall", "min": [-1.5, 0], "max": [1.5, 16]})"_json);
    EXPECT_EQ(pieces[2], R"({"kind": "corner", "min": [-1.5, 16], "max": [1.5, 21.25]})"_json);
    EXPECT_THAT(folder.read("plan.svg"), HasSubstr(">5.25<"));
    EXPECT_GT(enfilade({"sim", "--content", folder / "game", "--ticks", "30", "--json"}).json()["entities"], 20);
    EXPECT_THAT(enfilade(words).err, HasSubstr("--overwrite"));
    EXPECT_THAT(enfilade({"halls", "forrest"}).err, HasSubstr("did you mean \"forest\""));
    EXPECT_THAT(enfilade({"halls", "forest", "--widths", "0"}).err, HasSubstr("from 0.5 to 100"));
}

TEST(TrialsCommand, APlanHasTheGridThatIsAskedFor) {
    const auto plan = [](const std::string& grid) {
        return enfilade({"--json", "trials", "plan", "standard", "--set", "trials=20", "--set", grid});
    };
    const nlohmann::json planned = plan("grid.percent=[5,10,5,10,40,10,5,10,5]").json();
    EXPECT_EQ(planned["cells"], nlohmann::json({1, 2, 1, 2, 8, 2, 1, 2, 1}));
    ASSERT_EQ(planned["trials"].size(), 20U);
    EXPECT_EQ(planned["trials"][0]["trial"], 1);
    EXPECT_TRUE(planned["trials"][0]["factors"].contains("race"));
    EXPECT_THAT(plan("grid.count=[1,1,1,1,1,1,1,1,1]").err, HasSubstr("the sum is 9"));
    const Printed misused = enfilade({"trials", "run", "standard"});
    EXPECT_EQ(misused.status, 2);
    EXPECT_THAT(misused.err, HasSubstr("See: enfilade trials run --help"));
}

TEST(TrialsCommand, AConfigurationIsMadeRunAndReportedOnAndNoDataAreOverwritten) {
    const Scratch home;
    const auto trials = [&](std::vector<std::string> words) {
        words.insert(words.begin(), {"XDG_CONFIG_HOME=" + home.path().string(), "XDG_DATA_HOME=" + home.path().string(),
                                     program(), "trials"});
        Process process(std::move(words));
        const int status = process.wait();
        return Printed{status, process.out(), process.err()};
    };
    ASSERT_EQ(trials({"config", "create", "short"}).err, "");
    ASSERT_EQ(trials({"config", "set", "short", "trials=16", "practice_trials=2", "fields=condition"}).err, "");
    EXPECT_EQ(trials({"config", "show", "short", "--json"}).json()["trials"], 16);
    const std::vector<std::string> run{"run",          "short",      "--participant", "007",           "--out",
                                       home / "pilot", "--simulate", "--field",       "condition=a=b", "--json"};
    EXPECT_EQ(trials(run).json()["rows"], 18);
    const std::string rows = home.read("pilot/data/subject-007_data.csv");
    EXPECT_THAT(rows, testing::EndsWith(",\"a=b\"\n"));
    EXPECT_EQ(trials(run).status, 1);

    const auto report = [&](const std::string& flag, const std::string& file) {
        return trials(
            {"report", home / "pilot", "--simulated", "--by", "race", "--overwrite", "--json", flag, home / file});
    };
    EXPECT_EQ(report("--html", "pilot.html").json()["groups"]["black"]["trials"], 8);
    EXPECT_THAT(home.read("pilot.html"), HasSubstr("<svg"));
    for (const char* file : {"pilot/data/subject-007_data.csv", "pilot/data/subject-007_data.json"}) {
        EXPECT_THAT(report("--trials-csv", file).err, HasSubstr("never overwritten"));
    }
    EXPECT_EQ(home.read("pilot/data/subject-007_data.csv"), rows);
    EXPECT_EQ(trials({"config", "delete", "short"}).status, 0);
    EXPECT_EQ(trials({"config", "list"}).out, "standard  (shipped)\n");
}

}  // namespace
}  // namespace enfilade::test
