#include "enfilade/world/world.hpp"
#include "features/limbs/cover.hpp"
#include "features/mortar/parts.hpp"

namespace enfilade {
namespace {

/// A round, from its call until it bursts.
struct CalledRound {
    MortarRound kind;
    EntityId by = EntityId::none;
    EffectId launch_cue;
    Vec3 from{0};
    Vec3 to{0};
    float arc_height = 1;
    Tick flight_ticks = 1;
    /// Below 0 during the delay.
    Tick flown = 0;
    bool whistled = false;
    EntityId marker = EntityId::none;
    EntityId body = EntityId::none;

    /// The parabola goes on past the mark.
    [[nodiscard]] Vec3 place_at(Tick tick) const {
        const float share = static_cast<float>(tick) / static_cast<float>(flight_ticks);
        return glm::mix(from, to, share) + Vec3(0, 4 * arc_height * share * (1 - share), 0);
    }

    static void describe(Fields<CalledRound>& fields) {
        fields.call("called_round", "A mortar round, from its call until it bursts.");
        fields.add("kind", &CalledRound::kind, "What it is.");
        fields.add("by", &CalledRound::by, "Who called it.");
        fields.add("launch_cue", &CalledRound::launch_cue, "What its launch sets off.");
        fields.add("from", &CalledRound::from, "The battery.").range(-1e9, 1e9);
        fields.add("to", &CalledRound::to, "Where it is aimed, scatter included.").range(-1e9, 1e9);
        fields.add("arc_height", &CalledRound::arc_height, "How far it rises over the straight line.").range(1, 1e4);
        fields.add("flight_ticks", &CalledRound::flight_ticks, "From the launch to where it is aimed.").range(1, 1e6);
        fields.add("flown", &CalledRound::flown, "Ticks since the launch.").range(-1e7, 1e7);
        fields.add("whistled", &CalledRound::whistled, "Whether its whistle has begun.");
        fields.add("marker", &CalledRound::marker, "What stands at the mark.");
        fields.add("body", &CalledRound::body, "What is seen in the air.");
    }
};

struct CalledRounds {
    std::vector<CalledRound> all;

    static void describe(Fields<CalledRounds>& fields) {
        fields.call("called_rounds", "The mortar rounds that are yet to burst.");
        fields.add("all", &CalledRounds::all, "In the order of their calls.");
    }
};

/// Where it bursts, if it does so in that tick of its flight. On the way up it hits nothing, so that the battery may be
/// anywhere, even under a hill.
std::optional<Vec3> burst_in(const World& world, const CalledRound& round, Tick tick) {
    constexpr float clear_of_surface = 0.15F;
    if (2 * tick > round.flight_ticks) {
        if (const std::optional<RayHit> hit =
                first_cover(world, {round.place_at(tick - 1), round.place_at(tick), static_cast<Handle>(round.body)},
                            EntityId::none)) {
            return hit->point + hit->normal * clear_of_surface;
        }
    }
    return round.kind.burst_height && tick >= round.flight_ticks ? std::optional(round.to) : std::nullopt;
}

/// The whistle comes from where the blast will be, so that it ends with the blast however far off the listener is.
void whistle(World& world, CalledRound& round) {
    if (!round.kind.whistle || round.whistled) {
        return;
    }
    if (const std::optional<Vec3> place = burst_in(world, round, round.flown + to_ticks(round.kind.whistle_time))) {
        round.whistled = true;
        cue(world, {round.kind.whistle, *place});
    }
}

/// Returns whether it is over. One that falls off the level is lost.
bool fly(World& world, CalledRound& round) {
    if (++round.flown < 0) {
        return false;
    }
    if (round.flown == 0) {
        cue(world, {round.launch_cue, round.from});
        round.body = spawn_at(world, round.kind.prefab, round.from);
    }
    whistle(world, round);
    if (const std::optional<Vec3> place = burst_in(world, round, round.flown)) {
        explode(world, {round.kind.explosion, *place, round.by});
        cue(world, {round.kind.burst_cue, *place});
        spawn_at(world, round.kind.releases, *place);
        return true;
    }
    if (auto* body = world.find<Transform>(round.body)) {
        body->position = round.place_at(round.flown);
        const Vec3 way = round.place_at(round.flown + 1) - body->position;
        body->rotation = facing(yaw_of(way), pitch_of(way));
    }
    return round.flown >= 2 * round.flight_ticks;
}

void fly_rounds(World& world) {
    std::vector<CalledRound>& rounds = world.resource<CalledRounds>().all;
    for (auto round = rounds.begin(); round != rounds.end();) {
        if (!fly(world, *round)) {
            ++round;
            continue;
        }
        for (const EntityId entity : {round->marker, round->body}) {
            if (world.exists(entity)) {
                world.destroy(entity);
            }
        }
        round = rounds.erase(round);
    }
}

}  // namespace

EntityId spawn_at(World& world, PrefabId prefab, Vec3 position) {
    return prefab ? world.spawn(prefab, {position, unrotated, world.content()[prefab].get<Transform>().scale})
                  : EntityId::none;
}

void order_round(World& world, const Mortar& mortar, const MortarCalled& call) {
    std::vector<CalledRound>& rounds = world.resource<CalledRounds>().all;
    const MortarRound& kind = mortar.rounds.at(call.round);
    Random random = world.random(call.box, "mortar").fork(rounds.size());
    const Tick delay = to_ticks(random.between(mortar.delay.x, mortar.delay.y));
    const Vec3 way = forward(facing(random.between(-pi, pi)));
    const Vec3 miss = way * (kind.scatter * std::sqrt(random.unit()));
    rounds.push_back({.kind = kind,
                      .by = call.by,
                      .launch_cue = mortar.launch_cue,
                      .from = world.get<Transform>(call.box).position + mortar.battery,
                      .to = call.mark + miss + Vec3(0, kind.burst_height.value_or(0), 0),
                      .arc_height = mortar.arc_height,
                      .flight_ticks = to_ticks(mortar.flight_time),
                      .flown = -1 - delay,
                      .marker = spawn_at(world, kind.marker, call.mark)});
}

void add_rounds_in_flight(Registry& registry) {
    registry.resource<CalledRounds>();
    registry.system(Phase::fly, "fly mortar rounds", fly_rounds);
}

}  // namespace enfilade
