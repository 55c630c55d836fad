#pragma once

#include "shell/view/lens.hpp"

namespace enfilade {

/// A crescent that reaches `reach` to each side of `angle`, which runs clockwise from the right.
inline void draw_arc(Vec2 center, float radius, float angle, float reach, float width, Color color, Overlay& overlay) {
    constexpr int pieces = 24;
    const auto along = [](float piece) { return (2 * piece / pieces) - 1; };
    const auto point = [&](float piece) {
        const float turn = angle + (reach * along(piece));
        return center + Vec2(std::cos(turn), std::sin(turn)) * radius;
    };
    for (int i = 0; i < pieces; ++i) {
        const auto piece = static_cast<float>(i);
        overlay.add(Overlay::Line{point(piece - 0.02F), point(piece + 1.02F),
                                  width * (1 - std::pow(along(piece + 0.5F), 2.0F)), color});
    }
}

}  // namespace enfilade
