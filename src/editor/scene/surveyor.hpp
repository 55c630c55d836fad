#pragma once

#include "editor/scene/projector.hpp"
#include "enfilade/world/world.hpp"
#include "render/props.hpp"

namespace enfilade::editor {

/// Finds what is drawn under the pointer, solid or not. Models count as they are at rest.
class Surveyor {
public:
    struct Found {
        EntityId entity = EntityId::none;
        Vec3 point{0};
    };

    /// Call it when the world or its content is replaced.
    void reset() { *this = {}; }

    [[nodiscard]] std::optional<Found> pick(const World& world, const Ray& ray, std::span<const EntityId> ignored = {});
    /// In the entity's own space. Nothing if nothing of it is drawn.
    [[nodiscard]] std::optional<Extent> own_extent(const World& world, EntityId entity);
    /// In the level's. For one that is not drawn, a small box.
    [[nodiscard]] Extent extent(const World& world, EntityId entity);

private:
    void each_mesh(const World& world, EntityId entity, const std::function<void(const Mesh&, const Extent&)>& visit);

    Props props_;
    std::unordered_map<const Mesh*, Extent> extents_;
};

[[nodiscard]] Extent joined(const Extent& a, const Extent& b);
/// Round a box that has been placed.
[[nodiscard]] Extent placed_extent(const Extent& extent, const Transform& place);

}  // namespace enfilade::editor
