#include "enfilade/world/column.hpp"

#include <algorithm>
#include <utility>

namespace enfilade {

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

const void* Table::find(EntityId entity) const {
    const auto found = std::ranges::lower_bound(ids_, entity);
    return found != ids_.end() && *found == entity ? at(found - ids_.begin()) : nullptr;
}

void Table::put(EntityId entity, void* value) {
    const auto place = std::ranges::lower_bound(ids_, entity);
    const auto row = static_cast<std::size_t>(place - ids_.begin());
    if (place == ids_.end() || *place != entity) {
        ids_.insert(place, entity);
        rows_.append();
        for (std::size_t later = ids_.size() - 1; later > row; --later) {
            type().move(at(later), at(later - 1));
        }
    }
    type().move(at(row), value);
}

void Table::erase(std::span<const EntityId> entities) {
    if (entities.empty()) {
        return;
    }
    auto kept = static_cast<std::size_t>(std::ranges::lower_bound(ids_, entities.front()) - ids_.begin());
    for (std::size_t row = kept; row < ids_.size(); ++row) {
        if (std::ranges::binary_search(entities, ids_[row])) {
            continue;
        }
        if (kept != row) {
            ids_[kept] = ids_[row];
            type().move(at(kept), at(row));
        }
        ++kept;
    }
    ids_.resize(kept);
    rows_.truncate(kept);
}

}  // namespace enfilade
