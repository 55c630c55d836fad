#include "enfilade/rules/triggers/triggers.hpp"

#include <algorithm>
#include <utility>

namespace enfilade {

class TriggerRunner::Step {
public:
    Step(TriggerRunner& runner, TriggerState& state, std::span<const Trigger> triggers, TriggerHost& host,
         std::int64_t now)
        : runner_(runner), state_(state), triggers_(triggers), host_(host), now_(now) {}

    void do_what_is_due() {
        // An action may cancel any of the others, so each is looked for afresh.
        for (;;) {
            const auto due = std::ranges::find_if(state_.waiting, [&](const auto& one) { return one.due <= now_; });
            if (due == state_.waiting.end()) {
                return;
            }
            const TriggerState::Waiting waiting = std::move(*due);
            state_.waiting.erase(due);
            // One that a later version of the list lacks is dropped.
            if (const auto trigger = std::ranges::find(triggers_, waiting.trigger, &Trigger::name);
                trigger != triggers_.end()) {
                carry_on(static_cast<std::size_t>(trigger - triggers_.begin()), waiting.action, waiting.occasion, true);
            }
        }
    }

    /// Returns whether any fired.
    bool round() {
        bool any = false;
        for (std::size_t index = 0; index < triggers_.size(); ++index) {
            Tally& tally = runner_.tallies_[index];
            std::vector<Occasion>& occasions = runner_.occasions_;
            occasions.clear();
            host_.watch(index, occasions);
            const std::size_t before = tally.firings;
            for (; tally.seen < occasions.size(); ++tally.seen) {
                if (may_fire(triggers_[index]) && host_.holds(index, occasions[tally.seen])) {
                    fire(index, occasions[tally.seen]);
                }
            }
            if (tally.firings != before) {
                any = true;
                if (++tally.rounds >= most_rounds) {
                    stop_loop(index);
                }
            }
        }
        return any;
    }

private:
    [[nodiscard]] bool may_fire(const Trigger& trigger) const {
        const auto found = state_.records.find(trigger.name);
        if (found == state_.records.end()) {
            return trigger.enabled;
        }
        const TriggerState::Record& record = found->second;
        return !record.stopped && record.enabled.value_or(trigger.enabled) &&
               (trigger.times <= 0 || record.fired < trigger.times) &&
               (record.fired == 0 || now_ - record.last >= trigger.cooldown);
    }

    void fire(std::size_t index, Occasion occasion) {
        TriggerState::Record& record = state_.records[triggers_[index].name];
        ++record.fired;
        record.last = now_;
        if (++runner_.tallies_[index].firings > most_firings) {
            stop_loop(index);
        } else {
            carry_on(index, 0, occasion, false);
        }
    }

    void carry_on(std::size_t index, std::uint32_t action, const Occasion& occasion, bool has_waited) {
        const Trigger& trigger = triggers_[index];
        for (; action < trigger.delays.size(); ++action) {
            if (std::exchange(has_waited, false) || trigger.delays[action] <= 0) {
                host_.act(index, action, occasion);
                continue;
            }
            constexpr std::int64_t longest = 1'000'000'000'000;
            state_.waiting.push_back(
                {trigger.name, action, now_ + std::min(trigger.delays[action], longest), occasion});
            if (state_.waiting.size() > most_firings &&
                std::cmp_greater(std::ranges::count(state_.waiting, trigger.name, &TriggerState::Waiting::trigger),
                                 most_firings)) {
                stop_loop(index);
            }
            return;
        }
    }

    /// Those that have kept pace with the culprit are in its loop, or are fed by it.
    void stop_loop(std::size_t culprit) {
        const int rounds = runner_.tallies_[culprit].rounds;
        for (std::size_t index = 0; index < triggers_.size(); ++index) {
            if (index != culprit && runner_.tallies_[index].rounds < std::max(rounds - 1, 2)) {
                continue;
            }
            if (!std::exchange(state_.records[triggers_[index].name].stopped, true)) {
                cancel(state_, triggers_[index].name);
                runner_.stopped_.push_back(index);
            }
        }
    }

    TriggerRunner& runner_;
    TriggerState& state_;
    std::span<const Trigger> triggers_;
    TriggerHost& host_;
    std::int64_t now_;
};

void cancel(TriggerState& state, std::string_view trigger) {
    std::erase_if(state.waiting, [name = std::string(trigger)](const auto& one) { return one.trigger == name; });
}

std::span<const std::size_t> TriggerRunner::step(TriggerState& state, std::span<const Trigger> triggers,
                                                 TriggerHost& host, std::int64_t now) {
    tallies_.assign(triggers.size(), {});
    stopped_.clear();
    Step step(*this, state, triggers, host, now);
    step.do_what_is_due();
    while (step.round()) {
    }
    return stopped_;
}

}  // namespace enfilade
