#include "features/sunlight/sunlight.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "enfilade/features/limbs/limbs.hpp"
#include "enfilade/features/player/player.hpp"
#include "enfilade/features/senses/senses.hpp"
#include "enfilade/world/world.hpp"
#include "features/each_feature.hpp"
#include "features/sunlight/parts.hpp"

namespace enfilade {
namespace {

constexpr float dose_period = 0.25F;

/// Where the sun does no harm, nothing heats or glares either.
void feel_the_sun(World& world) {
    if (world.each<SunSensitive>().size() == 0) {
        return;
    }
    const auto& sun = world.resource<Sunlight>();
    const Shade shade(world);
    for (auto [entity, skin] : world.each<SunSensitive>()) {
        const bool feels = sun.damage.amount > 0 && skin.sensitivity > 0 && !is_dead(world, entity);
        const float before = std::exchange(skin.exposure, feels ? danger_to(world, shade, entity) : 0);
        if (before == 0 && skin.exposure > 0) {
            world.emit(Scorched{entity});
        }
        const float rate = skin.exposure > skin.heat ? skin.exposure / sun.heating : 1 / sun.cooling;
        skin.heat = approach(skin.heat, skin.exposure, rate * tick_seconds);
        const float harm = sun.damage.amount * skin.sensitivity * std::min(skin.heat, skin.exposure);
        skin.dose = std::min(skin.dose + (harm * tick_seconds), most_damage);
    }
}

void burn(World& world) {
    for (auto [entity, skin] : world.each<SunSensitive>()) {
        if (const Stat* stat = find_stat(world, entity, skin.stat)) {
            const float wanted = std::lerp(stat->min, max_of(*stat), skin.heat);
            std::ignore = change_stat(world, entity, skin.stat, wanted - value_of(*stat));
        }
        // What is owed is dealt as the shade is reached, so that nothing lands on safe ground later.
        if (skin.dose == 0 || (skin.exposure > 0 && !is_turn_of(world, entity, dose_period))) {
            continue;
        }
        Random random = world.random(entity, "sunlight");
        Damage damage = roll(world.resource<Sunlight>().damage, random);
        damage.amount = std::exchange(skin.dose, 0);
        damage.point = centre_of(world, entity);
        std::ignore = hurt(world, entity, damage);
        cue(world, {.effect = skin.cue,
                    .position = damage.point,
                    .by = entity == find_player(world) ? entity : EntityId::none});
    }
}

void check_sensitive(Preparation& preparation) {
    const Definition& prefab = preparation.definition();
    const auto* skin = prefab.find<SunSensitive>();
    if (skin != nullptr && prefab.find<Stats>() == nullptr) {
        preparation.refuse("sun_sensitive", "with no stats there is nothing for the sun to harm");
    } else if (skin != nullptr && skin->stat && !prefab.get<Stats>().all.contains(skin->stat)) {
        preparation.refuse("sun_sensitive.stat",
                           "it has no stat " + in_quotes(preparation.content()[skin->stat].name()));
    }
}

}  // namespace

void Sunlight::describe(Fields<Sunlight>& fields) {
    using enum Quantity;
    fields.call("sunlight", "What the sun does to whatever is sensitive to it.");
    fields.add("damage", &Sunlight::damage, "In each second, in full sun and at full heat.").shorthand();
    fields.add("heating", &Sunlight::heating, "How long heat takes to build.").unit(time).range(0.01, 1e4);
    fields.add("cooling", &Sunlight::cooling, "How long full heat takes to fade.").unit(time).range(0.01, 1e4);
    fields.add("range", &Sunlight::range, "It harms only this near to its centre. Unset: everywhere.")
        .unit(length)
        .range(0, 1e8);
    fields.add("centre", &Sunlight::centre, "Of its range.").unit(length).range(-1e8, 1e8);
}

void SunSensitive::describe(Fields<SunSensitive>& fields) {
    using enum Quantity;
    fields.call("sun_sensitive", "Lets the level's sunlight harm it.");
    fields.add("sensitivity", &SunSensitive::sensitivity, "Multiplies the harm.").range(0, 1e3).shorthand();
    fields.add("cue", &SunSensitive::cue, "Set off four times a second while it burns.");
    fields.add("stat", &SunSensitive::stat, "One of its stats, which then shows its heat.");
    fields.add("exposure", &SunSensitive::exposure, "How much of it is in the sun.").unit(share).range(0, 1).state();
    fields.add("heat", &SunSensitive::heat, "How hot it is.").unit(share).range(0, 1).state();
    fields.add("dose", &SunSensitive::dose, "Harm that is yet to be dealt.").range(0, most_damage).state();
}

void Scorched::describe(Fields<Scorched>& fields) {
    fields.call("scorched", "The sun finds something sensitive that was in full shade.");
    fields.add("entity", &Scorched::entity, "What.");
}

void sunlight_feature(Registry& registry) {
    registry.part<Sunlight>("level");
    registry.resource<Sunlight>();
    registry.component<SunSensitive>();
    registry.event<Scorched>();
    registry.prepare("prefab", check_sensitive);
    registry.system(Phase::hurt, "feel the sun", feel_the_sun);
    registry.system(Phase::hurt, "burn in the sun", burn);
    add_shade_tasks(registry);
    add_following(registry);
    add_shock(registry);
    add_sun_logic(registry);
    add_sun_overlay(registry);
}

}  // namespace enfilade
