#include <gmock/gmock.h>

#include "support/checkout.hpp"
#include "support/command_line.hpp"
#include "support/process.hpp"

namespace enfilade::test {
namespace {

/// The TOML examples of a page of the manual.
std::vector<std::string> examples_in(const std::string& page) {
    std::ifstream file(checkout() / "docs" / page);
    std::vector<std::string> examples;
    bool within = false;
    for (std::string line; std::getline(file, line);) {
        if (line.starts_with("```")) {
            within = line == "```toml";
            examples.resize(examples.size() + (within ? 1 : 0));
        } else if (within) {
            examples.back() += line + "\n";
        }
    }
    return examples;
}

TEST(Manual, TheWholeGameExamplePlays) {
    const Scratch folder;
    folder.write("game.toml", examples_in("content.md").at(0));
    EXPECT_EQ(enfilade({"sim", "--content", folder.path(), "--ticks", "60", "--json"}).json()["entities"], 8);
}

TEST(Manual, EverySystemsExamplePassesCheck) {
    for (const char* page :
         {"weapons.md",   "damage.md", "limbs.md",   "ballistics.md", "animation.md", "items.md",    "navigation.md",
          "waypoints.md", "minds.md",  "siege.md",   "targeting.md",  "tablet.md",    "turrets.md",  "pads.md",
          "sunlight.md",  "bots.md",   "grabber.md", "halls.md",      "study.md",     "campaign.md", "hints.md",
          "hub.md",       "look.md",   "models.md",  "ring.md",       "sound.md"}) {
        ASSERT_FALSE(examples_in(page).empty());
        for (const std::string& example : examples_in(page)) {
            if (example.find("\nfile = ") != std::string::npos) {
                continue;  // it needs the reader's own file
            }
            const Scratch folder;
            folder.write("game.toml", "game = { id = 'mine', base = 'enfilade' }\n" + example);
            EXPECT_EQ(enfilade({"check", folder.path()}).err, "") << page;
        }
    }
}

TEST(Manual, TheAutopilotWinsTheLogicExampleAndAnIdlePlayerLosesIt) {
    const Scratch folder;
    folder.write("game.toml", "game = { id = 'mine', base = 'enfilade' }\n" + examples_in("logic.md").at(0));
    const Printed played = enfilade({"sim", "depot", "--content", folder.path(), "--autopilot", "--json"});
    EXPECT_EQ(played.err, "");
    EXPECT_EQ(played.json()["outcome"], "won");
    EXPECT_EQ(enfilade({"sim", "depot", "--content", folder.path(), "--json"}).json()["outcome"], "lost");
}

TEST(Manual, TheAutopilotWinsItsOwnExampleAndAnIdlePlayerLosesIt) {
    const Scratch folder;
    folder.write("game.toml", "game = { id = 'mine', base = 'enfilade' }\n" + examples_in("autopilot.md").at(0));
    EXPECT_EQ(enfilade({"sim", "post", "--content", folder.path(), "--autopilot", "--json"}).json()["outcome"], "won");
    EXPECT_EQ(enfilade({"sim", "post", "--content", folder.path(), "--json"}).json()["outcome"], "lost");
}

TEST(Manual, TheFeatureExampleIsCheckedAndSavedExactly) {
    const Scratch folder;
    folder.write("game.toml",
                 "game = { id = 'mine', base = 'enfilade' }\n[level.fan.objects.blade]\nblock.shape = 'box'\nbody = "
                 "'driven'\nspinner.rate = '5 rpm'");
    const auto sim = [&](std::vector<std::string> words) {
        words.insert(words.begin(), {std::filesystem::path(program()).replace_filename("manual_features"), "sim",
                                     "--content", folder.path()});
        Process process(std::move(words));
        process.wait();
        return process.out() + process.err();
    };
    const std::string whole = sim({"fan", "--ticks", "50"});
    EXPECT_THAT(whole, testing::HasSubstr("hash"));
    sim({"fan", "--ticks", "20", "--save", folder / "a.save"});
    EXPECT_EQ(sim({"--load", folder / "a.save", "--ticks", "50"}), whole);
    EXPECT_THAT(sim({"--set", "level.fan.objects.blade.spinner.rat=1"}), testing::HasSubstr("did you mean \"rate\""));
    EXPECT_THAT(enfilade({"check", folder.path()}).err, testing::HasSubstr("unknown key \"spinner\""));
}

}  // namespace
}  // namespace enfilade::test
