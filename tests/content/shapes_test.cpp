#include "enfilade/content/shapes.hpp"

#include <bit>

#include "content/measure.hpp"
#include "enfilade/core/random.hpp"

namespace enfilade::test {
namespace {

/// Whether every edge is met, bit for bit, by exactly one that runs the other way.
bool is_watertight(const Mesh& mesh) {
    using Bits = std::array<std::uint32_t, 3>;
    std::map<std::pair<Bits, Bits>, int> edges;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const auto corners = triangle_at(mesh, i);
        for (std::size_t k = 0; k < 3; ++k) {
            ++edges[{std::bit_cast<Bits>(corners[k].position), std::bit_cast<Bits>(corners[(k + 1) % 3].position)}];
        }
    }
    return !edges.empty() && std::ranges::all_of(edges, [&](const auto& edge) {
        return edge.second == 1 && edges.contains({edge.first.second, edge.first.first});
    });
}

/// How far any corner stands in front of any face.
float bulge_of(const Mesh& mesh) {
    float bulge = 0;
    for (const Vertex& face : mesh.vertices) {
        for (const Vertex& corner : mesh.vertices) {
            bulge = std::max(bulge, glm::dot(face.normal, corner.position - face.position));
        }
    }
    return bulge;
}

Shape random_shape(Random& random) {
    const auto length = [&] { return random.between(0.05F, 2); };
    const auto count = [&](int least, int most) { return least + static_cast<int>(random.below(most - least + 1)); };
    const Vec3 size{length(), length(), length()};
    const float bevel = random.chance(0.3F) ? 0 : length() * length() / 4;
    const Vec2 taper{random.chance(0.2F) ? 0 : length(), random.chance(0.2F) ? 0 : length()};
    std::vector<Vec2> star;
    std::vector<Vec2> profile;
    for (int i = 0, points = count(4, 12); i < points; ++i) {
        const float angle = 2 * pi * static_cast<float>(i) / static_cast<float>(points);
        star.push_back(Vec2(std::cos(angle), std::sin(angle)) * length());
        profile.emplace_back(length(), -angle);
    }
    const std::array<Shape, 9> shapes{Box{size, bevel, taper, {length() - 1, length() - 1}},
                                      Ramp{size},
                                      Stairs{size, count(1, 9)},
                                      Cylinder{size.x, size.y, count(3, 12), bevel, taper.x},
                                      Cylinder{size.x, size.y, count(3, 12), bevel, 0.7F, size.x * 0.6F},
                                      Capsule{size.x, size.x * 2 + bevel},
                                      Sphere{size, count(0, 1), std::min(bevel, 0.9F), 7},
                                      Prism{star, size.x, bevel},
                                      Lathe{profile, count(3, 9)}};
    return shapes[random.below(shapes.size())];
}

TEST(Shapes, AreClosedAndFaceOutwardWhateverTheirSettings) {
    Random random{1};
    for (int i = 0; i < 400; ++i) {
        const Shape shape = random_shape(random);
        SCOPED_TRACE("shape " + std::to_string(i) + " of type " + std::to_string(shape.index()));
        ASSERT_TRUE(find_faults(shape).empty());
        const Mesh mesh = make_mesh(shape);
        EXPECT_TRUE(is_watertight(mesh));
        EXPECT_GT(volume_of(mesh), 0);
        EXPECT_EQ(backward_triangles(mesh), 0);
        if (is_convex(shape)) {
            EXPECT_LT(bulge_of(mesh), 1e-3F);
        }
    }
}

TEST(Shapes, HaveTheVolumesOfTheirFormulas) {
    const auto volume = [](const Shape& shape) { return volume_of(make_mesh(shape)); };
    EXPECT_NEAR(volume(Box{{1, 2, 3}}), 6, 1e-5);
    EXPECT_NEAR(volume(Box{.size = {1, 2, 3}, .taper = {0, 0}, .lean = {4, 1}}), 2, 1e-5);
    // A cube loses twelve wedges, and five sixths of a small cube at each corner.
    EXPECT_NEAR(volume(Box{Vec3(1), 0.1F}), 1 - 12 * 0.005 * 0.8 - 8 * 0.001 * 5 / 6, 1e-5);
    EXPECT_NEAR(volume(Ramp{{1, 2, 3}}), 3, 1e-5);
    EXPECT_NEAR(volume(Stairs{{1, 2, 3}, 4}), 6 * 10.0 / 16, 1e-5);
    EXPECT_NEAR(volume(Cylinder{1, 2, 12}), 6, 1e-5);
    EXPECT_NEAR(volume(Cylinder{.radius = 1, .height = 2, .taper = 0}), 2, 1e-5);
    EXPECT_NEAR(volume(Cylinder{.radius = 1, .height = 2, .bore = 0.5F}), 4.5, 1e-5);
    EXPECT_NEAR(volume(Lathe{{{0, 1}, {1, 0}, {0, -1}}, 4}), 4.0 / 3, 1e-5);
    EXPECT_NEAR(volume(Sphere{{2, 4, 6}, 4}), 8 * pi, 0.06);
}

TEST(Shapes, RampsAndStairsRiseAwayFromTheViewer) {
    for (const Shape& shape : {Shape(Ramp{{2, 2, 8}}), Shape(Stairs{{2, 2, 8}, 4})}) {
        const Mesh mesh = make_mesh(shape);
        EXPECT_THAT(mesh_bounds(mesh), spans({-1, -1, -4}, {1, 1, 4}));
        for (const Vertex& vertex : mesh.vertices) {
            EXPECT_TRUE(vertex.position.y < 1 || vertex.position.z <= -2);
        }
    }
}

TEST(Prism, KeepsAConcaveOutlineWhereItIsDrawnEitherWayRound) {
    Prism comb{{{0, 0}, {2, 0}, {5, 0}, {5, 3}, {4, 3}, {4, 1}, {3, 1}, {3, 3}, {2, 3}, {2, 1}, {0, 1}, {0, 0}}, 2};
    for (int way = 0; way < 2; ++way) {
        const Mesh mesh = make_mesh(comb);
        EXPECT_TRUE(is_watertight(mesh));
        EXPECT_NEAR(volume_of(mesh), 18, 1e-5);
        EXPECT_THAT(mesh_bounds(mesh), spans({-1, 0, 0}, {1, 3, 5}));
        EXPECT_FALSE(is_convex(comb));
        for (const Vertex& vertex : mesh.vertices) {
            EXPECT_GE(vertex.normal.x * vertex.position.x, 0);
        }
        std::ranges::reverse(comb.outline);
    }
}

TEST(Prism, BevelsBothSides) {
    const Prism slab{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}, 1, 0.1F};
    EXPECT_NEAR(volume_of(make_mesh(slab)), 0.8 + 2 * 0.1 / 3 * (1 + 0.8 + 0.64), 1e-5);
}

