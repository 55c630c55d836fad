#pragma once

#include "enfilade/rules/damage/damage.hpp"
#include "enfilade/rules/limbs/anatomy.hpp"

namespace enfilade {

/// What has become of one limb.
struct Injury {
    StatMap stats;
    bool lost = false;

    static void describe(Fields<Injury>& fields);
};

/// By limb. One that is not listed is as its plan says, so a whole body costs nothing.
using Injuries = std::map<std::string, Injury>;

/// `limb` is a place in `Anatomy::limbs`. False for `no_index`.
[[nodiscard]] bool is_lost(const Anatomy& anatomy, const Injuries& injuries, std::uint32_t limb);
/// The limb's entry, which is added if it is new.
Injury& injury_of(const Anatomy& anatomy, Injuries& injuries, std::uint32_t limb);
/// Destroys a limb with its children. Returns those that were still there, parents first.
Few<std::uint32_t> sever(const Anatomy& anatomy, Injuries& injuries, std::uint32_t limb);

/// What the limbs that are lost add up to.
struct Impairment {
    /// Their paces, multiplied.
    float pace = 1;
    bool crawls = false;
    bool disarmed = false;
    /// A vital one is among them.
    bool fatal = false;
    Few<Ref<"weapon">> weapons;
};
/// Injuries to limbs that the anatomy lacks count for nothing.
[[nodiscard]] Impairment impairment_of(const Anatomy& anatomy, const Injuries& injuries);

/// What the ids of a game mean.
struct DamageRules {
    std::vector<DamageType> types;
    StatId health;
    StatId armour;
};

/// Anything that can be hurt. One with no limbs leaves both pointers null.
struct Victim {
    StatMap& stats;
    Statuses& statuses;
    const Defences& defences;
    const Anatomy* anatomy = nullptr;
    Injuries* injuries = nullptr;
};

/// What a blow did.
struct HitReport {
    /// With the limb's multiplier, and what the loss of limbs adds.
    Wound wound;
    /// Of the root's health.
    Bound bound = Bound::none;
    Few<std::uint32_t> lost;
    /// A vital limb is among them.
    bool fatal = false;
};

/// The whole path of a blow: defences and armour, the limb's multiplier, that limb's health and the root's, lost limbs
/// and status effects. With `no_index` it hurts the root alone. Fails as `resolve` does, and
/// then changes nothing.
Result<HitReport> take_hit(const Victim& victim, std::uint32_t limb, const Damage& damage, const DamageRules& rules);

}  // namespace enfilade
