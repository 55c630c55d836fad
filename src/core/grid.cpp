#include "core/grid.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace enfilade {

void Grid::build(std::span<const Extent> boxes, float least_cell) {
    members_.clear();
    if (boxes.empty()) {
        return;
    }
    all_ = boxes.front();
    for (const Extent& box : boxes) {
        all_ = {glm::min(all_.min, box.min), glm::max(all_.max, box.max)};
    }
    const Vec3 size = all_.max - all_.min;
    const auto most_cells = static_cast<float>(8 * boxes.size());
    cell_ = std::max({least_cell, std::sqrt(size.x * size.z / most_cells), std::max(size.x, size.z) / most_cells});
    columns_ = cell_at(size.x, 1 << 14) + 1;
    rows_ = cell_at(size.z, 1 << 14) + 1;

    const auto each_cell = [&](const Extent& box, auto visit) {
        for (int row = row_at(box.min.z); row <= row_at(box.max.z); ++row) {
            for (int column = column_at(box.min.x); column <= column_at(box.max.x); ++column) {
                visit(starts_[(row * columns_) + column]);
            }
        }
    };
    starts_.assign((static_cast<std::size_t>(rows_) * columns_) + 1, 0);
    for (const Extent& box : boxes) {
        each_cell(box, [](std::uint32_t& count) { ++count; });
    }
    // Each cell's entry is now its end, and comes down to its start as it is filled from the back.
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    members_.resize(starts_.back());
    for (auto index = static_cast<std::uint32_t>(boxes.size()); index-- > 0;) {
        each_cell(boxes[index], [&](std::uint32_t& end) { members_[--end] = index; });
    }
}

}  // namespace enfilade
