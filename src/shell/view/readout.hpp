#pragma once

#include "enfilade/features/weapons/weapons.hpp"
#include "render/scene.hpp"

namespace enfilade {

/// What a weapon's displays say.
struct Reading {
    std::string rounds;
    /// It warns when few are left.
    Color rounds_color;
    /// Empty if they never run out.
    std::string spare;
    std::string calibre;
    Color calibre_color;
    std::string mode;
    std::string zero;
    std::string zoom;
    /// For a belt: the colours of the next few rounds, from the chambered one.
    std::vector<Color> coming;
};

inline constexpr Color display_white{0.88F, 0.97F, 1};
inline constexpr Color display_dim{0.55F, 0.78F, 0.82F};

[[nodiscard]] Reading reading_of(const World& world, EntityId holder, const Carried& carried);

/// Writes in the XY plane of `panel`, within `width` and 0.6 of that in height.
void add_readout(const World& world, EntityId holder, const Carried& carried, const glm::mat4& panel, float width,
                 Layer& layer);

}  // namespace enfilade
