#include "enfilade/features/limbs/limbs.hpp"
#include "enfilade/features/senses/senses.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "enfilade/world/world.hpp"
#include "features/minds/trees.hpp"

namespace enfilade {
namespace {

const Awareness& knowledge_of(const Thinker& self) {
    static const Awareness nothing;
    const auto* senses = self.world.find<Senses>(self.entity);
    return senses != nullptr ? senses->knows : nothing;
}

bool is_within(const Thinker& self, const std::optional<Located>& other, float distance) {
    return other && glm::distance(other->place, self.position()) <= distance;
}

struct SeesEnemy {
    Progress attempt(Thinker& self) const { return success_if(knowledge_of(self).sees()); }

    static void describe(Fields<SeesEnemy>& fields) { fields.call("sees_enemy", "Whether an enemy is in sight."); }
};

struct RemembersEnemy {
    Progress attempt(Thinker& self) const { return success_if(knowledge_of(self).place.has_value()); }

    static void describe(Fields<RemembersEnemy>& fields) {
        fields.call("remembers_enemy", "Whether an enemy is in sight, or was lately seen, heard or felt.");
    }
};

struct EnemyWithin {
    float distance = 0;
    Subject of;

    Progress attempt(Thinker& self) const {
        const std::optional<Located> enemy = knowledge_of(self).sees() ? locate(self, Whom::enemy) : std::nullopt;
        const std::optional<Located> centre = enemy ? locate(self, Whom::self, of) : std::nullopt;
        return success_if(enemy && centre && glm::distance(enemy->place, centre->place) <= distance);
    }

    static void describe(Fields<EnemyWithin>& fields) {
        fields.call("enemy_within", "Whether an enemy is in sight, and near.");
        fields.add("distance", &EnemyWithin::distance, "How near.")
            .unit(Quantity::length)
            .range(0, 1e5)
            .required()
            .shorthand();
        fields.add("of", &EnemyWithin::of, "Near this, in place of itself.");
    }
};

struct IsAlive {
    Whom whom = Whom::enemy;
    Subject subject;

    Progress attempt(Thinker& self) const {
        const std::optional<Located> other = locate(self, whom, subject);
        return success_if(other && self.world.find<Stats>(other->entity) != nullptr &&
                          !is_dead(self.world, other->entity));
    }

    static void describe(Fields<IsAlive>& fields) {
        fields.call("is_alive", "Whether something is there, has stats and is not dead.");
        add_subject(fields);
    }
};

struct IsNear {
    Whom whom = Whom::home;
    Subject subject;
    float within = 2;

    Progress attempt(Thinker& self) const { return success_if(is_within(self, locate(self, whom, subject), within)); }

    static void describe(Fields<IsNear>& fields) {
        fields.call("is_near", "Whether something is near, seen or not.");
        add_subject(fields);
        fields.add("within", &IsNear::within, "How near.").unit(Quantity::length).range(0, 1e5);
    }
};

struct StatBelow {
    Whom whom = Whom::self;
    Subject subject;
    StatId stat;
    float share = 0.5F;
    std::optional<float> value;

    Progress attempt(Thinker& self) const {
        const std::optional<Located> other = locate(self, whom, subject);
        const StatId id = stat ? stat : stat_with(self.world, StatRole::health);
        const Stat* found = other ? find_stat(self.world, other->entity, id) : nullptr;
        return success_if(found != nullptr && (value ? value_of(*found) < *value : share_of(*found) < share));
    }

    static void describe(Fields<StatBelow>& fields) {
        fields.call("stat_below", "Whether a stat is low. It fails if there is no such stat.");
        add_subject(fields);
        fields.add("stat", &StatBelow::stat, "Which. Unset: health.");
        fields.add("share", &StatBelow::share, "Of its range.").unit(Quantity::share).range(0, 1);
        fields.add("value", &StatBelow::value, "In place of the share.").range(-largest_amount, largest_amount);
    }
};

struct HasLost {
    std::string limb;

    Progress attempt(Thinker& self) const {
        const auto* limbs = self.world.find<Limbs>(self.entity);
        return success_if(limbs != nullptr && std::ranges::any_of(limbs->injuries, [&](const auto& entry) {
                              return entry.second.lost && (limb.empty() || entry.first == limb);
                          }));
    }

    static void describe(Fields<HasLost>& fields) {
        fields.call("has_lost_limb", "Whether it has lost a limb.");
        fields.add("limb", &HasLost::limb, "Which. Unset: any.").shorthand();
    }
};

struct IsDisarmed {
    Progress attempt(Thinker& self) const { return success_if(impairment_of(self.world, self.entity).disarmed); }

    static void describe(Fields<IsDisarmed>& fields) {
        fields.call("is_disarmed", "Whether it has lost a limb that it needs to hold weapons.");
    }
};

struct IsPassive {
    Progress attempt(Thinker& self) const { return success_if(self.mind.passive); }

    static void describe(Fields<IsPassive>& fields) { fields.call("is_passive", "Whether its mind is passive."); }
};

struct ByChance {
    float share = 0.5F;

    Progress attempt(Thinker& self) const { return success_if(self.random.chance(share)); }

    static void describe(Fields<ByChance>& fields) {
        fields.call("chance", "Succeeds at random, each time that it is asked.");
        fields.add("share", &ByChance::share, "How often.").unit(Quantity::share).range(0, 1).shorthand();
    }
};

}  // namespace

void add_condition_tasks(Registry& registry) {
    add_task<SeesEnemy>(registry);
    add_task<RemembersEnemy>(registry);
    add_task<EnemyWithin>(registry);
    add_task<IsAlive>(registry);
    add_task<IsNear>(registry);
    add_task<StatBelow>(registry);
    add_task<HasLost>(registry);
    add_task<IsDisarmed>(registry);
    add_task<IsPassive>(registry);
    add_task<ByChance>(registry);
}

}  // namespace enfilade
