#include "features/swarms/swarms.hpp"

#include "enfilade/features/senses/senses.hpp"
#include "features/bots/arena.hpp"

namespace enfilade::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string order_at(double seconds, std::string_view orders) {
    return "[level.test.rules.at_" + std::to_string(to_ticks(seconds)) + "]\nwhen.timer = " + std::to_string(seconds) +
           "\ndo = [" + std::string(orders) + "]\n";
}

/// Its dead stay, so that a test can see that they were skipped.
constexpr std::string_view hive = R"(
hive.swarm = { objects = ["first", "victim"], spawners = ["nest"] }
first = { prefab = "leech_bot", position = [2, 0, 0] }
victim = { prefab = "leech_bot", position = [4, 0, 0], death.corpse = true }
loner = { prefab = "leech_bot", position = [-25, 0, 25] }
nest = { position = [0, 0, 6], spawner = { prefab = "leech_bot", total = 4, interval = 1, area = [6, 2, 6] } }
far_corner.position = [28, 0, -28]
)";

TEST(Swarm, ReachesLateMembersAndSkipsTheDead) {
    Arena arena(std::string(hive) + order_at(1, "{ kill = 'victim' }") +
                order_at(1.5, "{ swarm = { director = 'hive', order = 'shut_down' } }") +
                order_at(6, "{ swarm = { director = 'hive', order = 'wake' } }"));
    const auto asleep = [&] {
        return std::ranges::count_if(members_of(arena.world(), arena["hive"]),
                                     [&](EntityId member) { return arena.world().get<Mind>(member).asleep; });
    };
    arena.run(to_ticks(1.6));
    EXPECT_EQ(asleep(), 3) << "the placed one, and two that have been made";
    arena.reload();
    const Vec3 stopped = arena.position("first");
    arena.run(to_ticks(4));
    EXPECT_EQ(members_of(arena.world(), arena["hive"]).size(), 5);
    EXPECT_EQ(asleep(), 5);
    EXPECT_LT(glm::distance(arena.position("first"), stopped), 0.3F);
    EXPECT_FALSE(arena.get<Mind>("victim").asleep);
    EXPECT_FALSE(arena.get<Mind>("loner").asleep);
    arena.run(to_ticks(1));
    EXPECT_EQ(asleep(), 0);
}

TEST(Swarm, TakesInAndLetsGoAtOnce) {
    Arena arena(std::string(hive) + order_at(5, R"(
{ swarm = { director = "hive", order = "add", object = "loner" } },
{ swarm = { director = "hive", order = "remove", object = "nest#spawned" } },
{ swarm = { director = "hive", order = "passive" } })"));
    arena.run(to_ticks(6));
    EXPECT_THAT(members_of(arena.world(), arena["hive"]),
                testing::UnorderedElementsAre(arena["first"], arena["victim"], arena["loner"]));
    for (const auto [entity, mind] : arena.world().each<Mind>()) {
        EXPECT_EQ(mind.passive, !arena.world().name_of(entity).empty());
    }
}

TEST(Swarm, IsHomeToItsMembersWhileALonerKeepsItsOwn) {
    Arena arena(std::string(hive) +
                order_at(1, "{ swarm = { director = 'hive', order = 'move_home', object = 'far_corner' } }"));
    arena.run(to_ticks(50));
    for (const EntityId member : members_of(arena.world(), arena["hive"])) {
        EXPECT_LT(glm::distance(arena.world().get<Transform>(member).position, Vec3(28, 0, -28)), 8.5F);
    }
    EXPECT_LT(glm::distance(arena.position("loner"), Vec3(-25, 0, 25)), 7.5F);
}

TEST(Swarm, AttacksWhatItIsToldOfAndGoesHomeOnceThatIsLost) {
    Arena arena(R"(
player = { prefab = "player", position = [22, 0, 0] }
hive = { swarm = { objects = ["leech"], passive = true } }
leech.prefab = "leech_bot"
leech.senses.distance = 5
)" + order_at(0.1, "{ swarm = { director = 'hive', order = 'attack', object = 'player' } }"));
    ASSERT_TRUE(arena.run_until([&] { return arena.health("player") < 100; }, 10));
    arena.world().get<Transform>(arena["player"]).position = {-35, 0, -35};
    arena.run(to_ticks(35));
    EXPECT_FALSE(arena.get<Senses>("leech").knows.place);
    EXPECT_LT(glm::length(arena.position("leech")), 8.5F);
}

TEST(Swarm, DirectsAnyMindWhateverItsTree) {
    Arena arena(R"(
player = { prefab = "player", position = [0, 0, -4] }
camp.swarm = { objects = ["thug"], passive = true }
thug = { prefab = "dummy", faction = "hostile", senses = {}, mind = "melee", walker = {}, arsenal = ["knife"] }
)" + order_at(5, "{ swarm = { director = 'camp', order = 'attack' } }"));
    arena.run(to_ticks(5));
    EXPECT_EQ(arena.health("player"), 100);
    EXPECT_TRUE(arena.run_until([&] { return arena.health("player") < 100; }, 4));
}

TEST(Swarm, RefusesWhatCannotWork) {
    const auto problems = [](const std::string& more) {
        return problems_in(Arena::text(std::string(hive) + more), Base::common);
    };
    EXPECT_THAT(problems("rival.swarm.objects = ['first']"), ElementsAre(HasSubstr("each has one director")));
    EXPECT_THAT(problems("rival.swarm.objects = ['floor']"), ElementsAre(HasSubstr("mind")));
    EXPECT_THAT(problems("rival.swarm.spawners = ['loner']"), ElementsAre(HasSubstr("spawner")));
    EXPECT_THAT(problems(order_at(1, "{ swarm = { director = 'nest', order = 'wake' } }")),
                ElementsAre(HasSubstr("needs the component \"swarm\"")));
    EXPECT_THAT(problems(order_at(1, "{ swarm = { director = 'hive', order = 'add' } }")),
                ElementsAre(HasSubstr("needs an \"object\"")));
}

}  // namespace
}  // namespace enfilade::test
