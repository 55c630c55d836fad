#include "content/folders.hpp"

#include <algorithm>

#include "content/toml.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "enfilade/content/load.hpp"

namespace enfilade {

namespace fs = std::filesystem;

namespace {

constexpr std::size_t largest_toml = std::size_t{32} << 20U;
constexpr std::size_t largest_asset = std::size_t{512} << 20U;

fs::path with_slashes(std::string_view path) {
    std::string text(path);
    std::ranges::replace(text, '\\', '/');
    return text;
}

/// Files of one folder are equals: their tables add up, and none may repeat another's value.
void combine(Node& into, const Node& from, Report& report) {
    for (const Node& entry : from.items) {
        Node* present = into.find(entry.key);
        if (present == nullptr) {
            into.put(entry);
        } else if (present->is(Node::Sort::table) && entry.is(Node::Sort::table)) {
            combine(*present, entry, report);
        } else {
            report.add(entry.key_place, in_quotes(entry.key) + " is already set at " + present->place.file->name + ":" +
                                            std::to_string(present->place.line));
        }
    }
}

}  // namespace

std::vector<fs::path> toml_files(const fs::path& folder, std::error_code& error) {
    std::vector<fs::path> found;
    for (fs::recursive_directory_iterator walk(folder, error), end; !error && walk != end; walk.increment(error)) {
        if (walk->path().filename().string().starts_with('.')) {
            walk.disable_recursion_pending();
        } else if (lower_case(walk->path().extension().string()) == ".toml") {
            found.push_back(walk->path());
        }
    }
    std::ranges::sort(found);
    return found;
}

fs::path shipped_files() {
    std::error_code error;
    const fs::path share = fs::read_symlink("/proc/self/exe", error).parent_path().parent_path() / "share";
    return share / "enfilade";
}

Folders::Folders(const fs::path& folder, std::span<const std::string> overrides, Report& report, const Drafts* drafts,
                 LoadCache* cache)
    : cache_(cache) {
    files_.push_back({folder.string()});
    read_game(folder, drafts, whole(), report);
    for (const std::string& setting : overrides) {
        if (std::optional<Node> table =
                parse_toml(setting, files_.emplace_back(SourceFile{.name = "--set", .is_override = true}), report)) {
            tables_.push_back(std::move(*table));
        }
    }
}

std::shared_ptr<const ParsedFile> Folders::parse(const std::string& name, std::string_view text, Report& report) {
    if (auto known = cache_ != nullptr ? cache_->files.find(name) : nullptr; known && known->text == text) {
        return known;
    }
    const std::size_t before = report.count();
    auto file = std::make_shared<ParsedFile>(std::string(text), SourceFile{name});
    file->table = parse_toml(text, file->source, report);
    if (cache_ != nullptr && report.count() == before) {
        cache_->files.put(name, file);
    }
    return file;
}

void Folders::read_toml(const fs::path& path, const std::string* draft, Node& into, Report& report) {
    const Result<Bytes> bytes = draft != nullptr ? Bytes() : read_file(path, largest_toml);
    if (!bytes) {
        report.add({&files_.emplace_back(SourceFile{path.string()})}, bytes.error().message);
    } else if (const ParsedFile& file =
                   *parsed_.emplace_back(parse(path.string(), draft != nullptr ? *draft : as_text(*bytes), report));
               file.table) {
        combine(into, *file.table, report);
        return;
    }
    report.note_unread_file();
}

void Folders::read_game(const fs::path& folder, const Drafts* drafts, const Place& wanted_at, Report& report) {
    std::error_code error;
    const std::vector<fs::path> paths = drafts != nullptr ? std::vector<fs::path>() : toml_files(folder, error);
    const fs::path root = error ? fs::path() : fs::canonical(folder, error);
    if (error || std::ranges::find(roots_, root) != roots_.end()) {
        report.add(wanted_at, error ? "cannot read the folder " + in_quotes(folder.string()) + ": " + error.message()
                                    : "the bases go round in a circle");
        report.note_unread_file();
        return;
    }
    roots_.push_back(root);
    Node table;
    for (const fs::path& path : paths) {
        read_toml(path, nullptr, table, report);
    }
    if (drafts != nullptr) {
        for (const auto& [name, text] : *drafts) {
            read_toml(folder / name, text.get(), table, report);
        }
    }
    const Node* game = table.find("game");
    if (const Node* base = game != nullptr ? game->find("base") : nullptr; base != nullptr && !base->text.empty()) {
        const fs::path path = base->text == "enfilade" ? shipped_files() / "content" : root / with_slashes(base->text);
        const fs::path resolved = fs::weakly_canonical(path, error);
        read_game(error ? path : resolved, nullptr, base->place, report);
    }
    tables_.push_back(std::move(table));
}

Result<Bytes> Folders::read(std::string_view path) const {
    const fs::path relative = with_slashes(path).lexically_normal();
    const auto leads_out = [](const fs::path& from_root) { return from_root.empty() || *from_root.begin() == ".."; };
    const Error outside{in_quotes(path) + " is not within the game's folder"};
    if (relative.is_absolute() || leads_out(relative)) {
        return outside;
    }
    for (const fs::path& root : roots_) {
        std::error_code error;
        const fs::path real = fs::canonical(root / relative, error);
        if (error) {
            continue;
        }
        if (leads_out(real.lexically_relative(root))) {
            return outside;
        }
        Result<Bytes> bytes = read_file(real, largest_asset);
        if (!bytes) {
            return Error{in_quotes(path) + ": " + bytes.error().message};
        }
        return bytes;
    }
    return Error{"there is no file " + in_quotes(path) + "; paths start at the game's folder, and letter case counts"};
}

}  // namespace enfilade
