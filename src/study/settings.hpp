#pragma once

#include <deque>
#include <filesystem>

#include "content/node.hpp"
#include "features/trials/trials.hpp"

namespace enfilade {

/// A configuration as it is put together from a base, a file and settings, before it is known to be sound.
class StudyDraft {
public:
    /// `name` is what problems are reported against. The content must outlive it.
    StudyDraft(const Content& content, const Study& base, std::string name);
    StudyDraft(StudyDraft&&) noexcept = default;
    StudyDraft& operator=(StudyDraft&&) = default;
    ~StudyDraft() = default;

    /// Each of its keys takes the place of the base's. So does the whole of its grid, and of its factors.
    Result<> read(const std::filesystem::path& file);
    /// `KEY=VALUE`, where the value is TOML. Quotes and outer brackets may be left off, and no value unsets the key.
    Result<> set(std::string_view setting);

    /// What a key is set to, as `set` takes it. Null if it is unset.
    [[nodiscard]] const Node* find(std::span<const std::string> path) const;
    Result<Study> finish() const;

private:
    void anchor_stimuli(const std::filesystem::path& folder);

    const Content* content_;
    std::deque<SourceFile> files_;
    Node root_;
};

/// The whole of it as a TOML file, with a comment over each key.
[[nodiscard]] std::string study_text(const Content& content, const Study& study);

}  // namespace enfilade
