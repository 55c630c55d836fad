#pragma once

#include "enfilade/world/solids.hpp"
#include "physics/solid.hpp"

namespace enfilade {

/// All that an entity's collision shape is made from.
struct Outline {
    Collider collider;
    /// The collider's own shape, or else the block's.
    const Shape* shape = nullptr;
    const Appearance* appearance = nullptr;
    Vec3 scale{1};
    bool loose = false;
};

/// Any of the components may be null. Nothing if they do not make a solid.
[[nodiscard]] std::optional<Outline> outline_of(const Collider* collider, const Block* block,
                                                const Appearance* appearance, const Body* body, Vec3 scale);
/// Equal for outlines that make the same solid.
[[nodiscard]] std::string key_of(const Outline& outline);
[[nodiscard]] std::shared_ptr<const Solid> make_solid(const Outline& outline, const Content& content);
/// Scaled, in the entity's own frame, and before any fit.
[[nodiscard]] Triangles triangles_of(const Outline& outline, const Content& content);

/// A preparation step for prefabs.
void check_solid(Preparation& preparation);
/// One for levels. A prefab may leave its shape to its heirs, but an object cannot.
void check_bodies_are_solid(Preparation& preparation);

}  // namespace enfilade
