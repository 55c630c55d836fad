#include "enfilade/features/spawners/spawners.hpp"

#include <algorithm>

#include "enfilade/features/stats/stats.hpp"
#include "enfilade/world/world.hpp"
#include "features/each_feature.hpp"
#include "features/minds/under_orders.hpp"
#include "features/spawners/parts.hpp"
#include "features/spawners/planning.hpp"

namespace enfilade {
namespace {

constexpr int endless = 1'000'000'000;
/// A spawner that finds no room tries again this much later.
constexpr Tick retry_ticks = 6;
/// It is stuck once this many of those tries have found no ground, or the level full.
constexpr int most_failures = 20;
/// In one level. Spawners that make spawners would otherwise use up all memory in a few ticks.
constexpr std::size_t most_spawned = 100'000;

struct Tally {
    int alive = 0;
    /// The earliest wave of which any lives.
    int oldest = endless;
};

struct SpawnerWork {
    /// For each row of spawners.
    std::vector<Tally> tallies;
    std::vector<Vec3> taken;
};

int waves_of(const Spawner& spawner) {
    return spawner.waves.empty() ? static_cast<int>(spawner.total != 0) : static_cast<int>(spawner.waves.size());
}

/// Waves count from 1. One that there is not has nothing to make.
SpawnWave wave_of(const Spawner& spawner, int number) {
    if (number < 1 || number > waves_of(spawner)) {
        return {.count = 0};
    }
    return spawner.waves.empty() ? SpawnWave{.count = spawner.total.value_or(endless)} : spawner.waves[number - 1];
}

PrefabId draw(const Content& content, GroupId group, PrefabId only, Random& random) {
    if (!group) {
        return only;
    }
    PrefabId drawn;
    float so_far = 0;
    for (const auto& [prefab, weight] : content[group].get<Group>().prefabs) {
        so_far += weight;
        if (weight > 0 && (!drawn || random.chance(weight / so_far))) {
            drawn = prefab;
        }
    }
    return drawn;
}

Tick interval_of(const Spawner& spawner, const SpawnWave& wave, Random& random) {
    const Vec2 interval = wave.interval.value_or(spawner.interval);
    return to_ticks(random.between(interval.x, interval.y));
}

/// One spawner's tick.
struct Turn {
    World& world;
    EntityId self;
    Spawner& spawner;
    std::vector<Vec3>& taken;

    [[nodiscard]] bool is_wave_made() const { return spawner.made_in_wave >= wave_of(spawner, spawner.called).count; }

    void count(const Tally& tally) {
        // A save may claim any count, and each one that is counted off is an event.
        spawner.alive = std::min(spawner.alive, tally.alive + static_cast<int>(most_spawned));
        for (; spawner.alive > tally.alive; --spawner.alive) {
            world.emit(SpawnLost{self, spawner.made - spawner.alive + 1});
        }
        spawner.alive = tally.alive;
        const int all_made = spawner.called - (is_wave_made() ? 0 : 1);
        while (spawner.cleared < std::min({all_made, tally.oldest - 1, waves_of(spawner)})) {
            world.emit(WaveCleared{self, ++spawner.cleared});
        }
        if (!spawner.finished && spawner.alive == 0 && (all_made >= waves_of(spawner) || is_dead(world, self))) {
            spawner.finished = true;
            world.emit(SpawnerCleared{self, spawner.made});
        }
    }

    void call_wave() {
        const SpawnWave next = wave_of(spawner, spawner.called + 1);
        if (next.count > 0 && is_wave_made() && (next.overlaps || spawner.cleared >= spawner.called)) {
            // This tick counts off one. The first wave also sits out the interval that follows what was adopted.
            spawner.wait = 1 + to_ticks(next.delay) + (spawner.called == 0 ? spawner.wait : 0);
            ++spawner.called;
            spawner.made_in_wave = 0;
            spawner.begun = false;
        }
    }

    void clear_corpses() {
        for (const auto [entity, spawned] : world.each<Spawned>()) {
            if (spawned.spawner == self && is_dead(world, entity)) {
                world.destroy(entity);
            }
        }
    }

