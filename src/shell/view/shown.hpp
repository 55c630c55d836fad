#pragma once

namespace enfilade {

/// What the player has chosen to see. None of it reaches the simulation.
struct Shown {
    bool numbers = true;
    bool gore = true;
};

}  // namespace enfilade
