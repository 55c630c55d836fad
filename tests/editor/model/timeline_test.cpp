#include "editor/model/timeline.hpp"

#include "editor/model/benchtop.hpp"
#include "editor/tools/diagram.hpp"
#include "editor/tools/trial_flight.hpp"
#include "enfilade/features/bullets/bullets.hpp"
#include "enfilade/physics/physics.hpp"
#include "features/minds/trees.hpp"

namespace enfilade::editor {
namespace {

constexpr std::string_view tumbling = R"([level.test.objects]
ground = { position = [0, -0.5, 0], block = { shape = "box", size = [60, 1, 60] } }
player = { position = [0, 0, 3], player = {} }
crates = { position = [0, 1, 0], rotation = [10, 20, 30], block = {}, body = "loose", row = { count = 3, step = [0.2, 1.5, 0] } }
)";

TEST(Timeline, ComesToEveryTickWithTheHashThatItHadHoweverFewSnapshotsItKeeps) {
    const std::shared_ptr<const Game> game = test::make_game(tumbling);
    for (const std::size_t memory : {Timeline::usual_memory, std::size_t{1}}) {
        test::TestScene straight(game);
        Timeline timeline(Playthrough(game, game->content->game().first_level, 1), memory);
        std::vector<std::uint64_t> hashes{straight.play.hash()};
        Random random{9};
        for (int tick = 0; tick < 150; ++tick) {
            const Command command{.move = {random.between(-1, 1), 1}, .jump = random.below(20) == 0};
            straight.play.step(command);
            timeline.step(command);
            hashes.push_back(straight.play.hash());
        }
        for (int i = 0; i < 12; ++i) {
            const auto tick = static_cast<Tick>(random.below(hashes.size()));
            ASSERT_TRUE(timeline.seek(tick));
            EXPECT_EQ(timeline.playthrough().hash(), hashes[tick]) << tick;
        }
        // Another future leaves nothing of the old one, its snapshots included.
        ASSERT_TRUE(timeline.seek(20));
        for (int tick = 20; tick < 70; ++tick) {
            timeline.step({.move = {0, -1}});
        }
        const std::uint64_t end = timeline.playthrough().hash();
        ASSERT_TRUE(timeline.seek(0) && timeline.seek(1000));
        EXPECT_EQ(timeline.now(), 70);
        EXPECT_EQ(timeline.playthrough().hash(), end);
        EXPECT_NE(end, hashes[70]);
    }
}

using Diagrams = test::Benchtop;

TEST_F(Diagrams, NumberTheirNodesAsEveryShippedTreeIsCompiled) {
    open("tree.test.root.cooldown = { time = 1, do = ['search', { subtree = 'guard' }] }", test::Base::shipped);
    ASSERT_EQ(problems(), "");
    for (const Definition& tree : bench->content()->all(TreeId::kind)) {
        const TreeDiagram diagram = diagram_of(*bench, tree.name());
        const ReadyTree& ready = *tree.prepared<ReadyTree>();
        ASSERT_EQ(diagram.nodes, ready.tree.nodes().size()) << tree.name();
        for (const TreeDiagram::Knot& knot : diagram.knots) {
            if (!knot.is_branch) {
                EXPECT_EQ(ready.leaves.at(ready.tree.nodes()[knot.number].value).task->type().name, knot.name)
                    << tree.name();
            }
        }
    }
}

TEST_F(Diagrams, OfATreeThatHoldsItselfEnd) {
    open("tree.loop.root.sequence = [{ subtree = 'loop' }, { subtree = 'loop' }]");
    EXPECT_LT(diagram_of(*bench, "loop").knots.size(), 2 * Tree::most_nodes);
}

TEST(TrialFlight, MeetsWhatAShotInPlayMeetsAndChangesNothing) {
    const auto fire = [](Registry& registry) {
        registry.system(Phase::fire, "fire", [](World& world) {
            if (world.tick() == 0) {
                world.emit(Shot{AmmoId{0}, {0, 1, 0}, {0, 0, -1}});
            }
        });
    };
    std::vector<Feature> features = standard_features();
    features.push_back(fire);
    test::TestScene scene(
        test::make_game(R"(ammo.ball.flight = { mass = "10 g", muzzle_velocity = 800, bc = 0.4, diameter = "7.6 mm" }
surface.pine.ballistics.preset = "wood"
[level.test.objects]
plank = { position = [0, 1, -30], block = { shape = "box", size = [2, 2, 0.03] }, collider.surface = "pine" }
bank = { position = [0, 1, -32], block = { shape = "box", size = [9, 9, 1] } }
)",
                        test::Base::nothing, features));
    const std::uint64_t hash = scene.play.hash();
    const TrialFlight flight = fly_through(scene.world(), AmmoId{0}, {{0, 1, 0}, {0, 0, -1}}, 1);
    EXPECT_EQ(scene.play.hash(), hash);
    const std::vector<BulletHit> hits = scene.collect<BulletHit>(10);
    ASSERT_EQ(hits.size(), 2U);
    ASSERT_EQ(flight.strikes.size(), 2U);
    EXPECT_EQ(flight.strikes[0].outcome, Impact::pierce);
    EXPECT_EQ(flight.strikes[0].energy_before, hits[0].energy_before);
    EXPECT_NEAR(flight.strikes[0].energy_after, hits[0].energy_after, 0.01F * hits[0].energy_after);
    EXPECT_EQ(flight.strikes[1].handle, handle_of(scene["bank"]));
}

}  // namespace
}  // namespace enfilade::editor
