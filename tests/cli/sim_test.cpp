#include <gmock/gmock.h>

#include "enfilade/features/bullets/bullets.hpp"
#include "enfilade/world/save.hpp"
#include "enfilade/world/solids.hpp"
#include "support/command_line.hpp"
#include "support/process.hpp"
#include "support/reference.hpp"
#include "support/scene.hpp"

namespace enfilade::test {
namespace {

using testing::HasSubstr;

/// The autopilot shoots at a far plate while crates come down beside it.
class Sim : public testing::Test {
protected:
    Sim()
        : game(or_throw(try_game(content, R"([level.test]
weather.wind = { velocity = [2, 0, 0], gusts = 1 }
autopilot.steps = [{ do = "shoot", weapon = "rifle", targets = ["plate"] }, { do = "go", to = [4, 0, -9] }]
[level.test.objects]
floor = { position = [0, -0.5, 0], block = { shape = "box", size = [90, 1, 90] } }
player.prefab = "player"
plate = { position = [0, 2, -600], block = { shape = "box", size = [3, 3, 0.02] }, body = "driven", target = {} }
crates = { position = [3, 1, -4], rotation = [30, 0, 40], block.shape = "box", body = "loose", row = { count = 8, step = [0.1, 1.9, 0] } }
)",
                                 Base::shipped))) {}

    std::vector<std::string> in_game(std::vector<std::string> words) const {
        words.insert(words.end(), {"--content", content.path(), "--json"});
        return words;
    }

    nlohmann::json result(std::vector<std::string> words) const {
        const Printed printed = enfilade(in_game(std::move(words)));
        EXPECT_EQ(printed.status, 0) << printed.err;
        return printed.json();
    }

