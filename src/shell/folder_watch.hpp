#pragma once

#include <array>
#include <chrono>
#include <filesystem>
#include <map>
#include <set>
#include <vector>

namespace enfilade {

/// Notices files that are written, added or removed under some folders, by their sizes and times. It reads none of
/// them, and has no thread or clock: call `poll` about once in each `period`, from one thread at a time.
///
/// Hidden files and folders are left out, as are backups that end in `~`. A folder that is missing counts as empty.
class FolderWatch {
public:
    static constexpr std::chrono::milliseconds period{250};

    /// What it holds now is no change. It does nothing for a folder that is watched already.
    void add(const std::filesystem::path& folder);

    /// The files that have changed since the last report, in order, each under its folder as that was given. It is
    /// empty until two calls running find all alike, so a burst of writes is reported once, when it is over.
    [[nodiscard]] std::vector<std::filesystem::path> poll();

private:
    using Stamps = std::map<std::string, std::array<std::int64_t, 3>>;

    [[nodiscard]] static Stamps stamps_under(const std::filesystem::path& folder);

    std::set<std::filesystem::path> folders_;
    Stamps reported_;
    Stamps last_;
};

}  // namespace enfilade
