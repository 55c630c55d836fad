#include "enfilade/features/animation/animation.hpp"

#include <algorithm>

#include "enfilade/features/damage/damage.hpp"
#include "enfilade/features/limbs/limbs.hpp"
#include "enfilade/features/player/player.hpp"
#include "features/animation/ground.hpp"
#include "features/animation/rigs.hpp"
#include "features/each_feature.hpp"
#include "world/parallel.hpp"

namespace enfilade {
namespace {

/// Further than this in one tick is a jump, not a step.
constexpr float longest_step = 1;
constexpr float flinch_seconds = 0.35F;

Vec3 inward(const Transform& place, Vec3 vector) {
    return glm::conjugate(place.rotation) * vector / place.scale;
}

void follow_stance(const Stance& stance, const Transform& place, Conduct& conduct) {
    // Its own velocity leaves out what it rides on, and its speed leaves out pushing at a wall.
    const Vec3 level = stance.velocity * Vec3(1, 0, 1);
    conduct.velocity = inward(place, level * (stance.speed / std::max({glm::length(level), stance.speed, 1e-3F})));
    conduct.crouch = stance.crouch;
    conduct.airborne = !stance.grounded && stance.grace == 0;
    if (!conduct.aiming) {
        conduct.look = forward(facing(0, stance.pitch));
    }
}

void animate(World& world) {
    each_in_parallel<Animation>(world, [&](EntityId entity, Animation& animation) {
        const Puppet* puppet = puppet_of(world, entity, animation.rig);
        if (puppet == nullptr) {
            return;
        }
        Conduct conduct;
        if (!animation.posture.fall) {
            const auto& place = world.get<Transform>(entity);
            const float yaw = yaw_of(forward(place.rotation));
            if (animation.position && glm::distance(*animation.position, place.position) < longest_step) {
                conduct.velocity = inward(place, place.position - *animation.position) / tick_seconds;
                conduct.spin =
                    wrap_angle(yaw - animation.yaw) / tick_seconds * glm::sign(place.scale.x * place.scale.z);
            }
            animation.position = place.position;
            animation.yaw = yaw;
            conduct.crawling = impairment_of(world, entity).crawls;
            conduct.aiming = animation.aim.has_value();
            conduct.look = animation.aim ? inward(place, *animation.aim) : conduct.look;
            if (const auto* stance = world.find<Stance>(entity)) {
                follow_stance(*stance, place, conduct);
            }
        }
        puppet->advance(animation.posture, conduct, tick_seconds);
    });
}

void flinch(World& world) {
    for (const Hurt& blow : world.events<Hurt>()) {
        auto* animation = world.find<Animation>(blow.entity);
        const Puppet* puppet = animation != nullptr ? puppet_of(world, blow.entity, animation->rig) : nullptr;
        if (puppet == nullptr || !(glm::length(blow.direction) > 0)) {
            continue;
        }
        const Stat* stat = find_stat(world, blow.entity, blow.stat);
        const float share = stat != nullptr && stat->max > 0 ? (blow.amount + blow.absorbed) / stat->max : 0;
        const Vec3 way = glm::normalize(inward(world.get<Transform>(blow.entity), blow.direction));
        reel(animation->posture, way, 0.35F + (1.5F * share));
        if (puppet->can(Act::flinch) && animation->posture.acting.progress >= 1) {
            begin_act(animation->posture, Act::flinch, flinch_seconds);
        }
    }
}

void fell(World& world) {
    for (auto [entity, animation] : world.each<Animation>()) {
        if (!is_dead(world, entity)) {
            animation.posture.fall.reset();
        } else if (const Puppet* puppet = animation.posture.fall ? nullptr : puppet_of(world, entity, animation.rig)) {
            const std::span<const Died> deaths = world.events<Died>();
            const auto death = std::ranges::find(deaths, entity, &Died::entity);
            // What was running goes on the way it ran.
            const Vec2 travel = animation.posture.travel;
            const Vec3 momentum = world.get<Transform>(entity).rotation * Vec3(travel.x, 0, travel.y) * 0.3F;
            const Vec3 blow = death != deaths.end() ? death->direction : Vec3(0);
            animation.posture.fall = plan_fall(world, entity, blow + momentum, puppet->fallen_length());
        }
    }
}

}  // namespace

void Animation::describe(Fields<Animation>& fields) {
    fields.call("animation", "Makes its model walk as it moves, flinch when it is hurt and fall when it dies.");
    fields.add("rig", &Animation::rig, "How it moves.").required().shorthand();
    fields.add("posture", &Animation::posture, "How it is moving.").state();
    fields.add("aim", &Animation::aim, "The direction in the world that it aims along, if any.").range(-1e6, 1e6);
    fields.add("position", &Animation::position, "Where it last was.").state();
    fields.add("yaw", &Animation::yaw, "Where it last faced.").state();
    fields.check([](const Animation& animation, Faults& faults) {
        if (animation.aim == Vec3(0)) {
            faults.push_back({"aim", "a direction cannot be zero"});
        }
    });
}

void Attachment::describe(Fields<Attachment>& fields) {
    fields.call("attachment", "A model that is drawn on a part of another.");
    fields.add("model", &Attachment::model, "What is drawn.").required();
    fields.add("bone", &Attachment::bone, "The part that carries it.").required();
    fields.add("place", &Attachment::place, "Where it is, in that part's frame.").inlined();
}

void Attachments::describe(Fields<Attachments>& fields) {
    fields.call("attachments", "Models that are drawn on parts of its own, such as a weapon, a helmet or a shield.");
    fields.add("all", &Attachments::all, "One attachment.").inlined();
}

void play_act(World& world, EntityId entity, Act act, float seconds) {
    if (auto* animation = world.find<Animation>(entity)) {
        begin_act(animation->posture, act, seconds);
    }
}

void aim_at(World& world, EntityId entity, std::optional<Vec3> direction) {
    if (auto* animation = world.find<Animation>(entity)) {
        const float length = direction ? glm::length(*direction) : 0;
        animation->aim = length > 0 && std::isfinite(length) ? std::optional(*direction / length) : std::nullopt;
    }
}

void animation_feature(Registry& registry) {
    registry.component<Animation>();
    registry.component<Attachments>();
    add_rigs(registry);
    // After all that moves a body, and before bullets fly: they meet the pose that the tick ends with.
    registry.system(Phase::physics, "animate", animate);
    registry.system(Phase::clean_up, "flinch", flinch);
    registry.system(Phase::clean_up, "fall", fell);
}

}  // namespace enfilade
