#include "shell/view/condition.hpp"

#include "enfilade/world/world.hpp"

namespace enfilade {
namespace {

constexpr Color blood{0.72F, 0.03F, 0.02F};
constexpr float pang_seconds = 1.1F;

bool needs_a_bar(const StatInfo& info, const Stat& stat) {
    // To have no armour is the usual state, and speed is felt.
    return share_of(stat) < 1 && info.role != StatRole::speed && (info.role != StatRole::armour || !is_empty(stat));
}

void draw_vignette(const Lens& lens, Color color, float depth, Overlay& overlay) {
    const float corner = glm::length(lens.center);
    overlay.add(Overlay::Ring{lens.center, corner, 2 * corner, color, depth * corner});
}

/// Ahead is the top of the picture, and behind is the bottom.
void draw_edge(Vec2 toward, float strength, const Lens& lens, Overlay& overlay) {
    const Vec2 reach = lens.center / glm::max(glm::abs(toward), 1e-3F);
    const Vec2 edge = lens.center + toward * std::min(reach.x, reach.y);
    const float radius = 5 * glm::length(lens.center);
    overlay.add(
        Overlay::Ring{edge - toward * radius, radius, 2 * radius, faded(blood, 0.8F * strength), 190 * lens.unit});
}

}  // namespace

void Condition::feel(const World& world, const Hurt& hurt) {
    const Stat* stat = find_stat(world, hurt.entity, hurt.stat);
    const float share = stat != nullptr ? hurt.amount / std::max(max_of(*stat) - stat->min, 1.0F) : 0;
    const Vec3 level = -hurt.direction * Vec3(1, 0, 1);
    const Vec3 toward = glm::length(level) > 0.1F ? glm::normalize(level) : Vec3(0);
    const float strength = std::min((toward != Vec3(0) ? 0.6F : 0.35F) + (2 * share), 1.0F);
    const auto alike =
        std::ranges::find_if(pangs_, [&](const Pang& pang) { return glm::distance(pang.toward, toward) < 0.7F; });
    if (alike == pangs_.end()) {
        pangs_.push_back({toward, strength});
    } else {
        *alike = {toward, std::max(alike->strength, strength)};
    }
}

void Condition::observe(const World& world, EntityId player) {
    for (Pang& pang : pangs_) {
        pang.strength -= tick_seconds / pang_seconds;
    }
    std::erase_if(pangs_, [](const Pang& pang) { return pang.strength <= 0; });
    for (const Hurt& hurt : world.events<Hurt>()) {
        if (hurt.entity == player && (hurt.amount > 0 || hurt.absorbed > 0)) {
            feel(world, hurt);
        }
    }
    if (const auto* stats = world.find<Stats>(player)) {
        for (const auto& [id, stat] : stats->all) {
            float& left = lingering_[id];
            left = needs_a_bar(world.content()[id].get<StatInfo>(), stat) ? 1 : approach(left, 0, 2 * tick_seconds);
        }
    }
}

void Condition::draw_bars(const World& world, const Stats& stats, const Lens& lens, Overlay& overlay) const {
    const float unit = std::max(lens.unit, 0.75F);
    const Vec2 size = Vec2(200, 6) * unit;
    Vec2 corner(32 * unit, (2 * lens.center.y) - (36 * unit));
    const auto draw_bar = [&](StatId id, const Stat& stat) {
        const auto& info = world.content()[id].get<StatInfo>();
        const auto lingers = lingering_.find(id);
        const float opacity = needs_a_bar(info, stat) ? 1 : (lingers != lingering_.end() ? lingers->second : 0);
        if (opacity == 0) {
            return;
        }
        overlay.add(Overlay::Rectangle{corner - 1.5F * unit, size + 3 * unit, {0, 0, 0, 0.5F * opacity}, size.y});
        if (!is_empty(stat)) {
            overlay.add(Overlay::Rectangle{corner, size * Vec2(share_of(stat), 1), faded(info.color, opacity), size.y});
        }
        overlay.add(Overlay::Text{info.title.empty() ? world.content()[id].name() : info.title,
                                  corner - Vec2(0, 11 * unit), 16 * unit, faded({}, 0.92F * opacity), Align::left,
                                  Font::bold, true});
        corner.y -= 33 * unit;
    };
    // Health keeps the lowest place, whatever else comes and goes.
    const StatId health = stat_with(world, StatRole::health);
    for (const bool first : {true, false}) {
        for (const auto& [id, stat] : stats.all) {
            if ((id == health) == first) {
                draw_bar(id, stat);
            }
        }
    }
}

void Condition::draw(const World& world, EntityId player, const Camera& camera, const Lens& lens,
                     Overlay& overlay) const {
    const auto* stats = world.find<Stats>(player);
    if (stats == nullptr) {
        return;
    }
    if (stats->died_at) {
        const float gone = std::min(static_cast<float>(to_seconds(world.tick() - *stats->died_at)) / 1.2F, 1.0F);
        overlay.add(Overlay::Rectangle{Vec2(0), 2.0F * lens.center, {0.1F, 0.01F, 0.01F, 0.4F * gone}});
        draw_vignette(lens, {0.2F, 0, 0, 0.9F * gone}, 0.8F, overlay);
    } else {
        // The view closes in as something that kills runs out. Health has its pangs instead.
        for (const auto& [id, stat] : stats->all) {
            const auto& info = world.content()[id].get<StatInfo>();
            if (const float gone = 1 - share_of(stat);
                gone > 0 && info.role != StatRole::health && stat.kills.value_or(info.kills)) {
                const Color dark{0.2F * info.color.r, 0.2F * info.color.g, 0.2F * info.color.b,
                                 std::min(2 * gone, 0.9F)};
                draw_vignette(lens, dark, 0.45F + (0.45F * gone), overlay);
            }
        }
        draw_bars(world, *stats, lens, overlay);
    }
    for (const Pang& pang : pangs_) {
        if (pang.toward == Vec3(0)) {
            draw_vignette(lens, faded(blood, 0.85F * pang.strength), 0.55F, overlay);
        } else {
            const Vec3 seen = facing(-yaw_of(forward(camera.rotation))) * pang.toward;
            draw_edge({seen.x, seen.z}, pang.strength, lens, overlay);
        }
    }
}

}  // namespace enfilade
