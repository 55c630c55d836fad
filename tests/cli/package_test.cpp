#include <gmock/gmock.h>

#include "support/command_line.hpp"
#include "support/x_server.hpp"

namespace enfilade::test {
namespace {

/// Its one object is made of a prefab that the game must get from somewhere.
constexpr std::string_view packed_level = "[level.room.objects]\nthing = { prefab = 'thing' }\n";
constexpr std::string_view packed_prefab = "[prefab.thing]\nblock.shape = 'box'\n";

void write_small_game(const Scratch& folder) {
    folder.write("game/game.toml", "game = { id = 'small', title = 'Small & Strange', first_level = 'room' }\n" +
                                       std::string(packed_level) + std::string(packed_prefab));
}

/// By the built program, since a package carries the program that makes it.
Printed pack(const Scratch& folder, const std::string& out) {
    Process process({program(), "package", folder / "game", "--out", folder / out, "--json"});
    const int status = process.wait();
    return {status, process.out(), process.err()};
}

bool unpack(const Scratch& folder, const std::string& archive) {
    return Process({"tar", "-xf", folder / archive, "-C", folder.path()}).wait() == 0;
}

TEST(Package, TakesItsBasesAlongFromWhereverTheyAreAndLeavesOutWhatIsNotTheGames) {
    namespace fs = std::filesystem;
    const Scratch folder;
    const std::string deep = std::string(70, 'a') + "/é " + std::string(70, 'b') + "/level.toml";
    folder.write("game/game.toml", "[game]\r\nid = 'lib'\r\nbase = '../far/middle'  # ours\r\n");
    folder.write("game/" + deep, packed_level);
    folder.write("game/.git/config", "");
    folder.write("game/old.tar.gz", "an earlier package");
    fs::create_symlink(folder.write("private.txt", "not the game's"), folder / "game/notes.txt");
    fs::create_symlink(folder / "game" / deep, folder / "game/shortcut");
    folder.write("far/middle/game.toml", "");
    folder.write("far/middle/sub/about.toml", "game = { id = 'middle', base = '" + (folder / "low").string() + "' }");
    folder.write("low/game.toml",
                 "game = { id = 'low', title = 'Low', first_level = 'room' }\n" + std::string(packed_prefab));

    const Printed printed = pack(folder, "game/new.tar.gz");
    ASSERT_EQ(printed.status, 0) << printed.err;
    EXPECT_EQ(printed.json()["launcher"], "lib/play-lib");
    EXPECT_EQ(printed.json()["bytes"], fs::file_size(folder / "game/new.tar.gz"));
    EXPECT_EQ(printed.json()["left_out"], nlohmann::json({folder / "game/notes.txt", folder / "game/old.tar.gz"}));
    EXPECT_EQ(printed.json()["needs"].size(), 0U);
    ASSERT_TRUE(unpack(folder, "game/new.tar.gz"));
    for (const char* source : {"game", "far", "low"}) {
        fs::remove_all(folder / source);
    }

    Process sim({folder / "lib/play-lib", "sim", "--ticks", "1", "--json"});
    ASSERT_EQ(sim.wait(), 0) << sim.err();
    EXPECT_EQ(nlohmann::json::parse(sim.out())["entities"], 1);
    EXPECT_EQ(folder.read("lib/share/enfilade/game/shortcut"), packed_level);
    EXPECT_FALSE(fs::exists(folder / "lib/share/enfilade/game/.git"));
    EXPECT_FALSE(fs::exists(folder / "lib/share/enfilade/content")) << "it does not stand on the shipped game";
    EXPECT_TRUE(fs::exists(folder / "lib/share/enfilade/licenses/openal-soft.txt"));
}

TEST(Package, RefusesAGameWithProblems) {
    const Scratch folder;
    write_small_game(folder);
    folder.write("game/more.toml", "[prefab.other]\nbody.mas = 1\n");
    const Printed printed = pack(folder, "a.tar.gz");
    EXPECT_EQ(printed.status, 1);
    EXPECT_THAT(printed.err, testing::HasSubstr("more.toml:2:"));
    EXPECT_FALSE(std::filesystem::exists(folder / "a.tar.gz"));
}

TEST(Package, RefusesAGameThatWouldNotBeWhole) {
    const Scratch folder;
    folder.write("game/game.toml",
                 "game = { id = 'a', title = 'A', first_level = 'room' }\n" + std::string(packed_level));
    folder.write("game/.hidden/thing", packed_prefab);
    std::filesystem::create_symlink(".hidden/thing", folder / "game/thing.toml");
    ASSERT_EQ(enfilade({"check", folder / "game"}).status, 0);
    const Printed printed = pack(folder, "a.tar.gz");
    EXPECT_EQ(printed.status, 1);
    EXPECT_THAT(printed.err, testing::AllOf(testing::HasSubstr("hidden"), testing::HasSubstr("thing.toml")));
    EXPECT_FALSE(std::filesystem::exists(folder / "a.tar.gz"));
}

TEST(Package, RefusesToOverwriteAndToMisnameItsFormat) {
    const Scratch folder;
    write_small_game(folder);
    folder.write("a.tar.gz", "precious");
    EXPECT_THAT(pack(folder, "a.tar.gz").json()["error"].get<std::string>(), testing::HasSubstr("--overwrite"));
    EXPECT_EQ(folder.read("a.tar.gz"), "precious");
    EXPECT_EQ(pack(folder, "a.zip").status, 2);
    EXPECT_EQ(pack(folder, "a.gz").status, 2);
    EXPECT_EQ(enfilade({"package", folder / "game"}).status, 2);
}

using PackagedGame = OnXServer;

TEST_F(PackagedGame, PlaysUnderItsOwnTitleAndSavesInItsOwnFolder) {
    const Scratch folder;
    write_small_game(folder);
    ASSERT_EQ(pack(folder, "a.tar.gz").status, 0);
    ASSERT_TRUE(unpack(folder, "a.tar.gz"));
    std::vector<std::string> words = program_here(folder / "home");
    words.back() = folder / "small/small";
    words.insert(words.end(), {"play", "room", "--size", "320x180"});
    Process game(words);
    ASSERT_TRUE(eventually([&] {
        return xdotool({"search", "--onlyvisible", "--name", "^Small & Strange$", "windowfocus", "--sync", "%1"});
    })) << game.err();
    EXPECT_TRUE(eventually([&] {
        return xdotool({"key", "F5"}) && std::filesystem::exists(folder / "home/enfilade/small/saves");
    })) << game.err();
}

}  // namespace
}  // namespace enfilade::test
