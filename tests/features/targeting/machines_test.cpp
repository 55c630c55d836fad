#include <iostream>

#include <gtest/gtest.h>

#include "enfilade/features/damage/damage.hpp"
#include "enfilade/features/limbs/limbs.hpp"
#include "enfilade/features/turrets/turrets.hpp"
#include "enfilade/features/walkers/walkers.hpp"
#include "support/scene.hpp"

// The machines of the shipped operation `holdout`, and the turrets that meet them.
namespace enfilade::test {
namespace {

std::shared_ptr<const Game> lane_game() {
    static const auto game = make_game(R"(
tree.lane.root.sequence = [{ go_to = { point = [0, 0, 50], run = true } }, { wait = 99 }]
[prefab]
lane_swarmer = { extends = "holdout_swarmer", mind = "lane" }
lane_carrier = { extends = "holdout_carrier", mind = "lane" }
lane_runner = { extends = "holdout_runner", mind = "lane" }
raiding_swarmer = { extends = "holdout_swarmer", mind = "raider" }
raiding_carrier = { extends = "holdout_carrier", mind = "raider" }
raiding_runner = { extends = "holdout_runner", mind = "raider" }
blind_turret = { extends = "machine_gun_turret", scanner.range = 0 }
lookout = { faction = "player", scanner = { range = 40, period = 0 } }
[level.test.navigation]
regions = [{ size = [12, 6, 130] }]
sizes = [{ radius = 0.45, height = 1.8, cell = 0.25 }, { radius = 1.5, height = 3, cell = 0.4 }]
[level.test.objects]
floor = { position = [0, -0.5, 0], block = { shape = "box", size = [40, 1, 140] } }
)",
                                       Base::shipped);
    return game;
}

/// Machines run down a lane from Z = -30, past a turret that stands 8 m to the side of its middle.
struct Lane : TestScene {
    Lane() : TestScene(lane_game()) {}

