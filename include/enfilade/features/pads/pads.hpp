#pragma once

#include "enfilade/features/presentation/presentation.hpp"
#include "enfilade/rules/stats/stats.hpp"

/// Places where a player builds, and the bounties that pay for it.
namespace enfilade {

/// A component: it holds one building at a time.
struct Pad {
    std::string title;
    /// What can be built, and its price.
    std::map<PrefabId, int> offers;
    /// A stat of the player's.
    StatId currency;
    /// The share of the price that comes back for what is sold unhurt.
    float refund = 0.5F;
    /// How near the player must be, to build or sell.
    float reach = 6;
    /// Where it is built, in the pad's frame. The player must be `clearance` away from there.
    Vec3 seat{0};
    float clearance = 1.1F;
    EffectId build_cue;
    EffectId sell_cue;

    /// It may be dead or gone.
    EntityId built = EntityId::none;
    int paid = 0;

    static void describe(Fields<Pad>& fields);
};

/// Added to the player's stats at its owner's death, whoever caused that.
struct Bounty {
    std::map<StatId, float> pays;

    static void describe(Fields<Bounty>& fields);
};

// Actions. One that cannot be done changes nothing, and an `Announcement` says why.

/// Pays for one of an empty pad's offers, and spawns it.
struct BuildOnPad {
    EntityId pad = EntityId::none;
    PrefabId prefab;

    static void describe(Fields<BuildOnPad>& fields);
};

/// Removes what stands on a pad, for `refund_at`.
struct SellFromPad {
    EntityId pad = EntityId::none;

    static void describe(Fields<SellFromPad>& fields);
};

/// Events, in `Phase::commands`.
template <KindName Name, KindName Doc>
struct PadEvent {
    EntityId pad = EntityId::none;
    EntityId entity = EntityId::none;
    int price = 0;

    static void describe(Fields<PadEvent>& fields) {
        fields.call(Ref<Name>::kind, Ref<Doc>::kind);
        fields.add("pad", &PadEvent::pad, "Which.");
        fields.add("entity", &PadEvent::entity, "What stands or stood on it.");
        fields.add("price", &PadEvent::price, "What they paid, or got back.");
    }
};
using Built = PadEvent<"built", "The player builds on a pad.">;
using Sold = PadEvent<"sold", "The player sells what stands on a pad.">;

/// `none` if it is no pad, or holds nothing that lives.
[[nodiscard]] EntityId standing_on(const World& world, EntityId pad);
/// What the player has of a pad's currency.
[[nodiscard]] int funds_for(const World& world, const Pad& pad);
/// Less in proportion as it is hurt.
[[nodiscard]] int refund_at(const World& world, EntityId pad);
// The errors are in words for the player.
Result<> may(const World& world, const BuildOnPad& action);
Result<> may(const World& world, const SellFromPad& action);

}  // namespace enfilade
