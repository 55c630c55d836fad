#include "enfilade/rules/triggers/triggers.hpp"

#include <gmock/gmock.h>

#include "enfilade/core/codec.hpp"

namespace enfilade::test {
namespace {

using testing::ElementsAre;

/// Events are letters, and each action raises one.
struct Script : TriggerHost {
    void add(char when, const std::string& raises, Trigger trigger = {}) {
        trigger.name = std::string(1, when) + raises;
        trigger.delays.resize(raises.size());
        triggers.push_back(std::move(trigger));
    }

    void watch(std::size_t trigger, std::vector<Occasion>& occasions) override {
        for (std::size_t i = 0; i < events.size(); ++i) {
            if (events[i] == triggers[trigger].name[0]) {
                occasions.push_back({i + 1, static_cast<Handle>(now)});
            }
        }
    }
    bool holds(std::size_t /*trigger*/, const Occasion& /*occasion*/) override { return allowed; }
    void act(std::size_t trigger, std::size_t action, const Occasion& occasion) override {
        events += triggers[trigger].name[action + 1];
        last = occasion;
    }

    /// A step for each word, which lists its events. Returns the words with what was raised added.
    std::string run(std::string_view words) {
        std::string log;
        for (std::size_t from = 0; from <= words.size(); ++now) {
            events = words.substr(from, words.find(' ', from) - from);
            from += events.size() + 1;
            state = *from_bytes<TriggerState>(to_bytes(state));
            for (const std::size_t index : runner.step(state, triggers, *this, now)) {
                stopped.push_back(triggers[index].name);
            }
            log += events + (from <= words.size() ? " " : "");
        }
        return log;
    }

    std::vector<Trigger> triggers;
    TriggerState state;
    TriggerRunner runner;
    std::string events;
    std::vector<std::string> stopped;
    Occasion last;
    bool allowed = true;
    std::int64_t now = 0;
};

TEST(Triggers, FireOnceForEachOccasionAndSetEachOtherOffWithinTheStep) {
    Script script;
    script.add('b', "c");
    script.add('a', "bx");
    EXPECT_EQ(script.run("a . aa"), "abxc . aabxbxcc");
}

TEST(Triggers, DelaysAddUpAndEachFiringKeepsItsOccasion) {
    Script script;
    script.add('a', "xyz", {.delays = {1, 2, 0}});
    EXPECT_EQ(script.run("a a . . ."), "a ax .x .yz .yz");
    EXPECT_EQ(script.last.by, 1U);
    EXPECT_TRUE(script.state.waiting.empty());
}

TEST(Triggers, AFailedConditionSpendsNeitherAOnceOnlyTriggerNorACooldown) {
    Script script;
    script.add('a', "x", {.times = 1});
    script.add('a', "y", {.cooldown = 3});
    script.allowed = false;
    EXPECT_EQ(script.run("a"), "a");
    script.allowed = true;
    EXPECT_EQ(script.run("aa a a a"), "aaxy a a ay");
}

TEST(Triggers, CanBeSwitchedAndCancelled) {
    Script script;
    script.add('a', "xy", {.delays = {0, 2}, .enabled = false});
    EXPECT_EQ(script.run("a"), "a");
    script.state.records["axy"].enabled = true;
    EXPECT_EQ(script.run("a ."), "ax .");
    cancel(script.state, "axy");
    EXPECT_EQ(script.run(". ."), ". .");
}

TEST(Triggers, StateFollowsNamesWhenTheListChanges) {
    Script script;
    script.add('a', "x", {.delays = {2}, .times = 1});
    script.add('a', "y", {.delays = {2}});
    script.run("a");
    script.triggers.pop_back();
    script.add('b', "z");
    std::ranges::reverse(script.triggers);
    EXPECT_EQ(script.run("a . . ."), "a .x . .");
}

TEST(Triggers, ALoopIsStoppedAndNamedAndTheRestGoOn) {
    Script script;
    script.add('s', "a");
    script.add('a', "b");
    script.add('b', "a");
    EXPECT_LT(script.run("s").size(), 210U);
    EXPECT_THAT(script.stopped, ElementsAre("ab", "ba"));
    EXPECT_EQ(script.run("s"), "sa");
    EXPECT_EQ(script.stopped.size(), 2U);
}

TEST(Triggers, ALoopThatDoublesIsStoppedWithOrWithoutADelay) {
    for (const std::int64_t delay : {0, 1}) {
        Script script;
        script.add('a', "aa", {.delays = {delay}});
        script.run("a" + std::string(20, ' '));
        EXPECT_THAT(script.stopped, ElementsAre("aaa"));
        EXPECT_TRUE(script.state.waiting.empty());
    }
}

TEST(Triggers, ACycleWithADelayIsAClockAndNoLoop) {
    Script script;
    script.add('a', "a", {.delays = {2}});
    EXPECT_EQ(std::ranges::count(script.run("a" + std::string(600, ' ')), 'a'), 301);
    EXPECT_TRUE(script.stopped.empty());
}

}  // namespace
}  // namespace enfilade::test
