#include <format>

#include <sys/stat.h>

#include "content/game_in_folder.hpp"
#include "content/sample_gltf.hpp"

namespace enfilade::test {
namespace {

using testing::HasSubstr;

/// Beside the game stands a folder whose name begins as the game's does, with a sound model in it.
class Confinement : public GameInFolder {
protected:
    Confinement() {
        SampleGltf().write(home, "game_2/a.gltf");
        create_directory_symlink(home / "game_2", home / "game/linked");
    }
};

TEST_F(Confinement, NoPathLeadsOut) {
    create_symlink(home / "game_2/a.gltf", home / "game/link.gltf");
    for (const std::string& path :
         std::vector<std::string>{"../game_2/a.gltf", R"(..\game_2\a.gltf)", "art/../../game_2/a.gltf",
                                  home / "game_2/a.gltf", R"(C:\game_2\a.gltf)", "link.gltf", "linked/a.gltf"}) {
        EXPECT_THAT(problems("model.a.file = '" + path + "'"), HasSubstr("is not within the game's folder")) << path;
    }
}

TEST_F(Confinement, NoUriOfAModelLeadsOut) {
    const std::string outside = home / "game_2/a.gltf.bin";
    for (const std::string& uri : std::vector<std::string>{"../game_2/a.gltf.bin", "%2e%2e%2fgame_2/a.gltf.bin",
                                                           "linked/a.gltf.bin", outside, "file://" + outside}) {
        const auto refusal = testing::AnyOf(HasSubstr("is not within"), HasSubstr("must be relative"));
        SampleGltf sample;
        sample.json["buffers"][0]["uri"] = uri;
        home.write("game/a.gltf", sample.json.dump());
        EXPECT_THAT(problems("model.a.file = 'a.gltf'"), refusal) << uri;
        sample.json["images"] = {{{"uri", uri}}};
        sample.json["textures"] = {{{"source", 0}}};
        sample.json["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"]["index"] = 0;
        sample.primitive()["material"] = 0;
        sample.write(home, "game/a.gltf");
        EXPECT_THAT(problems("model.a.file = 'a.gltf'"), testing::AllOf(HasSubstr("its texture"), refusal)) << uri;
    }
}

TEST_F(Confinement, ALinkedTomlFileIsReadOnlyIfItLiesWithin) {
    create_symlink(home.write("game/.kept/ann.txt", "person.ann = {}"), home / "game/ann.toml");
    const auto secret = home.write("game_2/secret.toml", "password = 'swordfish'");
    ASSERT_EQ(problems(), "");
    EXPECT_EQ(loaded.content->all("person").size(), 1U);
    create_symlink(secret, home / "game/link.toml");
    EXPECT_THAT(problems(), HasSubstr("a link that leads out"));
    ASSERT_EQ(loaded.problems.size(), 1U);
    EXPECT_EQ(loaded.problems[0].source_line, "");
}

TEST_F(Confinement, ABaseLendsItsFilesOnlyIfItIsAGame) {
    const char* toml = "game.base = '../game_2'\nmodel.a.file = 'a.gltf'";
    EXPECT_THAT(problems(toml), testing::AllOf(HasSubstr("is no game"), HasSubstr("there is no file")));
    home.write("game_2/hobby/game.toml", "[game]");
    home.write("game_2/private.toml", "password = unquoted");
    EXPECT_THAT(problems(toml), testing::AllOf(HasSubstr("it has no game.toml"), HasSubstr("there is no file")));
    EXPECT_EQ(loaded.problems.size(), 2U);
    home.write("game_2/private.toml", "");
    home.write("game_2/game.toml", "[game]");
    EXPECT_EQ(problems(toml), "");
}

TEST_F(Confinement, APipeIsNotWaitedFor) {
    ASSERT_EQ(mkfifo((home / "game/pipe.gltf").c_str(), 0600), 0);
    EXPECT_THAT(problems("model.a.file = 'pipe.gltf'"), HasSubstr("not an ordinary file"));
    ASSERT_EQ(mkfifo((home / "game/pipe.toml").c_str(), 0600), 0);
    EXPECT_EQ(problems(), "it is not an ordinary file\n");
}

TEST_F(Confinement, TheIdThatNamesTheFolderOfSavesIsNoPath) {
    for (const char* id : {"..", "../other", "/tmp", "a/b", "a\\b", ""}) {
        home.write("game/game.toml", std::format("game = {{ id = '{}', title = '', first_level = 'a' }}", id));
        EXPECT_THAT(problems("[level.a]"), HasSubstr("since it names a folder")) << id;
    }
}

}  // namespace
}  // namespace enfilade::test
