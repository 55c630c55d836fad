#include <algorithm>

#include "enfilade/features/spawners/spawners.hpp"

namespace enfilade {
namespace {

void check_choice(GroupId group, PrefabId prefab, Vec2 interval, Faults& faults) {
    if (group && prefab) {
        faults.push_back({"prefab", "give a group or a prefab, not both"});
    }
    if (interval.x > interval.y) {
        faults.push_back({"interval", "must have the shorter time first"});
    }
}

void check_spawner(const Spawner& spawner, Faults& faults) {
    check_choice(spawner.group, spawner.prefab, spawner.interval, faults);
    const bool waves_say = !spawner.waves.empty() && std::ranges::all_of(spawner.waves, [](const SpawnWave& wave) {
        return wave.group || wave.prefab;
    });
    if (!spawner.group && !spawner.prefab && !waves_say && spawner.total != 0) {
        faults.push_back({"", "a spawner needs a group or a prefab, of its own or in each wave"});
    }
    if (spawner.total && !spawner.waves.empty()) {
        faults.push_back({"total", "a spawner with waves makes what they count, so it takes no total"});
    }
}

}  // namespace

void Group::describe(Fields<Group>& fields) {
    fields.call("group", "Prefabs for spawners to draw on.");
    fields.add("note", &Group::note, "What it is for.");
    fields.add("prefabs", &Group::prefabs, "Each is drawn in proportion to its weight.").range(0, 1e6).required();
    fields.check([](const Group& group, Faults& faults) {
        if (std::ranges::none_of(group.prefabs, [](const auto& entry) { return entry.second > 0; })) {
            faults.push_back({"prefabs", "needs a prefab with a weight above 0"});
        }
    });
}

void SpawnWave::describe(Fields<SpawnWave>& fields) {
    using enum Quantity;
    fields.call("wave", "Some that come together.");
    fields.add("count", &SpawnWave::count, "How many.").range(1, 1e5).required().shorthand();
    fields.add("group", &SpawnWave::group, "In place of the spawner's.");
    fields.add("prefab", &SpawnWave::prefab, "In place of a group.");
    fields.add("delay", &SpawnWave::delay, "Before its first.").unit(time).range(0, 1e5);
    fields.add("interval", &SpawnWave::interval, "In place of the spawner's, as two times.").unit(time).range(0, 1e5);
    fields.add("overlaps", &SpawnWave::overlaps, "It follows once the wave before is all made, rather than all dead.");
    fields.check([](const SpawnWave& wave, Faults& faults) {
        check_choice(wave.group, wave.prefab, wave.interval.value_or(Vec2(0)), faults);
    });
}

void Spawner::describe(Fields<Spawner>& fields) {
    using enum Quantity;
    fields.call("spawner", "Makes prefabs, in waves or at intervals, and counts them.");
    fields.add("group", &Spawner::group, "What it draws on.");
    fields.add("prefab", &Spawner::prefab, "In place of a group.");
    fields.add("waves", &Spawner::waves, "In order.");
    fields.add("total", &Spawner::total, "How many it makes, if it has no waves. Unset: no end.").range(0, 1e6);
    fields.add("most_alive", &Spawner::most_alive, "Its clock stands while this many live.").range(1, 1e4);
    fields.add("interval", &Spawner::interval, "From one to the next: a time, or the shortest and the longest.")
        .unit(time)
        .range(0, 1e5);
    fields.add("running", &Spawner::running, "Whether it runs from the start, or waits for a rule to start it.");
    fields.add("area", &Spawner::area, "A box, centred on each place and turned with it, within which they appear.")
        .unit(length)
        .range(0, 1e4);
    fields.add("at", &Spawner::at, "Places to choose from at random. Unset: its own.").names("object");
    fields.add("on_ground", &Spawner::on_ground, "Whether they stand on the first solid under the top of the box.");
    fields.add("room", &Spawner::room, "The radius that must be free, or it waits. 0 does not look.")
        .unit(length)
        .range(0, 100);
    fields.add("adopts", &Spawner::adopts, "Objects that count as if it had made them.").names("object");
    fields.add("clears_corpses", &Spawner::clears_corpses, "Whether its dead vanish as it makes another.");
    fields.add("mind", &Spawner::mind, "Orders for those that it makes, if they have a mind.");
    fields.add("made", &Spawner::made, "How many it has made or adopted.").range(0, 1e9).state();
    fields.add("alive", &Spawner::alive, "How many of those live.").range(0, 1e9).state();
    fields.add("called", &Spawner::called, "How many waves it has called.").range(0, 1e9).state();
    fields.add("cleared", &Spawner::cleared, "How many waves are dead.").range(0, 1e9).state();
    fields.add("made_in_wave", &Spawner::made_in_wave, "How many the last wave has made.").range(0, 1e9).state();
    fields.add("begun", &Spawner::begun, "Whether the last wave's delay is over.").state();
    fields.add("finished", &Spawner::finished, "Whether all are dead, and no more will come.").state();
    fields.add("wait", &Spawner::wait, "The ticks until it next makes one.").range(0, 1e9).state();
    fields.add("failures", &Spawner::failures, "How many times running it has been stuck.").range(0, 1e9).state();
    fields.check(check_spawner);
}

void SpawnerStuck::describe(Fields<SpawnerStuck>& fields) {
    fields.call("spawner_stuck", "A spawner cannot make any.");
    fields.add("spawner", &SpawnerStuck::spawner, "Which.");
    fields.add("cause", &SpawnerStuck::cause, "Why not.");
}

void Spawned::describe(Fields<Spawned>& fields) {
    fields.call("spawned", "A spawner has made or adopted it.");
    fields.add("spawner", &Spawned::spawner, "Which.");
    fields.add("wave", &Spawned::wave, "From 1, or 0 if it was adopted.").range(0, 1e9);
}

}  // namespace enfilade
