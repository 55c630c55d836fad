#pragma once

#include "enfilade/world/command.hpp"

namespace enfilade {

/// Every number brought into its field's range, with 0 for one that is not finite.
[[nodiscard]] Command within_limits(Command command);

}  // namespace enfilade
