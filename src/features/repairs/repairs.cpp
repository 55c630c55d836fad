#include "features/repairs/repairs.hpp"

#include <algorithm>

#include "enfilade/features/animation/animation.hpp"
#include "enfilade/features/factions/factions.hpp"
#include "enfilade/features/logic/logic.hpp"
#include "enfilade/features/minds/tasks.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "enfilade/features/walkers/walkers.hpp"
#include "enfilade/world/world.hpp"
#include "features/each_feature.hpp"
#include "features/limbs/sides.hpp"

namespace enfilade {
namespace {

const Stat* health_of(const World& world, EntityId entity) {
    return find_stat(world, entity, stat_with(world, StatRole::health));
}

bool needs_repair(const World& world, EntityId entity) {
    const Stat* health = health_of(world, entity);
    return health != nullptr && share_of(*health) < 1 && !is_dead(world, entity);
}

Vec3 side_toward(const World& world, EntityId entity, Vec3 from) {
    return near_side_of(world, entity, from).value_or(world.get<Transform>(entity).position);
}

void land_stroke(World& world, EntityId entity, const Repairer& repairer, float amount) {
    const float before = value_of(*health_of(world, repairer.mends));
    std::ignore = change_stat(world, repairer.mends, stat_with(world, StatRole::health), amount, entity);
    world.emit(Repaired{repairer.mends, entity, value_of(*health_of(world, repairer.mends)) - before});
    constexpr Vec3 to_hands(0, 1.1F, 0);
    const Vec3 hands = world.get<Transform>(entity).position + to_hands;
    const Vec3 point = side_toward(world, repairer.mends, hands);
    cue(world,
        {repairer.cue, point, glm::distance(hands, point) > 1e-3F ? glm::normalize(hands - point) : Vec3(0, 1, 0)});
}

void mend(World& world) {
    for (auto [entity, repairer] : world.each<Repairer>()) {
        const Vec3 feet = world.get<Transform>(entity).position;
        if (!needs_repair(world, repairer.mends) || is_dead(world, entity) ||
            glm::distance(side_toward(world, repairer.mends, feet), feet) > repairer.range) {
            repairer.swung = 0;
            continue;
        }
        const Tick ticks = to_ticks(repairer.stroke);
        if (repairer.swung == 0) {
            play_act(world, entity, Act::strike, repairer.stroke);
        }
        repairer.swung = (repairer.swung + 1) % ticks;
        if (repairer.swung == ticks / 2) {
            land_stroke(world, entity, repairer, static_cast<float>(repairer.rate * to_seconds(ticks)));
        }
    }
}

struct RepairTask {
    std::vector<RoleId> roles;
    float within = 15;
    EffectId effect;

    [[nodiscard]] std::optional<Located> nearest_job(const Thinker& self) const {
        const World& world = self.world;
        const auto* repairer = world.find<Repairer>(self.entity);
        if (repairer == nullptr) {
            return std::nullopt;
        }
        std::optional<Located> job;
        float least = world.find<Walker>(self.entity) != nullptr ? std::max(within, repairer->range) : repairer->range;
        for (const auto [other, allegiance] : world.each<Allegiance>()) {
            if (std::ranges::count(roles, allegiance.role) > 0 && other != self.entity && needs_repair(world, other) &&
                attitude_of(world, self.entity, other) == Attitude::befriend) {
                const Vec3 side = side_toward(world, other, self.position());
                if (const float distance = glm::distance(side, self.position()); distance <= least) {
                    least = distance;
                    job = {other, side};
                }
            }
        }
        return job;
    }

    Progress attempt(Thinker& self) const { return nearest_job(self) ? Progress::running : Progress::failure; }

    Progress work(Thinker& self, std::int32_t& /*memory*/) const {
        constexpr float arms_length = 1;
        const std::optional<Located> job = nearest_job(self);
        if (!job) {
            return Progress::success;
        }
        auto& repairer = self.world.get<Repairer>(self.entity);
        repairer.mends = job->entity;
        repairer.cue = effect;
        const bool in_range = glm::distance(job->place, self.position()) <= repairer.range;
        walk_to(self.world, self.entity, job->place, std::min(arms_length, repairer.range / 2), !in_range);
        const Walking walking = walking_of(self.world, self.entity);
        self.mind.faces = walking != Walking::moving ? std::optional(job->place) : std::nullopt;
        return in_range || walking != Walking::blocked ? Progress::running : Progress::failure;
    }

    void clean_up(Thinker& self) const {
        if (auto* repairer = self.world.find<Repairer>(self.entity)) {
            repairer->mends = EntityId::none;
        }
        self.mind.faces.reset();
        stop_walking(self.world, self.entity);
    }

    static void describe(Fields<RepairTask>& fields) {
        fields.call("repair", "As a repairer, goes to the nearest damaged friend and mends it. It fails with none.");
        fields.add("roles", &RepairTask::roles, "What it mends.").required().shorthand();
        fields.add("within", &RepairTask::within, "How far it goes for work.").unit(Quantity::length).range(0, 1e4);
        fields.add("effect", &RepairTask::effect, "What is seen and heard where each stroke lands.");
    }
};

struct WhenRepaired {
    std::string object;

    void watch(const World& world, std::vector<Incident>& incidents) const {
        for (const Repaired& event : world.events<Repaired>()) {
            if (is_meant(world, object, event.entity)) {
                incidents.push_back({event.entity, event.by});
            }
        }
    }

    static void describe(Fields<WhenRepaired>& fields) {
        fields.call("repaired", "A repairer's stroke lands.");
        fields.add("object", &WhenRepaired::object, "On this. Unset: on anything.").names("object").shorthand();
    }
};

}  // namespace

void Repairer::describe(Fields<Repairer>& fields) {
    fields.call("repairer", "Lets a mind's `repair` task mend things.");
    fields.add("rate", &Repairer::rate, "Health in a second.").range(0, 1e6).shorthand();
    fields.add("range", &Repairer::range, "To the near side of what it mends.").unit(Quantity::length).range(0.2, 1e3);
    fields.add("stroke", &Repairer::stroke, "From one blow of the hammer to the next.")
        .unit(Quantity::time)
        .range(0.1, 60);
    fields.add("mends", &Repairer::mends, "What it is at work on.").state();
    fields.add("cue", &Repairer::cue, "What each stroke sets off.").state();
    fields.add("swung", &Repairer::swung, "Ticks into a stroke.").range(0, 1e6).state();
}

void Repaired::describe(Fields<Repaired>& fields) {
    fields.call("repaired", "A repairer's stroke has landed.");
    fields.add("entity", &Repaired::entity, "On what.");
    fields.add("by", &Repaired::by, "Whose.");
    fields.add("amount", &Repaired::amount, "The health that it gave back.");
}

void repairs_feature(Registry& registry) {
    registry.component<Repairer>();
    registry.event<Repaired>();
    add_task<RepairTask>(registry);
    add_level_event<WhenRepaired>(registry);
    registry.system(Phase::hurt, "repair", mend);
}

}  // namespace enfilade
