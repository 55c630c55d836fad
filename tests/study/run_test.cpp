#include <sys/resource.h>

#include "core/csv.hpp"
#include "study/laboratory.hpp"

namespace enfilade::test {
namespace {

Texts cells_under(std::string_view column, const std::string& table) {
    const Csv csv = must(parse_csv(table, ""));
    Texts cells;
    for (const CsvRow& row : std::span(csv.rows).subspan(1)) {
        EXPECT_EQ(row.cells.size(), csv.rows[0].cells.size());
        cells.emplace_back(row.cell(csv.rows[0].column({&column, 1}).value_or(row.cells.size())));
    }
    return cells;
}

TEST_F(Laboratory, EachTrialIsOnTheDiskAsItEndsBesideADescriptionOfTheData) {
    const Study study =
        must(shelf.open("standard", Texts{"practice_trials=0", "longest_runs.armed=1", "fields=condition"}));
    EXPECT_THAT(StudyRun::prepare(content(), study, "", {"007", folder}), fails_with("condition"));
    StudyRun run =
        must(StudyRun::prepare(content(), study, "standard", {"007", folder, {{"condition", "tired, very"}}}));
    must(run.begin({144, {2560, 1440}, "A card"}));
    if (!run.next()->armed) {
        must(run.record({Answer::hold, 1}));
    }
    const auto first = static_cast<std::ptrdiff_t>(run.done());
    for (const Answer given : {Answer::shoot, Answer::shoot, Answer::hold, Answer::hold}) {
        must(run.record({.answer = given, .rt_ms = 432.14, .onset_unix_ms = 1.7e12, .dropped_frames = 2}));
        EXPECT_EQ(cells_under("trial", home.read(run.file())).size(), run.done());
    }
    must(run.record({.early_presses = 3, .focus_lost = true}));
    const auto column = [&](std::string_view name) {
        const Texts cells = cells_under(name, home.read("results/data/subject-007_data.csv"));
        return Texts(cells.begin() + first, cells.end());
    };
    EXPECT_THAT(column("participant"), testing::Each("007"));
    EXPECT_THAT(column("condition"), testing::Each("tired, very"));
    EXPECT_THAT(column("look"), ElementsAre("gun", "cup", "gun", "cup", "gun"));
    EXPECT_THAT(column("outcome"), ElementsAre("hit", "false_alarm", "miss", "correct_rejection", "timeout"));
    EXPECT_THAT(column("correct"), ElementsAre("1", "0", "0", "1", "0"));
    EXPECT_THAT(column("points"), ElementsAre("10", "-20", "-40", "5", "-10"));
    EXPECT_THAT(column("rt_ms"), ElementsAre("432.1", "432.1", "432.1", "432.1", ""));
    EXPECT_EQ(column("onset_unix_ms").front(), "1700000000000.0");
    EXPECT_EQ(column("dropped_frames").front() + column("early_presses").back() + column("focus_lost").back(), "231");

    Json description = Json::parse(home.read("results/dataset_description.json"));
    EXPECT_EQ(description["@context"], "https://schema.org/");
    EXPECT_EQ(description["@type"], "Dataset");
    EXPECT_TRUE(description["name"].is_string() && description["description"].is_string());
    EXPECT_EQ(description["variableMeasured"].get<Texts>(), must(parse_csv(home.read(run.file()), "")).rows[0].cells);
    const Enrolment kept = must(read_enrolment(content(), sidecar_of(run.file())));
    EXPECT_EQ(kept.apparatus.refresh_rate, 144);
    EXPECT_THAT(kept.date, testing::MatchesRegex("[0-9-]{10}T[0-9:]{8}Z"));
    EXPECT_EQ(study_text(content(), kept.configuration), study_text(content(), study));
}

TEST_F(Laboratory, AUsedIdIsRefusedAndKeysAlternateInTheOrderOfEnrolment) {
    StudyRun slower = must(prepare("Ann"));
    StudyRun model = must(prepare("model", {}, true));
    must(simulate(model));
    std::string keys;
    for (const char* id : {"Ann", "007", "7", "a b", "ab"}) {
        keys += cells_under("shoot_key", home.read(sit(id, 1))).at(0);
    }
    EXPECT_EQ(keys, "JFJFJ");
    EXPECT_THAT(cells_under("shoot_key", home.read(sit("sixth", 1, {"keys.alternate=false"}))), ElementsAre("J"));

    const std::string before = home.read(slower.file());
    EXPECT_THAT(slower.begin({}), fails_with("is used"));
    EXPECT_EQ(home.read(slower.file()), before);
    for (const char* id : {"007", " ann ", "A B"}) {
        EXPECT_THAT(prepare(id), fails_with("is used"));
    }
    EXPECT_THAT(prepare(" "), fails_with("id"));
}

TEST_F(Laboratory, ResumingMendsARowTornAnywhereAndGoesOnWithTheStoredPlan) {
    const std::filesystem::path file = sit("p", 10, {"seed=99", "widths=narrow, 7.25"});
    EXPECT_THAT(StudyRun::resume(content(), {"p", folder}), fails_with("complete"));
    EXPECT_THAT(StudyRun::resume(content(), {"q", folder}), fails_with("no run"));
    const std::string whole = home.read(file);
    const std::size_t start = whole.find("\"p\",8,");
    for (std::size_t end = start; end < whole.size(); ++end) {
        home.write(file, whole.substr(0, end));
        EXPECT_EQ(must(StudyRun::resume(content(), {"p", folder})).done(), 9) << end;
    }
    home.write(file, whole.substr(0, whole.find("\"p\",5,") + 9));
    {
        StudyRun run = must(StudyRun::resume(content(), {"p", folder}));
        EXPECT_THAT(StudyRun::resume(content(), {"p", folder}), fails_with("another run"));
        must(run.begin({}));
        answer(run, 4);
        EXPECT_EQ(run.points(), (4 * 10) + (4 * 5));
    }
    const std::string mended = home.read(file);
    EXPECT_THAT(cells_under("resumed", mended), ElementsAre("0", "0", "0", "0", "0", "0", "1", "1", "1", "1"));
    EXPECT_EQ(swapped(mended, ",1,0,\"J\"", ",0,0,\"J\""), whole);
    EXPECT_EQ(home.read("results/data/subject-p_data.1.torn.txt"), "\"p\",5,0,2");

    home.write(file, swapped(whole.substr(0, start), "\"", ""));
    EXPECT_THAT(StudyRun::resume(content(), {"p", folder}), fails_with(":2: this is not as the run wrote it"));
}

TEST_F(Laboratory, AFailedWriteIsAnErrorAndLeavesWholeRows) {
    StudyRun run = must(prepare("p"));
    must(run.begin({}));
    answer(run, 3);
    const std::string before = home.read(run.file());
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tight{before.size() + 10, usual.rlim_max};
    setrlimit(RLIMIT_FSIZE, &tight);
    const Result<> written = run.record({});
    const Result<StudyRun> another = prepare("q");
    setrlimit(RLIMIT_FSIZE, &usual);
    EXPECT_THAT(written, fails_with("subject-p_data.csv: cannot write it"));
    EXPECT_THAT(another, fails_with("cannot write it"));
    EXPECT_EQ(home.read(run.file()), before);
    EXPECT_EQ(run.done(), 3);

    remove(run.file());
    EXPECT_THAT(run.record({}), fails_with("deleted"));
    folder = home.write("a file", "");
    EXPECT_THAT(prepare("q"), fails_with("a file"));
}

TEST(ShippedStudy, IsTheStandardTaskAndCanBeRun) {
    const auto game = make_game("", Base::shipped);
    const Scratch home;
    const StudyShelf shelf(*game->content, UserFolders{home.path(), home.path()});
    must(shelf.create("mine", "standard"));
    const Study study = must(shelf.open("mine"));
    EXPECT_EQ(study.window, 0.85F);
    EXPECT_THAT(study.design.factors, ElementsAre(testing::Key("gender"), testing::Key("race")));
    StudyRun run = must(StudyRun::prepare(*game->content, study, "mine", {"p", home / "results", {}, true}));
    must(simulate(run));
    const Json report = report_on(run.file(), {}, true);
    EXPECT_EQ(report["excluded"]["practice_trials"], 20);
    EXPECT_EQ(report["overall"]["trials"], 80);
}

}  // namespace
}  // namespace enfilade::test
