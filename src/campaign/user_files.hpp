#pragma once

#include "enfilade/content/content.hpp"
#include "world/stored_file.hpp"

namespace enfilade {

/// Where a player's files live, apart for each game id. They are made on the first write.
struct UserFolders {
    std::filesystem::path data;
    std::filesystem::path config;
};

/// By the XDG rules.
Result<UserFolders> user_folders(const GameInfo& game);

/// A name that a player has typed, without the spaces round it. It is text, and never part of a path. The error is in
/// words for the player.
Result<std::string> checked_name(std::string_view typed);

/// While it lives, other copies of the game wait to change the folder, which it makes if need be. It gives up waiting
/// after some seconds, since the other copy may be stopped.
class FolderLock {
public:
    explicit FolderLock(const std::filesystem::path& folder);
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock();

    [[nodiscard]] const Result<>& held() const { return held_; }

private:
    int descriptor_ = -1;
    Result<> held_;
};

/// An error's message without the file's name at its head, for a player.
[[nodiscard]] Error without_path(const Error& error, const std::filesystem::path& file);

/// What came of opening a file that a player would be sorry to lose.
template <class T>
struct Kept {
    std::optional<T> value;
    /// In words for the player. Empty if the file was sound, or is not there.
    std::string trouble;
    bool may_write = true;
};

/// Gives a file that could not be read a free name beside it, unless a newer release wrote it.
Kept<std::monostate> set_aside(const std::filesystem::path& file, const FileFormat& format);

/// Missing: no value. Damaged: set aside under a free name, never overwritten, and `trouble` tells the player so.
/// From a newer release, or unreadable and immovable: left alone, `trouble` says so and `may_write` is false.
template <class T>
Kept<T> open_kept(const std::filesystem::path& file, const FileFormat& format) {
    if (std::error_code error; !exists(file, error) && (!error || error == std::errc::not_a_directory)) {
        return {};
    }
    if (Result<T> value = read_stored_value<T>(file, format)) {
        return {std::move(*value)};
    }
    Kept<std::monostate> moved = set_aside(file, format);
    return {std::nullopt, std::move(moved.trouble), moved.may_write};
}

}  // namespace enfilade
