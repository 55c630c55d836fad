#pragma once

#include <unordered_map>

#include "render/scene.hpp"
#include "render/simplify.hpp"

namespace enfilade {

/// Models joined into as few meshes as their finishes allow, which bend on the graphics card. Colours go into the
/// vertices, so a body of many painted parts is one instance, and a crowd of them one call.
class Figures {
public:
    struct Figure {
        /// Holds what one node carries, at rest.
        struct Ball {
            std::uint32_t node = no_index;
            Vec3 centre{0};
            float radius = 0;
        };

        std::vector<MeshInstance> skins;
        std::vector<Ball> balls;

        [[nodiscard]] Extent extent_in(std::span<const glm::mat4> bones) const;
    };

    /// `shown` says which pieces are there, or is empty for all. The model is known by its address from then on. The
    /// result holds until the next call.
    const Figure& of(const Model& model, const std::vector<bool>& shown);
    /// The whole model, with less detail.
    const Figure& of(const Model& model, Detail detail);

private:
    std::map<std::pair<const Model*, Detail>, Figure> simple_;
    std::unordered_map<const Model*, std::unordered_map<std::vector<bool>, Figure>> made_;
};

}  // namespace enfilade
