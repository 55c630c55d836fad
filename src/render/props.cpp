#include "render/props.hpp"

namespace enfilade {

void Props::add(const Model& model, const ModelPlacement& placement, Layer& layer) {
    std::vector<std::shared_ptr<const Mesh>>& meshes = models_[&model];
    while (meshes.size() < model.pieces.size()) {
        meshes.push_back(std::make_shared<const Mesh>(model.pieces[meshes.size()].mesh));
    }
    if (placement.pose != nullptr) {
        model.pose(*placement.pose, posed_);
    }
    for (std::size_t i = 0; i < model.pieces.size(); ++i) {
        const Model::Piece& piece = model.pieces[i];
        const bool on_node = piece.node != no_index;
        if (on_node && !placement.without.empty() && model.is_under(piece.node, placement.without)) {
            continue;
        }
        Material material = piece.material;
        const Color own = material.color;
        const Color tint = placement.tint;
        material.color = {own.r * tint.r, own.g * tint.g, own.b * tint.b, own.a * tint.a};
        const bool moved = on_node && placement.pose != nullptr;
        layer.meshes.push_back({meshes[i], moved ? placement.matrix * posed_[piece.node] : placement.matrix, material,
                                piece.texture, piece.double_sided, placement.shadow});
    }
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
