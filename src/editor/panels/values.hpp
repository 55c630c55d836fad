#pragma once

#include "editor/model/workbench.hpp"
#include "editor/ui/widgets.hpp"

/// The widgets for single values, made from their descriptions.
namespace enfilade::editor {

/// By where its value comes from.
[[nodiscard]] Color color_of(const Slot& slot);
/// Its doc, unit, range and default, and where its value comes from.
[[nodiscard]] std::string about_slot(const Sheet& sheet, const Slot& slot);
/// The definitions of a kind; with `may_be_none`, after "".
[[nodiscard]] std::vector<PickOption> definitions_of(const Workbench& bench, std::string_view kind, bool may_be_none);
/// The members of an `AnyOf`'s family.
[[nodiscard]] std::vector<PickOption> members_of(const Sheet& sheet, const Type& open);

/// For a slot that holds no others. What is typed is checked as loading would check it; emptying a number reverts it.
void edit_value(Workbench& bench, const Sheet& sheet, const Slot& slot, float width);
/// A small button that takes back the definition's own value or unsets an inherited one, or else blank room.
void offer_revert(Workbench& bench, const Sheet& sheet, const Slot& slot);

}  // namespace enfilade::editor
