#include <png.h>

#include "content/game_in_folder.hpp"
#include "content/sample_gltf.hpp"
#include "support/numbered.hpp"
#include "support/soak.hpp"

namespace enfilade::test {
namespace {

using testing::HasSubstr;

class Limits : public GameInFolder {
protected:
    /// It takes no room on the disk.
    void write_blank(const std::string& name, std::uintmax_t mebibytes, std::uintmax_t more = 0) const {
        std::filesystem::resize_file(home.write("game/" + name, ""), (mebibytes << 20U) + more);
    }

    void link_copies(const std::filesystem::path& file, int count) const {
        for (int i = 0; i < count; ++i) {
            create_hard_link(file, file.parent_path() / (std::to_string(i) + file.filename().string()));
        }
    }
};

/// To reach these takes seconds, or gigabytes.
class LargeLimits : public Limits {
protected:
    void SetUp() override {
        if (rounds(0, 1) == 0) {
            GTEST_SKIP() << "./run soak runs it";
        }
    }
};

TEST_F(Limits, OnNesting) {
    const std::string steps = numbered(200'000, ".a");
    for (const std::string& toml : {"a" + steps + " = 1", "[a" + steps + "]", "a = " + std::string(200'000, '['),
                                    "a = { a" + steps + " = 1 }", R"(b = """x\""""")" + ("\na" + steps + " = 1"),
                                    "a = " + numbered(40, "{{ a.a = ") + "1" + std::string(40, '}')}) {
        EXPECT_THAT(problems(toml), HasSubstr("values are nested more than 64 deep")) << toml.substr(0, 20);
    }
}

TEST_F(Limits, LeaveAloneTheDotsAndBracketsOfTextsAndComments) {
    const std::string run = std::string(100, '.') + std::string(100, '[');
    EXPECT_EQ(problems(std::format("# it's {0}\nperson.a.title = \"\\\"{0}\"\nperson.b.title = '\\' # {0}\n"
                                   "person.c.title = '''\n'{0}''''\nperson.d.title = \"\"\"\n\"\"{0}\"\"\"",
                                   run)),
              "");
}

TEST_F(Limits, OnTheSizeOfAFile) {
    write_blank("huge.glb", 512, 1);
    EXPECT_THAT(problems("model.a.file = 'huge.glb'"), HasSubstr("the limit is 536870912"));
    write_blank("huge.toml", 32, 1);
    EXPECT_THAT(problems(), HasSubstr("the limit is 33554432"));
}

TEST_F(Limits, OnValuesInAFile) {
    EXPECT_EQ(problems("a = [" + std::string(4'000'000, ',') + "]"), "it has more than 4000000 values\n");
}

TEST_F(Limits, OnFiles) {
    link_copies(home.write("game/many/a.toml", ""), 9998);
    EXPECT_THAT(problems(), HasSubstr("more than 10000 TOML files"));
}

TEST_F(Limits, OnBases) {
    for (int i = 1; i < 32; ++i) {
        home.write(std::format("{}/game.toml", i), std::format("game.base = '../{}'", i + 1));
    }
    home.write("32/game.toml", "[game]");
    EXPECT_EQ(problems("game.base = '../1'"), "");
    home.write("0/game.toml", "game.base = '../1'");
    EXPECT_EQ(problems("game.base = '../0'"), "the game stands on more than 32 bases\n");
}

TEST_F(Limits, OnAncestors) {
    EXPECT_EQ(problems("person.0 = {}\n" + numbered(64, "person.{1}.extends = '{0}'\n")), "");
    EXPECT_EQ(problems("person.0 = {}\n" + numbered(65, "person.{1}.extends = '{0}'\n")),
              "has more than 64 ancestors\n");
}

TEST_F(Limits, OnProblems) {
    EXPECT_THAT(problems(numbered(3000, "person.{0}.mount = 'horse_{0}'\n")), HasSubstr("too many problems to go on"));
    EXPECT_EQ(loaded.problems.size(), 1001U);
}

TEST_F(Limits, KeepAProblemShortHoweverLongItsLine) {
    problems("person.a.brave = '" + numbered(100'000, "é") + "'");
    EXPECT_LT(to_string(loaded.problems.at(0)).size(), 5000U);
    EXPECT_THAT(loaded.problems.at(0).message, testing::EndsWith("éé…"));
}

TEST_F(Limits, OnPartsOfAModel) {
    EXPECT_THAT(problems("model.a.parts = [" + numbered(10'001, "{{}},") + "]"), HasSubstr("at most 10000 parts"));
}

TEST_F(Limits, CountAGltfMeshForEachUse) {
    SampleGltf sample;
    sample.primitive()["attributes"]["POSITION"] = sample.add<float>("VEC3", std::vector<float>(90'000));
    SampleGltf shown = sample;
    for (int i = 1; i < 300; ++i) {
        shown.json["nodes"].push_back({{"mesh", 0}});
        shown.json["scenes"][0]["nodes"].push_back(i);
    }
    shown.write(home, "game/a.gltf");
    EXPECT_THAT(problems("model.a.file = 'a.gltf'"), HasSubstr("more than 4000000 triangles or 8000000 vertices"));
    sample.json["meshes"][0]["primitives"] = std::vector<nlohmann::json>(1100, sample.primitive());
    sample.write(home, "game/a.gltf");
    EXPECT_THAT(problems("model.a.file = 'a.gltf'"), HasSubstr("meshes use more than 32000000 elements"));
}

TEST_F(LargeLimits, OnEntriesOfAFolder) {
    for (const char* name : {"game/a/a.txt", "game/b/b.txt"}) {
        link_copies(home.write(name, ""), 50'000);
    }
    EXPECT_THAT(problems(), HasSubstr("it holds more than 100000 files and folders"));
}

TEST_F(LargeLimits, OnAllToml) {
    link_copies(home.write("game/a.toml", std::string(30U << 20U, '#')), 4);
    EXPECT_THAT(problems(), HasSubstr("more than 128 MiB of TOML"));
}

TEST_F(LargeLimits, OnAllValues) {
    link_copies(home.write("game/a.toml", "a = [" + numbered(1'000'000, "1,") + "]"), 4);
    EXPECT_THAT(problems(), HasSubstr("more than 4000000 values"));
}

TEST_F(LargeLimits, OnWhatHeirsMultiply) {
    const std::string heirs = numbered(5000, "person.{0}.extends = 'first'\n");
    EXPECT_THAT(problems("person.first.title = '" + std::string(1U << 20U, 'a') + "'\n" + heirs),
                HasSubstr("definitions take more than 512 MiB"));
    EXPECT_THAT(problems(numbered(100, "person.first.key_{0} = 1\n") + heirs), HasSubstr("too many problems"));
    EXPECT_THAT(problems(numbered(1000, "level.a.people.{0} = {{}}\nlevel.{0}.extends = 'a'\n")),
                HasSubstr("more than 250000 definitions and objects"));
}

TEST_F(LargeLimits, OnAllMeshes) {
    EXPECT_THAT(problems("model.a.parts = [{ shape = 'sphere', detail = 3, repeat.count = 700 }]\n" +
                         numbered(1000, "model.{0}.extends = 'a'\n")),
                HasSubstr("more than 1024 MiB of meshes and clips"));
}

TEST_F(LargeLimits, OnAllFilesThatAreRead) {
    SampleGltf().write(home, "game/a.gltf");
    write_blank("a.gltf.bin", 100);
    EXPECT_THAT(problems(numbered(1000, "model.{0}.file = 'a.gltf'\n")),
                HasSubstr("more than 1024 MiB of model, image and sound files"));
}

TEST_F(LargeLimits, OnTextures) {
    png_image png{.version = PNG_IMAGE_VERSION, .width = 8192, .height = 8192, .format = PNG_FORMAT_GRAY};
    const std::vector<char> black(std::size_t{8192} * 8192);
    ASSERT_NE(png_image_write_to_file(&png, (home / "game/a.png").c_str(), 0, black.data(), 0, nullptr), 0);
    link_copies(home / "game/a.png", 3);
    SampleGltf sample;
    const auto add_texture = [&](int number) {
        sample.json["images"].push_back({{"uri", std::format("{}a.png", number)}});
        sample.json["textures"].push_back({{"source", number}});
        sample.json["materials"][number]["pbrMetallicRoughness"]["baseColorTexture"]["index"] = number;
        sample.json["meshes"][0]["primitives"][number] = R"({"attributes": {"POSITION": 0}})"_json;
        sample.json["meshes"][0]["primitives"][number]["material"] = number;
        sample.write(home, "game/a.gltf");
    };
    add_texture(0);
    EXPECT_THAT(problems(numbered(100, "model.{0}.file = 'a.gltf'\n")), HasSubstr("more than 2048 MiB of textures"));
    add_texture(1);
    add_texture(2);
    EXPECT_THAT(problems("model.a.file = 'a.gltf'"), HasSubstr("its textures take more than 512 MiB"));
}

}  // namespace
}  // namespace enfilade::test
