#pragma once

#include "enfilade/core/ticks.hpp"
#include "enfilade/features/minds/minds.hpp"

namespace enfilade {

using GroupId = Ref<"group">;

/// A `[group.name]`.
struct Group {
    std::string note;
    /// Each with its weight.
    std::map<PrefabId, float> prefabs;

    static void describe(Fields<Group>& fields);
};

/// What it leaves unset is its spawner's.
struct SpawnWave {
    int count = 1;
    GroupId group;
    PrefabId prefab;
    float delay = 0;
    std::optional<Vec2> interval;
    /// It follows once the wave before is all made, rather than all dead.
    bool overlaps = false;

    static void describe(Fields<SpawnWave>& fields);
};

/// Makes prefabs, and counts them. Once it is dead it makes no more.
struct Spawner {
    GroupId group;
    PrefabId prefab;
    /// With none, it has one wave of `total`, which may be endless.
    std::vector<SpawnWave> waves;
    std::optional<int> total;
    int most_alive = 100;
    /// The shortest and the longest. Its clock stands while `most_alive` live.
    Vec2 interval{1};
    bool running = true;
    Vec3 area{0, 2, 0};
    std::vector<std::string> at;
    bool on_ground = true;
    float room = 0.35F;
    /// Objects of the level that count as if it had made them, outside any wave.
    std::vector<std::string> adopts;
    bool clears_corpses = false;
    /// For those that it makes which have a mind.
    MindOrders mind;

    /// Those that it has adopted are among both. The dead and the removed are not alive.
    int made = 0;
    int alive = 0;
    /// The waves that have been called, and cleared; how many the last has made; whether its delay is over.
    int called = 0;
    int cleared = 0;
    int made_in_wave = 0;
    bool begun = false;
    bool finished = false;
    /// Until it next makes one.
    Tick wait = 0;
    /// How many times running it has found no ground, or the level full.
    int failures = 0;

    static void describe(Fields<Spawner>& fields);
};

/// On all that a spawner has made or adopted.
struct Spawned {
    EntityId spawner = EntityId::none;
    /// From 1, or 0 if it was adopted.
    int wave = 0;

    static void describe(Fields<Spawned>& fields);
};

/// Events, in `Phase::level_logic`. `number` is the wave's, from 1, or else the count that has been reached.
template <KindName Name, KindName Doc>
struct SpawnerEvent {
    EntityId spawner = EntityId::none;
    int number = 0;

    static void describe(Fields<SpawnerEvent>& fields) {
        fields.call(Ref<Name>::kind, Ref<Doc>::kind);
        fields.add("spawner", &SpawnerEvent::spawner, "Which.");
        fields.add("number", &SpawnerEvent::number, "Of the wave, or the count.");
    }
};
using WaveBegan = SpawnerEvent<"wave_began", "A spawner's wave begins.">;
using WaveCleared = SpawnerEvent<"wave_cleared", "A spawner's wave is dead.">;
using SpawnMade = SpawnerEvent<"spawned", "A spawner makes one more.">;
using SpawnLost = SpawnerEvent<"thinned", "One that a spawner made dies or is removed.">;
using SpawnerCleared = SpawnerEvent<"cleared", "A spawner will make no more, and none lives.">;

/// Event: something that its maker is unlikely to have meant keeps a spawner from making any. It goes on trying.
struct SpawnerStuck {
    EntityId spawner = EntityId::none;
    std::string cause;

    static void describe(Fields<SpawnerStuck>& fields);
};

}  // namespace enfilade
