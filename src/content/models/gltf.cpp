#include "content/models/gltf.hpp"

#include <algorithm>
#include <charconv>
#include <fstream>

#include <assimp/BaseImporter.h>
#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/scene.h>

#include "content/models/gltf_document.hpp"
#include "content/models/gltf_materials.hpp"
#include "content/models/skin.hpp"
#include "core/text.hpp"

namespace enfilade {
namespace {

constexpr std::size_t most_vertices = 8'000'000;
constexpr std::size_t most_file_triangles = 4'000'000;
constexpr std::uintmax_t largest_file = std::uintmax_t{1} << 30;
constexpr const char* document_name = "model.gltf";

/// All that assimp can open.
class DocumentFiles : public Assimp::IOSystem {
public:
    explicit DocumentFiles(const GltfDocument& document) : document_(document) {}

    bool Exists(const char* name) const override { return find(name).has_value(); }
    char getOsSeparator() const override { return '/'; }
    Assimp::IOStream* Open(const char* name, const char* /*mode*/) override {
        const auto bytes = find(name);
        return bytes ? new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(bytes->data()), bytes->size())
                     : nullptr;
    }
    void Close(Assimp::IOStream* stream) override { delete stream; }

private:
    std::optional<std::span<const std::byte>> find(const std::string& name) const {
        if (name == document_name) {
            return std::as_bytes(std::span(document_.json));
        }
        const auto found = document_.files.find(name);
        return found == document_.files.end() ? std::nullopt : std::optional(std::span(found->second));
    }

    const GltfDocument& document_;
};

void keep_only_gltf(Assimp::Importer& importer) {
    for (std::size_t i = importer.GetImporterCount(); i-- > 0;) {
        if (!std::string_view(importer.GetImporterInfo(i)->mName).starts_with("glTF2")) {
            const std::unique_ptr<Assimp::BaseImporter> other(importer.GetImporter(i));
            importer.UnregisterLoader(other.get());
        }
    }
}

glm::mat4 to_matrix(const aiMatrix4x4& rows) {
    glm::mat4 matrix(1);
    for (int row = 0; row < 3; ++row) {
        for (int column = 0; column < 4; ++column) {
            matrix[column][row] = rows[row][column];
        }
    }
    return matrix;
}

Vec3 to_vector(const aiVector3D& vector) {
    return {vector.x, vector.y, vector.z};
}

bool is_finite(Vec3 vector) {
    return std::isfinite(glm::dot(vector, vector));
}

/// The same origin, Y and Z, without scale, shear or mirroring.
glm::mat4 rigid(const glm::mat4& matrix) {
    const Vec3 back = glm::normalize(Vec3(matrix[2]));
    const Vec3 right = glm::normalize(glm::cross(Vec3(matrix[1]), back));
    glm::mat4 frame(is_finite(right) ? glm::mat3(right, glm::cross(back, right), back) : glm::mat3(1));
    frame[3] = matrix[3];
    return frame;
}

Mesh mesh_of(const aiMesh& source, const GltfLook& look) {
    Mesh mesh;
    for (unsigned i = 0; i < source.mNumVertices; ++i) {
        Vertex& vertex = mesh.vertices.emplace_back(Vertex{to_vector(source.mVertices[i])});
        vertex.normal = source.HasNormals() ? to_vector(source.mNormals[i]) : Vec3(0);
        if (source.HasTextureCoords(look.uv_set)) {
            // assimp turns V upward.
            const aiVector3D uv = source.mTextureCoords[look.uv_set][i];
            vertex.uv = look.uv_transform * Vec3(uv.x, 1 - uv.y, 1);
        }
        if (source.HasVertexColors(0)) {
            const aiColor4D color = source.mColors[0][i];
            vertex.color = from_linear({color.r, color.g, color.b}, 1);
        }
    }
    for (const aiFace& face : std::span(source.mFaces, source.mNumFaces)) {
        if (face.mNumIndices == 3) {
            mesh.indices.insert(mesh.indices.end(), face.mIndices, face.mIndices + 3);
        }
    }
    return mesh;
}

bool has_normal(const Vertex& vertex) {
    return is_finite(vertex.normal) && glm::length(vertex.normal) > 0;
}

Mesh flat_shaded(const Mesh& mesh) {
    Mesh flat;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const auto corner = [&](std::size_t k) { return mesh.vertices[mesh.indices[i + k]]; };
        const glm::dvec3 area = glm::cross(glm::dvec3(corner(1).position - corner(0).position),
                                           glm::dvec3(corner(2).position - corner(0).position));
        for (std::size_t k = 0; k < 3; ++k) {
            flat.indices.push_back(static_cast<std::uint32_t>(i + k));
            if (!mesh.weights.empty()) {
                flat.weights.push_back(mesh.weights[mesh.indices[i + k]]);
            }
            flat.vertices.emplace_back(corner(k)).normal =
                glm::length(area) > 0 ? Vec3(glm::normalize(area)) : Vec3(0, 1, 0);
        }
    }
    return flat;
}

