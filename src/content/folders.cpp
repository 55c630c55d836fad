#include "content/folders.hpp"

#include <algorithm>

#include "content/limits.hpp"
#include "content/toml.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "enfilade/content/load.hpp"

namespace enfilade {

namespace fs = std::filesystem;

namespace {

class TooManyEntries final : public std::error_category {
    [[nodiscard]] const char* name() const noexcept override { return "content"; }
    [[nodiscard]] std::string message(int /*code*/) const override {
        return "it holds more than " + std::to_string(limits::folder_entries) + " files and folders";
    }
};

bool climbs(const fs::path& relative) {
    return relative.empty() || *relative.begin() == "..";
}

fs::path with_slashes(std::string_view path) {
    std::string text(path);
    std::ranges::replace(text, '\\', '/');
    return text;
}

/// Files of one folder are equals: their tables add up, and none may repeat another's value.
Node combined(const std::vector<const Node*>& tables, Report& report) {
    if (tables.size() < 2) {
        return tables.empty() ? Node() : *tables.front();
    }
    std::map<std::string_view, std::vector<const Node*>> by_key;
    for (const Node* table : tables) {
        for (const Node& entry : table->items) {
            std::vector<const Node*>& same = by_key[entry.key];
            if (same.empty() || (same.front()->is(Node::Sort::table) && entry.is(Node::Sort::table))) {
                same.push_back(&entry);
            } else {
                const Place& first = same.front()->place;
                report.add(entry.key_place, in_quotes(entry.key) + " is already set at " + first.file->name + ":" +
                                                std::to_string(first.line));
            }
        }
    }
    Node whole = *tables.front();
    whole.items = {};
    for (const auto& [key, same] : by_key) {
        whole.items.edit().push_back(combined(same, report));
    }
    return whole;
}

/// The nearest name at the first step of a path that is not there.
std::string near_miss(fs::path folder, const fs::path& relative) {
    std::error_code error;
    for (const fs::path& step : relative) {
        if (!fs::exists(fs::symlink_status(folder / step, error))) {
            std::vector<std::string> names;
            for (fs::directory_iterator at(folder, error), end; !error && at != end; at.increment(error)) {
                names.push_back(at->path().filename().string());
            }
            std::ranges::sort(names);
            const std::string hint = suggest(step.string(), std::vector<std::string_view>(names.begin(), names.end()));
            return hint.ends_with('?') ? hint : "";
        }
        folder /= step;
        if (fs::is_symlink(folder, error)) {
            break;
        }
    }
    return "";
}

}  // namespace

std::vector<fs::path> toml_files(const fs::path& folder, std::error_code& error) {
    std::vector<fs::path> found;
    std::size_t entries = 0;
    for (fs::recursive_directory_iterator walk(folder, error), end; !error && walk != end; walk.increment(error)) {
        if (++entries > limits::folder_entries) {
            static const TooManyEntries too_many;
            error.assign(1, too_many);
            return {};
        }
        if (walk->path().filename().string().starts_with('.')) {
            walk.disable_recursion_pending();
        } else if (lower_case(walk->path().extension().string()) == ".toml") {
            found.push_back(walk->path());
        }
    }
    std::ranges::sort(found);
    return found;
}

bool leads_out_of(const fs::path& folder, const fs::path& path) {
    std::error_code error;
    const fs::path real = fs::weakly_canonical(fs::absolute(path, error), error);
    return !error && climbs(real.lexically_relative(folder));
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

void Folders::read_toml(const fs::path& path, const fs::path& root, const std::string* draft,
                        std::vector<const Node*>& into, Report& report) {
    if (report.is_stopped()) {
        return;
    }
    const auto place = [&] { return Place{&files_.emplace_back(SourceFile{path.string()})}; };
    const auto stop_past = [&](const std::string& limit) {
        report.stop(place(), "with this file, the game and its bases have more than " + limit);
    };
    Result<Bytes> bytes = Bytes();
    if (std::error_code error; draft == nullptr) {
        // Links to folders are not followed, so only the file itself can be one.
        bytes = fs::is_symlink(path, error) && leads_out_of(root, path) ? Error{std::string(link_leads_out)}
                                                                        : read_file(path, limits::toml_file_bytes);
    }
    const std::string_view text = draft != nullptr ? std::string_view(*draft) : bytes ? as_text(*bytes) : "";
    bytes_ += text.size();
    if (!bytes) {
        report.add(place(), bytes.error().message);
    } else if (parsed_.size() == limits::toml_files) {
        stop_past(std::to_string(limits::toml_files) + " TOML files");
    } else if (bytes_ > limits::toml_bytes) {
        stop_past(limits::in_mebibytes(limits::toml_bytes) + " of TOML");
    } else if (const ParsedFile& file = *parsed_.emplace_back(parse(path.string(), text, report)); file.table) {
        values_ += file.source.values;
        if (values_ <= limits::toml_values) {
            into.push_back(&*file.table);
            return;
        }
        stop_past(std::to_string(limits::toml_values) + " values");
    }
    report.note_unread_file();
}

void Folders::read_game(const fs::path& folder, const Drafts* drafts, const Place& wanted_at, Report& report) {
    const auto refuse = [&](std::string message) {
        report.add(wanted_at, std::move(message));
        report.note_unread_file();
    };
    std::error_code error;
    // Or else any folder with a game somewhere in it could be named as a base, to reach its other files.
    const bool is_base = !roots_.empty();
    if (is_base && fs::is_directory(folder, error) && !fs::is_regular_file(folder / "game.toml", error)) {
        refuse("the base " + in_quotes(folder.string()) + " is no game: it has no game.toml");
        return;
    }
    error.clear();
    const std::vector<fs::path> paths = drafts != nullptr ? std::vector<fs::path>() : toml_files(folder, error);
    const fs::path root = error ? fs::path() : fs::canonical(folder, error);
    if (error || std::ranges::find(roots_, root) != roots_.end()) {
        const char* hint = is_base ? "; a base is a folder, or \"enfilade\" for the shipped game" : "";
        refuse(error ? "cannot read the folder " + in_quotes(folder.string()) + ": " + error.message() + hint
                     : "the bases go round in a circle");
        return;
    }
    if (roots_.size() > limits::bases) {
        refuse("the game stands on more than " + std::to_string(limits::bases) + " bases");
        return;
    }
    std::vector<const Node*> tops;
    for (const fs::path& path : paths) {
        read_toml(path, root, nullptr, tops, report);
    }
    if (drafts != nullptr) {
        for (const auto& [name, text] : *drafts) {
            read_toml(folder / name, root, text.get(), tops, report);
        }
    }
    if (is_base && !report.has_unread_file() &&
        std::ranges::none_of(tops, [](const Node* top) { return top->find("game") != nullptr; })) {
        refuse("the base " + in_quotes(folder.string()) + " is no game: none of its TOML files has a [game] table");
        return;
    }
    roots_.push_back(root);
    Node table = combined(tops, report);
    read_base(table, root, report);
    tables_.push_back(std::move(table));
}

void Folders::read_base(const Node& table, const fs::path& root, Report& report) {
    const Node* game = table.find("game");
    if (const Node* base = game != nullptr ? game->find("base") : nullptr; base != nullptr && !base->text.empty()) {
        const fs::path path = base->text == "enfilade" ? shipped_files() / "content" : root / with_slashes(base->text);
        std::error_code error;
        const fs::path resolved = fs::weakly_canonical(path, error);
        read_game(error ? path : resolved, nullptr, base->place, report);
    }
}

Result<Bytes> Folders::read(std::string_view path) const {
    const fs::path relative = with_slashes(path).lexically_normal();
    const Error outside{in_quotes(path) + " is not within the game's folder"};
    if (std::ranges::any_of(path, [](char letter) { return static_cast<unsigned char>(letter) < ' '; })) {
        return Error{"the path has a control character, as a backslash within \" \" makes; write paths with /"};
    }
    const bool has_drive = path.size() > 2 && path[1] == ':' && (path[2] == '/' || path[2] == '\\');
    if (relative.is_absolute() || has_drive || climbs(relative)) {
        return outside;
    }
    for (const fs::path& root : roots_) {
        std::error_code error;
        const fs::path real = fs::canonical(root / relative, error);
        if (error) {
            continue;
        }
        if (climbs(real.lexically_relative(root))) {
            return outside;
        }
        Result<Bytes> bytes = read_file(real, limits::asset_file_bytes);
        if (!bytes) {
            return Error{in_quotes(path) + ": " + bytes.error().message};
        }
        return bytes;
    }
    return Error{"there is no file " + in_quotes(path) + "; paths start at the game's folder, and letter case counts" +
                 (roots_.empty() ? "" : near_miss(roots_.front(), relative))};
}

}  // namespace enfilade
