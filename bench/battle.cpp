#include <filesystem>
#include <format>

#include <unistd.h>

#include "battlefield.hpp"
#include "bench.hpp"
#include "enfilade/features/minds/minds.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "enfilade/features/turrets/turrets.hpp"
#include "enfilade/features/walkers/walkers.hpp"
#include "enfilade/rules/ballistics/bullets.hpp"
#include "enfilade/world/costs.hpp"
#include "enfilade/world/save.hpp"
#include "memory.hpp"

namespace enfilade::bench {
namespace {

/// By the wall clock, as all of the battle's times are.
double milliseconds_of(const auto& work) {
    return 1000 * seconds_of(work, wall_seconds);
}

double milliseconds_per_tick(Playthrough& battle, int ticks) {
    return milliseconds_of([&] {
               for (int tick = 0; tick < ticks; ++tick) {
                   battle.step({});
               }
           }) /
           ticks;
}

Json strength_of(const Playthrough& battle) {
    const World& world = battle.world();
    int fighters = 0;
    for (const auto [entity, mind] : world.each<Mind>()) {
        fighters += is_dead(world, entity) ? 0 : 1;
    }
    return {{"fighters", fighters},
            {"turrets", world.each<Turret>().size()},
            {"bullets", world.resource<Bullets>().size()},
            {"entities", world.entity_count()}};
}

/// The living fall short by those who are about to be replaced.
bool is_at_strength(const Playthrough& battle, int copies) {
    const Json strength = strength_of(battle);
    return strength["fighters"] >= 1950 * copies && strength["turrets"] == 200 * copies &&
           strength["bullets"] >= 10'000 * copies;
}

/// Everyone is sent to the far side of the field at once, and held to that, whatever its mind wants, until it has been
/// given its path.
class Rerouting {
public:
    void begin(const World& world) {
        begun_ = world.tick();
        for (const auto [entity, walker] : world.each<Walker>()) {
            const Vec3 place = world.get<Transform>(entity).position;
            waiting_[entity] = {place.x < 0 ? 55 : -55, 0, -place.z * 0.8F};
        }
    }

    /// Before each tick.
    void insist(World& world) {
        std::erase_if(waiting_, [&](const auto& order) {
            auto* walker = world.find<Walker>(order.first);
            if (walker == nullptr || is_dead(world, order.first)) {
                return true;
            }
            if (walker->route.planned == order.second) {
                ++paths;
                return true;
            }
            walk_to(world, order.first, order.second, 1, true);
            // It keeps its place in the queue.
            walker->route.asked = begun_;
            return false;
        });
        ticks += waiting_.empty() ? 0 : 1;
    }

