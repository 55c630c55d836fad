#include "features/weapons/intents.hpp"

#include <algorithm>
#include <cmath>

#include "enfilade/features/animation/animation.hpp"
#include "enfilade/features/limbs/limbs.hpp"
#include "enfilade/features/player/player.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "enfilade/features/walkers/walkers.hpp"
#include "enfilade/features/weapons/intent.hpp"
#include "enfilade/physics/physics.hpp"
#include "enfilade/rules/ballistics/solvers.hpp"
#include "enfilade/world/solids.hpp"
#include "features/limbs/sides.hpp"
#include "features/weapons/carrying.hpp"
#include "features/weapons/holding.hpp"
#include "features/weapons/wielder.hpp"
#include "world/parallel.hpp"

namespace enfilade {
namespace {

/// It attacks once it faces within this of its aim.
constexpr float facing_enough = 10 * degree;

/// The vital limb that is hurt least: the middle of a person's limbs lies in the hips, where a hit only grazes.
Vec3 trunk_of(const World& world, EntityId entity) {
    const Anatomy::Member* trunk = nullptr;
    if (const Anatomy* anatomy = anatomy_of(world, entity)) {
        for (const Anatomy::Member& member : anatomy->limbs()) {
            if (member.limb.vital && (trunk == nullptr || member.limb.multiplier < trunk->limb.multiplier)) {
                trunk = &member;
            }
        }
    }
    const std::optional<Vec3> position = trunk != nullptr ? position_of(world, entity, trunk->name) : std::nullopt;
    return position ? *position : centre_of(world, entity);
}

EntityId target_of(const World& world, const Intent& intent) {
    if (intent.target != EntityId::none && world.exists(intent.target)) {
        return intent.target;
    }
    return intent.object.empty() ? EntityId::none : world.placed(intent.object);
}

class Fighter final : public Wielder {
public:
    Fighter(World& its_world, EntityId who, Arsenal& carries, const Intent& intent)
        : Wielder(its_world, who, carries), intent_(intent), target_(target_of(its_world, intent)) {}

    void act(const Impairment& impairment) const {
        choose();
        draw_or_stow(impairment);
        const Carried* carried = arsenal.in_hand();
        const bool has_aim = target_ != EntityId::none || intent_.point;
        const bool at_rest = !arsenal.swinging && arsenal.aim == 0 && arsenal.recoil.spread == 0 &&
                             (carried == nullptr || is_at_rest(carried->gun));
        if (at_rest && !has_aim && !intent_.trigger && !intent_.reload) {
            return;
        }
        const bool wanted = (!has_aim || turn()) && intent_.trigger;
        if (carried == nullptr || !is_gun(weapon())) {
            const bool swings = wanted && is_near(carried != nullptr ? carried->weapon : arsenal.melee);
            attack({.trigger = swings, .melee = swings && carried == nullptr});
            return;
        }
        raise_sights(has_aim || intent_.trigger);
        attack(gun_orders(*carried, wanted && arsenal.aim == 1));
    }

protected:
    Line heard_at() const override { return {world.get<Transform>(entity).position, ahead()}; }

    Line stand() const override {
        const Vec3 middle = trunk_of(world, entity);
        const Vec3 aim = aim_point(middle);
        // A little way in from the side, so that a blow at a corner does not graze past.
        const std::optional<Vec3> side = side_to_strike(middle);
        return {middle, direction_to((side ? *side + direction_to(aim - *side) * 0.2F : aim) - middle)};
    }

    Line bore() const override {
        const Vec3 middle = trunk_of(world, entity);
        Vec3 origin = muzzle_of(world, entity, arsenal.in_hand()->weapon).value_or(middle);
        if (world.physics().first_hit({middle, origin, handle_of(entity)})) {
            origin = middle;
        }
        if (target_ == EntityId::none && !intent_.point) {
            return {origin, ahead()};
        }
        const Vec3 aim = aim_point(origin);
        const Result<Lead> lead = lead_target(projectile_of(world.content(), use().calibre), conditions_now(world),
                                              {.origin = origin,
                                               .target = aim,
                                               .target_velocity = velocity_of(world, target_),
                                               .twist = weapon().get<WeaponInfo>().twist});
        return {origin, lead ? lead->direction : direction_to(aim - origin)};
    }

    float speed() const override { return glm::length(velocity_of(world, entity)); }

private:
    Vec3 ahead() const { return forward(world.get<Transform>(entity).rotation); }
    Vec3 direction_to(Vec3 offset) const { return glm::length(offset) > 1e-3F ? glm::normalize(offset) : ahead(); }

    Vec3 aim_point(Vec3 from) const {
        return target_ != EntityId::none ? trunk_of(world, target_) : intent_.point.value_or(from);
    }

