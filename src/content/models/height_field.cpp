#include <algorithm>
#include <array>
#include <cmath>

#include "content/models/facets.hpp"
#include "enfilade/core/random.hpp"

namespace enfilade {
namespace {

using Cell = glm::ivec2;

constexpr std::size_t most_cells = 262'144;

/// A cubic between the middle two of four evenly spaced values that stays between those two.
float monotone(const std::array<float, 4>& values, float share) {
    const auto slope = [](float a, float b) { return a * b > 0 ? 2 * a * b / (a + b) : 0; };
    const float rise = values[2] - values[1];
    const float start = slope(values[1] - values[0], rise);
    const float end = slope(rise, values[3] - values[2]);
    return share >= 1
               ? values[2]
               : values[1] + share * (start + share * (3 * rise - 2 * start - end + share * (start + end - 2 * rise)));
}

/// Eases between the values at a cell's corners.
float blend(Cell cell, Vec2 share, const auto& value) {
    const Vec2 eased = share * share * (3.0F - 2.0F * share);
    return glm::mix(glm::mix(value(cell), value(cell + Cell(1, 0)), eased.x),
                    glm::mix(value(cell + Cell(0, 1)), value(cell + Cell(1, 1)), eased.x), eased.y);
}

/// The corners of a field's triangles, each worked out by itself.
class Terrain {
public:
    explicit Terrain(const HeightField& field)
        : field_(field),
          table_(field.heights.empty() ? Cell(1) : Cell(field.heights[0].size() - 1, field.heights.size() - 1)),
          random_(Random{field.seed}.fork("terrain")) {}

    [[nodiscard]] Cell cells() const { return table_ * field_.detail; }

    [[nodiscard]] Vec3 corner(Cell at) const {
        const Vec2 place = (Vec2(at) / Vec2(cells()) - 0.5F) * field_.size;
        if (field_.heights.empty()) {
            return {place.x, 0, place.y};
        }
        const Cell cell = glm::min(at / field_.detail, table_ - 1);
        const Vec2 share = Vec2(at - cell * field_.detail) / static_cast<float>(field_.detail);
        std::array<float, 4> rows{};
        for (int i = 0; i < 4; ++i) {
            const auto given = [&](int column) { return entry(cell + Cell(column, i - 1)); };
            rows[i] = monotone({given(-1), given(0), given(1), given(2)}, share.x);
        }
        float height = monotone(rows, share.y);
        if (field_.rough > 0) {
            const float weight = blend(cell, share, [&](Cell node) { return touches_flat(node) ? 0.0F : 1.0F; });
            height += field_.rough * weight * noise(place / field_.wavelength);
        }
        return {place.x, height, place.y};
    }

private:
    [[nodiscard]] float entry(Cell node) const {
        const Cell inside = glm::clamp(node, Cell(0), table_);
        return field_.heights[inside.y][inside.x];
    }

    [[nodiscard]] bool touches_flat(Cell node) const {
        return std::ranges::any_of(std::array{Cell(-1, -1), Cell(-1, 0), Cell(0, -1), Cell(0, 0)}, [&](Cell offset) {
            const Cell cell = glm::clamp(node + offset, Cell(0), table_ - 1);
            const float level = entry(cell);
            return entry(cell + Cell(1, 0)) == level && entry(cell + Cell(0, 1)) == level && entry(cell + 1) == level;
        });
    }

    /// From -1 to 1.
    [[nodiscard]] float noise(Vec2 place) const {
        float sum = 0;
        float strength = 4.0F / 7;
        for (std::uint64_t octave = 0; octave < 3; ++octave) {
            const Random layer = random_.fork(octave);
            sum += strength * blend(Cell(glm::floor(place)), glm::fract(place),
                                    [&](Cell node) { return layer.fork(node.x).fork(node.y).between(-1, 1); });
            place = place * 2.13F + 0.37F;
            strength /= 2;
        }
        return sum;
    }

