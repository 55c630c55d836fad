#include "features/grabber/grabber.hpp"

#include <algorithm>

#include "enfilade/features/player/player.hpp"
#include "enfilade/features/weapons/weapons.hpp"
#include "enfilade/physics/physics.hpp"
#include "enfilade/world/solids.hpp"
#include "enfilade/world/travel.hpp"
#include "enfilade/world/world.hpp"
#include "features/each_feature.hpp"
#include "features/grabber/parts.hpp"
#include "features/limbs/cover.hpp"

namespace enfilade {
namespace {

constexpr float snag_seconds = 0.5F;
/// Looking further down than this does not press the prop into the ground.
constexpr float lowest_pitch = -40 * degree;

const Grabber* grabber_in_hand(const World& world, EntityId player) {
    const auto* arsenal = world.find<Arsenal>(player);
    const bool ready = arsenal != nullptr && arsenal->in_hand() != nullptr && arsenal->raised == 1 &&
                       !arsenal->swinging && !is_dead(world, player);
    return ready ? world.content()[arsenal->in_hand()->weapon].find<Grabber>() : nullptr;
}

bool can_lift(const World& world, const Grabber& grabber, EntityId prop) {
    const auto* body = world.find<Body>(prop);
    const auto* grabbable = world.find<Grabbable>(prop);
    return body != nullptr && body->motion == Motion::loose && body->mass <= grabber.most_mass &&
           (grabbable == nullptr || grabbable->enabled) && world.physics().own_extent_of(prop);
}

/// A player with a grabber and what it can lift, for the length of one system.
struct Hold {
    World& world;
    EntityId player;
    const Grabber& grabber;
    EntityId prop;
    Eye eye = eye_of(world, player);
    Extent own = world.physics().own_extent_of(prop).value_or(Extent{});

    [[nodiscard]] Vec3 centre() const {
        const auto& place = world.get<Transform>(prop);
        return place.position + place.rotation * own.centre();
    }

    [[nodiscard]] Quat rotation() const {
        const auto* grabbable = world.find<Grabbable>(prop);
        const bool upright = grabbable != nullptr && grabbable->upright;
        return facing(eye.yaw, upright ? 0 : std::max(eye.pitch, lowest_pitch)) * facing(pi);
    }

    /// Where the middle of its bounds belongs.
    [[nodiscard]] Vec3 place() const {
        const auto* grabbable = world.find<Grabbable>(prop);
        const Vec3 half = (own.max - own.min) / 2.0F;
        const float pitch = std::max(eye.pitch, lowest_pitch);
        const float distance = grabber.gap + half.z;
        // What stays upright rises and sinks without coming nearer.
        Vec3 wanted =
            eye.position + (grabbable != nullptr && grabbable->upright ? facing(eye.yaw) * Vec3(0, std::sin(pitch), -1)
                                                                       : forward(facing(eye.yaw, pitch))) *
                               distance;
        constexpr float clearance = 0.06F;
        const glm::mat3 axes = glm::mat3_cast(rotation());
        const float below = glm::dot(glm::abs(Vec3(axes[0].y, axes[1].y, axes[2].y)), half);
        wanted.y = std::max(wanted.y, world.get<Transform>(player).position.y + below + clearance);
        return wanted;
    }

