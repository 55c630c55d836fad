#include "editor/model/amend.hpp"

#include <algorithm>

#include "content/merge.hpp"
#include "core/text.hpp"

namespace enfilade::editor {
namespace {

/// Null erases.
void put_at(Json& table, std::span<const std::string> path, const Json& value) {
    const std::string& key = path.front();
    if (table.is_array() && !entry_of(table, key).is_null()) {
        const auto index = static_cast<std::size_t>(&entry_of(table, key) - &table.front());
        if (path.size() > 1) {
            put_at(table[index], path.subspan(1), value);
        } else if (value.is_null()) {
            table.erase(index);
        } else {
            table[index] = value;
        }
        return;
    }
    if (value.is_null() && !table.contains(key)) {
        return;
    }
    if (!table.is_object()) {
        table = Json::object();
    }
    if (path.size() > 1) {
        put_at(table[key], path.subspan(1), value);
    } else if (value.is_null()) {
        table.erase(key);
    } else {
        table[key] = value;
    }
}

/// The definition's own table, spelled out, from when it is read until it is written back.
class OwnTable {
public:
    OwnTable(Project::Edit& edit, const Sheet& sheet)
        : edit_(edit),
          sheet_(sheet),
          before_(edit.get(sheet.address())),
          table_(before_.is_null() ? Json::object() : spelled(before_, sheet.type(), sheet.names())) {}

    /// What is inherited whole or not at all is taken over first.
    void put(const Slot& slot, const Json& value) {
        if (const KeyPath unit = head_of(slot.path, slot.unit_depth);
            slot.unit != nullptr && json_at(table_, unit).is_null()) {
            put_at(table_, unit, *slot.unit);
        }
        put_at(table_, slot.path, value);
    }
    void put(const KeyPath& path, const Json& value) { put_at(table_, path, value); }

    /// Tables round a path that say nothing now, and whose presence says nothing either, go.
    void prune(KeyPath path) {
        for (path.pop_back(); !path.empty() && json_at(table_, path) == Json::object(); path.pop_back()) {
            const std::optional<Slot> slot = sheet_.find(path);
            const bool is_there_anyway = slot && slot->unit == nullptr && !slot->inherited->is_null();
            if (!slot || (!is_there_anyway && (slot->is_optional || slot->is_entry || slot->field->is_required))) {
                return;
            }
            put_at(table_, path, nullptr);
        }
    }

