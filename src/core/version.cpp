#include "enfilade/core/version.hpp"

namespace enfilade {

std::string_view version() {
    return ENFILADE_VERSION;
}

}  // namespace enfilade
