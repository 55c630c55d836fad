#include "features/lasers/lasers.hpp"

#include <algorithm>

#include "enfilade/features/animation/animation.hpp"
#include "enfilade/features/limbs/hittables.hpp"
#include "enfilade/features/limbs/limbs.hpp"
#include "enfilade/features/logic/befalls.hpp"
#include "enfilade/features/minds/tasks.hpp"
#include "enfilade/features/player/player.hpp"
#include "enfilade/physics/physics.hpp"
#include "enfilade/world/solids.hpp"
#include "enfilade/world/world.hpp"
#include "features/each_feature.hpp"
#include "features/presentation/sounds.hpp"

namespace enfilade {
namespace {

bool is_charging(const Laser& laser) {
    return laser.phase == LaserPhase::tracking || laser.phase == LaserPhase::locked;
}

void enter(Laser& laser, LaserPhase phase) {
    laser.phase = phase;
    laser.ticks = 0;
}

void break_off(World& world, EntityId entity, Laser& laser) {
    if (!is_charging(laser)) {
        return;
    }
    enter(laser, LaserPhase::idle);
    aim_at(world, entity, std::nullopt);
    if (auto* animation = world.find<Animation>(entity); animation != nullptr) {
        animation->posture.acting.progress = 1;
    }
}

/// One laser, for one tick.
struct Sniper {
    World& world;
    const Hittables& hittables;
    EntityId entity;
    Laser& laser;

    [[nodiscard]] bool has_spent(float seconds) const { return laser.ticks >= to_ticks(seconds); }

    [[nodiscard]] std::optional<RayHit> hit() const {
        return hittables.first_hit({laser.from, laser.from + laser.direction * laser.reach, handle_of(entity)});
    }

    void track() const {
        const std::optional<glm::mat4> muzzle =
            laser.muzzle.empty() ? std::nullopt : bone_frame(world, entity, laser.muzzle);
        laser.from = muzzle ? Vec3((*muzzle)[3]) : centre_of(world, entity);
        Vec3 point = centre_of(world, laser.target);
        // A player sees a line that comes at their chest, and hardly one at their belt.
        if (laser.target == find_player(world)) {
            point = glm::mix(point, eye_of(world, laser.target).position, 0.5F);
        }
        if (point != laser.from) {
            laser.direction = glm::normalize(point - laser.from);
        }
        aim_at(world, entity, laser.direction);
    }

    void fire() const {
        play_act(world, entity, Act::fire, laser.fires_for + std::min(laser.rests_for, 0.5F));
        cue(world, {laser.fire_cue, laser.from, laser.direction});
        const std::optional<RayHit> end = hit();
        const EntityId victim = end ? EntityId{end->handle} : EntityId::none;
        world.emit(LaserFired{entity, victim});
        if (end) {
            Random random = world.random(entity, "lasers");
            Damage damage = roll(laser.damage, random);
            damage.source = handle_of(entity);
            damage.point = end->point;
            damage.direction = laser.direction;
            std::ignore = hurt(world, victim, damage, end->part);
            cue(world, {laser.hit_cue, end->point, end->normal, victim});
        }
    }

    void advance() const {
        if (is_dead(world, entity) || (laser.phase == LaserPhase::tracking && !world.exists(laser.target))) {
            break_off(world, entity, laser);
        }
        laser.ticks += laser.phase != LaserPhase::idle ? 1 : 0;
        if (laser.phase == LaserPhase::tracking) {
            track();
            if (has_spent(laser.tracks_for)) {
                enter(laser, LaserPhase::locked);
                cue(world, {laser.lock_cue, laser.from, laser.direction});
            }
        } else if (laser.phase == LaserPhase::locked && has_spent(laser.holds_for)) {
            enter(laser, LaserPhase::firing);
            fire();
        } else if (laser.phase == LaserPhase::firing && has_spent(laser.fires_for)) {
            enter(laser, LaserPhase::resting);
            aim_at(world, entity, std::nullopt);
        } else if (laser.phase == LaserPhase::resting && has_spent(laser.rests_for)) {
            enter(laser, LaserPhase::idle);
        }
    }

