#include "features/senses/lines.hpp"

#include "enfilade/features/factions/factions.hpp"
#include "enfilade/physics/physics.hpp"
#include "enfilade/world/solids.hpp"
#include "enfilade/world/world.hpp"

namespace enfilade {

bool is_line_open(const World& world, EntityId from, Vec3 start, EntityId to, Vec3 end) {
    // A crowd that is deeper than this is as good as a wall.
    constexpr int most_passed = 24;
    // A ray that starts inside a thing does not hit it.
    constexpr float just_inside = 1e-3F;
    const EntityId sender = owner_of(world, from);
    const EntityId receiver = owner_of(world, to);
    Segment segment{start, end, handle_of(from)};
    for (int passed = 0; passed <= most_passed; ++passed) {
        const std::optional<RayHit> hit = world.physics().first_hit(segment);
        if (!hit) {
            return true;
        }
        // A part whose owner is gone stands for itself.
        const EntityId whole = owner_of(world, EntityId{hit->handle});
        const EntityId owner = whole != EntityId::none ? whole : EntityId{hit->handle};
        const float left = glm::distance(hit->point, end);
        if (owner == receiver || left < 2 * just_inside) {
            return true;
        }
        const auto* body = world.find<Body>(owner);
        if (owner != sender && (body == nullptr || body->motion != Motion::walking)) {
            return false;
        }
        segment = {glm::mix(hit->point, end, just_inside / left), end, hit->handle};
    }
    return false;
}

}  // namespace enfilade
