#include <gtest/gtest.h>

#include "campaign/session.hpp"
#include "enfilade/features/items/items.hpp"
#include "enfilade/features/items/openings.hpp"
#include "support/scene.hpp"

namespace enfilade::test {
namespace {

/// The autopilot takes a gun and opens a door upstairs, crosses the cellar, and comes back to win.
constexpr std::string_view two_parts = R"(
prefab.slab = { position = [0, -0.5, 0], block = { shape = "box", size = [40, 1, 40] } }
prefab.hatch = { block = { shape = "box", size = [1, 2, 0.1] }, body = "driven", door = {} }
prefab.visitor = { player = {}, stats.health = 100, inventory = [], arsenal = [] }
[level.test]
autopilot.steps = [{ do = "use", object = "gun" }, { do = "go", to = [0, 0, -6], leaves = true }, { do = "go", to = [4, 0, 0] }]
objects.floor.prefab = "slab"
objects.player.prefab = "visitor"
objects.gun = { position = [0, 0.2, -1.4], pickup = "shotgun" }
objects.opened = { prefab = "hatch", position = [-5, 1, 0] }
objects.shut = { prefab = "hatch", position = [-8, 1, 0] }
objects.stairs = { position = [0, 1, -5], volume = 2 }
objects.exit = { position = [4, 1, 0], volume = 2 }
rules.armed = { when.picked_up = "shotgun", do = [{ open = "opened" }] }
rules.down = { when.entered = "stairs", do = [{ travel = "cellar" }] }
rules.out = { when.entered = "exit", do = ["win"] }
[level.cellar]
autopilot.steps = [{ do = "go", to = [-5, 0, 0], leaves = true }]
objects.floor.prefab = "slab"
objects.player.prefab = "visitor"
objects.stairs = { position = [-4, 1, 0], volume = 2 }
rules.mark = { when.timer = 0.1, do = ["checkpoint"] }
rules.up = { when.entered = "stairs", do = [{ travel = "test" }] }
)";

class TwoParts : public testing::Test {
protected:
    static void play_on(Session& session, const std::function<bool(const World&)>& until) {
        for (int tick = 0; tick < 900 && !until(session.world()); ++tick) {
            session.step(session.autopilot_command());
        }
        ASSERT_TRUE(until(session.world()));
    }
    static bool is_deep_in_the_cellar(const World& world) {
        return world.level().name() == "cellar" && world.level_ticks() == 20;
    }
    static bool is_won(const World& world) { return world.outcome() == Outcome::won; }

    /// Those that lie about, and those that the player has.
    std::pair<int, int> guns_in(const World& world) const {
        const ItemId gun = *game->content->find<ItemId>("shotgun");
        int lying = 0;
        for (const auto [entity, pickup] : world.each<Pickup>()) {
            lying += pickup.stack.item == gun ? pickup.stack.count : 0;
        }
        return {lying, world.get<Inventory>(world.placed("player")).count_of(gun)};
    }

    Session begin() const { return {game, game->content->game().first_level, 3, 1}; }

    std::shared_ptr<const Game> game = make_game(two_parts, Base::common);
    Scratch files;
};

TEST_F(TwoParts, AGunTakenInOnePartIsTheOnlyOneAfterASaveInTheOtherAndANewGameStartsClean) {
    Session first = begin();
    const std::uint64_t at_first = first.playthrough().hash();
    play_on(first, is_deep_in_the_cellar);
    ASSERT_TRUE(first.save(files / "cellar.save"));
    play_on(first, is_won);

    game = make_game(two_parts, Base::common);
    Session second = *Session::open(game, files / "cellar.save", 1);
    play_on(second, is_won);
    const World& world = second.world();
    EXPECT_EQ(second.playthrough().hash(), first.playthrough().hash());
    EXPECT_EQ(guns_in(world), std::pair(0, 1));
    EXPECT_TRUE(is_open(world, world.placed("opened")) && !is_open(world, world.placed("shut")));

    ASSERT_TRUE(second.load(files / "cellar.save"));
    second.restart();
    EXPECT_EQ(second.playthrough().hash(), at_first);
    EXPECT_EQ(guns_in(second.world()), std::pair(1, 0));
    EXPECT_FALSE(is_open(second.world(), second.world().placed("opened")));
    EXPECT_FALSE(second.has_checkpoint());
}

TEST_F(TwoParts, ACheckpointIsCarriedInSavesAndARecordingFollowsItAndTravel) {
    Session first = begin();
    EXPECT_FALSE(first.return_to_checkpoint());
    play_on(first, is_won);
    ASSERT_TRUE(first.save(files / "won.save"));

    Session second = *Session::open(game, files / "won.save", 1);
    second.start_recording();
    ASSERT_TRUE(second.return_to_checkpoint());
    EXPECT_EQ(second.world().level().name(), "cellar");
    EXPECT_EQ(second.world().level_ticks(), 7);
    play_on(second, is_won);
    EXPECT_EQ(second.playthrough().hash(), first.playthrough().hash());

    Replay replay = *Replay::start(game, *second.recording());
    while (!replay.at_end()) {
        replay.step();
    }
    EXPECT_EQ(replay.first_difference(), std::nullopt);
    EXPECT_EQ(replay.playthrough().hash(), first.playthrough().hash());
}

}  // namespace
}  // namespace enfilade::test
