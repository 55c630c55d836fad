#pragma once

#include <unordered_map>

#include "enfilade/world/solids.hpp"
#include "render/figures.hpp"

namespace enfilade {

/// Where and how a model is drawn.
struct ModelPlacement {
    glm::mat4 matrix{1};
    /// As `Model::pose` takes it. Null for the model at rest.
    const std::map<std::string, Transform>* pose = nullptr;
    /// Parts, with their children, to leave out.
    std::span<const std::string> without;
    Color tint;
    Shadow shadow = Shadow::cast;
    /// As `pose_of` gives them, in place of `pose`. The model is then drawn as one mesh that bends, not piece by piece.
    std::span<const glm::mat4> bones;
    /// It leaves parts out too.
    const Appearance* appearance = nullptr;
    /// With less than all of it, parts are left out only of a model that is posed.
    Detail detail = Detail::full;

    [[nodiscard]] bool shows(const Model& model, std::uint32_t node) const {
        return (appearance == nullptr || appearance->shows(model, node)) &&
               (without.empty() || !model.is_under(node, without));
    }
};

/// The meshes of models and blocks, made once and shared.
class Props {
public:
    /// The model is known by its address from then on.
    void add(const Model& model, const ModelPlacement& placement, Layer& layer);

    /// Across it at rest, or from its origin to its far corner if that is more.
    float size_of(const Model& model);

    /// Equal shapes give the same mesh.
    const std::shared_ptr<const Mesh>& mesh_of(EntityId entity, const Shape& shape);
    /// Forgets the entities that `mesh_of` was not asked about since the last sweep.
    void sweep();

private:
    struct Made {
        Shape shape;
        std::shared_ptr<const Mesh> mesh;
    };
    struct Use {
        std::shared_ptr<const Made> made;
        bool recent = false;
    };

    void add_figure(const Model& model, const ModelPlacement& placement, std::span<const glm::mat4> bones,
                    Layer& layer);
    void add_simple(const Model& model, const ModelPlacement& placement, Layer& layer);
    std::shared_ptr<const Made> make(const Shape& shape);

    std::unordered_map<const Model*, std::vector<std::shared_ptr<const Mesh>>> models_;
    std::unordered_map<const Model*, float> sizes_;
    std::unordered_map<EntityId, Use> blocks_;
    /// By a hash of the vertices.
    std::unordered_multimap<std::size_t, std::weak_ptr<const Made>> shapes_;
    Figures figures_;
    std::vector<glm::mat4> posed_;
    std::vector<bool> shown_;
};

}  // namespace enfilade
