#include "enfilade/rules/behavior/tree.hpp"

#include <gmock/gmock.h>

#include "enfilade/core/codec.hpp"

namespace enfilade::test {
namespace {

using enum NodeKind;
using enum Progress;
using testing::HasSubstr;

/// Tasks are letters. A capital is a condition, which holds if it is in `facts`. A small one takes two steps and
/// succeeds; but `f` then fails, and `z` never ends. Each writes `(a` as it starts and `a)` as it is cleaned up.
struct Actor : Tasks {
    explicit Actor(const TreePlan& plan) : tree(*Tree::from({&plan, 1}, 0, 1)) {}

    Progress attempt(std::uint32_t letter) override {
        if (letter >= 'a') {
            return running;
        }
        return facts.find(static_cast<char>(letter)) != std::string::npos ? success : failure;
    }
    Progress work(std::uint32_t letter, std::int32_t& memory) override {
        if (memory++ == 0) {
            log += {'(', static_cast<char>(letter)};
        }
        if (memory < 2 || letter == 'z') {
            return running;
        }
        return letter == 'f' ? failure : success;
    }
    void clean_up(std::uint32_t letter, std::int32_t /*memory*/) override { log += {static_cast<char>(letter), ')'}; }

    /// What each step wrote, and how the tree then stood: `.` running, `+` succeeded, `-` failed.
    std::string run(int steps) {
        for (; steps > 0; --steps, ++now) {
            const Progress progress = tree.step(state, *this, now, Random{7}.fork(now));
            log += std::string_view("-+.")[static_cast<std::size_t>(progress)];
        }
        return std::exchange(log, "");
    }

