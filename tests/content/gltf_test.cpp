#include <nlohmann/json.hpp>

#include "content/measure.hpp"
#include "content/sample_gltf.hpp"
#include "support/reference.hpp"

namespace enfilade::test {
namespace {

using testing::HasSubstr;

/// Two pixels: red above blue.
constexpr std::string_view red_over_blue_png =
    "89504e470d0a1a0a0000000d494844520000000100000002080200000016e321700000000d49444154789c63f8cf0002ff01080001ffd990"
    "bb350000000049454e44ae426082";
/// Sixteen pixels square: red above blue.
constexpr std::string_view red_over_blue_jpeg =
    "ffd8ffe000104a46494600010100000100010000ffdb0043000302020302020303030304030304050805050404050a070706080c0a0c0c0b"
    "0a0b0b0d0e12100d0e110e0b0b1016101113141515150c0f171816141812141514ffdb00430103040405040509050509140d0b0d14141414"
    "14141414141414141414141414141414141414141414141414141414141414141414141414141414141414141414ffc00011080010001003"
    "011100021101031101ffc400160001010100000000000000000000000000000708ffc40014100100000000000000000000000000000000ff"
    "c400160101010100000000000000000000000000000907ffc40014110100000000000000000000000000000000ffda000c03010002110311"
    "003f00ce8c3154c04097191d007fffd9";

std::string from_hex(std::string_view digits) {
    std::string bytes;
    for (std::size_t i = 0; i < digits.size(); i += 2) {
        bytes += static_cast<char>(std::stoi(std::string(digits.substr(i, 2)), nullptr, 16));
    }
    return bytes;
}

class Gltf : public testing::Test {
protected:
    Result<Model> read() const { return read_model(sample.write(folder, "a.gltf")); }
    std::string failure() const { return read().error().message; }

    void paint(const nlohmann::json& material) {
        sample.json["materials"] = {material};
        sample.primitive()["material"] = 0;
    }

    void texture(const nlohmann::json& image) {
        sample.json["images"] = {image};
        sample.json["textures"] = {{{"source", 0}}};
        sample.primitive()["attributes"]["TEXCOORD_0"] = sample.add<float>("VEC2", {0, 1, 1, 1, 0, 0});
        paint(R"({"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}})"_json);
    }

    Scratch folder;
    SampleGltf sample;
};

TEST_F(Gltf, MatchesTheReferenceCountsAndBounds) {
    SKIP_WITHOUT_REFERENCE();
    const auto files = nlohmann::json::parse(std::ifstream(reference("gltf/expected.json")))["files"];
    ASSERT_FALSE(files.empty());
    for (const auto& [name, expected] : files.items()) {
        SCOPED_TRACE(name);
        const Result<Model> model = read_model(reference("gltf/" + name));
        ASSERT_TRUE(model) << model.error().message;
        const auto corner = [&](const char* key) {
            const auto at = expected["bounds"][key].get<std::array<float, 3>>();
            return Vec3(at[0], at[1], at[2]);
        };
        EXPECT_EQ(triangle_count(*model), expected["triangles"].get<std::size_t>());
        EXPECT_THAT(extent_of(*model), spans(corner("min"), corner("max"), 1e-4F));
        const bool has_image = expected["features"].dump().find("-image") != std::string::npos;
        EXPECT_EQ(std::ranges::any_of(model->pieces, [](const auto& piece) { return piece.texture != nullptr; }),
                  has_image);
    }
}

TEST_F(Gltf, WindsTheReferencesMirroredNodesWithTheirNormals) {
    SKIP_WITHOUT_REFERENCE();
    const Model model = *read_model(reference("gltf/khronos/NegativeScaleTest.glb"));
    for (const Model::Piece& piece : model.pieces) {
        EXPECT_EQ(backward_triangles(piece.mesh), 0);
    }
}

TEST_F(Gltf, GivesAMirroredTriangleWithoutNormalsItsFront) {
    sample.json["nodes"][0]["scale"] = {-2, 1, 1};
    const Model model = *read();
    EXPECT_THAT(extent_of(model), spans({-2, 0, 0}, {0, 1, 0}));
    EXPECT_THAT(model.pieces.at(0).mesh.vertices.at(0).normal, is_at({0, 0, 1}));
    EXPECT_EQ(backward_triangles(model.pieces[0].mesh), 0);
    EXPECT_EQ(model.pieces[0].material.metal, 0);
}

TEST_F(Gltf, MakesPartsOfNamedNodesAndPosesThemInMetres) {
    sample.json["nodes"] = R"([{"name": "frame", "scale": [10, 10, 10], "children": [1]},
                               {"name": "door", "translation": [1, 0, 0], "children": [2]}, {"mesh": 0}])"_json;
    const Model model = *read();
    ASSERT_EQ(model.nodes.size(), 2U);
    const std::uint32_t door = model.find_node("door");
    EXPECT_EQ(model.nodes.at(door).parent, model.find_node("frame"));
    EXPECT_EQ(model.pieces.at(0).node, door);
    EXPECT_THAT(extent_of(model), spans({10, 0, 0}, {20, 10, 0}));
    std::vector<glm::mat4> matrices;
    model.pose({{"door", {.position = {0, 1, 0}}}}, matrices);
    EXPECT_THAT(Vec3(matrices[door][3]), is_at({0, 1, 0}));
}

