#include "shell/view/heartbeat.hpp"

#include "enfilade/features/player/player.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "enfilade/world/world.hpp"

namespace enfilade {

const Avatar& avatar_in(const World& world) {
    static const Avatar none;
    if (const EntityId player = find_player(world); player != EntityId::none) {
        const auto* own = world.find<Avatar>(player);
        return own != nullptr ? *own : none;
    }
    for (const Definition& prefab : world.content().all(PrefabId::kind)) {
        if (const auto* avatar = prefab.find<Avatar>()) {
            return *avatar;
        }
    }
    return none;
}

RingColors ring_colors_of(const World& world, const Shown& shown) {
    const RingColorsId preset = avatar_in(world).ring.colors;
    RingColors colors = preset ? world.content()[preset].get<RingColors>() : RingColors();
    colors.fine = shown.ring.fine.value_or(colors.fine);
    colors.caution = shown.ring.caution.value_or(colors.caution);
    colors.danger = shown.ring.danger.value_or(colors.danger);
    return colors;
}

std::optional<Heartbeat> heartbeat_of(const World& world, const Shown& shown) {
    const EntityId player = find_player(world);
    const Stat* stat = find_stat(world, player, stat_with(world, StatRole::health));
    if (stat == nullptr) {
        return std::nullopt;
    }
    // A hundred times `share_of` would make a little more than 30 of 30.
    const double span = max_of(*stat) - stat->min;
    const float health =
        span > 0 && !is_dead(world, player) ? static_cast<float>(100.0 * (value_of(*stat) - stat->min) / span) : 0;
    const Vitals& vitals = avatar_in(world).ring.vitals;
    const Vitality vitality = vitality_at(vitals, health);
    const RingColors colors = ring_colors_of(world, shown);
    const Color color = std::array{colors.fine, colors.caution, colors.danger}.at(static_cast<std::size_t>(vitality));
    return Heartbeat{health, vitality, {color.r, color.g, color.b}, &vitals};
}

int whole_health(const Heartbeat& heartbeat) {
    const float up = std::ceil(heartbeat.health);
    return static_cast<int>(vitality_at(*heartbeat.vitals, up) == heartbeat.vitality ? up : up - 1);
}

}  // namespace enfilade
