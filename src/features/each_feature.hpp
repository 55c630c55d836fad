#pragma once

#include "enfilade/world/feature.hpp"

/// The features that `standard_features` lists, with what their order must keep to.
namespace enfilade {

void presentation_feature(Registry& registry);
void stats_feature(Registry& registry);
void factions_feature(Registry& registry);
void shoves_feature(Registry& registry);
void limbs_feature(Registry& registry);
void bullets_feature(Registry& registry);
/// It comes after `stats_feature` and `bullets_feature`.
void damage_feature(Registry& registry);
void explosions_feature(Registry& registry);
void hazards_feature(Registry& registry);
/// The player's death loses the level.
void player_feature(Registry& registry);
void weapons_feature(Registry& registry);
/// It comes after `player_feature` and `weapons_feature`.
void grabber_feature(Registry& registry);
/// It comes after `weapons_feature`.
void first_person_feature(Registry& registry);
void field_device_feature(Registry& registry);
void torch_feature(Registry& registry);
/// It comes after factions, weapons and explosions.
void senses_feature(Registry& registry);
/// It comes before `minds_feature`.
void waypoints_feature(Registry& registry);
/// It comes after factions and limbs, and before whatever reads a scanner in `Phase::sense`.
void targeting_feature(Registry& registry);
/// It comes after `targeting_feature`.
void turrets_feature(Registry& registry);
/// It comes after `senses_feature` and `waypoints_feature`, and before any feature that adds tasks.
void minds_feature(Registry& registry);
/// It comes after `minds_feature`.
void lasers_feature(Registry& registry);
/// It comes after `minds_feature` and `damage_feature`.
void sunlight_feature(Registry& registry);
void machinery_feature(Registry& registry);
void targets_feature(Registry& registry);
/// It comes after the features of the player, weapons, stats, damage and limbs.
void items_feature(Registry& registry);
void walkers_feature(Registry& registry);
/// It comes after `minds_feature`.
void repairs_feature(Registry& registry);
/// It comes before `mortar_feature`, so that using a pad marks no spot.
void pads_feature(Registry& registry);
/// It comes after the features of the player and of items, so that a press of Use which they take marks nothing.
void mortar_feature(Registry& registry);
/// It comes before `logic_feature`.
void portal_feature(Registry& registry);
/// It comes after `items_feature`.
void kill_height_feature(Registry& registry);
void litter_feature(Registry& registry);
/// Lets one object of a level stand for many: `row` repeats it in a line, and `scatter` strews prefabs round it.
/// The copies are objects like any other, named `name#1`, `name#2` and so on, and are the same for every seed.
void copies_feature(Registry& registry);
/// It adds ambience too, and comes after `presentation_feature`.
void halls_feature(Registry& registry);
/// It comes after `halls_feature`.
void trials_feature(Registry& registry);
void hints_feature(Registry& registry);
/// It comes after the features that move, hurt or kill what it animates.
void animation_feature(Registry& registry);
/// It comes after `stats_feature`, and before `logic_feature`.
void spawners_feature(Registry& registry);
/// It comes after `spawners_feature`.
void swarms_feature(Registry& registry);
/// Rules see the events of the systems that run before its own, in `Phase::level_logic`. It comes after the features of
/// the player, damage, items, machinery and spawners.
void logic_feature(Registry& registry);
void turret_orders_feature(Registry& registry);
/// It comes after every feature that can kill, or decide a level.
void assignments_feature(Registry& registry);

}  // namespace enfilade
