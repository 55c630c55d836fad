#include "editor/model/commands.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace enfilade::editor {
namespace {

std::string called(const KeyPath& address) {
    return address.size() == 4 ? in_quotes(address[3]) : address[0] + " " + in_quotes(address.back());
}

/// Empty if nothing but what goes with them mentions any.
std::string mentions_in_words(const Workbench& bench, const std::vector<KeyPath>& doomed) {
    constexpr std::size_t most_listed = 8;
    std::vector<std::string> places;
    for (const KeyPath& path : doomed) {
        for (const Mention& mention : mentions_of(bench.catalogue(), referent_at(path), true)) {
            const KeyPath place = mention.address / mention.path;
            const bool is_a_connection = path.size() == 5 && begins_with(place, head_of(path, 4));
            if (!is_a_connection &&
                std::ranges::none_of(doomed, [&](const KeyPath& other) { return begins_with(place, other); })) {
                places.push_back(dotted(place));
            }
        }
    }
    std::string words = places.empty() ? "" : "These would be left naming nothing:\n";
    for (std::size_t i = 0; i < std::min(places.size(), most_listed); ++i) {
        words += "\n" + places[i];
    }
    return places.size() > most_listed ? words + "\nand " + std::to_string(places.size() - most_listed) + " more"
                                       : words;
}

void confirm_deletion(Workbench& bench, const std::string& what, std::string warning, const Workbench::Work& work) {
    const auto act = [&bench, what, work](const std::string& /*typed*/) {
        return bench.change("Delete " + what, work);
    };
    if (warning.empty()) {
        std::ignore = act("");
    } else {
        bench.dialogs.push_back({"Delete " + what + "?", std::move(warning), {{"Delete", act}, {"Cancel"}}});
    }
}

/// The detail, if that is an entry of a list or a map.
KeyPath selected_entry(Workbench& bench) {
    const Sheet* sheet = bench.selected_sheet();
    const std::optional<Slot> outer = sheet != nullptr && !bench.detail.empty()
                                          ? sheet->find(head_of(bench.detail, bench.detail.size() - 1))
                                          : std::nullopt;
    return outer && (outer->type->form == Form::map || outer->type->form == Form::list) ? bench.detail : KeyPath();
}

/// In the order in which it is written, if it is all the game's own.
Json copy_of(Project::Edit& edit, const Workbench& bench, const Sheet& sheet) {
    Json table = sheet.is_inherited() ? bench.catalogue().alone(sheet.address()) : edit.get(sheet.address());
    table.erase("formerly");
    Json ordered = Json::object();
    if (table.contains(sheet.parent_key())) {
        ordered[sheet.parent_key()] = table[sheet.parent_key()];
    }
    for (const Slot& slot : sheet.is_inherited() ? sheet.children(sheet.root()) : std::vector<Slot>()) {
        if (table.contains(slot.key())) {
            ordered[slot.key()] = table[slot.key()];
        }
    }
    ordered.update(table);
    return ordered;
}

Result<> rename_now(Workbench& bench, const KeyPath& address, const KeyPath& path, const std::string& name) {
    const Sheet* sheet = bench.sheet(address);
    if (sheet == nullptr) {
        return Error{"It is no longer there."};
    }
    Result<> done = bench.change("Rename " + (address / path).back(), [&](Project::Edit& edit) {
        return path.empty() ? rename_definition(edit, bench.catalogue(), address, name, bench.is_on_disk(address))
                            : rename_entry(edit, bench.catalogue(), *sheet, path, name);
    });
    if (!done || bench.project.is_installed()) {
        return done;
    }
    if (path.empty()) {
        bench.select(head_of(address, address.size() - 1) / name);
    } else if (begins_with(bench.detail, path)) {
        bench.detail[path.size() - 1] = name;
    }
    return done;
}

void duplicate_objects(Workbench& bench) {
    std::vector<KeyPath> copies;
    const Result<> done = bench.change("Duplicate", [&](Project::Edit& edit) {
        for (const KeyPath& address : bench.selected_objects()) {
            copies.push_back(bench.object(free_name(address.back(), [&](const std::string& name) {
                return !check_free(bench.catalogue(), bench.object(name)) || !edit.get(bench.object(name)).is_null();
            })));
            const Sheet& sheet = *bench.sheet(address);
            Json table = copy_of(edit, bench, sheet);
            const Vec3 position = sheet.read<Vec3>({"position"}, Vec3(0));
            table["position"] = with_changed_axes(*sheet.find({"position"})->given, tidy_json(position),
                                                  tidy_json(position + Vec3(1, 0, 1)));
            if (Result<> made = edit.set(copies.back(), table); !made) {
                return made;
            }
        }
        return Result<>();
    });
    if (done && !copies.empty()) {
        bench.selection = copies;
        bench.detail.clear();
    }
}

void retrace(Workbench& bench, const std::string& verb, const std::string& label, Result<> (Project::*step)()) {
    const Result<> done = label.empty() ? Result<>() : (bench.project.*step)();
    bench.tell(!done           ? done.error().message
               : label.empty() ? "Nothing to be " + lower_case(verb)
                               : verb + ": " + label,
               !done);
}

}  // namespace

void ask_name(Workbench& bench, std::string title, std::string name, const std::string& verb,
              std::function<Result<>(const std::string&)> act) {
    if (bench.project.is_installed() && bench.on_installed) {
        bench.on_installed();
        return;
    }
    const auto tidily = [act = std::move(act)](const std::string& typed) { return act(std::string(trimmed(typed))); };
    bench.dialogs.push_back({std::move(title), "", {{verb, tidily}, {"Cancel"}}, std::move(name)});
}

