#include <algorithm>

#include "enfilade/features/items/openings.hpp"
#include "enfilade/features/player/player.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "enfilade/world/world.hpp"
#include "features/logic/parts.hpp"

namespace enfilade {
namespace {

struct Alive {
    std::string object;
    int at_least = 1;

    bool holds(const World& world, Incident& incident) const {
        return std::ranges::count_if(entities_meant(world, object, incident),
                                     [&](EntityId entity) { return !is_dead(world, entity); }) >= at_least;
    }

    static void describe(Fields<Alive>& fields) {
        fields.call("alive", "An object is there, and is not dead.");
        fields.add("object", &Alive::object, "Which.").names("object").required().shorthand();
        fields.add("at_least", &Alive::at_least, "How many, of what a spawner has made.").range(1, 1e6);
    }
};

struct StatWithin {
    StatId name;
    std::optional<float> at_least;
    std::optional<float> at_most;
    std::string object;

    bool holds(const World& world, Incident& incident) const {
        const auto is_within = [&](EntityId entity) {
            const Stat* stat = find_stat(world, entity, name);
            return stat != nullptr && (!at_least || value_of(*stat) >= *at_least) &&
                   (!at_most || value_of(*stat) <= *at_most);
        };
        return object.empty() ? is_within(find_player(world))
                              : std::ranges::any_of(entities_meant(world, object, incident), is_within);
    }

    void check(Preparation& preparation, const std::string& path) const {
        require_one_of(preparation, path + ".object", object, {&type_of<Stats>()});
    }

    static void describe(Fields<StatWithin>& fields) {
        fields.call("stat", "A stat is within bounds.");
        fields.add("name", &StatWithin::name, "Which.").required();
        fields.add("at_least", &StatWithin::at_least, "Unset: any.").range(-1e8, 1e8);
        fields.add("at_most", &StatWithin::at_most, "Unset: any.").range(-1e8, 1e8);
        fields.add("object", &StatWithin::object, "Whose. Unset: the player's.").names("object");
        fields.check([](const StatWithin& bounds, Faults& faults) {
            if (bounds.at_least && bounds.at_most && *bounds.at_least > *bounds.at_most) {
                faults.push_back({"at_most", "is less than at_least, so this never holds"});
            }
        });
    }
};

struct Has {
    ItemId item;
    int count = 1;
    std::string object;

    bool holds(const World& world, Incident& incident) const {
        const auto has_it = [&](EntityId entity) {
            const auto* inventory = world.find<Inventory>(entity);
            return inventory != nullptr && inventory->count_of(item) >= count;
        };
        return object.empty() ? has_it(find_player(world))
                              : std::ranges::any_of(entities_meant(world, object, incident), has_it);
    }

    void check(Preparation& preparation, const std::string& path) const {
        require_one_of(preparation, path + ".object", object, {&type_of<Inventory>()});
    }

    static void describe(Fields<Has>& fields) {
        fields.call("has", "Someone holds an item.");
        fields.add("item", &Has::item, "Which.").required().shorthand();
        fields.add("count", &Has::count, "At least this many.").range(1, most_items);
        fields.add("object", &Has::object, "Who. Unset: the player.").names("object");
    }
};

struct IsOpen {
    std::string object;

    bool holds(const World& world, Incident& incident) const {
        return std::ranges::any_of(entities_meant(world, object, incident),
                                   [&](EntityId entity) { return is_open(world, entity); });
    }

    void check(Preparation& preparation, const std::string& path) const {
        require_one_of(preparation, path, object, {&type_of<Door>(), &type_of<Container>()});
    }

    static void describe(Fields<IsOpen>& fields) {
        fields.call("open", "A door or a container is open, or is opening.");
        fields.add("object", &IsOpen::object, "Which.").names("object").required().shorthand();
    }
};

struct Chance {
    float share = 0.5F;

    bool holds(const World& /*world*/, Incident& incident) const { return incident.random.chance(share); }

    static void describe(Fields<Chance>& fields) {
        fields.call("chance", "Holds at random.");
        fields.add("share", &Chance::share, "How often.").unit(Quantity::share).range(0, 1).shorthand();
    }
};

enum class Quorum { none, any, all };

template <Quorum Wanted>
struct Several {
    std::vector<AnyOf<"condition">> of;

    bool holds(const World& world, Incident& incident) const {
        const auto held = std::ranges::count_if(
            of, [&](const auto& condition) { return enfilade::holds(world, condition, incident); });
        return Wanted == Quorum::any ? held > 0 : held == (Wanted == Quorum::all ? std::ssize(of) : 0);
    }

    static void describe(Fields<Several>& fields) {
        if constexpr (Wanted == Quorum::none) {
            fields.call("not", "None of some conditions holds.");
        } else if constexpr (Wanted == Quorum::any) {
            fields.call("any", "At least one of some conditions holds.");
        } else {
            fields.call("all", "Each of some conditions holds.");
        }
        fields.add("of", &Several::of, "The conditions, as a list.").required().shorthand();
    }
};

}  // namespace

void add_level_conditions(Registry& registry) {
    add_level_condition<Alive>(registry);
    add_level_condition<StatWithin>(registry);
    add_level_condition<Has>(registry);
    add_level_condition<IsOpen>(registry);
    add_level_condition<Chance>(registry);
    add_level_condition<Several<Quorum::none>>(registry);
    add_level_condition<Several<Quorum::any>>(registry);
    add_level_condition<Several<Quorum::all>>(registry);
}

}  // namespace enfilade
