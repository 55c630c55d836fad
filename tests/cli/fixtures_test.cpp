#include <gmock/gmock.h>

#include "campaign/session.hpp"
#include "enfilade/features/bullets/bullets.hpp"
#include "enfilade/features/player/player.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "support/checkout.hpp"
#include "support/command_line.hpp"
#include "support/scene.hpp"

namespace enfilade::test {
namespace {

std::filesystem::path fixture(const std::string& name) {
    return checkout() / "tests/fixtures" / name;
}

/// How a level stood when it was saved, in what no later edit of its content may change.
struct SavedLevel {
    std::string level;
    Tick tick;
    Vec3 player;
    int spawned;
    int dead;
    std::size_t bullets;
    int autopilot_steps;
};

void expect_as_saved(const Session& session, const SavedLevel& saved) {
    const World& world = session.world();
    int spawned = 0;
    int dead = 0;
    for (const auto [entity, transform] : world.each<Transform>()) {
        spawned += world.name_of(entity).empty() ? 1 : 0;
        dead += is_dead(world, entity) ? 1 : 0;
    }
    EXPECT_EQ(world.level().name(), saved.level);
    EXPECT_EQ(world.tick(), saved.tick);
    EXPECT_EQ(session.playthrough().seed(), 7U);
    EXPECT_LT(glm::distance(world.get<Transform>(find_player(world)).position, saved.player), 0.01F);
    EXPECT_EQ(spawned, saved.spawned);
    EXPECT_EQ(dead, saved.dead);
    EXPECT_EQ(world.resource<Bullets>().size(), saved.bullets);
    EXPECT_EQ(session.autopilot().steps_done(), saved.autopilot_steps);
}

TEST(StoredFiles, ASaveOfEachReleasedLevelOpensWholeAndPlaysOn) {
    const auto game = or_throw(load_game(standard_features(), shipped_files() / "content"));
    const std::vector<SavedLevel> levels{
        {"hub", 300, {0, 0, 2}, 0, 0, 0, 0},
        {"range", 900, {-34.05F, 0.015F, 1.5F}, 0, 0, 0, 10},
        {"overwatch", 6000, {75, 38.03F, 230}, 55, 20, 0, 0},
        {"quarantine", 3000, {-35.398F, 0, -17.217F}, 13, 9, 0, 8},
        {"quarantine_labs", 13000, {-0.018F, 0, -42.569F}, 16, 10, 0, 12},
        {"holdout", 6000, {12.596F, 4.5F, -15.016F}, 37, 0, 0, 7},
        {"sunfall", 5000, {0, 0, -124.306F}, 7, 0, 0, 14},
        {"stress", 90, {0, 9, 47.5F}, 2000, 0, 8761, 0},
    };
    for (const SavedLevel& saved : levels) {
        SCOPED_TRACE(saved.level);
        Result<Session> session = Session::open(game, fixture("save_1/levels/" + saved.level + ".save"), 1);
        ASSERT_TRUE(session) << session.error().message;
        expect_as_saved(*session, saved);
        for (int tick = 0; tick < 30; ++tick) {
            session->step(session->autopilot_command());
        }
        EXPECT_EQ(session->world().outcome(), Outcome::running);
        EXPECT_EQ(session->playthrough().check().error().message, "");
        EXPECT_EQ(session->has_checkpoint() ? session->return_to_checkpoint().error().message : "", "");
    }
}

TEST(StoredFiles, ARecordingOfFormatOneOpensWholeAndSaysThatAnotherBuildMadeIt) {
    const std::filesystem::path file = fixture("recording_1/range.rec");
    const Result<Recording> recording = read_recording(file);
    ASSERT_TRUE(recording) << recording.error().message;
    EXPECT_THAT(recording->overrides, testing::ElementsAre("level.range.weather.wind.velocity=[3,0,0]"));
    ASSERT_EQ(recording->takes.size(), 1U);
    const Recording::Take& take = recording->takes.front();
    ASSERT_EQ(take.commands.size(), 900U);
    EXPECT_EQ(take.hashes.back(), 0xbb2e658458633f32U);
    EXPECT_EQ(std::ranges::count(take.commands, true, &Command::fire), 11);
    EXPECT_EQ(std::ranges::count(take.commands, true, &Command::use), 1);

    const nlohmann::json replayed = enfilade({"replay", file, "--json"}).json();
    EXPECT_EQ(replayed["tick"], 900);
    EXPECT_TRUE(replayed.contains("made_with"));
}

TEST(StoredFiles, AStudyConfigurationOfFormatOneOpensWhole) {
    const std::filesystem::path file = fixture("configuration_1/pilot.toml");
    const nlohmann::json shown = enfilade({"trials", "config", "show", file, "--json"}).json();
    EXPECT_EQ(shown["preset"], "forest");
    EXPECT_EQ(shown["trials"], 16);
    EXPECT_EQ(shown["seed"], 42);
    EXPECT_NEAR(shown["window"].get<double>(), 0.63, 1e-6);
    EXPECT_EQ(shown["fields"], nlohmann::json({"condition"}));
    EXPECT_EQ(enfilade({"trials", "plan", file, "--set", "trials=20", "--json"}).json()["cells"],
              nlohmann::json({1, 2, 1, 2, 8, 2, 1, 2, 1}));
}

TEST(StoredFiles, TrialFilesOfFormatOneAreReported) {
    const Printed report = enfilade(
        {"trials", "report", fixture("trials_1/data/subject-007_data.csv"), "--by", "race", "--simulated", "--json"});
    const nlohmann::json groups = report.json()["groups"];
    EXPECT_EQ(groups["black"]["timeouts"], 2);
    EXPECT_NEAR(groups["black"]["rt_hit_ms"].get<double>(), (528.1 + 575.6 + 410.1) / 3, 1e-6);
    EXPECT_NEAR(groups["white"]["rt_correct_rejection_ms"].get<double>(), (596.7 + 463.8 + 550.5) / 3, 1e-6);
}

TEST(StoredFiles, ARunOfFormatOneResumesWithItsOwnPlan) {
    const Scratch folder;
    copy(fixture("trials_1"), folder.path(), std::filesystem::copy_options::recursive);
    const std::string name = "data/subject-Zox3c52ecf8e3a9_data.csv";
    const std::string whole = folder.read(name);
    const std::size_t cut = whole.find("\"Zoë\",16,");
    folder.write(name, whole.substr(0, cut));

    const Printed resumed = enfilade({"trials", "run", "standard", "--participant", "Zoë", "--out", folder.path(),
                                      "--resume", "--simulate", "--json"});
    EXPECT_EQ(resumed.json()["rows"], 18) << resumed.err;
    // The stimulus, its look and its place come first in a row.
    EXPECT_THAT(folder.read(name), testing::StartsWith(whole.substr(0, cut + 55)));
}

}  // namespace
}  // namespace enfilade::test
