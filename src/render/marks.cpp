#include "render/marks.hpp"

#include <algorithm>

#include "enfilade/physics/physics.hpp"
#include "enfilade/world/solids.hpp"
#include "features/animation/drawing.hpp"

namespace enfilade {

namespace {

/// One this large that is cued in the open, as a blast's is, belongs on whatever is near.
constexpr float scorch_size = 1;

/// Moves a mark onto the nearest fixed surface, and shrinks it until none of it overhangs. Returns whether it found
/// one.
bool settle(const World& world, Mark& mark, EntityId& on) {
    const auto fixed_hit = [&](Vec3 from, Vec3 way) {
        const std::optional<RayHit> hit = world.physics().first_hit({from, from + way});
        return hit && world.find<Body>(EntityId{hit->handle}) == nullptr ? hit : std::nullopt;
    };
    std::optional<RayHit> nearest;
    for (const Vec3 way :
         {Vec3(0, -1, 0), Vec3(1, 0, 0), Vec3(-1, 0, 0), Vec3(0, 0, 1), Vec3(0, 0, -1), Vec3(0, 1, 0)}) {
        const std::optional<RayHit> hit = fixed_hit(mark.position - way * 0.01F, way * (mark.size / 2));
        nearest = hit && (!nearest || hit->distance < nearest->distance) ? hit : nearest;
    }
    if (!nearest) {
        return false;
    }
    mark.position = nearest->point;
    mark.normal = nearest->normal;
    on = EntityId{nearest->handle};
    const auto is_held_up = [&](float around) {
        constexpr float give = 0.08F;
        const Vec3 rim = mark.position + tilt(mark.normal, pi / 2, around) * (0.4F * mark.size);
        return fixed_hit(rim + mark.normal * give, mark.normal * (-2 * give)).has_value();
    };
    for (int tries = 0; tries < 4; ++tries, mark.size *= 0.6F) {
        if (std::ranges::all_of(std::array{0.0F, pi / 2, pi, -pi / 2}, is_held_up)) {
            return true;
        }
    }
    return false;
}

}  // namespace

void Marks::observe(const World& world) {
    each_showing(world, [&](const Cue& cue, Audience audience) {
        const auto* look = world.content()[cue.effect].find<ImpactMark>();
        // On a body that bends, a flat disc on a hit shape would hang in the air.
        if (look == nullptr || !(glm::length(cue.direction) > 0) || is_animated(world, cue.on)) {
            return;
        }
        Mark mark{cue.position, glm::normalize(cue.direction), look->size * random_.between(0.85F, 1.15F), look->color,
                  look->shape,  random_.between(0, 2 * pi)};
        EntityId on = cue.on;
        if (on == EntityId::none && look->size >= scorch_size && !settle(world, mark, on)) {
            return;
        }
        if (const auto* holder = world.find<Transform>(on)) {
            const Quat back = glm::inverse(holder->rotation);
            mark.position = back * (mark.position - holder->position) / holder->scale;
            mark.normal = back * mark.normal * holder->scale;
        }
        marks_.push_back({mark, on, world.tick() + to_ticks(look->life), audience});
    });
    std::erase_if(marks_, [&](const Stuck& stuck) {
        return stuck.until <= world.tick() || (stuck.on != EntityId::none && !world.exists(stuck.on));
    });
    while (marks_.size() > most) {
        marks_.pop_front();
    }
}

void Marks::compose(const World& world, const Tweens& tweens, float blend, const Viewer& viewer, Layer& layer) const {
    for (const Stuck& stuck : marks_) {
        if (!is_in(stuck.audience, viewer)) {
            continue;
        }
        Mark mark = stuck.mark;
        if (stuck.on != EntityId::none) {
            if (!world.exists(stuck.on)) {
                continue;
            }
            const Transform holder = tweens.transform(world, stuck.on, blend);
            mark.position = holder.apply(mark.position);
            mark.normal = glm::normalize(holder.rotation * (mark.normal / holder.scale));
        }
        mark.color.a *= std::min(static_cast<float>(to_seconds(stuck.until - world.tick())), 1.0F);
        layer.marks.push_back(mark);
    }
}

}  // namespace enfilade
