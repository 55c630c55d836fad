#include "enfilade/world/costs.hpp"

#include <array>

#include "world/world_state.hpp"

namespace enfilade {

std::string_view name_of(Phase phase) {
    constexpr std::array<std::string_view, phase_count> names{"commands", "sense", "think", "move",        "physics",
                                                              "fire",     "fly",   "hurt",  "level logic", "clean up"};
    return names.at(static_cast<std::size_t>(phase));
}

std::span<const SystemCost> costs_of(const World& world) {
    return WorldState::costs_of(world);
}

}  // namespace enfilade
