#include "enfilade/features/standard.hpp"

#include "enfilade/features/bullets/bullets.hpp"
#include "enfilade/features/copies/copies.hpp"
#include "enfilade/features/first_person/first_person.hpp"
#include "enfilade/features/hints/hints.hpp"
#include "enfilade/features/machinery/machinery.hpp"
#include "enfilade/features/player/player.hpp"
#include "enfilade/features/presentation/presentation.hpp"
#include "enfilade/features/targets/targets.hpp"
#include "enfilade/features/weapons/weapons.hpp"

namespace enfilade {

std::vector<Feature> standard_features() {
    return {presentation_feature, bullets_feature, player_feature, weapons_feature, first_person_feature,
            machinery_feature,    targets_feature, copies_feature, hints_feature};
}

}  // namespace enfilade