    void draw() const {
        const auto spent = static_cast<float>(to_seconds(laser.ticks));
        if (!is_charging(laser) && laser.phase != LaserPhase::firing) {
            if (world.find<Beam>(entity) != nullptr) {
                world.remove<Beam>(entity);
            }
            return;
        }
        LaserLine line = laser.phase == LaserPhase::tracking ? laser.tracking : laser.locked;
        if (laser.phase == LaserPhase::firing) {
            line = {laser.firing.color, laser.firing.width * std::max(1 - (spent / laser.fires_for), 0.05F)};
        }
        const std::optional<RayHit> end = hit();
        const glm::mat4 inward = glm::inverse(world.get<Transform>(entity).matrix());
        const Vec3 to = laser.from + laser.direction * (end ? end->distance : laser.reach);
        const Beam beam{inward * glm::vec4(laser.from, 1), inward * glm::vec4(to, 1), line.color, line.width};
        if (auto* shown = world.find<Beam>(entity)) {
            *shown = beam;
        } else {
            world.set(entity, beam);
        }
    }

    void hum() const {
        if (auto* sound = world.find<SoundEmitter>(entity)) {
            const float tracked = std::min(static_cast<float>(to_seconds(laser.ticks)) / laser.tracks_for, 1.0F);
            const float charge = laser.phase == LaserPhase::tracking ? tracked : 1;
            sound->volume = is_charging(laser) ? laser.hum_volume * std::lerp(0.4F, 1.0F, charge) : 0;
            sound->pitch = is_charging(laser) ? std::lerp(1.0F, laser.hum_pitch, charge) : 1;
        }
    }
};

void work_lasers(World& world) {
    const Hittables hittables(world);
    for (auto [entity, laser] : world.each<Laser>()) {
        const Sniper sniper{world, hittables, entity, laser};
        sniper.advance();
        sniper.draw();
        sniper.hum();
    }
}

struct FireLaser {
    Whom whom = Whom::enemy;
    Subject subject;

    [[nodiscard]] std::optional<Located> target_of(const Thinker& self, const Laser& laser) const {
        const std::optional<Located> target = self.mind.passive ? std::nullopt : locate(self, whom, subject);
        const bool can = target && target->entity != EntityId::none && !is_dead(self.world, target->entity) &&
                         glm::distance(target->place, self.position()) <= laser.reach;
        return can ? target : std::nullopt;
    }

    Progress attempt(Thinker& self) const {
        const auto* laser = self.world.find<Laser>(self.entity);
        return laser != nullptr && target_of(self, *laser) ? Progress::running : Progress::failure;
    }

    /// Once it has locked, it fires whether or not it still has its target.
    Progress work(Thinker& self, std::int32_t& begun) const {
        auto* laser = self.world.find<Laser>(self.entity);
        if (laser == nullptr || (self.mind.passive && is_charging(*laser))) {
            return Progress::failure;
        }
        if (laser->phase == LaserPhase::locked || laser->phase == LaserPhase::firing) {
            self.mind.faces.reset();
            return Progress::running;
        }
        if (begun != 0 && laser->phase != LaserPhase::tracking) {
            return Progress::success;
        }
        const std::optional<Located> target = target_of(self, *laser);
        if (!target) {
            return Progress::failure;
        }
        self.mind.faces = target->place;
        laser->target = target->entity;
        if (laser->phase == LaserPhase::idle) {
            enter(*laser, LaserPhase::tracking);
            play_act(self.world, self.entity, Act::charge, laser->tracks_for + laser->holds_for);
        }
        begun = laser->phase == LaserPhase::tracking ? 1 : 0;
        return Progress::running;
    }

    void clean_up(Thinker& self) const {
        self.mind.faces.reset();
        if (auto* laser = self.world.find<Laser>(self.entity)) {
            break_off(self.world, self.entity, *laser);
        }
    }

    static void describe(Fields<FireLaser>& fields) {
        fields.call("fire_laser", "Takes one shot with its laser. It fails if it loses its target before it locks.");
        add_subject(fields);
    }
};

void check_laser(Preparation& preparation) {
    const Definition& prefab = preparation.definition();
    if (prefab.get<Laser>().muzzle.empty()) {
        return;
    }
    if (const ModelId model = prefab.get<Appearance>().model) {
        require_part(preparation, "laser.muzzle", model, prefab.get<Laser>().muzzle);
    } else {
        preparation.refuse("laser.muzzle", "names a part, but it has no model");
    }
}

}  // namespace

void lasers_feature(Registry& registry) {
    registry.component<Laser>();
    registry.event<LaserFired>();
    registry.prepare("prefab", check_laser);
    registry.system(Phase::fire, "work lasers", work_lasers);
    add_task<FireLaser>(registry);
    add_level_event<Befalls<LaserFired, nullptr, Laser>>(registry);
}

}  // namespace enfilade
