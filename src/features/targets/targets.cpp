#include "features/targets/targets.hpp"

#include "enfilade/features/bullets/bullets.hpp"
#include "enfilade/world/solids.hpp"
#include "enfilade/world/world.hpp"
#include "features/each_feature.hpp"
#include "features/targets/course.hpp"

namespace enfilade {
namespace {

constexpr float fall_time = 0.3F;
constexpr float rise_time = 0.5F;
constexpr float fallen_angle = -86 * degree;

void tip_targets(World& world) {
    for (auto [entity, target] : world.each<Target>()) {
        if (target.down && !target.locked && world.tick() >= target.fell_at + to_ticks(target.down_time)) {
            stand_up(world, entity, target);
        }
        const float tip =
            approach(target.tip, target.down ? 1 : 0, tick_seconds / (target.down ? fall_time : rise_time));
        if (tip == target.tip) {
            continue;
        }
        Quat& rotation = world.get<Transform>(entity).rotation;
        if (target.tip == 0) {
            target.upright = rotation;
        }
        target.tip = tip;
        rotation = tip == 0 ? target.upright : target.upright * facing(0, fallen_angle * tip * tip);
    }
}

void hit_targets(World& world) {
    for (const BulletHit& hit : world.events<BulletHit>()) {
        auto* target = world.find<Target>(hit.entity);
        if (target != nullptr && !target->down) {
            knock_down(world, *target);
            world.emit(TargetHit{hit.entity, hit.shooter, hit.distance});
            cue(world, {target->hit_cue, hit.point, hit.normal, hit.entity});
        }
    }
}

void check_target(Preparation& preparation) {
    const Definition& prefab = preparation.definition();
    if (prefab.find<Target>() != nullptr && prefab.get<Body>().motion != Motion::driven) {
        preparation.refuse("target", R"(a target falls over, so it needs body = "driven")");
    }
}

}  // namespace

void knock_down(const World& world, Target& target) {
    target.down = true;
    target.fell_at = world.tick();
}

void stand_up(World& world, EntityId entity, Target& target) {
    if (std::exchange(target.down, false)) {
        cue(world, {target.rise_cue, world.get<Transform>(entity).position});
    }
}

void Target::describe(Fields<Target>& fields) {
    fields.call("target", "Falls backward about its own X axis when it is shot, and stands up again.");
    fields.add("centre", &Target::centre, "Where to aim, from its origin.").unit(Quantity::length).range(-100, 100);
    fields.add("points", &Target::points, "Its worth in a course.").range(0, 10000);
    fields.add("down_time", &Target::down_time, "How long it lies.").unit(Quantity::time).range(0, 1e6);
    fields.add("hit_cue", &Target::hit_cue, "When it is hit.");
    fields.add("rise_cue", &Target::rise_cue, "When it stands up.");
    fields.add("down", &Target::down, "Whether it is down, or on its way.").state();
    fields.add("locked", &Target::locked, "Whether a course keeps it down.").state();
    fields.add("fell_at", &Target::fell_at, "When it fell.").range(0, 1e15).state();
    fields.add("tip", &Target::tip, "How far it has fallen.").range(0, 1).state();
    fields.add("upright", &Target::upright, "Its rotation when standing.").state();
}

void TargetHit::describe(Fields<TargetHit>& fields) {
    fields.call("target_hit", "A standing target is hit.");
    fields.add("target", &TargetHit::target, "Which.");
    fields.add("by", &TargetHit::by, "By whom.");
    fields.add("distance", &TargetHit::distance, "How far the bullet flew.").unit(Quantity::length);
}

void targets_feature(Registry& registry) {
    registry.component<Target>();
    registry.event<TargetHit>();
    registry.prepare("prefab", check_target);
    registry.system(Phase::move, "tip targets", tip_targets);
    registry.system(Phase::hurt, "hit targets", hit_targets);
    add_course(registry);
}

}  // namespace enfilade
