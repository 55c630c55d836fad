#include "enfilade/features/logic/logic.hpp"
#include "enfilade/world/world.hpp"
#include "features/minds/trees.hpp"
#include "features/minds/under_orders.hpp"

namespace enfilade {
namespace {

struct MindAction {
    std::string object;
    MindOrders orders;

    void act(World& world, Incident& incident) const {
        for (const EntityId entity : entities_meant(world, object, incident)) {
            if (auto* mind = world.find<Mind>(entity)) {
                if (orders.tree) {
                    set_tree(world, entity, orders.tree);
                }
                *mind = under_orders(world, *mind, orders);
            }
        }
    }

    void check(Preparation& preparation, const std::string& path) const {
        require_one_of(preparation, path + ".object", object, {&type_of<Mind>()});
    }

    static void describe(Fields<MindAction>& fields) {
        fields.call("mind", "Gives a mind new orders. What it leaves unset stays as it is.");
        fields.add("object", &MindAction::object, "Whose.").names("object").required();
        fields.add("orders", &MindAction::orders, "The orders.").inlined();
    }
};

}  // namespace

void MindOrders::describe(Fields<MindOrders>& fields) {
    fields.call("mind_orders", "Changes to a mind.");
    fields.add("tree", &MindOrders::tree, "A tree to start afresh.").shorthand();
    fields.add("asleep", &MindOrders::asleep, "Puts it to sleep, or wakes it.");
    fields.add("passive", &MindOrders::passive, "Makes it passive, or aggressive.");
    fields.add("home", &MindOrders::home, "Its home is where this object is at the time.").names("object");
    fields.add("route", &MindOrders::route, "Objects to patrol, in place of its own.").names("object");
    fields.add("graph", &MindOrders::graph, "Waypoints to follow, in place of its own.").names("graph");
    fields.add("notes", &MindOrders::notes, "Each takes the place of its note of that name.");
    fields.check([](const MindOrders& orders, Faults& faults) {
        each_value(type_of<MindOrders>(), &orders,
                   [&](const Type& type, const Field& field, const void* value, const std::string& path) {
                       if (type.form == Form::text && field.named == "object" &&
                           static_cast<const std::string*>(value)->find('#') != std::string::npos) {
                           faults.push_back({path, "must be one object of the level, by its name"});
                       }
                   });
    });
}

Mind under_orders(const World& world, Mind mind, const MindOrders& orders) {
    mind.tree = orders.tree ? orders.tree : mind.tree;
    mind.asleep = orders.asleep.value_or(mind.asleep);
    mind.passive = orders.passive.value_or(mind.passive);
    if (const auto* home = world.find<Transform>(world.placed(orders.home))) {
        mind.home = home->position;
    }
    mind.route = orders.route.value_or(mind.route);
    mind.graph = orders.graph.empty() ? mind.graph : orders.graph;
    for (const auto& [name, note] : orders.notes) {
        mind.notes[name] = note;
    }
    return mind;
}

void add_mind_action(Registry& registry) {
    add_level_action<MindAction>(registry);
}

}  // namespace enfilade
