#include "enfilade/features/pads/pads.hpp"

namespace enfilade {

void Pad::describe(Fields<Pad>& fields) {
    fields.call("pad", "A place where the player can build one thing at a time.");
    fields.add("title", &Pad::title, "What the tablet calls it. Unset: the object's name.");
    fields.add("offers", &Pad::offers, "The prefabs that can be built, each with its price.").range(0, 1e6).required();
    fields.add("currency", &Pad::currency, "The player's stat that pays.").required();
    fields.add("refund", &Pad::refund, "What comes back of the price, for one that is sold unhurt.")
        .unit(Quantity::share)
        .range(0, 1);
    fields.add("reach", &Pad::reach, "How near the player must be, to build or sell.")
        .unit(Quantity::length)
        .range(1, 1e4);
    fields.add("seat", &Pad::seat, "Where it is built, from the pad's origin.").unit(Quantity::length).range(-100, 100);
    fields.add("clearance", &Pad::clearance, "How far from there the player must stand.")
        .unit(Quantity::length)
        .range(0, 100);
    fields.add("build_cue", &Pad::build_cue, "As something is built.");
    fields.add("sell_cue", &Pad::sell_cue, "As it is sold.");
    fields.add("built", &Pad::built, "What was last built on it.").state();
    fields.add("paid", &Pad::paid, "What that cost.").range(0, 1e6).state();
    fields.check([](const Pad& pad, Faults& faults) {
        if (pad.offers.empty()) {
            faults.push_back({"offers", "must name at least one prefab to build"});
        }
        if (pad.clearance >= pad.reach) {
            faults.push_back({"clearance", "must be less than the reach, or there is nowhere to build from"});
        }
    });
}

void Bounty::describe(Fields<Bounty>& fields) {
    fields.call("bounty", "What the player gets at its death, whoever caused that.");
    fields.add("pays", &Bounty::pays, "What is added to this stat of the player's.").range(-1e6, 1e6).inlined();
}

void BuildOnPad::describe(Fields<BuildOnPad>& fields) {
    fields.call("build", "Pays for something, and builds it on a pad.");
    fields.add("pad", &BuildOnPad::pad, "Which.");
    fields.add("prefab", &BuildOnPad::prefab, "One that it offers.");
}

void SellFromPad::describe(Fields<SellFromPad>& fields) {
    fields.call("sell", "Takes away what stands on a pad, for some of its price.");
    fields.add("pad", &SellFromPad::pad, "Which.");
}

}  // namespace enfilade
