#include "enfilade/features/explosions/explosions.hpp"

#include <algorithm>

#include "enfilade/features/bullets/bullets.hpp"
#include "enfilade/features/limbs/hittables.hpp"
#include "enfilade/features/limbs/limbs.hpp"
#include "enfilade/features/shoves/shoves.hpp"
#include "enfilade/physics/physics.hpp"
#include "enfilade/world/solids.hpp"
#include "enfilade/world/world.hpp"
#include "features/each_feature.hpp"
#include "features/limbs/cover.hpp"

namespace enfilade {
namespace {

struct PendingBlast {
    Exploded explosion;
    Tick at = 0;

    static void describe(Fields<PendingBlast>& fields) {
        fields.call("pending_blast", "An explosion that is about to go off.");
        fields.add("explosion", &PendingBlast::explosion, "Which, where and whose.");
        fields.add("at", &PendingBlast::at, "When.").range(0, 2e15);
    }
};

struct PendingBlasts {
    std::vector<PendingBlast> all;

    static void describe(Fields<PendingBlasts>& fields) {
        fields.call("pending_blasts", "The explosions that are about to go off.");
        fields.add("all", &PendingBlasts::all, "In the order in which they were set off.").state();
    }
};

struct BlastWork {
    std::vector<EntityId> near;
    std::vector<Vec3> points;
};

/// How much of a blast reaches something, and the nearest place where it does.
struct Exposure {
    float strength = 0;
    Vec3 point{0};
};

Exposure exposure_of(const World& world, EntityId entity, Vec3 origin, const Blast& blast,
                     std::span<const Vec3> points) {
    const auto* collider = world.find<Collider>(entity);
    // The points of a plain solid are only where it may be, so a ray has to find it.
    const bool must_hit = world.find<Limbs>(entity) == nullptr && (collider == nullptr || collider->stops_rays);
    int open = 0;
    int covered = 0;
    Exposure exposure;
    float nearest = blast.radius;
    for (const Vec3 point : points) {
        const float distance = glm::distance(origin, point);
        const Vec3 end =
            must_hit && distance > 0 ? origin + (point - origin) * std::max(blast.radius / distance, 1.0F) : point;
        const std::optional<RayHit> hit = first_cover(world, {origin, end}, entity);
        if (hit ? hit->handle != handle_of(entity) : must_hit) {
            // The ground is no cover for a building whose footings lie under it.
            const bool is_buried = must_hit && hit && hit->normal.y > 0.7F;
            covered += hit && hit->distance < distance && distance < blast.radius && !is_buried ? 1 : 0;
            continue;
        }
        ++open;
        if (const float reached = hit ? hit->distance : distance; reached < nearest) {
            nearest = reached;
            exposure.point = hit ? hit->point : point;
        }
    }
    if (open > 0) {
        exposure.strength =
            falloff(nearest, blast.core, blast.radius) * static_cast<float>(open) / static_cast<float>(open + covered);
    }
    return exposure;
}

void go_off(World& world, const Hittables& hittables, const Exploded& explosion, Random random) {
    const auto& blast = world.content()[explosion.explosion].get<Blast>();
    const Vec3 origin = explosion.position;
    world.emit(explosion);
    cue(world, {blast.cue, origin});
    auto& [near, points] = world.cache<BlastWork>();
    hittables.overlapping({origin - blast.radius, origin + blast.radius}, near);
    for (const EntityId entity : near) {
        if (world.find<Body>(entity) == nullptr && world.find<Stats>(entity) == nullptr) {
            continue;
        }
        hittables.points_on(entity, origin, points);
        const Exposure exposure = exposure_of(world, entity, origin, blast, points);
        if (exposure.strength == 0) {
            continue;
        }
        const Vec3 away = exposure.point - origin;
        Damage damage = roll(blast.damage, random);
        damage.amount *= exposure.strength;
        damage.source = handle_of(explosion.source);
        damage.point = exposure.point;
        damage.direction = glm::length(away) > 1e-4F ? glm::normalize(away) : Vec3(0, 1, 0);
        if (blast.damage.amount > 0 || !damage.types.empty()) {
            std::ignore = hurt(world, entity, damage);
        }
        // A blast on the ground lifts what it throws, and sets it turning.
        const Vec3 way = glm::normalize(damage.direction + Vec3(0, 0.5F, 0));
        shove(world, entity, way * blast.impulse * exposure.strength,
              glm::mix(centre_of(world, entity), exposure.point, 0.3F), blast.most_speed * exposure.strength);
    }
}

void set_off(World& world) {
    for (const BulletHit& hit : world.events<BulletHit>()) {
        if (hit.outcome == Impact::stop && hit.ammo) {
            constexpr float clear_of_surface = 0.05F;
            explode(world, {world.content()[hit.ammo].get<Warhead>().explosion,
                            hit.point - hit.direction * clear_of_surface + hit.normal * 0.01F, hit.shooter});
        }
    }
    std::vector<PendingBlast>& pending = world.resource<PendingBlasts>().all;
    const Hittables hittables(world);
    for (std::size_t i = 0; i < pending.size(); ++i) {
        if (pending[i].at <= world.tick()) {
            go_off(world, hittables, pending[i].explosion, world.random(EntityId::none, "blasts").fork(i));
        }
    }
    std::erase_if(pending, [&](const PendingBlast& blast) { return blast.at <= world.tick(); });
}

}  // namespace

void Blast::describe(Fields<Blast>& fields) {
    fields.call("blast", "What an explosion does. Anything that stops rays is cover from it.");
    fields.add("damage", &Blast::damage, "To what is wholly in the open, within its core.");
    fields.add("radius", &Blast::radius, "Where it has fallen off to nothing.")
        .unit(Quantity::length)
        .range(0.01, 1000);
    fields.add("core", &Blast::core, "Within this it has its whole strength.").unit(Quantity::length).range(0, 1000);
    fields.add("impulse", &Blast::impulse, "The push that it gives, in N·s.").range(0, 1e8);
    fields.add("most_speed", &Blast::most_speed, "The most that the push may add to anything's speed.")
        .unit(Quantity::speed)
        .range(0, 100);
    fields.add("cue", &Blast::cue, "What is seen and heard.");
    fields.check([](const Blast& blast, Faults& faults) {
        if (blast.core > blast.radius) {
            faults.push_back({"core", "must not be larger than the radius"});
        }
    });
}

void Warhead::describe(Fields<Warhead>& fields) {
    fields.call("explosion", "Makes a round explode where it stops.");
    fields.add("name", &Warhead::explosion, "The explosion's definition.").required().shorthand();
}

void Exploded::describe(Fields<Exploded>& fields) {
    fields.call("exploded", "An explosion goes off.");
    fields.add("explosion", &Exploded::explosion, "Which.").required();
    fields.add("position", &Exploded::position, "Where.").unit(Quantity::length).range(-1e8, 1e8);
    fields.add("source", &Exploded::source, "Who has the credit.");
}

void explode(World& world, const Exploded& explosion, float delay) {
    if (explosion.explosion && find_faults(explosion).empty()) {
        const Tick wait = delay > 0 ? to_ticks(std::min(delay, 1e9F)) : 0;
        world.resource<PendingBlasts>().all.push_back({explosion, world.tick() + wait});
    }
}

void explosions_feature(Registry& registry) {
    registry.kind(ExplosionId::kind, "A blast that hurts and pushes what is near.");
    registry.part<Blast>(ExplosionId::kind).inlined();
    registry.part<Warhead>(AmmoId::kind);
    registry.resource<PendingBlasts>();
    registry.event<Exploded>();
    registry.system(Phase::hurt, "set off explosions", set_off);
}

}  // namespace enfilade
