#pragma once

#include "features/portal/portal.hpp"

namespace enfilade {

/// Brings the generic components of each portal one tick nearer to its state.
void show_portals(World& world);
/// For a prefab's preparation.
void check_portal_look(Preparation& preparation);

}  // namespace enfilade
