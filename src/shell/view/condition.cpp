#include "shell/view/condition.hpp"

#include "enfilade/world/world.hpp"
#include "features/sunlight/sunlight.hpp"
#include "shell/view/arc.hpp"
#include "shell/view/wrist.hpp"

namespace enfilade {
namespace {

constexpr Color blood{0.72F, 0.03F, 0.02F};
constexpr float pang_seconds = 1.1F;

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
        Overlay::Ring{edge - toward * radius, radius, 2 * radius, faded(blood, 0.55F * strength), 130 * lens.unit});
}

/// It is there as soon as the sun is, before any harm, and is strongest on the sun's side.
void draw_glare(const World& world, const SunSensitive& skin, float glare, const Camera& camera, const Lens& lens,
                Overlay& overlay) {
    const auto& environment = world.resource<Environment>();
    const Color sun = environment.sun_color;
    const Vec3 seen = glm::conjugate(camera.rotation) * glm::normalize(environment.sun_direction);
    const float corner = glm::length(lens.center);
    const float facing_it = 0.5F - (0.5F * seen.z);
    overlay.add(Overlay::Rectangle{
        Vec2(0), 2.0F * lens.center, {1, 0.93F, 0.8F, glare * (0.06F + (0.16F * facing_it) + (0.2F * skin.heat))}});
    overlay.add(Overlay::Ring{lens.center - Vec2(seen.x, -seen.y) * (0.3F * corner),
                              1.15F * corner,
                              3 * corner,
                              {sun.r, 0.85F * sun.g, 0.6F * sun.b, glare * (0.55F + (0.4F * skin.heat))},
                              (0.55F + (0.35F * skin.heat)) * corner});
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
    const auto* skin = world.find<SunSensitive>(player);
    const float exposure = skin != nullptr ? std::sqrt(skin->exposure) : 0;
    glare_ = approach(glare_, exposure, tick_seconds / (exposure > glare_ ? 0.15F : 0.5F));
    for (Pang& pang : pangs_) {
        pang.strength -= tick_seconds / pang_seconds;
    }
    std::erase_if(pangs_, [](const Pang& pang) { return pang.strength <= 0; });
    for (const Hurt& hurt : world.events<Hurt>()) {
        // The sun has its glare instead.
        const bool is_the_sun = glare_ > 0 && hurt.source == EntityId::none && hurt.direction == Vec3(0);
        if (hurt.entity == player && (hurt.amount > 0 || hurt.absorbed > 0) && !is_the_sun) {
            feel(world, hurt);
        }
    }
}

void Condition::draw(const World& world, EntityId player, const Camera& camera, const Lens& lens, const Shown& shown,
                     float presence, Overlay& overlay) const {
    const auto close_in = [&](Color color, float depth) {
        constexpr float clear_of_a_device = 0.3F;
        draw_vignette(lens, color, glm::mix(clear_of_a_device, depth, presence), overlay);
    };
    const auto* stats = world.find<Stats>(player);
    if (stats == nullptr) {
        return;
    }
    if (stats->died_at) {
        const float gone = std::min(static_cast<float>(to_seconds(world.tick() - *stats->died_at)) / 1.2F, 1.0F);
        overlay.add(Overlay::Rectangle{Vec2(0), 2.0F * lens.center, {0.1F, 0.01F, 0.01F, 0.4F * gone * presence}});
        close_in({0.2F, 0, 0, 0.9F * gone}, 0.8F);
    } else {
        // The view closes in as something vital runs out. Health has its pangs instead.
        for (const auto& [id, stat] : stats->all) {
            const auto& info = world.content()[id].get<StatInfo>();
            if (const float gone = 1 - share_of(stat);
                gone > 0 && info.role != StatRole::health && is_vital(world.content()[id], stat)) {
                const Color dark{0.2F * info.color.r, 0.2F * info.color.g, 0.2F * info.color.b,
                                 std::min(2 * gone, 0.9F)};
                close_in(dark, 0.45F + (0.45F * gone));
            }
        }
    }
    const float flush = shown.reduced_flashing ? 0.35F : 1;
    if (const auto* skin = world.find<SunSensitive>(player); skin != nullptr && glare_ > 0) {
        draw_glare(world, *skin, glare_ * std::sqrt(flush) * std::max(presence, 0.3F), camera, lens, overlay);
    }
    for (const Pang& pang : pangs_) {
        if (pang.toward == Vec3(0)) {
            close_in(faded(blood, 0.7F * flush * pang.strength), 0.55F);
        } else {
            const Vec3 seen = facing(-yaw_of(forward(camera.rotation))) * pang.toward;
            draw_edge({seen.x, seen.z}, flush * pang.strength, lens, overlay);
            draw_arc(lens.center, 120 * lens.unit, std::atan2(seen.z, seen.x), 17 * degree, 5 * lens.unit,
                     {1, 0.25F, 0.18F, presence * std::min(0.85F, 1.5F * pang.strength)}, overlay);
        }
    }
}

void draw_health(const Heartbeat& heartbeat, float text_size, const Lens& lens, Overlay& overlay) {
    const float unit = std::max(lens.unit, 0.75F) * text_size;
    const Vec2 size = Vec2(200, 8) * unit;
    const Vec2 corner = Vec2(32, 52) * unit;
    overlay.add(Overlay::Rectangle{corner - 1.5F * unit, size + 3 * unit, {0, 0, 0, 0.55F}, size.y});
    if (heartbeat.health > 0) {
        overlay.add(Overlay::Rectangle{corner, size * Vec2(heartbeat.health / 100, 1), heartbeat.color, size.y});
    }
    const Vec2 line = corner - Vec2(0, 14 * unit);
    overlay.add(Overlay::Text{"Health", line, 19 * unit, {}, Align::left, Font::bold, true});
    overlay.add(Overlay::Text{std::to_string(whole_health(heartbeat)),
                              line + Vec2(size.x, 0),
                              19 * unit,
                              {},
                              Align::right,
                              Font::bold,
                              true});
}

}  // namespace enfilade
