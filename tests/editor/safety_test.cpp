#include <gmock/gmock.h>

#include "editor/at_the_editor.hpp"

namespace enfilade::test {
namespace {

using testing::HasSubstr;

constexpr std::string_view one_crate =
    "[level.test.objects]\r\ncrate = { position = [1, 0, 0], block = {} }  # näher\r\n";

class KeptWork : public AtTheEditor {
protected:
    void move_the_crate() {
        click("object crate");
        enter("position.0", "2");
    }
};

TEST_F(KeptWork, QuittingAsksFirst) {
    start_with(one_crate);
    click("object crate");
    click("position.0");
    type("2");
    click("File");
    click("Quit");
    click("answer Cancel");
    EXPECT_TRUE(running);
    EXPECT_EQ(game.read("scene.toml"), one_crate);
    key("ctrl+q");
    click("answer Save and quit");
    EXPECT_FALSE(running);
    EXPECT_EQ(game.read("scene.toml"),
              "[level.test.objects]\r\ncrate = { position = [2, 0, 0], block = {} }  # näher\r\n");

    start({game.path()});
    click("object crate");
    key("Delete");
    key("ctrl+q");
    click("answer Quit without saving");
    start({game.path()});
    EXPECT_TRUE(bench().dialogs.empty()) << "what was given up is not offered back";
    key("ctrl+q");
    settle();
    EXPECT_FALSE(running) << "with nothing unsaved it does not ask";
}

TEST_F(KeptWork, AfterAKillTheWorkIsOfferedBack) {
    std::ignore = try_game(game, one_crate);
    std::vector<std::string> words = program_here(home / "user");
    words.insert(words.end(), {"edit", "--content", game.path(), "--size", "1100x700"});
    Process process(words);
    const auto has_title = [&](const std::string& title) { return xdotool({"search", "--name", title}); };
    ASSERT_TRUE(eventually([&] { return has_title("test - Enfilade") && enter_window(); })) << process.err();
    ASSERT_TRUE(
        eventually([&] { return xdotool({"key", "--delay", "200", "ctrl+n", "Return"}) && has_title("new_level"); }));
    ASSERT_TRUE(eventually(
        [&] { return std::filesystem::exists(home / "user/enfilade/.editor") && has_title("[*]new_level"); }));
    process.send(SIGKILL);
    process.wait();
    EXPECT_FALSE(std::filesystem::exists(game / "levels"));

    start({game.path()});
    EXPECT_THAT(bench().dialogs.at(0).text, HasSubstr("levels/new_level.toml"));
    click("answer Take it back");
    key("ctrl+s");
    settle();
    EXPECT_THAT(game.read("levels/new_level.toml"), HasSubstr("[level.new_level]"));
}

TEST_F(KeptWork, AFileChangedOnBothSidesIsNeverSilentlyOverwritten) {
    start_with(one_crate);
    move_the_crate();
    const std::string theirs = std::string(one_crate) + "barrel = {}\r\n";
    game.write("scene.toml", theirs);
    key("ctrl+s");
    await("the question", [&] { return hotspot("answer Keep mine") != nullptr; });
    key("Return");
    key("Escape");
    EXPECT_EQ(game.read("scene.toml"), theirs);
    click("answer Take the disk's");
    EXPECT_NE(hotspot("object barrel"), nullptr);
    key("ctrl+z");
    EXPECT_THAT(draft(), HasSubstr("[2, 0, 0]"));
}

TEST_F(KeptWork, InstalledContentIsNeverWrittenToAndAFolderBasedOnItIsOffered) {
    std::ignore = try_game(game, one_crate);
    start({game.path(), true});
    click("answer Just look");
    move_the_crate();
    EXPECT_EQ(draft(), one_crate);
    answer((home / "mine").string());
    move_the_crate();
    key("ctrl+s");
    settle();
    EXPECT_EQ(game.read("scene.toml"), one_crate);
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(game.path()), {}), 2);
    const TestScene mine(or_throw(load_game(features, home / "mine")));
    EXPECT_EQ(mine.play.world().get<Transform>(mine["crate"]).position.x, 2);
}

}  // namespace
}  // namespace enfilade::test
