#include "enfilade/world/travel.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "enfilade/core/problem.hpp"
#include "enfilade/features/player/player.hpp"
#include "enfilade/world/objects.hpp"
#include "enfilade/world/world.hpp"
#include "features/hazards/hazards.hpp"
#include "features/logic/parts.hpp"

namespace enfilade {
namespace {

const Definition* player_of(const Definition& level) {
    const auto objects = level.nested("objects");
    const auto found =
        std::ranges::find_if(objects, [](const Definition& one) { return one.find<Player>() != nullptr; });
    return found != objects.end() ? &*found : nullptr;
}

struct Travel {
    LevelId level;
    std::string arrival;

    void act(World& world, Incident& /*incident*/) const {
        if (const EntityId player = find_player(world); player != EntityId::none && !is_dead(world, player)) {
            world.travel({level, player, arrival});
        }
    }

    void check(Preparation& preparation, const std::string& path) const {
        const Definition& there = preparation.content()[level];
        const Definition* traveller = player_of(preparation.definition());
        if (traveller == nullptr) {
            preparation.refuse(path, "this level has no player to travel");
        } else if (player_of(there) == nullptr || player_of(there) != find_object(there, traveller->name())) {
            preparation.refuse(path + ".level", "the level " + in_quotes(there.name()) + " needs a player called " +
                                                    in_quotes(traveller->name()) + ", as this one has");
        }
        if (!arrival.empty() && find_object(there, arrival) == nullptr) {
            std::vector<std::string_view> known;
            for (const Definition& object : there.nested("objects")) {
                known.push_back(object.name());
            }
            preparation.refuse(path + ".arrival", "the level " + in_quotes(there.name()) + " has no object " +
                                                      in_quotes(arrival) + suggest(arrival, known));
        }
    }

    static void describe(Fields<Travel>& fields) {
        fields.call("travel", "Takes the player to another level after this tick. This one keeps its state.");
        fields.add("level", &Travel::level, "Which.").required().shorthand();
        fields.add("arrival", &Travel::arrival, "The object there at which they arrive. Unset: its player's place.")
            .names("arrival");
    }
};

struct Arrival {
    LevelId from;

    void watch(const World& world, std::vector<Incident>& incidents) const {
        for (const Arrived& arrived : world.events<Arrived>()) {
            if (!from || arrived.from == from) {
                incidents.push_back({arrived.traveller});
            }
        }
    }

    static void describe(Fields<Arrival>& fields) {
        fields.call("arrived", "The player has come from another level.");
        fields.add("from", &Arrival::from, "Only from this one.").shorthand();
    }
};

void forget_falls(World& world) {
    for (const Arrived& arrived : world.events<Arrived>()) {
        if (auto* falls = world.find<Falls>(arrived.traveller)) {
            falls->height.reset();
            falls->speed = 0;
        }
    }
}

}  // namespace

void add_travel(Registry& registry) {
    registry.system(Phase::commands, "forget falls on arrival", forget_falls);
    add_level_event<Arrival>(registry);
    add_level_action<Travel>(registry);
}

}  // namespace enfilade
