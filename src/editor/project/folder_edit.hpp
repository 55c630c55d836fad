#pragma once

#include "content/toml_text.hpp"
#include "editor/project/project.hpp"

namespace enfilade::editor {

/// A draft with its meaning, or with the reason why it has none.
struct ParsedDraft {
    std::shared_ptr<const std::string> text;
    std::optional<TomlText> toml;
    Error trouble;
};
using ParsedDrafts = std::map<std::string, ParsedDraft>;

/// Parses only the texts that are new.
void bring_up_to_date(ParsedDrafts& parsed, const Drafts& drafts);

/// Treats a folder's files as one table, and sends each change to the file where it belongs.
class FolderEdit final : public Project::Edit {
public:
    /// `levels_folder` ends in a slash, or is empty.
    FolderEdit(ParsedDrafts files, std::string levels_folder)
        : files_(std::move(files)), levels_folder_(std::move(levels_folder)) {}

    [[nodiscard]] Json get(const KeyPath& path) const override;
    Result<> set(const KeyPath& path, const Json& value) override;
    Result<> rename(const KeyPath& path, const std::string& key) override;

    [[nodiscard]] ParsedDrafts files() && { return std::move(files_); }

private:
    using Keys = std::span<const std::string>;

    [[nodiscard]] const Json& in_file(const std::string& name, Keys path) const;
    [[nodiscard]] std::vector<std::string> files_with(Keys path) const;
    [[nodiscard]] Result<> check_in_reach(const KeyPath& path) const;
    [[nodiscard]] std::string home_for(const KeyPath& path, const Json& value) const;
    [[nodiscard]] std::string nearest_kin(Keys holder, const std::string& key, bool is_table) const;

    Result<> all_or_nothing(const std::function<Result<>()>& work);
    Result<> put(const KeyPath& path, const Json& value);
    Result<> put_entries(const KeyPath& path, const Json& table);
    Result<> erase_in(const std::string& name, const KeyPath& path);
    Result<> change(const std::string& name, const std::function<Result<TomlText>(const TomlText&)>& work);

    ParsedDrafts files_;
    std::string levels_folder_;
    /// Each file as it was before the call that is under way first changed it. Unset if there was none.
    std::map<std::string, std::optional<ParsedDraft>> before_call_;
};

}  // namespace enfilade::editor
