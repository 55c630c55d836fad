#pragma once

#include <deque>
#include <filesystem>

#include "content/drafts.hpp"
#include "content/load_cache.hpp"
#include "enfilade/core/describe.hpp"

namespace enfilade {

/// A game's folder and its bases, read into one table for each, with the overrides as further tables.
class Folders {
public:
    Folders(const std::filesystem::path& folder, std::span<const std::string> overrides, Report& report,
            const Drafts* drafts = nullptr, LoadCache* cache = nullptr);

    /// From the deepest base to the game itself, then the overrides.
    [[nodiscard]] const std::vector<Node>& tables() const { return tables_; }
    /// Stands for the game's folder in problems that have no better place.
    [[nodiscard]] Place whole() const { return {&files_.front()}; }

    [[nodiscard]] const std::vector<std::filesystem::path>& roots() const { return roots_; }
    /// Looks in the game's folder, then in its bases, and nowhere else.
    Result<Bytes> read(std::string_view path) const;

private:
    void read_game(const std::filesystem::path& folder, const Drafts* drafts, const Place& wanted_at, Report& report);
    void read_base(const Node& table, const std::filesystem::path& root, Report& report);
    /// Adds its top table. `root` is the canonical folder that it must lie in.
    void read_toml(const std::filesystem::path& path, const std::filesystem::path& root, const std::string* draft,
                   std::vector<const Node*>& into, Report& report);
    std::shared_ptr<const ParsedFile> parse(const std::string& name, std::string_view text, Report& report);

    LoadCache* cache_;
    /// What stands in for a file in problems: the folder, each override, and each file that could not be read.
    std::deque<SourceFile> files_;
    /// While these are held, no table is the only owner of their nodes, and so none edits what another thread reads.
    std::vector<std::shared_ptr<const ParsedFile>> parsed_;
    /// Canonical, from the game itself to its deepest base.
    std::vector<std::filesystem::path> roots_;
    std::vector<Node> tables_;
    /// Of all TOML files so far.
    std::size_t bytes_ = 0;
    std::size_t values_ = 0;
};

}  // namespace enfilade
