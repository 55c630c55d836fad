#include <format>

#include "enfilade/features/damage/damage.hpp"
#include "enfilade/features/explosions/explosions.hpp"
#include "enfilade/features/items/openings.hpp"
#include "enfilade/features/logic/flow.hpp"
#include "enfilade/features/logic/logic.hpp"
#include "features/logic/stage.hpp"
#include "features/presentation/sounds.hpp"

namespace enfilade::test {
namespace {

TEST(Rules, WaitsTimersAndLimitsKeepTheirTimes) {
    LogicScene scene(R"([level.test.rules]
a = { when = "start", do = [{ hint = "go" }, { wait = 0.5 }, { wait = "250 ms" }, { hint = "waited" }] }
b = { when.timer = { after = 0.1, every = 0.2 }, cooldown = 0.5, do = [{ hint = "cooled" }] }
c = { when.timer.every = 0.25, once = true, do = [{ hint = "once" }] }
d = { when.timer = 1, do = [{ hint = "second" }] })");
    EXPECT_THAT(scene.listen(80), ElementsAre(Told{0, "go"}, Told{6, "cooled"}, Told{15, "once"}, Told{42, "cooled"},
                                              Told{45, "waited"}, Told{60, "second"}, Told{78, "cooled"}));
}

TEST(Rules, EnableDisableAndCancelEachOther) {
    LogicScene scene(R"([level.test.rules]
beat = { when.timer.every = 0.1, enabled = false, do = [{ hint = "beat" }] }
bomb = { when = "start", do = [{ wait = 0.5 }, { hint = "boom" }] }
script = { when = "start", do = [{ wait = 0.15 }, { enable = "beat" }, { wait = 0.2 }, { disable = "beat" }, { cancel = "bomb" }] })");
    EXPECT_THAT(scene.listen(60), ElementsAre(Told{12, "beat"}, Told{18, "beat"}));
}

TEST(Rules, AChainOfCausesRunsWithinOneTick) {
    LogicScene scene(R"([level.test]
counters.kills = 0
objects.a = { prefab = "grunt", position = [5, 0, 0] }
objects.b = { prefab = "captain", position = [6, 0, 0] }
objects.other = { stats.health = 5 }
objects.door = { prefab = "hatch", position = [9, 1, 0] }
[level.test.rules]
a_opened = { when.opened = "door", if = [{ open = "door" }], do = [{ hint = "open" }] }
b_enough = { when.counter = { name = "kills", reaches = 2 }, do = [{ open = "door" }] }
c_count = { when.died.prefab = "grunt", do = [{ add = "kills" }] }
d_strike = { when.timer = 0.1, do = [{ kill = "a" }, { kill = "other" }, { hurt = { object = "b", damage = 50 } }] })");
    EXPECT_THAT(scene.listen(20), ElementsAre(Told{6, "open"}));
    EXPECT_EQ(scene.counter("kills"), 2);
}

TEST(Rules, ConditionsTellTrueFromFalse) {
    const std::vector<std::pair<std::string, bool>> cases{{"counter = 'n'", true},
                                                          {"counter = { name = 'n', at_least = 3, at_most = 3 }", true},
                                                          {"counter = { name = 'n', at_least = 4 }", false},
                                                          {"counter = { name = 'n', at_most = 2 }", false},
                                                          {"counter = { name = 'n', is = 2 }", false},
                                                          {"alive = 'player'", true},
                                                          {"alive = 'corpse'", false},
                                                          {"has = 'key'", true},
                                                          {"has = { item = 'key', count = 2 }", false},
                                                          {"inside = 'here'", true},
                                                          {"inside = { volume = 'here', object = 'door' }", false},
                                                          {"open = 'door'", false},
                                                          {"objective = 'task'", false},
                                                          {"objective = { name = 'task', is = 'hidden' }", true},
                                                          {"not = [{ open = 'door' }]", true},
                                                          {"any = [{ open = 'door' }, { has = 'key' }]", true},
                                                          {"all = [{ open = 'door' }, { has = 'key' }]", false}};
    std::string toml = R"([level.test]
counters.n = 3
objectives.task = { title = "Task", state = "hidden" }
objects.corpse.prefab = "grunt"
objects.here.volume = 3
objects.door = { prefab = "hatch", position = [9, 1, 0] }
rules.setup = { when = "start", do = [{ give = "key" }, { kill = "corpse" }] }
)";
    std::vector<Told> expected;
    for (char name = 'a'; const auto& [condition, is_true] : cases) {
        toml += std::format("rules.{0} = {{ when.timer = 0.1, if = [{{ {1} }}], do = [{{ hint = \"{1}\" }}] }}\n",
                            name++, condition);
        if (is_true) {
            expected.emplace_back(6, condition);
        }
    }
    LogicScene scene(toml);
    scene.run(2);
    EXPECT_EQ(scene.listen(8), expected);
}

TEST(Rules, ChanceHoldsAtItsRate) {
    LogicScene scene(R"(level.test.counters.n = 0
level.test.rules.roll = { when.timer.every = 0.016, if = [{ chance = "25%" }], do = [{ add = "n" }] })");
    scene.run(800);
    EXPECT_NEAR(scene.counter("n"), 200, 40);
}

TEST(Rules, AVolumeNoticesThePlayerOrWhomItLists) {
    LogicScene scene(R"([level.test]
objects.strip = { position = [0, 1, -3], volume = [4, 1, 1] }
objects.trap = { position = [0, 0, -3], volume = { size = [4, 2, 1], prefabs = ["grunt"] } }
objects.victim = { prefab = "captain", position = [1, 0, -6], shuttle = { travel = [0, 0, 9], speed = 1 } }
[level.test.rules]
in = { when.entered = "strip", do = [{ hint = "in" }] }
out = { when.left = "strip", do = [{ hint = "out" }] }
snap = { when.entered = "trap", do = [{ kill = "#subject" }] }
never = { when.left = "trap", do = [{ hint = "left the trap" }] })");
    for (const auto& [text, z] : {std::pair("in", -2.5F), std::pair("out", -3.5F)}) {
        ASSERT_TRUE([&] {
            for (int tick = 0; tick < 90; ++tick) {
                if (const auto told = scene.listen(1, {.move = {0, 1}}); !told.empty()) {
                    return told[0].second == text;
                }
            }
            return false;
        }());
        EXPECT_NEAR(scene.position("player").z, z, 0.1);
    }
    EXPECT_THAT(scene.listen(120), IsEmpty());
    EXPECT_TRUE(is_dead(scene.world(), scene["victim"]) && !is_dead(scene.world(), scene["player"]));
    EXPECT_NEAR(scene.position("victim").z, -3.5, 0.03);
}

TEST(Rules, UsingAndHurtingKnowTheirSubjectAndCause) {
    LogicScene scene(R"([level.test]
objects.lever = { position = [0, 1.6, -1], block.shape = "box", usable = {} }
[level.test.rules]
shock = { when.used = { object = "lever", by = "player" }, do = [{ hurt = { object = "#cause", damage = 30 } }] }
warn = { when.hurt = { object = "player", below = "50%" }, do = [{ hint = "low" }, { stat = { name = "health", to = 80, add = 5 } }] })");
    EXPECT_THAT(scene.listen(1, {.use = true}), IsEmpty());
    scene.run(1);
    EXPECT_THAT(scene.listen(1, {.use = true}), ElementsAre(Told{2, "low"}));
    EXPECT_EQ(value_of(scene.get<Stats>("player").all.begin()->second), 85);
}

TEST(Rules, MachineryMovesTurnsStopsAndSaysWhenItIsThere) {
    LogicScene scene(R"([level.test]
objects.lift = { position = [9, 0, 0], block.shape = "box", body = "driven" }
objects.cart = { position = [5, 0, 0], shuttle = { travel = [0, 0, 9], speed = 2, running = false } }
[level.test.rules]
go = { when = "start", do = [{ move = { object = "lift", by = [0, 4, 0], turn = [0, 450, 0], time = 1, eased = false } }, { start = "cart" }] }
there = { when.moved = "lift", do = [{ hint = "there" }, { stop = "cart" }] })");
    scene.run(16);
    EXPECT_NEAR(scene.position("lift").y, 1, 1e-4);
    EXPECT_THAT(scene.listen(70), ElementsAre(Told{60, "there"}));
    EXPECT_EQ(scene.position("lift"), Vec3(9, 4, 0));
    EXPECT_NEAR(forward(scene.get<Transform>("lift").rotation).x, -1, 1e-4);
    EXPECT_NEAR(scene.position("cart").z, 2, 1e-3);
}

TEST(Rules, ActionsSpawnRemoveLightSoundAndExplode) {
    LogicScene scene(R"(explosion.bang = { damage = 500, radius = 3 }
effect.puff = {}
sound.ding.layers = [{ wave = "sine" }]
[level.test]
objects.mark = { position = [20, 0.5, 0], light.intensity = 3 }
objects.rock = {}
[level.test.rules.all]
when = "start"
do = [{ spawn = { prefab = "grunt", at = "mark" } }, { remove = "rock" }, { light = { object = "mark", on = false } },
      { sound = "ding" }, { effect = { name = "puff", at = "mark" } }, { slow_time = { for = 1, rate = 0.1 } },
      { wait = 0.1 }, { light = "mark" }, { explode = { explosion = "bang", at = "mark" } }])");
    EXPECT_EQ(scene.collect<SoundCue>(1).at(0).by, scene["player"]);
    EXPECT_EQ(scene.world().events<Cue>().back().position, Vec3(20, 0.5, 0));
    EXPECT_EQ(scene["rock"], EntityId::none);
    EXPECT_EQ(scene.get<Light>("mark").intensity, 0);
    EXPECT_EQ(scene.world().get<Transform>(scene.world().each<Stats>()[1].id).position, Vec3(20, 0.5, 0));
    scene.run(5);
    EXPECT_EQ(time_scale(scene.world()), 0.1F);
    EXPECT_EQ(scene.collect<Exploded>(3).at(0).position, Vec3(20, 0.5, 0));
    EXPECT_EQ(time_scale(scene.world()), 1);
    EXPECT_EQ(scene.get<Light>("mark").intensity, 3);
}

TEST(Rules, ALoopIsStoppedAndNamedWhileOthersGoOn) {
    LogicScene scene(R"(level.test.objects.door = { prefab = "hatch", position = [9, 1, 0] }
[level.test.rules]
begin = { when = "start", do = [{ open = "door" }, { wait = 0.1 }, { hint = "still here" }, { open = "door" }] }
ping = { when.opened = "door", do = [{ close = "door" }] }
pong = { when.closed = "door", do = [{ open = "door" }] })");
    EXPECT_THAT(scene.collect<RulesLooped>(1).at(0).rules, ElementsAre("ping", "pong"));
    EXPECT_THAT(scene.listen(9), ElementsAre(Told{6, "still here"}));
    EXPECT_TRUE(is_open(scene.world(), scene["door"]));
}

const std::string siege = R"([level.test]
counters.blows = 0
objects.ram.prefab = "grunt"
objectives.gate = { title = "Break the gate", counter = "blows", goal = 2, needs = ["ram"], failure = "The ram is lost" }
objectives.keep = { title = "Take the keep", state = "hidden" }
objectives.pet = { title = "Save the cat", optional = true, needs = ["ram"] }
rules.blow = { when.timer.every = 0.1, do = [{ add = "blows" }] }
rules.next = { when.done = "gate", do = [{ objective = "keep" }, { kill = "ram" }, { wait = 0.1 }, { complete = "keep" }, "win"] }
)";

