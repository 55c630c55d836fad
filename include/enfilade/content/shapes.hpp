#pragma once

#include "enfilade/content/mesh.hpp"

/// The shapes that models and blockouts are made of. Each has its height along Y, and is centred on its origin unless
/// it is given as points. All but the height field are closed.
namespace enfilade {

/// With a taper or a lean, a wedge or a frustum.
struct Box {
    Vec3 size{1};
    float bevel = 0;
    /// The top's width and depth, as shares of the bottom's.
    Vec2 taper{1};
    /// How far the top is moved along X and Z.
    Vec2 lean{0};

    static void describe(Fields<Box>& fields);
};

/// Rises toward -Z.
struct Ramp {
    Vec3 size{1};

    static void describe(Fields<Ramp>& fields);
};

/// Rises toward -Z, in equal steps.
struct Stairs {
    Vec3 size{1};
    int steps = 5;

    static void describe(Fields<Stairs>& fields);
};

/// Flat-sided: a post, a cone or a tube.
struct Cylinder {
    float radius = 0.5F;
    float height = 1;
    int sides = 12;
    float bevel = 0;
    /// The top's radius, as a share of the bottom's. 0 makes a cone.
    float taper = 1;
    /// The radius of a hole along the axis.
    float bore = 0;

    static void describe(Fields<Cylinder>& fields);
};

/// Its mesh is only for looks.
struct Capsule {
    float radius = 0.5F;
    /// From tip to tip.
    float height = 2;

    static void describe(Fields<Capsule>& fields);
};

/// Terrain. Heights are measured from the origin.
struct HeightField {
    /// Along X and Z.
    Vec2 size{100};
    /// Rows from -Z to +Z, each from -X to +X, spread evenly over the size.
    std::vector<std::vector<float>> heights;
    /// Each cell of the table is cut into this many along each side, on a smooth curve that never overshoots.
    int detail = 1;
    /// The greatest height of the noise. A cell of the table whose corners are level gets none.
    float rough = 0;
    float wavelength = 20;
    std::uint32_t seed = 0;

    static void describe(Fields<HeightField>& fields);
};

/// A faceted ball, egg or rock that just fills its size.
struct Sphere {
    Vec3 size{1};
    /// 0 has 20 faces, and each step has four times as many.
    int detail = 1;
    /// How far corners stray in and out, as a share of the radius.
    float rough = 0;
    std::uint32_t seed = 0;

    static void describe(Fields<Sphere>& fields);
};

/// An outline in the side view, given a width along X.
struct Prism {
    /// Corners as (z, y), in order either way round. It may be concave, but may not cross itself.
    std::vector<Vec2> outline{{-0.5F, -0.5F}, {0.5F, -0.5F}, {0, 0.5F}};
    float width = 1;
    float bevel = 0;

    static void describe(Fields<Prism>& fields);
};

/// A profile turned about Y.
struct Lathe {
    /// Points as (radius, y), from one end to the other. Both ends are capped.
    std::vector<Vec2> profile{{0.5F, -0.5F}, {0.5F, 0.5F}};
    int sides = 12;

    static void describe(Fields<Lathe>& fields);
};

/// Content picks one with the key `shape`.
using Shape = std::variant<Box, Ramp, Stairs, Cylinder, Capsule, HeightField, Sphere, Prism, Lathe>;

/// The same triangles every time: they are what is drawn, walked on and shot. They are flat-shaded, and corners that
/// meet have the same position bit for bit. The shape must be free of faults.
[[nodiscard]] Mesh make_mesh(const Shape& shape);
/// Whether its own hull is the shape itself. The shape must be free of faults.
[[nodiscard]] bool is_convex(const Shape& shape);
/// The height of the field's own triangles at (x, z); beyond its edge, the height at the edge.
[[nodiscard]] float height_at(const HeightField& field, Vec2 place);

}  // namespace enfilade
