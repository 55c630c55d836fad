#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <set>

#include "editor/project/history.hpp"
#include "enfilade/core/result.hpp"

namespace enfilade::editor {

/// Whether it lies within the program's own files, by its path as given or by where it really is.
[[nodiscard]] bool is_shipped(const std::filesystem::path& path);
/// Or is it. Both are taken as they are spelled.
[[nodiscard]] bool lies_within(const std::filesystem::path& path, const std::filesystem::path& folder);

/// The TOML files of a folder as they were last seen, each by its path within it. It has the only code that writes
/// there.
class DiskFolder {
public:
    explicit DiskFolder(std::filesystem::path folder) : folder_(std::move(folder)) {}

    [[nodiscard]] const std::filesystem::path& path() const { return folder_; }
    /// Null if there was no such file.
    [[nodiscard]] SharedText text(const std::string& name) const;

    struct Look {
        /// With the texts that they had before.
        std::map<std::string, SharedText> changed;
        /// The first reason why something could not be read. That counts as unchanged.
        std::optional<Error> trouble;
    };
    enum class Care { by_size_and_time, by_bytes };
    Look look(Care care);

    /// Null removes the file. It fails if the file is no longer as it was last seen.
    Result<> write(const std::string& name, const SharedText& text);
    /// Copies what was last seen to a hidden file beside it, under a name that is free.
    Result<> set_aside(const std::string& name) const;

private:
    /// Size, inode, and the times of the last changes to its bytes and to its entry.
    using Stamp = std::array<std::int64_t, 6>;
    struct Seen {
        SharedText text;
        /// Unset while it is so recent that a further change could have the same.
        std::optional<Stamp> stamp;
    };

    [[nodiscard]] Result<Seen> read(const std::string& name, Care care) const;
    Result<> remove(const std::filesystem::path& file);

    std::filesystem::path folder_;
    std::map<std::string, Seen> files_;
    std::set<std::filesystem::path> made_folders_;
};

}  // namespace enfilade::editor