    /// The middle of something large may be out of a blow's reach. A body with limbs is struck in the trunk.
    std::optional<Vec3> side_to_strike(Vec3 from) const {
        const bool strikes = arsenal.in_hand() == nullptr || !is_gun(weapon());
        return strikes && world.find<Limbs>(target_) == nullptr ? near_side_of(world, target_, from) : std::nullopt;
    }

    /// Good enough to turn and to pose by, and it poses no body.
    Vec3 rough_way() const {
        const Vec3 feet = world.get<Transform>(entity).position;
        if (const std::optional<Vec3> side = side_to_strike(feet); side && (side->x != feet.x || side->z != feet.z)) {
            return *side - feet;
        }
        return target_ != EntityId::none ? world.get<Transform>(target_).position - feet : aim_point(feet) - feet;
    }

    /// Whether a target might be in reach by the time that a swing lands.
    bool is_near(WeaponId melee) const {
        if (target_ == EntityId::none || !melee) {
            return true;
        }
        const auto& place = world.get<Transform>(entity);
        const Vec3 feet = world.get<Transform>(target_).position;
        const Extent extent = world.physics().extent_of(target_).value_or(Extent{feet, feet});
        const float margin = 2 * std::max(1.0F, std::abs(place.scale.y));
        return glm::length((extent.nearest(place.position) - place.position) * Vec3(1, 0, 1)) <=
               world.content()[melee].get<Melee>().reach + margin;
    }

    void choose() const {
        if (intent_.weapon) {
            const auto found = std::ranges::find(arsenal.weapons, intent_.weapon, &Carried::weapon);
            if (found != arsenal.weapons.end()) {
                arsenal.chosen = static_cast<int>(found - arsenal.weapons.begin()) + 1;
            }
        }
    }

    /// Returns whether it faces its aim. What cannot turn attacks as it stands.
    bool turn() const {
        const Vec3 way = rough_way();
        const auto* body = world.find<Body>(entity);
        if (intent_.turn_rate == 0 || (way.x == 0 && way.z == 0) ||
            (body != nullptr && body->motion == Motion::loose)) {
            return true;
        }
        const float off = wrap_angle(yaw_of(way) - yaw_of(ahead()));
        const float step = approach(0, off, intent_.turn_rate * tick_seconds);
        if (std::abs(step) > 1e-3F) {
            auto& transform = world.get<Transform>(entity);
            transform.rotation = glm::normalize(facing(step) * transform.rotation);
            if (body == nullptr && (world.find<Collider>(entity) != nullptr || world.find<Block>(entity) != nullptr)) {
                world.set(entity, transform);
            }
        }
        return std::abs(off - step) <= facing_enough;
    }

    void raise_sights(bool up) const {
        arsenal.aim = approach(arsenal.aim, up ? 1 : 0, tick_seconds / weapon().get<Handling>().aim_time);
        Vec3 way = rough_way();
        if (target_ == EntityId::none && intent_.point) {
            // From about the height of its hands.
            const auto& place = world.get<Transform>(entity);
            const std::optional<Extent> extent = world.physics().extent_of(entity);
            way.y -= extent ? glm::mix(extent->min.y, extent->max.y, 0.65F) - place.position.y : 1.2F * place.scale.y;
        }
        aim_at(world, entity, up ? std::optional(direction_to(way)) : std::nullopt);
    }

    /// Works the trigger as a hand would.
    Orders gun_orders(const Carried& carried, bool wanted) const {
        const auto& action = weapon().get<GunAction>();
        const Gun& gun = carried.gun;
        const bool empty = rounds_in(gun, action) == 0;
        const bool must_let_go = (gun.trigger_used && mode_of(gun, action) != FireMode::automatic) ||
                                 (action.on_release && is_wound(gun, action));
        return {.trigger = wanted && !empty && gun.loading == 0 && !must_let_go && can_afford(carried.weapon) > 0,
                .reload = intent_.reload || (empty && intent_.trigger)};
    }

    const Intent& intent_;
    EntityId target_;
};

}  // namespace

void follow_intents(World& world) {
    const EntityId player = find_player(world);
    const Intent idle;
    const Rows<Arsenal> armed = world.each<Arsenal>();
    // No limb is lost meanwhile, since blows land later.
    auto& impairments = world.cache<std::vector<Impairment>>();
    impairments.resize(armed.size());
    constexpr std::size_t grain = 256;
    each_in_parallel(world, armed.size(), grain,
                     [&](std::size_t row) { impairments[row] = impairment_of(world, armed[row].id); });
    for (std::size_t row = 0; row < armed.size(); ++row) {
        auto [entity, arsenal] = armed[row];
        if (entity == player) {
            continue;
        }
        if (!is_dead(world, entity)) {
            const auto* intent = world.find<Intent>(entity);
            Fighter(world, entity, arsenal, intent != nullptr ? *intent : idle).act(impairments[row]);
        }
        show_held(world, entity, arsenal);
    }
}

}  // namespace enfilade
