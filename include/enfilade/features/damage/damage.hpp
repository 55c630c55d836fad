#pragma once

#include "enfilade/features/presentation/presentation.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "enfilade/rules/limbs/injuries.hpp"

/// Damage in a world. A `[damage_type.name]` has a `DamageType`; an `[ammo.name]` may have a `Harm`; `Defences` is a
/// component.
namespace enfilade {

using ExplosionId = Ref<"explosion">;

/// Event, in any phase: a blow or a status effect's pulse has landed, though defences may have left nothing of it.
struct Hurt {
    EntityId entity = EntityId::none;
    EntityId source = EntityId::none;
    float amount = 0;
    /// By armour.
    float absorbed = 0;
    DamageTypes types;
    /// What it came off.
    StatId stat;
    /// Empty for the root alone.
    std::string limb;
    Vec3 point{0};
    /// Zero for a pulse, a fall and the like.
    Vec3 direction{0};

    static void describe(Fields<Hurt>& fields);
};

/// What happens when something dies or breaks.
struct Death {
    EffectId cue;
    /// Whether it stays. Unset: if it is animated, or is the player.
    std::optional<bool> corpse;
    /// Parts of its model that fly off.
    std::vector<std::string> parts;
    /// Spawned in its place: a wreck, or rubble.
    PrefabId leaves;
    ExplosionId explosion;

    static void describe(Fields<Death>& fields);
};

/// Hurts anything that has stats and is alive, at once; anything else ignores it. `part` is that of a hit from
/// `Hittables`, and finds the limb. Fails, and changes nothing, if the damage is negative, too large or not a number.
Result<> hurt(World& world, EntityId entity, const Damage& damage, std::uint32_t part = 0);

/// What status effects, lost limbs and a speed stat leave of its speed: 1 for all of it, and 0 once it is dead.
[[nodiscard]] float pace_of(const World& world, EntityId entity);

/// The game's types and stats, for the calls of the rules. They last as long as the level.
[[nodiscard]] const DamageRules& damage_rules(const World& world);

}  // namespace enfilade