    const HeightField& field_;
    Cell table_;
    Random random_;
};

/// Diagonals alternate, so that slopes have no grain.
bool splits_through_first_corner(Cell cell) {
    return (cell.x + cell.y) % 2 == 0;
}

void check_table(const HeightField& field, Faults& faults) {
    if (field.heights.empty()) {
        return;
    }
    const std::size_t columns = field.heights[0].size();
    if (field.heights.size() < 2 || columns < 2) {
        faults.push_back({"heights", "needs at least two rows of two heights"});
        return;
    }
    for (std::size_t row = 1; row < field.heights.size(); ++row) {
        if (field.heights[row].size() != columns) {
            faults.push_back({"heights." + std::to_string(row), "has " + std::to_string(field.heights[row].size()) +
                                                                    " heights, but the first row has " +
                                                                    std::to_string(columns)});
        }
    }
    const std::size_t cells = (field.heights.size() - 1) * (columns - 1) * field.detail * field.detail;
    if (cells > most_cells) {
        faults.push_back({"detail", "makes " + std::to_string(cells) + " cells, but a height field may have at most " +
                                        std::to_string(most_cells)});
    }
}

}  // namespace

void HeightField::describe(Fields<HeightField>& fields) {
    fields.call("height_field", "Terrain. Heights are measured from its origin.");
    fields.add("size", &HeightField::size, "Along X and Z.").unit(Quantity::length).range(0.01, most_size);
    fields.add("heights", &HeightField::heights, "Rows from -Z to +Z, each from -X to +X, spread evenly over the size.")
        .unit(Quantity::length)
        .range(-most_size, most_size);
    fields.add("detail", &HeightField::detail, "Cuts each cell of the table into this many along each side, smoothly.")
        .range(1, 64);
    fields.add("rough", &HeightField::rough, "The greatest height of the noise. Level cells of the table get none.")
        .unit(Quantity::length)
        .range(0, 1000);
    fields.add("wavelength", &HeightField::wavelength, "The width of the noise's largest bumps.")
        .unit(Quantity::length)
        .range(0.1, most_size);
    fields.add("seed", &HeightField::seed, "Picks the noise.");
    fields.check(check_table);
}

Mesh mesh_of(const HeightField& field) {
    const Terrain terrain(field);
    const Cell cells = terrain.cells();
    const auto row_at = [&](int z) {
        std::vector<Vec3> row;
        for (int x = 0; x <= cells.x; ++x) {
            row.push_back(terrain.corner({x, z}));
        }
        return row;
    };
    Mesh mesh;
    mesh.vertices.reserve(std::size_t{6} * cells.x * cells.y);
    std::vector<Vec3> north = row_at(0);
    for (int z = 0; z < cells.y; ++z) {
        std::vector<Vec3> south = row_at(z + 1);
        for (int x = 0; x < cells.x; ++x) {
            if (splits_through_first_corner({x, z})) {
                add_face(mesh, {north[x], south[x], south[x + 1]});
                add_face(mesh, {north[x], south[x + 1], north[x + 1]});
            } else {
                add_face(mesh, {north[x], south[x], north[x + 1]});
                add_face(mesh, {south[x], south[x + 1], north[x + 1]});
            }
        }
        north = std::move(south);
    }
    return mesh;
}

float height_at(const HeightField& field, Vec2 place) {
    const Terrain terrain(field);
    const Vec2 along = glm::clamp(place / field.size + 0.5F, 0.0F, 1.0F) * Vec2(terrain.cells());
    const Cell cell = glm::clamp(Cell(along), Cell(0), terrain.cells() - 1);
    const Vec2 share = along - Vec2(cell);
    // The corner at the right angle of the triangle under the place.
    const Cell square = splits_through_first_corner(cell) ? (share.x > share.y ? Cell(1, 0) : Cell(0, 1))
                                                          : (share.x + share.y > 1 ? Cell(1, 1) : Cell(0, 0));
    const auto height = [&](int x, int z) { return terrain.corner(cell + Cell(x, z)).y; };
    const float base = height(square.x, square.y);
    const Vec2 away = glm::abs(share - Vec2(square));
    return base + away.x * (height(1 - square.x, square.y) - base) + away.y * (height(square.x, 1 - square.y) - base);
}

}  // namespace enfilade
