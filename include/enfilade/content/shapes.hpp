#pragma once

#include "enfilade/content/mesh.hpp"

/// The shapes that models and blockouts are made of. Each is centred on its origin, with its height along Y, and all
/// but the height field are closed.
namespace enfilade {

struct Box {
    Vec3 size{1};
    float bevel = 0;
    /// The top's width and depth, as shares of the bottom's.
    Vec2 taper{1};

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

struct Cylinder {
    float radius = 0.5F;
    float height = 1;
    int sides = 12;
    float bevel = 0;
    /// The top's radius, as a share of the bottom's. 0 makes a cone.
    float taper = 1;

    static void describe(Fields<Cylinder>& fields);
};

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

    static void describe(Fields<HeightField>& fields);
};

using Shape = std::variant<Box, Ramp, Stairs, Cylinder, Capsule, HeightField>;

/// The same triangles every time: they are what is drawn, walked on and shot.
[[nodiscard]] Mesh make_mesh(const Shape& shape);
[[nodiscard]] bool is_convex(const Shape& shape);

}  // namespace enfilade
