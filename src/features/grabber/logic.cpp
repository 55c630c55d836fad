#include "enfilade/features/logic/logic.hpp"

#include "enfilade/features/logic/befalls.hpp"
#include "enfilade/features/player/player.hpp"
#include "enfilade/world/solids.hpp"
#include "features/grabber/parts.hpp"

namespace enfilade {
namespace {

struct IsHolding {
    std::string object;
    PrefabId prefab;

    bool holds(const World& world, Incident& incident) const {
        const EntityId held = held_by(world, find_player(world));
        const std::vector<EntityId> meant = entities_meant(world, object, incident);
        return held != EntityId::none && is_kind_of(world, held, prefab) &&
               (object.empty() || std::ranges::find(meant, held) != meant.end());
    }

    static void describe(Fields<IsHolding>& fields) {
        fields.call("holding", "The player's grabber holds something.");
        fields.add("object", &IsHolding::object, "Only this.").names("object").shorthand();
        fields.add("prefab", &IsHolding::prefab, "Only what is, or extends, this.");
    }
};

}  // namespace

void add_grabber_logic(Registry& registry) {
    add_level_event<Befalls<Grabbed, &Grabbed::by, Body>>(registry);
    add_level_event<Befalls<LetGo, &LetGo::by, Body>>(registry);
    add_level_event<Befalls<Launched, &Launched::by, Body>>(registry);
    add_level_condition<IsHolding>(registry);
}

}  // namespace enfilade
