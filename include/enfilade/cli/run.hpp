#pragma once

#include <span>

#include "enfilade/features/standard.hpp"

namespace enfilade {

/// The whole `enfilade` program, with these features. Returns its exit status: 0 when done, 1 for bad input or a failed
/// check, 2 for wrong usage.
int run(int argc, const char* const* argv, std::span<const Feature> features);

}  // namespace enfilade
