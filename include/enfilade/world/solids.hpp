#pragma once

#include "enfilade/content/model.hpp"
#include "enfilade/content/shapes.hpp"
#include "enfilade/core/ray_cast.hpp"

/// The components that give an entity a shape. An entity is solid if it has a `Block` or a `Collider`, and stays where
/// it is unless it also has a `Body`.
namespace enfilade {

/// The component `model`.
struct Appearance {
    ModelId model;
    /// Parts of the model, with their children, that are neither drawn nor solid.
    std::vector<std::string> without;
    Color tint;
    bool shadow = true;
    /// If it names any, all but these parts and their children are left out too.
    std::vector<std::string> only;
    /// It is not drawn for a player who has turned gore off.
    bool gore = false;

    /// Gore casts none, since a player's settings must not change what shade there is.
    [[nodiscard]] bool casts_shadow() const { return shadow && !gore; }
    /// Whether the pieces that a node of its model carries are there.
    [[nodiscard]] bool shows(const Model& its_model, std::uint32_t node) const;

    static void describe(Fields<Appearance>& fields);
};

/// A blockout shape: drawn, and solid as it is drawn.
struct Block {
    Shape shape;
    Material material;
    bool shadow = true;

    static void describe(Fields<Block>& fields);
};

/// How closely a collider follows what is drawn.
enum class Fit { box, hull, mesh, none };
std::vector<Choice> choices_of(Fit fit);

/// Makes an entity solid, or changes how its `Block` is.
struct Collider {
    /// How it follows the entity's model or block. Unset: exactly, but a loose body takes the hull.
    std::optional<Fit> fit;
    /// In place of the model or block.
    std::optional<Shape> shape;
    Vec3 offset{0};
    SurfaceId surface;
    float friction = 0.6F;
    bool stops_rays = true;
    bool stops_walkers = true;

    static void describe(Fields<Collider>& fields);
};

/// What moves a `Body`.
enum class Motion {
    /// Falls, tumbles and can be pushed. Physics writes its transform.
    loose,
    /// Goes where systems put its transform, and shoves what is in the way.
    driven,
    /// Goes where systems put its transform, and only blocks.
    walking,
};
std::vector<Choice> choices_of(Motion motion);

/// Lets a solid move.
struct Body {
    Motion motion = Motion::loose;
    float mass = 10;
    float bounce = 0.1F;
    float gravity_factor = 1;
    /// Physics writes these two each tick. A system may change those of a loose body in place.
    Vec3 velocity{0};
    Vec3 spin{0};

    static void describe(Fields<Body>& fields);
};

/// Event: more than 131,072 pairs of bodies touch, so some contacts are dropped. Which ones depends on timing: from
/// here on the playthrough is not exact.
struct PhysicsOverloaded {
    static void describe(Fields<PhysicsOverloaded>& fields);
};

}  // namespace enfilade