    template <class Id>
    Id id(std::string_view name) {
        return *world().content().find<Id>(name);
    }
    EntityId add(std::string_view prefab, Vec3 at = {0, 0, -30}) {
        return world().spawn(id<PrefabId>(prefab), {at, glm::angleAxis(180 * degree, Vec3(0, 1, 0))});
    }
    float health(EntityId entity) {
        const Stat* stat = find_stat(world(), entity, stat_with(world(), StatRole::health));
        return stat != nullptr ? value_of(*stat) : 0;
    }
    void strike(EntityId entity, std::string_view limb, float amount) {
        const Anatomy& anatomy = *anatomy_of(world(), entity);
        const auto pieces = anatomy.pieces();
        const auto part = std::ranges::find(pieces, anatomy.find_limb(limb), &Anatomy::Piece::limb) - pieces.begin();
        ASSERT_TRUE(hurt(world(), entity, {.amount = amount}, static_cast<std::uint32_t>(part) + 1));
    }
};

struct Duel {
    int killed = 0;
    /// Until all were dead or past.
    double seconds = 0;
    /// The share of their health that was left.
    float left = 0;
};

Duel duel(std::string_view turret, std::string_view round, std::string_view priorities, std::string_view machine,
          int count = 1) {
    Lane lane;
    const EntityId gun = lane.add(std::string(turret) + "_turret", {8, 0, 0});
    std::vector<EntityId> machines;
    machines.reserve(count);
    for (int i = 0; i < count; ++i) {
        machines.push_back(lane.add("lane_" + std::string(machine), Vec3((i % 4) - 1, 0, -30 - (i >> 2))));
    }
    lane.run(1);
    const float whole = lane.health(machines[0]) * static_cast<float>(count);
    lane.world().get<Autoloader>(gun).belt.slots = {lane.id<AmmoId>("turret_" + std::string(round))};
    lane.world().get<Scanner>(gun).priorities = priorities.empty() ? PrioritiesId{} : lane.id<PrioritiesId>(priorities);
    const auto is_coming = [&](EntityId each) {
        return lane.health(each) > 0 && lane.world().get<Transform>(each).position.z < 30;
    };
    Duel result;
    for (; result.seconds < 60 && std::ranges::any_of(machines, is_coming); result.seconds += 0.25) {
        lane.run(15);
    }
    for (const EntityId each : machines) {
        result.killed += lane.health(each) > 0 ? 0 : 1;
        result.left += lane.health(each) / whole;
    }
    std::cout << count << ' ' << machine << ", " << turret << ", " << round << ", "
              << (priorities.empty() ? "nearest" : priorities) << ": " << result.killed << " killed, "
              << std::lround(100 * result.left) << "% left after " << result.seconds << " s\n";
    return result;
}

TEST(Machines, ACarriersHullTurnsWhatBurstsItsSpheres) {
    Lane lane;
    const EntityId carrier = lane.add("lane_carrier");
    lane.run(1);
    lane.strike(carrier, "", 15);
    float health = 1800;
    EXPECT_EQ(lane.health(carrier), health);
    for (const char* sphere : {"left_front_sphere", "right_front_sphere", "left_hind_sphere", "right_hind_sphere"}) {
        for (int round = 0; round < 9; ++round) {
            lane.strike(carrier, sphere, 15);
        }
        EXPECT_EQ(lane.health(carrier), health - 135);
        lane.strike(carrier, sphere, 15);
        health -= 450;
        EXPECT_EQ(lane.health(carrier), health);
    }
    EXPECT_TRUE(is_dead(lane.world(), carrier));
}

TEST(Machines, ARunnerSlowsWithEachHaloLost) {
    Lane lane;
    const EntityId runner = lane.add("lane_runner");
    const auto metres_in_a_second = [&] {
        lane.run(60);
        const float from = lane.world().get<Transform>(runner).position.z;
        lane.run(60);
        return lane.world().get<Transform>(runner).position.z - from;
    };
    EXPECT_NEAR(metres_in_a_second(), 7.5, 0.05);
    for (const auto& [halo, speed] : {std::pair("middle_halo", 4.95), {"low_halo", 3.27}, {"high_halo", 2.16}}) {
        lane.strike(runner, halo, 45 + 18);
        EXPECT_NEAR(metres_in_a_second(), speed, 0.05) << halo;
    }
}

TEST(Machines, EachStrikesATurretAndThePlayer) {
    for (const char* machine : {"raiding_swarmer", "raiding_carrier", "raiding_runner"}) {
        for (const char* prefab : {"blind_turret", "player"}) {
            Lane lane;
            const EntityId victim = lane.add(prefab, Vec3(0));
            lane.add(machine, {0, 0, -6});
            lane.run(1);
            const float whole = lane.health(victim);
            lane.run(300);
            EXPECT_LT(lane.health(victim), whole) << machine << " on " << prefab;
        }
    }
}

TEST(Duels, ExplosiveRoundsStopASwarmThatPiercingOnesLetThrough) {
    EXPECT_EQ(duel("minigun", "explosive", "", "swarmer", 40).killed, 40);
    EXPECT_LE(duel("minigun", "piercing", "", "swarmer", 40).killed, 26);
}

TEST(Duels, ACarrierFallsToBallInItsSpheresAndWalksThroughItOtherwise) {
    const Duel right = duel("machine_gun", "ball", "hunt_weak_spots", "carrier");
    EXPECT_EQ(right.killed, 1);
    EXPECT_LT(right.seconds, 18);
    EXPECT_GT(duel("machine_gun", "ball", "", "carrier").left, 0.5);
    EXPECT_GT(duel("minigun", "explosive", "", "carrier").left, 0.9);
}

TEST(Duels, RunnersAreHeldUpOnlyByPiercingRoundsInTheirHalos) {
    const Duel right = duel("minigun", "piercing", "hunt_armour", "runner", 3);
    for (const Duel& wrong : {duel("minigun", "ball", "hunt_armour", "runner", 3),
                              duel("minigun", "piercing", "avoid_armour", "runner", 3)}) {
        EXPECT_GT(right.seconds, 1.3 * wrong.seconds);
        EXPECT_GT(1 - right.left, 1.5 * (1 - wrong.left));
    }
}

TEST(Duels, EachListPicksItsOwnFromAMixedWave) {
    Lane lane;
    const EntityId post = lane.add("lookout", {8, 0, 0});
    const EntityId runner = lane.add("lane_runner", {4, 0, -6});
    const EntityId swarmer = lane.add("lane_swarmer", {0, 0, -18});
    const EntityId carrier = lane.add("lane_carrier", {0, 0, -26});
    lane.run(1);
    for (const auto& [list, target, part] : {std::tuple("avoid_armour", swarmer, ""),
                                             {"hunt_armour", runner, "halo"},
                                             {"hunt_weak_spots", carrier, "front"}}) {
        lane.world().get<Scanner>(post).priorities = lane.id<PrioritiesId>(list);
        lane.run(1);
        const Sighting chosen = lane.world().get<Scanner>(post).target.value_or(Sighting{});
        EXPECT_EQ(chosen.target, target) << list;
        EXPECT_TRUE(chosen.subtarget.ends_with(part)) << list << " took " << chosen.subtarget;
    }
}

}  // namespace
}  // namespace enfilade::test
