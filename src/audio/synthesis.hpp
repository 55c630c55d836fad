#pragma once

#include "features/presentation/sounds.hpp"

namespace enfilade {

/// The same samples every time, with a peak of 1. A recipe with no layers gives none.
[[nodiscard]] Clip synthesise(const Sound& sound);

}  // namespace enfilade
