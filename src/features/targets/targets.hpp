#pragma once

#include "enfilade/core/ticks.hpp"
#include "enfilade/features/presentation/presentation.hpp"

namespace enfilade {

/// Something to shoot at. It falls backward about its own X axis when it is hit, and stands up again.
/// Give it a driven `Body`.
struct Target {
    /// Where to aim, in its own space.
    Vec3 centre{0};
    int points = 10;
    float down_time = 3;
    EffectId hit_cue;
    EffectId rise_cue;

    bool down = false;
    /// A course keeps it down.
    bool locked = false;
    Tick fell_at = 0;
    /// From 0, standing, to 1.
    float tip = 0;
    /// Its rotation when standing, kept while it is not.
    Quat upright = unrotated;

    static void describe(Fields<Target>& fields);
};

/// Event, in `Phase::hurt`: a standing target is hit.
struct TargetHit {
    EntityId target = EntityId::none;
    EntityId by = EntityId::none;
    float distance = 0;

    static void describe(Fields<TargetHit>& fields);
};

/// A part of a level: stages of targets to shoot against the clock. Clearing it wins the level; running out of time
/// loses it. It can be run again after either. Objects are given by name.
struct Course {
    struct Stage {
        std::string name;
        std::vector<std::string> targets;

        static void describe(Fields<Stage>& fields);
    };

    std::string start;
    std::vector<std::string> boards;
    std::vector<Stage> stages;
    float time_limit = 120;
    int points_per_second = 5;
    int points_per_round = 2;
    EffectId start_cue;
    EffectId stage_cue;
    EffectId won_cue;
    EffectId lost_cue;

    static void describe(Fields<Course>& fields);
};

/// Resource: the run that is under way, or else the last one.
struct CourseRun {
    enum class Status { idle, running, cleared, timed_out };

    Status status = Status::idle;
    std::string stage;
    Tick ticks = 0;
    int points = 0;
    int rounds = 0;
    int hits = 0;
    int best = 0;

    static void describe(Fields<CourseRun>& fields);
};
std::vector<Choice> choices_of(CourseRun::Status status);

/// Event, in `Phase::level_logic`.
struct CourseEnded {
    bool cleared = false;
    int score = 0;
    float time = 0;

    static void describe(Fields<CourseEnded>& fields);
};

}  // namespace enfilade
