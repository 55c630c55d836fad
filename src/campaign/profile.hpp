#pragma once

#include "campaign/user_files.hpp"
#include "features/assignments/assignments.hpp"

namespace enfilade {

inline constexpr FileFormat profile_format{"PROF", "profile", 1};

enum class Ending { won, lost, died, aborted };
std::vector<Choice> choices_of(Ending ending);

/// How one deployment went. It holds names, so that it outlives the content.
struct Sortie {
    std::uint64_t deployment = 0;
    std::string assignment;
    /// A win has one of the level's, or "OK" if it has none. A loss or a death has "F", and an abort "-".
    std::string grade;
    std::string difficulty;
    Ending ending = Ending::aborted;
    Score score;
    /// In Unix seconds.
    std::int64_t date = 0;
    /// Of a win: its grade's place among the level's, 0 for the best.
    int rank = 0;

    static void describe(Fields<Sortie>& fields);
};

/// A win beats a defeat, which beats an abort. Wins go by grade and then by speed, and the rest by how long they
/// lasted.
[[nodiscard]] bool is_better(const Sortie& sortie, const Sortie& than);

struct Profile {
    /// Empty until the player gives one.
    std::string name;
    /// Oldest first; one for each deployment.
    std::vector<Sortie> history;

    /// Adds it, unless its deployment has a result that is as good. A worse one is replaced.
    void record(const Sortie& sortie);
    /// Records all of the other's sorties, and takes its name if this has none.
    void merge(const Profile& other);

    static void describe(Fields<Profile>& fields);
};

[[nodiscard]] Kept<Profile> open_profile(const UserFolders& folders);

/// Merges the profile with its file, which another copy of the game may have added to, and writes that. The value is
/// what was written, or nothing if the write failed.
[[nodiscard]] Kept<Profile> store_profile(const UserFolders& folders, Profile profile);

}  // namespace enfilade