/// A node of the file, where the scene puts it.
struct PlacedNode {
    const aiNode* source;
    std::uint32_t parent;
    glm::mat4 matrix;
    /// The model's node that it is, or else the nearest that it hangs from.
    std::uint32_t part = no_index;
};

/// By the names that assimp knows them by.
using Joints = std::map<std::string_view, const PlacedNode*>;

std::vector<PlacedNode> place_nodes(const aiNode& root) {
    std::vector<PlacedNode> placed{{&root, no_index, to_matrix(root.mTransformation)}};
    for (std::uint32_t i = 0; i < placed.size(); ++i) {
        const PlacedNode parent = placed[i];
        for (const aiNode* child : std::span(parent.source->mChildren, parent.source->mNumChildren)) {
            placed.push_back({child, i, parent.matrix * to_matrix(child->mTransformation)});
        }
    }
    return placed;
}

/// Puts a mesh where its joints hold it. As glTF says, the node that carries it then has no effect.
Mesh skinned(Mesh mesh, const aiMesh& source, const Joints& joints) {
    std::vector<glm::mat4> blends(mesh.vertices.size(), glm::mat4(0));
    mesh.weights.resize(blends.size(), {.shares = {}});
    for (const aiBone* bone : std::span(source.mBones, source.mNumBones)) {
        const auto joint = joints.find(bone->mName.C_Str());
        const bool placed = joint != joints.end();
        const glm::mat4 matrix = placed ? joint->second->matrix * to_matrix(bone->mOffsetMatrix) : glm::mat4(1);
        for (const aiVertexWeight& weight : std::span(bone->mWeights, bone->mNumWeights)) {
            if (weight.mVertexId < blends.size()) {
                blends[weight.mVertexId] += matrix * weight.mWeight;
                add_weight(mesh.weights[weight.mVertexId], placed ? joint->second->part : no_index, weight.mWeight);
            }
        }
    }
    for (std::size_t i = 0; i < blends.size(); ++i) {
        blends[i] = blends[i][3][3] > 0 ? blends[i] / blends[i][3][3] : glm::mat4(1);
        Vertex& vertex = mesh.vertices[i];
        vertex.position = blends[i] * glm::vec4(vertex.position, 1);
        vertex.normal = glm::normalize(glm::transpose(glm::inverse(glm::mat3(blends[i]))) * vertex.normal);
    }
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        if (glm::determinant(blends[mesh.indices[i]]) < 0) {
            std::swap(mesh.indices[i + 1], mesh.indices[i + 2]);
        }
    }
    return mesh;
}

Result<Mesh> placed_mesh(const aiMesh& source, const GltfLook& look, const glm::mat4& matrix, const Joints& joints) {
    if (!source.HasPositions()) {
        return Mesh{};
    }
    Mesh own = mesh_of(source, look);
    if (std::ranges::any_of(own.indices, [&](std::uint32_t index) { return index >= own.vertices.size(); })) {
        return Error{"a triangle names a vertex that does not exist"};
    }
    Mesh mesh;
    if (source.HasBones()) {
        mesh = skinned(std::move(own), source, joints);
    } else {
        append(mesh, own, matrix);
    }
    if (std::ranges::any_of(mesh.vertices, [](const Vertex& vertex) {
            return !is_finite(vertex.position) || !is_finite(Vec3(vertex.uv, 0));
        })) {
        return Error{"a vertex is not a finite number"};
    }
    return std::ranges::all_of(mesh.vertices, has_normal) ? std::move(mesh) : flat_shaded(mesh);
}

