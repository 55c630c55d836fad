#include "enfilade/features/minds/minds.hpp"

#include "enfilade/features/senses/senses.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "enfilade/features/walkers/walkers.hpp"
#include "enfilade/features/waypoints/waypoints.hpp"
#include "enfilade/world/objects.hpp"
#include "enfilade/world/solids.hpp"
#include "enfilade/world/world.hpp"
#include "features/each_feature.hpp"
#include "features/minds/trees.hpp"
#include "features/waypoints/route_checks.hpp"

namespace enfilade {
namespace {

/// One mind at work on its tree, which it must have.
class Thought final : Tasks {
public:
    Thought(World& world, EntityId entity, Mind& mind)
        : ready_(*world.content()[mind.tree].prepared<ReadyTree>()),
          self_{world, entity, mind, world.random(entity, "minds")} {}

    void step() {
        drop_stale_state();
        ready_.tree.step(self_.mind.state, *this, self_.world.level_ticks(), self_.random.fork(1));
    }

    void interrupt() {
        drop_stale_state();
        ready_.tree.interrupt(self_.mind.state, *this, self_.world.level_ticks());
    }

private:
    /// The tasks that ran in a tree which has since changed are unknown, so all that they may have held is let go.
    void drop_stale_state() {
        if (Mind& mind = self_.mind; !mind.state.slots.empty() && !ready_.tree.fits(mind.state)) {
            mind.state = {};
            mind.faces.reset();
            stop_walking(self_.world, self_.entity);
            cease_fire(self_.world, self_.entity);
        }
    }

    Progress attempt(std::uint32_t task) override {
        const auto& [value, calls] = ready_.leaves[task];
        ensure(calls.has_value(), "a tree's task was added without `add_task`");
        return calls->attempt != nullptr ? calls->attempt(value->data(), self_) : Progress::running;
    }

    Progress work(std::uint32_t task, std::int32_t& memory) override {
        const auto& [value, calls] = ready_.leaves[task];
        return calls && calls->work != nullptr ? calls->work(value->data(), self_, memory) : Progress::failure;
    }

    void clean_up(std::uint32_t task, std::int32_t /*memory*/) override {
        if (const auto& [value, calls] = ready_.leaves[task]; calls && calls->clean_up != nullptr) {
            calls->clean_up(value->data(), self_);
        }
    }

    const ReadyTree& ready_;
    Thinker self_;
};

void interrupt(World& world, EntityId entity, Mind& mind) {
    if (mind.tree && !mind.state.slots.empty()) {
        Thought(world, entity, mind).interrupt();
    }
}

/// Cooldowns are forgotten too.
void end(World& world, EntityId entity, Mind& mind) {
    interrupt(world, entity, mind);
    mind.state = {};
}

void turn(World& world, EntityId entity, const Mind& mind) {
    auto& place = world.get<Transform>(entity);
    const Vec3 way = *mind.faces - place.position;
    const float off = way.x != 0 || way.z != 0 ? wrap_angle(yaw_of(way) - yaw_of(forward(place.rotation))) : 0;
    if (const float step = approach(0, off, mind.turn_rate * tick_seconds); std::abs(step) > 1e-3F) {
        place.rotation = glm::normalize(facing(step) * place.rotation);
        if (world.find<Body>(entity) == nullptr &&
            (world.find<Collider>(entity) != nullptr || world.find<Block>(entity) != nullptr)) {
            world.set(entity, place);
        }
    }
}

void think(World& world) {
    for (auto [entity, mind] : world.each<Mind>()) {
        if (mind.tree && is_turn_of(world, entity, mind.period)) {
            if (is_dead(world, entity)) {
                end(world, entity, mind);
            } else if (mind.asleep) {
                interrupt(world, entity, mind);
            } else {
                if (!mind.home) {
                    mind.home = world.get<Transform>(entity).position;
                }
                Thought(world, entity, mind).step();
            }
        }
        if (mind.faces) {
            turn(world, entity, mind);
        }
    }
}

/// Within the tick of the death, since what leaves no corpse is gone by the next.
void end_the_dead(World& world) {
    for (std::size_t i = 0; i < world.events<Died>().size(); ++i) {
        const EntityId entity = world.events<Died>()[i].entity;
        if (auto* mind = world.find<Mind>(entity)) {
            end(world, entity, *mind);
        }
    }
}

void check_routes(Preparation& preparation) {
    for (const Definition& object : preparation.definition().nested("objects")) {
        if (const auto* mind = object.find<Mind>()) {
            require_objects(preparation, "objects." + object.name() + ".mind", type_of<Mind>(), mind);
            if (!mind->graph.empty()) {
                require_graph(preparation, "objects." + object.name() + ".mind.graph", mind->graph);
            }
        }
    }
}

}  // namespace

void Mind::describe(Fields<Mind>& fields) {
    using enum Quantity;
    fields.call("mind", "Runs a behaviour tree.");
    fields.add("tree", &Mind::tree, "Which.").required().shorthand();
    fields.add("period", &Mind::period, "Between one thought and the next.").unit(time).range(0, 60);
    fields.add("asleep", &Mind::asleep, "It does nothing until this is turned off.");
    fields.add("passive", &Mind::passive, "It takes no notice of enemies, and attacks nothing.");
    fields.add("home", &Mind::home, "Where it belongs. Unset: where it starts.").unit(length).range(-1e8, 1e8);
    fields.add("route", &Mind::route, "Objects of the level, for a patrol that lists none.").names("object");
    fields.add("graph", &Mind::graph, "Waypoints of the level, for a task that names none.").names("graph");
    fields.add("notes", &Mind::notes, "Its blackboard, by name.");
    fields.add("faces", &Mind::faces, "The place that it is turning to.").state();
    fields.add("turn_rate", &Mind::turn_rate, "How fast it turns to face something.")
        .unit(angular_speed)
        .range(1, 36000);
    fields.add("state", &Mind::state, "Where it is in its tree.").state();
}

void set_tree(World& world, EntityId entity, TreeId tree) {
    if (auto* mind = world.find<Mind>(entity)) {
        end(world, entity, *mind);
        mind->tree = tree;
    }
}

void minds_feature(Registry& registry) {
    add_trees(registry);
    add_condition_tasks(registry);
    add_note_tasks(registry);
    add_standing_tasks(registry);
    add_attack(registry);
    add_walking_tasks(registry);
    add_roaming_tasks(registry);
    add_route_tasks(registry);
    add_company_tasks(registry);
    add_mind_action(registry);
    registry.component<Mind>();
    registry.prepare("level", check_routes);
    registry.system(Phase::think, "think", think);
    registry.system(Phase::clean_up, "end the thoughts of the dead", end_the_dead);
}

}  // namespace enfilade
