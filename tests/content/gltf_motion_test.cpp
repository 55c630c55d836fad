#include "content/measure.hpp"
#include "content/sample_gltf.hpp"
#include "support/reference.hpp"

namespace enfilade::test {
namespace {

std::vector<glm::mat4> played(const Model& model, std::string_view clip, float seconds) {
    std::vector<Transform> pose(model.nodes.size());
    const auto found = std::ranges::find(model.clips, clip, &AnimationClip::name);
    sample(model.clips.at(found - model.clips.begin()), seconds, pose);
    std::vector<glm::mat4> matrices(pose.size());
    matrices_of(model.nodes, pose, matrices);
    return matrices;
}

/// Where a clip takes a point of a node's own space.
Vec3 point_in(const Model& model, std::string_view clip, float seconds, std::string_view node, Vec3 point = Vec3(0)) {
    const std::uint32_t index = model.find_node(node);
    return played(model, clip, seconds).at(index) * model.nodes[index].frame * glm::vec4(point, 1);
}

class GltfMotion : public testing::Test {
protected:
    void animate(const char* path, const char* curve, const std::vector<float>& times,
                 const std::vector<float>& values) {
        const char* type = std::string_view(path) == "rotation" ? "VEC4" : "VEC3";
        const nlohmann::json sampler{
            {"input", file.add("SCALAR", times)}, {"output", file.add(type, values)}, {"interpolation", curve}};
        file.json["animations"] = R"([{"channels": [{"sampler": 0, "target": {"node": 0}}]}])"_json;
        file.json["animations"][0]["channels"][0]["target"]["path"] = path;
        file.json["animations"][0]["samplers"] = {sampler};
    }
    Result<Model> read() const { return read_model(file.write(folder, "a.gltf")); }

    Scratch folder;
    SampleGltf file;
};

TEST_F(GltfMotion, MovesAnUnnamedNodeAlongACubicCurveWithinItsScaledAndTurnedParent) {
    file.json["nodes"] = R"([{"mesh": 0, "translation": [5, 0, 0]},
                             {"children": [0], "scale": [2, 2, 2], "rotation": [0, 0, 0.70710678, 0.70710678]}])"_json;
    file.json["scenes"][0]["nodes"] = {1};
    // x = t cubed.
    animate("translation", "CUBICSPLINE", {0, 2}, {9, 0, 0, 0, 0, 0, 0, 0, 0, 12, 0, 0, 8, 0, 0, 9, 0, 0});
    const Model model = *read();
    EXPECT_EQ(model.clips.at(0).duration, 2);
    EXPECT_THAT(point_in(model, "clip_0", 1.5F, "node_0"), is_at({0, 6.75F, 0}, 1e-4F));
}

TEST_F(GltfMotion, StepsAScaleFromWhatItIsAtRest) {
    file.json["nodes"][0]["scale"] = {2, 2, 2};
    animate("scale", "STEP", {0, 1, 2}, {1, 1, 1, 6, 2, 2, 1, 1, 1});
    EXPECT_THAT(Vec3(played(*read(), "clip_0", 1.9F).at(0) * glm::vec4(2, 2, 0, 1)), is_at({6, 2, 0}));
}

TEST_F(GltfMotion, RefusesBadKeysWithTheCause) {
    const auto failure = [&](const char* curve, const std::vector<float>& times, const std::vector<float>& values) {
        animate("translation", curve, times, values);
        return read().error().message;
    };
    using testing::HasSubstr;
    const std::vector<float> two(6);
    EXPECT_THAT(failure("LINEAR", {1, 0}, two),
                HasSubstr("its animation \"clip_0\" has times that are negative or out"));
    EXPECT_THAT(failure("CUBICSPLINE", {0, 1}, two), HasSubstr("a value for each of its times"));
    EXPECT_THAT(failure("WOBBLY", {0, 1}, two), HasSubstr("unknown interpolation \"WOBBLY\""));
    EXPECT_THAT(failure("LINEAR", {0}, {0, std::nanf(""), 0}), HasSubstr("not a finite number"));
    EXPECT_EQ(failure("LINEAR", {0, 1}, two), "");
    nlohmann::json& channel = file.json["animations"][0]["channels"][0];
    channel["target"]["path"] = "rotation";
    EXPECT_THAT(read().error().message, HasSubstr("keys of the wrong type"));
    channel["target"]["node"] = 7;
    EXPECT_THAT(read().error().message, HasSubstr("a node that does not exist"));
    channel = R"({"sampler": 3, "target": {"node": 0, "path": "scale"}})"_json;
    EXPECT_THAT(read().error().message, HasSubstr("not valid glTF"));
}

// The expected places below come from a separate program that follows the glTF specification on the files' own numbers.

TEST(ReferenceClips, TheSoldierWalksAndDiesAsItsFileSays) {
    SKIP_WITHOUT_REFERENCE();
    const Model model = *read_model(reference("gltf/kenney-mini-arena/character-soldier.glb"));
    EXPECT_EQ(model.clips.size(), 32);
    EXPECT_THAT(point_in(model, "walk", 0.15F, "arm-left", {0.25F, 0, 0}),
                is_at({0.30470F, 0.26390F, -0.10222F}, 1e-4F));
    EXPECT_THAT(point_in(model, "walk", 0.15F, "leg-right", {0, -0.15F, 0}),
                is_at({-0.08357F, 0.14381F, -0.15073F}, 1e-4F));
    EXPECT_THAT(point_in(model, "die", 0.21F, "head", {0, 0.3F, 0}), is_at({0, 0.32769F, -0.64557F}, 1e-4F));
    const auto arm = std::ranges::find(model.pieces, model.find_node("arm-left"), &Model::Piece::node);
    ASSERT_NE(arm, model.pieces.end());
    EXPECT_GT(mesh_bounds(arm->mesh).min.x, 0);
}

TEST(ReferenceClips, TheRiggedFigureBendsItsSkinBetweenJoints) {
    SKIP_WITHOUT_REFERENCE();
    const Model model = *read_model(reference("gltf/khronos/RiggedFigure.glb"));
    EXPECT_THAT(point_in(model, "clip_0", 0.4F, "arm_joint_R_3"), is_at({-0.31385F, 0.73078F, 0.04216F}, 1e-4F));
    EXPECT_THAT(point_in(model, "clip_0", 0.4F, "neck_joint_2"), is_at({0, 1.19195F, 0.01229F}, 1e-4F));

    // Two joints share this vertex about evenly.
    const Vec3 rest(-0.28886F, 0.93147F, -0.07616F);
    const std::vector<glm::mat4> matrices = played(model, "clip_0", 0.4F);
    int found = 0;
    for (const Model::Piece& piece : model.pieces) {
        for (std::size_t i = 0; i < piece.mesh.vertices.size(); ++i) {
            if (glm::distance(piece.mesh.vertices[i].position, rest) < 1e-4F) {
                const auto& [nodes, shares] = piece.mesh.weights.at(i);
                const glm::mat4 blend = matrices.at(nodes[0]) * shares[0] + matrices.at(nodes[1]) * shares[1];
                EXPECT_THAT(Vec3(blend * glm::vec4(rest, 1)), is_at({-0.19034F, 0.85391F, -0.08825F}, 2e-4F));
                ++found;
            }
        }
    }
    EXPECT_GT(found, 0);
}

}  // namespace
}  // namespace enfilade::test
