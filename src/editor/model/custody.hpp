#pragma once

#include "editor/model/workbench.hpp"

namespace enfilade::editor {

/// Sees to it that no work is lost: saving, the disk's changes, recovery after a kill, and leaving. It asks by dialogs.
class Custody {
public:
    /// It offers back what an earlier editor left, or a folder of one's own if the content is installed.
    Custody(Workbench& bench, Project::Options options);
    Custody(const Custody&) = delete;
    Custody& operator=(const Custody&) = delete;
    ~Custody();

    /// Call it each frame. It keeps each change for recovery at once, and looks at the disk twice a second.
    void advance(float seconds);
    /// If files have changed on both sides, it asks about each first.
    Result<> save();
    /// It asks first if there is unsaved work.
    void ask_to_leave();
    [[nodiscard]] bool may_leave() const { return may_leave_; }

    void offer_own_folder();

private:
    void offer_recovery();
    void ask_about_clash();
    Result<> move_to(const std::filesystem::path& folder);

    Workbench& bench_;
    Project::Options options_;
    float until_looking_ = 0;
    std::uint64_t kept_ = 0;
    std::string keeping_fault_;
    bool may_leave_ = false;
};

}  // namespace enfilade::editor
