#include "enfilade/features/standard.hpp"

#include "features/each_feature.hpp"

namespace enfilade {

std::vector<Feature> standard_features() {
    // Systems of one phase run in this order.
    // clang-format off
    return {
        presentation_feature,
        stats_feature,
        factions_feature,
        shoves_feature,
        limbs_feature,
        bullets_feature,
        damage_feature,
        explosions_feature,
        hazards_feature,

        player_feature,
        weapons_feature,
        grabber_feature,
        first_person_feature,
        field_device_feature,
        torch_feature,
        senses_feature,
        waypoints_feature,
        targeting_feature,
        turrets_feature,
        minds_feature,
        lasers_feature,
        sunlight_feature,

        machinery_feature,
        targets_feature,

        items_feature,
        walkers_feature,
        repairs_feature,
        pads_feature,
        mortar_feature,
        portal_feature,
        kill_height_feature,
        litter_feature,
        copies_feature,
        halls_feature,
        trials_feature,
        hints_feature,
        animation_feature,

        spawners_feature,
        swarms_feature,
        logic_feature,
        turret_orders_feature,
        assignments_feature,
    };
    // clang-format on
}

}  // namespace enfilade
