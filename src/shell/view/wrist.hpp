#pragma once

#include "enfilade/features/stats/stats.hpp"
#include "shell/view/lens.hpp"

namespace enfilade {

/// Whether running out of it kills or hurts.
[[nodiscard]] bool is_vital(const Definition& definition, const Stat& stat);

/// The panel that stands over the player's wrist, with a row for each stat but health that has something to tell.
class Wrist {
public:
    /// Call it once after each tick.
    void observe(const World& world, EntityId player);

    /// Makes it the scene's display, if it has a row. `source` is in the first-person layer; `open` and `aim` run
    /// from 0 to 1.
    void project(Vec3 source, float open, float aim, float text_size, const Lens& lens, Scene& scene) const;
    /// Draws it flat, downward from its top left corner.
    void draw(Vec2 corner, float width, float opacity, Overlay& overlay) const;

private:
    struct Row {
        std::string title;
        Color color;
        float value = 0;
        /// Unset for one that is only a sum, such as credit.
        std::optional<float> share;
        /// From 0 to 1, as it unfolds.
        float open = 0;
        /// The seconds for which it stays, once it has nothing to tell.
        float stay = 0;
    };

    /// As a share of its width.
    [[nodiscard]] float height() const;

    std::map<StatId, Row> rows_;
};

}  // namespace enfilade
