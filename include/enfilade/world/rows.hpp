#pragma once

#include <cstddef>
#include <span>

#include "enfilade/core/ids.hpp"

namespace enfilade {

/// Every entity's T, in id order, until the phase ends: `for (auto [id, fuse] : world.each<Fuse>())`.
template <class T>
class Rows {
public:
    /// An entity and its component.
    struct Row {
        EntityId id;
        T& value;
    };

    struct Iterator {
        const EntityId* id;
        T* value;

        Row operator*() const { return {*id, *value}; }
        void operator++() {
            ++id;
            ++value;
        }
        bool operator==(const Iterator& other) const { return id == other.id; }
    };

    Rows(std::span<const EntityId> ids, T* values) : ids_(ids), values_(values) {}

    [[nodiscard]] std::size_t size() const { return ids_.size(); }
    [[nodiscard]] Row operator[](std::size_t row) const { return {ids_[row], values_[row]}; }
    [[nodiscard]] Iterator begin() const { return {ids_.data(), values_}; }
    [[nodiscard]] Iterator end() const { return {ids_.data() + size(), values_ + size()}; }

private:
    std::span<const EntityId> ids_;
    T* values_;
};

}  // namespace enfilade
