#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <memory>
#include <string>
#include <vector>

namespace enfilade::editor {

/// Null for a file that does not exist.
using SharedText = std::shared_ptr<const std::string>;

[[nodiscard]] inline bool same_text(const SharedText& one, const SharedText& other) {
    return one == other || (one && other && *one == *other);
}

struct FileVersion {
    SharedText text;
    /// The last change from outside that it takes in: see `DraftStanding::edition`.
    std::uint64_t edition = 0;
};
using FileVersions = std::map<std::string, FileVersion>;

/// Steps of whole texts, so that undoing one restores every byte.
class TextHistory {
public:
    struct Change {
        FileVersion before;
        FileVersion after;
    };
    struct Step {
        std::string label;
        std::map<std::string, Change> files;
    };

    /// What was undone is dropped, and so are the oldest steps once their texts pass 512 MiB.
    void add(Step step);
    /// Null if there is none.
    [[nodiscard]] const Step* to_undo() const { return done_ > 0 ? &steps_[done_ - 1] : nullptr; }
    [[nodiscard]] const Step* to_redo() const { return done_ < steps_.size() ? &steps_[done_] : nullptr; }
    void note_undone() { --done_; }
    void note_redone() { ++done_; }

private:
    std::deque<Step> steps_;
    std::size_t done_ = 0;
    std::size_t bytes_ = 0;
};

}  // namespace enfilade::editor
