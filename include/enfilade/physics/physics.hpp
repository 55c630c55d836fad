#pragma once

#include <vector>

#include "enfilade/core/ray_cast.hpp"

namespace enfilade {

/// An upright cylinder that stands on `feet`.
struct Figure {
    /// Its own body, which it passes through.
    EntityId self = EntityId::none;
    Vec3 feet{0};
    float radius = 0.3F;
    float height = 1.8F;
};

/// One step of a figure that walks.
struct Stride {
    Figure figure;
    Vec3 velocity{0};
    /// The tallest step that it climbs or descends without leaving the ground; 0 in the air.
    float step_height = 0;
    float steepest_slope = 45 * degree;
    float mass = 80;
    /// The most force with which it pushes loose bodies, in newtons.
    float strength = 400;
};

/// Where a stride ended.
struct Footing {
    Vec3 feet{0};
    /// On ground that is not too steep to stand on.
    bool grounded = false;
    Vec3 ground_normal{0, 1, 0};
    Vec3 ground_velocity{0};
};

/// Where a loose body should be, and how fast it may go there.
struct Steering {
    Vec3 position{0};
    Quat rotation = unrotated;
    float most_speed = 20;
    float most_spin = 15;
};

/// What systems may ask of a world's solids. As a `RayCaster`, its handles are entity ids, and of two things equally
/// near it hits the one with the lower id. The const calls may be made from several threads at once.
class Physics : public RayCaster {
public:
    /// Gives a loose body momentum, in N·s, at a point in the world. Other things ignore it.
    virtual void push(EntityId entity, Vec3 impulse, Vec3 point) = 0;

    /// Sets a loose body moving so that it is there after the next step, against gravity, unless something stops it.
    virtual void steer(EntityId entity, const Steering& steering, float seconds) = 0;

    /// Slides along what is in the way, climbs steps and pushes loose bodies. Nothing is remembered between calls.
    [[nodiscard]] virtual Footing walk(const Stride& stride, float seconds) = 0;
    /// Whether it would overlap nothing that stops walkers.
    [[nodiscard]] virtual bool has_room(const Figure& figure) const = 0;

    /// Nothing for an entity that is not solid.
    [[nodiscard]] virtual std::optional<Extent> extent_of(EntityId entity) const = 0;
    /// The same in its own axes, about its position.
    [[nodiscard]] virtual std::optional<Extent> own_extent_of(EntityId entity) const = 0;
    /// Whether two solids overlap, whatever they let pass. At least one must not be a mesh.
    [[nodiscard]] virtual bool touch(EntityId first, EntityId second) const = 0;
    /// Replaces the list by the solids whose extents meet this one, in id order.
    virtual void overlapping(const Extent& extent, std::vector<EntityId>& found) const = 0;
};

/// An entity as a ray names it.
[[nodiscard]] constexpr Handle handle_of(EntityId entity) {
    return static_cast<Handle>(entity);
}

}  // namespace enfilade
