#include "enfilade/features/bullets/bullets.hpp"
#include "enfilade/features/factions/factions.hpp"
#include "enfilade/features/pads/orders.hpp"
#include "enfilade/features/pads/pads.hpp"
#include "enfilade/features/player/player.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "enfilade/features/turrets/turrets.hpp"
#include "enfilade/features/waypoints/waypoints.hpp"
#include "shell/tablet/turrets_page.hpp"

namespace enfilade::ui {
namespace {

/// Fits places into an area, at one scale both ways.
class Projection {
public:
    Projection(std::span<const Vec3> places, const Area& area) : middle_(area.middle()) {
        Vec3 low = places.front();
        Vec3 high = low;
        for (const Vec3 place : places) {
            low = glm::min(low, place);
            high = glm::max(high, place);
        }
        centre_ = (low + high) / 2.0F;
        const Vec3 size = glm::max(high - low, 30.0F);
        scale_ = std::min(area.size.x / size.x, area.size.y / size.z);
    }

    Vec2 operator()(Vec3 place) const { return middle_ + Vec2(place.x - centre_.x, place.z - centre_.z) * scale_; }
    [[nodiscard]] float scale() const { return scale_; }

private:
    Vec2 middle_;
    Vec3 centre_{0};
    float scale_ = 1;
};

/// Both ends of each connection.
std::vector<Vec3> roads_in(const World& world) {
    std::vector<Vec3> ends;
    for (const auto& [name, graph] : world.level().get<Waypoints>().graphs) {
        for (const auto& [from, point] : graph.points) {
            for (const auto& [to, weight] : point.to) {
                ends.insert(ends.end(), {point.centre(), graph.points.at(to).centre()});
            }
        }
    }
    return ends;
}

void draw_sides(Desk& desk, const Projection& project) {
    const World& world = desk.world();
    Canvas& canvas = desk.widgets.canvas;
    const EntityId player = find_player(world);
    for (const auto [entity, allegiance] : world.each<Allegiance>()) {
        const Attitude attitude = attitude_of(world, entity, player);
        if (attitude != Attitude::ignore && entity != player && !is_dead(world, entity) &&
            !takes_orders(world, entity)) {
            const bool hostile = attitude == Attitude::attack;
            canvas.disc(project(world.get<Transform>(entity).position), hostile ? 2.5F : 5,
                        hostile ? desk.widgets.colors.fault : desk.widgets.colors.good);
        }
    }
}

void draw_player(Desk& desk, const Projection& project) {
    if (const EntityId player = find_player(desk.world()); player != EntityId::none) {
        const Eye eye = eye_of(desk.world(), player);
        const Vec2 ahead(-std::sin(eye.yaw), -std::cos(eye.yaw));
        const Vec2 tip = project(eye.position) + 7.0F * ahead;
        for (const float side : {-6.0F, 6.0F}) {
            desk.widgets.canvas.line(tip, tip - 13.0F * ahead + side * Vec2(ahead.y, -ahead.x),
                                     desk.widgets.colors.text, 3);
        }
    }
}

void draw_marker(Desk& desk, const Area& marker, EntityId turret) {
    Widgets& widgets = desk.widgets;
    widgets.canvas.fill(marker, widgets.colors.ground);
    const auto* loader = desk.world().find<Autoloader>(turret);
    for (std::size_t i = 0; loader != nullptr && i < loader->belt.slots.size(); ++i) {
        if (const Ref<"ammo"> round = loader->belt.slots[i]) {
            widgets.canvas.fill(column(inset(marker, {3, 3}), i, loader->belt.slots.size(), 0),
                                desk.content()[round].get<AmmoInfo>().color);
        }
    }
    widgets.canvas.outline(marker, widgets.shade(turret == EntityId::none ? 0.55F : 1), 2);
    widgets.canvas.write(marker, turret == EntityId::none ? "+" : "",
                         {18, widgets.shade(0.8F), Font::bold, Align::center});
}

}  // namespace

std::vector<GunSite> gun_sites_in(const World& world) {
    std::vector<GunSite> all;
    for (const auto [entity, pad] : world.each<Pad>()) {
        all.push_back({entity, standing_on(world, entity)});
    }
    for (const auto [entity, loader] : world.each<Autoloader>()) {
        if (takes_orders(world, entity) && std::ranges::find(all, entity, &GunSite::turret) == all.end()) {
            all.push_back({entity, entity});
        }
    }
    return all;
}

std::string name_of(const World& world, const GunSite& site) {
    const auto* pad = world.find<Pad>(site.place);
    return pad != nullptr && !pad->title.empty() ? pad->title : label_of(world.name_of(site.place));
}

void draw_field_map(Desk& desk, const Area& area, std::span<const GunSite> sites, EntityId& chosen) {
    Widgets& widgets = desk.widgets;
    const World& world = desk.world();
    const std::vector<Vec3> roads = roads_in(world);
    std::vector<Vec3> places = roads;
    for (const GunSite& site : sites) {
        places.push_back(world.get<Transform>(site.place).position);
    }
    const Projection project(places, inset(area, {16, 16}));
    widgets.canvas.clip(area);
    for (const GunSite& site : sites) {
        if (const auto* scanner = world.find<Scanner>(site.turret); scanner != nullptr && site.place == chosen) {
            widgets.canvas.disc(project(world.get<Transform>(chosen).position), scanner->range * project.scale(),
                                widgets.shade(0.13F));
        }
    }
    for (std::size_t i = 0; i < roads.size(); i += 2) {
        widgets.canvas.line(project(roads[i]), project(roads[i + 1]), widgets.shade(0.3F), 7);
        widgets.canvas.disc(project(roads[i + 1]), 3.5F, widgets.shade(0.3F));
    }
    draw_sides(desk, project);
    for (const GunSite& site : sites) {
        const Area marker = centred({project(world.get<Transform>(site.place).position)}, {20, 20});
        const Sensor::Reply reply =
            widgets.sensor.offer("Site " + std::to_string(static_cast<std::uint64_t>(site.place)), marker);
        chosen = reply.pressed ? site.place : chosen;
        widgets.feel = reply.pressed ? Widgets::Feel::pressed : widgets.feel;
        widgets.help = reply.focused ? name_of(world, site) : widgets.help;
        desk.used = reply.pressed && !reply.held_at ? site.place : desk.used;
        draw_marker(desk, marker, site.turret);
        if (reply.focused || site.place == chosen) {
            widgets.canvas.outline(inset(marker, {-4, -4}),
                                   reply.focused ? widgets.colors.text : widgets.colors.warning, 2);
        }
    }
    draw_player(desk, project);
    widgets.canvas.clip(std::nullopt);
}

}  // namespace enfilade::ui
