#include "enfilade/features/pads/orders.hpp"

#include "enfilade/features/factions/factions.hpp"
#include "enfilade/features/player/player.hpp"
#include "enfilade/features/presentation/presentation.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "enfilade/features/turrets/turrets.hpp"
#include "enfilade/world/world.hpp"
#include "features/each_feature.hpp"

namespace enfilade {
namespace {

constexpr const char* not_yours = "That turret does not answer";

void obey_turret_orders(World& world) {
    for (const SetBelt& order : world.events<SetBelt>()) {
        if (const Result<> allowed = may(world, order)) {
            // A reload that is under way goes on, so that changing belts is no way to fire faster.
            world.get<Autoloader>(order.turret).belt = {order.slots};
        } else {
            world.emit(Announcement{allowed.error().message});
        }
    }
    for (const SetPriorities& order : world.events<SetPriorities>()) {
        if (takes_orders(world, order.turret)) {
            world.get<Scanner>(order.turret).priorities = order.priorities;
        } else {
            world.emit(Announcement{not_yours});
        }
    }
}

}  // namespace

void SetBelt::describe(Fields<SetBelt>& fields) {
    fields.call("set_belt", "Gives a turret another belt.");
    fields.add("turret", &SetBelt::turret, "Which.");
    fields.add("slots", &SetBelt::slots, "Its rounds, in order.");
}

void SetPriorities::describe(Fields<SetPriorities>& fields) {
    fields.call("set_priorities", "Tells a turret what to shoot first.");
    fields.add("turret", &SetPriorities::turret, "Which.");
    fields.add("priorities", &SetPriorities::priorities, "Unset: the nearest.");
}

bool takes_orders(const World& world, EntityId turret) {
    const EntityId player = find_player(world);
    const FactionId faction = allegiance_of(world, player).faction;
    return world.find<Autoloader>(turret) != nullptr && world.find<Scanner>(turret) != nullptr && faction &&
           allegiance_of(world, turret).faction == faction && !is_dead(world, turret) && !is_dead(world, player);
}

Result<> may(const World& world, const SetBelt& order) {
    if (!takes_orders(world, order.turret)) {
        return Error{not_yours};
    }
    const auto& loader = world.get<Autoloader>(order.turret);
    if (std::ssize(order.slots) > loader.most_slots) {
        return Error{"Its belt holds at most " + std::to_string(loader.most_slots) + " rounds"};
    }
    bool loaded = false;
    for (const Ref<"ammo"> round : order.slots) {
        if (round && std::ranges::find(loader.accepts, round) == loader.accepts.end()) {
            return Error{"It does not take that round"};
        }
        loaded = loaded || round;
    }
    return loaded ? Result<>() : Error{"A belt needs at least one round"};
}

void turret_orders_feature(Registry& registry) {
    registry.action<SetBelt>();
    registry.action<SetPriorities>();
    registry.system(Phase::commands, "obey turret orders", obey_turret_orders);
}

}  // namespace enfilade
