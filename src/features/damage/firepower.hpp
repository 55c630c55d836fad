#pragma once

#include "enfilade/core/describe.hpp"

namespace enfilade {

/// Multiplies the harm of the bullets that its entity fires, for as long as that is there. Blasts are as they were.
struct Firepower {
    float times = 1;

    static void describe(Fields<Firepower>& fields);
};

}  // namespace enfilade
