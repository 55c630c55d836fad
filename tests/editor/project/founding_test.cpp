#include "game_folder.hpp"
#include "support/scene.hpp"

namespace enfilade::editor {
namespace {

TEST(NewGame, OnTheShippedOneLoadsAndNamesNoPath) {
    const test::Scratch scratch;
    const std::filesystem::path shipped = canonical(shipped_files() / "content");
    ASSERT_TRUE(found_game(scratch / "My Größe 2/", "The \"yard\"", shipped));
    const auto game = test::or_throw(load_game(standard_features(), scratch / "My Größe 2"));
    EXPECT_EQ(game->content->game().id, "my_grosse_2");
    EXPECT_EQ(game->content->game().title, "The \"yard\"");
    EXPECT_EQ(game->content->game().base, "enfilade");
}

TEST(NewGame, NamesAnyOtherBaseByARelativePath) {
    const test::Scratch scratch;
    scratch.write("base/game.toml", "[game]\n");
    scratch.write("mods/日本/.git/HEAD", "");
    ASSERT_TRUE(found_game(scratch / "mods/日本", "", scratch / "base"));
    Project project = *Project::open(scratch / "mods/日本", {});
    EXPECT_EQ(get_from(project, {"game", "title"}), "日本");
    EXPECT_EQ(get_from(project, {"game", "base"}), "../../base");
}

TEST(NewGame, NeedsABaseAndAnEmptyFolderOutsideIt) {
    const test::Scratch scratch;
    scratch.write("base/game.toml", "[game]\n");
    scratch.write("full/notes.txt", "");
    const FileTexts before = files_in(scratch.path());
    const auto refusal = [&](const char* folder, const char* base) {
        return found_game(scratch / folder, "T", scratch / base).error().message;
    };
    EXPECT_THAT(refusal("full", "base"), HasSubstr("new or empty"));
    EXPECT_THAT(refusal("full/notes.txt", "base"), HasSubstr("cannot make a game there"));
    EXPECT_THAT(refusal("base/mod", "base"), HasSubstr("within its base"));
    EXPECT_THAT(refusal("new", "full"), HasSubstr("no game there"));
    EXPECT_EQ(files_in(scratch.path()), before);
}

}  // namespace
}  // namespace enfilade::editor