    [[nodiscard]] bool is_in_sight() const {
        const std::optional<RayHit> cover = first_cover(world, {eye.position, centre(), handle_of(player)}, prop);
        const auto* body = cover ? world.find<Body>(EntityId{cover->handle}) : nullptr;
        return !cover || cover->handle == handle_of(prop) || (body != nullptr && body->motion == Motion::walking);
    }
};

/// So that it can neither lift nor shove its holder.
void let_walkers_through(World& world, EntityId prop) {
    if (world.find<Handled>(prop) != nullptr) {
        return;
    }
    const auto* given = world.find<Collider>(prop);
    Collider collider = given != nullptr ? *given : Collider{};
    world.set(prop, Handled{std::exchange(collider.stops_walkers, false)});
    world.set(prop, collider);
}

void sound(World& world, EntityId player, EffectId effect) {
    const Eye eye = eye_of(world, player);
    cue(world, {.effect = effect, .position = eye.position, .direction = forward(eye.rotation()), .by = player});
}

/// It keeps nothing of how it was swung: only the motion of what its holder rides on.
void release(World& world, EntityId player, Grasp& grasp, Vec3 impulse) {
    if (auto* body = world.find<Body>(grasp.held)) {
        constexpr float fastest = 100;
        const Vec3 launch = impulse / std::max(body->mass, glm::length(impulse) / fastest);
        body->velocity = world.get<Stance>(player).ground_velocity + launch;
        body->spin = Vec3(0);
    }
    grasp = {.trigger = grasp.trigger};
}

void drop(World& world, EntityId player, Grasp& grasp, const Grabber* grabber) {
    world.emit(LetGo{grasp.held, player});
    sound(world, player, grabber != nullptr ? grabber->drop_cue : EffectId{});
    release(world, player, grasp, Vec3(0));
}

void go_on_holding(const Hold& hold, Grasp& grasp, bool pulled) {
    World& world = hold.world;
    ++grasp.ticks;
    const bool is_off = glm::distance(hold.centre(), hold.place()) > hold.grabber.snag || !hold.is_in_sight();
    grasp.snagged = is_off ? grasp.snagged + 1 : 0;
    if (pulled) {
        world.emit(Launched{hold.prop, hold.player});
        world.set(hold.prop, Hurled{hold.player, hold.grabber.damage});
        sound(world, hold.player, hold.grabber.launch_cue);
        release(world, hold.player, grasp, forward(hold.eye.rotation()) * hold.grabber.impulse);
    } else if ((world.command().use && world.events<Used>().empty()) || grasp.snagged > to_ticks(snag_seconds)) {
        drop(world, hold.player, grasp, &hold.grabber);
    }
}

void reach_out(World& world, EntityId player, const Grabber& grabber, Grasp& grasp, bool pulled) {
    const Eye eye = eye_of(world, player);
    const std::optional<RayHit> hit = world.physics().first_hit(
        {eye.position, eye.position + forward(eye.rotation()) * grabber.range, handle_of(player)});
    const EntityId prop =
        hit && can_lift(world, grabber, EntityId{hit->handle}) ? EntityId{hit->handle} : EntityId::none;
    grasp.within_reach = prop;
    if (prop != EntityId::none && (pulled || (world.command().use && world.events<Used>().empty()))) {
        grasp = {.held = prop, .trigger = grasp.trigger};
        let_walkers_through(world, prop);
        world.remove<Hurled>(prop);
        world.emit(Grabbed{prop, player});
        sound(world, player, grabber.grab_cue);
    } else if (pulled) {
        sound(world, player, grabber.refuse_cue);
    }
}

/// A prop whose holder travelled was never released, and still has the speed of its last swing.
void still_what_was_left(World& world) {
    if (world.events<Arrived>().empty()) {
        return;
    }
    for (const auto [prop, handled] : world.each<Handled>()) {
        if (auto* body = world.find<Hurled>(prop) == nullptr ? world.find<Body>(prop) : nullptr) {
            body->velocity = Vec3(0);
            body->spin = Vec3(0);
        }
    }
}

void work_grabber(World& world) {
    const EntityId player = find_player(world);
    const Grabber* grabber = grabber_in_hand(world, player);
    auto* grasp = world.find<Grasp>(player);
    if (grasp == nullptr) {
        if (grabber != nullptr) {
            world.set(player, Grasp{.trigger = world.command().fire});
        }
        return;
    }
    const bool pulled = !std::exchange(grasp->trigger, world.command().fire) && world.command().fire;
    grasp->within_reach = EntityId::none;
    if (grasp->held == EntityId::none) {
        if (grabber != nullptr) {
            reach_out(world, player, *grabber, *grasp, pulled);
        }
    } else if (grabber != nullptr && can_lift(world, *grabber, grasp->held)) {
        go_on_holding({world, player, *grabber, grasp->held}, *grasp, pulled);
    } else {
        drop(world, player, *grasp, grabber);
    }
}

/// After the player has walked, so that the prop never trails them.
void carry(World& world) {
    const EntityId player = find_player(world);
    const Grabber* grabber = grabber_in_hand(world, player);
    const EntityId prop = held_by(world, player);
    if (grabber == nullptr || !can_lift(world, *grabber, prop)) {
        return;
    }
    const Hold hold{world, player, *grabber, prop};
    Vec3 place = hold.place();
    // It is never driven at a place beyond a wall, however thin.
    if (const std::optional<RayHit> wall = first_cover(world, {hold.eye.position, place, handle_of(player)}, {});
        wall && wall->handle != handle_of(prop)) {
        place = wall->point + wall->normal * 0.05F;
    }
    // It is drawn in gently, and then held fast.
    const float grip = std::min(0.2F + (2.5F * static_cast<float>(to_seconds(world.get<Grasp>(player).ticks))), 1.0F);
    world.physics().steer(prop,
                          {.position = place - hold.rotation() * hold.own.centre(),
                           .rotation = hold.rotation(),
                           .most_speed = 24 * grip,
                           .most_spin = 16 * grip},
                          tick_seconds);

    const float load = world.get<Body>(prop).mass / grabber->most_mass;
    std::ignore = modify_stat(
        world, player, stat_with(world, StatRole::speed),
        {.name = "grabber", .times = std::lerp(1.0F, grabber->laden_pace, load), .duration = 3 * tick_seconds});
}

void make_solid_again(World& world) {
    const EntityId player = find_player(world);
    for (const auto [prop, handled] : world.each<Handled>()) {
        if (prop == held_by(world, player) || world.physics().touch(prop, player)) {
            continue;
        }
        if (const auto* given = world.find<Collider>(prop)) {
            Collider collider = *given;
            collider.stops_walkers = handled.was_solid;
            world.set(prop, collider);
        }
        world.remove<Handled>(prop);
    }
}

}  // namespace

EntityId held_by(const World& world, EntityId player) {
    const auto* grasp = world.find<Grasp>(player);
    return grasp != nullptr && world.exists(grasp->held) ? grasp->held : EntityId::none;
}

void grabber_feature(Registry& registry) {
    registry.part<Grabber>("weapon");
    registry.component<Grabbable>();
    registry.state<Grasp>();
    registry.state<Handled>();
    registry.event<Grabbed>();
    registry.event<LetGo>();
    registry.event<Launched>();
    registry.system(Phase::commands, "still props left in mid-swing", still_what_was_left);
    registry.system(Phase::commands, "work the grabber", work_grabber);
    registry.system(Phase::move, "carry", carry);
    registry.system(Phase::clean_up, "make props solid again", make_solid_again);
    add_hurling(registry);
    add_grabber_logic(registry);
}

}  // namespace enfilade
