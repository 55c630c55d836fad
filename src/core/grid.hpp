#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "enfilade/core/math.hpp"

namespace enfilade {

/// Finds which of many boxes may lie near a place or a line, by cells on the ground plan. It is built afresh whenever
/// they move, in time that grows with their number, and keeps its memory.
class Grid {
public:
    /// Cells are at least `least_cell` wide, and wider if the boxes are few for the area that they cover.
    void build(std::span<const Extent> boxes, float least_cell);

    // Each calls `visit` with the index of every box that may qualify, perhaps more than once.

    void each_within(const Extent& extent, auto visit) const {
        if (reaches(extent.min, extent.max)) {
            for (int row = row_at(extent.min.z); row <= row_at(extent.max.z); ++row) {
                each_in_row(row, extent.min.x, extent.max.x, visit);
            }
        }
    }

    void each_along(Vec3 from, Vec3 to, auto visit) const {
        if (!reaches(glm::min(from, to), glm::max(from, to))) {
            return;
        }
        if (from.z > to.z) {
            std::swap(from, to);
        }
        const int first = row_at(from.z);
        const int last = row_at(to.z);
        float entry = from.x;
        for (int row = first; row <= last; ++row) {
            const float edge = all_.min.z + (static_cast<float>(row + 1) * cell_);
            const float exit = row == last ? to.x : glm::mix(from.x, to.x, (edge - from.z) / (to.z - from.z));
            each_in_row(row, std::min(entry, exit), std::max(entry, exit), visit);
            entry = exit;
        }
    }

    // For callers that keep their own data in the order of the cells.

    /// The boxes' indices, cell by cell.
    [[nodiscard]] std::span<const std::uint32_t> members() const { return members_; }
    /// Where each cell's run of members starts, and where the last one ends. There must be members.
    [[nodiscard]] std::span<const std::uint32_t> starts() const { return starts_; }
    /// The one nearest to a place.
    [[nodiscard]] int cell_of(Vec3 place) const { return (row_at(place.z) * columns_) + column_at(place.x); }

private:
    [[nodiscard]] bool reaches(Vec3 min, Vec3 max) const {
        return !members_.empty() && min.x <= all_.max.x && min.y <= all_.max.y && min.z <= all_.max.z &&
               max.x >= all_.min.x && max.y >= all_.min.y && max.z >= all_.min.z;
    }
    [[nodiscard]] int cell_at(float offset, int count) const {
        const float cell = offset / cell_;
        return cell > 0 ? static_cast<int>(std::min(cell, static_cast<float>(count - 1))) : 0;
    }
    [[nodiscard]] int row_at(float z) const { return cell_at(z - all_.min.z, rows_); }
    [[nodiscard]] int column_at(float x) const { return cell_at(x - all_.min.x, columns_); }

    void each_in_row(int row, float least_x, float most_x, auto& visit) const {
        const std::uint32_t end = starts_[(row * columns_) + column_at(most_x) + 1];
        for (std::uint32_t i = starts_[(row * columns_) + column_at(least_x)]; i < end; ++i) {
            visit(members_[i]);
        }
    }

    Extent all_;
    float cell_ = 1;
    int rows_ = 1;
    int columns_ = 1;
    std::vector<std::uint32_t> starts_;
    std::vector<std::uint32_t> members_;
};

}  // namespace enfilade