    void make(const SpawnWave& wave, Random& random) {
        const bool is_full = world.each<Spawned>().size() + taken.size() >= most_spawned;
        auto [place, has_ground] = is_full ? Vacancy{} : find_place(world, self, spawner, taken, random);
        spawner.failures = has_ground ? 0 : std::min(spawner.failures + 1, endless);
        if (spawner.failures == most_failures) {
            world.emit(SpawnerStuck{self, is_full
                                              ? "the level holds " + std::to_string(most_spawned) + " that were spawned"
                                              : "it finds no ground to stand them on"});
        }
        if (!place) {
            spawner.wait = retry_ticks;
            return;
        }
        const PrefabId prefab = wave.group || wave.prefab
                                    ? draw(world.content(), wave.group, wave.prefab, random)
                                    : draw(world.content(), spawner.group, spawner.prefab, random);
        place->scale = prefab ? world.content()[prefab].get<Transform>().scale : Vec3(1);
        const EntityId entity = world.spawn(prefab, *place);
        world.set(entity, Spawned{self, spawner.called});
        if (const Mind* mind = prefab ? world.content()[prefab].find<Mind>() : nullptr) {
            world.set(entity, under_orders(world, *mind, spawner.mind));
        }
        taken.push_back(place->position);
        ++spawner.made_in_wave;
        ++spawner.alive;
        spawner.made = std::min(spawner.made + 1, endless);
        spawner.wait = interval_of(spawner, wave, random);
        world.emit(SpawnMade{self, spawner.made});
        if (spawner.clears_corpses) {
            clear_corpses();
        }
    }

    void work() {
        call_wave();
        const auto may_make = [&] { return !is_wave_made() && spawner.alive < spawner.most_alive; };
        if (!may_make()) {
            return;
        }
        spawner.wait = std::max<Tick>(spawner.wait - 1, 0);
        if (spawner.wait > 0) {
            return;
        }
        if (!std::exchange(spawner.begun, true)) {
            world.emit(WaveBegan{self, spawner.called});
        }
        for (Random random = world.random(self, "spawners"); spawner.wait == 0 && may_make();) {
            make(wave_of(spawner, spawner.called), random);
        }
    }
};

void run_spawners(World& world) {
    const Rows<Spawner> spawners = world.each<Spawner>();
    if (spawners.size() == 0) {
        return;
    }
    auto& [tallies, taken] = world.cache<SpawnerWork>();
    tallies.assign(spawners.size(), {});
    taken.clear();
    for (const auto [entity, spawned] : world.each<Spawned>()) {
        if (const auto* spawner = world.find<Spawner>(spawned.spawner); spawner != nullptr && !is_dead(world, entity)) {
            Tally& tally = tallies[static_cast<std::size_t>(spawner - &spawners[0].value)];
            ++tally.alive;
            tally.oldest = spawned.wave > 0 ? std::min(tally.oldest, spawned.wave) : tally.oldest;
        }
    }
    for (std::size_t row = 0; row < spawners.size(); ++row) {
        Turn turn{world, spawners[row].id, spawners[row].value, taken};
        turn.count(tallies[row]);
        if (turn.spawner.running && !is_dead(world, turn.self)) {
            turn.work();
        }
    }
}

void adopt(World& world) {
    for (auto [self, spawner] : world.each<Spawner>()) {
        for (const std::string& name : spawner.adopts) {
            if (const EntityId entity = world.placed(name); entity != EntityId::none) {
                world.set(entity, Spawned{self});
                spawner.alive = ++spawner.made;
            }
        }
        if (Random random = world.random(self, "adoption"); spawner.made > 0) {
            spawner.wait = interval_of(spawner, {}, random);
        }
    }
}

}  // namespace

std::optional<int> planned_by(const Spawner& spawner) {
    if (spawner.waves.empty() && !spawner.total) {
        return std::nullopt;
    }
    std::int64_t all = std::ssize(spawner.adopts) + spawner.total.value_or(0);
    for (const SpawnWave& wave : spawner.waves) {
        all += wave.count;
    }
    return static_cast<int>(std::min<std::int64_t>(all, endless));
}

void spawners_feature(Registry& registry) {
    registry.kind(GroupId::kind, "Prefabs for spawners to draw on.");
    registry.part<Group>(GroupId::kind).inlined();
    registry.component<Spawner>();
    registry.state<Spawned>();
    registry.event<WaveBegan>();
    registry.event<SpawnMade>();
    registry.event<SpawnLost>();
    registry.event<WaveCleared>();
    registry.event<SpawnerCleared>();
    registry.event<SpawnerStuck>();
    registry.on_start(adopt);
    registry.system(Phase::level_logic, "run spawners", run_spawners);
    add_spawner_logic(registry);
    add_spawner_overlay(registry);
}

}  // namespace enfilade
