#include "editor/project/folder_edit.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace enfilade::editor {
namespace {

/// Names that begin alike for at least so many letters are taken to belong together.
constexpr std::size_t least_kinship = 3;

/// Where two files set one value, which is a problem for the loader to report, the first counts.
Json added_up(std::span<const Json* const> values) {
    if (values.size() == 1 || !values.front()->is_object()) {
        return *values.front();
    }
    std::vector<std::string_view> keys;
    std::map<std::string_view, std::vector<const Json*>> entries;
    for (const Json* table : values) {
        for (auto entry = table->begin(); table->is_object() && entry != table->end(); ++entry) {
            std::vector<const Json*>& same_key = entries[entry.key()];
            same_key.push_back(&*entry);
            if (same_key.size() == 1) {
                keys.emplace_back(entry.key());
            }
        }
    }
    // A table that grows copies all that it holds, so it is given its size first.
    Json whole = Json::object();
    auto& pairs = whole.get_ref<Json::object_t&>();
    pairs.reserve(keys.size());
    for (const std::string_view key : keys) {
        pairs.emplace_back(key, added_up(entries.at(key)));
    }
    return whole;
}

std::string file_named_for(std::string_view name) {
    std::string stem;
    while (!name.empty() && stem.size() < 100) {
        const std::string_view letter = first_letter(name);
        const bool is_unsafe = static_cast<unsigned char>(letter.front()) < ' ' ||
                               letter.find_first_of(R"(./\:*?"<>|)") != std::string_view::npos;
        stem += is_unsafe ? "_" : letter;
        name.remove_prefix(letter.size());
    }
    return (stem.empty() ? "_" : stem) + ".toml";
}

/// Whether a text that does not parse may have something to say on a definition. It would have to name it.
bool may_define(std::string text, const KeyPath& path) {
    std::erase(text, '\0');  // UTF-16
    const std::size_t keys = std::min<std::size_t>(path.size(), !path.empty() && path.front() == "game" ? 1 : 2);
    return std::ranges::all_of(std::span(path).first(keys), [&](const std::string& key) {
        const bool may_be_spelled_otherwise = dotted_keys({&key, 1}) != key;
        return may_be_spelled_otherwise || text.find(key) != std::string::npos;
    });
}

Error unparsed(const std::string& name, const ParsedDraft& file) {
    return {name + " must be mended first, since this change may concern it: " + file.trouble.message};
}

}  // namespace

void bring_up_to_date(ParsedDrafts& parsed, const Drafts& drafts) {
    std::erase_if(parsed, [&](const auto& file) {
        const auto draft = drafts.find(file.first);
        return draft == drafts.end() || draft->second != file.second.text;
    });
    for (const auto& [name, text] : drafts) {
        if (!parsed.contains(name)) {
            const Result<TomlText> toml = TomlText::parse(name, text);
            parsed[name] = {text, toml ? std::optional(*toml) : std::nullopt, toml.error()};
        }
    }
}

const Json& FolderEdit::in_file(const std::string& name, Keys path) const {
    return json_at(files_.at(name).toml->meaning(), path);
}

std::vector<std::string> FolderEdit::files_with(Keys path) const {
    std::vector<std::string> names;
    for (const auto& [name, file] : files_) {
        if (file.toml && !json_at(file.toml->meaning(), path).is_null()) {
            names.push_back(name);
        }
    }
    return names;
}

Json FolderEdit::get(const KeyPath& path) const {
    std::vector<const Json*> values;
    for (const std::string& name : files_with(path)) {
        values.push_back(&in_file(name, path));
    }
    return values.empty() ? Json() : added_up(values);
}

Result<> FolderEdit::check_in_reach(const KeyPath& path) const {
    for (const auto& [name, file] : files_) {
        if (!file.toml && may_define(*file.text, path)) {
            return unparsed(name, file);
        }
    }
    return {};
}

std::string FolderEdit::nearest_kin(Keys holder, const std::string& key, bool is_table) const {
    std::string best;
    std::pair<std::size_t, std::size_t> best_score;
    for (const std::string& name : files_with(holder)) {
        std::size_t likest = 0;
        std::size_t alike = 0;
        const Json& table = in_file(name, holder);
        for (auto entry = table.begin(); table.is_object() && entry != table.end(); ++entry) {
            const auto shared = static_cast<std::size_t>(std::ranges::mismatch(key, entry.key()).in1 - key.begin());
            likest = std::max(likest, is_table && shared >= least_kinship ? shared : 0);
            // A definition's tables are in all of its files, and its plain values in the main one.
            alike += entry->is_object() == (is_table && holder.size() != 2) ? 1 : 0;
        }
        if (const std::pair score(holder.size() != 2 ? likest : 0, alike); best.empty() || score > best_score) {
            best = name;
            best_score = score;
        }
    }
    return best;
}

