#pragma once

#include <algorithm>

#include "render/simplify.hpp"
#include "render/view.hpp"

namespace enfilade {

/// What a camera can make out, so that no work is spent on the rest.
class Prospect {
public:
    /// How a body is drawn.
    struct Treatment {
        Detail detail = Detail::full;
        /// It has neither attachments nor shadow.
        bool tiny = false;
    };

    /// Of the scene's camera and daylight, in a picture of this size.
    Prospect(const Scene& scene, glm::ivec2 pixels);

    /// For a body within `size` of a point. Nothing if neither it nor its shadow can be seen.
    [[nodiscard]] std::optional<Treatment> treat(Vec3 position, float size) const;
    /// Where effects are too many, those with the most of this go: distance, and more of it out of sight.
    [[nodiscard]] float remoteness(Vec3 position, float radius) const;

private:
    View view_;
    /// How far a shadow is followed, for each metre of its body.
    Vec3 shadow_;
};

/// Erases all but the `most` with the least `remoteness` member, and keeps their order.
template <class List>
void keep_least_remote(List& list, std::size_t most, std::vector<float>& scratch) {
    if (list.size() <= most) {
        return;
    }
    scratch.clear();
    for (const auto& item : list) {
        scratch.push_back(item.remoteness);
    }
    const auto last = scratch.begin() + static_cast<std::ptrdiff_t>(most) - 1;
    std::nth_element(scratch.begin(), last, scratch.end());
    auto ties = std::count(scratch.begin(), last + 1, *last);
    std::erase_if(
        list, [&](const auto& item) { return item.remoteness > *last || (item.remoteness == *last && ties-- <= 0); });
}

}  // namespace enfilade