TEST(Objectives, CountAreAnnouncedAndNeedNothingOnceDone) {
    LogicScene scene(siege);
    EXPECT_THAT(scene.listen(30), ElementsAre(Told{0, "Objective: Break the gate"}, Told{0, "Objective: Save the cat"},
                                              Told{13, "Done: Break the gate"}, Told{13, "Objective: Take the keep"},
                                              Told{14, "Failed: Save the cat"}, Told{19, "Done: Take the keep"},
                                              Told{19, "Operation complete"}));
    EXPECT_EQ(scene.world().outcome(), Outcome::won);
}

TEST(Objectives, ALevelThatCanNoLongerBeWonIsLostAtOnce) {
    LogicScene scene(siege);
    scene.run(8);
    kill(scene.world(), {scene["ram"]});
    scene.run(1);
    EXPECT_EQ(scene.world().outcome(), Outcome::lost);
    EXPECT_EQ(scene.world().resource<Defeat>().reason, "The ram is lost");
    EXPECT_EQ(scene.world().resource<Briefing>().entries.at(0).count, 1);
}

TEST(Rules, EverySlipIsReportedAtOnceWithAHint) {
    const std::vector<std::pair<std::string, std::string>> slips{
        {"when.died = 'plyer', do = []", R"(no object "plyer"; did you mean "player"?)"},
        {"when.died = '#subject', do = []", "only in a rule's conditions and actions"},
        {"when.entered = 'floor', do = []", R"(needs the component "volume")"},
        {"when.cleared = 'floor', do = []", R"(needs the component "spawner")"},
        {"when = 'start', if = [{ not = [{ counter = 'kyes' }] }], do = []", R"(did you mean "keys"?)"},
        {"when = 'start', do = [{ open = 'floor' }]", R"("door" or "container")"},
        {"when = 'start', do = [{ kill = '#subjet' }]", R"(did you mean "#subject"?)"},
        {"when = 'start', do = [{ kill = 'floor#spawned' }]", R"(needs the component "spawner")"},
        {"when = 'start', do = [{ cancel = 'nothing' }]", R"(unknown rule "nothing")"},
        {"when = 'start', do = [{ complete = 'task' }]", R"(unknown objective "task"; declare it)"},
        {"when = 'start', do = [{ move.object = 'floor' }]", R"(needs body = "driven")"},
        {"when = 'start', do = [{ travel = 'void' }]", R"(needs a player called "player")"},
        {"when = 'start', do = [{ travel = { level = 'test', arrival = 'flor' } }]", R"(did you mean "floor"?)"}};
    std::string toml = "level.void = {}\nlevel.test.counters.keys = 0\n";
    const auto first_line = std::ranges::count(toml, '\n') + 1;
    for (char name = 'a'; const auto& [rule, message] : slips) {
        toml += std::string("level.test.rules.") + name++ + " = { " + rule + " }\n";
    }
    const std::vector<Problem> problems = try_with_props(toml).problems;
    ASSERT_EQ(problems.size(), slips.size());
    for (std::size_t i = 0; i < slips.size(); ++i) {
        EXPECT_THAT(problems[i].message, HasSubstr(slips[i].second));
        EXPECT_EQ(problems[i].line, first_line + static_cast<int>(i));
    }
}

/// An event, a condition and an action, all in one.
struct Height {
    std::string object;
    float metres = 0;

    bool holds(const World& world, Incident& incident) const {
        return world.get<Transform>(entities_meant(world, object, incident).at(0)).position.y >= metres;
    }
    void watch(const World& world, std::vector<Incident>& incidents) const {
        if (Incident incident{world.placed(object)}; holds(world, incident)) {
            incidents.push_back(incident);
        }
    }
    void act(World& world, Incident& incident) const {
        world.get<Transform>(entities_meant(world, object, incident).at(0)).position.y = metres;
    }
    void check(Preparation& preparation, const std::string& path) const {
        if (metres == 13) {
            preparation.refuse(path + ".metres", "is unlucky");
        }
    }

    static void describe(Fields<Height>& fields) {
        fields.call("height", "Of an object.");
        fields.add("object", &Height::object, "Which.").names("object");
        fields.add("metres", &Height::metres, "How high.");
    }
};

TEST(Rules, AUsersFeatureAddsItsOwnEventConditionAndAction) {
    std::vector<Feature> features = standard_features();
    features.push_back([](Registry& registry) {
        add_level_event<Height>(registry);
        add_level_condition<Height>(registry);
        add_level_action<Height>(registry);
    });
    const auto with_drop_to = [](const std::string& metres) {
        return R"(level.test.objects.kite.shuttle = { travel = [0, 9, 0], speed = 6 }
[level.test.rules.fall]
when.height = { object = "kite", metres = 0.95 }
if = [{ height = { object = "#subject", metres = 1.95 } }]
do = [{ height = { object = "#subject", metres = )" +
               metres + " } }]";
    };
    TestScene scene(make_game(with_drop_to("-5"), Base::nothing, features));
    scene.run(19);
    EXPECT_NEAR(scene.position("kite").y, 1.9, 1e-4);
    scene.run(1);
    EXPECT_EQ(scene.position("kite").y, -5);
    EXPECT_THAT(problems_in(with_drop_to("13"), Base::nothing, features), ElementsAre(HasSubstr("is unlucky")));
}

TEST(Rules, ThatCouldNeverFireAreRefused) {
    const auto problems_of = [](const std::string& rule) {
        return try_with_props(R"(level.test.counters.n = 0
level.test.objects.guard.prefab = "grunt"
level.test.objects.porch.volume = [2, 2, 2]
level.test.objects.post.volume.objects = ["guard"]
level.test.rules.r = { do = [], )" +
                              rule + " }")
            .problems;
    };
    const auto says = [](const char* text) { return ElementsAre(testing::Field(&Problem::message, HasSubstr(text))); };
    EXPECT_THAT(problems_of("when.entered = { volume = 'porch', by = 'player' }"), IsEmpty());
    EXPECT_THAT(problems_of("when.entered = { volume = 'post', by = 'guard' }"), IsEmpty());
    EXPECT_THAT(problems_of("when.entered = { volume = 'porch', by = 'guard' }"), says("does not notice"));
    EXPECT_THAT(problems_of("when.left = { volume = 'post', by = 'player' }"), says("does not notice"));
    EXPECT_THAT(problems_of("when = 'start', if = [{ counter = { name = 'n', at_least = 3, at_most = 2 } }]"),
                says("no count"));
}

}  // namespace
}  // namespace enfilade::test