    Result<> write() {
        const KeyPath& address = sheet_.address();
        if (table_.empty() && sheet_.is_inherited()) {
            return before_.is_null() ? Result<>() : edit_.set(address, nullptr);
        }
        const Json after =
            respelled(table_, before_.is_null() ? Json::object() : before_, sheet_.type(), sheet_.names());
        return edit_.set(address, after);
    }

private:
    Project::Edit& edit_;
    const Sheet& sheet_;
    Json before_;
    Json table_;
};

Error no_such_slot(const Sheet& sheet, const KeyPath& path) {
    return {in_quotes(dotted(sheet.address())) + " has no " + in_quotes(dotted(path))};
}

/// What only the old alternative has goes, and what the new one holds in another form starts afresh.
void change_alternative(OwnTable& own, const Sheet& sheet, const Slot& tag, const Json& name) {
    const std::size_t picked = alternative_named(*tag.type, text_in(name));
    const Type* next = picked < tag.type->alternatives.size() ? &tag.type->alternatives[picked]() : nullptr;
    for (const Slot& slot : sheet.children(*sheet.find(head_of(tag.path, tag.path.size() - 1)))) {
        const Field* kept = next != nullptr ? field_for(*next, slot.key()) : nullptr;
        if (slot.path == tag.path || field_for(*tag.type, slot.key()) == nullptr ||
            (kept != nullptr && &written_type(kept->type()) == slot.type)) {
            continue;
        }
        const bool is_in_the_way = kept != nullptr && !slot.inherited->is_null();
        own.put(slot, is_in_the_way ? entry_of(tidy_json(*next, Value(*next).data()), slot.key()) : Json());
    }
}

}  // namespace

Result<> set_value(Project::Edit& edit, const Sheet& sheet, const KeyPath& path, const Json& value) {
    const std::optional<Slot> slot = sheet.find(path);
    if (!slot || path.empty()) {
        return no_such_slot(sheet, path);
    }
    OwnTable own(edit, sheet);
    if (slot->is_tag) {
        change_alternative(own, sheet, *slot, value);
    }
    own.put(*slot, value);
    return own.write();
}

Result<> revert_value(Project::Edit& edit, const Sheet& sheet, const KeyPath& path) {
    OwnTable own(edit, sheet);
    if (const std::optional<Slot> slot = sheet.find(path); !slot) {
        own.put(path, nullptr);
    } else {
        if (slot->is_tag) {
            const bool inherits = slot->unit == nullptr && !slot->inherited->is_null();
            change_alternative(own, sheet, *slot, inherits ? *slot->inherited : *slot->fallback);
        }
        own.put(*slot, nullptr);
    }
    own.prune(path);
    return own.write();
}

Result<> remove_value(Project::Edit& edit, const Sheet& sheet, const KeyPath& path) {
    const std::optional<Slot> slot = sheet.find(path);
    if (const Result<> reverted = revert_value(edit, sheet, path);
        !reverted || !slot || slot->unit != nullptr || slot->inherited->is_null()) {
        return reverted;
    }
    if (sheet.address().size() == 1) {
        return set_value(edit, sheet, path, "");
    }
    Result<> listed = set_listed(edit, sheet.address() / "remove", dotted(path), true);
    // Removals within it would now find nothing to remove.
    for (const Json& other : edit.get(sheet.address() / "remove")) {
        if (listed && text_in(other).starts_with(dotted(path) + ".")) {
            listed = set_listed(edit, sheet.address() / "remove", other, false);
        }
    }
    return listed;
}

Result<> rename_key(Project::Edit& edit, const Sheet& sheet, const KeyPath& path, const std::string& key) {
    const std::optional<Slot> slot = sheet.find(path);
    if (!slot) {
        return no_such_slot(sheet, path);
    }
    if (slot->inherited->is_null() && !edit.get(sheet.address() / path).is_null()) {
        return edit.rename(sheet.address() / path, key);
    }
    const Result<> added = set_value(edit, sheet, head_of(path, path.size() - 1) / key, slot->value());
    return added ? remove_value(edit, sheet, path) : added;
}

Result<> set_difference(Project::Edit& edit, const Sheet& sheet, const KeyPath& path, const Json& before,
                        const Json& after) {
    if (same_meaning(before, after)) {
        return {};
    }
    if (!before.is_object() || !after.is_object()) {
        return after.is_null() ? remove_value(edit, sheet, path) : set_value(edit, sheet, path, after);
    }
    Json keys = after;
    keys.update(before);
    for (const auto& [key, value] : keys.items()) {
        if (Result<> done = set_difference(edit, sheet, path / key, entry_of(before, key), entry_of(after, key));
            !done) {
            return done;
        }
    }
    return {};
}

Result<> set_listed(Project::Edit& edit, const KeyPath& where, const std::string& text, bool is_listed) {
    Json list = edit.get(where);
    list = list.is_array() ? list : Json::array();
    const auto found = std::ranges::find(list, Json(text));
    if ((found != list.end()) == is_listed) {
        return {};
    }
    if (is_listed) {
        list.push_back(text);
    } else {
        list.erase(found);
    }
    return edit.set(where, list.empty() ? Json() : list);
}

Json with_changed_axes(Json written, const Json& before, const Json& after) {
    if (!written.is_array() || !before.is_array() || written.size() != after.size() || before.size() != after.size()) {
        return after;
    }
    for (std::size_t axis = 0; axis < after.size(); ++axis) {
        written[axis] = before[axis] == after[axis] ? written[axis] : after[axis];
    }
    return written;
}

Json reordered(Json list, std::size_t from, std::size_t to) {
    const Json moved = list.at(from);
    list.erase(from);
    list.insert(list.begin() + static_cast<std::ptrdiff_t>(std::min(to, list.size())), moved);
    return list;
}

}  // namespace enfilade::editor
