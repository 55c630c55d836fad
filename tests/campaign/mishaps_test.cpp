#include <csignal>
#include <thread>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "drill.hpp"
#include "support/checkout.hpp"

namespace enfilade::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// No file may grow past a few bytes while it lives.
class FullDisk {
public:
    FullDisk() : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &usual_);
        const rlimit tight{50, usual_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tight);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &usual_);
        std::signal(SIGXFSZ, handler_);
    }

private:
    void (*handler_)(int);
    rlimit usual_{};
};

std::map<std::string, std::string> contents_of(const Scratch& home) {
    std::map<std::string, std::string> contents;
    for (const std::string& name : files_under(home)) {
        contents[name] = home.read(name);
    }
    return contents;
}

/// Starts a copy of the game that saves and records without end, and kills it in the middle of writing the file.
/// Returns false if that write ended first.
bool kill_while_writing(const Scratch& home, const std::shared_ptr<const Game>& game,
                        const std::filesystem::path& file) {
    const auto limit = std::chrono::steady_clock::now() + std::chrono::seconds(60);
    const pid_t child = fork();
    if (child == 0) {
        Drill drill(home, game);
        drill.deploy();
        while (std::chrono::steady_clock::now() < limit) {
            std::ignore = drill.quick_save();
            std::ignore = drill.save("mine");
            drill.abort();
            drill.redeploy();
            drill.finish_saves();
        }
        _exit(1);
    }
    if (child < 0) {
        throw std::runtime_error("cannot start a process");
    }
    const auto draft =
        home / file.parent_path() / ("." + file.filename().string() + "." + std::to_string(child) + ".part");
    while (!exists(draft) && std::chrono::steady_clock::now() < limit) {
        std::this_thread::sleep_for(std::chrono::microseconds(20));
    }
    ::kill(child, SIGKILL);
    int status = 0;
    waitpid(child, &status, 0);
    return WIFSIGNALED(status) ? exists(draft) : throw std::runtime_error("the game never wrote " + file.string());
}

void play_a_little(const Scratch& home, const std::shared_ptr<const Game>& game) {
    Drill drill(home, game);
    drill.deploy();
    ASSERT_TRUE(drill.create_profile("Ada") && drill.quick_save() && drill.quick_save() && drill.save("mine"));
    drill.end(to_win);
}

TEST(Mishaps, AKillDuringAWriteLeavesEverySaveAndTheProfileWholeAndNoLastingLitter) {
    const Scratch home;
    const auto game = drill_game();
    play_a_little(home, game);
    const std::vector<std::string> files = files_under(home);
    ASSERT_THAT(files,
                ElementsAre("player.profile", "saves/quick-previous.save", "saves/quick.save", "saves/slot-1.save"));
    for (const std::string& file : files) {
        for (int caught = 0, tries = 0; caught < 3; ++tries) {
            ASSERT_LT(tries, 1000) << "no kill came during a write of " << file;
            caught += kill_while_writing(home, game, file) ? 1 : 0;
            Drill survivor(home, game);
            ASSERT_EQ(survivor.complaints(), "");
            ASSERT_TRUE(survivor.profile()->name == "Ada" && survivor.grades().starts_with("S"));
            for (const char* name : {"mine", "Quick-save", "Previous quick-save"}) {
                ASSERT_TRUE(survivor.load(survivor.slot(name))) << name;
            }
            ASSERT_LE(files_under(home).size(), 2 * files.size());
        }
    }
    play_a_little(home, game);
    EXPECT_EQ(files_under(home), files);
}

TEST(Mishaps, AFullDiskChangesNoFileAndTheGradeIsKeptOnceThereIsRoom) {
    const Scratch home;
    const auto game = drill_game();
    play_a_little(home, game);
    const auto before = contents_of(home);
    {
        Drill drill(home, game);
        drill.deploy();
        std::string complaints;
        {
            const FullDisk full;
            drill.wait(4);
            std::ignore = drill.quick_save();
            std::ignore = drill.save("mine");
            std::ignore = drill.save("new");
            drill.end(to_die);
            complaints = drill.complaints();
        }
        const std::string cause = ": cannot write it: File too large\n";
        EXPECT_EQ(complaints, "Not autosaved" + cause + "Not saved" + cause + "Not saved" + cause + "Not saved" +
                                  cause + "Your profile is not saved" + cause);
        EXPECT_TRUE(contents_of(home) == before);
    }
    EXPECT_EQ(Drill(home, game).grades(), "S F");
}

