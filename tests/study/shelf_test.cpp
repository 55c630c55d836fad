#include "study/laboratory.hpp"

namespace enfilade::test {
namespace {

using namespace std::string_view_literals;

/// Two pixels: red above blue.
constexpr std::string_view tiny_png =
    "\x89\x50\x4e\x47\x0d\x0a\x1a\x0a\x00\x00\x00\x0d\x49\x48\x44\x52\x00\x00\x00\x01\x00\x00\x00\x02"
    "\x08\x02\x00\x00\x00\x16\xe3\x21\x70\x00\x00\x00\x0d\x49\x44\x41\x54\x78\x9c\x63\xf8\xcf\x00\x02"
    "\xff\x01\x08\x00\x01\xff\xd9\x90\xbb\x35\x00\x00\x00\x00\x49\x45\x4e\x44\xae\x42\x60\x82"sv;

TEST_F(Laboratory, AConfigurationIsCreatedChangedCopiedAndRemoved) {
    const auto names = [&] {
        Texts all;
        std::ranges::transform(shelf.list(), std::back_inserter(all), &StudyShelf::Entry::name);
        return all;
    };
    must(shelf.create("pilot é", "standard"));
    must(shelf.change("pilot é",
                      Texts{"trials=40", "window=630 ms", "widths=narrow, 5.5, extra_wide", "keys.shoot=1",
                            "grid.percent=11.1,11.1,11.1,11.1,11.2,11.1,11.1,11.1,11.1", "payoffs.miss=-5",
                            R"(instructions=Press "{shoot}" = fire\)", "field_of_view=100", "seed=9007199254740993"}));
    must(shelf.create("copy", "pilot é"));
    EXPECT_THAT(names(), ElementsAre("standard", "copy", "pilot é"));
    must(shelf.remove("pilot é"));
    EXPECT_THAT(names(), ElementsAre("standard", "copy"));

    const Study study = must(shelf.open("copy"));
    EXPECT_EQ(study.design.trials, 40);
    EXPECT_EQ(study.design.seed, 9007199254740993U);
    EXPECT_EQ(study.design.grid.percent.at(4), 11.2);
    EXPECT_FLOAT_EQ(study.window, 0.63F);
    EXPECT_FLOAT_EQ(study.field_of_view, 100 * degree);
    EXPECT_THAT(study.widths, ElementsAre(3, 5.5F, 9));
    EXPECT_EQ(study.keys.shoot + study.keys.hold, "1F");
    EXPECT_EQ(study.instructions, R"(Press "{shoot}" = fire\)");
    EXPECT_EQ(study.payoffs.miss, -5);
    EXPECT_TRUE(must(shelf.open("copy", Texts{"grid=even"})).design.grid.percent.empty());

    const Study brief =
        must(shelf.open(home.write("brief.toml", "\xEF\xBB\xBFwindow = 1\r\npayoffs.hit = 1\r\n").string()));
    EXPECT_THAT((std::array{brief.design.trials, brief.payoffs.hit, brief.payoffs.miss}), ElementsAre(8, 1, -40));
}

TEST_F(Laboratory, AConfigurationFromANewerReleaseIsRefusedAndNeverRewritten) {
    must(shelf.create("pilot", "standard"));
    const std::filesystem::path file = shelf.list().back().file;
    EXPECT_THAT(home.read(file), testing::HasSubstr("\nformat = 1\n"));
    home.write(file, "format = 2\ntrials = 9");
    EXPECT_THAT(shelf.change("pilot", Texts{"trials=40"}).error().message,
                testing::HasSubstr("pilot.toml:1:10: the configuration has format 2, and this program reads up to 1"));
    EXPECT_EQ(home.read(file), "format = 2\ntrials = 9");
    home.write(file, "format = 'one'");
    EXPECT_THAT(shelf.open("pilot").error().message, testing::HasSubstr("the format must be a whole number"));
}

TEST_F(Laboratory, AChangeThatCouldNotBeRunIsRefusedAndChangesNothing) {
    must(shelf.create("mine", "standard"));
    const std::string before = home.read("config/studies/mine.toml");
    for (const auto& [setting, cause] : {
             std::pair("grid.percent=10,10,10,10,10,10,10,10,10", "the sum is 90"),
             {"grid.count=1,1,1,1,1,1,1,1,1", "the sum is 9"},
             {"trails=4", "trials"},
             {"trials=many", "trials"},
             {"trials", "KEY=VALUE"},
             {"widths=1", "widths"},
             {"preset=celar", "cellar"},
             {"keys.hold=j", "must differ"},
             {"keys.hold=?", "needs no Shift"},
             {"widths=3,5, 4,5", "write decimals with a point"},
             {"factors.coat.green=1", "no stimulus has coat \"green\""},
             {"fields=RT ms", "column"},
             {"stimuli=lost.csv", "lost.csv"},
         }) {
        EXPECT_THAT(shelf.change("mine", Texts{setting}), fails_with(cause)) << setting;
    }
    EXPECT_THAT(shelf.change("mine", Texts{"factors.coat.red=3", "longest_runs.coat=1"}), fails_with("impossible"));
    EXPECT_THAT(shelf.create("mine", "standard"), fails_with("already"));
    EXPECT_THAT(shelf.create("../out", "standard"), fails_with("slash"));
    EXPECT_THAT(shelf.remove("standard"), fails_with("comes with the game"));
    EXPECT_THAT(shelf.remove("mien"), fails_with("mine"));
    EXPECT_EQ(home.read("config/studies/mine.toml"), before);
}

TEST_F(Laboratory, PhotographsAreListedInTomlOrInATableAsAnySpreadsheetSavesIt) {
    for (const char* name : {"1", "2", "3"}) {
        home.write(std::string("set/my photos/") + name + ".png", tiny_png);
    }
    const auto study_with = [&](const std::string& list, std::string_view text) {
        home.write("set/" + list, text);
        return must(shelf.open(home.write("set/study.toml", "stimuli = '" + list + "'").string()));
    };
    const Study study = study_with("list.toml", R"(figures = [
    { id = "01", factors.coat = "Red", armed = ["my photos/1.png", "my photos/3.png"], unarmed = ["my photos/2.png"], height = 1.5 },
    { id = "02", factors.coat = "blue", armed = ["my photos/2.png"], unarmed = ["my photos/1.png"] },
])");
    const StudyRun run = must(StudyRun::prepare(content(), study, "", {"p", folder}));
    const Likeness& likeness = run.gallery().of({.armed = true, .stimulus = "01", .look = 1});
    EXPECT_THAT(likeness.photograph->rgba, ElementsAre(255, 0, 0, 255, 0, 0, 255, 255));
    EXPECT_EQ(likeness.height, 1.5F);

