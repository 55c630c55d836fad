#include <ranges>

#include "core/csv.hpp"
#include "study/laboratory.hpp"

namespace enfilade::test {
namespace {

using testing::Contains;
using testing::Not;

const std::string two_people = R"(participant,trial,practice,coat,armed,response,rt_ms
007,-1,1,red,1,hold,300
007,1,0,red,1,shoot,400.5
007,2,0,red,1,shoot,499.5
007,3,0,red,1,none,
007,4,0,red,0,hold,600
007,5,0,blue,1,shoot,90
007,6,0,blue,0,hold,700
7,1,0,red,1,hold,500
7,2,0,red,0,shoot,500
7,3,0,blue,1,shoot,500
7,4,0,blue,0,shoot,500
)";

TEST(TrialReport, CorrectsEachParticipantThenAveragesAndCountsItsExclusions) {
    const Scratch folder;
    const std::filesystem::path file = folder.write("a.csv", two_people);
    // From tables of the normal distribution: z(5/6), z(3/4) and z(5/8).
    // NOLINTNEXTLINE(modernize-use-std-numbers): the last is near 1/pi by chance
    constexpr std::array z{0.967421566, 0.674489750, 0.318639364};
    const Json all = report_on(file);
    EXPECT_EQ(all["groups"]["red"]["hit_rate"], 0.5);
    EXPECT_EQ(all["groups"]["red"]["rt_hit_ms"], 450);
    EXPECT_NEAR(all["groups"]["red"]["d_prime"].get<double>(), (z[0] + z[1] - (2 * z[1])) / 2, 1e-8);
    EXPECT_THAT(all["warnings"].get<Texts>(), ElementsAre(R"(participant "7" may be incomplete: 4 of 6 trials)"));

    const Json sifted =
        report_on(file, {.by = "COAT", .timeouts_hold = true, .least_rt_ms = 100, .least_accuracy = 0.6});
    EXPECT_EQ(sifted["excluded"], Json::parse(R"({"practice_trials": 1, "quick_trials": 1, "participants": ["7"]})"));
    EXPECT_NEAR(sifted["groups"]["red"]["criterion"].get<double>(), (z[1] - z[2]) / 2, 1e-8);
    EXPECT_TRUE(sifted["groups"]["blue"]["d_prime"].is_null());

    const TrialData data = must(read_trials(Texts{file}, false));
    const Analysis analysis = must(analyse(data, {.least_rt_ms = 100}));
    EXPECT_THAT(report_text(data, analysis),
                testing::AllOf(HasSubstr("left out of both rates"), HasSubstr("quicker than 100 ms")));
    EXPECT_THAT(merged_trials_csv(data, analysis), HasSubstr("\n\"007\",5,1,shoot,90,0,\"blue\",1,"));
    EXPECT_THAT(participants_csv(analysis), HasSubstr("\n\"007\",\"red\",4,1,2,0,0,1,1,0,1.64"));
    EXPECT_THAT(analyse(data, {.by = "cot"}), fails_with("coat"));
    EXPECT_THAT(analyse(data, {.timeouts_hold = true, .least_accuracy = 0.9}), fails_with("leave no trial"));
}

TEST(TrialReport, IsTheSameHoweverASpreadsheetSavedTheFile) {
    const Scratch folder;
    const Json plain = report_on(folder.write("a.csv", two_people));
    Texts forms = as_spreadsheets_save(two_people);
    forms.push_back(swapped(swapped(swapped(two_people, "shoot", "Shoot"), "red,0", "RED,FALSE"), "rt_ms", "RT (ms)"));
    for (const std::string& form : forms) {
        EXPECT_EQ(report_on(folder.write("a.csv", form)), plain) << form;
    }
}

TEST(TrialReport, NamesTheLineAndTheCauseOfWhatItCannotRead) {
    const Scratch folder;
    for (const auto& [old, fresh, cause] : {
             std::array{"400.5", "400,5", "a.csv:3: the row has more cells"},
             {"400.5", "\"1,400\"", "a.csv:3: rt_ms \"1,400\" is unclear"},
             {"400.5", "", "a.csv:3: rt_ms is missing"},
             {"400.5", "-4", "a.csv:3: rt_ms must be"},
             {"none", "late", "a.csv:5: response must be"},
             {"red,0,hold", "red,2,hold", "a.csv:6: armed must be 0 or 1"},
             {"007,6", "007,5", "a.csv:8: trial 5 of participant \"007\" is a duplicate of"},
             {"response", "key", "a.csv:1: there is no column \"response\""},
             {"participant", "PK\x03\x04", "save the table as CSV"},
         }) {
        EXPECT_THAT(read_trials(Texts{folder.write("a.csv", swapped(two_people, old, fresh))}, false),
                    fails_with(cause));
    }
    EXPECT_THAT(read_trials(Texts{folder / "none.csv"}, false), fails_with("none.csv"));
}

TEST(TrialReport, KeepsAParticipantWhoseIdBeginsLikeAComment) {
    const Scratch folder;
    const Json report = report_on(folder.write("a.csv", "# Spring term\n" + swapped(two_people, "\n7,", "\n#7,")));
    EXPECT_EQ(report["overall"]["participants"], 2);
    EXPECT_EQ(report["overall"]["trials"], 10);
}

TEST_F(Laboratory, AReportListsEveryFileAndFlagsWhatIsAmiss) {
    const std::filesystem::path first = sit("a", 10);
    const std::filesystem::path torn = sit("b", 7, {"window=0.6"});
    home.write(torn, home.read(torn) + R"("b",6,0,2,"r)");
    sit("c", 1);
    StudyRun model = must(prepare("d", {}, true));
    must(simulate(model));
    home.write(folder / "budget.csv", "item,cost\ntea,2\n");
    home.write(folder / "notes.docx", "");

    const Json report = report_on(folder);
    EXPECT_EQ(report["files"], (Json{{{"file", first}, {"trials", 8}}, {{"file", torn}, {"trials", 5}}}));
    Texts reasons;
    for (const Json& skipped : report["skipped"]) {
        reasons.push_back(skipped["reason"]);
    }
    EXPECT_THAT(reasons, ElementsAre(HasSubstr("no trial file"), HasSubstr("no real trial"), HasSubstr("simulated"),
                                     HasSubstr("not a CSV")));
    EXPECT_THAT(report["warnings"].get<Texts>(), ElementsAre(HasSubstr("torn"), testing::EndsWith(" in window"),
                                                             HasSubstr("\"b\" is incomplete: 5 of 8")));
    EXPECT_THAT(report_on(folder, {}, true)["warnings"].get<Texts>(),
                Contains(HasSubstr("8 of the trials are simulated")));

    // A merged file that is left in the folder is not counted again, but a copy is refused.
    const TrialData data = must(read_trials(Texts{folder, first}, false));
    const std::filesystem::path merged =
        home.write(folder / "merged.csv", merged_trials_csv(data, must(analyse(data, {}))));
    EXPECT_EQ(report_on(folder)["groups"], report["groups"]);
    EXPECT_EQ(report_on(merged)["groups"], report["groups"]);
    home.write(folder / "copy.csv", home.read(first));
    EXPECT_THAT(read_trials(Texts{folder}, false), fails_with("duplicate"));
}

TEST_F(Laboratory, APlantedBiasIsRecovered) {
    const Texts settings{"trials=200", "practice_trials=0", "window=5", "simulation.d_prime=1.5",
                         "simulation.bias.coat.red=-0.4"};
    for (int participant = 0; participant < 12; ++participant) {
        StudyRun run = must(prepare(std::to_string(participant), settings, true));
        must(simulate(run));
    }
    EXPECT_THAT(analyse(must(read_trials(Texts{folder}, false)), {}), fails_with("it is simulated"));
    // With 600 trials for each rate, a criterion's standard error is 0.04, and that of d′ is twice that.
    const Json report = report_on(folder, {}, true);
    EXPECT_NEAR(report["groups"]["red"]["criterion"].get<double>(), -0.4, 0.12);
    EXPECT_NEAR(report["groups"]["blue"]["criterion"].get<double>(), 0, 0.12);
    EXPECT_NEAR(report["groups"]["blue"]["d_prime"].get<double>(), 1.5, 0.24);
    EXPECT_LT(report["differences"][0]["criterion"]["p"].get<double>(), 0.001);
    EXPECT_GT(report["differences"][0]["d_prime"]["p"].get<double>(), 0.01);
}

TEST_F(Laboratory, AStimulusListThatWasEditedBetweenTwoRunsIsFlagged) {
    for (const std::string id : {"a", "b"}) {
        home.write("list.csv", "id,coat,figure,armed,unarmed\nr,red,body,gun,cup\n" + id + ",blue,body,gun,cup\n");
        sit(id, 10, Texts{"stimuli=" + (home / "list.csv").string()});
    }
    EXPECT_THAT(report_on(folder)["warnings"].get<Texts>(), ElementsAre(testing::EndsWith(" in stimuli")));
}

TEST_F(Laboratory, NamesLikeFormulasMarkupOrPathsStayText) {
    home.write("list.csv", "id,coat,figure,armed,unarmed\n@r,=1+1,body,gun,cup\n-b,<b>x</b>,body,gun,cup\n");
    const Texts settings{"stimuli=" + (home / "list.csv").string(), R"(factors.coat={ "=1+1" = 1, "<b>x</b>" = 1 })"};
    const Texts ids{"#1", "'=x", "../../up", "/root", "<script>a</script>", "=SUM(A1;\"B\",2)", "é"};
    Texts tables;
    for (const std::string& id : ids) {
        const std::filesystem::path file = sit(id, 10, settings);
        EXPECT_EQ(file.parent_path(), folder / "data");
        EXPECT_THAT(file.filename().string(), testing::MatchesRegex("subject-[a-zA-Z0-9]+_data\\.csv"));
        tables.push_back(home.read(file));
    }
    const TrialData data = must(read_trials(Texts{folder}, false));
    const Analysis analysis = must(analyse(data, {}));
    EXPECT_THAT(analysis.groups, ElementsAre(testing::Key("<b>x</b>"), testing::Key("=1+1")));
    EXPECT_TRUE(std::ranges::equal(std::views::keys(analysis.overall.participants), ids));

    tables.insert(tables.end(), {merged_trials_csv(data, analysis), participants_csv(analysis)});
    for (const std::string& table : tables) {
        for (const CsvRow& row : must(parse_csv(table, "")).rows) {
            EXPECT_THAT(row.cells, testing::Each(Not(testing::ContainsRegex("^([=+@]|-[^0-9])"))));
        }
    }
    const std::string page = report_html(data, analysis);
    EXPECT_THAT(page, testing::AllOf(HasSubstr("<svg"), HasSubstr("&#60;b&#62;x")));
    EXPECT_THAT(page, Not(testing::ContainsRegex("<script|<b>|src=|href=|nan\"")));
}

}  // namespace
}  // namespace enfilade::test
