#pragma once

#include <array>

#include "enfilade/core/math.hpp"

// These add conversions, and leave the layout of ImGui's types as its library was built with.
#define IM_VEC2_CLASS_EXTRA                      \
    ImVec2(enfilade::Vec2 v) : x(v.x), y(v.y) {} \
    operator enfilade::Vec2() const {            \
        return {x, y};                           \
    }
#define IM_VEC4_CLASS_EXTRA \
    ImVec4(enfilade::Color c) : x(c.r), y(c.g), z(c.b), w(c.a) {}
#include <imgui.h>

namespace enfilade::editor {

namespace ink {

inline constexpr Color gap{0.05F, 0.056F, 0.068F};
inline constexpr Color panel{0.105F, 0.115F, 0.137F};
inline constexpr Color well{0.066F, 0.073F, 0.088F};
inline constexpr Color raised{0.175F, 0.192F, 0.228F};
inline constexpr Color plain{0.88F, 0.9F, 0.93F};
inline constexpr Color dim{0.55F, 0.58F, 0.64F};
/// What is selected, and what a definition itself says.
inline constexpr Color accent{1.0F, 0.72F, 0.26F};
inline constexpr Color inherited{0.5F, 0.74F, 0.98F};
inline constexpr Color good{0.42F, 0.87F, 0.54F};
inline constexpr Color bad{1.0F, 0.43F, 0.39F};
inline constexpr std::array<Color, 3> axes{{{0.96F, 0.36F, 0.36F}, {0.48F, 0.84F, 0.33F}, {0.33F, 0.58F, 1.0F}}};

}  // namespace ink

[[nodiscard]] inline ImU32 packed(Color color, float opacity = 1) {
    return ImGui::ColorConvertFloat4ToU32({color.r, color.g, color.b, color.a * opacity});
}

/// So many times the height of the letters. All sizes are given this way, so that they follow the desktop's scale.
[[nodiscard]] inline float em(float count = 1) {
    return count * ImGui::GetFontSize();
}

void apply_theme(float scale);

}  // namespace enfilade::editor
