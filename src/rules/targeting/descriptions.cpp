#include <algorithm>

#include "enfilade/rules/targeting/targeting.hpp"

namespace enfilade {

void Priorities::describe(Fields<Priorities>& fields) {
    fields.call("priorities", "What a scanner wants most. Distance breaks ties.");
    fields.add("title", &Priorities::title, "What players see.");
    fields.add("note", &Priorities::note, "A line on when to choose it.");
    fields.add("order", &Priorities::order, "Its place in menus.").range(-1e6, 1e6);
    fields.add("first", &Priorities::first, "Tags, from the most wanted. One of these counts for more than `last`.");
    fields.add("last", &Priorities::last, "Tags that come after all else, down to the least wanted.");
    fields.check([](const Priorities& list, Faults& faults) {
        for (const auto& [key, tags] : {std::pair("first", &list.first), std::pair("last", &list.last)}) {
            if (std::ranges::any_of(*tags, [&](Ref<"tag"> tag) {
                    return std::ranges::count(list.first, tag) + std::ranges::count(list.last, tag) > 1;
                })) {
                faults.push_back({key, "a tag may stand only once in `first` and `last` together"});
                return;
            }
        }
    });
}

void Subtarget::describe(Fields<Subtarget>& fields) {
    fields.call("subtarget", "A place on a target to aim at.");
    fields.add("offset", &Subtarget::offset, "From the target's origin, or else from the limb.")
        .unit(Quantity::length)
        .range(-1e3, 1e3);
    fields.add("limb", &Subtarget::limb, "It moves with this limb, and is lost with it.");
    fields.add("tags", &Subtarget::tags, "What priority lists know it by.");
}

void Targetable::describe(Fields<Targetable>& fields) {
    fields.call("targetable", "Gives scanners places to aim at.");
    fields.add("origin", &Targetable::origin, "Where the subtarget that all targets have is. Unset: in its middle.")
        .unit(Quantity::length)
        .range(-1e3, 1e3);
    fields.add("subtargets", &Targetable::subtargets, "The others, by name.");
    fields.check([](const Targetable& targetable, Faults& faults) {
        if (targetable.subtargets.contains("")) {
            faults.push_back({"subtargets", "a subtarget needs a name"});
        }
    });
}

void Sighting::describe(Fields<Sighting>& fields) {
    fields.call("sighting", "A target that a scan found.");
    fields.add("target", &Sighting::target, "Which.");
    fields.add("subtarget", &Sighting::subtarget, "The best in sight. Empty: its origin.");
    fields.add("precedence", &Sighting::precedence, "By the target's tags. Lower comes sooner.");
    fields.add("subtarget_precedence", &Sighting::subtarget_precedence, "By the subtarget's tags.");
    fields.add("distance", &Sighting::distance, "At the time of the scan.").unit(Quantity::length);
}

void ScanRank::describe(Fields<ScanRank>& fields) {
    fields.call("scan_rank", "A target's place in a scanner's order.");
    fields.add("by_tags", &ScanRank::by_tags, "Lower comes sooner.");
    fields.add("distance", &ScanRank::distance, "It breaks ties.").unit(Quantity::length);
    fields.add("target", &ScanRank::target, "Which.");
}

void Scanner::describe(Fields<Scanner>& fields) {
    fields.call("scanner", "Finds the enemies in sight, puts them in order and keeps to one.");
    fields.add("range", &Scanner::range, "How far it looks.").unit(Quantity::length).range(0, 1e4).shorthand();
    fields.add("period", &Scanner::period, "From one scan to the next.").unit(Quantity::time).range(0, 600);
    fields.add("priorities", &Scanner::priorities, "What it wants most. Unset: the nearest.");
    fields.add("eye", &Scanner::eye, "Where it looks from.").unit(Quantity::length).range(-1e3, 1e3);
    fields.add("least_range", &Scanner::least_range, "It finds nothing nearer.").unit(Quantity::length).range(0, 1e4);
    fields.add("yaw", &Scanner::yaw, "The least and the most that it looks to its left.")
        .unit(Quantity::angle)
        .range(-360, 360);
    fields.add("pitch", &Scanner::pitch, "The least and the most that it looks up.")
        .unit(Quantity::angle)
        .range(-90, 90);
    fields.add("distraction", &Scanner::distraction, "It turns to an equal within this share of its target's distance.")
        .unit(Quantity::share)
        .range(0, 1);
    fields.add("most_found", &Scanner::most_found, "How many targets it lists.").range(1, 1024);
    fields.add("most_looks", &Scanner::most_looks, "How many new targets a scan may try to see.").range(2, 4096);
    fields.add("found", &Scanner::found, "What the last scan found, in order.").state();
    fields.add("target", &Scanner::target, "The one that it keeps to.").state();
    fields.add("tried", &Scanner::tried, "Where the next scan goes on among hidden targets.").state();
    fields.check([](const Scanner& scanner, Faults& faults) {
        if (scanner.least_range > scanner.range) {
            faults.push_back({"least_range", "it is beyond `range`, so nothing would be found"});
        }
        for (const auto& [key, limits] : {std::pair("yaw", scanner.yaw), std::pair("pitch", scanner.pitch)}) {
            if (limits.x > limits.y) {
                faults.push_back({key, "write the least angle first"});
            }
        }
    });
}

}  // namespace enfilade
