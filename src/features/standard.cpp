#include "enfilade/features/standard.hpp"

#include "enfilade/features/presentation/presentation.hpp"

namespace enfilade {

std::vector<Feature> standard_features() {
    return {
        presentation_feature,
    };
}

}  // namespace enfilade
