#include "features/targets/course.hpp"

#include <algorithm>
#include <format>

#include "enfilade/features/player/player.hpp"
#include "enfilade/features/weapons/weapons.hpp"
#include "enfilade/world/objects.hpp"
#include "enfilade/world/world.hpp"

namespace enfilade {
namespace {

using Status = CourseRun::Status;

std::string clock_text(Tick ticks) {
    const Tick seconds = (ticks + ticks_per_second - 1) / ticks_per_second;
    return std::format("{}:{:02}", seconds / 60, seconds % 60);
}

struct Referee {
    World& world;
    const Course& course;
    CourseRun& run;

    void each_target(const Course::Stage& stage, auto visit) const {
        for (const std::string& name : stage.targets) {
            const EntityId entity = world.placed(name);
            if (auto* target = world.find<Target>(entity)) {
                visit(entity, *target);
            }
        }
    }

    int standing(const Course::Stage& stage) const {
        int count = 0;
        each_target(stage, [&](EntityId, const Target& target) { count += target.down ? 0 : 1; });
        return count;
    }

    auto current() const { return std::ranges::find(course.stages, run.stage, &Course::Stage::name); }
    Tick ticks_left() const { return std::max<Tick>(0, to_ticks(course.time_limit) - run.ticks); }

    int score() const {
        const Tick bonus =
            run.status == Status::cleared ? ticks_left() * course.points_per_second / ticks_per_second : 0;
        return std::max(0, run.points - (run.rounds * course.points_per_round) + static_cast<int>(bonus));
    }

    void signal(EffectId effect) const {
        if (const auto* where = world.find<Transform>(world.placed(course.start))) {
            cue(world, {effect, where->position});
        }
    }

    void lock_targets(bool locked) const {
        for (const Course::Stage& stage : course.stages) {
            each_target(stage, [&](EntityId, Target& target) {
                target.locked = locked;
                knock_down(world, target);
            });
        }
    }

    void begin(const Course::Stage& stage, EffectId effect) const {
        run.stage = stage.name;
        world.emit(Announcement{std::format("{}   ({} left)", stage.name, clock_text(ticks_left()))});
        each_target(stage, [&](EntityId entity, Target& target) { stand_up(world, entity, target); });
        signal(effect);
    }

    void start() const {
        run = {.status = Status::running, .best = run.best};
        lock_targets(true);
        begin(course.stages.front(), course.start_cue);
    }

    void end(bool cleared) const {
        run.status = cleared ? Status::cleared : Status::timed_out;
        run.best = cleared ? std::max(run.best, score()) : run.best;
        lock_targets(false);
        signal(cleared ? course.won_cue : course.lost_cue);
        world.emit(CourseEnded{cleared, score(), static_cast<float>(to_seconds(run.ticks))});
        world.emit(Announcement{cleared ? std::format("Cleared in {}: {} points", clock_text(run.ticks), score())
                                        : "Out of time"});
        world.decide(cleared ? Outcome::won : Outcome::lost);
    }

    void keep_score() const {
        const auto stage = current();
        if (stage == course.stages.end()) {  // the save is from before the stage was renamed or removed
            start();
            return;
        }
        ++run.ticks;
        run.rounds += static_cast<int>(world.events<Fired>().size());
        for (const TargetHit& hit : world.events<TargetHit>()) {
            if (const auto* target = world.find<Target>(hit.target); target != nullptr && target->locked) {
                run.points += target->points;
                ++run.hits;
            }
        }
        if (standing(*stage) == 0 && stage + 1 == course.stages.end()) {
            end(true);
        } else if (ticks_left() == 0) {
            end(false);
        } else if (standing(*stage) == 0) {
            begin(stage[1], course.stage_cue);
        }
    }

    void write(std::string& text) const {
        text.clear();
        const auto out = std::back_inserter(text);
        if (run.status == Status::running) {
            std::format_to(out, "{}\n{} standing\n{}    {} points", run.stage, standing(*current()),
                           clock_text(ticks_left()), score());
        } else {
            std::format_to(out, "{}\n{} hits, {} rounds\n{} points, best {}",
                           run.status == Status::cleared ? "CLEARED IN " + clock_text(run.ticks) : "OUT OF TIME",
                           run.hits, run.rounds, score(), run.best);
        }
    }
};

void run_course(World& world) {
    const auto* course = world.level().find<Course>();
    if (course == nullptr) {
        return;
    }
    const Referee referee{world, *course, world.resource<CourseRun>()};
    const std::span<const Used> uses = world.events<Used>();
    if (std::ranges::find(uses, world.placed(course->start), &Used::entity) != uses.end()) {
        referee.start();
    } else if (referee.run.status == Status::running) {
        referee.keep_score();
    } else {
        return;
    }
    for (const std::string& name : course->boards) {
        if (auto* label = world.find<Label>(world.placed(name))) {
            referee.write(label->text);
        }
    }
}

void check_course(Preparation& preparation) {
    const auto* course = preparation.definition().find<Course>();
    if (course == nullptr) {
        return;
    }
    require_object(preparation, "course.start", course->start, type_of<Usable>());
    for (std::size_t i = 0; i < course->boards.size(); ++i) {
        require_object(preparation, std::format("course.boards.{}", i), course->boards[i], type_of<Label>());
    }
    for (std::size_t i = 0; i < course->stages.size(); ++i) {
        const std::vector<std::string>& targets = course->stages[i].targets;
        for (std::size_t j = 0; j < targets.size(); ++j) {
            require_object(preparation, std::format("course.stages.{}.targets.{}", i, j), targets[j],
                           type_of<Target>());
        }
    }
}

}  // namespace

void add_course(Registry& registry) {
    registry.part<Course>("level");
    registry.resource<CourseRun>();
    registry.event<CourseEnded>();
    registry.prepare("level", check_course);
    registry.system(Phase::level_logic, "run the course", run_course);
}

}  // namespace enfilade
