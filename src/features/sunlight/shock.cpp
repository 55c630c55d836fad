#include <algorithm>

#include "enfilade/features/animation/animation.hpp"
#include "enfilade/features/limbs/limbs.hpp"
#include "enfilade/features/minds/tasks.hpp"
#include "enfilade/features/player/player.hpp"
#include "enfilade/features/shoves/shoves.hpp"
#include "enfilade/features/walkers/walkers.hpp"
#include "enfilade/world/solids.hpp"
#include "enfilade/world/world.hpp"
#include "features/senses/lines.hpp"
#include "features/sunlight/parts.hpp"

namespace enfilade {
namespace {

float mass_of(const World& world, EntityId entity) {
    if (const auto* body = world.find<Body>(entity)) {
        return body->mass;
    }
    return world.find<Walker>(entity) != nullptr ? world.get<Walker>(entity).mass : 0;
}

/// Who has lately been shocked. A crowd would otherwise never let its victim's feet touch the ground.
struct ShockRespites {
    struct Respite {
        EntityId entity = EntityId::none;
        Tick until = 0;

        static void describe(Fields<Respite>& fields) {
            fields.call("respite", "Someone who cannot be shocked for a while.");
            fields.add("entity", &Respite::entity, "Who.");
            fields.add("until", &Respite::until, "In the level's ticks.");
        }
    };

    std::vector<Respite> all;

    /// Returns false if they have one already.
    bool begin(EntityId entity, Tick now, Tick length) {
        std::erase_if(all, [&](const Respite& respite) { return respite.until <= now; });
        const bool is_new = std::ranges::find(all, entity, &Respite::entity) == all.end();
        if (is_new) {
            all.push_back({entity, now + length});
        }
        return is_new;
    }

    static void describe(Fields<ShockRespites>& fields) {
        fields.call("shock_respites", "Those who have lately been shocked.");
        fields.add("all", &ShockRespites::all, "Oldest first.");
    }
};

struct Shock {
    Whom whom = Whom::enemy;
    Subject subject;
    float reach = 1.3F;
    float wind_up = 0.4F;
    Harm damage;
    float speed = 4.5F;
    float lift = 2;
    float light_within = 8;
    float respite = 1.5F;
    EffectId wind_up_cue;
    EffectId hit_cue;

    [[nodiscard]] EntityId victim_of(const Thinker& self, float share_of_reach) const {
        const World& world = self.world;
        const std::optional<Located> other = self.mind.passive ? std::nullopt : locate(self, whom, subject);
        const bool can = other && other->entity != EntityId::none && !is_dead(world, other->entity) &&
                         glm::distance(other->place, self.position()) <= reach * share_of_reach &&
                         is_line_open(world, self.entity, centre_of(world, self.entity), other->entity,
                                      centre_of(world, other->entity));
        return can ? other->entity : EntityId::none;
    }

    [[nodiscard]] Vec3 way_for(const Thinker& self, EntityId victim) const {
        const Shade shade(self.world);
        const auto is_open = [](float danger) { return danger > 0.7F; };
        if (light_within > 0 && !is_open(danger_to(self.world, shade, victim))) {
            if (const std::optional<Vec3> move = nearest_ground(self.world, shade, victim, light_within, is_open)) {
                return glm::normalize(*move);
            }
        }
        const Vec3 away = (self.world.get<Transform>(victim).position - self.position()) * Vec3(1, 0, 1);
        return glm::length(away) > 1e-3F
                   ? glm::normalize(away)
                   : forward(facing(yaw_of(forward(self.world.get<Transform>(self.entity).rotation))));
    }

    void land(Thinker& self, EntityId victim) const {
        World& world = self.world;
        const Vec3 way = way_for(self, victim);
        const Vec3 point = centre_of(world, victim);
        // Whichever way they were going, they now go this way.
        const Vec3 drift = velocity_of(world, victim);
        Vec3 change = (way * speed) - Vec3(drift.x, 0, drift.z);
        const auto* stance = world.find<Stance>(victim);
        change.y = stance != nullptr && stance->grounded ? std::max(lift - drift.y, 0.0F) : 0;
        shove(world, victim, change * mass_of(world, victim), point);

        Damage blow = roll(damage, self.random);
        blow.source = static_cast<Handle>(self.entity);
        blow.point = point;
        const Vec3 from = centre_of(world, self.entity);
        blow.direction = from != point ? glm::normalize(point - from) : way;
        std::ignore = hurt(world, victim, blow);
        cue(world, {hit_cue, from, blow.direction});
    }

    Progress attempt(Thinker& self) const {
        return victim_of(self, 0.85F) != EntityId::none ? Progress::running : Progress::failure;
    }

    Progress work(Thinker& self, std::int32_t& lands_at) const {
        if (lands_at == 0) {
            lands_at = self.deadline(wind_up);
            play_act(self.world, self.entity, Act::strike, 2 * wind_up);
            cue(self.world, {wind_up_cue, centre_of(self.world, self.entity)});
        }
        if (const std::optional<Located> other = locate(self, whom, subject)) {
            self.mind.faces = other->place;
        }
        if (!self.has_passed(lands_at)) {
            return Progress::running;
        }
        const EntityId victim = victim_of(self, 1);
        if (victim != EntityId::none &&
            self.world.resource<ShockRespites>().begin(victim, self.world.level_ticks(), to_ticks(respite))) {
            land(self, victim);
        }
        return success_if(victim != EntityId::none);
    }

    void clean_up(Thinker& self) const { self.mind.faces.reset(); }

    static void describe(Fields<Shock>& fields) {
        using enum Quantity;
        fields.call("shock", "Throws someone near toward open sunlight, or else away. It fails if they get clear.");
        add_subject(fields);
        fields.add("reach", &Shock::reach, "How near they must be.").unit(length).range(0.1, 100);
        fields.add("wind_up", &Shock::wind_up, "How long they have to get clear.").unit(time).range(0.02, 60);
        fields.add("damage", &Shock::damage, "What it does to them.");
        fields.add("speed", &Shock::speed, "At which it sends them.").unit(Quantity::speed).range(0, 15);
        fields.add("lift", &Shock::lift, "Upward, for a player, so that their feet cannot stop them.")
            .unit(Quantity::speed)
            .range(0, 10);
        fields.add("light_within", &Shock::light_within, "How far round them it looks for sunlight.")
            .unit(length)
            .range(0, 100);
        fields.add("respite", &Shock::respite, "For this long, no other shock does anything to them.")
            .unit(time)
            .range(0.02, 60);
        fields.add("wind_up_cue", &Shock::wind_up_cue, "As it begins.");
        fields.add("hit_cue", &Shock::hit_cue, "As it lands.");
    }
};

}  // namespace

void add_shock(Registry& registry) {
    registry.resource<ShockRespites>();
    add_task<Shock>(registry);
}

}  // namespace enfilade
