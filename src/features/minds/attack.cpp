#include <algorithm>

#include "enfilade/features/limbs/limbs.hpp"
#include "enfilade/features/senses/senses.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "enfilade/features/weapons/intent.hpp"
#include "enfilade/world/world.hpp"
#include "features/minds/trees.hpp"
#include "features/senses/surroundings.hpp"
#include "features/weapons/carrying.hpp"

namespace enfilade {
namespace {

struct Attack {
    Whom whom = Whom::enemy;
    Subject subject;
    WeaponId weapon;
    std::optional<float> within;
    std::optional<float> time;
    bool through_friends = false;

    /// What it would attack with, or nothing.
    [[nodiscard]] WeaponId weapon_of(const Thinker& self) const {
        const auto* arsenal = self.world.find<Arsenal>(self.entity);
        if (arsenal == nullptr) {
            return {};
        }
        const Impairment impairment = impairment_of(self.world, self.entity);
        const std::size_t count = arsenal->weapons.size();
        for (std::size_t i = 0; i < count; ++i) {
            const WeaponId each = arsenal->weapons[(std::max(arsenal->chosen, 1) - 1 + i) % count].weapon;
            const Definition& kind = self.world.content()[each];
            if ((!weapon || each == weapon) && (is_gun(kind) || kind.find<Melee>() != nullptr) &&
                can_use(self.world.content(), impairment, each)) {
                return each;
            }
        }
        return !weapon && !impairment.weapons.contains(arsenal->melee) ? arsenal->melee : WeaponId{};
    }

    /// A blow starts only well within reach, so that a step back does not end the attack at once.
    [[nodiscard]] std::optional<Located> target_of(const Thinker& self, float share_of_reach) const {
        const std::optional<Located> target = locate(self, whom, subject);
        const bool is_enemy = whom == Whom::enemy && subject.object.empty() && !subject.point && subject.note.empty();
        if (!target || self.mind.passive || (is_enemy && target->entity == EntityId::none) ||
            is_dead(self.world, target->entity)) {
            return std::nullopt;
        }
        const WeaponId used = weapon_of(self);
        const Melee* melee = used ? self.world.content()[used].find<Melee>() : nullptr;
        const float distance = glm::distance(target->place, self.position());
        const bool can = used && distance <= within.value_or(distance) &&
                         (melee == nullptr || distance <= melee->reach * share_of_reach) &&
                         (through_friends || !is_friend_between(self.world, self.entity, target->entity));
        return can ? target : std::nullopt;
    }

    Progress attempt(Thinker& self) const { return target_of(self, 0.85F) ? Progress::running : Progress::failure; }

    Progress work(Thinker& self, std::int32_t& until) const {
        World& world = self.world;
        auto* intent = world.find<Intent>(self.entity);
        if (intent == nullptr) {
            world.set(self.entity, Intent{});
            return Progress::running;
        }
        if (until == 0) {
            until = self.deadline(time.value_or(0));
        } else if ((time && self.has_passed(until)) ||
                   (intent->target != EntityId::none &&
                    (!world.exists(intent->target) || is_dead(world, intent->target)))) {
            return Progress::success;
        }
        const std::optional<Located> target = target_of(self, 1);
        if (!target) {
            return Progress::failure;
        }
        intent->weapon = weapon;
        intent->trigger = true;
        intent->target = target->entity;
        intent->point =
            target->entity == EntityId::none ? std::optional(glm::clamp(target->place, -1e6F, 1e6F)) : std::nullopt;
        return Progress::running;
    }

    void clean_up(Thinker& self) const { cease_fire(self.world, self.entity); }

    static void describe(Fields<Attack>& fields) {
        fields.call("attack",
                    "Attacks until the target is dead. It fails out of sight, out of reach or with no weapon.");
        add_subject(fields);
        fields.add("weapon", &Attack::weapon, "One that it carries. Unset: whichever is in hand.");
        fields.add("within", &Attack::within, "It fails beyond this, too.").unit(Quantity::length).range(0, 1e5);
        fields.add("time", &Attack::time, "It succeeds after this long.").unit(Quantity::time).range(0, 1e6);
        fields.add("through_friends", &Attack::through_friends,
                   "It attacks, rather than fails, with a friend in the way.");
    }
};

}  // namespace

void cease_fire(World& world, EntityId entity) {
    if (auto* intent = world.find<Intent>(entity)) {
        *intent = {.turn_rate = intent->turn_rate};
    }
}

void add_attack(Registry& registry) {
    add_task<Attack>(registry);
}

}  // namespace enfilade
