#pragma once

#include "editor/model/uses.hpp"

/// Making, renaming and deleting whole definitions, a level's objects, and entries that others name.
namespace enfilade::editor {

/// Whether a text may be a name. The error is in words for the designer.
Result<> check_spelling(const std::string& name);
/// Whether a new definition could have this address.
Result<> check_free(const Catalogue& catalogue, const KeyPath& address);
/// `wanted`, or else that with the lowest number after it for which `is_taken` is false.
[[nodiscard]] std::string free_name(const std::string& wanted, const std::function<bool(const std::string&)>& is_taken);
/// Of a definition on a shelf: {kind} or {kind, name, nest}.
[[nodiscard]] std::string free_name(const Catalogue& catalogue, const KeyPath& shelf, const std::string& wanted);

Result<> create_definition(Project::Edit& edit, const Catalogue& catalogue, const KeyPath& address, const Json& table);
/// Every mention follows it. With `keeps_alias`, saves that know the old name keep working.
Result<> rename_definition(Project::Edit& edit, const Catalogue& catalogue, const KeyPath& address,
                           const std::string& name, bool keeps_alias);
/// An object that its level inherits is removed from that level. A definition that a base has too becomes the base's.
Result<> delete_definition(Project::Edit& edit, const Catalogue& catalogue, const KeyPath& address);

/// Of a map. Every mention of a rule, a waypoint or the like follows it.
Result<> rename_entry(Project::Edit& edit, const Catalogue& catalogue, const Sheet& sheet, const KeyPath& path,
                      const std::string& name);
/// What led to a waypoint then leads to where that led.
Result<> delete_entry(Project::Edit& edit, const Sheet& sheet, const KeyPath& path);

/// A level with nothing in it but the game's player, if it has one.
[[nodiscard]] Json new_level(const Catalogue& catalogue, const std::string& title);

}  // namespace enfilade::editor
