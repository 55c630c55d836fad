#pragma once

#include "campaign/user_files.hpp"
#include "study/settings.hpp"

namespace enfilade {

/// A proctor's configurations, each a TOML file in their own folder, and the game's, which can only be read.
class StudyShelf {
public:
    /// The game's study of this name is what a new one is a copy of, and gives whatever a file leaves out.
    static constexpr std::string_view standard = "standard";

    struct Entry {
        std::string name;
        /// Empty for one of the game's.
        std::filesystem::path file;
    };

    /// The content must outlive it.
    StudyShelf(const Content& content, const Result<UserFolders>& folders);

    /// The game's, and then the proctor's, each in name order.
    [[nodiscard]] std::vector<Entry> list() const;
    /// By name, or by the path of a file. Each setting is as `StudyDraft::set` takes it.
    Result<StudyDraft> draft(std::string_view config, std::span<const std::string> settings = {}) const;
    Result<Study> open(std::string_view config, std::span<const std::string> settings = {}) const;

    // These change nothing unless the result could be run.
    Result<> create(std::string_view name, std::string_view from) const;
    Result<> change(std::string_view name, std::span<const std::string> settings) const;
    Result<> remove(std::string_view name) const;

private:
    Result<std::filesystem::path> file_for(std::string_view name) const;
    Result<std::filesystem::path> own_file(std::string_view name) const;
    [[nodiscard]] Error unknown(std::string_view name) const;
    Result<> store(const std::filesystem::path& file, const Result<Study>& study) const;

    const Content& content_;
    Result<std::filesystem::path> folder_;
};

}  // namespace enfilade
