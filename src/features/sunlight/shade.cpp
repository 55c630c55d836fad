#include "features/sunlight/shade.hpp"

#include <algorithm>

#include "enfilade/features/player/player.hpp"
#include "enfilade/features/presentation/environment.hpp"
#include "enfilade/world/world.hpp"
#include "features/sunlight/casters.hpp"

namespace enfilade {
namespace {

/// Shins, hips, chest and head, each on both sides as the sun sees them.
void points_on_player(const World& world, EntityId player, Vec3 sun, std::vector<Vec3>& points) {
    const Vec3 feet = world.get<Transform>(player).position;
    const float height = eye_of(world, player).position.y - feet.y;
    const Vec3 side = facing(yaw_of(sun)) * Vec3(world.get<Player>(player).radius / 2, 0, 0);
    points.clear();
    for (const float share : {0.2F, 0.5F, 0.78F, 1.0F}) {
        const Vec3 middle = feet + Vec3(0, share * height, 0);
        points.insert(points.end(), {middle - side, middle + side});
    }
}

}  // namespace

Shade::Shade(const World& world) : world_(world), hittables_(world), casters_(world.cache<Casters>()) {
    casters_.forget(glm::normalize(world.resource<Environment>().sun_direction));
}

Vec3 Shade::toward_sun() const {
    return casters_.toward_sun();
}

bool Shade::covers(Vec3 point, EntityId ignored) const {
    return toward_sun().y <= 0 || world_.resource<Environment>().sun_intensity == 0 ||
           casters_.cover(world_, point, ignored);
}

float Shade::exposure_of(EntityId entity, Vec3 moved) const {
    const auto* place = world_.find<Transform>(entity);
    if (place == nullptr) {
        return 0;
    }
    std::vector<Vec3>& points = casters_.points;
    if (world_.find<Stance>(entity) != nullptr && world_.find<Player>(entity) != nullptr) {
        points_on_player(world_, entity, toward_sun(), points);
    } else {
        hittables_.points_on(entity, place->position + toward_sun() * 1e3F, points);
    }
    if (points.empty()) {
        // Clear of the ground that it may stand on.
        points.push_back(place->position + Vec3(0, 0.05F, 0));
    }
    const auto lit = std::ranges::count_if(points, [&](Vec3 point) { return !covers(point + moved, entity); });
    return static_cast<float>(lit) / static_cast<float>(points.size());
}

}  // namespace enfilade
