#include "enfilade/features/logic/logic.hpp"

#include <set>

#include "core/text.hpp"
#include "enfilade/features/damage/damage.hpp"
#include "enfilade/world/objects.hpp"
#include "enfilade/world/world.hpp"
#include "features/spawners/parts.hpp"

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

void check_spawners(Preparation& preparation) {
    std::set<std::string_view> adopted;
    for (const Definition& object : preparation.definition().nested("objects")) {
        const auto* spawner = object.find<Spawner>();
        if (spawner == nullptr) {
            continue;
        }
        const std::string path = "objects." + object.name() + ".spawner";
        require_objects(preparation, path, type_of<Spawner>(), spawner);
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

void add_spawner_logic(Registry& registry) {
    registry.prepare(LevelId::kind, check_spawners);
    add_level_event<Milestone<WaveBegan, "wave", "A wave's delay is over.">>(registry);
    add_level_event<Milestone<WaveCleared, "wave", "A wave is dead, and so are those before it.">>(registry);
    add_level_event<Milestone<SpawnMade, "count", "A spawner makes one more.">>(registry);
    add_level_event<Milestone<SpawnLost, "count", "One more of what a spawner made is dead or gone.">>(registry);
    add_level_event<AllCleared>(registry);
}

}  // namespace enfilade