    const std::string table = R"(id,coat,armed,unarmed,height
01,Red,my photos/1.png,my photos\2.png,1.5
02,blue,my photos/2.png,my photos/1.png,
01,red,my photos/3.png,,
)";
    for (const std::string& form : as_spreadsheets_save(table)) {
        EXPECT_EQ(to_bytes(Stimuli{must(list_stimuli(content(), study_with("list.csv", form)))}),
                  to_bytes(Stimuli{run.enrolment().stimuli}))
            << form;
    }
    home.write("set/my photos/broken.png", "no picture");
    for (const auto& [old, fresh, cause] : {
             std::array{"blue", "bleu", "\"bleu\", which the configuration does not declare"},
             {"coat", "hat", "list.csv:1: there is no column for the factor \"coat\""},
             {"unarmed", "harmless", "no row names the columns"},
             {"1.5", "180", "list.csv:2: the height"},
             {"1.5", "1,5", "list.csv:2: the row has more cells"},
             {"01,red", "01,blue", "list.csv:4: the id \"01\" has other levels"},
             {"3.png", "4.png", "4.png"},
             {"3.png", "broken.png", "broken.png"},
         }) {
        EXPECT_THAT(StudyRun::prepare(content(), study_with("list.csv", swapped(table, old, fresh)), "", {"p", folder}),
                    fails_with(cause));
    }
}

}  // namespace
}  // namespace enfilade::test