/// Only named nodes become parts. What an unnamed one holds goes to the nearest part above it.
void add_nodes(Model& model, std::span<PlacedNode> placed, const GltfDocument& document) {
    std::vector<const PlacedNode*> numbered(document.node_names.size());
    for (PlacedNode& node : placed) {
        node.part = node.parent == no_index ? no_index : placed[node.parent].part;
        const aiString& label = node.source->mName;
        std::size_t number = document.node_names.size();
        std::from_chars(label.data, label.data + label.length, number);
        if (number < document.node_names.size() && !document.node_names[number].empty()) {
            model.nodes.push_back({document.node_names[number], node.part, rigid(node.matrix)});
            node.part = static_cast<std::uint32_t>(model.nodes.size() - 1);
            numbered[number] = &node;
        }
    }
    model.clips = document.clips;
    for (AnimationClip& clip : model.clips) {
        std::erase_if(clip.tracks, [&](const BoneTrack& track) { return numbered[track.bone] == nullptr; });
        for (BoneTrack& track : clip.tracks) {
            const PlacedNode& node = *numbered[track.bone];
            reframe(track, node.parent == no_index ? glm::mat3(1) : glm::mat3(placed[node.parent].matrix));
            track.bone = node.part;
        }
    }
}

/// Counting a mesh for each node that shows it.
bool is_too_large(const aiScene& scene, std::span<const PlacedNode> placed) {
    std::size_t vertices = 0;
    std::size_t triangles = 0;
    for (const PlacedNode& node : placed) {
        for (const unsigned index : std::span(node.source->mMeshes, node.source->mNumMeshes)) {
            vertices += scene.mMeshes[index]->mNumVertices;
            triangles += scene.mMeshes[index]->mNumFaces;
        }
    }
    return vertices > most_vertices || triangles > most_file_triangles;
}

Result<Model> model_of(const aiScene& scene, const GltfDocument& document, std::span<const GltfLook> looks) {
    std::vector<PlacedNode> placed = place_nodes(*scene.mRootNode);
    if (is_too_large(scene, placed)) {
        return Error{"it has more than " + std::to_string(most_file_triangles) + " triangles or " +
                     std::to_string(most_vertices) + " vertices"};
    }
    Model model;
    add_nodes(model, placed, document);
    Joints joints;
    for (const PlacedNode& node : placed) {
        joints.emplace(node.source->mName.C_Str(), &node);
    }
    for (const PlacedNode& node : placed) {
        for (const unsigned index : std::span(node.source->mMeshes, node.source->mNumMeshes)) {
            const aiMesh& source = *scene.mMeshes[index];
            const GltfLook& look = looks[source.mMaterialIndex];
            Result<Mesh> mesh = placed_mesh(source, look, node.matrix, joints);
            if (!mesh) {
                return mesh.error();
            }
            if (!mesh->weights.empty()) {
                add_skinned_pieces(model, look.piece, *mesh);
            } else if (!mesh->indices.empty()) {
                Model::Piece& piece = model.pieces.emplace_back(look.piece);
                piece.mesh = *std::move(mesh);
                piece.node = node.part;
            }
        }
    }
    return model.pieces.empty() ? Result<Model>(Error{"its scene has no triangles"}) : std::move(model);
}

Result<Model> import_model(const std::string& path, const Preparation::FileReader& read) {
    const Result<GltfDocument> document = read_gltf_document(path, read);
    if (!document) {
        return document.error();
    }
    Assimp::Importer importer;
    keep_only_gltf(importer);
    importer.SetIOHandler(new DocumentFiles(*document));
    const aiScene* scene = importer.ReadFile(document_name, 0);
    if (scene == nullptr || scene->mRootNode == nullptr) {
        return Error{"it is not valid glTF: " + std::string(importer.GetErrorString())};
    }
    const Result<std::vector<GltfLook>> looks = read_looks(*scene, path, read);
    return looks ? model_of(*scene, *document, *looks) : looks.error();
}

Result<Bytes> read_plain_file(std::string_view path) {
    std::error_code failure;
    const std::uintmax_t size = std::filesystem::file_size(path, failure);
    if (failure) {
        return Error{failure == std::errc::no_such_file_or_directory ? "there is no such file"
                                                                     : "it is not a readable file"};
    }
    if (size > largest_file) {
        return Error{"it is larger than 1 GiB"};
    }
    Bytes bytes(size);
    std::ifstream file(std::filesystem::path(path), std::ios::binary);
    if (!file.read(reinterpret_cast<char*>(bytes.data()), static_cast<std::streamsize>(size))) {
        return Error{"it is not a readable file"};
    }
    return bytes;
}

}  // namespace

Result<Model> read_gltf(const std::string& path, const Preparation::FileReader& read) {
    Result<Model> model = import_model(path, read);
    if (!model) {
        return Error{"cannot read the model " + in_quotes(path) + ": " + model.error().message};
    }
    return model;
}

Result<Model> read_model(const std::filesystem::path& file) {
    return read_gltf(file.generic_string(), read_plain_file);
}

}  // namespace enfilade
