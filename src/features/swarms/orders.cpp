#include <algorithm>

#include "enfilade/features/logic/logic.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "enfilade/world/world.hpp"
#include "features/swarms/parts.hpp"

namespace enfilade {
namespace {

enum class SwarmOrder { add, remove, attack, passive, shut_down, wake, move_home };

std::vector<Choice> choices_of(SwarmOrder /*order*/) {
    return {{"add", "The object joins, leaves any other swarm, and takes the orders that stand."},
            {"remove", "The object leaves, and its home is where it stands."},
            {"attack", "All turn aggressive. With an object, they are told where that is."},
            {"passive", "All forget their enemies, and take no notice of any."},
            {"shut_down", "All stop where they are."},
            {"wake", "All go on, as aggressive or as passive as they were."},
            {"move_home", "Home is where the object is now, or with none the director again."}};
}

/// Who has come and gone in this tick. A component would change only after the rules, too late for their next order.
struct Transfers {
    Tick tick = -1;
    std::map<EntityId, EntityId> directors;
};

std::map<EntityId, EntityId>& transfers_in(const World& world) {
    auto& transfers = world.cache<Transfers>();
    if (std::exchange(transfers.tick, world.tick()) != world.tick()) {
        transfers.directors.clear();
    }
    return transfers.directors;
}

std::vector<EntityId> present_members(const World& world, EntityId director) {
    const std::map<EntityId, EntityId>& moved = transfers_in(world);
    std::vector<EntityId> members = members_of(world, director);
    std::erase_if(members, [&](EntityId member) { return moved.contains(member); });
    for (const auto& [entity, its] : moved) {
        if (its == director && !is_dead(world, entity)) {
            members.push_back(entity);
        }
    }
    return members;
}

void transfer(World& world, EntityId entity, EntityId director) {
    transfers_in(world)[entity] = director;
    world.set(entity, SwarmMember{director});
}

struct OrderSwarm {
    std::string director;
    SwarmOrder order = SwarmOrder::attack;
    std::string object;

    void act(World& world, Incident& incident) const {
        const std::vector<EntityId> objects = entities_meant(world, object, incident);
        for (const EntityId entity : entities_meant(world, director, incident)) {
            if (auto* swarm = world.find<Swarm>(entity)) {
                give(world, entity, *swarm, objects);
            }
        }
    }

    void give(World& world, EntityId self, Swarm& swarm, const std::vector<EntityId>& objects) const {
        const std::vector<EntityId> members = present_members(world, self);
        switch (order) {
            case SwarmOrder::add:
                for (const EntityId entity : objects) {
                    if (world.find<Mind>(entity) != nullptr && !is_dead(world, entity)) {
                        transfer(world, entity, self);
                        brief(world, swarm, entity);
                    }
                }
                return;
            case SwarmOrder::remove:
                for (const EntityId entity : objects) {
                    if (std::ranges::find(members, entity) != members.end()) {
                        transfer(world, entity, EntityId::none);
                        world.get<Mind>(entity).home.reset();
                    }
                }
                return;
            case SwarmOrder::move_home:
                if (!objects.empty()) {
                    swarm.home = glm::clamp(world.get<Transform>(objects.front()).position, -1e8F, 1e8F);
                } else if (object.empty()) {
                    swarm.home.reset();
                }
                return;
            case SwarmOrder::attack:
            case SwarmOrder::passive:
                swarm.passive = order == SwarmOrder::passive;
                swarm.target = objects.empty() ? EntityId::none : objects.front();
                for (const EntityId member : members) {
                    world.get<Mind>(member).passive = *swarm.passive;
                    point_out(world, swarm, member);
                }
                return;
            case SwarmOrder::shut_down:
            case SwarmOrder::wake:
                swarm.asleep = order == SwarmOrder::shut_down;
                for (const EntityId member : members) {
                    world.get<Mind>(member).asleep = *swarm.asleep;
                }
        }
    }

    void check(Preparation& preparation, const std::string& path) const {
        require_one_of(preparation, path + ".director", director, {&type_of<Swarm>()});
        if (order == SwarmOrder::add || order == SwarmOrder::remove) {
            require_one_of(preparation, path + ".object", object, {&type_of<Mind>()});
        }
    }

    static void describe(Fields<OrderSwarm>& fields) {
        fields.call("swarm", "Gives an order to every living member of a swarm, and to those who join later.");
        fields.add("director", &OrderSwarm::director, "Whose.").names("object").required();
        fields.add("order", &OrderSwarm::order, "Which.").required();
        fields.add("object", &OrderSwarm::object, "What the order is about.").names("object");
        fields.check([](const OrderSwarm& action, Faults& faults) {
            const bool needs = action.order == SwarmOrder::add || action.order == SwarmOrder::remove;
            const bool takes = needs || action.order == SwarmOrder::attack || action.order == SwarmOrder::move_home;
            if (action.object.empty() ? needs : !takes) {
                faults.push_back({needs ? "order" : "object",
                                  needs ? R"(this order needs an "object")" : "this order is about no object"});
            }
        });
    }
};

}  // namespace

void add_swarm_orders(Registry& registry) {
    add_level_action<OrderSwarm>(registry);
}

}  // namespace enfilade
