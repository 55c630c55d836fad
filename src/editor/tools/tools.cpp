#include "editor/tools/tools.hpp"

#include "enfilade/features/bullets/bullets.hpp"

namespace enfilade::editor {

Toolbox make_tools(Workshop& shop) {
    Toolbox tools;
    for (const auto make : {problems_tool, profile_tool, placing_tool, arranging_tool, waypoints_tool, subtargets_tool,
                            rules_tool, behaviour_tool, numbers_tool, trajectory_tool, test_shot_tool, belt_tool,
                            priorities_tool, limbs_tool, grounds_tool, listening_tool, picking_tool}) {
        tools.push_back(make(shop));
    }
    return tools;
}

const Definition* loaded(const Workbench& bench, std::string_view kind, std::string_view name) {
    const auto index = bench.game() ? bench.content()->index_of(kind, name) : std::nullopt;
    return index ? &bench.content()->all(kind)[*index] : nullptr;
}

std::vector<PickOption> ammo_options(const Workbench& bench) {
    std::vector<PickOption> options = options_from(bench.catalogue().list({"ammo"}));
    for (PickOption& option : options) {
        if (const Definition* ammo = loaded(bench, AmmoId::kind, option.value)) {
            option.doc = ammo->get<AmmoInfo>().title;
            option.color = ammo->get<AmmoInfo>().color;
        }
    }
    return options;
}

std::string ammo_in_hand(const Workbench& bench, const std::string& chosen) {
    if (!bench.selection.empty() && bench.selection.back()[0] == AmmoId::kind) {
        return bench.selection.back()[1];
    }
    if (!bench.game() || bench.content()->all(AmmoId::kind).empty() || loaded(bench, AmmoId::kind, chosen) != nullptr) {
        return chosen;
    }
    return std::ranges::max_element(bench.content()->all(AmmoId::kind), {},
                                    [](const Definition& ammo) { return ammo.get<Flight>().muzzle_velocity; })
        ->name();
}

}  // namespace enfilade::editor
