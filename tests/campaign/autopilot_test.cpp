#include <gtest/gtest.h>

#include "campaign/session.hpp"
#include "campaign/shipped.hpp"
#include "support/soak.hpp"

namespace enfilade::test {
namespace {

TEST(Autopilot, WinsTheRangeAtAHumanRateOfTurn) {
    const auto game = shipped_game();
    for (int seed = 1; seed <= rounds(1, 20); ++seed) {
        Session session(game, *game->content->find<LevelId>("range"), seed, 1);
        while (session.world().outcome() == Outcome::running && session.world().tick() < to_ticks(600)) {
            const Command command = session.autopilot_command();
            ASSERT_LE(glm::length(command.turn), 4.001F * degree);
            session.step(command);
        }
        EXPECT_EQ(session.world().outcome(), Outcome::won) << "seed " << seed;
    }
}

TEST(Session, GoesOnUntouchedWhenALoadFails) {
    const auto game = shipped_game();
    const Scratch folder;
    Session session(game, game->content->game().first_level, 1, 1);
    session.step({.move = {0, 1}});
    const std::uint64_t before = session.playthrough().hash();
    ASSERT_TRUE(write_save(folder / "other.save", TestScene("").play));
    const std::string file = folder.read("other.save");
    EXPECT_FALSE(session.load(folder / "other.save"));
    EXPECT_EQ(session.playthrough().hash(), before);
    EXPECT_EQ(folder.read("other.save"), file);
}

TEST(Descriptions, EveryShippedDefinitionReadsBackFromItsBytes) {
    const auto game = shipped_game();
    const Content& content = *game->content;
    for (const Vocabulary::Kind& kind : game->registry.kinds()) {
        for (const Definition& definition : content.all(kind.name)) {
            for (const Value& part : definition.parts()) {
                Encoder encoder(&content);
                encoder.write(part.type(), part.data());
                Value back(part.type());
                EXPECT_EQ(Decoder(encoder.bytes(), &content).read(part.type(), back.data()).error().message, "");
                EXPECT_TRUE(identical(part.type(), part.data(), back.data())) << definition.name();
            }
        }
    }
}

}  // namespace
}  // namespace enfilade::test
