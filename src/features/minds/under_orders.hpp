#pragma once

#include "enfilade/features/minds/minds.hpp"

namespace enfilade {

/// It interrupts nothing: for a mind that is running, call `set_tree` first.
[[nodiscard]] Mind under_orders(const World& world, Mind mind, const MindOrders& orders);

}  // namespace enfilade
