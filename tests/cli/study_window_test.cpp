#include <gmock/gmock.h>

#include "cli/x_client.hpp"
#include "core/csv.hpp"
#include "support/command_line.hpp"
#include "support/soak.hpp"
#include "support/x_server.hpp"

namespace enfilade::test {
namespace {

using namespace std::chrono_literals;

/// The real program, and a participant who sees only the screen: the photodiode's square tells them of each target.
class StudyWindow : public OnXServer {
protected:
    using Clock = std::chrono::steady_clock;
    using Row = std::map<std::string, std::string>;

    void launch(const std::vector<std::string>& arguments) {
        std::vector<std::string> words = program_here(home.path());
        words.insert(words.end(), arguments.begin(), arguments.end());
        words.insert(words.end(), {"--size", "640x480"});
        screen.emplace(display);
        process.emplace(words);
        if (!eventually([&] { return !process->err().empty() || enter_window(); }) || !process->err().empty()) {
            throw std::runtime_error("no window came: " + process->err());
        }
    }

    void start(const std::vector<std::string>& more) {
        home.write("quick.toml",
                   "trials = 8\npractice_trials = 0\nblocks = 1\nwindow = 5\ndelay = 0.6\nfeedback = 'never'\n"
                   "walking_speed = 100\nfull_screen = false\nphotodiode = true\nframe_cap = 30\n");
        std::vector<std::string> words{"trials", "run",   home / "quick.toml", "--participant",
                                       "007",    "--out", home / "pilot"};
        words.insert(words.end(), more.begin(), more.end());
        launch(words);
    }

    void tap(const char* key) const {
        screen->press(key, true);
        screen->press(key, false);
    }

    bool target_shows() const { return screen->pixel(8, 8) == 0xFFFFFF; }

    /// When the next target was first seen. The space bar takes away any card before it.
    Clock::time_point await_target(bool by_space = true) const {
        const Clock::time_point began = Clock::now();
        for (int look = 0; !target_shows(); ++look) {
            if (by_space && look % 500 == 0) {
                tap("space");
            }
            if (Clock::now() > began + 120s) {
                throw std::runtime_error("no target came: " + process->err());
            }
            std::this_thread::sleep_for(200us);
        }
        return Clock::now();
    }

    /// No quicker than a person.
    void answer(const char* key) {
        const std::size_t before = rows().size();
        std::this_thread::sleep_for(250ms);
        tap(key);
        ASSERT_TRUE(eventually([&] { return rows().size() > before && !target_shows(); }));
    }

    std::vector<Row> rows() const {
        const Result<Csv> csv = parse_csv(home.read(file), file);
        const std::vector<CsvRow> table = csv ? csv->rows : std::vector<CsvRow>();
        std::vector<Row> read;
        for (std::size_t i = 1; i < table.size(); ++i) {
            Row& row = read.emplace_back();
            for (std::size_t cell = 0; cell < table[i].cells.size(); ++cell) {
                row[table[0].cells.at(cell)] = table[i].cells[cell];
            }
        }
        return read;
    }

    std::vector<std::string> column(const std::string& name) const {
        std::vector<std::string> cells;
        std::ranges::transform(rows(), std::back_inserter(cells), [&](const Row& row) { return row.at(name); });
        return cells;
    }

