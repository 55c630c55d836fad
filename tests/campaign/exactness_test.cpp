#include <gtest/gtest.h>

#include "campaign/shipped.hpp"
#include "enfilade/features/player/player.hpp"
#include "support/soak.hpp"

namespace enfilade::test {
namespace {

/// Plays once without a break and once through saves at random ticks, each loaded into a fresh world on the other
/// number of threads. Even seeds are played by the autopilot, whose state goes through the saves too.
void expect_exact(const std::shared_ptr<const Game>& game, LevelId level, std::uint64_t seed, Tick ticks) {
    Playthrough whole(game, level, seed);
    Playthrough broken(game, level, seed, 2);
    ticks = affordable(ticks, whole.world());
    Autopilot whole_pilot;
    Autopilot broken_pilot;
    Monkey monkey{{seed}};
    Random when = Random{seed}.fork("saves");
    int loads = 0;
    for (Tick tick = 0, next_save = 0; tick < ticks; ++tick) {
        if (tick == next_save) {
            Save save = make_save(broken);
            broken_pilot.store_in(save.beside);
            Result<Playthrough> loaded = Playthrough::restore(game, save.snapshot, 1 + (loads++ % 2));
            ASSERT_TRUE(loaded) << loaded.error().message;
            broken = std::move(*loaded);
            broken_pilot = *Autopilot::from(save.beside);
            next_save += 1 + static_cast<Tick>(when.below(400));
        }
        const Command mashed = monkey.next();
        whole.step(seed % 2 == 0 ? whole_pilot.next(whole.world()) : mashed);
        broken.step(seed % 2 == 0 ? broken_pilot.next(broken.world()) : mashed);
        if (tick % 10 == 0 || tick + 1 == ticks) {
            ASSERT_EQ(broken.hash(), whole.hash()) << "seed " << seed << ", by tick " << tick;
        }
    }
    if (const EntityId player = find_player(whole.world()); player != EntityId::none) {
        EXPECT_GT(whole.world().get<Transform>(player).position.y, -100) << "the player fell out, on seed " << seed;
    }
}

TEST(Exactness, EveryShippedLevelGoesOnFromAnySaveAsIfItHadNeverStopped) {
    const auto game = shipped_game();
    ASSERT_FALSE(game->content->all("level").empty());
    for (std::uint32_t level = 0; level < game->content->all("level").size(); ++level) {
        SCOPED_TRACE((*game->content)[LevelId{level}].name());
        for (int seed = 1; seed <= rounds(2, 12); ++seed) {
            expect_exact(game, {level}, seed, rounds(1500, 7200));
        }
    }
}

TEST(Exactness, ADamagedSnapshotIsRefusedOrPlaysOnWithoutHarm) {
    const auto game = make_game(R"([level.test.objects]
floor = { position = [0, -0.5, 0], block = { shape = "box", size = [50, 1, 50] } }
player = { prefab = "player", arsenal.chosen = 2, rotation = [5, 0, 0] }
crate = { position = [0, 2, -3], rotation = [30, 0, 20], block = { shape = "box" }, body = "loose", collider.surface = "wood" }
plate = { position = [2, 1, -9], block = { shape = "box" }, body = "driven", target = {}, shuttle = {} }
)",
                                Base::shipped);
    TestScene scene(game);
    scene.run(50, {.fire = true});
    const Bytes whole = scene.play.snapshot();
    Random random{5};
    int refused = 0;
    int played = 0;
    for (int round = 0; round < rounds(300, 30000); ++round) {
        Bytes damaged = whole;
        damaged[random.below(damaged.size())] = static_cast<std::byte>(random.below(256));
        Result<Playthrough> loaded = Playthrough::restore(game, damaged);
        ++(loaded ? played : refused);
        for (int tick = 0; loaded && tick < 5; ++tick) {
            loaded->step({.move = {0, 1}, .fire = true});
        }
    }
    EXPECT_TRUE(refused > 10 && played > 10) << refused << " " << played;
}

}  // namespace
}  // namespace enfilade::test