TEST_F(Gltf, HoldsASkinnedMeshByItsJointsEvenIfTheyShareAName) {
    sample.primitive()["attributes"]["JOINTS_0"] =
        sample.add<std::uint16_t>("VEC4", {0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0});
    sample.primitive()["attributes"]["WEIGHTS_0"] = sample.add<float>("VEC4", {1, 0, 0, 0, 0.5, 0.5, 0, 0, 1, 0, 0, 0});
    sample.json["nodes"] = R"([{"mesh": 0, "skin": 0, "translation": [50, 0, 0]},
                               {"name": "bone", "children": [2]}, {"name": "bone", "translation": [0, 0, 4]}])"_json;
    sample.json["skins"] = R"([{"joints": [1, 2]}])"_json;
    sample.json["scenes"][0]["nodes"] = {0, 1};
    const auto [a, b, c] = triangle_at(read()->pieces.at(0).mesh, 0);
    EXPECT_THAT(a.position, is_at({0, 0, 0}));
    EXPECT_THAT(b.position, is_at({1, 0, 2}));
    EXPECT_THAT(c.position, is_at({0, 1, 4}));
}

TEST_F(Gltf, TurnsLinearColoursIntoSrgb) {
    sample.primitive()["attributes"]["COLOR_0"] = sample.add<float>("VEC3", {0.5, 0, 1, 0, 0, 0, 0, 0, 0});
    paint(R"({"doubleSided": true, "pbrMetallicRoughness":
              {"baseColorFactor": [1, 0.2158605, 0, 0.5], "metallicFactor": 0.25, "roughnessFactor": 0.5}})"_json);
    const Model::Piece piece = read()->pieces.at(0);
    EXPECT_NEAR(piece.material.color.g, 128 / 255.0, 1e-4);
    EXPECT_EQ(piece.material.color.a, 1);
    EXPECT_EQ(piece.material.metal, 0.25F);
    EXPECT_EQ(piece.material.roughness, 0.5F);
    EXPECT_EQ(piece.material.glow, 0);
    EXPECT_TRUE(piece.double_sided);
    EXPECT_NEAR(piece.mesh.vertices.at(0).color.r, 0.73536, 1e-4);
}

TEST_F(Gltf, ABlackEmitterGlowsInItsEmissiveColour) {
    paint(R"({"pbrMetallicRoughness": {"baseColorFactor": [0, 0, 0, 1]}, "emissiveFactor": [0, 1, 0],
              "extensions": {"KHR_materials_emissive_strength": {"emissiveStrength": 3}}})"_json);
    sample.json["extensionsUsed"] = {"KHR_materials_emissive_strength"};
    const Material material = read()->pieces.at(0).material;
    EXPECT_EQ(material.color, (Color{0, 1, 0}));
    EXPECT_FLOAT_EQ(material.glow, 3);
}

TEST_F(Gltf, FindsATextureByAWindowsPathAndKeepsItTheRightWayUp) {
    folder.write("my maps/é.png", from_hex(red_over_blue_png));
    texture({{"uri", "my%20maps\\%C3%A9.png"}});
    const Model::Piece piece = read()->pieces.at(0);
    EXPECT_THAT(piece.texture->rgba, testing::ElementsAre(255, 0, 0, 255, 0, 0, 255, 255));
    EXPECT_EQ(piece.mesh.vertices.at(0).uv, Vec2(0, 1));
    EXPECT_EQ(piece.mesh.vertices.at(2).uv, Vec2(0, 0));
}

TEST_F(Gltf, ReadsAJpegEmbeddedInAGlb) {
    texture({{"bufferView", sample.add_view(from_hex(red_over_blue_jpeg))}, {"mimeType", "image/jpeg"}});
    const Image image = *read_model(folder.write("a.glb", sample.glb()))->pieces.at(0).texture;
    ASSERT_EQ(image.rgba.size(), 16U * 16 * 4);
    EXPECT_GT(image.rgba[0], 240);
    EXPECT_LT(image.rgba[2], 15);
    EXPECT_GT(image.rgba[image.rgba.size() - 2], 240);
}

TEST_F(Gltf, ScalesThenTurnsThenMovesTextureCoordinates) {
    texture({{"bufferView", sample.add_view(from_hex(red_over_blue_png))}, {"mimeType", "image/png"}});
    sample.json["extensionsUsed"] = {"KHR_texture_transform"};
    sample.json["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"]["extensions"] =
        R"({"KHR_texture_transform": {"offset": [0.1, 0.2], "rotation": 0.6435011, "scale": [2, 3]}})"_json;
    const auto [a, b, c] = triangle_at(read()->pieces.at(0).mesh, 0);
    // The cosine is 0.8 and the sine 0.6.
    EXPECT_THAT(Vec3(a.uv, 0), is_at({1.9F, 2.6F, 0}));
    EXPECT_THAT(Vec3(b.uv, 0), is_at({3.5F, 1.4F, 0}));
    EXPECT_THAT(Vec3(c.uv, 0), is_at({0.1F, 0.2F, 0}));
}

