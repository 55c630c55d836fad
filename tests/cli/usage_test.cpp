#include <gmock/gmock.h>

#include "support/command_line.hpp"
#include "support/scratch.hpp"

namespace enfilade::test {
namespace {

using testing::HasSubstr;

TEST(Usage, AnUnknownCommandOrOptionIsStatusTwo) {
    const Printed command = enfilade({"chekc"});
    EXPECT_EQ(command.status, 2);
    EXPECT_THAT(command.err, HasSubstr("did you mean \"check\""));
    EXPECT_EQ(enfilade({"check", "--nonsense"}).status, 2);
}

TEST(Usage, AFolderInPlaceOfALevelIsPointedToContent) {
    const Scratch folder;
    EXPECT_THAT(enfilade({"sim", folder.path()}).err, HasSubstr("is a folder, not a level"));
}

TEST(Check, AcceptsTheShippedGame) {
    const Printed printed = enfilade({"--json", "check"});
    EXPECT_EQ(printed.status, 0) << printed.err;
    EXPECT_EQ(printed.json()["problems"].size(), 0U);
}

TEST(Check, GivesFileLineColumnAndSourceLine) {
    const Scratch folder;
    const auto file =
        folder.write("a.toml", "game = { id = 'mine', base = 'enfilade' }\n[prefab.mine]\nbody = { mas = 3 }\n");
    const Printed printed = enfilade({"check", folder.path(), "--json"});
    EXPECT_EQ(printed.status, 1);
    EXPECT_EQ(printed.json()["problems"],
              nlohmann::json::array({{{"file", file},
                                      {"line", 3},
                                      {"column", 10},
                                      {"message", "unknown key \"mas\"; did you mean \"mass\"?"}}}));
    EXPECT_THAT(printed.err, HasSubstr("    body = { mas = 3 }\n             ^"));
}

TEST(Schema, CoversEveryKindOfTheShippedGame) {
    const nlohmann::json kinds = enfilade({"schema"}).json()["properties"];
    for (const char* kind : {"game", "level", "prefab", "model", "surface", "effect"}) {
        EXPECT_TRUE(kinds.contains(kind)) << kind;
    }
}

}  // namespace
}  // namespace enfilade::test
