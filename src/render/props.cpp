#include "render/props.hpp"

#include <algorithm>

namespace enfilade {
namespace {

Material tinted(Material material, Color tint) {
    const Color own = material.color;
    material.color = {own.r * tint.r, own.g * tint.g, own.b * tint.b, own.a * tint.a};
    return material;
}

}  // namespace

void Props::add(const Model& model, const ModelPlacement& placement, Layer& layer) {
    if (placement.detail != Detail::full && placement.shows(model, no_index)) {
        add_simple(model, placement, layer);
        return;
    }
    if (!placement.bones.empty()) {
        add_figure(model, placement, placement.bones, layer);
        return;
    }
    if (placement.pose != nullptr) {
        model.pose(*placement.pose, posed_);
        if (std::ranges::any_of(model.pieces, [](const Model::Piece& piece) { return !piece.mesh.weights.empty(); })) {
            add_figure(model, placement, posed_, layer);
            return;
        }
    }
    std::vector<std::shared_ptr<const Mesh>>& meshes = models_[&model];
    while (meshes.size() < model.pieces.size()) {
        meshes.push_back(std::make_shared<const Mesh>(model.pieces[meshes.size()].mesh));
    }
    for (std::size_t i = 0; i < model.pieces.size(); ++i) {
        const Model::Piece& piece = model.pieces[i];
        if (placement.shows(model, piece.node)) {
            const bool moved = piece.node != no_index && placement.pose != nullptr;
            layer.meshes.push_back({meshes[i], moved ? placement.matrix * posed_[piece.node] : placement.matrix,
                                    tinted(piece.material, placement.tint), piece.texture, piece.double_sided,
                                    placement.shadow});
        }
    }
}

void Props::add_figure(const Model& model, const ModelPlacement& placement, std::span<const glm::mat4> bones,
                       Layer& layer) {
    const Appearance* appearance = placement.appearance;
    const bool whole = placement.without.empty() &&
                       (appearance == nullptr || (appearance->without.empty() && appearance->only.empty()));
    shown_.clear();
    for (std::size_t i = 0; i < model.pieces.size() && !whole; ++i) {
        shown_.push_back(placement.shows(model, model.pieces[i].node));
    }
    const Figures::Figure& figure = figures_.of(model, shown_);
    const Skinning skinning{static_cast<std::uint32_t>(layer.bones.size()), static_cast<std::uint32_t>(bones.size()),
                            figure.extent_in(bones)};
    layer.bones.insert(layer.bones.end(), bones.begin(), bones.end());
    for (const MeshInstance& skin : figure.skins) {
        layer.meshes.push_back({skin.mesh, placement.matrix, tinted(skin.material, placement.tint), skin.texture,
                                skin.double_sided, placement.shadow, skinning});
    }
}

void Props::add_simple(const Model& model, const ModelPlacement& placement, Layer& layer) {
    const Figures::Figure& figure = figures_.of(model, placement.detail);
    std::span<const glm::mat4> bones = placement.bones;
    if (bones.empty() && placement.pose != nullptr) {
        model.pose(*placement.pose, posed_);
        bones = posed_;
    }
    std::optional<Skinning> skinning;
    if (!bones.empty()) {
        skinning = {static_cast<std::uint32_t>(layer.bones.size()), static_cast<std::uint32_t>(bones.size()),
                    figure.extent_in(bones)};
        layer.bones.insert(layer.bones.end(), bones.begin(), bones.end());
        // A part that is gone shrinks to a point, so the maimed share a mesh, and a call, with the whole.
        for (const Figures::Figure::Ball& ball : figure.balls) {
            if (ball.node != no_index && !placement.shows(model, ball.node)) {
                glm::mat4& bone = layer.bones[skinning->first + ball.node];
                bone[0] = bone[1] = bone[2] = glm::vec4(0);
            }
        }
    }
    for (const MeshInstance& skin : figure.skins) {
        layer.meshes.push_back({skin.mesh, placement.matrix, tinted(skin.material, placement.tint), nullptr,
                                skin.double_sided, placement.shadow, skinning});
    }
}

float Props::size_of(const Model& model) {
    const auto [entry, added] = sizes_.try_emplace(&model);
    if (added) {
        const Extent bounds = extent_of(model);
        entry->second = std::max(glm::length(glm::max(glm::abs(bounds.min), glm::abs(bounds.max))),
                                 glm::distance(bounds.min, bounds.max));
    }
    return entry->second;
}

const std::shared_ptr<const Mesh>& Props::mesh_of(EntityId entity, const Shape& shape) {
    Use& use = blocks_[entity];
    if (!use.made || !identical(type_of<Shape>(), &use.made->shape, &shape)) {
        use.made = make(shape);
    }
    use.recent = true;
    return use.made->mesh;
}

std::shared_ptr<const Props::Made> Props::make(const Shape& shape) {
    Mesh mesh = make_mesh(shape);
    const std::size_t hash = std::hash<std::string_view>()(
        {reinterpret_cast<const char*>(mesh.vertices.data()), mesh.vertices.size() * sizeof(Vertex)});
    for (auto [entry, end] = shapes_.equal_range(hash); entry != end; ++entry) {
        std::shared_ptr<const Made> known = entry->second.lock();
        if (known && identical(type_of<Shape>(), &known->shape, &shape)) {
            return known;
        }
    }
    auto made = std::make_shared<const Made>(Made{shape, std::make_shared<const Mesh>(std::move(mesh))});
    shapes_.emplace(hash, made);
    return made;
}

void Props::sweep() {
    std::erase_if(blocks_, [](const auto& entry) { return !entry.second.recent; });
    std::erase_if(shapes_, [](const auto& entry) { return entry.second.expired(); });
    for (auto& [entity, use] : blocks_) {
        use.recent = false;
    }
}

}  // namespace enfilade
