#include "enfilade/features/standard.hpp"

#include "enfilade/features/animation/animation.hpp"
#include "enfilade/features/assignments/assignments.hpp"
#include "enfilade/features/bullets/bullets.hpp"
#include "enfilade/features/copies/copies.hpp"
#include "enfilade/features/damage/damage.hpp"
#include "enfilade/features/explosions/explosions.hpp"
#include "enfilade/features/factions/factions.hpp"
#include "enfilade/features/field_device/field_device.hpp"
#include "enfilade/features/first_person/first_person.hpp"
#include "enfilade/features/grabber/grabber.hpp"
#include "enfilade/features/halls/halls.hpp"
#include "enfilade/features/hazards/hazards.hpp"
#include "enfilade/features/hints/hints.hpp"
#include "enfilade/features/items/items.hpp"
#include "enfilade/features/kill_height/kill_height.hpp"
#include "enfilade/features/lasers/lasers.hpp"
#include "enfilade/features/limbs/limbs.hpp"
#include "enfilade/features/litter/litter.hpp"
#include "enfilade/features/logic/logic.hpp"
#include "enfilade/features/machinery/machinery.hpp"
#include "enfilade/features/minds/minds.hpp"
#include "enfilade/features/mortar/mortar.hpp"
#include "enfilade/features/pads/orders.hpp"
#include "enfilade/features/pads/pads.hpp"
#include "enfilade/features/player/player.hpp"
#include "enfilade/features/portal/portal.hpp"
#include "enfilade/features/presentation/presentation.hpp"
#include "enfilade/features/repairs/repairs.hpp"
#include "enfilade/features/senses/senses.hpp"
#include "enfilade/features/shoves/shoves.hpp"
#include "enfilade/features/spawners/spawners.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "enfilade/features/sunlight/sunlight.hpp"
#include "enfilade/features/swarms/swarms.hpp"
#include "enfilade/features/targeting/targeting.hpp"
#include "enfilade/features/targets/targets.hpp"
#include "enfilade/features/torch/torch.hpp"
#include "enfilade/features/trials/trials.hpp"
#include "enfilade/features/turrets/turrets.hpp"
#include "enfilade/features/walkers/walkers.hpp"
#include "enfilade/features/waypoints/waypoints.hpp"
#include "enfilade/features/weapons/weapons.hpp"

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
