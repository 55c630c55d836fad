#include "enfilade/core/result.hpp"

#include <cstdio>
#include <cstdlib>

namespace enfilade {

void broken(std::string_view what) {
    const std::string message = std::string("enfilade: broken invariant: ").append(what).append("\n");
    std::fputs(message.c_str(), stderr);
    std::abort();
}

}  // namespace enfilade
