#pragma once

#include "enfilade/core/describe.hpp"

namespace enfilade {

/// A resource: multiplies harm in one entity's favour, or against it, before any defence. A difficulty sets it.
struct Handicap {
    EntityId entity = EntityId::none;
    float taken = 1;
    /// To those whom it does not befriend.
    float dealt = 1;
    /// To those whom it befriends, from anything else.
    float to_allies = 1;

    static void describe(Fields<Handicap>& fields);
};

}  // namespace enfilade
