#include <set>

#include "features/targets/targets.hpp"

namespace enfilade {

void Course::Stage::describe(Fields<Stage>& fields) {
    fields.call("stage", "Targets that stand up together.");
    fields.add("name", &Stage::name, "What the boards show, and what saves know it by.").required();
    fields.add("targets", &Stage::targets, "Objects with a target.").names("object").required();
}

void Course::describe(Fields<Course>& fields) {
    fields.call("course",
                "Stages of targets against the clock. Clearing it wins the level, and running out of time loses it.");
    fields.add("start", &Course::start, "The usable object that begins a run.").names("object").required();
    fields.add("boards", &Course::boards, "Objects whose labels show the run.").names("object");
    fields.add("stages", &Course::stages, "In order.").required();
    fields.add("time_limit", &Course::time_limit, "For all stages.").unit(Quantity::time).range(1, 5999);
    fields.add("points_per_second", &Course::points_per_second, "Won for the time that is left.").range(0, 10000);
    fields.add("points_per_round", &Course::points_per_round, "Lost for each round fired.").range(0, 100);
    fields.add("start_cue", &Course::start_cue, "When a run begins.");
    fields.add("stage_cue", &Course::stage_cue, "When a later stage begins.");
    fields.add("won_cue", &Course::won_cue, "When it is cleared.");
    fields.add("lost_cue", &Course::lost_cue, "When time runs out.");
    fields.check([](const Course& course, Faults& faults) {
        std::set<std::string_view> names;
        for (std::size_t i = 0; i < course.stages.size(); ++i) {
            if (!names.insert(course.stages[i].name).second) {
                faults.push_back({"stages." + std::to_string(i) + ".name", "is that of an earlier stage"});
            }
        }
        if (course.stages.empty()) {
            faults.push_back({"stages", "must list at least one"});
        }
    });
}

std::vector<Choice> choices_of(CourseRun::Status /*status*/) {
    return {{"idle", "Never run."}, {"running", "Under way."}, {"cleared", "Won."}, {"timed_out", "Lost."}};
}

void CourseRun::describe(Fields<CourseRun>& fields) {
    fields.call("course_run", "The run of the course that is under way, or else the last one.");
    fields.add("status", &CourseRun::status, "How it stands.");
    fields.add("stage", &CourseRun::stage, "The current stage.");
    fields.add("ticks", &CourseRun::ticks, "How long it has taken.").range(0, 1e9);
    fields.add("points", &CourseRun::points, "For the targets that were hit.").range(0, 1e9);
    fields.add("rounds", &CourseRun::rounds, "Rounds fired.").range(0, 1e7);
    fields.add("hits", &CourseRun::hits, "Targets hit.").range(0, 1e7);
    fields.add("best", &CourseRun::best, "The best score of a cleared run.").range(0, 2e9);
}

void CourseEnded::describe(Fields<CourseEnded>& fields) {
    fields.call("course_ended", "A run of the course ends.");
    fields.add("cleared", &CourseEnded::cleared, "Whether every stage was cleared in time.");
    fields.add("score", &CourseEnded::score, "Its score.");
    fields.add("time", &CourseEnded::time, "How long it took.").unit(Quantity::time);
}

}  // namespace enfilade
