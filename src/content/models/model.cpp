#include "enfilade/content/model.hpp"

#include <algorithm>

#include "content/models/gltf.hpp"
#include "content/models/model_kind.hpp"
#include "content/models/model_step.hpp"
#include "content/models/part_list.hpp"
#include "core/text.hpp"
#include "enfilade/core/problem.hpp"

namespace enfilade {
namespace {

void leave_out(Model& model, std::span<const std::string> names, Faults& faults) {
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (model.find_node(names[i]) == no_index) {
            faults.push_back({"without." + std::to_string(i), unknown_part(model, names[i])});
        }
    }
    std::erase_if(model.pieces, [&](const Model::Piece& piece) { return model.is_under(piece.node, names); });
}

void reframe_clips(Model& model, const glm::mat3& axes) {
    for (AnimationClip& clip : model.clips) {
        for (BoneTrack& track : clip.tracks) {
            reframe(track, axes);
        }
    }
}

void turn(Model& model, const Quat& rotation) {
    reframe_clips(model, glm::mat3_cast(rotation));
    for (Model::Node& node : model.nodes) {
        node.frame = glm::mat4_cast(rotation) * node.frame;
    }
    for (Model::Piece& piece : model.pieces) {
        for (Vertex& vertex : piece.mesh.vertices) {
            vertex.position = rotation * vertex.position;
            vertex.normal = rotation * vertex.normal;
        }
    }
}

void rescale(Model& model, float scale) {
    reframe_clips(model, glm::mat3(scale));
    for (Model::Node& node : model.nodes) {
        node.frame[3] *= glm::vec4(Vec3(scale), 1);
    }
    for (Model::Piece& piece : model.pieces) {
        for (Vertex& vertex : piece.mesh.vertices) {
            vertex.position *= scale;
        }
    }
}

}  // namespace

void prepare_model(Preparation& preparation) {
    const auto& source = preparation.definition().get<ModelSource>();
    Model model;
    if (!source.file.empty()) {
        std::string path = source.file;
        std::ranges::replace(path, '\\', '/');
        Result<Model> imported = read_gltf(path, [&](std::string_view file) { return preparation.read(file); });
        if (!imported) {
            preparation.refuse("file", imported.error().message);
            return;
        }
        model = *std::move(imported);
        turn(model, source.rotation);
    }
    Faults faults;
    add_parts(model, source, faults);
    leave_out(model, source.without, faults);
    rescale(model, source.scale);
    for (const Fault& fault : faults) {
        preparation.refuse(fault.path, fault.message);
    }
    if (faults.empty()) {
        preparation.keep(std::move(model));
    }
}

std::uint32_t Model::find_node(std::string_view name) const {
    const auto found = std::ranges::find(nodes, name, &Node::name);
    return found == nodes.end() ? no_index : static_cast<std::uint32_t>(found - nodes.begin());
}

bool Model::is_under(std::uint32_t node, std::span<const std::string> names) const {
    for (; node != no_index; node = nodes[node].parent) {
        if (std::ranges::find(names, nodes[node].name) != names.end()) {
            return true;
        }
    }
    return false;
}

void Model::pose(const std::map<std::string, Transform>& parts, std::vector<glm::mat4>& matrices) const {
    matrices.resize(nodes.size());
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        const Node& node = nodes[i];
        matrices[i] = node.parent == no_index ? glm::mat4(1) : matrices[node.parent];
        if (const auto moved = parts.find(node.name); moved != parts.end()) {
            matrices[i] *= node.frame * moved->second.matrix() * glm::inverse(node.frame);
        }
    }
}

std::size_t triangle_count(const Model& model) {
    std::size_t count = 0;
    for (const Model::Piece& piece : model.pieces) {
        count += piece.mesh.indices.size() / 3;
    }
    return count;
}

Extent extent_of(const Model& model) {
    std::optional<Extent> bounds;
    for (const Model::Piece& piece : model.pieces) {
        for (const std::uint32_t index : piece.mesh.indices) {
            const Vec3 point = piece.mesh.vertices[index].position;
            bounds = bounds ? Extent{glm::min(bounds->min, point), glm::max(bounds->max, point)} : Extent{point, point};
        }
    }
    return bounds.value_or(Extent{});
}

bool require_part(Preparation& preparation, const std::string& path, ModelId model, std::string_view name) {
    const Model* prepared = model ? preparation.content()[model].prepared<Model>() : nullptr;
    if (prepared != nullptr && prepared->find_node(name) != no_index) {
        return true;
    }
    std::vector<std::string_view> known;
    if (prepared != nullptr) {
        std::ranges::transform(prepared->nodes, std::back_inserter(known),
                               [](const Model::Node& node) -> std::string_view { return node.name; });
    }
    preparation.refuse(path, prepared != nullptr ? "the model has no part " + in_quotes(name) + suggest(name, known)
                                                 : "there is no model to have the part " + in_quotes(name));
    return false;
}

void require_parts(Preparation& preparation, const std::string& path, ModelId model,
                   std::span<const std::string> names) {
    for (std::size_t i = 0; i < names.size(); ++i) {
        require_part(preparation, join_path(path, std::to_string(i)), model, names[i]);
    }
}

void add_models(Vocabulary& vocabulary) {
    vocabulary.kind("model", "Something to see or collide with: a list of shapes, or a glTF file.");
    vocabulary.part<ModelSource>("model").inlined();
    vocabulary.prepare("model", prepare_model);
}

}  // namespace enfilade
