#include "enfilade/features/targeting/targeting.hpp"

#include "enfilade/features/senses/senses.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "enfilade/world/world.hpp"
#include "features/each_feature.hpp"
#include "features/targeting/overlay.hpp"
#include "features/targeting/prospects.hpp"
#include "features/targeting/subtargets.hpp"
#include "world/parallel.hpp"

namespace enfilade {
namespace {

struct ScanWork {
    Prospects prospects;
    std::vector<EntityId> due;
};

void run_scanners(World& world) {
    static const Priorities nearest_first;
    auto& work = world.cache<ScanWork>();
    work.due.clear();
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
        work.due.push_back(entity);
    }
    if (work.due.empty()) {
        return;
    }
    work.prospects.gather(world);
    each_in_parallel(world, work.due.size(), 1, [&](std::size_t index) {
        thread_local ScanMemory memory;
        const EntityId entity = work.due[index];
        auto& scanner = world.get<Scanner>(entity);
        scan(scanner, scanner.priorities ? world.content()[scanner.priorities].get<Priorities>() : nearest_first,
             world.get<Transform>(entity), ScannerView(world, work.prospects, entity), memory);
    });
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
