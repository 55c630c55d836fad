#pragma once

#include <bitset>

#include "shell/view/lens.hpp"

namespace enfilade {

/// Roughly where the hands and what they hold cover the picture.
class Silhouette {
public:
    Silhouette(const Scene& scene, const Lens& lens);

    /// Of a box, in pixels.
    [[nodiscard]] bool touches(Vec2 middle, Vec2 half) const;
    [[nodiscard]] float grain() const { return cell_.y; }

private:
    static constexpr int columns = 96;
    static constexpr int rows = 54;

    void trace(Vec2 from, Vec2 to);

    Vec2 cell_;
    std::bitset<std::size_t{columns} * rows> covered_;
};

}  // namespace enfilade