TEST(Mishaps, EachDamagedProfileIsSetAsideAndThePlayerIsTold) {
    const Scratch home;
    play_a_little(home, drill_game());
    std::string flipped = home.read("player.profile");
    flipped.back() ^= 1;
    const std::map<std::string, std::string> damaged{{"player.profile.damaged", flipped},
                                                     {"player.profile.damaged-2", flipped.substr(0, 45)},
                                                     {"player.profile.damaged-3", ""}};
    for (const auto& [aside, bytes] : damaged) {
        home.write("player.profile", bytes);
        Drill drill(home);
        EXPECT_FALSE(drill.profile());
        EXPECT_EQ(drill.complaints(), "Your profile file was damaged, and is set aside as " + aside + "\n");
        ASSERT_TRUE(drill.create_profile("Bea"));
    }
    for (const auto& [aside, bytes] : damaged) {
        EXPECT_TRUE(exists(home / aside) && home.read(aside) == bytes) << aside;
    }
    EXPECT_EQ(Drill(home).profile()->name, "Bea");
}

TEST(Mishaps, AProfileThatIsDamagedDuringPlayIsSetAsideAndWrittenAfresh) {
    const Scratch home;
    play_a_little(home, drill_game());
    Drill drill(home);
    home.write("player.profile", "scribble");
    drill.deploy();
    drill.end(to_die);
    EXPECT_THAT(drill.complaints(), HasSubstr("set aside"));
    EXPECT_EQ(home.read("player.profile.damaged"), "scribble");
    EXPECT_EQ(Drill(home).grades(), "S F");
}

TEST(Mishaps, FilesOfANewerReleaseAreNeverRewritten) {
    const Scratch home;
    ASSERT_TRUE(write_stored(home / "player.profile", {"PROF", "profile", 2}, Bytes(9)));
    for (const char* name : {"saves/quick.save", "saves/auto-1.save", "saves/slot-1.save"}) {
        ASSERT_TRUE(write_stored(home / name, {"SAVE", "save", 2}, Bytes(9)));
    }
    const auto before = contents_of(home);
    {
        Drill drill(home);
        EXPECT_THAT(drill.complaints(), HasSubstr("Your profile file is from a newer release"));
        drill.deploy();
        ASSERT_TRUE(drill.create_profile("Ada") && drill.quick_save() && drill.save("slot-1"));
        drill.wait(4);
        drill.reach_checkpoint();
        drill.wait(4);
        drill.end(to_win);
        EXPECT_EQ(drill.complaints(), "Not saved: a newer Enfilade wrote this file, so it is left as it is\n");
        EXPECT_EQ(drill.slot("Checkpoint").file.filename(), "auto-2.save");
    }
    for (const auto& [name, bytes] : before) {
        EXPECT_TRUE(home.read(name) == bytes) << name;
    }
}

TEST(Mishaps, TwoRunningCopiesKeepEachOthersGradesAndSaves) {
    const Scratch home;
    const auto game = drill_game();
    {
        Drill one(home, game);
        Drill other(home, game);
        ASSERT_TRUE(one.create_profile("Ada"));
        one.deploy();
        other.deploy();
        for (int round = 0; round < 10; ++round) {
            for (Drill* copy : {&one, &other}) {
                ASSERT_TRUE(copy->save(std::to_string(round) + (copy == &one ? "a" : "b")));
                copy->abort();
                copy->redeploy();
            }
        }
    }
    Drill drill(home, game);
    EXPECT_TRUE(drill.profile()->name == "Ada" && drill.profile()->history.size() == 20U);
    EXPECT_EQ(drill.saves().size(), 20U);
}

TEST(StoredFiles, AProfileOfFormatOneOpensWhole) {
    const auto root = checkout();
    const Profile profile =
        *read_stored_value<Profile>(root / "tests/fixtures/profile_1/player.profile", profile_format);
    EXPECT_EQ(profile.name, "Zoë");
    ASSERT_EQ(profile.history.size(), 2U);
    const Sortie& win = profile.history[0];
    EXPECT_TRUE(win.deployment == 41 && win.assignment == "sweep" && win.grade == "A" && win.rank == 1);
    EXPECT_TRUE(win.difficulty == "usual" && win.ending == Ending::won && win.date == 1'700'000'000);
    const Score& score = win.score;
    EXPECT_TRUE(score.ticks == 9000 && score.shots == 40 && score.hits == 30 && score.kills == 12 && score.losses == 3);
    EXPECT_EQ(profile.history[1].ending, Ending::died);
}

}  // namespace
}  // namespace enfilade::test
