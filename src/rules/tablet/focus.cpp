#include "rules/tablet/focus.hpp"

#include <tuple>

namespace enfilade {

std::optional<std::size_t> next_focus(std::span<const Area> areas, const Area& from, Vec2 way) {
    constexpr float slack = 0.5F;
    const int along = way.x != 0 ? 0 : 1;
    const int across = 1 - along;
    std::optional<std::size_t> best;
    std::tuple<bool, float, float> least;
    for (std::size_t i = 0; i < areas.size(); ++i) {
        const Area& area = areas[i];
        const Vec2 gap = glm::max(area.corner - from.end(), from.corner - area.end());
        const Vec2 offset = area.middle() - from.middle();
        const std::tuple cost{gap[across] > -slack, std::round(gap[along] + std::max(gap[across], 0.0F)),
                              std::round(std::abs(offset[across]))};
        if (glm::dot(offset, way) > 0 && gap[along] > -slack && (!best || cost < least)) {
            best = i;
            least = cost;
        }
    }
    return best;
}

}  // namespace enfilade
