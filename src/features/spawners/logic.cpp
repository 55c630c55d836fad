#include "enfilade/features/logic/logic.hpp"

#include <algorithm>
#include <set>

#include "core/text.hpp"
#include "enfilade/features/damage/damage.hpp"
#include "enfilade/features/senses/senses.hpp"
#include "enfilade/features/walkers/walkers.hpp"
#include "enfilade/features/waypoints/waypoints.hpp"
#include "enfilade/world/objects.hpp"
#include "enfilade/world/world.hpp"
#include "features/spawners/parts.hpp"
#include "features/spawners/planning.hpp"
#include "features/walkers/ground_checks.hpp"
#include "features/waypoints/route_checks.hpp"

namespace enfilade {
namespace {

/// `Key` is what content calls the event's number.
template <class Event, KindName Key, KindName Doc>
struct Milestone {
    std::string spawner;
    std::optional<int> number;

    static constexpr bool of_waves = Ref<Key>::kind == "wave";

    void watch(const World& world, std::vector<Incident>& incidents) const {
        for (const Event& event : world.events<Event>()) {
            if (is_meant(world, spawner, event.spawner) && event.number == number.value_or(event.number)) {
                incidents.push_back({event.spawner});
            }
        }
    }

    void check(Preparation& preparation, const std::string& path) const {
        const Definition* object = find_object(preparation.definition(), spawner);
        const auto* source = object != nullptr ? object->find<Spawner>() : nullptr;
        if (source == nullptr || !number) {
            return;
        }
        const int most =
            of_waves ? std::max(1, static_cast<int>(source->waves.size())) : planned_by(*source).value_or(*number);
        if (*number > most) {
            preparation.refuse(join_path(path, Ref<Key>::kind),
                               "the spawner " + in_quotes(spawner) + " only comes to " + std::to_string(most));
        }
    }

    static void describe(Fields<Milestone>& fields) {
        fields.call(type_of<Event>().name, Ref<Doc>::kind);
        fields.add("spawner", &Milestone::spawner, "Which.").names("spawner").required().shorthand();
        fields.add(Ref<Key>::kind, &Milestone::number, "Only at this one, from 1.").range(1, 1e9);
    }
};

struct AllCleared {
    std::string spawner;

    void watch(const World& world, std::vector<Incident>& incidents) const {
        for (const SpawnerCleared& event : world.events<SpawnerCleared>()) {
            if (is_meant(world, spawner, event.spawner)) {
                incidents.push_back({event.spawner});
            }
        }
    }

    static void describe(Fields<AllCleared>& fields) {
        fields.call("cleared", "A spawner will make no more, and all that it made are dead.");
        fields.add("spawner", &AllCleared::spawner, "Which.").names("spawner").required().shorthand();
    }
};

void check_brood(Preparation& preparation, const std::string& path, const Spawner& spawner) {
    const Content& content = preparation.content();
    const std::set<PrefabId> brood = brood_of(content, spawner);
    for (const PrefabId prefab : brood) {
        check_spawnable(preparation, path, prefab);
    }
    const MindOrders no_orders;
    if (!brood.empty() && !identical(type_of<MindOrders>(), &spawner.mind, &no_orders) &&
        std::ranges::none_of(brood, [&](PrefabId prefab) { return content[prefab].find<Mind>() != nullptr; })) {
        preparation.refuse(path + ".mind", "nothing that it makes has a mind to take these orders");
    }
}

void check_spawners(Preparation& preparation) {
    std::set<std::string_view> adopted;
    for (const Definition& object : preparation.definition().nested("objects")) {
        const auto* spawner = object.find<Spawner>();
        if (spawner == nullptr) {
            continue;
        }
        const std::string path = "objects." + object.name() + ".spawner";
        require_objects(preparation, path, type_of<Spawner>(), spawner);
        check_brood(preparation, path, *spawner);
        if (!spawner->mind.graph.empty()) {
            require_graph(preparation, path + ".mind.graph", spawner->mind.graph);
        }
        for (const std::string& name : spawner->adopts) {
            if (!adopted.insert(name).second) {
                preparation.refuse(path + ".adopts", "the object " + in_quotes(name) + " is adopted twice");
            }
        }
        if (object.find<Stats>() != nullptr && object.get<Death>().corpse != true) {
            preparation.refuse(path, "a spawner that can die needs death.corpse = true, to go on counting");
        }
    }
}

}  // namespace

std::set<PrefabId> brood_of(const Content& content, const Spawner& spawner) {
    std::set<PrefabId> brood;
    const auto add = [&](GroupId group, PrefabId only) {
        if (only) {
            brood.insert(only);
        } else if (group) {
            for (const auto& [prefab, weight] : content[group].get<Group>().prefabs) {
                if (weight > 0) {
                    brood.insert(prefab);
                }
            }
        }
    };
    bool draws_on_its_own = spawner.waves.empty() && spawner.total != 0;
    for (const SpawnWave& wave : spawner.waves) {
        add(wave.group, wave.prefab);
        draws_on_its_own = draws_on_its_own || (!wave.group && !wave.prefab);
    }
    if (draws_on_its_own) {
        add(spawner.group, spawner.prefab);
    }
    return brood;
}

void check_spawnable(Preparation& preparation, const std::string& path, PrefabId prefab) {
    const Definition& thing = preparation.content()[prefab];
    require_ground_for(preparation, path, thing);
    if (thing.find<Senses>() != nullptr && thing.find<Allegiance>() == nullptr && thing.find<PartOf>() == nullptr) {
        preparation.refuse(path, "with no faction, " + in_quotes(thing.name()) + " has no enemies to sense");
    }
}

void add_spawner_logic(Registry& registry) {
    registry.prepare(LevelId::kind, check_spawners);
    add_level_event<Milestone<WaveBegan, "wave", "A wave's delay is over.">>(registry);
    add_level_event<Milestone<WaveCleared, "wave", "A wave is dead, and so are those before it.">>(registry);
    add_level_event<Milestone<SpawnMade, "count", "A spawner makes one more.">>(registry);
    add_level_event<Milestone<SpawnLost, "count", "One more of what a spawner made is dead or gone.">>(registry);
    add_level_event<AllCleared>(registry);
}

}  // namespace enfilade
