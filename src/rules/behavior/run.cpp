#include <algorithm>
#include <utility>

#include "enfilade/rules/behavior/tree.hpp"

namespace enfilade {
namespace {

/// A node's first slot. A child of a parallel node also keeps how it ended there, in higher bits, until its parent
/// ends.
enum Mark : std::int32_t { idle, active, cooling };

/// A branch that is running, and that a reactive node is looking for something to replace with.
struct Rival {
    std::uint32_t node = 0;
    const Rival* outer = nullptr;
};

/// One step of one mind. Which child of a node runs is read off the children, so any slots are safe to run.
class Run {
public:
    Run(std::span<const Tree::Node> nodes, TreeState& state, Tasks& tasks, std::int64_t now, Random random)
        : nodes_(nodes),
          slots_(state.slots.data()),
          tasks_(tasks),
          now_(static_cast<std::uint32_t>(now)),
          random_(random) {}

    Progress step(std::uint32_t node, const Rival* rivals) {
        const bool starts = !runs(node);
        if (nodes_[node].kind == NodeKind::task) {
            return task(node, starts, rivals);
        }
        if (nodes_[node].kind == NodeKind::cooldown) {
            return cooldown(node, starts, rivals);
        }
        if (starts) {
            memory(node) = 0;
        }
        const Progress progress = branch(node, starts, rivals);
        mark(node) = progress == Progress::running ? active : idle;
        return progress;
    }

    void halt(std::uint32_t node) {
        if (!runs(node)) {
            return;
        }
        mark(node) = idle;
        halt_children(node);
        if (nodes_[node].kind == NodeKind::task) {
            tasks_.clean_up(nodes_[node].value, std::exchange(memory(node), 0));
        } else if (nodes_[node].kind == NodeKind::cooldown) {
            cool(node);
        }
    }

private:
    static constexpr std::int32_t ended_well = 4;
    static constexpr std::int32_t ended_badly = 8;

    std::int32_t& mark(std::uint32_t node) { return slots_[std::size_t{2} * node]; }
    std::int32_t& memory(std::uint32_t node) { return slots_[(std::size_t{2} * node) + 1]; }
    bool runs(std::uint32_t node) { return mark(node) == active; }
    /// The clock may wrap round.
    std::uint32_t time_since(std::uint32_t node) { return now_ - static_cast<std::uint32_t>(memory(node)); }
    void note_time(std::uint32_t node) { memory(node) = static_cast<std::int32_t>(now_); }

    /// Or the node's end.
    std::uint32_t running_child(std::uint32_t node) {
        std::uint32_t child = node + 1;
        while (child < nodes_[node].end && !runs(child)) {
            child = nodes_[child].end;
        }
        return child;
    }

    void halt_children(std::uint32_t node) {
        for (std::uint32_t child = node + 1; child < nodes_[node].end; child = nodes_[child].end) {
            halt(child);
            mark(child) &= ~(ended_well | ended_badly);
        }
    }

    Progress task(std::uint32_t node, bool starts, const Rival* rivals) {
        const std::uint32_t task = nodes_[node].value;
        if (starts) {
            if (const Progress answer = tasks_.attempt(task); answer != Progress::running) {
                return answer;
            }
            for (; rivals != nullptr; rivals = rivals->outer) {
                halt(rivals->node);
            }
            mark(node) = active;
            memory(node) = 0;
        }
        const Progress progress = tasks_.work(task, memory(node));
        if (progress != Progress::running) {
            halt(node);
        }
        return progress;
    }

    void cool(std::uint32_t node) {
        mark(node) = cooling;
        note_time(node);
    }

    Progress cooldown(std::uint32_t node, bool starts, const Rival* rivals) {
        if (mark(node) == cooling && time_since(node) < nodes_[node].value) {
            return Progress::failure;
        }
        const Progress progress = step(node + 1, rivals);
        mark(node) = progress == Progress::running ? active : idle;
        if (progress == Progress::success || (progress == Progress::failure && !starts)) {
            cool(node);
        }
        return progress;
    }

    /// `goes_on` is the result that leads to the next child.
    Progress in_turn(std::uint32_t node, Progress goes_on, bool reactive, const Rival* rivals) {
        const std::uint32_t end = nodes_[node].end;
        const Rival running{runs(node) ? running_child(node) : end, rivals};
        for (std::uint32_t child = reactive || running.node == end ? node + 1 : running.node; child < end;
             child = nodes_[child].end) {
            const bool is_before = running.node != end && child < running.node;
            if (const Progress progress = step(child, is_before ? &running : rivals); progress != goes_on) {
                if (is_before) {
                    halt(running.node);
                }
                return progress;
            }
        }
        return goes_on;
    }

