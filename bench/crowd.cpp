#include <format>

#include "bench.hpp"
#include "detour_crowd.hpp"
#include "enfilade/features/walkers/walkers.hpp"
#include "features/walkers/navigation.hpp"
#include "support/scene.hpp"
#include "world/scenery.hpp"

namespace enfilade::bench {
namespace {

constexpr int crowd_size = 2000;
constexpr float crossing_length = 200;

/// Two groups of ten ranks face each other, with turned boxes between them.
std::string crossing_ground() {
    std::string toml = R"(
prefab.walker.walker = {}
level.test.navigation.regions = [{ size = [170, 10, 230] }]
[level.test.objects]
ground = { block = { shape = "box", size = [170, 1, 230] }, position = [0, -0.5, 0] }
)";
    Random random{1};
    for (int i = 0; i < 300; ++i) {
        const std::array drawn{random.between(-80, 80), random.between(-85, 85), random.between(0, 90),
                               random.between(1, 5), random.between(1, 5)};
        toml += std::format(
            "obstacle{} = {{ position = [{:.2f}, 1.5, {:.2f}], rotation = [0, {:.1f}, 0], "
            "block = {{ shape = 'box', size = [{:.2f}, 3, {:.2f}] }} }}\n",
            i, drawn[0], drawn[1], drawn[2], drawn[3], drawn[4]);
    }
    for (int i = 0; i < crowd_size; ++i) {
        const int file = i % 100;
        const int rank = i / 100 % 10;
        toml += std::format("walker{} = {{ prefab = 'walker', position = [{}, 0, {}] }}\n", i, (1.5 * file) - 74.25,
                            (i < crowd_size / 2 ? 1 : -1) * (93.25 + (1.5 * rank)));
    }
    return toml;
}

/// The mesh that the level's own walkers use.
BakedMesh mesh_under(const World& world) {
    const auto& navigation = world.level().get<Navigation>();
    Site site{.regions = navigation.extents()};
    for (const Definition& object : world.level().nested("objects")) {
        const std::vector<Vec3> corners = solid_triangles(world.content(), {.source = &object});
        site.corners.insert(site.corners.end(), corners.begin(), corners.end());
    }
    return bake(site, navigation.clearance(navigation.sizes.front()));
}

std::vector<Vec3> places_of_walkers(const World& world) {
    std::vector<Vec3> places;
    for (const auto [entity, walker] : world.each<Walker>()) {
        places.push_back(world.get<Transform>(entity).position);
    }
    return places;
}

/// How one crowd fares.
struct March {
    void observe(const std::vector<Vec3>& places, const std::vector<Vec3>& goals) {
        constexpr float near_enough = 2;
        // Two overlap when they are a tenth closer than their bodies allow.
        const float closest = 0.9F * 2 * Walker{}.radius;
        for (std::size_t i = 0; i < places.size(); ++i) {
            arrived[i] = arrived[i] || glm::distance(places[i], goals[i]) < near_enough;
            for (std::size_t other = 0; other < i; ++other) {
                const Vec3 apart = places[i] - places[other];
                overlaps += (apart.x * apart.x) + (apart.z * apart.z) < closest * closest ? 1 : 0;
            }
        }
    }
    [[nodiscard]] double share_arrived() const {
        return static_cast<double>(std::ranges::count(arrived, true)) / crowd_size;
    }

    std::vector<bool> arrived = std::vector<bool>(crowd_size);
    double overlaps = 0;
    std::vector<double> tick_seconds;
};

}  // namespace

Json crowd() {
    constexpr int spells = 150;
    constexpr int ticks_in_a_spell = 30;
    test::TestScene scene(crossing_ground());
    World& world = scene.world();
    DetourWalkers detour(mesh_under(world), crowd_size, Walker{}.radius, Walker{}.run_speed);
    std::vector<Vec3> goals;
    for (const auto [entity, walker] : world.each<Walker>()) {
        const Vec3 start = world.get<Transform>(entity).position;
        goals.push_back(start - Vec3(0, 0, std::copysign(crossing_length, start.z)));
        walk_to(world, entity, goals.back(), 0.5F, true);
        detour.add(start, goals.back());
    }

    March ours;
    March baseline;
    const auto step_detour = [&] {
        for (int tick = 0; tick < ticks_in_a_spell; ++tick) {
            detour.step(tick_seconds);
        }
    };
    for (int spell = 0; spell < spells; ++spell) {
        const double our_seconds = seconds_of([&] { scene.run(ticks_in_a_spell); });
        const double baseline_seconds = seconds_of(step_detour);
        ours.observe(places_of_walkers(world), goals);
        baseline.observe(detour.places(), goals);
        // Those that stand still cost less, so time counts only while all are on their way.
        if (ours.share_arrived() == 0 && baseline.share_arrived() == 0) {
            ours.tick_seconds.push_back(our_seconds / ticks_in_a_spell);
            baseline.tick_seconds.push_back(baseline_seconds / ticks_in_a_spell);
        }
    }
    return {{"ratio", median(baseline.tick_seconds) / median(ours.tick_seconds)},
            {"tick_ms", median(ours.tick_seconds) * 1e3},
            {"baseline_tick_ms", median(baseline.tick_seconds) * 1e3},
            {"busiest_spell_tick_ms", std::ranges::max(ours.tick_seconds) * 1e3},
            {"baseline_busiest_spell_tick_ms", std::ranges::max(baseline.tick_seconds) * 1e3},
            {"arrived", ours.share_arrived()},
            {"baseline_arrived", baseline.share_arrived()},
            {"overlaps", ours.overlaps / spells},
            {"baseline_overlaps", baseline.overlaps / spells},
            {"valid", ours.share_arrived() >= 0.95 && ours.overlaps <= baseline.overlaps}};
}

}  // namespace enfilade::bench
