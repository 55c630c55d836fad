#pragma once

#include "core/grid.hpp"
#include "features/turrets/emplacement.hpp"

namespace enfilade {

/// A shot that a turret might take.
struct LineOfFire {
    Vec3 from{0};
    /// Of unit length.
    Vec3 direction{0, 0, -1};
    /// To the target.
    float distance = 0;
};

/// Those who might walk into a line of fire, found when first needed.
class Passers {
public:
    struct Passer {
        EntityId entity = EntityId::none;
        Extent room;
        Vec3 velocity{0};
    };

    /// Call it when anyone may have moved.
    void forget() { gathered_ = false; }

    /// Whether the chambered round would endanger a friend. Those who walk get a berth, and room for where they are
    /// going; the player is spared rounds that would miss or pass through the target, and blasts, as well.
    [[nodiscard]] bool endangers_friend(const Emplacement& site, const RayCaster& hittables, const LineOfFire& line);

private:
    void gather(const World& world);
    /// The middle of any walker who is in the line lies within this.
    [[nodiscard]] Extent surroundings_of(const Emplacement& site, const LineOfFire& line, float round_speed) const;

    bool gathered_ = false;
    std::vector<Passer> walkers_;
    std::vector<Extent> places_;
    Grid grid_;
    float most_speed_ = 0;
    float most_size_ = 0;
};

}  // namespace enfilade
