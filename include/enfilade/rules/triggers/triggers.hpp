#pragma once

#include <span>

#include "enfilade/core/describe.hpp"
#include "enfilade/core/ray_cast.hpp"

/// *When* something happens, *if* conditions hold, *do* actions. The host says what those are; these rules keep their
/// order, delays and limits. Times are in steps of the host's clock.
namespace enfilade {

/// The timing and limits of one rule.
struct Trigger {
    /// Its state is kept by this, so it survives other triggers coming and going.
    std::string name;
    /// For each action: how long after the one before it, or after the event, it is done.
    std::vector<std::int64_t> delays;
    /// How often it may fire: 1 for once only, 0 for no limit.
    int times = 0;
    /// It does not fire again for this long.
    std::int64_t cooldown = 0;
    /// As it begins.
    bool enabled = true;
};

/// Who an event was about, and who caused it.
struct Occasion {
    Handle subject = 0;
    Handle by = 0;

    static void describe(Fields<Occasion>& fields);
};

/// All that there is to save.
struct TriggerState {
    /// How often a trigger has fired, and when it last did.
    struct Record {
        std::int64_t fired = 0;
        std::int64_t last = 0;
        /// Unset: as it began.
        std::optional<bool> enabled;
        /// It was part of a loop, and never fires again.
        bool stopped = false;

        static void describe(Fields<Record>& fields);
    };

    /// A firing with actions left to do.
    struct Waiting {
        std::string trigger;
        std::uint32_t action = 0;
        std::int64_t due = 0;
        Occasion occasion;

        static void describe(Fields<Waiting>& fields);
    };

    std::map<std::string, Record> records;
    /// In the order in which they began to wait.
    std::vector<Waiting> waiting;

    static void describe(Fields<TriggerState>& fields);
};

/// Triggers are given by their place in the list.
class TriggerHost {
public:
    virtual ~TriggerHost() = default;

    /// Adds each occasion of the trigger's event in this step so far. Actions may cause more, so it is asked again
    /// after any, and must then add the same ones first.
    virtual void watch(std::size_t trigger, std::vector<Occasion>& occasions) = 0;
    /// Whether all of the trigger's conditions do.
    virtual bool holds(std::size_t trigger, const Occasion& occasion) = 0;
    /// It may change the state's records, and cancel what waits.
    virtual void act(std::size_t trigger, std::size_t action, const Occasion& occasion) = 0;
};

/// Drops the actions that a trigger has yet to do.
void cancel(TriggerState& state, std::string_view trigger);

/// Runs triggers. It has no state worth saving; keep one so that quiet steps allocate nothing.
class TriggerRunner {
public:
    /// Triggers that set each other off for this many rounds of one step are in a loop. So is one that fires this often
    /// in a step, or has this many firings waiting.
    static constexpr int most_rounds = 100;
    static constexpr std::size_t most_firings = 10000;

    /// Does the actions that are due. Then fires triggers, in their order, until nothing more happens. Returns those
    /// that it found in a loop and stopped.
    std::span<const std::size_t> step(TriggerState& state, std::span<const Trigger> triggers, TriggerHost& host,
                                      std::int64_t now);

private:
    class Step;

    struct Tally {
        /// Occasions of this step that are dealt with, and the rounds in which it fired.
        std::size_t seen = 0;
        std::size_t firings = 0;
        int rounds = 0;
    };

    std::vector<Tally> tallies_;
    std::vector<Occasion> occasions_;
    std::vector<std::size_t> stopped_;
};

}  // namespace enfilade
