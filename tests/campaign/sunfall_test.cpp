#include <gtest/gtest.h>

#include "campaign/session.hpp"
#include "campaign/shipped.hpp"
#include "enfilade/features/player/player.hpp"
#include "features/grabber/grabber.hpp"
#include "features/swarms/swarms.hpp"

namespace enfilade::test {
namespace {

/// Begins with the player and their brother at a place, and with other steps for the autopilot.
Session sunfall_from(std::string_view x, std::string_view z, std::string_view steps,
                     const std::vector<std::string>& objects = {}) {
    const std::string at = "position=[" + std::string(x) + ",0," + std::string(z) + "]";
    std::vector<std::string> overrides{"level.sunfall.objects.player." + at, "level.sunfall.objects.brother." + at,
                                       "level.sunfall.autopilot.steps=[" + std::string(steps) + "]"};
    for (const std::string& object : objects) {
        overrides.push_back("level.sunfall.objects." + object);
    }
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

constexpr const char* with_a_grabber = "player.inventory.items=['grabber']";

Vec3 place_of(const Session& session, std::string_view name) {
    return session.world().get<Transform>(session.world().placed(name)).position;
}

TEST(Sunfall, TakesNoCheckpointAndStartsNoCraneWithoutTheBrother) {
    Session session = sunfall_from("0", "-70", "{do='go',to=[0,0,-81]},{do='stand',fights=false}",
                                   {"brother.position=[0,0,2]", "brother.mind='brother_waits'"});
    const Vec3 load = place_of(session, "first_load");
    play_for(session, 14);
    EXPECT_FALSE(session.has_checkpoint());
    EXPECT_EQ(place_of(session, "first_load"), load);
}

TEST(Sunfall, BringsTheFirstCraneBackForThoseWhoMissedIt) {
    Session session = sunfall_from("0", "-82.8", R"({do='stand',time=25,fights=false},
{do='ride',object='first_load',to=[0,0,-117.8],fights=false}, {do='go',to=[0,0,-121],fights=false})");
    play_for(session, 104);
    EXPECT_EQ(session.world().outcome(), Outcome::running);
    EXPECT_LT(place_of(session, "brother").z, -119);
    EXPECT_TRUE(session.has_checkpoint());
}

TEST(Sunfall, ReplacesASunshadeThatFallsIntoTheCanalOnThePlayersBank) {
    for (const auto& [z, store] : {std::pair("-170", "south_store"), std::pair("-227", "north_store")}) {
        Session session = sunfall_from("0", z, "{do='stand',fights=false}", {"first_sunshade.position=[-10,1,-190]"});
        play_for(session, 3);
        int standing = 0;
        for (const auto [prop, grabbable] : session.world().each<Grabbable>()) {
            const Vec3 place = session.world().get<Transform>(prop).position;
            standing += glm::distance(place, place_of(session, store)) < 0.2F ? 1 : 0;
        }
        EXPECT_EQ(standing, 1) << store;
    }
}

TEST(Sunfall, WindsTheGateOnlyForSomeoneWhoStandsByTheWinch) {
    for (const auto& [x, winds] : {std::pair("4.4", false), std::pair("3.3", true)}) {
        Session session = sunfall_from(x, "-216.4", "{do='stand'}", {"player.rotation=[0,90,0]"});
        session.step({});
        session.step({.use = true});
        ASSERT_EQ(session.world().events<Used>().size(), 1) << x;
        play_for(session, 1);
        EXPECT_EQ(place_of(session, "works_gate").y > 0, winds) << x;
    }
}

TEST(Sunfall, LetsNoSunshadeIntoThePlaza) {
    Session session =
        sunfall_from("1", "-291", R"({do='grab',object='first_sunshade'}, {do='stand',time=1,watching=[-99,1.6,-291]},
{do='go',to=[1,0,-300],facing=[-1,0,0]})",
                     {with_a_grabber, "first_sunshade.position=[-3,0,-290]", "works_exit.position=[0,9,-294.5]"});
    play_for(session, 8);
    EXPECT_LT(place_of(session, "player").z, -299);
    EXPECT_GT(place_of(session, "first_sunshade").z, -295);
}

TEST(Sunfall, ShutsTheEyeBotsDownOnlyForSomeoneWhoStaysInTheOpen) {
    for (const auto& [x, stays] : {std::pair("-115", false), std::pair("-110", true)}) {
        Session session =
            sunfall_from("-110", "-314", std::string("{do='use',object='all_clear'},{do='go',to=[") + x + ",0,-314]}",
                         {"brother.position=[0,0,2]"});
        play_for(session, 12);
        EXPECT_EQ(session.world().get<Mind>(session.world().placed("third_eye")).asleep, stays) << x;
    }
}

}  // namespace
}  // namespace enfilade::test
