#include "features/litter/litter.hpp"

#include <algorithm>

#include "enfilade/world/world.hpp"
#include "features/each_feature.hpp"

namespace enfilade {
namespace {

struct Lying {
    std::vector<std::pair<Tick, EntityId>> by_age;
};

void clear_litter(World& world) {
    const auto& limits = world.level().get<LitterLimits>();
    auto& lying = world.cache<Lying>().by_age;
    for (const auto& [kind, most] :
         {std::pair(LitterKind::corpse, limits.corpses), std::pair(LitterKind::part, limits.parts),
          std::pair(LitterKind::drop, limits.drops)}) {
        lying.clear();
        for (const auto [entity, litter] : world.each<Litter>()) {
            if (litter.kind == kind) {
                lying.emplace_back(litter.since, entity);
            }
        }
        if (std::ssize(lying) > most) {
            std::ranges::sort(lying);
            for (const auto& [since, entity] : std::span(lying).first(lying.size() - most)) {
                world.destroy(entity);
            }
        }
    }
}

}  // namespace

std::vector<Choice> choices_of(LitterKind /*kind*/) {
    return {
        {"corpse", "A body."}, {"part", "A limb, or a piece of something broken."}, {"drop", "An ordinary pickup."}};
}

void Litter::describe(Fields<Litter>& fields) {
    fields.call("litter", "It goes when there is too much of its kind.");
    fields.add("kind", &Litter::kind, "Which limit it counts against.");
    fields.add("since", &Litter::since, "When it was left.").range(0, 1e15);
}

void LitterLimits::describe(Fields<LitterLimits>& fields) {
    fields.call("litter", "How much a fight may leave lying about. Past each limit, the oldest goes.");
    fields.add("corpses", &LitterLimits::corpses, "Bodies.").range(0, 1e5);
    fields.add("parts", &LitterLimits::parts, "Limbs, and pieces of broken things.").range(0, 1e4);
    fields.add("drops", &LitterLimits::drops, "Ordinary pickups that were dropped.").range(0, 1e4);
}

void litter_feature(Registry& registry) {
    registry.part<LitterLimits>(LevelId::kind);
    registry.state<Litter>();
    registry.system(Phase::clean_up, "clear litter", clear_litter);
}

}  // namespace enfilade
