#pragma once

namespace enfilade {

/// In seconds: so that a time which is a whole number of steps does not take one more through rounding.
inline constexpr float instant = 1e-5F;

}  // namespace enfilade
