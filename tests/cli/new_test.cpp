#include <gmock/gmock.h>

#include "support/command_line.hpp"
#include "support/scene.hpp"

namespace enfilade::test {
namespace {

using testing::HasSubstr;

TEST(New, NamesTheGameAfterItsFolderAndKeepsThatText) {
    const Scratch home;
    const std::string name = "Zoë's \"Café\" \\ {0} #2";
    const Printed printed = enfilade({"new", home / "games" / name / ""});
    ASSERT_EQ(printed.status, 0) << printed.err;
    EXPECT_THAT(printed.out, HasSubstr(R"(/games/Zoë'\''s "Café" \ {0} #2/')"));
    const auto game = or_throw(load_game(standard_features(), home / "games" / name));
    EXPECT_EQ(game->content->game().title, name);
    EXPECT_EQ(game->content->game().id, "zoe_s_cafe_0_2");
}

TEST(New, GivesIdsThatKeepSavesApart) {
    const Scratch home;
    const auto id_of = [&](const char* name) -> std::string {
        return enfilade({"new", home / name, "--json"}).json()["id"];
    };
    EXPECT_EQ(id_of("Enfilade"), "enfilade_2");
    const std::string japanese = id_of("日本");
    EXPECT_THAT(japanese, testing::MatchesRegex("game_[0-9a-f]{6}"));
    EXPECT_NE(id_of("игра"), japanese);
}

TEST(New, WiresEveryFileToTheSchema) {
    const Scratch home;
    const nlohmann::json files = enfilade({"new", home.path(), "--json"}).json()["files"];
    ASSERT_EQ(files, nlohmann::json({"enfilade.schema.json", "game.toml", "level.toml", "rules.toml", "scenery.toml"}));
    EXPECT_EQ(home.read("enfilade.schema.json"), enfilade({"schema"}).out);
    for (std::size_t i = 1; i < files.size(); ++i) {
        EXPECT_THAT(home.read(files[i].get<std::string>()), testing::StartsWith("#:schema ./enfilade.schema.json\n"));
    }
}

TEST(New, OverwritesNothing) {
    const Scratch home;
    home.write("mine/level.toml", "# mine");
    const Printed printed = enfilade({"new", home / "mine", "--json"});
    EXPECT_EQ(printed.status, 1);
    EXPECT_THAT(printed.json()["error"].get<std::string>(), HasSubstr("new or empty"));
    EXPECT_EQ(enfilade({"new", home / "mine/level.toml"}).status, 1);
    EXPECT_EQ(home.read("mine/level.toml"), "# mine");
    EXPECT_FALSE(exists(home / "mine/game.toml"));
    EXPECT_EQ(enfilade({"new"}).status, 2);
}

}  // namespace
}  // namespace enfilade::test
