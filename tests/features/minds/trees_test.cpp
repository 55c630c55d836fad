#include <set>

#include "enfilade/features/limbs/limbs.hpp"
#include "enfilade/features/minds/tasks.hpp"
#include "enfilade/features/weapons/intent.hpp"
#include "features/minds/field.hpp"

namespace enfilade::test {
namespace {

/// A user's own task. It announces each thing that is done to it.
struct Sing {
    std::string song;

    void say(Thinker& self, const std::string& what) const { self.world.emit(Announcement{what + " " + song}); }

    Progress work(Thinker& self, std::int32_t& memory) const {
        if (std::exchange(memory, 1) == 0) {
            say(self, "start");
        }
        return Progress::running;
    }
    void clean_up(Thinker& self) const { say(self, "stop"); }

    static void describe(Fields<Sing>& fields) {
        fields.call("sing", "Sings for ever.");
        fields.add("song", &Sing::song, "What.").shorthand();
    }
};

std::vector<Feature> with_singing() {
    std::vector<Feature> features = standard_features();
    features.push_back(add_task<Sing>);
    return features;
}

/// An object `it` that thinks in every tick.
std::shared_ptr<const Game> thinking(const std::string& root, const std::string& more = "") {
    return make_game(
        "tree.test.root = " + root + "\nlevel.test.objects.it.mind = { tree = 'test', period = 0 }\n" + more,
        Base::nothing, with_singing());
}

std::string songs(TestScene& scene, Tick ticks) {
    std::string all;
    for (const Announcement& line : scene.collect<Announcement>(ticks)) {
        all += line.text + "; ";
    }
    return all;
}

double number_of(TestScene& scene, const std::string& note, std::string_view who = "it") {
    const Blackboard& notes = scene.get<Mind>(who).notes;
    return notes.contains(note) ? notes.at(note).number : 0;
}

TEST(Trees, EveryCellOfTheFactionTableHoldsThroughOneRunningTree) {
    const std::map<std::string, std::set<std::string>> attacks{
        {"hostile", {"player", "allied"}}, {"allied", {"hostile"}}, {"player", {"hostile"}}, {"none", {}}};
    const auto game =
        make_game(field("other = { prefab = 'foe', position = [0, 0, -2] }", "arsenal = ['sword']\nmind = 'test'") +
                      "\n[tree.test]\nroot.sequence = ['sees_enemy', { attack.within = 5 }]",
                  Base::shipped);
    ASSERT_EQ(game->content->all("faction").size(), attacks.size());
    for (const auto& [one, enemies] : attacks) {
        for (const auto& [other, unused] : attacks) {
            TestScene scene(game);
            scene.get<Transform>("other").position.z = -1.5F;
            scene.get<Allegiance>("watcher").faction = *game->content->find<FactionId>(one);
            scene.get<Allegiance>("other").faction = *game->content->find<FactionId>(other);
            scene.run(60);
            EXPECT_EQ(health_of(scene, "other") < 100, enemies.contains(other)) << one << " and " << other;
        }
    }
}

TEST(Trees, AnInterruptedTaskCleansUpOnceBeforeItsSuccessorStarts) {
    TestScene scene(
        thinking("{ reactive_selector = [{ sequence = [{ has_note = 'alarm' }, { sing = 'b' }] }, { sing = 'a' }] }"));
    EXPECT_EQ(songs(scene, 5), "start a; ");
    scene.reload();
    scene.get<Mind>("it").notes["alarm"] = {};
    EXPECT_EQ(songs(scene, 5), "stop a; start b; ");
    scene.get<Mind>("it").asleep = true;
    EXPECT_EQ(songs(scene, 5), "stop b; ");
    scene.get<Mind>("it").asleep = false;
    EXPECT_EQ(songs(scene, 5), "start b; ");
}

TEST(Trees, DeathInterruptsOnceWhetherOrNotACorpseStays) {
    for (const std::string corpse : {"true", "false"}) {
        TestScene scene(thinking("{ parallel = [{ sing = 'a' }, { sing = 'b' }] }",
                                 "stat.life = { role = 'health', kills = true }\n"
                                 "level.test.objects.it.stats.life = { max = 1, regen = -10 }\n"
                                 "level.test.objects.it.death.corpse = " +
                                     corpse));
        EXPECT_EQ(songs(scene, 30), "start a; start b; stop a; stop b; ") << corpse;
    }
}

TEST(Trees, AnotherTreeMayBeSetAtAnyTime) {
    TestScene scene(thinking("{ sing = 'a' }", "tree.other.root.sing = 'b'"));
    scene.run(2);
    set_tree(scene.world(), scene["it"], *scene.world().content().find<TreeId>("other"));
    EXPECT_EQ(scene.world().events<Announcement>().back().text, "stop a");
    EXPECT_EQ(songs(scene, 3), "start b; ");
}

TEST(Trees, CompositesDecoratorsAndNotesDoAsTheyAreWritten) {
    // How often each adds to the note in 60 ticks.
    for (const auto& [root, count] : std::map<std::string, double>{
             {"{ subtree = 'count' }", 60},
             {"{ selector = [{ chance = 0 }, { subtree = 'count' }, { subtree = 'count' }] }", 60},
             {"{ sequence = [{ invert = [{ chance = 1 }] }, { subtree = 'count' }] }", 0},
             {"{ sequence = [{ succeed = [{ chance = 0 }] }, { add_to_note = { name = 'n', number = 2 } }] }", 120},
             {"{ cooldown = { time = 0.25, do = [{ subtree = 'count' }] } }", 4},
             {"{ sequence = [{ repeat = { count = 7, do = [{ subtree = 'count' }] } }, { wait = 9 }] }", 7},
             {"{ selector = [{ timeout = { time = 0.4, do = [{ wait = 9 }] } }, { subtree = 'count' }] }", 2},
             {"{ random_choice = { weights = [0, 1], do = [{ wait = 9 }, { subtree = 'count' }] } }", 60},
             {"{ parallel = { count = 1, do = [{ wait = 9 }, { subtree = 'count' }] } }", 60},
             {"{ reactive_sequence = [{ has_note = { name = 'n', at_most = 4 } }, { repeat = [{ subtree = 'count' }] "
              "}] }",
              5},
             {"{ sequence = [{ subtree = 'count' }, { has_note = { name = 'n', at_least = 7 } }, { clear_note = 'n' }] "
              "}",
              4},
             {"{ set_note = { name = 'n', number = -3 } }", -3},
             {"{ selector = [{ go_to.object = 'absent' }, { face.object = 'absent' }, { patrol = ['absent'] }, "
              "'attack', "
              "'chase', 'search', 'flee', 'follow', 'wander', 'keep_distance', 'stat_below', { subtree = 'count' }] }",
              60}}) {
        TestScene scene(thinking(root, "tree.count.root.add_to_note = 'n'\nlevel.other.objects.absent = {}"));
        scene.run(60);
        EXPECT_EQ(number_of(scene, "n"), count) << root;
    }
}

TEST(Trees, AWaitWithASpreadEndsOnTheSameTickAcrossASave) {
    const auto game = thinking("{ sequence = [{ wait = { time = 1, spread = 0.5 } }, { sing = 'a' }] }");
    std::set<Tick> ends;
    for (int seed = 1; seed <= 6; ++seed) {
        TestScene whole(game, seed);
        TestScene broken(game, seed);
        broken.run(20);
        broken.reload();
        for (TestScene* scene : {&whole, &broken}) {
            while (scene->world().tick() < 200 && songs(*scene, 1).empty()) {
            }
        }
        EXPECT_EQ(broken.world().tick(), whole.world().tick());
        EXPECT_NEAR(static_cast<double>(whole.world().tick()), 61, 30);
        ends.insert(whole.world().tick());
    }
    EXPECT_GT(ends.size(), 3U);
}

TEST(Trees, ConditionsFollowWoundsAndTheEnemy) {
    std::string toml =
        field("foe = { prefab = 'foe', position = [0, 0, -8] }", "mind = { tree = 'test', period = 0 }") +
        "\n[tree.test]\nroot.sequence = [";
    const std::vector<std::string> conditions{"{ enemy_within = 9 }",
                                              "{ enemy_within = 7 }",
                                              "'remembers_enemy'",
                                              "{ stat_below.share = 0.9 }",
                                              "'is_disarmed'",
                                              "'has_lost_limb'",
                                              "{ has_lost_limb = 'left_shin' }",
                                              "'sees_enemy'"};
    for (std::size_t i = 0; i < conditions.size(); ++i) {
        toml += "{ succeed = [" + conditions[i] + ", { set_note = '" + std::to_string(i) + "' }] },";
    }
    TestScene scene(toml + "]", Base::common);
    const auto holding = [&] {
        scene.get<Mind>("watcher").notes.clear();
        scene.run(1);
        std::string all;
        for (const auto& [name, note] : scene.get<Mind>("watcher").notes) {
            all += name;
        }
        return all;
    };
    EXPECT_EQ(holding(), "027");
    strike(scene, "foe", "watcher", 20);
    scene.get<Limbs>("watcher").injuries["right_forearm"].lost = true;
    scene.get<Transform>("foe").position.z = 8;
    EXPECT_EQ(holding(), "2345");
}

TEST(Trees, AMindFacesWhomItRememberedAndThenPerforms) {
    TestScene scene(
        thinking("{ sequence = [{ remember = { object = 'bell', as = 'it' } }, { face.note = 'it' }, "
                 "{ play = { effect = 'ding', act = 'strike', time = 9 } }] }",
                 "effect.ding = {}\nlevel.test.objects.bell.position = [5, 0, 0]"));
    EXPECT_TRUE(scene.collect<Cue>(14).empty()) << "a quarter turn takes a quarter of a second";
    EXPECT_EQ(scene.collect<Cue>(30).size(), 1U);
    EXPECT_GT(forward(scene.get<Transform>("it").rotation).x, 0.99F);
}

TEST(Attack, TakesOutTheNamedWeaponAndHoldsFireWhileAFriendIsInTheWay) {
    TestScene scene(field(R"(
foe = { prefab = "foe", position = [0, 0, -12] }
mate = { prefab = "dummy", faction = "allied", position = [0.2, 0, -5] }
[tree.test]
root.attack.weapon = "pistol")",
                          "arsenal = ['sword', 'pistol']\nmind = 'test'"),
                    Base::common);
    EXPECT_TRUE(scene.collect<Fired>(90).empty());
    scene.get<Transform>("mate").position.x = 1;
    scene.run(240);
    EXPECT_TRUE(is_dead(scene.world(), scene["foe"]));
    EXPECT_EQ(health_of(scene, "mate"), 100);
    EXPECT_FALSE(scene.get<Intent>("watcher").trigger);
}

TEST(Attack, DoesNotSwingPastAFriendUnlessItIsToldTo) {
    for (const bool told : {false, true}) {
        TestScene scene(field(R"(
foe = { prefab = "foe", position = [0, 0, -1.6] }
mate = { prefab = "dummy", faction = "allied", position = [0, 0, -0.8] }
[tree.test]
root.attack.through_friends = )" + std::string(told ? "true" : "false"),
                              "arsenal = ['sword']\nmind = 'test'"),
                        Base::common);
        EXPECT_EQ(scene.collect<Swung>(50).empty(), !told);
    }
}

