#pragma once

#include "enfilade/core/type.hpp"

namespace enfilade {

/// What is wrong with a value that holds no others (a number, vector, colour, rotation, choice or reference), or
/// nothing.
[[nodiscard]] std::string plain_fault(const Type& type, const Field& field, const void* value);

}  // namespace enfilade
