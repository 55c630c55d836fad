#pragma once

#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

namespace enfilade {

/// Small numbers by an address that is never null, such as a type's. A lookup takes a few instructions, and may be made
/// from several threads while none adds.
class PointerMap {
public:
    static constexpr std::size_t none = SIZE_MAX;

    [[nodiscard]] std::size_t find(const void* key) const { return entries_[slot_for(key)].number; }

    void put(const void* key, std::size_t number) {
        if (4 * ++count_ > entries_.size()) {
            for (const Entry& entry : std::exchange(entries_, std::vector<Entry>(2 * entries_.size()))) {
                if (entry.key != nullptr) {
                    entries_[slot_for(entry.key)] = entry;
                }
            }
        }
        entries_[slot_for(key)] = {key, number};
    }

private:
    struct Entry {
        const void* key = nullptr;
        std::size_t number = none;
    };

    [[nodiscard]] std::size_t slot_for(const void* key) const {
        const std::size_t mask = entries_.size() - 1;
        std::size_t slot = (std::bit_cast<std::uintptr_t>(key) * 0x9E3779B97F4A7C15U >> 40U) & mask;
        while (entries_[slot].key != nullptr && entries_[slot].key != key) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    std::vector<Entry> entries_ = std::vector<Entry>(16);
    std::size_t count_ = 0;
};

}  // namespace enfilade