TEST(Sphere, FillsItsSizeAndDependsOnItsSeed) {
    const Mesh rock = make_mesh(Sphere{{2, 4, 6}, 2, 0.3F, 1});
    EXPECT_THAT(mesh_bounds(rock), spans({-1, -2, -3}, {1, 2, 3}));
    EXPECT_EQ(volume_of(rock), volume_of(make_mesh(Sphere{{2, 4, 6}, 2, 0.3F, 1})));
    EXPECT_NE(volume_of(rock), volume_of(make_mesh(Sphere{{2, 4, 6}, 2, 0.3F, 2})));
}

TEST(Shapes, RefuseWhatCannotBeBuilt) {
    const auto at = [](const char* path) { return testing::ElementsAre(testing::Field(&Fault::path, path)); };
    EXPECT_THAT(find_faults(Prism{{{0, 0}, {2, 1}, {2, 0}, {0, 2}}}), at("outline"));
    EXPECT_THAT(find_faults(Prism{{{0, 0}, {1, 1}, {2, 2}}}), at("outline"));
    EXPECT_THAT(find_faults(Lathe{{{0, 0}, {0, 1}}}), at("profile"));
    EXPECT_THAT(find_faults(Lathe{{{1, 0}, {-1, 1}}}), at("profile"));
    EXPECT_THAT(find_faults(Cylinder{.radius = 1, .taper = 0.5F, .bore = 0.5F}), at("bore"));
    EXPECT_THAT(find_faults(Capsule{1, 1}), at("height"));
    EXPECT_THAT(find_faults(HeightField{.heights = {{0, 0}, {0}}}), at("heights.1"));
    EXPECT_THAT(find_faults(HeightField{.heights = {{0, 0}}}), at("heights"));
    EXPECT_THAT(find_faults(HeightField{.heights = std::vector(10, std::vector(10, 0.0F)), .detail = 64}),
                at("detail"));
}

HeightField valley(float rough) {
    return {{30, 20}, {{9, 1, 1, 4}, {7, 1, 1, 5}, {8, 3, 2, 6}}, 8, rough, 4, 3};
}

TEST(HeightField, PassesThroughItsTableWithoutOvershooting) {
    EXPECT_NEAR(height_at(valley(0), {-15, -10}), 9, 1e-5);
    EXPECT_NEAR(height_at(valley(0), {15, 0}), 5, 1e-5);
    EXPECT_NEAR(height_at(valley(0), {-5, 10}), 3, 1e-5);
    EXPECT_NEAR(height_at(valley(0), {500, 500}), 6, 1e-5);
    EXPECT_THAT(mesh_bounds(make_mesh(valley(0))), spans({-15, 1, -10}, {15, 9, 10}));
}

TEST(HeightField, NoiseLeavesLevelCellsLevel) {
    float largest = 0;
    for (const Vertex& vertex : make_mesh(valley(2)).vertices) {
        const Vec3 at = vertex.position;
        if (std::abs(at.x) <= 5.001F && at.z <= 0) {
            ASSERT_EQ(at.y, 1);
        }
        largest = std::max(largest, std::abs(at.y - height_at(valley(0), {at.x, at.z})));
    }
    EXPECT_GT(largest, 0.5F);
    EXPECT_LE(largest, 2);
}

TEST(HeightField, GivesTheHeightOfItsOwnTriangles) {
    const HeightField field = valley(2);
    const Mesh mesh = make_mesh(field);
    ASSERT_EQ(mesh.indices.size(), 24U * 16 * 6);
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const auto [a, b, c] = triangle_at(mesh, i);
        const Vec3 point = 0.2F * a.position + 0.3F * b.position + 0.5F * c.position;
        ASSERT_NEAR(height_at(field, {point.x, point.z}), point.y, 1e-4);
        ASSERT_GT(a.normal.y, 0);
    }
}

}  // namespace
}  // namespace enfilade::test
