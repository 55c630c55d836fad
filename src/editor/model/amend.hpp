#pragma once

#include "editor/model/sheet.hpp"
#include "editor/project/project.hpp"

/// Changes to one definition, by the paths of its slots. Each writes no more than it must into the game's own table.
namespace enfilade::editor {

Result<> set_value(Project::Edit& edit, const Sheet& sheet, const KeyPath& path, const Json& value);
/// Takes away what the definition itself says, so that what it inherits shows again.
Result<> revert_value(Project::Edit& edit, const Sheet& sheet, const KeyPath& path);
/// Takes it away even if it is inherited. The later elements of a list move up.
Result<> remove_value(Project::Edit& edit, const Sheet& sheet, const KeyPath& path);
/// Of an entry of a map. It changes nothing that refers to it.
Result<> rename_key(Project::Edit& edit, const Sheet& sheet, const KeyPath& path, const std::string& key);
/// Sets and removes whatever differs between two spelled-out values of one slot.
Result<> set_difference(Project::Edit& edit, const Sheet& sheet, const KeyPath& path, const Json& before,
                        const Json& after);

/// Adds a text to the list at `where`, or takes it out. An empty list goes.
Result<> set_listed(Project::Edit& edit, const KeyPath& where, const std::string& text, bool is_listed);

/// A vector as it is written, with just those axes replaced in which `after` differs from `before`. So the others keep
/// their spelling, unit and all.
[[nodiscard]] Json with_changed_axes(Json written, const Json& before, const Json& after);
/// With one element moved, so that it then has the place `to`.
[[nodiscard]] Json reordered(Json list, std::size_t from, std::size_t to);

}  // namespace enfilade::editor
