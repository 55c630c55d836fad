#include "enfilade/world/detail/table.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace enfilade::detail {

Column::Column(Column&& other) noexcept
    : type_(other.type_),
      data_(std::exchange(other.data_, nullptr)),
      size_(std::exchange(other.size_, 0)),
      capacity_(std::exchange(other.capacity_, 0)) {}

Column::~Column() {
    truncate(0);
    ::operator delete(data_);
}

void* Column::append() {
    if (size_ == capacity_) {
        capacity_ = std::max<std::size_t>(8, 2 * capacity_);
        auto* larger = static_cast<std::byte*>(::operator new(capacity_ * type_->size));
        for (std::size_t row = 0; row < size_; ++row) {
            type_->construct(larger + (row * type_->size));
            type_->move(larger + (row * type_->size), at(row));
            type_->destroy(at(row));
        }
        ::operator delete(std::exchange(data_, larger));
    }
    type_->construct(at(size_));
    return at(size_++);
}

void Column::truncate(std::size_t size) {
    while (size_ > size) {
        type_->destroy(at(--size_));
    }
}

std::size_t Table::slot_for(std::uint64_t number) const {
    const std::size_t mask = index_.size() - 1;
    std::size_t slot = (number * 0x9E3779B97F4A7C15U >> 40U) & mask;
    while (index_[slot].present != 0 && index_[slot].number != number) {
        slot = (slot + 1) & mask;
    }
    return slot;
}

const void* Table::find(EntityId entity) const {
    const auto id = static_cast<std::uint64_t>(entity);
    const Run& run = index_[slot_for(id / 64)];
    const std::uint64_t bit = std::uint64_t{1} << (id % 64);
    return (run.present & bit) != 0 ? at(run.first + std::popcount(run.present & (bit - 1))) : nullptr;
}

/// All earlier rows must be in the index, and no later one.
void Table::index_row(std::size_t row) {
    const auto id = static_cast<std::uint64_t>(ids_[row]);
    Run& run = index_[slot_for(id / 64)];
    if (run.present == 0) {
        run = {id / 64, 0, row};
        ++runs_;
    }
    run.present |= std::uint64_t{1} << (id % 64);
}

void Table::reindex() {
    std::size_t runs = 0;
    for (std::size_t row = 0; row < ids_.size(); ++row) {
        runs += row == 0 || static_cast<std::uint64_t>(ids_[row]) / 64 != static_cast<std::uint64_t>(ids_[row - 1]) / 64
                    ? 1
                    : 0;
    }
    index_.assign(std::max(index_.size(), std::bit_ceil((2 * runs) + 2)), {});
    runs_ = 0;
    for (std::size_t row = 0; row < ids_.size(); ++row) {
        index_row(row);
    }
}

void Table::put(EntityId entity, void* value) {
    const auto place = ids_.empty() || ids_.back() < entity ? ids_.end() : std::ranges::lower_bound(ids_, entity);
    const auto row = static_cast<std::size_t>(place - ids_.begin());
    if (place == ids_.end() || *place != entity) {
        ids_.insert(place, entity);
        rows_.append();
        for (std::size_t later = ids_.size() - 1; later > row; --later) {
            type().move(at(later), at(later - 1));
        }
        row + 1 == ids_.size() && 2 * (runs_ + 1) <= index_.size() ? index_row(row) : reindex();
    }
    type().move(at(row), value);
}

void Table::erase(std::span<const EntityId> entities) {
    auto next = std::ranges::find_if(entities, [&](EntityId entity) { return find(entity) != nullptr; });
    if (next == entities.end()) {
        return;
    }
    auto kept = static_cast<std::size_t>(std::ranges::lower_bound(ids_, *next) - ids_.begin());
    for (std::size_t row = kept; row < ids_.size(); ++row) {
        while (next != entities.end() && *next < ids_[row]) {
            ++next;
        }
        if (next == entities.end() || *next != ids_[row]) {
            ids_[kept] = ids_[row];
            type().move(at(kept++), at(row));
        }
    }
    ids_.resize(kept);
    rows_.truncate(kept);
    reindex();
}

}  // namespace enfilade::detail