std::string FolderEdit::home_for(const KeyPath& path, const Json& value) const {
    std::size_t depth = path.size() - 1;
    while (depth > 0 && files_with(Keys(path).first(depth)).empty()) {
        --depth;
    }
    if (depth <= 1 && path.size() > 1 && path.front() == "level") {
        return levels_folder_ + file_named_for(path[1]);
    }
    if (depth == 0) {
        return file_named_for(path.front());
    }
    return nearest_kin(Keys(path).first(depth), path[depth], depth + 1 < path.size() || value.is_object());
}

Result<> FolderEdit::change(const std::string& name, const std::function<Result<TomlText>(const TomlText&)>& work) {
    const auto file = files_.find(name);
    const bool exists = file != files_.end();
    if (exists && !file->second.toml) {
        return unparsed(name, file->second);
    }
    const Result<TomlText> changed =
        work(exists ? *file->second.toml : *TomlText::parse(name, std::make_shared<const std::string>()));
    if (!changed) {
        return changed.error();
    }
    before_call_.try_emplace(name, exists ? std::optional(file->second) : std::nullopt);
    files_.insert_or_assign(name, ParsedDraft{changed->text(), *changed});
    return {};
}

Result<> FolderEdit::erase_in(const std::string& name, const KeyPath& path) {
    // No file needs to say that a kind exists, or a table that another file has too.
    std::size_t needless = path.size() - 1;
    while (needless > 1 && files_with(Keys(path).first(needless)).size() < 2) {
        --needless;
    }
    return change(name, [&](const TomlText& text) { return text.erase(path, needless); });
}

Result<> FolderEdit::put_entries(const KeyPath& path, const Json& table) {
    const Json present = get(path);
    KeyPath inner = path;
    inner.emplace_back();
    for (const auto& [key, value] : table.items()) {
        inner.back() = key;
        if (same_meaning(json_at(present, {&key, 1}), value)) {
            continue;
        }
        if (Result<> done = put(inner, value); !done) {
            return done;
        }
    }
    for (const auto& [key, value] : present.items()) {
        inner.back() = key;
        if (Result<> done = table.contains(key) ? Result<>() : put(inner, nullptr); !done) {
            return done;
        }
    }
    return {};
}

Result<> FolderEdit::put(const KeyPath& path, const Json& value) {
    std::vector<std::string> names = path.empty() ? std::vector<std::string>() : files_with(path);
    const bool are_tables = value.is_object() && std::ranges::all_of(names, [&](const std::string& name) {
                                return in_file(name, path).is_object();
                            });
    const bool holds_definitions = path.empty() || (path.size() == 1 && path.front() != "game");
    if (are_tables && (names.size() > 1 || holds_definitions)) {
        Result<> done = put_entries(path, value);
        if (!done || path.empty() || !files_with(path).empty()) {
            return done;
        }
        names.clear();
    }
    for (; names.size() > (value.is_null() ? 0 : 1); names.pop_back()) {
        if (Result<> done = erase_in(names.back(), path); !done) {
            return done;
        }
    }
    if (value.is_null()) {
        return {};
    }
    return change(names.empty() ? home_for(path, value) : names.front(),
                  [&](const TomlText& text) { return text.set(path, value); });
}

Result<> FolderEdit::all_or_nothing(const std::function<Result<>()>& work) {
    before_call_.clear();
    Result<> done = work();
    if (!done) {
        for (auto& [name, before] : before_call_) {
            before ? void(files_.insert_or_assign(name, std::move(*before))) : void(files_.erase(name));
        }
    }
    return done;
}

Result<> FolderEdit::set(const KeyPath& path, const Json& value) {
    if (path.empty() && !value.is_object()) {
        return Error{"a game's files together are a table"};
    }
    const Result<> in_reach = check_in_reach(path);
    return in_reach ? all_or_nothing([&] { return put(path, value); }) : in_reach;
}

Result<> FolderEdit::rename(const KeyPath& path, const std::string& key) {
    if (path.empty()) {
        return Error{"there is no key to rename"};
    }
    KeyPath renamed = path;
    renamed.back() = key;
    for (const KeyPath& touched : {path, renamed}) {
        if (Result<> in_reach = check_in_reach(touched); !in_reach) {
            return in_reach;
        }
    }
    const std::vector<std::string> names = files_with(path);
    if (names.empty()) {
        return Error{"cannot rename " + dotted_keys(path) + ": no file of this folder has it"};
    }
    if (const std::vector<std::string> others = files_with(renamed); renamed != path && !others.empty()) {
        return Error{others.front() + ": cannot rename " + dotted_keys(path) + ": " + in_quotes(key) + " is taken"};
    }
    return all_or_nothing([&]() -> Result<> {
        for (const std::string& name : names) {
            if (Result<> done = change(name, [&](const TomlText& text) { return text.rename(path, key); }); !done) {
                return done;
            }
        }
        return {};
    });
}

}  // namespace enfilade::editor
