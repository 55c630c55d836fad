#pragma once

#include "editor/model/workbench.hpp"

/// What menus, hotkeys and buttons do. Each that needs a name or a second thought asks by a dialog.
namespace enfilade::editor {

/// "Cancel" is added to its answers.
void ask_name(Workbench& bench, std::string title, std::string name, const std::string& verb,
              std::function<Result<>(const std::string&)> act);

/// `parent` may be empty.
void ask_to_create(Workbench& bench, const std::string& kind, const std::string& parent = {});
/// An entry of the map at `path`, which is then made the detail if `picks_it_out`.
void ask_to_add(Workbench& bench, const KeyPath& address, const KeyPath& path, const std::string& name,
                const Json& value, bool picks_it_out);
void ask_to_copy(Workbench& bench, const KeyPath& address);
/// Of a definition or, with a path, of an entry of a map within it.
void ask_to_rename(Workbench& bench, const KeyPath& address, const KeyPath& path = {});
/// It asks only if something mentions what is to go, or if that is a whole definition.
void delete_things(Workbench& bench, const std::vector<KeyPath>& addresses);
void delete_within(Workbench& bench, const KeyPath& address, const KeyPath& path);

// These act on the detail if there is one, or else on the selection.
[[nodiscard]] bool may_rename_selection(Workbench& bench);
void rename_selection(Workbench& bench);
void delete_selection(Workbench& bench);
/// Objects are copied at once, beside the originals.
void duplicate_selection(Workbench& bench);

void undo(Workbench& bench);
void redo(Workbench& bench);

}  // namespace enfilade::editor
