#include "enfilade/features/standard.hpp"

#include "enfilade/features/bullets/bullets.hpp"
#include "enfilade/features/presentation/presentation.hpp"

namespace enfilade {

std::vector<Feature> standard_features() {
    return {
        presentation_feature,
        bullets_feature,
    };
}

}  // namespace enfilade
