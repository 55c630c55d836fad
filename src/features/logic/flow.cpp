#include "enfilade/features/logic/flow.hpp"

#include "enfilade/features/presentation/presentation.hpp"
#include "enfilade/world/world.hpp"
#include "features/logic/parts.hpp"

namespace enfilade {
namespace {

struct SlowMotion {
    float rate = 1;
    Tick until = 0;

    static void describe(Fields<SlowMotion>& fields) {
        fields.call("slow_motion", "Play is shown slowed.");
        fields.add("rate", &SlowMotion::rate, "To this share of its speed.").range(0.01, 1).state();
        fields.add("until", &SlowMotion::until, "The tick at which that ends.").range(0, 1e16).state();
    }
};

struct SlowTime {
    float seconds = 2;
    float rate = 0.25F;

    void act(World& world, Incident& /*incident*/) const {
        world.resource<SlowMotion>() = {rate, world.tick() + 1 + to_ticks(seconds * rate)};
    }

    static void describe(Fields<SlowTime>& fields) {
        fields.call("slow_time", "Shows play in slow motion. It changes no result.");
        fields.add("for", &SlowTime::seconds, "How long, by the player's own clock.")
            .unit(Quantity::time)
            .range(0, 3600)
            .shorthand();
        fields.add("rate", &SlowTime::rate, "The share of its speed.").unit(Quantity::share).range(0.02, 1);
    }
};

struct SetCheckpoint {
    static void act(World& world, Incident& /*incident*/) { world.emit(CheckpointReached{}); }

    static void describe(Fields<SetCheckpoint>& fields) {
        fields.call("checkpoint", "Lets a player who loses come back to the end of this tick.");
    }
};

struct Win {
    std::string text = "Operation complete";

    void act(World& world, Incident& /*incident*/) const {
        if (world.outcome() == Outcome::running && !text.empty()) {
            world.emit(Announcement{text});
        }
        world.decide(Outcome::won);
    }

    static void describe(Fields<Win>& fields) {
        fields.call("win", "Wins the level, unless it is decided.");
        fields.add("text", &Win::text, "What the player reads.").shorthand();
    }
};

struct Lose {
    std::string reason;

    void act(World& world, Incident& /*incident*/) const { lose(world, reason); }

    static void describe(Fields<Lose>& fields) {
        fields.call("lose", "Loses the level, unless it is decided.");
        fields.add("reason", &Lose::reason, "What the player reads.").shorthand();
    }
};

}  // namespace

void lose(World& world, const std::string& reason) {
    if (world.outcome() == Outcome::running) {
        world.resource<Defeat>() = {world.tick(), reason};
        world.emit(world.resource<Defeat>());
        world.decide(Outcome::lost);
    }
}

float time_scale(const World& world) {
    const auto& slow = world.resource<SlowMotion>();
    return world.tick() < slow.until ? slow.rate : 1;
}

void CheckpointReached::describe(Fields<CheckpointReached>& fields) {
    fields.call("checkpoint_reached", "A place to come back to.");
}

void Defeat::describe(Fields<Defeat>& fields) {
    fields.call("defeat", "A rule or an objective has lost the level.");
    fields.add("at", &Defeat::at, "In which tick.").range(0, 1e16).state();
    fields.add("reason", &Defeat::reason, "What the player reads.").state();
}

void add_flow(Registry& registry) {
    registry.travelling_resource<SlowMotion>();
    registry.travelling_resource<Defeat>();
    registry.event<Defeat>();
    registry.event<CheckpointReached>();
    add_level_action<SlowTime>(registry);
    add_level_action<SetCheckpoint>(registry);
    add_level_action<Win>(registry);
    add_level_action<Lose>(registry);
}

}  // namespace enfilade
