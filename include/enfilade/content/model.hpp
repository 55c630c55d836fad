#pragma once

#include <filesystem>

#include "enfilade/content/content.hpp"
#include "enfilade/content/mesh.hpp"
#include "enfilade/content/vocabulary.hpp"
#include "enfilade/rules/pose/clip.hpp"

namespace enfilade {

using ModelId = Ref<"model">;

/// A model ready to draw or collide with, whether from a part list or a glTF file: `content[id].prepared<Model>()`.
struct Model {
    /// A named part, which can be left out or posed. A parent comes before its children.
    using Node = Bone;

    /// Triangles that share a material and a node.
    struct Piece {
        /// At rest, in the model's space, with the import scale applied and mirrored nodes wound the right way.
        Mesh mesh;
        Material material;
        std::shared_ptr<const Image> texture;
        bool double_sided = false;
        /// The node that carries it, or `no_index` for the model itself. A skin is cut into pieces by the node that
        /// holds each triangle most; where others pull on it too, the mesh has weights.
        std::uint32_t node = no_index;
    };

    std::vector<Node> nodes;
    std::vector<Piece> pieces;
    /// A file's animations. Their bones are the nodes.
    std::vector<AnimationClip> clips;

    /// The first node with this name, or `no_index`.
    [[nodiscard]] std::uint32_t find_node(std::string_view name) const;
    /// Whether the node, or one that it hangs from, has one of these names.
    [[nodiscard]] bool is_under(std::uint32_t node, std::span<const std::string> names) const;
    /// For each node, the matrix that takes its pieces from rest to a pose. Each entry of the pose moves the node of
    /// that name, with its children, within the node's own frame; unknown names do nothing.
    void pose(const std::map<std::string, Transform>& parts, std::vector<glm::mat4>& matrices) const;
};

/// In all pieces.
[[nodiscard]] std::size_t triangle_count(const Model& model);
/// At rest. All zero for a model with no triangles.
[[nodiscard]] Extent extent_of(const Model& model);

/// Reads a glTF 2 file (.gltf or .glb) that belongs to no game. The error names the file and the cause.
Result<Model> read_model(const std::filesystem::path& file);

/// For a preparation step: reports at `path` unless the model has such a part, and returns whether it has.
bool require_part(Preparation& preparation, const std::string& path, ModelId model, std::string_view name);
/// The same for each of a list, which stands at `path`.
void require_parts(Preparation& preparation, const std::string& path, ModelId model,
                   std::span<const std::string> names);

}  // namespace enfilade
