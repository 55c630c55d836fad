#pragma once

#include "enfilade/core/ticks.hpp"
#include "enfilade/rules/inventory/inventory.hpp"
#include "enfilade/world/feature.hpp"

/// What a campaign sends a player to do, how hard it is, and how well they did. An `[assignment.name]` has an
/// `Assignment`, an `[assignment_type.name]` an `AssignmentType` and a `[difficulty.name]` a `Difficulty`. A level may
/// have `Grades`.
namespace enfilade {

using AssignmentId = Ref<"assignment">;
using AssignmentTypeId = Ref<"assignment_type">;
using DifficultyId = Ref<"difficulty">;

struct AssignmentType {
    std::string title;
    Color color;

    static void describe(Fields<AssignmentType>& fields);
};

/// From where an assignment's picture is taken, in its level.
struct Thumbnail {
    /// Unset: the player's own view.
    std::optional<Vec3> position;
    Quat rotation{1, 0, 0, 0};
    float field_of_view = 50 * degree;

    static void describe(Fields<Thumbnail>& fields);
};

struct Assignment {
    std::string title;
    LevelId level;
    AssignmentTypeId type;
    std::string objective;
    int presence = 0;
    int order = 0;
    Thumbnail thumbnail;
    /// In place of the items of the level's player.
    std::optional<std::vector<Stack>> loadout;

    static void describe(Fields<Assignment>& fields);
};

/// By `order`, then by name.
[[nodiscard]] std::vector<AssignmentId> assignments_in(const Content& content);
/// Gives the player the assignment's loadout, if it has one. Call it before the first tick.
void issue_loadout(World& world, AssignmentId assignment);

struct Difficulty {
    std::string title;
    std::string note;
    int order = 0;
    float harm_taken = 1;
    float harm_dealt = 1;
    float harm_to_allies = 1;

    static void describe(Fields<Difficulty>& fields);
};

/// An action, so that recordings have it. Empty: the game's default.
struct SetDifficulty {
    DifficultyId difficulty;

    static void describe(Fields<SetDifficulty>& fields);
};

/// Empty only if the game names no default, and none was set.
[[nodiscard]] DifficultyId difficulty_of(const World& world);

/// A resource that travels. It stands still once the level is decided.
struct Score {
    Tick ticks = 0;
    /// The player's rounds, and those of them that hit. Neither pellets nor piercing make a round hit twice.
    int shots = 0;
    int hits = 0;
    int kills = 0;
    /// The dead of the player's side.
    int losses = 0;

    /// From 0 to 1. With no shots there are no misses, so it is 1.
    [[nodiscard]] float accuracy() const;

    static void describe(Fields<Score>& fields);
};

struct Grade {
    std::string name;
    std::optional<float> time;
    std::optional<float> accuracy;
    std::optional<int> losses;
    std::vector<AnyOf<"condition">> conditions;
    /// The conditions, in words for the player.
    std::string needs;

    static void describe(Fields<Grade>& fields);
};

/// A part of a level.
struct Grades {
    std::vector<Grade> best_first;

    static void describe(Fields<Grades>& fields);
};

/// A resource that travels: what is made of the `Score`, in the tick that decides the level.
struct Appraisal {
    bool is_final = false;
    /// Empty unless the level is won, and has grades.
    std::string grade;
    /// Its place among them: 0 for the best.
    int rank = 0;
    /// "A needs accuracy 60%", or empty.
    std::string next_grade;
    /// Of those that have been played at, the one of the lowest `order`.
    DifficultyId easiest;
    /// The last level to be visited that has grades.
    LevelId graded_by;

    static void describe(Fields<Appraisal>& fields);
};

}  // namespace enfilade