    Tree tree;
    TreeState state;
    std::string facts;
    std::string log;
    std::int64_t now = 0;
};

TreePlan leaf(char letter, float weight = 1) {
    return {.kind = task, .index = static_cast<std::uint32_t>(letter), .weight = weight};
}

TreePlan over(NodeKind kind, std::string_view letters, int amount = 0) {
    TreePlan plan{.kind = kind, .count = amount, .seconds = static_cast<float>(amount)};
    for (const char letter : letters) {
        plan.children.push_back(leaf(letter));
    }
    return plan;
}

TEST(Tree, SequencesStopAtAFailureAndSelectorsAtASuccess) {
    EXPECT_EQ(Actor(over(sequence, "ab")).run(4), "(a.a)(b.b)+(a.");
    EXPECT_EQ(Actor(over(sequence, "afb")).run(3), "(a.a)(f.f)-");
    EXPECT_EQ(Actor(over(selector, "Xfab")).run(3), "(f.f)(a.a)+");
    EXPECT_EQ(Actor(over(selector, "XY")).run(1), "-");
}

TEST(Tree, OnlyTheReactiveFormsLookBack) {
    for (const auto& [kind, later] : {std::pair(sequence, ".."), std::pair(reactive_sequence, "z)--")}) {
        Actor actor(over(kind, "Xz"));
        actor.facts = "X";
        EXPECT_EQ(actor.run(2), "(z..");
        actor.facts = "";
        EXPECT_EQ(actor.run(2), later);
    }
}

TEST(Tree, AnInterruptedTaskCleansUpOnceBeforeItsSuccessorStarts) {
    Actor actor({reactive_selector, {over(sequence, "XYa"), {succeed, {over(parallel, "zz")}}}});
    actor.facts = "X";
    EXPECT_EQ(actor.run(3), "(z(z...") << "a branch whose conditions fail interrupts nothing";
    actor.facts = "XY";
    EXPECT_EQ(actor.run(1), "z)z)(a.");
    actor.facts = "";
    EXPECT_EQ(actor.run(2), "a)+(z(z.");
    actor.tree.interrupt(actor.state, actor, actor.now);
    actor.tree.interrupt(actor.state, actor, actor.now);
    EXPECT_EQ(actor.log, "z)z)");
}

TEST(Tree, AParallelNodeEndsWhenItsCountIsMetOrOutOfReach) {
    EXPECT_EQ(Actor({parallel, {leaf('a'), over(sequence, "bc")}}).run(4), "(a(b.a)b)(c.c)+(a(b.");
    EXPECT_EQ(Actor(over(parallel, "zf")).run(2), "(z(f.f)z)-");
    EXPECT_EQ(Actor(over(parallel, "zXa", 1)).run(2), "(z(a.a)z)+");
}

TEST(Tree, DecoratorsInvertRepeatCoolAndTimeOut) {
    EXPECT_EQ(Actor(over(invert, "a")).run(2), "(a.a)-");
    EXPECT_EQ(Actor(over(invert, "X")).run(1), "+");
    EXPECT_EQ(Actor(over(succeed, "f")).run(2), "(f.f)+");
    EXPECT_EQ(Actor(over(repeat, "a", 2)).run(8), "(a.a).(a.a)+(a.a).(a.a)+");
    EXPECT_EQ(Actor(over(repeat, "f")).run(2), "(f.f)-");
    EXPECT_EQ(Actor({repeat, {over(invert, "X")}}).run(4), "....");
    EXPECT_EQ(Actor(over(cooldown, "a", 3)).run(6), "(a.a)+--(a.a)+");
    EXPECT_EQ(Actor(over(timeout, "z", 3)).run(5), "(z...z)-(z.");
}

TEST(Tree, ACooldownOutlastsItsParentAndTheWrapOfItsClockButNotARefusal) {
    Actor actor({parallel, {over(cooldown, "X", 3)}});
    actor.now = (std::int64_t{1} << 32) - 3;
    EXPECT_EQ(actor.run(1), "-");
    actor.facts = "X";
    EXPECT_EQ(actor.run(7), "+--+--+");
}

TEST(Tree, ARandomChoiceFollowsItsWeightsAndSeesItsPickThrough) {
    const std::string log = Actor({random_choice, {leaf('a', 1), leaf('b', 0), leaf('c', 3)}}).run(8000);
    const auto starts = [&](char letter) { return static_cast<double>(std::ranges::count(log, letter)) / 2; };
    EXPECT_NEAR(starts('a'), 1000, 90);
    EXPECT_EQ(starts('b'), 0);
    EXPECT_EQ(starts('a') + starts('c'), 4000);
}

TEST(Tree, SubtreesStandInPlaceAndBadPlansAreRefused) {
    const std::vector<TreePlan> plans{{sequence, {{.kind = subtree, .index = 1}, {.kind = subtree, .index = 1}}},
                                      over(sequence, "a"),
                                      {invert, {{.kind = subtree, .index = 2}}},
                                      over(invert, "ab"),
                                      over(parallel, "a", 2)};
    Actor actor(leaf('a'));
    actor.tree = *Tree::from(plans, 0, 1);
    EXPECT_EQ(actor.run(3), "(a.a)(a.a)+");
    EXPECT_THAT(Tree::from(plans, 2, 1).error().message, HasSubstr("holds itself"));
    EXPECT_THAT(Tree::from(plans, 3, 1).error().message, HasSubstr("one child"));
    EXPECT_THAT(Tree::from(plans, 4, 1).error().message, HasSubstr("out of range"));

    std::vector<TreePlan> doubling;
    for (std::uint32_t index = 1; index <= 25; ++index) {
        doubling.push_back({sequence, {{.kind = subtree, .index = index}, {.kind = subtree, .index = index}}});
    }
    doubling.push_back(leaf('a'));
    EXPECT_THAT(Tree::from(doubling, 0, 1).error().message, HasSubstr("4096 nodes"));
}

TreePlan random_plan(Random& random, int depth, char& next_letter) {
    if (depth == 0 || next_letter > 't' || random.chance(0.2F)) {
        return leaf(next_letter > 't' || random.chance(0.4F) ? "XYZ"[random.below(3)] : next_letter++);
    }
    TreePlan plan{.kind = static_cast<NodeKind>(random.below(static_cast<int>(subtree))),
                  .seconds = random.between(1, 4)};
    for (std::uint64_t left = plan.kind >= invert ? 1 : 1 + random.below(3); left > 0; --left) {
        plan.children.push_back(random_plan(random, depth - 1, next_letter));
    }
    plan.count = static_cast<int>(random.below(plan.children.size() + 1));
    return plan;
}

TEST(Tree, InAnyTreeEachStartHasOneCleanUpAndASaveChangesNothing) {
    Random random{2};
    std::size_t starts = 0;
    for (int round = 0; round < 300; ++round) {
        char letter = 'a';
        const TreePlan plan = random_plan(random, 5, letter);
        Actor whole(plan);
        const bool has_parallel = std::ranges::count(whole.tree.nodes(), parallel, &Tree::Node::kind) > 0;
        Actor broken(plan);
        std::string log;
        for (int step = 0; step < 40; ++step) {
            whole.facts = broken.facts = std::string("XYZX").substr(random.below(4), random.below(3));
            broken.state = *from_bytes<TreeState>(to_bytes(broken.state));
            const std::string written = whole.run(1);
            ASSERT_EQ(broken.run(1), written);
            log += written;
        }
        whole.tree.interrupt(whole.state, whole, whole.now);
        log += whole.log;
        std::string open;
        for (std::size_t i = 0; i < log.size(); ++i) {
            if (log[i] == '(') {
                ASSERT_TRUE(has_parallel ? open.find(log[i + 1]) == std::string::npos : open.empty()) << log;
                open += log[i + 1];
                ++starts;
            } else if (log[i] == ')') {
                ASSERT_EQ(std::erase(open, log[i - 1]), 1U) << log;
            }
        }
        ASSERT_EQ(open, "");
    }
    EXPECT_GT(starts, 2000U);
}

TEST(Tree, AStateFromAnotherTreeStartsAfreshAndAnySlotsAreSafe) {
    Actor before(over(sequence, "ab"));
    before.run(2);
    Actor after(over(selector, "cd"));
    after.state = before.state;
    EXPECT_EQ(after.run(1), "(c.");

    Random random{3};
    for (int round = 0; round < 200; ++round) {
        char letter = 'a';
        Actor actor(random_plan(random, 4, letter));
        actor.run(1);
        for (std::int32_t& slot : actor.state.slots) {
            slot = static_cast<std::int32_t>(random.chance(0.7F) ? random.below(3) : random.below(1U << 30U));
        }
        EXPECT_GE(actor.run(5).size(), 5U);
    }
}

}  // namespace
}  // namespace enfilade::test
