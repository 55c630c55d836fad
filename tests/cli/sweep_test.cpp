#include <gmock/gmock.h>

#include "support/command_line.hpp"
#include "support/scratch.hpp"

namespace enfilade::test {
namespace {

/// A toss of a coin wins at once. Failing that, another loses later.
class Seeds : public testing::Test {
protected:
    Seeds() {
        folder.write("game.toml", R"(game = { id = "coin", title = "Coin", first_level = "toss" }
[level.toss]
counters.n = 0
objects.die = { position = [0, 9, 0], block.shape = "box", body = "loose" }
rules.heads = { when.timer = 0.1, if = [{ chance = 0.5 }], do = ["win"] }
rules.tails = { when.timer = 0.2, if = [{ chance = 0.5 }], do = ["lose"] }
rules.kick = { when = "start", enabled = false, do = [{ add = "n" }] }
rules.runaway = { when.counter = "n", do = [{ add = "n" }] })");
    }

    Printed sim(std::vector<std::string> words) const {
        words.insert(words.begin(), {"sim", "--content", folder.path(), "--ticks", "30"});
        return enfilade(std::move(words));
    }

    Scratch folder;
};

TEST_F(Seeds, EachRunIsTheOneThatItsSeedGivesAlone) {
    const nlohmann::json sweep = sim({"--seeds", "5..20", "--threads", "3", "--json"}).json();
    ASSERT_EQ(sweep["runs"].size(), 16U);
    std::map<std::string, int> outcomes;
    for (int seed = 5; seed <= 20; ++seed) {
        const nlohmann::json alone = sim({"--seed", std::to_string(seed), "--json"}).json();
        EXPECT_EQ(sweep["runs"][seed - 5], alone);
        ++outcomes[alone["outcome"]];
    }
    ASSERT_EQ(outcomes.size(), 3U);
    EXPECT_EQ(sweep["win_rate"], outcomes["won"] / 16.0);
    EXPECT_EQ(sweep["undecided"], outcomes["running"]);
}

TEST_F(Seeds, SetChangesEveryRunAndAnUnknownFieldIsRefused) {
    EXPECT_THAT(sim({"--seeds", "1..8", "--set", "level.toss.rules.heads.if=[]"}).out,
                testing::HasSubstr("won 8 of 8 (100%), lost 0, undecided 0"));
    const Printed refused = sim({"--seeds", "1..8", "--set", "level.toss.rules.heads.onse=true"});
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.err, testing::HasSubstr("did you mean \"once\""));
}

TEST_F(Seeds, BadRangesAndOptionsForASingleRunAreWrongUsage) {
    for (const char* range : {"7", "9..3", "1..", "a..b", "1..2x", "0..18446744073709551615"}) {
        EXPECT_EQ(sim({"--seeds", range}).status, 2) << range;
    }
    EXPECT_EQ(sim({"--seeds", "1..2", "--save", folder / "a.save"}).status, 2);
}

TEST_F(Seeds, ALoopOfRulesIsAWarningThatNamesThem) {
    const std::string warning = "at tick 1 a loop of rules in the level \"toss\" was stopped: \"runaway\"\n";
    EXPECT_EQ(sim({"--set", "level.toss.rules.kick.enabled=true"}).err, "enfilade: warning: " + warning);
    EXPECT_EQ(sim({"--set", "level.toss.rules.kick.enabled=true", "--seeds", "4..4"}).err,
              "enfilade: warning: seed 4: " + warning);
}

TEST_F(Seeds, ALossSaysWhyAndSoDoesASpawnerThatIsStuck) {
    const std::string fall = "level.toss.rules.heads={ when = 'start', if = [], do = [{ lose = 'It fell' }] }";
    EXPECT_THAT(sim({"--seeds", "1..2", "--set", fall}).out, testing::HasSubstr("  It fell\n"));
    EXPECT_EQ(sim({"--set", fall, "--json"}).json()["cause"], "It fell");
    folder.write("pit.toml", "prefab.imp = {}\nlevel.pit.objects.nest.spawner.prefab = 'imp'");
    EXPECT_THAT(enfilade({"sim", "pit", "--content", folder.path(), "--ticks", "200"}).err,
                testing::HasSubstr(R"(the spawner "nest" in the level "pit" is stuck: it finds no ground)"));
}

}  // namespace
}  // namespace enfilade::test
