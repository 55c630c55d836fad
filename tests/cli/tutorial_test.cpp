#include <gmock/gmock.h>

#include "support/checkout.hpp"
#include "support/command_line.hpp"

namespace enfilade::test {
namespace {

using testing::HasSubstr;

std::vector<std::string> lines_of(const std::string& text) {
    std::vector<std::string> lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) {
        lines.push_back(line);
    }
    return lines;
}

/// The lines that go, and then those that come, as the page lists a change.
std::string change_between(const std::string& before, const std::string& after) {
    const auto only_in = [](const std::string& text, const std::string& other, char mark) {
        std::string marked;
        for (const std::string& line : lines_of(text)) {
            marked += ("\n" + other).find("\n" + line + "\n") == std::string::npos ? mark + line + "\n" : "";
        }
        return marked;
    };
    return only_in(before, after, '-') + only_in(after, before, '+');
}

/// A new game outside the checkout, taken through the tutorial.
class Tutorial : public testing::Test {
protected:
    /// Applies each step up to this one, which the page must list as it is.
    void reach(std::string_view last) {
        ASSERT_EQ(enfilade({"new", game}).status, 0);
        const std::string page = text_in(checkout() / "docs/tutorial.md");
        for (const std::string_view step : {"1_weapon", "2_enemy", "3_turret", "4_model"}) {
            if (step > last) {
                break;
            }
            for (const auto& [name, text] : texts_in(checkout() / "examples/tutorial" / step)) {
                const std::string whole = "```toml\n" + text + "```";
                const std::string change = "```diff\n" + change_between(text_in(game / name), text) + "```";
                EXPECT_TRUE(!name.ends_with(".toml") || page.find(whole) != std::string::npos ||
                            page.find(change) != std::string::npos)
                    << "docs/tutorial.md must list " << step << "/" << name << ", whole or as:\n"
                    << change;
                home.write(game / name, text);
            }
        }
    }

    void win() {
        const Printed played = enfilade(
            {"sim", "--content", game, "--autopilot", "--ticks", "4000", "--json", "--events", home / "events.jsonl"});
        ASSERT_EQ(played.err, "");
        EXPECT_EQ(played.json()["outcome"], "won");
        for (const std::string& line : lines_of(home.read("events.jsonl"))) {
            events.push_back(nlohmann::json::parse(line));
        }
    }

    std::ptrdiff_t count(const char* type, const char* key, const nlohmann::json& value) const {
        return std::ranges::count_if(events, [&](const nlohmann::json& event) {
            return event["type"] == type && event.contains(key) && event[key] == value;
        });
    }

    Scratch home;
    std::filesystem::path game = home / "my game";
    std::vector<nlohmann::json> events;
};

TEST_F(Tutorial, TheNewGameIsWonWithTwoShotsForEachBarrel) {
    reach("");
    win();
    EXPECT_EQ(count("fired", "weapon", "pistol"), 6);
    EXPECT_EQ(count("died", "killer_name", "player"), 3);
}

TEST_F(Tutorial, TheThumperTakesOneShotForEach) {
    reach("1_weapon");
    win();
    EXPECT_EQ(count("fired", "by_name", "player"), 3);
    EXPECT_EQ(count("fired", "calibre", "thumper_slug"), 3);
}

TEST_F(Tutorial, CrabsLoseTheirClawsAndWithThemTheirPinch) {
    reach("2_enemy");
    win();
    EXPECT_GE(count("limb_lost", "limb", "claw"), 4);
    EXPECT_GE(count("unequipped", "weapon", "pinch"), 4);
    EXPECT_EQ(count("hurt", "entity_name", "player"), 0);
    const Printed idle =
        enfilade({"sim", "--content", game, "--json", "--set", "level.meadow.objects.burrow.spawner.running=true"});
    EXPECT_EQ(idle.json()["outcome"], "lost");
}

TEST_F(Tutorial, TheTurretWorksThroughItsBelt) {
    reach("3_turret");
    win();
    const std::ptrdiff_t cold = count("turret_fired", "ammo", "turret_cryo");
    EXPECT_GT(cold, 3);
    EXPECT_LE(std::abs(count("turret_fired", "ammo", "turret_piercing") - (2 * cold)), 2);
    EXPECT_GT(count("hurt", "source_name", "guard"), cold);
}

TEST_F(Tutorial, TheWindmillIsReadFromItsFile) {
    reach("4_model");
    win();
    const nlohmann::json model = enfilade({"inspect", game / "models/windmill.gltf", "--json"}).json();
    EXPECT_EQ(model["parts"], nlohmann::json({"tower", "sails"}));
    EXPECT_EQ(model["clips"], nlohmann::json::array({"turning"}));
    remove(game / "models/windmill.gltf");
    EXPECT_THAT(enfilade({"check", game}).err, HasSubstr("windmill.toml:4:8: cannot read the model"));
}

}  // namespace
}  // namespace enfilade::test
