#include "content/models/part_list.hpp"

#include <algorithm>

#include "content/models/facets.hpp"
#include "core/text.hpp"
#include "enfilade/core/problem.hpp"
#include "enfilade/core/random.hpp"

namespace enfilade {
namespace {

constexpr std::size_t most_parts = 10'000;
constexpr std::size_t most_triangles = 1'000'000;

Mesh mesh_of(const PartMarker& /*marker*/) {
    return {};
}

Material material_of(const ModelPart& part, const ModelSource& source) {
    const auto named = source.materials.find(part.material);
    const Material base = named == source.materials.end() ? Material{} : named->second;
    return {part.color.value_or(base.color), part.roughness.value_or(base.roughness), part.metal.value_or(base.metal),
            part.glow.value_or(base.glow), part.pattern.value_or(base.pattern)};
}

/// Darkens each face by its own amount. The corners of a face follow each other and share a normal.
void mottle(Mesh& mesh, float depth, Random random) {
    Vec3 normal(0);
    float shade = 1;
    for (Vertex& vertex : mesh.vertices) {
        if (vertex.normal != normal) {
            normal = vertex.normal;
            shade = 1 - depth * random.unit();
        }
        vertex.color = {shade, shade, shade};
    }
}

Mesh& mesh_for(Model& model, std::size_t first_piece, std::uint32_t node, const Material& material) {
    for (Model::Piece& piece : std::span(model.pieces).subspan(first_piece)) {
        if (piece.node == node && piece.material == material) {
            return piece.mesh;
        }
    }
    return model.pieces.emplace_back(Model::Piece{.material = material, .node = node}).mesh;
}

void add_copies(Mesh& to, Mesh& mesh, const ModelPart& part, const glm::mat4& frame, Random random) {
    const PartRepeat& repeat = part.repeat;
    Quat turned = unrotated;
    for (int copy = 0; copy < repeat.count; ++copy) {
        if (part.mottle > 0) {
            mottle(mesh, part.mottle, random.fork(copy));
        }
        const Vec3 shift = repeat.step * static_cast<float>(copy) + repeat.around - turned * repeat.around;
        const glm::mat4 place = Transform{shift, turned}.matrix() * part.place.matrix();
        append(to, mesh, frame * place);
        if (part.mirror) {
            append(to, mesh, frame * Transform{.scale = {-1, 1, 1}}.matrix() * place);
        }
        turned = glm::normalize(repeat.turn * turned);
    }
}

void check_names(const Model& model, const ModelSource& source, const ModelPart& part, const std::string& path,
                 Faults& faults) {
    if (!part.parent.empty() && model.find_node(part.parent) == no_index) {
        const bool is_later = std::ranges::find(source.parts, part.parent, &ModelPart::name) != source.parts.end();
        faults.push_back({path + ".parent", is_later ? in_quotes(part.parent) + " must come before its children"
                                                     : unknown_part(model, part.parent)});
    }
    if (!part.name.empty() && model.find_node(part.name) != no_index) {
        faults.push_back({path + ".name", "another part is already called " + in_quotes(part.name)});
    }
    if (!part.material.empty() && !source.materials.contains(part.material)) {
        std::vector<std::string_view> known;
        known.reserve(source.materials.size());
        for (const auto& [name, material] : source.materials) {
            known.push_back(name);
        }
        faults.push_back(
            {path + ".material", "unknown material " + in_quotes(part.material) + suggest(part.material, known)});
    }
}

/// Each with its place in the source.
std::vector<std::pair<std::string, const ModelPart*>> all_parts(const ModelSource& source) {
    std::vector<std::pair<std::string, const ModelPart*>> all;
    const auto add = [&](const std::string& path, const std::vector<ModelPart>& parts) {
        for (std::size_t i = 0; i < parts.size(); ++i) {
            all.emplace_back(join_path(path, std::to_string(i)), &parts[i]);
        }
    };
    add("parts", source.parts);
    for (const auto& [name, parts] : source.extras) {
        add(join_path("extras", name), parts);
    }
    return all;
}

}  // namespace

void PartMarker::describe(Fields<PartMarker>& fields) {
    fields.call("marker", "Nothing to see: a named place such as a muzzle, or a joint that carries other parts.");
}

void PartRepeat::describe(Fields<PartRepeat>& fields) {
    fields.call("repeat", "A row, ring or spiral of copies.");
    fields.add("count", &PartRepeat::count, "How many there are in all.").range(1, 1000);
    fields.add("step", &PartRepeat::step, "How far each is from the one before.")
        .unit(Quantity::length)
        .range(-most_size, most_size);
    fields.add("turn", &PartRepeat::turn, "How far each is swung from the one before, in degrees about X, Y and Z.");
    fields.add("around", &PartRepeat::around, "The centre of that swing, measured as the part's position is.")
        .unit(Quantity::length)
        .range(-most_size, most_size);
}

void ModelPart::describe(Fields<ModelPart>& fields) {
    fields.call("part", "One shape of a model.");
    fields.add("shape", &ModelPart::shape, "Its form.").inlined();
    fields.add("place", &ModelPart::place, "Where it is, in its parent's frame.").inlined();
    fields.add("name", &ModelPart::name, "Lets it be posed, found, left out or made a parent.");
    fields.add("parent", &ModelPart::parent, "An earlier part that carries it, and from whose pivot it is placed.");
    fields.add("pivot", &ModelPart::pivot, "Where a named part hinges, measured as its position is. Unset: there.")
        .unit(Quantity::length)
        .range(-most_size, most_size);
    fields.add("mirror", &ModelPart::mirror, "Adds its mirror image across its parent's X = 0.");
    fields.add("repeat", &ModelPart::repeat, "Adds copies.");
    fields.add("material", &ModelPart::material, "One of the model's materials.");
    fields.add("color", &ModelPart::color, "Its colour, in place of the material's.");
    fields.add("roughness", &ModelPart::roughness, "0 is polished and 1 is matt.").unit(Quantity::share).range(0, 1);
    fields.add("metal", &ModelPart::metal, "1 for bare metal, 0 for all else.").unit(Quantity::share).range(0, 1);
    fields.add("glow", &ModelPart::glow, "How strongly it shines in its own colour.").range(0, 100);
    fields.add("pattern", &ModelPart::pattern, "Detail that is painted on.");
    fields.add("mottle", &ModelPart::mottle, "Darkens each face at random by up to this share.")
        .unit(Quantity::share)
        .range(0, 1);
    fields.check([](const ModelPart& part, Faults& faults) {
        if (part.name.empty() && std::holds_alternative<PartMarker>(part.shape)) {
            faults.push_back({"shape", "a marker needs a name"});
        } else if (part.name.empty() && part.pivot) {
            faults.push_back({"pivot", "only a part with a name can have a pivot"});
        }
    });
}

void ModelSource::describe(Fields<ModelSource>& fields) {
    fields.call("source", "What the model is made from.");
    fields.add("file", &ModelSource::file, "A .gltf or .glb file in the game's folder.");
    fields.add("rotation", &ModelSource::rotation, "Turns the file. [0, 180, 0] makes a glTF character face -Z.");
    fields.add("scale", &ModelSource::scale, "Multiplies every length in the file and the parts.").range(1e-4, 1e4);
    fields.add("without", &ModelSource::without, "Parts to leave out, with all that they carry.");
    fields.add("materials", &ModelSource::materials, "Looks that parts share, by name.");
    fields.add("parts", &ModelSource::parts, "Its shapes. With a file, they are added to it.");
    fields.add("extras", &ModelSource::extras, "More shapes, in named lists that add to those which it inherits.");
    fields.check([](const ModelSource& source, Faults& faults) {
        if (all_parts(source).size() > most_parts) {
            faults.push_back({"parts", "a model may have at most " + std::to_string(most_parts) + " parts"});
        }
    });
}

std::string unknown_part(const Model& model, std::string_view name) {
    std::vector<std::string_view> known;
    known.reserve(model.nodes.size());
    for (const Model::Node& node : model.nodes) {
        known.push_back(node.name);
    }
    return "unknown part " + in_quotes(name) + suggest(name, known);
}

void add_parts(Model& model, const ModelSource& source, Faults& faults) {
    const std::size_t first_piece = model.pieces.size();
    std::size_t triangles = 0;
    const auto parts = all_parts(source);
    for (std::size_t index = 0; index < parts.size(); ++index) {
        const std::string& path = parts[index].first;
        const ModelPart& part = *parts[index].second;
        check_names(model, source, part, path, faults);
        std::uint32_t node = part.parent.empty() ? no_index : model.find_node(part.parent);
        const glm::mat4 frame = node == no_index ? glm::mat4(1) : model.nodes[node].frame;
        if (!part.name.empty()) {
            const Transform own{part.pivot.value_or(part.place.position), part.place.rotation};
            model.nodes.push_back({part.name, node, frame * own.matrix()});
            node = static_cast<std::uint32_t>(model.nodes.size() - 1);
        }
        Mesh mesh = std::visit([](const auto& shape) { return mesh_of(shape); }, part.shape);
        triangles += mesh.indices.size() / 3 * part.repeat.count * (part.mirror ? 2 : 1);
        if (triangles > most_triangles) {
            faults.push_back({path, "takes the model past " + std::to_string(most_triangles) + " triangles"});
            return;
        }
        if (!mesh.indices.empty()) {
            add_copies(mesh_for(model, first_piece, node, material_of(part, source)), mesh, part, frame,
                       Random{}.fork(index));
        }
    }
}

}  // namespace enfilade