    Scratch home;
    std::string file = "pilot/data/subject-007_data.csv";
    std::optional<XClient> screen;
    std::optional<Process> process;
};

TEST_F(StudyWindow, RealPressesAreTimedToMillisecondsAtThirtyFramesASecond) {
    const int trials = rounds(12, 80);
    start({"--set", "trials=" + std::to_string(trials)});
    std::vector<double> errors;
    for (int trial = 0; trial < trials; ++trial) {
        const Clock::time_point onset = await_target();
        // These fall all over a frame's 33 ms.
        std::this_thread::sleep_until(onset + 200ms + trial % 20 * 7ms);
        const double truth = std::chrono::duration<double, std::milli>(Clock::now() - onset).count();
        tap(trial % 2 == 0 ? "j" : "f");
        ASSERT_TRUE(eventually([&] { return std::ssize(rows()) > trial && !target_shows(); }));
        EXPECT_EQ(rows().back().at("response"), trial % 2 == 0 ? "shoot" : "hold");
        errors.push_back(std::abs(std::stod(rows().back().at("rt_ms")) - truth));
    }
    std::ranges::sort(errors);
    std::cout << "error in ms: median " << errors[errors.size() / 2] << ", greatest " << errors.back() << "\n";
    EXPECT_LT(errors[errors.size() / 2], 5);
}

TEST_F(StudyWindow, AKillOrAQuitAfterTrialThreeLeavesThreeWholeRowsToResumeFrom) {
    for (const int signal : {SIGKILL, SIGTERM}) {
        std::filesystem::remove_all(home / "pilot");
        start({});
        for (int trial = 0; trial < 3; ++trial) {
            await_target();
            answer("j");
        }
        await_target();
        process->send(signal);
        process->wait();
        EXPECT_THAT(column("trial"), testing::ElementsAre("1", "2", "3"));
        EXPECT_THAT(home.read(file), testing::EndsWith(",\"J\"\n"));
    }
    EXPECT_THAT(process->out(), testing::HasSubstr("Stopped: 3 of 8 trials"));
    start({"--resume"});
    await_target();
    answer("f");
    EXPECT_THAT(column("resumed"), testing::ElementsAre("0", "0", "0", "1"));
}

TEST_F(StudyWindow, AHeldKeyIsNoAnswerAndEarlyPressesAndLostFocusAreLogged) {
    start({"--set", "window=2", "--set", "delay=2500 ms"});
    await_target();
    answer("j");

    // In the wait for the second target, J goes down and stays down, and X repeats it.
    const auto shows_the_cross = [&] { return screen->pixel(320, 240) == 0xF2F2F2; };
    ASSERT_TRUE(eventually(shows_the_cross));
    screen->press("j", true);
    await_target(false);
    ASSERT_TRUE(eventually([&] { return rows().size() == 2; }));
    screen->press("j", false);

    ASSERT_TRUE(eventually(shows_the_cross));
    screen->take_the_focus();
    std::this_thread::sleep_for(5s);
    EXPECT_EQ(rows().size(), 2U);
    EXPECT_FALSE(target_shows());
    ASSERT_TRUE(enter_window());
    for (int trial = 3; trial <= 4; ++trial) {
        await_target();
        answer("f");
    }
    EXPECT_THAT(column("response"), testing::ElementsAre("shoot", "none", "hold", "hold"));
    EXPECT_THAT(column("early_presses"), testing::ElementsAre("0", "1", "0", "0"));
    EXPECT_THAT(column("focus_lost"), testing::ElementsAre("0", "0", "1", "0"));
}

TEST_F(StudyWindow, AFailedWriteStopsTheRunUntilTheProctorComes) {
    start({});
    await_target();
    answer("j");
    await_target();
    std::filesystem::remove_all(home / "pilot");
    std::this_thread::sleep_for(250ms);
    tap("j");
    ASSERT_TRUE(eventually([&] { return !target_shows(); }));
    EXPECT_TRUE(eventually([&] { return xdotool({"key", "ctrl+Return"}) && !process->err().empty(); }));
    EXPECT_EQ(process->wait(), 1);
    EXPECT_THAT(process->err(), testing::HasSubstr("subject-007_data.csv"));
}

TEST_F(StudyWindow, AParticipantWhoWalksFreelyMeetsNoTargetUntilTheyDo) {
    start({"--set", "walking=free", "--set", "walking_speed=4"});
    for (int second = 0; second < 4; ++second) {
        tap("space");
        std::this_thread::sleep_for(1s);
    }
    EXPECT_FALSE(target_shows());
    EXPECT_THAT(rows(), testing::IsEmpty());
    screen->press("w", true);
    await_target();
    answer("j");
}

TEST_F(StudyWindow, ARunGoesOnAtAnySizeOfWindow) {
    start({});
    await_target();
    answer("j");
    for (const auto& [width, height] : {std::pair("1", "1"), {"3", "997"}, {"7681", "13"}, {"640", "480"}}) {
        ASSERT_TRUE(xdotool({"search", "--name", "Enfilade", "windowsize", "%1", width, height, "sleep", "0.3"}));
    }
    ASSERT_TRUE(enter_window());
    await_target();
    answer("f");
    EXPECT_EQ(column("response").back(), "hold");
    EXPECT_EQ(process->err(), "");
}

}  // namespace
}  // namespace enfilade::test
