#pragma once

#include "enfilade/core/describe.hpp"

namespace enfilade {

/// A copy of the running program, with whatever features it has, that looks for libraries in ../lib/enfilade.
struct MovableProgram {
    Bytes bytes;
    /// The shared libraries that it names, apart from glibc's.
    std::vector<std::string> libraries;
};

Result<MovableProgram> movable_program();

}  // namespace enfilade
