#pragma once

#include <span>

#include "enfilade/core/describe.hpp"

/// What `World`'s templates stand on. Like all in `detail`, it is no part of the API.
namespace enfilade::detail {

/// A vector of values whose type is known only by its description. It keeps its memory when it is cleared.
class Column {
public:
    explicit Column(const Type& type) : type_(&type) {}
    Column(Column&& other) noexcept;
    Column& operator=(Column&&) = delete;
    ~Column();

    [[nodiscard]] const Type& type() const { return *type_; }
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] void* at(std::size_t row) { return data_ + (row * type_->size); }
    [[nodiscard]] const void* at(std::size_t row) const { return data_ + (row * type_->size); }

    /// Adds a default value at the end. Earlier values may move.
    void* append();
    void truncate(std::size_t size);

private:
    const Type* type_;
    std::byte* data_ = nullptr;
    std::size_t size_ = 0;
    std::size_t capacity_ = 0;
};

/// Every entity's component of one type, in id order.
class Table {
public:
    explicit Table(const Type& type) : rows_(type) {}

    [[nodiscard]] const Type& type() const { return rows_.type(); }
    [[nodiscard]] std::span<const EntityId> ids() const { return ids_; }
    [[nodiscard]] void* at(std::size_t row) { return rows_.at(row); }
    [[nodiscard]] const void* at(std::size_t row) const { return rows_.at(row); }
    [[nodiscard]] const void* find(EntityId entity) const;

    /// Adds the entity's row or replaces it, moving from `value`.
    void put(EntityId entity, void* value);
    /// Removes the rows of those that have one. The ids are sorted.
    void erase(std::span<const EntityId> entities);

private:
    /// The rows of 64 ids in a run. Rows are in id order, so an id's row is `first` plus the bits below its own.
    struct Run {
        std::uint64_t number = 0;
        /// 0 for an empty slot of the index.
        std::uint64_t present = 0;
        std::size_t first = 0;
    };

    [[nodiscard]] std::size_t slot_for(std::uint64_t number) const;
    void index_row(std::size_t row);
    void reindex();

    std::vector<EntityId> ids_;
    Column rows_;
    /// Open addressing, by the run's number. Its size is a power of two, and it is at most half full.
    std::vector<Run> index_ = std::vector<Run>(2);
    std::size_t runs_ = 0;
};

}  // namespace enfilade::detail
