#pragma once

#include "enfilade/core/describe.hpp"

namespace enfilade {

/// Every round that its entity fires is a tracer, and leaves a line in its colour that fades.
struct Trail {
    float width = 0.03F;
    float life = 0.3F;

    static void describe(Fields<Trail>& fields);
};

}  // namespace enfilade
