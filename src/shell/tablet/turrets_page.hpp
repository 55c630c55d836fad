#pragma once

#include "shell/tablet/pages.hpp"

namespace enfilade::ui {

/// A pad, or a turret of the player's that stands on none.
struct GunSite {
    EntityId place = EntityId::none;
    /// Or whatever else was built. `none` on an empty pad.
    EntityId turret = EntityId::none;
};

[[nodiscard]] std::vector<GunSite> gun_sites_in(const World& world);
[[nodiscard]] std::string name_of(const World& world, const GunSite& site);
/// From above, with -Z at the top. Changes `chosen` to the place that the player picks.
void draw_field_map(Desk& desk, const Area& area, std::span<const GunSite> sites, EntityId& chosen);

class TurretsPage {
public:
    void draw(Desk& desk, Area area);

private:
    using Rounds = std::vector<Ref<"ammo">>;

    void draw_turret(Desk& desk, Area area, const GunSite& site);
    void draw_rounds(Desk& desk, Area& rows, const Rounds& accepted);
    void draw_belt(Desk& desk, Area& rows, EntityId turret);

    EntityId chosen_ = EntityId::none;
    /// What a press puts into a slot. Unset: the first that the turret accepts.
    std::optional<Ref<"ammo">> brush_;
    /// The last belt that was ordered, which the world does not show until its next tick.
    struct Sent {
        Tick tick = -1;
        EntityId turret = EntityId::none;
        Rounds slots;
    } sent_;
};

}  // namespace enfilade::ui
