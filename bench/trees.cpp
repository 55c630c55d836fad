#include "bench.hpp"
#include "enfilade/rules/behavior/tree.hpp"

namespace enfilade::bench {
namespace {

enum class Duty : std::uint8_t { is_hurt, flee, sees_enemy, attack, heard_noise, investigate, patrol, wait };

/// Flees if hurt, else fights what it sees, else looks into a noise, else walks its round.
Tree guard_tree() {
    const auto task = [](Duty duty) {
        return TreePlan{.kind = NodeKind::task, .index = static_cast<std::uint32_t>(duty)};
    };
    const auto as_long_as = [&](Duty condition, Duty action) {
        return TreePlan{NodeKind::reactive_sequence, {task(condition), task(action)}};
    };
    const TreePlan plan{NodeKind::reactive_selector,
                        {as_long_as(Duty::is_hurt, Duty::flee), as_long_as(Duty::sees_enemy, Duty::attack),
                         as_long_as(Duty::heard_noise, Duty::investigate), task(Duty::patrol), task(Duty::wait)}};
    return *Tree::from({&plan, 1}, 0, 60);
}

/// Its tasks do next to nothing, so that the time is the tree's. Each guard's day goes round in 512 ticks.
class Guard final : public Tasks {
public:
    explicit Guard(std::size_t clock) : hour_(clock % 512) {}

    Progress attempt(std::uint32_t task) override {
        const auto whether = [](bool holds) { return holds ? Progress::success : Progress::failure; };
        switch (static_cast<Duty>(task)) {
            case Duty::is_hurt:
                return whether(hour_ >= 480);
            case Duty::sees_enemy:
                return whether(hour_ >= 400);
            case Duty::heard_noise:
                return whether(hour_ >= 320);
            case Duty::patrol:
                return hour_ < 256 ? Progress::running : Progress::failure;
            default:
                return Progress::running;
        }
    }
    Progress work(std::uint32_t /*task*/, std::int32_t& memory) override {
        return ++memory < 45 ? Progress::running : Progress::success;
    }
    void clean_up(std::uint32_t /*task*/, std::int32_t /*memory*/) override {}

private:
    std::size_t hour_;
};

}  // namespace

Json trees() {
    constexpr std::size_t minds = 2000;
    constexpr std::size_t ticks = 512;
    const Tree tree = guard_tree();
    std::vector<TreeState> states(minds);
    std::size_t now = 0;
    const auto think = [&] {
        for (const std::size_t end = now + ticks; now < end; ++now) {
            for (std::size_t mind = 0; mind < minds; ++mind) {
                // Scattered, so that neighbours are at different places in the tree.
                Guard guard(now + (mind * mind * 7919 / 13));
                tree.step(states[mind], guard, static_cast<std::int64_t>(now), {mind});
            }
        }
    };
    const double seconds = medians(7, {[&] { return seconds_of(think); }}).front();
    return {{"million_ticks_a_second", minds * ticks / seconds / 1e6},
            {"bytes_per_mind", sizeof(TreeState) + (states.front().slots.capacity() * sizeof(std::int32_t))},
            {"nodes", tree.nodes().size()},
            {"valid", tree.nodes().size() == 12}};
}

}  // namespace enfilade::bench
