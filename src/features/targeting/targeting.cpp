#include "enfilade/features/targeting/targeting.hpp"

#include "enfilade/features/senses/senses.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "enfilade/world/world.hpp"
#include "features/targeting/overlay.hpp"
#include "features/targeting/prospects.hpp"
#include "features/targeting/subtargets.hpp"

namespace enfilade {
namespace {

struct ScanWork {
    Prospects prospects;
    ScanMemory memory;
};

void run_scanners(World& world) {
    static const Priorities nearest_first;
    auto& work = world.cache<ScanWork>();
    bool gathered = false;
    for (auto [entity, scanner] : world.each<Scanner>()) {
        if (is_dead(world, entity) || is_dead(world, owner_of(world, entity)) ||
            !allegiance_of(world, entity).faction) {
            scanner.found.clear();
            scanner.target.reset();
            continue;
        }
        const auto is_over = [&world, self = entity](const Sighting& sighting) {
            return !is_alive(world, sighting) || attitude_of(world, self, sighting.target) != Attitude::attack;
        };
        if (!is_turn_of(world, entity, scanner.period) && !(scanner.target && is_over(*scanner.target))) {
            std::erase_if(scanner.found, is_over);
            continue;
        }
        if (!std::exchange(gathered, true)) {
            work.prospects.gather(world);
        }
        scan(scanner, scanner.priorities ? world.content()[scanner.priorities].get<Priorities>() : nearest_first,
             world.get<Transform>(entity), ScannerView(world, work.prospects, entity), work.memory);
    }
}

void check_scanners(Preparation& preparation) {
    for (const Definition& object : preparation.definition().nested("objects")) {
        if (object.find<Scanner>() != nullptr && object.find<Allegiance>() == nullptr &&
            object.find<PartOf>() == nullptr) {
            preparation.refuse("objects." + object.name() + ".scanner", "with no faction it has no enemies to find");
        }
    }
}

}  // namespace

void targeting_feature(Registry& registry) {
    registry.kind(PrioritiesId::kind, "A priority list: the order in which a scanner wants its targets.");
    registry.part<Priorities>(PrioritiesId::kind).inlined();
    registry.component<Scanner>();
    register_subtargets(registry);
    registry.prepare("level", check_scanners);
    registry.system(Phase::sense, "scan", run_scanners);
    add_subtarget_overlay(registry);
}

}  // namespace enfilade
