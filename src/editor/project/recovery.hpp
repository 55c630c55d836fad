#pragma once

#include "editor/project/history.hpp"
#include "world/stored_file.hpp"

namespace enfilade::editor {

inline constexpr FileFormat unsaved_work_format{"EDIT", "file of unsaved work", 1};

struct UnsavedFile {
    SharedText mine;
    /// What the disk held.
    SharedText saved;
    /// Whether that had a change from outside which `mine` lacks.
    bool lacks_outside_change = false;

    bool operator==(const UnsavedFile&) const = default;
};
using UnsavedWork = std::map<std::string, UnsavedFile>;

/// One editor's file of unsaved work, and a lock beside it that the system lifts when the holder ends, in whatever way.
/// Only the holder reads, writes or removes the file. See docs/formats.md.
class RecoveryFile {
public:
    /// Under a name that no other has had.
    static Result<RecoveryFile> begin(const std::filesystem::path& store, const std::filesystem::path& game);
    /// Those for this game that nobody holds, the oldest first.
    static std::vector<RecoveryFile> left_behind(const std::filesystem::path& store, const std::filesystem::path& game);

    [[nodiscard]] Result<UnsavedWork> read() const;
    Result<> write(const UnsavedWork& work) const;
    Result<> remove() const;

private:
    RecoveryFile(std::filesystem::path lock, std::filesystem::path game, int descriptor);
    [[nodiscard]] std::filesystem::path work_path() const;

    std::filesystem::path lock_;
    std::filesystem::path game_;
    std::shared_ptr<const int> descriptor_;
};

}  // namespace enfilade::editor
