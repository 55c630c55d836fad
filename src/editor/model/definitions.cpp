#include "editor/model/definitions.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "editor/model/graphs.hpp"
#include "enfilade/rules/limbs/anatomy.hpp"

namespace enfilade::editor {
namespace {

bool lists(const Json& list, const std::string& text) {
    return list.is_array() && std::ranges::any_of(list, [&](const Json& item) { return item == text; });
}

/// The definition that once had this name, or nothing.
std::string former_bearer(const Catalogue& catalogue, const KeyPath& address) {
    if (address.size() == 2) {
        const auto index = catalogue.names().index_of(address[0], address[1]);
        return index ? std::string(catalogue.names().name_of(address[0], *index)) : std::string();
    }
    const Json shelf = catalogue.own(head_of(address, 3));
    for (const auto& [name, table] : shelf.items()) {
        if (lists(entry_of(table, "formerly"), address.back())) {
            return name;
        }
    }
    return {};
}

/// Whatever inherits the entry at `path` may add to it, or remove it, under the same name.
Result<> rename_in_heirs(Project::Edit& edit, const Catalogue& catalogue, const KeyPath& address, const KeyPath& path,
                         const std::string& name) {
    Result<> done;
    for (const KeyPath& heir : with_heirs(catalogue, address)) {
        done = !done || edit.get(heir / path).is_null() ? done : edit.rename(heir / path, name);
        const Json removals = heir == address ? Json() : edit.get(heir / "remove");
        for (const auto& [index, removal] : removals.items()) {
            if (KeyPath removed = undotted(text_in(removal)); done && begins_with(removed, path)) {
                removed[path.size() - 1] = name;
                done = edit.set(heir / "remove" / index, dotted(removed));
            }
        }
    }
    return done;
}

/// Sets each `field` of the entries of a map that holds `from`.
Result<> replace_in_entries(Project::Edit& edit, const Sheet& sheet, const KeyPath& map, const std::string& field,
                            const std::string& from, const std::string& to, bool only_own) {
    Result<> done;
    for (const auto& [key, entry] : json_at(only_own ? *sheet.root().own : *sheet.root().given, map).items()) {
        done = done && entry_of(entry, field) == from ? set_value(edit, sheet, map / key / field, to) : done;
    }
    return done;
}

/// Its children and its subtargets follow it, and it keeps the part of the model that it had by its old name.
Result<> follow_limb(Project::Edit& edit, const Catalogue& catalogue, const Sheet& sheet, const Slot& limb,
                     const std::string& name) {
    Result<> done = entry_of(limb.value(), "parts").empty()
                        ? set_value(edit, sheet, limb.path / "parts", Json::array({limb.key()}))
                        : Result<>();
    const std::vector<KeyPath> anatomies = with_heirs(catalogue, sheet.address());
    for (const KeyPath& anatomy : anatomies) {
        done = done ? replace_in_entries(edit, *open_sheet(catalogue, anatomy), {"limbs"}, "parent", limb.key(), name,
                                         anatomy != sheet.address())
                    : done;
    }
    for (const std::string& prefab : catalogue.list({"prefab"})) {
        const std::unique_ptr<Sheet> bearer = open_sheet(catalogue, {"prefab", prefab});
        const KeyPath its{"anatomy", text_in(json_at(*bearer->root().given, KeyPath{"anatomy", "name"}))};
        if (done && std::ranges::find(anatomies, its) != anatomies.end()) {
            done = replace_in_entries(edit, *bearer, {"targetable", "subtargets"}, "limb", limb.key(), name, false);
        }
    }
    return done;
}

}  // namespace

Result<> check_spelling(const std::string& name) {
    const bool is_sound = !name.empty() && name.find_first_of(".#") == std::string::npos &&
                          std::ranges::none_of(name, [](unsigned char letter) { return letter < ' '; });
    return is_sound ? Result<>() : Error{"A name must not be empty, or hold a dot or #."};
}

Result<> check_free(const Catalogue& catalogue, const KeyPath& address) {
    if (Result<> spelling = check_spelling(address.back()); !spelling) {
        return spelling;
    }
    if (catalogue.find(address)) {
        return Error{"The name " + in_quotes(address.back()) + " is taken."};
    }
    const std::string bearer = former_bearer(catalogue, address);
    return bearer.empty() ? Result<>()
                          : Error{"Old saves know " + in_quotes(bearer) + " as " + in_quotes(address.back()) +
                                  ", so that name is taken."};
}

std::string free_name(const std::string& wanted, const std::function<bool(const std::string&)>& is_taken) {
    const std::size_t end = wanted.find_last_not_of("0123456789");
    const bool is_numbered = end != std::string::npos && end + 1 < wanted.size() && wanted[end] == '_';
    const std::string stem = is_numbered ? wanted.substr(0, end) : wanted;
    std::string name = wanted;
    for (int number = 2; is_taken(name); ++number) {
        name = stem + "_" + std::to_string(number);
    }
    return name;
}

std::string free_name(const Catalogue& catalogue, const KeyPath& shelf, const std::string& wanted) {
    return free_name(check_spelling(wanted) ? wanted : "new",
                     [&](const std::string& name) { return !check_free(catalogue, shelf / name); });
}

Result<> create_definition(Project::Edit& edit, const Catalogue& catalogue, const KeyPath& address, const Json& table) {
    const Result<> is_free = check_free(catalogue, address);
    return is_free ? edit.set(address, table) : is_free;
}

Result<> rename_definition(Project::Edit& edit, const Catalogue& catalogue, const KeyPath& address,
                           const std::string& name, bool keeps_alias) {
    const std::optional<Catalogue::Written> written = catalogue.find(address);
    if (!written || name == address.back()) {
        return {};
    }
    if (written->is_inherited) {
        return Error{in_quotes(address.back()) + " is inherited, so it keeps its name here. Rename a copy of it."};
    }
    const KeyPath renamed = head_of(address, address.size() - 1) / name;
    const bool goes_back = lists(entry_of(written->own, "formerly"), name);
    Result<> done = goes_back ? Result<>() : check_free(catalogue, renamed);
    done = done ? rename_mentions(edit, catalogue, referent_at(address), name) : done;
    if (done) {
        done = address.size() == 2
                   ? edit.rename(address, name)
                   : rename_in_heirs(edit, catalogue, head_of(address, 2), {address[2], address[3]}, name);
    }
    done = done ? set_listed(edit, renamed / "formerly", address.back(), keeps_alias) : done;
    return done ? set_listed(edit, renamed / "formerly", name, false) : done;
}

Result<> delete_definition(Project::Edit& edit, const Catalogue& catalogue, const KeyPath& address) {
    const std::optional<Catalogue::Written> written = catalogue.find(address);
    if (!written) {
        return {};
    }
    if (written->own.is_null() && address.size() == 2) {
        return Error{in_quotes(address.back()) + " belongs to the base game, so it cannot be deleted here."};
    }
    Result<> erased = written->own.is_null() ? Result<>() : edit.set(address, nullptr);
    // Of a base's level, nothing need be left.
    for (std::size_t depth = address.size() - 1; depth > 1 && catalogue.find(head_of(address, 2))->is_inherited;
         --depth) {
        erased = erased && edit.get(head_of(address, depth)) == Json::object()
                     ? edit.set(head_of(address, depth), nullptr)
                     : erased;
    }
    return erased && written->is_inherited && address.size() > 2
               ? set_listed(edit, head_of(address, 2) / "remove", address[2] + "." + address[3], true)
               : erased;
}

Result<> rename_entry(Project::Edit& edit, const Catalogue& catalogue, const Sheet& sheet, const KeyPath& path,
                      const std::string& name) {
    const std::optional<Slot> slot = sheet.find(path);
    if (!slot || name == path.back()) {
        return {};
    }
    if (!sheet.find(head_of(path, path.size() - 1) / name)->given->is_null()) {
        return Error{"The name " + in_quotes(name) + " is taken."};
    }
    const Referent referent = referent_at(sheet.address(), path);
    Result<> done = check_spelling(name);
    if (done && slot->is<Waypoint>()) {
        done = graph_in(sheet, path[1]).rename(path.back(), name);
    }
    if (done && (!referent.what.empty() || slot->is<Limb>()) && !slot->inherited->is_null()) {
        done = Error{in_quotes(path.back()) + " is inherited, so it keeps its name here."};
    }
    done = done ? rename_mentions(edit, catalogue, referent, name) : done;
    done = done && slot->is<Limb>() ? follow_limb(edit, catalogue, sheet, *slot, name) : done;
    // Within a shorthand, or inherited, it has no key of its own to change.
    if (done && (!slot->inherited->is_null() || edit.get(sheet.address() / path).is_null())) {
        done = rename_key(edit, sheet, path, name);
    }
    return done && sheet.address().size() > 1 ? rename_in_heirs(edit, catalogue, sheet.address(), path, name) : done;
}

Result<> delete_entry(Project::Edit& edit, const Sheet& sheet, const KeyPath& path) {
    const std::optional<Slot> slot = sheet.find(path);
    if (slot && slot->is<Waypoint>() && referent_at(sheet.address(), path).what == "waypoint") {
        return change_graph(edit, sheet, path[1], [&](WaypointGraph& graph) { return graph.remove(path.back()); });
    }
    return remove_value(edit, sheet, path);
}

Json new_level(const Catalogue& catalogue, const std::string& title) {
    std::optional<std::pair<bool, std::string>> best;
    for (const std::string& prefab : catalogue.list({"prefab"})) {
        // The one that others extend is the game's own.
        if (const auto written = catalogue.find({"prefab", prefab}); written->whole.contains("player")) {
            const std::pair rank(!written->parent.empty(), prefab);
            best = best ? std::min(*best, rank) : rank;
        }
    }
    Json level{{"title", title}};
    if (best) {
        level["objects"][best->second] = {{"prefab", best->second}, {"position", {0, 0, 8}}};
    }
    return level;
}

}  // namespace enfilade::editor