TEST(Trees, ACycleIsNamedAtItsPlace) {
    const auto problems = try_game(Scratch(), R"(tree.a.root.sequence = ["sees_enemy", { subtree = "b" }]
tree.b.root.subtree = "a"
tree.c.root.subtree = "a")")
                              .problems;
    ASSERT_EQ(problems.size(), 2U);
    EXPECT_EQ(problems[0].message, "the tree holds itself: a > b > a");
    EXPECT_EQ(std::pair(problems[0].line, problems[0].column), std::pair(1, 51));
}

TEST(Trees, SlipsAreNamed) {
    std::string doubling = "tree.t13.root = 'wait'\n";
    for (int i = 1; i < 13; ++i) {
        const std::string next = "{ subtree = 't" + std::to_string(i + 1) + "' }";
        doubling.append("tree.t").append(std::to_string(i)).append(".root.sequence = [");
        doubling.append(next).append(", ").append(next).append("]\n");
    }
    for (const auto& [toml, message] : std::map<std::string, std::string>{
             {"tree.a.root = 'sees_enmy'", R"(did you mean "sees_enemy")"},
             {"tree.a = {}", R"(needs "root")"},
             {"tree.a.root.sequence = []", "at least one node"},
             {"tree.a.root.cooldown = ['wait']", R"(needs "time")"},
             {"tree.a.root.parallel = { count = 2, do = ['wait'] }", "above the number of nodes"},
             {"tree.a.root.random_choice = { weights = [1, 2], do = ['wait'] }", "one number for each node"},
             {"tree.a.root.go_to = { note = 'a', object = 'b' }", "only one of"},
             {"tree.a.root.keep_distance = { least = 5, most = 4 }", "must be below most"},
             {"tree.a.root = 'patrol'\nlevel.test.objects.a.mind = { tree = 'a', route = ['b'] }", R"(no object "b")"},
             {"tree.a.root.go_to.object = 'gat'\nlevel.b.objects.gate = {}", R"(did you mean "gate")"},
             {doubling, "4096 nodes"}}) {
        EXPECT_THAT(problems_in(toml), testing::ElementsAre(testing::HasSubstr(message))) << toml;
    }
}

}  // namespace
}  // namespace enfilade::test
