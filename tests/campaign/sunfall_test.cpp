#include <gtest/gtest.h>

#include "campaign/session.hpp"
#include "campaign/shipped.hpp"
#include "enfilade/features/swarms/swarms.hpp"

namespace enfilade::test {
namespace {

/// Begins with the player and their brother at a place, and with other steps for the autopilot.
Session sunfall_from(std::string_view x, std::string_view z, std::string_view steps) {
    const std::string at = "position=[" + std::string(x) + ",0," + std::string(z) + "]";
    const std::vector<std::string> overrides{"level.sunfall.objects.player." + at,
                                             "level.sunfall.objects.brother." + at,
                                             "level.sunfall.autopilot.steps=[" + std::string(steps) + "]"};
    const auto game = or_throw(load_game(standard_features(), shipped_files() / "content", overrides));
    return {game, *game->content->find<LevelId>("sunfall"), 1, 1};
}

void play_for(Session& session, double seconds) {
    for (Tick tick = 0; tick < to_ticks(seconds) && session.world().outcome() == Outcome::running; ++tick) {
        session.step(session.autopilot_command());
    }
}

TEST(Sunfall, KillsWhoeverWalksStraightOverTheSquareTheYardOrTheBridge) {
    for (const auto& [from, to] : {std::pair("-24", "-64"), std::pair("-82", "-121"), std::pair("-178", "-208")}) {
        Session session = sunfall_from("2", from, std::string("{do='go',to=[2,0,") + to + "],pace=0.8,fights=false}");
        play_for(session, 15);
        EXPECT_EQ(session.world().outcome(), Outcome::lost) << from;
    }
}

TEST(Sunfall, TurnsOutTwoHundredLeechesAndShutsThemAllDown) {
    Session session = sunfall_from("-3.4", "-229", R"(
{do='stand',fights=false,until=[{objective={name='breakers',is='active'}}]},
{do='go',to=[-3.4,0,-246],sprint=true,fights=false}, {do='go',to=[7.3,0,-246],sprint=true,fights=false},
{do='use',object='first_breaker',fights=false}, {do='stand',time=4.1,fights=false},
{do='go',to=[-3.4,0,-246],sprint=true,fights=false}, {do='go',to=[-3.4,0,-268],sprint=true,fights=false},
{do='go',to=[7.3,0,-268],sprint=true,fights=false},
{do='use',object='second_breaker',fights=false}, {do='stand',time=4.1,fights=false},
{do='go',to=[-3.4,0,-268],sprint=true,fights=false}, {do='go',to=[-3.4,0,-286],sprint=true,fights=false},
{do='use',object='master_switch',fights=false})");
    const World& world = session.world();
    const auto count_of = [&](bool passive, bool asleep) {
        return std::ranges::count_if(members_of(world, world.placed("hive")), [&](EntityId leech) {
            return world.get<Mind>(leech).passive == passive && world.get<Mind>(leech).asleep == asleep;
        });
    };
    play_for(session, 21);
    EXPECT_EQ(count_of(true, false), 200);
    play_for(session, 2);
    EXPECT_EQ(count_of(false, false), 200);
    play_for(session, 35);
    EXPECT_EQ(count_of(false, true), 200);
}

}  // namespace
}  // namespace enfilade::test
