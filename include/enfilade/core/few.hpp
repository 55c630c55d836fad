#pragma once

#include <algorithm>
#include <array>
#include <initializer_list>
#include <vector>

namespace enfilade {

/// A list that is usually short, and then takes no memory of its own: for events and state that come every tick. It is
/// described, written and saved as any list is.
template <class T>
class Few {
public:
    using value_type = T;  // NOLINT(readability-identifier-naming): as standard containers name it

    Few() = default;
    /// Its calls are those of `std::vector`, and a `push_back` or a move ends the life of its pointers.
    explicit Few(std::size_t count) : far_(count > room ? count : 0), near_count_(count > room ? 0 : count) {}
    Few(std::initializer_list<T> values) : Few(values.size()) { std::ranges::copy(values, begin()); }

    [[nodiscard]] std::size_t size() const { return far_.empty() ? near_count_ : far_.size(); }
    [[nodiscard]] bool empty() const { return size() == 0; }
    [[nodiscard]] T* begin() { return far_.empty() ? near_.data() : far_.data(); }
    [[nodiscard]] const T* begin() const { return far_.empty() ? near_.data() : far_.data(); }
    [[nodiscard]] T* end() { return begin() + size(); }
    [[nodiscard]] const T* end() const { return begin() + size(); }
    [[nodiscard]] T& operator[](std::size_t index) { return begin()[index]; }
    [[nodiscard]] const T& operator[](std::size_t index) const { return begin()[index]; }
    [[nodiscard]] bool contains(const T& value) const { return std::find(begin(), end(), value) != end(); }

    void push_back(const T& value) {
        if (far_.empty() && near_count_ < room) {
            near_[near_count_++] = value;
            return;
        }
        far_.insert(far_.end(), near_.begin(), near_.begin() + near_count_);
        near_count_ = 0;
        far_.push_back(value);
    }

    /// Adds the value unless it is there.
    void include(const T& value) {
        if (!contains(value)) {
            push_back(value);
        }
    }

    friend bool operator==(const Few& a, const Few& b) { return std::ranges::equal(a, b); }

private:
    static constexpr std::size_t room = 6;

    std::array<T, room> near_{};
    /// All of them, once there are too many.
    std::vector<T> far_;
    std::size_t near_count_ = 0;
};

}  // namespace enfilade
