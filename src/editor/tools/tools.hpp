#pragma once

#include "editor/scene/workshop.hpp"

namespace enfilade::editor {

/// In the order in which they are offered the pointer, and in which their pages stand.
[[nodiscard]] Toolbox make_tools(Workshop& shop);

// One file each.
std::unique_ptr<Tool> problems_tool(Workshop& shop);
std::unique_ptr<Tool> placing_tool(Workshop& shop);
std::unique_ptr<Tool> waypoints_tool(Workshop& shop);
std::unique_ptr<Tool> subtargets_tool(Workshop& shop);
std::unique_ptr<Tool> arranging_tool(Workshop& shop);
std::unique_ptr<Tool> rules_tool(Workshop& shop);
std::unique_ptr<Tool> behaviour_tool(Workshop& shop);
std::unique_ptr<Tool> numbers_tool(Workshop& shop);
std::unique_ptr<Tool> trajectory_tool(Workshop& shop);
std::unique_ptr<Tool> test_shot_tool(Workshop& shop);
std::unique_ptr<Tool> belt_tool(Workshop& shop);
std::unique_ptr<Tool> priorities_tool(Workshop& shop);
std::unique_ptr<Tool> limbs_tool(Workshop& shop);
std::unique_ptr<Tool> grounds_tool(Workshop& shop);
std::unique_ptr<Tool> listening_tool(Workshop& shop);
std::unique_ptr<Tool> profile_tool(Workshop& shop);
std::unique_ptr<Tool> picking_tool(Workshop& shop);

/// Of the last content that had no problems. Null if it has none of that name.
[[nodiscard]] const Definition* loaded(const Workbench& bench, std::string_view kind, std::string_view name);
/// A picker of ammo, each in its own colour.
[[nodiscard]] std::vector<PickOption> ammo_options(const Workbench& bench);
/// The ammo that is selected, or else `chosen` if there is such, or else the fastest.
[[nodiscard]] std::string ammo_in_hand(const Workbench& bench, const std::string& chosen);

}  // namespace enfilade::editor