    Scratch content;
    Scratch files;
    std::shared_ptr<const Game> game;
};

TEST_F(Sim, AProfileListsEveryPhaseAndChangesNothingElse) {
    const Printed printed = enfilade(in_game({"sim", "--ticks", "20", "--profile"}));
    EXPECT_THAT(printed.err, HasSubstr("\nlevel logic "));
    EXPECT_THAT(printed.err, HasSubstr("\n20 ticks, at "));
    nlohmann::json summary = printed.json();
    const nlohmann::json profile = summary.at("profile");
    EXPECT_EQ(profile.at("ticks"), 20);
    ASSERT_EQ(profile.at("phases").size(), 10);
    EXPECT_EQ(profile["phases"][4].at("name"), "physics");
    EXPECT_THAT(profile["phases"][4].at("systems").dump(), HasSubstr("solids"));
    double sum = 0;
    for (const nlohmann::json& phase : profile["phases"]) {
        sum += phase.at("mean_ms").get<double>();
        EXPECT_LE(phase["mean_ms"], phase.at("worst_ms"));
    }
    EXPECT_NEAR(sum, profile.at("mean_ms"), 0.001);
    summary.erase("profile");
    EXPECT_EQ(summary, result({"sim", "--ticks", "20"}));
}

TEST_F(Sim, ASaveWithBulletsInTheAirAndCratesTumblingGoesOnExactlyInANewProcess) {
    const std::string save = files / "mid.save";
    result({"sim", "--autopilot", "--seed", "7", "--ticks", "90", "--save", save});
    const Playthrough saved = *Playthrough::restore(game, read_save(save)->snapshot);
    ASSERT_GT(saved.world().resource<Bullets>().size(), 0U);
    ASSERT_GT(glm::length(saved.world().get<Body>(saved.world().placed("crates#2")).spin), 0.5);

    const nlohmann::json whole = result({"sim", "--autopilot", "--seed", "7", "--ticks", "400"});
    for (const char* threads : {"1", "2"}) {
        Process other(
            in_game({program(), "sim", "--autopilot", "--load", save, "--ticks", "400", "--threads", threads}));
        ASSERT_EQ(other.wait(), 0) << other.err();
        EXPECT_EQ(nlohmann::json::parse(other.out()), whole);
    }
    EXPECT_NE(result({"sim", "--autopilot", "--seed", "8", "--ticks", "400"})["hash"], whole["hash"]);
}

TEST_F(Sim, TouchesNoProfileOrAutosave) {
    const Scratch home;
    content.write("operation.toml", R"(assignment.test = { title = "Test", level = "test" }
[level.test.rules]
mark = { when.timer = 1, do = ["checkpoint", { wait = 4 }, "win"] })");
    Process sim(in_game({"HOME=" + home.path().string(), "XDG_DATA_HOME=" + home.path().string(),
                         "XDG_CONFIG_HOME=" + home.path().string(), program(), "sim", "--autopilot"}));
    ASSERT_EQ(sim.wait(), 0) << sim.err();
    EXPECT_EQ(nlohmann::json::parse(sim.out())["outcome"], "won");
    EXPECT_TRUE(is_empty(home.path()));
}

TEST_F(Sim, TheEventLogNamesWhatHasJustVanished) {
    result({"sim", "--ticks", "1", "--set", "level.test.objects.plate.stats.health.value=0", "--events",
            files / "e.jsonl"});
    EXPECT_THAT(files.read("e.jsonl"), testing::ContainsRegex(R"("type":"died"[^}]*"entity_name":"plate")"));
}

TEST_F(Sim, LogsEachEventWithItsTickAndType) {
    result({"sim", "--autopilot", "--ticks", "300", "--events", files / "events.jsonl"});
    std::istringstream lines(files.read("events.jsonl"));
    std::map<std::string, nlohmann::json> last;
    for (std::string line; std::getline(lines, line);) {
        const auto event = nlohmann::json::parse(line);
        last[event.at("type")] = event;
    }
    EXPECT_EQ(last["equipped"]["weapon"], "rifle");
    EXPECT_EQ(last["bullet_hit"]["entity_name"], "plate");
    EXPECT_EQ(last["fired"]["by_name"], "player");
    EXPECT_NEAR(last["bullet_hit"]["distance"].get<double>(), 600, 0.5);
    EXPECT_GT(last["bullet_hit"]["tick"].get<int>(), last["fired"]["tick"].get<int>() + 40);
}

TEST_F(Sim, ARecordingReplaysWithItsOverridesAndTellsChangedContentFromADesync) {
    const std::string file = files / "a.rec";
    const nlohmann::json played =
        result({"sim", "--autopilot", "--ticks", "200", "--record", file, "--set", "weapon.rifle.handling.recoil=9"});
    EXPECT_EQ(result({"replay", file}), played);
    EXPECT_EQ(result({"inspect", file})["ticks"], 200);

    content.write("more.toml", "prefab.unused = {}");
    const Printed harmless = enfilade(in_game({"replay", file}));
    EXPECT_EQ(harmless.status, 0);
    EXPECT_THAT(harmless.err, HasSubstr("other content"));

    content.write("more.toml", "weapon.rifle.handling.draw_time = 1");
    const Printed changed = enfilade(in_game({"replay", file}));
    EXPECT_EQ(changed.status, 1);
    EXPECT_THAT(changed.err, testing::AllOf(HasSubstr("other content"), testing::Not(HasSubstr("desync"))));
    EXPECT_EQ(changed.json()["first_difference"], 2);
}

TEST_F(Sim, RefusesBadInputBeforeItWritesAnything) {
    const std::string kept = files.write("kept.png", "precious");
    const auto refusal = [&](std::vector<std::string> words, int status) {
        const Printed printed = enfilade(in_game(std::move(words)));
        EXPECT_EQ(printed.status, status);
        if (status == 1) {
            EXPECT_THAT(printed.err, HasSubstr(printed.json().at("error").get<std::string>()));
        }
        return printed.err;
    };
    for (const char* output : {"--save", "--record", "--events", "--screenshot"}) {
        EXPECT_THAT(refusal({"sim", output, kept}, 1), HasSubstr("--overwrite"));
    }
    EXPECT_THAT(refusal({"sim", "--load", kept, "--events", files / "new"}, 1), HasSubstr("not an Enfilade save"));
    EXPECT_THAT(refusal({"sim", "rang"}, 1), HasSubstr("did you mean \"range\""));
    EXPECT_THAT(refusal({"sim", "--set", "weapon.rifle.action.rat=3"}, 1), HasSubstr("did you mean \"rate\""));
    EXPECT_THAT(refusal({"sim", "--ticks", "-1"}, 2), HasSubstr("whole number"));
    EXPECT_THAT(refusal({"sim", "range", "--load", kept}, 2), HasSubstr("excludes"));
    EXPECT_THAT(refusal({"inspect", kept}, 1), HasSubstr("not a save, a recording, or a model"));
    EXPECT_EQ(files.read("kept.png"), "precious");
    EXPECT_FALSE(std::filesystem::exists(files / "new"));
}

TEST_F(Sim, NeedsNoDisplayOrEnvironmentAndPlaySaysWhyItDoes) {
    Process sim({"-i", "-C", "/", program(), "sim", "--ticks", "2"});
    EXPECT_EQ(sim.wait(), 0) << sim.err();
    Process play({"-i", program()});
    EXPECT_EQ(play.wait(), 1);
    EXPECT_THAT(play.err(), HasSubstr("display"));
}

TEST(Inspect, GivesTheTrianglesAndBoundsOfEveryReferenceModel) {
    SKIP_WITHOUT_REFERENCE();
    const auto files = nlohmann::json::parse(std::ifstream(reference("gltf/expected.json")))["files"];
    ASSERT_FALSE(files.empty());
    for (const auto& [name, expected] : files.items()) {
        const nlohmann::json found = enfilade({"inspect", reference("gltf") / name, "--json"}).json();
        EXPECT_EQ(found["triangles"], expected["triangles"]) << name;
        for (const char* end : {"min", "max"}) {
            for (std::size_t axis = 0; axis < 3; ++axis) {
                EXPECT_NEAR(found["bounds"][end][axis].get<double>(), expected["bounds"][end][axis].get<double>(), 1e-4)
                    << name;
            }
        }
    }
}

TEST(Usage, EveryCommandHasHelpWithAnExample) {
    for (const std::string command : {"play", "sim", "replay", "check", "schema", "inspect", "range"}) {
        const Printed printed = enfilade({command, "--help"});
        EXPECT_EQ(printed.status, 0);
        EXPECT_THAT(printed.out, HasSubstr("Example: enfilade " + command));
    }
}

}  // namespace
}  // namespace enfilade::test