    Progress at_once(std::uint32_t node, const Rival* rivals) {
        std::uint32_t may_succeed = 0;
        std::uint32_t succeeded = 0;
        for (std::uint32_t child = node + 1; child < nodes_[node].end; child = nodes_[child].end) {
            may_succeed += (mark(child) & ended_badly) == 0 ? 1 : 0;
            succeeded += (mark(child) & ended_well) != 0 ? 1 : 0;
        }
        const std::uint32_t needed = nodes_[node].value;
        const auto is_open = [&] { return succeeded < needed && may_succeed >= needed; };
        for (std::uint32_t child = node + 1; child < nodes_[node].end && is_open(); child = nodes_[child].end) {
            if ((mark(child) & (ended_well | ended_badly)) != 0) {
                continue;
            }
            if (const Progress progress = step(child, rivals); progress == Progress::success) {
                mark(child) |= ended_well;
                ++succeeded;
            } else if (progress == Progress::failure) {
                mark(child) |= ended_badly;
                --may_succeed;
            }
        }
        if (is_open()) {
            return Progress::running;
        }
        halt_children(node);
        return succeeded >= needed ? Progress::success : Progress::failure;
    }

    Progress by_chance(std::uint32_t node, const Rival* rivals) {
        const std::uint32_t end = nodes_[node].end;
        std::uint32_t picked = running_child(node);
        float total = 0;
        for (std::uint32_t child = picked == end ? node + 1 : end; child < end; child = nodes_[child].end) {
            total += nodes_[child].weight;
            picked = nodes_[child].weight > 0 && random_.unit() * total < nodes_[child].weight ? child : picked;
        }
        return picked == end ? Progress::failure : step(picked, rivals);
    }

    Progress again(std::uint32_t node, const Rival* rivals) {
        const Progress progress = step(node + 1, rivals);
        if (progress != Progress::success) {
            return progress;
        }
        const std::uint32_t wanted = nodes_[node].value;
        const std::uint32_t done = std::min(static_cast<std::uint32_t>(memory(node)), wanted) + 1;
        memory(node) = static_cast<std::int32_t>(done);
        return wanted != 0 && done >= wanted ? Progress::success : Progress::running;
    }

    Progress against_the_clock(std::uint32_t node, bool starts, const Rival* rivals) {
        if (starts) {
            note_time(node);
        } else if (time_since(node) >= nodes_[node].value) {
            halt(node + 1);
            return Progress::failure;
        }
        return step(node + 1, rivals);
    }

    Progress branch(std::uint32_t node, bool starts, const Rival* rivals) {
        const NodeKind kind = nodes_[node].kind;
        switch (kind) {
            case NodeKind::sequence:
            case NodeKind::reactive_sequence:
                return in_turn(node, Progress::success, kind != NodeKind::sequence, rivals);
            case NodeKind::selector:
            case NodeKind::reactive_selector:
                return in_turn(node, Progress::failure, kind != NodeKind::selector, rivals);
            case NodeKind::parallel:
                return at_once(node, rivals);
            case NodeKind::random_choice:
                return by_chance(node, rivals);
            case NodeKind::repeat:
                return again(node, rivals);
            case NodeKind::timeout:
                return against_the_clock(node, starts, rivals);
            default:
                break;
        }
        const Progress progress = step(node + 1, rivals);
        if (progress == Progress::running) {
            return progress;
        }
        return kind == NodeKind::invert && progress == Progress::success ? Progress::failure : Progress::success;
    }

    std::span<const Tree::Node> nodes_;
    std::int32_t* slots_;
    Tasks& tasks_;
    std::uint32_t now_;
    Random random_;
};

}  // namespace

Progress Tree::step(TreeState& state, Tasks& tasks, std::int64_t now, Random random) const {
    if (!fits(state)) {
        state.signature = signature_;
        state.slots.assign(2 * nodes_.size(), 0);
    }
    return Run(nodes_, state, tasks, now, random).step(0, nullptr);
}

void Tree::interrupt(TreeState& state, Tasks& tasks, std::int64_t now) const {
    if (fits(state)) {
        Run(nodes_, state, tasks, now, {}).halt(0);
    }
}

bool Tree::is_running(const TreeState& state, std::size_t node) const {
    return fits(state) && node < nodes_.size() && state.slots[2 * node] == active;
}

}  // namespace enfilade
