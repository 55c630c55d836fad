#include "enfilade/features/logic/logic.hpp"

#include "enfilade/physics/physics.hpp"
#include "enfilade/rules/triggers/triggers.hpp"
#include "enfilade/world/world.hpp"
#include "features/each_feature.hpp"
#include "features/logic/parts.hpp"

namespace enfilade {
namespace {

/// A level's rules as triggers, in name order.
struct RuleBook {
    std::vector<Trigger> triggers;
    std::vector<const Rule*> rules;
    std::vector<const detail::Clause*> events;
    TriggerRunner runner;
    std::vector<Incident> incidents;
};

void compile(const Definition& level, RuleBook& book) {
    for (const auto& [name, rule] : level.get<Rules>().all) {
        Trigger trigger{name, {}, rule.once ? 1 : 0, to_ticks(rule.cooldown), rule.enabled};
        for (const AnyOf<"action">& action : rule.actions) {
            const auto* wait = action.find<WaitAction>();
            trigger.delays.push_back(wait != nullptr ? to_ticks(wait->time) : 0);
        }
        book.triggers.push_back(std::move(trigger));
        book.rules.push_back(&rule);
        book.events.push_back(&clause_of(level, rule.when.value->type()));
    }
}

class Host final : public TriggerHost {
public:
    Host(World& world, RuleBook& book) : world_(world), book_(book) {}

    void watch(std::size_t trigger, std::vector<Occasion>& occasions) override {
        book_.incidents.clear();
        book_.events[trigger]->watch(book_.rules[trigger]->when.value->data(), world_, book_.incidents);
        for (const Incident& incident : book_.incidents) {
            occasions.push_back({handle_of(incident.subject), handle_of(incident.cause)});
        }
    }

    bool holds(std::size_t trigger, const Occasion& occasion) override {
        Incident incident = incident_of(trigger, occasion);
        for (const AnyOf<"condition">& condition : book_.rules[trigger]->conditions) {
            if (!enfilade::holds(world_, condition, incident)) {
                return false;
            }
        }
        return true;
    }

    void act(std::size_t trigger, std::size_t action, const Occasion& occasion) override {
        Incident incident = incident_of(trigger, occasion);
        const Value& value = *book_.rules[trigger]->actions[action].value;
        clause_of(world_.level(), value.type()).act(value.data(), world_, incident);
    }

private:
    Incident incident_of(std::size_t trigger, const Occasion& occasion) {
        const Random random = world_.random(EntityId::none, "rules").fork(book_.triggers[trigger].name).fork(calls_++);
        return {EntityId{occasion.subject}, EntityId{occasion.by}, random};
    }

    World& world_;
    RuleBook& book_;
    /// So that two firings in one tick roll differently.
    std::uint64_t calls_ = 0;
};

void run_rules(World& world) {
    auto& book = world.cache<RuleBook>();
    if (book.rules.empty()) {
        compile(world.level(), book);
    }
    Host host(world, book);
    RulesLooped looped;
    for (const std::size_t rule :
         book.runner.step(world.resource<TriggerState>(), book.triggers, host, world.level_ticks())) {
        looped.rules.push_back(book.triggers[rule].name);
    }
    if (!looped.rules.empty()) {
        world.emit(std::move(looped));
    }
}

template <bool Enabled>
struct SwitchRule {
    std::string rule;

    void act(World& world, Incident& /*incident*/) const {
        world.resource<TriggerState>().records[rule].enabled = Enabled;
    }

    static void describe(Fields<SwitchRule>& fields) {
        fields.call(Enabled ? "enable" : "disable",
                    Enabled ? "Lets a rule fire." : "Keeps a rule from firing. What it has begun goes on.");
        fields.add("rule", &SwitchRule::rule, "Which.").names("rule").required().shorthand();
    }
};

struct CancelRule {
    std::string rule;

    void act(World& world, Incident& /*incident*/) const { cancel(world.resource<TriggerState>(), rule); }

    static void describe(Fields<CancelRule>& fields) {
        fields.call("cancel", "Drops the actions that a rule is waiting to do.");
        fields.add("rule", &CancelRule::rule, "Which.").names("rule").required().shorthand();
    }
};

}  // namespace

bool holds(const World& world, const AnyOf<"condition">& condition, Incident& incident) {
    return clause_of(world.level(), condition.value->type()).holds(condition.value->data(), world, incident);
}

void WaitAction::describe(Fields<WaitAction>& fields) {
    fields.call("wait", "Lets time pass before the next action.");
    fields.add("time", &WaitAction::time, "How long.").unit(Quantity::time).range(0, 1e6).shorthand();
}

void Rule::describe(Fields<Rule>& fields) {
    fields.call("rule", "When something happens, if conditions hold, do actions.");
    fields.add("when", &Rule::when, "The event.").required();
    fields.add("if", &Rule::conditions, "Conditions, all of which must hold as it happens.");
    fields.add("do", &Rule::actions, "The actions, in order.").required();
    fields.add("once", &Rule::once, "Whether it fires only the first time.");
    fields.add("cooldown", &Rule::cooldown, "It does not fire again for this long.").unit(Quantity::time).range(0, 1e6);
    fields.add("enabled", &Rule::enabled, "Whether it may fire from the start, or only after an `enable`.");
}

void Rules::describe(Fields<Rules>& fields) {
    fields.call("rules", "The level's logic.");
    fields.add("all", &Rules::all, "By name. Those that one event sets off fire in the order of their names.")
        .inlined();
}

void RulesLooped::describe(Fields<RulesLooped>& fields) {
    fields.call("rules_looped", "Rules set each other off without end, and have been stopped for good.");
    fields.add("rules", &RulesLooped::rules, "Which.");
}

void logic_feature(Registry& registry) {
    registry.part<Rules>(LevelId::kind);
    registry.resource<TriggerState>();
    registry.event<RulesLooped>();
    add_level_action<WaitAction>(registry);
    add_level_action<SwitchRule<true>>(registry);
    add_level_action<SwitchRule<false>>(registry);
    add_level_action<CancelRule>(registry);
    for (const Feature part : {add_counters, add_volumes, add_objectives, add_level_events, add_level_conditions,
                               add_object_actions, add_scene_actions, add_environment_action, add_flow, add_travel}) {
        part(registry);
    }
    registry.prepare(LevelId::kind, check_rules);
    registry.system(Phase::level_logic, "run rules", run_rules);
    registry.system(Phase::level_logic, "lose by objectives", lose_by_objectives);
}

}  // namespace enfilade