    int paths = 0;
    int ticks = 0;

private:
    Tick begun_ = 0;
    std::map<EntityId, Vec3> waiting_;
};

/// Play waits for the copy alone. It is encoded, written and thrown away on another thread.
double stall_of_saving(const Playthrough& battle) {
    std::optional<SaveCapture> capture;
    return milliseconds_of([&] { capture.emplace(battle); });
}

/// The content is kept, and so left out.
double megabytes_freed_by_ending(Playthrough battle) {
    const std::shared_ptr<const Game> game = battle.game();
    const double before = resident_megabytes();
    std::make_unique<Playthrough>(std::move(battle)).reset();
    return before - resident_megabytes();
}

Json costs_of_saving(const Playthrough& battle) {
    const auto file = std::filesystem::temp_directory_path() / std::format("enfilade-bench-{}.save", getpid());
    bool is_whole = true;
    const std::vector<double> times =
        medians(5, {[&] { return stall_of_saving(battle); },
                    [&] { return milliseconds_of([&] { is_whole = write_save(file, battle) && is_whole; }); },
                    [&] {
                        std::optional<Result<Playthrough>> loaded;
                        const double time = milliseconds_of([&] {
                            if (const Result<Save> save = read_save(file)) {
                                loaded = Playthrough::restore(battle.game(), save->snapshot, 2);
                            }
                        });
                        is_whole = is_whole && loaded && *loaded && (*loaded)->hash() == battle.hash();
                        return time;
                    }});
    const auto bytes = static_cast<double>(std::filesystem::file_size(file));
    std::filesystem::remove(file);
    return {{"stall_ms", times[0]},
            {"whole_ms", times[1]},
            {"load_ms", times[2]},
            {"megabytes", bytes / 1e6},
            {"valid", is_whole}};
}

}  // namespace

Json threads() {
    Playthrough two = battle_under_way(1, 2);
    Playthrough one = copy_of(two, 1);
    const std::vector<double> times =
        medians(7, {[&] { return milliseconds_per_tick(one, 30); }, [&] { return milliseconds_per_tick(two, 30); }});
    return {{"ratio", times[0] / times[1]},
            {"one_thread_ms", times[0]},
            {"two_threads_ms", times[1]},
            {"valid", one.hash() == two.hash() && is_at_strength(one, 1)}};
}

Json scaling() {
    Playthrough usual = battle_under_way(1, 2);
    Playthrough large = battle_under_way(10, 2);

    const std::vector<double> times = medians(
        5, {[&] { return milliseconds_per_tick(usual, 30); }, [&] { return milliseconds_per_tick(large, 30); }});
    Json figures{{"ratio", times[1] / times[0]},
                 {"usual", {{"tick_ms", times[0]}, {"strength", strength_of(usual)}}},
                 {"large", {{"tick_ms", times[1]}, {"strength", strength_of(large)}}},
                 {"valid", is_at_strength(usual, 1) && is_at_strength(large, 10)}};
    const double large_memory = megabytes_freed_by_ending(std::move(large));
    const double usual_memory = megabytes_freed_by_ending(std::move(usual));
    figures["memory_ratio"] = large_memory / usual_memory;
    figures["usual"]["megabytes"] = usual_memory;
    figures["large"]["megabytes"] = large_memory;
    return figures;
}

Json spikes() {
    // The first half is calm, so that the re-routing does not raise the median too.
    constexpr int ticks = 660;
    const Playthrough start = battle_under_way(1, 2);
    std::vector<double> ratios;
    std::vector<double> middles;
    std::vector<double> peaks;
    std::vector<double> worst;
    Rerouting rerouting;
    for (int repeat = 0; repeat < 3; ++repeat) {
        Playthrough battle = copy_of(start, 2);
        rerouting = {};
        std::vector<double> times;
        for (int tick = 0; tick < ticks; ++tick) {
            if (tick == ticks / 2) {
                rerouting.begin(battle.world());
            }
            rerouting.insist(battle.edit_world());
            times.push_back(milliseconds_per_tick(battle, 1));
        }
        std::ranges::sort(times);
        middles.push_back(median(times));
        peaks.push_back(times[ticks * 99 / 100]);
        worst.push_back(times.back());
        ratios.push_back(peaks.back() / middles.back());
    }
    // The others die while they wait.
    constexpr int least_paths = 1500;
    return {{"ratio", median(ratios)},
            {"median_ms", median(middles)},
            {"99th_percentile_ms", median(peaks)},
            {"worst_ms", median(worst)},
            {"paths", rerouting.paths},
            {"ticks_to_serve", rerouting.ticks},
            {"valid", is_at_strength(start, 1) && rerouting.paths >= least_paths}};
}

Json battle() {
    constexpr int ticks = 300;
    forget_peak_memory();
    Playthrough battle = battle_under_way(1, 2);
    std::array<double, phase_count> phases{};
    std::map<std::string_view, double> systems;
    std::size_t made = 0;
    double seconds = 0;
    for (int tick = 0; tick < ticks; ++tick) {
        const std::size_t before = allocations();
        seconds += seconds_of([&] { battle.step({}); }, wall_seconds);
        made += allocations() - before;
        for (const SystemCost& cost : costs_of(battle.world())) {
            phases.at(static_cast<std::size_t>(cost.phase)) += cost.seconds;
            systems[cost.name] += cost.seconds;
        }
    }

    Json figures{{"real_time_factor", to_seconds(ticks) / seconds},
                 {"tick_ms", 1000 * seconds / ticks},
                 {"peak_megabytes", peak_megabytes()},
                 {"allocations_per_tick", static_cast<double>(made) / ticks},
                 {"strength", strength_of(battle)},
                 {"save", costs_of_saving(battle)}};
    for (std::size_t phase = 0; phase < phase_count; ++phase) {
        figures["phase_ms"][std::string(name_of(static_cast<Phase>(phase)))] = 1000 * phases.at(phase) / ticks;
    }
    for (const auto& [name, cost] : systems) {
        if (cost > seconds / 100) {
            figures["system_ms"][std::string(name)] = 1000 * cost / ticks;
        }
    }
    figures["valid"] = figures["save"]["valid"] == true && is_at_strength(battle, 1);
    figures["save"].erase("valid");
    return figures;
}

}  // namespace enfilade::bench
