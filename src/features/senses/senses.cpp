#include "enfilade/features/senses/senses.hpp"

#include <algorithm>

#include "enfilade/features/minds/minds.hpp"
#include "enfilade/world/objects.hpp"
#include "enfilade/world/world.hpp"
#include "features/each_feature.hpp"
#include "features/senses/hearing.hpp"
#include "features/senses/overlay.hpp"
#include "features/senses/sight.hpp"

namespace enfilade {
namespace {

struct SightWork {
    Outlines outlines;
    /// For each row of senses: who has just come into sight.
    std::vector<EntityId> spotted;
};

void fade_light(World& world) {
    auto& light = world.resource<LightLevel>();
    if (!light.fades_to) {
        return;
    }
    const double step = to_seconds(1);
    if (light.fade_time < 1.5 * step) {
        light = {*light.fades_to};
        return;
    }
    light.level = std::lerp(light.level, *light.fades_to, static_cast<float>(step / light.fade_time));
    light.fade_time -= step;
}

/// Returns whether it has lost what it had in sight.
bool forget(const World& world, const Roster& roster, const FactionTable& table, const Roster::Entry& self,
            Senses& senses) {
    Awareness& knows = senses.knows;
    if (!knows.place) {
        return false;
    }
    const Roster::Entry* enemy = roster.find(knows.enemy);
    const bool is_over = knows.enemy != EntityId::none &&
                         (enemy == nullptr || !table.attacks(self.allegiance.faction, enemy->allegiance.faction));
    const bool saw = knows.sees();
    if (is_over || (!saw && world.level_ticks() - knows.at > to_ticks(senses.memory))) {
        knows = {.tried = knows.tried, .tried_at = knows.tried_at};
    } else if (saw && knows.seen != knows.enemy && roster.find(knows.seen) == nullptr) {
        knows.seen = EntityId::none;
    }
    return saw && !knows.sees();
}

void look(World& world) {
    const Rows<Senses> lookers = world.each<Senses>();
    auto& roster = world.cache<Roster>();
    if (lookers.size() == 0) {
        roster = {};
        return;
    }
    auto& sight = world.cache<SightWork>();
    roster.gather(world);
    sight.outlines.gather(world);
    sight.spotted.assign(lookers.size(), EntityId::none);
    const FactionTable& table = faction_table(world);
    const auto work = [&](std::size_t first, std::size_t last) {
        for (std::size_t row = first; row < last; ++row) {
            const auto [entity, senses] = lookers[row];
            const Roster::Entry* self = roster.find(entity);
            if (const auto* mind = world.find<Mind>(entity); self == nullptr || (mind != nullptr && mind->passive)) {
                senses.knows = {};
                continue;
            }
            const EntityId before = senses.knows.sees() ? senses.knows.enemy : EntityId::none;
            if (forget(world, roster, table, *self, senses) || is_turn_of(world, entity, senses.period)) {
                scan(world, roster, sight.outlines, *self, senses);
                sight.spotted[row] =
                    senses.knows.sees() && senses.knows.enemy != before ? senses.knows.enemy : EntityId::none;
            }
        }
    };
    constexpr std::size_t grain = 128;
    world.in_parallel(lookers.size(), grain, std::cref(work));
    for (std::size_t row = 0; row < lookers.size(); ++row) {
        if (sight.spotted[row] != EntityId::none) {
            world.emit(Spotted{lookers[row].id, sight.spotted[row]});
        }
    }
}

void check_senses(Preparation& preparation) {
    for (const Definition& object : preparation.definition().nested("objects")) {
        if (const auto* senses = object.find<Senses>()) {
            const std::string path = "objects." + object.name() + ".senses";
            require_objects(preparation, path, type_of<Senses>(), senses);
            if (object.find<Allegiance>() == nullptr && object.find<PartOf>() == nullptr) {
                preparation.refuse(path, "with no faction it has no enemies to sense");
            }
        }
    }
}

}  // namespace

bool is_turn_of(const World& world, EntityId entity, float period) {
    const auto ticks = static_cast<std::uint64_t>(std::max<Tick>(1, to_ticks(period)));
    return (static_cast<std::uint64_t>(world.level_ticks()) + static_cast<std::uint64_t>(entity)) % ticks == 0;
}

void senses_feature(Registry& registry) {
    registry.component<Senses>();
    registry.part<Loudness>("weapon");
    registry.part<Loudness>("explosion");
    registry.part<LightLevel>("level");
    registry.resource<LightLevel>();
    registry.unlogged_event<Noise>();
    registry.event<Spotted>();
    registry.prepare("level", check_senses);
    registry.system(Phase::sense, "fade the light", fade_light);
    registry.system(Phase::sense, "look", look);
    registry.system(Phase::clean_up, "listen", listen);
    add_sight_overlay(registry);
}

}  // namespace enfilade
