#include "enfilade/features/damage/damage.hpp"
#include "enfilade/features/items/items.hpp"
#include "enfilade/features/items/openings.hpp"
#include "enfilade/features/limbs/limbs.hpp"
#include "enfilade/features/player/player.hpp"
#include "enfilade/features/spawners/spawners.hpp"
#include "enfilade/features/walkers/walkers.hpp"
#include "enfilade/world/objects.hpp"
#include "enfilade/world/world.hpp"
#include "features/logic/parts.hpp"
#include "features/machinery/machinery.hpp"
#include "features/walkers/ground_checks.hpp"

namespace enfilade {
namespace {

/// An action that says nothing but which object, and that object needs one of some components.
template <KindName Name, KindName Doc, void (*Act)(World&, EntityId), class... Components>
struct Simple {
    std::string object;

    void act(World& world, Incident& incident) const {
        for (const EntityId entity : entities_meant(world, object, incident)) {
            Act(world, entity);
        }
    }

    void check(Preparation& preparation, const std::string& path) const {
        require_one_of(preparation, path, object, {&type_of<Components>()...});
    }

    static void describe(Fields<Simple>& fields) {
        fields.call(Ref<Name>::kind, Ref<Doc>::kind);
        fields.add("object", &Simple::object, "Which.").names("object").required().shorthand();
    }
};

struct RemoveAction {
    std::string object;

    void act(World& world, Incident& incident) const {
        for (const EntityId entity : entities_meant(world, object, incident)) {
            world.destroy(entity);
        }
    }

    void check(Preparation& preparation, const std::string& path) const {
        if (const Definition* removed = find_object(preparation.definition(), object)) {
            require_unbaked(preparation, path, *removed);
        }
    }

    static void describe(Fields<RemoveAction>& fields) {
        fields.call("remove", "Takes an object away, with no death.");
        fields.add("object", &RemoveAction::object, "Which.").names("object").required().shorthand();
    }
};

void kill_it(World& world, EntityId entity) {
    kill(world, {entity});
}

void open_it(World& world, EntityId entity) {
    std::ignore = unlock(world, entity);
    std::ignore = open(world, entity);
}

void close_it(World& world, EntityId entity) {
    std::ignore = close(world, entity);
}

void lock_it(World& world, EntityId entity) {
    std::ignore = lock(world, entity);
}

void unlock_it(World& world, EntityId entity) {
    std::ignore = unlock(world, entity);
}

template <bool Running>
void run_it(World& world, EntityId entity) {
    if (auto* spawner = world.find<Spawner>(entity)) {
        spawner->running = Running;
    }
    if (auto* shuttle = world.find<Shuttle>(entity)) {
        shuttle->running = Running;
    }
}

std::vector<EntityId> meant_or_player(const World& world, const std::string& name, const Incident& incident) {
    return name.empty() ? entities_meant(world, "#subject", {find_player(world)})
                        : entities_meant(world, name, incident);
}

struct HurtAction {
    std::string object;
    Harm damage;

    void act(World& world, Incident& incident) const {
        for (const EntityId entity : meant_or_player(world, object, incident)) {
            Damage blow = roll(damage, incident.random);
            blow.point = centre_of(world, entity);
            std::ignore = hurt(world, entity, blow);
        }
    }

    void check(Preparation& preparation, const std::string& path) const {
        require_one_of(preparation, path + ".object", object, {&type_of<Stats>()});
    }

    static void describe(Fields<HurtAction>& fields) {
        fields.call("hurt", "Deals damage, against which armour and resistances count.");
        fields.add("object", &HurtAction::object, "To whom. Unset: the player.").names("object");
        fields.add("damage", &HurtAction::damage, "How much, and of what types.").required().shorthand();
    }
};

struct ChangeStat {
    std::string object;
    StatId name;
    float add = 0;
    std::optional<float> to;

    void act(World& world, Incident& incident) const {
        for (const EntityId entity : meant_or_player(world, object, incident)) {
            if (const Stat* stat = find_stat(world, entity, name)) {
                std::ignore = change_stat(world, entity, name, add + (to ? *to - value_of(*stat) : 0));
            }
        }
    }

    void check(Preparation& preparation, const std::string& path) const {
        require_one_of(preparation, path + ".object", object, {&type_of<Stats>()});
    }

    static void describe(Fields<ChangeStat>& fields) {
        fields.call("stat", "Changes a stat, as far as its bounds allow.");
        fields.add("object", &ChangeStat::object, "Whose. Unset: the player's.").names("object");
        fields.add("name", &ChangeStat::name, "Which.").required();
        fields.add("add", &ChangeStat::add, "It may be negative.").range(-1e8, 1e8);
        fields.add("to", &ChangeStat::to, "A value to set it to first.").range(-1e8, 1e8);
    }
};

struct Give {
    ItemId item;
    int count = 1;
    std::string to;

    void act(World& world, Incident& incident) const {
        for (const EntityId entity : meant_or_player(world, to, incident)) {
            std::ignore = give_item(world, entity, {item, count});
        }
    }

    void check(Preparation& preparation, const std::string& path) const {
        require_one_of(preparation, path + ".to", to, {&type_of<Inventory>()});
    }

    static void describe(Fields<Give>& fields) {
        fields.call("give", "Gives an item, as if it were picked up.");
        fields.add("item", &Give::item, "Which.").required().shorthand();
        fields.add("count", &Give::count, "How many.").range(1, 1e4);
        fields.add("to", &Give::to, "Unset: the player.").names("object");
    }
};

}  // namespace

void add_object_actions(Registry& registry) {
    add_level_action<RemoveAction>(registry);
    add_level_action<Simple<"kill", "Kills, whatever the defences.", kill_it, Stats>>(registry);
    add_level_action<Simple<"open", "Unlocks and opens a door or a container.", open_it, Door, Container>>(registry);
    add_level_action<Simple<"close", "Closes a door or a container.", close_it, Door, Container>>(registry);
    add_level_action<Simple<"lock", "Locks, from when it is next shut.", lock_it, Lock>>(registry);
    add_level_action<Simple<"unlock", "Unlocks, with no key.", unlock_it, Lock>>(registry);
    add_level_action<Simple<"start", "Lets a spawner or a shuttle run on.", run_it<true>, Spawner, Shuttle>>(registry);
    add_level_action<Simple<"stop", "Holds a spawner or a shuttle.", run_it<false>, Spawner, Shuttle>>(registry);
    add_level_action<HurtAction>(registry);
    add_level_action<ChangeStat>(registry);
    add_level_action<Give>(registry);
}

}  // namespace enfilade
