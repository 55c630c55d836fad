#include "features/machinery/machinery.hpp"

#include <algorithm>
#include <cmath>

#include "enfilade/features/bullets/bullets.hpp"
#include "enfilade/features/damage/damage.hpp"
#include "enfilade/world/solids.hpp"
#include "enfilade/world/world.hpp"
#include "features/each_feature.hpp"

namespace enfilade {
namespace {

constexpr float turn_rate = 240 * degree;

void move_shuttles(World& world) {
    for (auto [entity, shuttle] : world.each<Shuttle>()) {
        auto& [position, rotation, scale] = world.get<Transform>(entity);
        const float pace = shuttle.running ? pace_of(world, entity) : 0;
        shuttle.behind += (1 - double{pace}) / ticks_per_second;
        shuttle.home = shuttle.home.value_or(position);
        const double crossing = glm::length(shuttle.travel) / shuttle.speed;
        const double leg = crossing + shuttle.pause;
        const double time = std::fmod(std::max(to_seconds(++shuttle.ticks) - shuttle.behind, 0.0), 2 * leg);
        const double share = time < leg ? time / crossing : 1 - ((time - leg) / crossing);
        const Vec3 before = position;
        position = *shuttle.home + shuttle.travel * static_cast<float>(std::clamp(share, 0.0, 1.0));
        // Physics keeps the velocity of every body but a walking one, and shooters lead by it.
        if (auto* body = world.find<Body>(entity); body != nullptr && body->motion == Motion::walking) {
            body->velocity = (position - before) / tick_seconds;
        }
        if (shuttle.turns && pace > 0) {
            // It turns round while it waits.
            const float yaw = yaw_of(forward(rotation));
            const float wanted = yaw_of(time < crossing || time >= leg + crossing ? shuttle.travel : -shuttle.travel);
            rotation = facing(yaw + approach(0, wrap_angle(wanted - yaw), turn_rate * pace * tick_seconds));
        }
    }
}

void move_movers(World& world) {
    for (auto [entity, mover] : world.each<Mover>()) {
        mover.elapsed = std::min(mover.elapsed + 1, mover.ticks);
        const float passed = static_cast<float>(mover.elapsed) / static_cast<float>(mover.ticks);
        const float share = mover.eased ? glm::smoothstep(0.0F, 1.0F, passed) : passed;
        const Vec3 turn = mover.turn * share;
        Transform place = world.get<Transform>(entity);
        place.position = glm::mix(mover.from.position, mover.position, share);
        place.rotation =
            glm::normalize(glm::slerp(mover.from.rotation, mover.rotation, share) * facing(turn.y, turn.x, turn.z));
        if (world.find<Body>(entity) != nullptr) {
            world.get<Transform>(entity) = place;
        } else {
            world.set(entity, place);
        }
        if (mover.elapsed == mover.ticks) {
            world.remove<Mover>(entity);
            world.emit(Moved{entity});
        }
    }
}

void fly_flags(World& world) {
    if (world.each<WindFlag>().size() == 0) {
        return;
    }
    const Vec3 wind = wind_now(world);
    for (const auto [entity, flag] : world.each<WindFlag>()) {
        auto* pose = world.find<Pose>(entity);
        if (pose == nullptr) {
            world.set(entity, Pose{});
            continue;
        }
        const auto& transform = world.get<Transform>(entity);
        const Vec3 local = glm::conjugate(transform.rotation) * wind;
        const float lift = std::min(1.0F, std::hypot(local.x, local.z) / flag.full_speed);
        const float droop = (1 - lift) * 85 * degree;
        // Most of it at the pole, and the rest as a curve along the other parts.
        const float at_pole = flag.parts.size() > 1 ? 0.7F * droop : droop;
        // A wave runs down the flag. Its place in the world sets each flag out of step with the others.
        float wave = static_cast<float>(std::fmod(to_seconds(world.tick()) * 1.25, 1) * 2 * pi) + transform.position.z;
        for (std::size_t i = 0; i < flag.parts.size(); ++i, wave -= 1.3F) {
            const float flutter = std::sin(wave) * (3 + (14 * lift)) * degree;
            pose->parts[flag.parts[i]].rotation =
                i == 0 ? facing(std::atan2(-local.z, local.x) + (flutter / 3), 0, -at_pole)
                       : facing(flutter, 0, (at_pole - droop) / static_cast<float>(flag.parts.size() - 1));
        }
    }
}

void check_machinery(Preparation& preparation) {
    const Definition& prefab = preparation.definition();
    const bool is_solid = prefab.find<Collider>() != nullptr || prefab.find<Block>() != nullptr;
    if (prefab.find<Shuttle>() != nullptr && is_solid && prefab.get<Body>().motion == Motion::loose) {
        preparation.refuse("shuttle", R"(a solid shuttle needs body = "driven" or "walking")");
    }
    require_parts(preparation, "wind_flag.parts", prefab.get<Appearance>().model, prefab.get<WindFlag>().parts);
}

}  // namespace

void Shuttle::describe(Fields<Shuttle>& fields) {
    fields.call("shuttle", "Goes to and fro at a steady speed, from where it is placed.");
    fields.add("travel", &Shuttle::travel, "To the far end, along the level's axes.")
        .unit(Quantity::length)
        .range(-1e4, 1e4);
    fields.add("speed", &Shuttle::speed, "How fast.").unit(Quantity::speed).range(0.001, 200);
    fields.add("pause", &Shuttle::pause, "How long it waits at each end.").unit(Quantity::time).range(0, 1e4);
    fields.add("turns", &Shuttle::turns, "Whether it faces the way that it goes.");
    fields.add("running", &Shuttle::running, "Whether it goes, or waits for a rule to start it.");
    fields.add("home", &Shuttle::home, "Where it began.").unit(Quantity::length).range(-1e8, 1e8).state();
    fields.add("ticks", &Shuttle::ticks, "How long it has run.").range(0, 1e15).state();
    fields.add("behind", &Shuttle::behind, "What it has lost by being slowed.")
        .unit(Quantity::time)
        .range(-1e15, 1e15)
        .state();
    fields.check([](const Shuttle& shuttle, Faults& faults) {
        if (glm::length(shuttle.travel) < 1e-3F) {
            faults.push_back({"travel", "must be at least 1 mm long"});
        }
    });
}

void Mover::describe(Fields<Mover>& fields) {
    fields.call("mover", "It is on its way to a place.");
    fields.add("from", &Mover::from, "Where it began.");
    fields.add("position", &Mover::position, "Where it ends.").unit(Quantity::length).range(-1e8, 1e8);
    fields.add("rotation", &Mover::rotation, "How it ends, before the turn.");
    fields.add("turn", &Mover::turn, "Pitch, yaw and roll on top of that.").unit(Quantity::angle).range(-1e7, 1e7);
    fields.add("ticks", &Mover::ticks, "How long it takes.").range(1, 1e9);
    fields.add("eased", &Mover::eased, "Whether it starts and stops gently.");
    fields.add("elapsed", &Mover::elapsed, "How long it has gone.").range(0, 1e9);
}

void Moved::describe(Fields<Moved>& fields) {
    fields.call("moved", "Something has come to the end of a move.");
    fields.add("entity", &Moved::entity, "What.");
}

void WindFlag::describe(Fields<WindFlag>& fields) {
    fields.call("wind_flag", "Poses a flag or a wind sock to show the wind that bullets meet.");
    fields.add("parts", &WindFlag::parts, "Model parts, each the child of the one before, reaching along +X.")
        .required();
    fields.add("full_speed", &WindFlag::full_speed, "The wind that lifts it level.")
        .unit(Quantity::speed)
        .range(0.1, 100);
}

void machinery_feature(Registry& registry) {
    registry.component<Shuttle>();
    registry.component<WindFlag>();
    registry.state<Mover>();
    registry.event<Moved>();
    registry.prepare("prefab", check_machinery);
    registry.system(Phase::move, "move shuttles", move_shuttles);
    registry.system(Phase::move, "move movers", move_movers);
    registry.system(Phase::move, "fly flags", fly_flags);
}

}  // namespace enfilade
