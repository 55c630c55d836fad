#pragma once

#include <cstdint>
#include <span>

#include <xxhash.h>

namespace enfilade {

/// Of their bytes, so a T must have no padding.
template <class T>
std::uint64_t hash_of(std::span<const T> values, std::uint64_t seed) {
    return XXH3_64bits_withSeed(values.data(), values.size_bytes(), seed);
}

}  // namespace enfilade
