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
                each_in_run(start_at(row, extent.min.x), end_at(row, extent.max.x), visit);
            }
        }
    }

    void each_along(Vec3 from, Vec3 to, auto visit) const {
        each_run_along(from, to, [&](std::uint32_t first, std::uint32_t end) { each_in_run(first, end, visit); });
    }

    /// The boxes' indices, cell by cell.
    [[nodiscard]] std::span<const std::uint32_t> members() const { return members_; }

    /// Calls `visit(first, end)` for the runs of `members` that `each_along` visits.
    void each_run_along(Vec3 from, Vec3 to, auto visit) const {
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
            visit(start_at(row, std::min(entry, exit)), end_at(row, std::max(entry, exit)));
            entry = exit;
        }
    }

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

    [[nodiscard]] std::uint32_t start_at(int row, float x) const { return starts_[(row * columns_) + column_at(x)]; }
    [[nodiscard]] std::uint32_t end_at(int row, float x) const { return starts_[(row * columns_) + column_at(x) + 1]; }

    void each_in_run(std::uint32_t first, std::uint32_t end, auto& visit) const {
        for (std::uint32_t i = first; i < end; ++i) {
            visit(members_[i]);
        }
    }

    Extent all_;
    float cell_ = 1;
    int rows_ = 1;
    int columns_ = 1;
    /// Where each cell's run of `members_` starts, and where the last one ends.
    std::vector<std::uint32_t> starts_;
    std::vector<std::uint32_t> members_;
};

}  // namespace enfilade
