#include "enfilade/content/model.hpp"

#include "content/measure.hpp"
#include "content/models/model_kind.hpp"
#include "content/sample_gltf.hpp"
#include "enfilade/content/load.hpp"

namespace enfilade::test {
namespace {

using testing::HasSubstr;

class Models : public testing::Test {
protected:
    Models() {
        vocabulary.kind("level", "A level.");
        add_models(vocabulary);
        folder.write("game/game.toml", "[game]\nid = 'a'\ntitle = 'A'\nfirst_level = 'a'\n[level.a]\n");
    }

    LoadedContent load(const std::string& body) const {
        folder.write("game/models.toml", "[model.a]\n" + body);
        return load_content(vocabulary, folder / "game");
    }

    Model model(const std::string& body) const {
        const LoadedContent loaded = load(body);
        if (!loaded.content) {
            throw std::runtime_error(to_string(loaded.problems.at(0)));
        }
        return *(*loaded.content)[*loaded.content->find<ModelId>("a")].prepared<Model>();
    }

    std::string problems(const std::string& body) const {
        std::string text;
        for (const Problem& problem : load(body).problems) {
            text += std::to_string(problem.line) + ": " + problem.message + "\n";
        }
        return text;
    }

    Vocabulary vocabulary;
    Scratch folder;
};

const std::string chest = R"(parts = [
    { shape = "box", size = [2, 1, 1], position = [0, 0.5, 0], name = "body" },
    { shape = "box", size = [2, 0.2, 1], position = [0, 0.6, 0], pivot = [0, 0.5, -0.5], name = "lid", parent = "body" },
    { shape = "marker", position = [0, 0, 1], name = "latch", parent = "lid" },
    { shape = "box", size = [0.2, 0.2, 0.2], parent = "latch" },
]
)";

TEST_F(Models, PlaceAChildFromItsParentsPivot) {
    const Model built = model(chest);
    EXPECT_THAT(Vec3(built.nodes.at(built.find_node("latch")).frame[3]), is_at({0, 1, 0.5F}));
    EXPECT_THAT(extent_of(built), spans({-1, 0, -0.5F}, {1, 1.2F, 0.6F}));
    EXPECT_EQ(triangle_count(built), 36U);
}

TEST_F(Models, APoseSwingsAPartAndItsChildrenAboutThePivot) {
    const Model built = model(chest);
    std::vector<glm::mat4> matrices;
    built.pose({{"lid", {.rotation = facing(0, -90 * degree)}}, {"body", {.position = {5, 0, 0}}}, {"none", {}}},
               matrices);
    EXPECT_THAT(Vec3(matrices.at(built.find_node("latch")) * glm::vec4(0, 1, 0.5F, 1)), is_at({5, 2, -0.5F}));
}

TEST_F(Models, AParentsRotationCarriesItsChildrenButItsScaleDoesNot) {
    const Model built = model(R"(parts = [{ shape = "box", rotation = [0, 90, 0], scale = 3, name = "a" },
                                          { shape = "marker", position = [0, 0, -1], name = "b", parent = "a" }])");
    EXPECT_THAT(Vec3(built.nodes.at(1).frame[3]), is_at({-1, 0, 0}));
}

TEST_F(Models, LeaveOutAPartWithAllThatItCarriesAndScaleTheRest) {
    const Model built = model(chest + "without = ['lid']\nscale = 2");
    EXPECT_THAT(extent_of(built), spans({-2, 0, -1}, {2, 2, 1}));
    EXPECT_THAT(Vec3(built.nodes.at(1).frame[3]), is_at({0, 2, -1}));
}

TEST_F(Models, MirroredAndRepeatedCopiesFaceOutward) {
    const Model built = model(
        "parts = [{ shape = 'ramp', position = [2, 0, 0], mirror = true, repeat = { count = 3, step = [0, 2, 0] } }]");
    EXPECT_THAT(extent_of(built), spans({-2.5F, -0.5F, -0.5F}, {2.5F, 4.5F, 0.5F}));
    EXPECT_NEAR(volume_of(built.pieces.at(0).mesh), 3, 1e-5);
    EXPECT_EQ(backward_triangles(built.pieces[0].mesh), 0);
}