TEST_F(Gltf, NamesTheFileAndTheCauseOfAFailure) {
    const auto failure_of = [&](std::string_view text) {
        return read_model(folder.write("b.glb", text)).error().message;
    };
    EXPECT_THAT(read_model(folder / "none.glb").error().message, HasSubstr("none.glb\": there is no such file"));
    EXPECT_THAT(failure_of(""), HasSubstr("b.glb\": it is not glTF"));
    EXPECT_THAT(failure_of("solid cube\nendsolid\n"), HasSubstr("it is not glTF"));
    EXPECT_THAT(failure_of(sample.glb().substr(0, 100)), HasSubstr("it is cut short"));
    EXPECT_THAT(failure_of(R"({"asset": {"version": "1.0"}})"), HasSubstr("only version 2"));
    EXPECT_THAT(failure_of(std::string(500, '[') + std::string(500, ']')), HasSubstr("nests more than"));
    sample.write(folder, "a.gltf");
    folder.write("a.gltf.bin", "short");
    EXPECT_THAT(read_model(folder / "a.gltf").error().message, HasSubstr("\"a.gltf.bin\" is cut short"));
    std::filesystem::remove(folder / "a.gltf.bin");
    EXPECT_THAT(read_model(folder / "a.gltf").error().message, HasSubstr("\"a.gltf.bin\" cannot be read"));
}

TEST_F(Gltf, RefusesTexturesThatAreMissingOrDamaged) {
    texture({{"uri", "skin.png"}});
    EXPECT_THAT(failure(), HasSubstr("\"skin.png\" cannot be read: there is no such file"));
    folder.write("skin.png", from_hex(red_over_blue_png).substr(0, 45));
    EXPECT_THAT(failure(), HasSubstr("damaged PNG"));
    folder.write("skin.png", from_hex(red_over_blue_jpeg).substr(0, 60));
    EXPECT_THAT(failure(), HasSubstr("damaged JPEG"));
    std::string wide = from_hex(red_over_blue_jpeg);
    wide[wide.find("\xFF\xC0") + 7] = 0x40;
    folder.write("skin.png", wide);
    EXPECT_THAT(failure(), HasSubstr("16400 by 16 pixels"));
    sample.json["images"][0]["uri"] = "C:\\art\\skin.png";
    EXPECT_THAT(failure(), HasSubstr("must be relative"));
}

TEST_F(Gltf, RefusesStructuresThatHaveNoEnd) {
    sample.json["nodes"][0]["children"] = {0};
    EXPECT_THAT(failure(), HasSubstr("circle"));
    sample.json["accessors"][0]["count"] = 4'000'000'000;
    EXPECT_THAT(failure(), HasSubstr("accessors hold more than"));
    sample.json["extensionsRequired"] = {"EXT_meshopt_compression"};
    EXPECT_THAT(failure(), HasSubstr("needs the extension \"EXT_meshopt_compression\""));
}

TEST_F(Gltf, RefusesAVertexThatIsNotANumber) {
    sample.primitive()["attributes"]["POSITION"] = sample.add<float>("VEC3", {0, 0, 0, 1, 0, 0, 0, NAN, 0});
    EXPECT_THAT(failure(), HasSubstr("not a finite number"));
}

TEST_F(Gltf, AWrongValueAnywhereGivesAnErrorOrASoundModel) {
    texture({{"bufferView", sample.add_view(from_hex(red_over_blue_png))}, {"mimeType", "image/png"}});
    sample.primitive()["indices"] = sample.add<std::uint16_t>("SCALAR", {0, 1, 2});
    sample.primitive()["attributes"]["JOINTS_0"] = sample.add<std::uint16_t>("VEC4", std::vector<std::uint16_t>(12));
    sample.primitive()["attributes"]["WEIGHTS_0"] = sample.add<float>("VEC4", std::vector(12, 0.25F));
    const std::size_t binds = sample.add<float>("MAT4", {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1});
    sample.json["skins"] = {{{"joints", {0}}, {"inverseBindMatrices", binds}}};
    sample.json["nodes"][0]["skin"] = 0;
    ASSERT_TRUE(read());
    const nlohmann::json whole = sample.json;
    const nlohmann::json places = whole.flatten();
    for (const auto& [place, value] : places.items()) {
        for (const nlohmann::json& wrong : R"([0, 1, 2, 3, 5, 5121, 99999, -1, "VEC4", "SCALAR", null])"_json) {
            sample.json = whole;
            sample.json[nlohmann::json::json_pointer(place)] = wrong;
            const Result<Model> model = read();
            EXPECT_TRUE(model ? std::isfinite(volume_of(model->pieces.at(0).mesh))
                              : model.error().message.find("a.gltf") != std::string::npos)
                << place << " = " << wrong;
        }
    }
}

}  // namespace
}  // namespace enfilade::test
