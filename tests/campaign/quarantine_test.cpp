#include <set>

#include <gtest/gtest.h>

#include "campaign/shipped.hpp"
#include "enfilade/features/items/items.hpp"
#include "enfilade/features/items/openings.hpp"
#include "enfilade/features/player/player.hpp"
#include "enfilade/world/save.hpp"

namespace enfilade::test {
namespace {

Playthrough new_quarantine(const std::shared_ptr<const Game>& game, std::uint64_t seed = 1) {
    return {game, *game->content->find<LevelId>("quarantine"), seed};
}

/// The shipped operation. The test spares the player the walks, and all else is done with Use.
struct Station {
    World& world() { return play.edit_world(); }

    void run(double seconds) {
        for (Tick tick = 0; tick < to_ticks(seconds); ++tick) {
            play.step({});
        }
    }

    /// From so far away along the floor, looking at so far above its origin.
    void use(std::string_view name, Vec2 away, float height = 0) {
        const Vec3 place = world().get<Transform>(world().placed(name)).position;
        const EntityId player = find_player(world());
        world().get<Transform>(player).position = {place.x + away.x, 0.02F, place.z + away.y};
        run(0.1);
        const Eye eye = eye_of(world(), player);
        const Vec3 way = place + Vec3(0, height, 0) - eye.position;
        play.step({.turn = {wrap_angle(yaw_of(way) - eye.yaw), pitch_of(way) - eye.pitch}});
        play.step({.use = true});
        EXPECT_EQ(world().events<Used>().size(), 1) << name;
        run(0.1);
    }

    void ride_to(std::string_view level) {
        use("lift_switch", {0, level == "quarantine" ? -1 : 1});
        run(7);
        if (world().level().name() != level) {
            throw std::runtime_error("the lift did not go to " + std::string(level));
        }
    }

    void go_down_for_the_first_time() {
        use("effects_chest", {0, 1.2F}, 0.5F);
        use("breaker_1", {0, -1});
        use("breaker_2", {0, -1});
        ride_to("quarantine_labs");
    }

    /// In this part: those that lie about, and those that anyone or anything holds.
    std::pair<int, int> shotguns() {
        const ItemId gun = *world().content().find<ItemId>("shotgun");
        std::pair count(0, 0);
        for (const auto [entity, pickup] : world().each<Pickup>()) {
            count.first += pickup.stack.item == gun ? pickup.stack.count : 0;
        }
        for (const auto [entity, inventory] : world().each<Inventory>()) {
            count.second += inventory.count_of(gun);
        }
        return count;
    }

    /// Those of this part that stand fully open.
    std::set<std::string> open_doors() {
        std::set<std::string> names;
        for (const auto [entity, door] : world().each<Door>()) {
            if (world().get<Transform>(entity).position.y > 2) {
                names.emplace(world().name_of(entity));
            }
        }
        return names;
    }

    bool locked(std::string_view name) { return is_locked(world(), world().placed(name)); }

    Playthrough play;
};

TEST(Quarantine, AGunTakenInOnePartIsTheOnlyOneAfterASaveInTheOtherAndANewGameStartsClean) {
    using Names = std::set<std::string>;
    const Scratch files;
    std::uint64_t at_first = 0;
    {
        Station first{new_quarantine(shipped_game())};
        at_first = first.play.hash();
        first.use("ward_door", {1.2F, 0}, 1.4F);
        first.go_down_for_the_first_time();
        first.use("security_card", {0.8F, 0});
        first.use("armoury_door", {-1.2F, 0}, 1.4F);
        ASSERT_EQ(first.shotguns(), std::pair(1, 0));
        first.use("shotgun", {-1.1F, 0});
        ASSERT_EQ(first.shotguns(), std::pair(0, 1));
        first.ride_to("quarantine");
        ASSERT_TRUE(write_save(files / "upstairs.save", first.play));
    }

    const auto game = shipped_game();
    Station second{*Playthrough::restore(game, read_save(files / "upstairs.save")->snapshot)};
    EXPECT_EQ(second.shotguns(), std::pair(0, 1));
    EXPECT_EQ(second.open_doors(), (Names{"blast_door", "lift_door", "outer_door", "ward_door"}));
    second.ride_to("quarantine_labs");
    EXPECT_EQ(second.shotguns(), std::pair(0, 1));
    EXPECT_EQ(
        second.world().get<Inventory>(find_player(second.world())).count_of(*game->content->find<ItemId>("shotgun")),
        1);
    EXPECT_EQ(second.open_doors(), (Names{"armoury_door", "lift_door"}));
    EXPECT_FALSE(second.locked("armoury_door"));
    EXPECT_TRUE(second.locked("gas_door"));

    Station third{new_quarantine(game)};
    EXPECT_EQ(third.play.hash(), at_first);
    third.run(0.1);
    EXPECT_EQ(third.shotguns(), std::pair(0, 0));
    EXPECT_EQ(third.open_doors(), (Names{"blast_door", "outer_door"}));
    third.go_down_for_the_first_time();
    EXPECT_EQ(third.shotguns(), std::pair(1, 0));
    EXPECT_EQ(third.open_doors(), Names{"lift_door"});
    EXPECT_TRUE(third.locked("armoury_door"));
}

TEST(Quarantine, TheGassedCorridorHurtsAWalkerAndSparesARunner) {
    const auto game = shipped_game();
    for (const bool sprint : {false, true}) {
        Station station{{game, *game->content->find<LevelId>("quarantine_labs"), 1}};
        World& world = station.world();
        const EntityId player = find_player(world);
        world.get<Transform>(player).position = {0, 0.02F, -11};
        station.play.step({.turn = {-eye_of(world, player).yaw, 0}});
        while (world.get<Transform>(player).position.z > -42 && world.tick() < to_ticks(12)) {
            station.play.step({.move = {0, 1}, .sprint = sprint});
        }
        EXPECT_LT(world.get<Transform>(player).position.z, -42);
        const float health = value_of(*find_stat(world, player, stat_with(world, StatRole::health)));
        EXPECT_GT(health, 50);
        EXPECT_EQ(health == 100, sprint);
    }
}

}  // namespace
}  // namespace enfilade::test
