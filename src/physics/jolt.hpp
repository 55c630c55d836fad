#pragma once

#include <cstdint>

#include <Jolt/Jolt.h>
#include <Jolt/Physics/Collision/Shape/Shape.h>
#include <xxhash.h>

#include "enfilade/core/math.hpp"
#include "physics/triangle_tree.hpp"

/// What the files of this module share about Jolt. Nothing outside the module includes it.
namespace enfilade {

/// Registers Jolt's types, once for the process.
void start_jolt();

struct Solid {
    JPH::RefConst<JPH::Shape> shape;
    /// Differs between shapes that differ.
    std::uint64_t signature = 0;
    /// Of a mesh: what rays meet in place of the shape.
    std::shared_ptr<const TriangleTree> triangles = nullptr;
};

inline JPH::Vec3 to_jolt(Vec3 v) {
    return {v.x, v.y, v.z};
}
inline JPH::Quat to_jolt(const Quat& q) {
    return JPH::Quat(q.x, q.y, q.z, q.w).Normalized();
}
inline Vec3 from_jolt(JPH::Vec3Arg v) {
    return {v.GetX(), v.GetY(), v.GetZ()};
}
inline Quat from_jolt(JPH::QuatArg q) {
    return {q.GetW(), q.GetX(), q.GetY(), q.GetZ()};
}

/// Folds values that have no padding into a signature.
template <class... Values>
std::uint64_t sign(std::uint64_t signature, const Values&... values) {
    ((signature = XXH3_64bits_withSeed(&values, sizeof(values), signature)), ...);
    return signature;
}

template <class Range>
std::uint64_t sign_all(std::uint64_t signature, const Range& values) {
    return XXH3_64bits_withSeed(values.data(), values.size() * sizeof(values[0]), signature);
}

}  // namespace enfilade
