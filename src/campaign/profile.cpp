#include "campaign/profile.hpp"

#include <algorithm>
#include <ranges>

namespace enfilade {
namespace {

std::filesystem::path profile_file(const UserFolders& folders) {
    return folders.data / "player.profile";
}

}  // namespace

bool is_better(const Sortie& sortie, const Sortie& than) {
    const auto standing = [](const Sortie& one) {
        return one.ending == Ending::won ? std::tuple(0, one.rank, one.score.ticks)
                                         : std::tuple(one.ending == Ending::aborted ? 2 : 1, 0, -one.score.ticks);
    };
    return standing(sortie) < standing(than);
}

void Profile::record(const Sortie& sortie) {
    if (const auto earlier = std::ranges::find(history, sortie.deployment, &Sortie::deployment);
        earlier != history.end()) {
        if (!is_better(sortie, *earlier)) {
            return;
        }
        history.erase(earlier);
    }
    const auto before = std::ranges::find_if(history | std::views::reverse,
                                             [&](const Sortie& other) { return other.date <= sortie.date; });
    history.insert(before.base(), sortie);
}

void Profile::merge(const Profile& other) {
    if (name.empty()) {
        name = other.name;
    }
    for (const Sortie& sortie : other.history) {
        record(sortie);
    }
}

Kept<Profile> open_profile(const UserFolders& folders) {
    if (std::error_code error; !exists(folders.data, error) && !error) {
        return {};
    }
    // Else what is set aside could be the sound file that another copy has just put there.
    const FolderLock lock(folders.data);
    return open_kept<Profile>(profile_file(folders), profile_format);
}

Kept<Profile> store_profile(const UserFolders& folders, Profile profile) {
    const std::filesystem::path file = profile_file(folders);
    const FolderLock lock(folders.data);
    Result<> written = lock.held();
    Kept<Profile> kept;
    if (written) {
        kept = open_kept<Profile>(file, profile_format);
        if (!kept.may_write) {
            return kept;
        }
        profile.merge(kept.value.value_or(Profile{}));
        written = write_stored(file, profile_format, to_bytes(profile));
    }
    if (!written) {
        return {std::nullopt, kept.trouble + (kept.trouble.empty() ? "" : ". ") +
                                  "Your profile is not saved: " + without_path(written.error(), file).message};
    }
    return {std::move(profile), kept.trouble};
}

std::vector<Choice> choices_of(Ending /*ending*/) {
    return {{"won", "The level was won."},
            {"lost", "It was lost, with the player alive."},
            {"died", "The player died."},
            {"aborted", "The player gave up."}};
}

void Sortie::describe(Fields<Sortie>& fields) {
    fields.call("sortie", "How one deployment went.");
    fields.add("deployment", &Sortie::deployment, "Its id.");
    fields.add("assignment", &Sortie::assignment, "By name.");
    fields.add("grade", &Sortie::grade, "As it was shown.");
    fields.add("difficulty", &Sortie::difficulty, "The easiest that it was played at, by name.");
    fields.add("ending", &Sortie::ending, "How it ended.");
    fields.add("score", &Sortie::score, "As it ended.");
    fields.add("date", &Sortie::date, "When, in Unix seconds.").range(0, 1e11);
    fields.add("rank", &Sortie::rank, "The grade's place among the level's, from 0.").range(0, 1e6);
}

void Profile::describe(Fields<Profile>& fields) {
    fields.call("profile", "A player, and all that they have done.");
    fields.add("name", &Profile::name, "As they typed it.");
    fields.add("history", &Profile::history, "Oldest first; one for each deployment.");
}

}  // namespace enfilade
