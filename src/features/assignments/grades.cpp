#include <algorithm>
#include <format>

#include "core/text.hpp"
#include "enfilade/features/logic/logic.hpp"
#include "enfilade/world/world.hpp"
#include "features/assignments/parts.hpp"

namespace enfilade {
namespace {

/// What keeps the player from a grade, in words. Empty if they have earned it.
std::string shortfall_from(const World& world, const Grade& grade) {
    const auto& score = world.resource<Score>();
    std::string words;
    const auto lacks = [&](const std::string& what) { words += (words.empty() ? "" : ", ") + what; };
    if (grade.time && score.ticks > to_ticks(*grade.time)) {
        const auto seconds = static_cast<int>(*grade.time);
        lacks(std::format("time {}:{:02}", seconds / 60, seconds % 60));
    }
    if (grade.accuracy && score.accuracy() < *grade.accuracy) {
        lacks(std::format("accuracy {:.3g}%", *grade.accuracy * 100));
    }
    if (grade.losses && score.losses > *grade.losses) {
        lacks(*grade.losses == 0 ? "no losses"
                                 : std::format("at most {} {}", *grade.losses, *grade.losses == 1 ? "loss" : "losses"));
    }
    Incident incident{.random = world.random(EntityId::none, "grades")};
    if (!std::ranges::all_of(grade.conditions, [&](const auto& one) { return holds(world, one, incident); })) {
        lacks(grade.needs.empty() ? "more of the objectives" : grade.needs);
    }
    return words;
}

void appraise(World& world) {
    auto& appraisal = world.resource<Appraisal>();
    if (appraisal.is_final) {
        return;
    }
    if (!world.level().get<Grades>().best_first.empty()) {
        appraisal.graded_by = {static_cast<std::uint32_t>(&world.level() - world.content().all(LevelId::kind).data())};
    }
    appraisal.is_final = world.outcome() != Outcome::running;
    if (world.outcome() != Outcome::won || !appraisal.graded_by) {
        return;
    }
    const std::vector<Grade>& grades = world.content()[appraisal.graded_by].get<Grades>().best_first;
    for (std::size_t rank = 0; rank < grades.size(); ++rank) {
        const std::string shortfall = shortfall_from(world, grades[rank]);
        if (shortfall.empty() || rank + 1 == grades.size()) {
            appraisal.grade = grades[rank].name;
            appraisal.rank = static_cast<int>(rank);
            return;
        }
        appraisal.next_grade = grades[rank].name + " needs " + shortfall;
    }
}

void check_grades(Preparation& preparation) {
    const std::vector<Grade>& grades = preparation.definition().get<Grades>().best_first;
    for (std::size_t rank = 0; rank < grades.size(); ++rank) {
        const Grade& grade = grades[rank];
        const std::string path = "grades." + std::to_string(rank);
        check_names(preparation, path, type_of<Grade>(), &grade);
        const bool asks = grade.time || grade.accuracy || grade.losses || !grade.conditions.empty();
        if (asks && rank + 1 == grades.size()) {
            preparation.refuse(path, "the last grade is for any win, so it must ask for nothing; add one after it");
        } else if (!asks && rank + 1 < grades.size()) {
            preparation.refuse(path, in_quotes(grade.name) + " asks for nothing, so no win gets a grade after it");
        }
    }
}

}  // namespace

void Grade::describe(Fields<Grade>& fields) {
    fields.call("grade", "What a win is called if it meets all of these.");
    fields.add("name", &Grade::name, "What players see: a letter or two.").required().shorthand();
    fields.add("time", &Grade::time, "At most this long.").unit(Quantity::time).range(0, 1e6);
    fields.add("accuracy", &Grade::accuracy, "At least this share of rounds hit.").unit(Quantity::share).range(0, 1);
    fields.add("losses", &Grade::losses, "At most this many of the player's side died.").range(0, 1e9);
    fields.add("if", &Grade::conditions, "Conditions, all of which must hold as the level is won.");
    fields.add("needs", &Grade::needs, R"(The conditions in words, to follow "S needs".)");
}

void Grades::describe(Fields<Grades>& fields) {
    fields.call("grades", "What a win may earn. A level without them uses those of the last one that had any.");
    fields.add("best_first", &Grades::best_first, "A win gets the first that it meets.").shorthand();
}

void Appraisal::describe(Fields<Appraisal>& fields) {
    fields.call("appraisal", "What is made of the score.");
    fields.add("final", &Appraisal::is_final, "Whether the level is decided.").state();
    fields.add("grade", &Appraisal::grade, "What the win earned.").state();
    fields.add("rank", &Appraisal::rank, "Its place among the grades, from 0.").range(0, 1e6).state();
    fields.add("next_grade", &Appraisal::next_grade, "What the one above it needed.").state();
    fields.add("easiest", &Appraisal::easiest, "The easiest difficulty that has been played at.").state();
    fields.add("graded_by", &Appraisal::graded_by, "The last level to be visited that has grades.").state();
}

void add_grades(Registry& registry) {
    registry.part<Grades>(LevelId::kind);
    registry.travelling_resource<Appraisal>();
    registry.prepare(LevelId::kind, check_grades);
    registry.system(Phase::clean_up, "give the grade", appraise);
}

}  // namespace enfilade