TEST_F(Models, RepeatInARingAroundACentre) {
    const Model built = model(
        "parts = [{ shape = 'box', position = [3, 0, 0], "
        "repeat = { count = 4, turn = [0, 90, 0], around = [1, 0, 0] } }]");
    EXPECT_THAT(extent_of(built), spans({-1.5F, -0.5F, -2.5F}, {3.5F, 0.5F, 2.5F}));
}

TEST_F(Models, InheritMaterialsAndMergePiecesThatLookAlike) {
    const Model built = model(R"(extends = "palette"
parts = [{ shape = "box", material = "steel" }, { shape = "box", material = "steel", color = "#ff0000" },
         { shape = "ramp", material = "steel" }]
[model.palette]
materials.steel = { color = "#0000ff", metal = 1 })");
    ASSERT_EQ(built.pieces.size(), 2U);
    EXPECT_EQ(built.pieces[0].mesh.indices.size(), 3U * (12 + 8));
    EXPECT_EQ(built.pieces[0].material, (Material{.color = {0, 0, 1}, .metal = 1}));
    EXPECT_EQ(built.pieces[1].material, (Material{.color = {1, 0, 0}, .metal = 1}));
}

TEST_F(Models, MottleShadesWholeFaces) {
    const Mesh mesh = model("parts = [{ shape = 'sphere', mottle = 0.2 }]").pieces.at(0).mesh;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const auto [a, b, c] = triangle_at(mesh, i);
        EXPECT_TRUE(a.color == b.color && b.color == c.color && a.color.r >= 0.8F);
    }
    EXPECT_NE(mesh.vertices.front().color, mesh.vertices.back().color);
}

TEST_F(Models, ReportEveryWrongNameAtItsLine) {
    const std::string found = problems(R"(materials.steel = {}
without = ["bodi"]
parts = [
    { shape = "box", name = "body", parent = "lid" },
    { shape = "box", name = "body", material = "steal" },
    { shape = "box", name = "lid", parent = "bodyy" },
])");
    EXPECT_THAT(found, HasSubstr("3: unknown part \"bodi\"; did you mean \"body\"?"));
    EXPECT_THAT(found, HasSubstr("5: \"lid\" must come before its children"));
    EXPECT_THAT(found, HasSubstr("6: another part is already called \"body\""));
    EXPECT_THAT(found, HasSubstr("6: unknown material \"steal\"; did you mean \"steel\"?"));
    EXPECT_THAT(found, HasSubstr("7: unknown part \"bodyy\"; did you mean \"body\"?"));
}

TEST_F(Models, RefuseAnEnormousNumberOfTriangles) {
    EXPECT_THAT(problems("parts = [{ shape = 'sphere', detail = 4, repeat = { count = 1000 } }]"),
                HasSubstr("past 1000000 triangles"));
}

TEST_F(Models, ScaleAFileAndAddPartsToItsNodes) {
    SampleGltf sample;
    sample.json["nodes"][0].update({{"name", "barrel"}, {"translation", {0, 1, 0}}});
    sample.write(folder, "game/art/gun.gltf");
    const Model built = model(R"(file = 'art\gun.gltf'
scale = 0.5
parts = [{ shape = "marker", name = "muzzle", parent = "barrel", position = [0, 0, -2] }])");
    EXPECT_THAT(extent_of(built), spans({0, 0.5F, 0}, {0.5F, 1, 0}));
    EXPECT_THAT(Vec3(built.nodes.at(built.find_node("muzzle")).frame[3]), is_at({0, 0.5F, -1}));
}

TEST_F(Models, AFilesBufferCountsInTheContentHash) {
    SampleGltf sample;
    sample.write(folder, "game/a.gltf");
    const std::uint64_t before = load("file = 'a.gltf'").content->hash();
    sample.buffer[2] = 1;
    sample.write(folder, "game/a.gltf");
    EXPECT_NE(load("file = 'a.gltf'").content->hash(), before);
}

TEST_F(Models, AFileCannotReachOutsideTheGame) {
    SampleGltf sample;
    folder.write("outside.bin", sample.buffer);
    sample.json["buffers"][0]["uri"] = "%2E%2E/outside.bin";
    folder.write("game/a.gltf", sample.json.dump());
    ASSERT_TRUE(read_model(folder / "game/a.gltf"));
    EXPECT_THAT(problems("file = 'a.gltf'"), HasSubstr("outside.bin\" cannot be read"));
}

}  // namespace
}  // namespace enfilade::test