void ask_to_create(Workbench& bench, const std::string& kind, const std::string& parent) {
    const std::string title = "New " + kind + (parent.empty() ? "" : " that extends " + in_quotes(parent));
    ask_name(bench, title, free_name(bench.catalogue(), {kind}, parent.empty() ? "new_" + kind : parent), "Create",
             [&bench, kind, parent](const std::string& name) {
                 const Json fresh = kind == LevelId::kind ? new_level(bench.catalogue(), name) : Json::object();
                 return bench.create("Create " + name, {kind, name},
                                     parent.empty() ? fresh : Json{{"extends", parent}});
             });
}

void ask_to_add(Workbench& bench, const KeyPath& address, const KeyPath& path, const std::string& name,
                const Json& value, bool picks_it_out) {
    const auto is_taken = [&bench, address, path](const std::string& key) {
        const Sheet* sheet = bench.sheet(address);
        return sheet != nullptr && json_at(*sheet->root().given, path).contains(key);
    };
    const auto add = [&bench, address, path, value, picks_it_out, is_taken](const std::string& key) -> Result<> {
        const Sheet* sheet = bench.sheet(address);
        if (sheet == nullptr || is_taken(key)) {
            return Error{sheet == nullptr ? "It is no longer there." : "The name " + in_quotes(key) + " is taken."};
        }
        Result<> done = check_spelling(key);
        done = done ? bench.change("Add " + key,
                                   [&](Project::Edit& edit) { return set_value(edit, *sheet, path / key, value); })
                    : done;
        if (done && picks_it_out) {
            bench.select(address, path / key);
        }
        return done;
    };
    ask_name(bench, "Add to " + dotted(path), free_name(name, is_taken), "Add", add);
}

void ask_to_copy(Workbench& bench, const KeyPath& address) {
    const KeyPath shelf = head_of(address, address.size() - 1);
    ask_name(bench, "Copy " + called(address), free_name(bench.catalogue(), shelf, address.back()), "Copy",
             [&bench, address, shelf](const std::string& name) {
                 const Sheet* sheet = bench.sheet(address);
                 Result<> done = bench.change("Copy " + address.back(), [&](Project::Edit& edit) {
                     return sheet == nullptr ? Error{"It is no longer there."}
                                             : create_definition(edit, bench.catalogue(), shelf / name,
                                                                 copy_of(edit, bench, *sheet));
                 });
                 if (done) {
                     bench.select(shelf / name);
                 }
                 return done;
             });
}

void ask_to_rename(Workbench& bench, const KeyPath& address, const KeyPath& path) {
    ask_name(bench, "Rename " + (path.empty() ? called(address) : in_quotes(path.back())), (address / path).back(),
             "Rename",
             [&bench, address, path](const std::string& name) { return rename_now(bench, address, path, name); });
}

void delete_things(Workbench& bench, const std::vector<KeyPath>& addresses) {
    const Sheet* first = addresses.empty() || addresses[0].size() < 2 ? nullptr : bench.sheet(addresses[0]);
    if (first == nullptr) {
        return;
    }
    std::string warning;
    if (addresses[0].size() == 2 && first->is_inherited()) {
        warning = first->root().is_own() ? "The base game has it too, so only this game's changes to it go." : "";
    } else {
        warning = mentions_in_words(bench, addresses);
        warning = warning.empty() && addresses[0].size() == 2 ? "Nothing names it." : warning;
    }
    confirm_deletion(bench,
                     addresses.size() == 1 ? called(addresses[0]) : std::to_string(addresses.size()) + " objects",
                     warning, [&bench, addresses](Project::Edit& edit) {
                         Result<> done;
                         for (const KeyPath& address : addresses) {
                             done = done ? delete_definition(edit, bench.catalogue(), address) : done;
                         }
                         return done;
                     });
}

void delete_within(Workbench& bench, const KeyPath& address, const KeyPath& path) {
    confirm_deletion(bench, in_quotes(dotted(path)), mentions_in_words(bench, {address / path}),
                     [&bench, address, path](Project::Edit& edit) {
                         const Sheet* sheet = bench.sheet(address);
                         if (begins_with(bench.detail, path)) {
                             bench.detail = head_of(path, path.size() - 1);
                         }
                         return sheet != nullptr ? delete_entry(edit, *sheet, path) : Result<>();
                     });
}

bool may_rename_selection(Workbench& bench) {
    const Sheet* sheet = bench.selected_sheet();
    if (sheet == nullptr || bench.detail.empty()) {
        return sheet != nullptr && sheet->address().size() > 1;
    }
    const KeyPath entry = selected_entry(bench);
    const std::optional<Slot> map = entry.empty() ? std::nullopt : sheet->find(head_of(entry, entry.size() - 1));
    return map && map->type->form == Form::map && map->type->key().form == Form::text && map->field->named.empty();
}

void rename_selection(Workbench& bench) {
    if (may_rename_selection(bench)) {
        ask_to_rename(bench, bench.selection.back(), selected_entry(bench));
    }
}

void delete_selection(Workbench& bench) {
    if (bench.detail.empty()) {
        delete_things(bench, bench.selection);
    } else if (const KeyPath entry = selected_entry(bench); !entry.empty()) {
        delete_within(bench, bench.selection.back(), entry);
    }
}

void duplicate_selection(Workbench& bench) {
    if (!bench.selected_objects().empty()) {
        duplicate_objects(bench);
    } else if (!bench.selection.empty() && bench.selection.back().size() == 2 && bench.detail.empty()) {
        ask_to_copy(bench, bench.selection.back());
    }
}

void undo(Workbench& bench) {
    retrace(bench, "Undone", bench.project.undo_label(), &Project::undo);
}

void redo(Workbench& bench) {
    retrace(bench, "Redone", bench.project.redo_label(), &Project::redo);
}

}  // namespace enfilade::editor
