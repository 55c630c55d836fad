#include "enfilade/features/damage/damage.hpp"
#include "enfilade/features/items/items.hpp"
#include "enfilade/features/items/openings.hpp"
#include "enfilade/features/logic/befalls.hpp"
#include "enfilade/features/player/player.hpp"
#include "enfilade/world/world.hpp"
#include "features/logic/parts.hpp"
#include "features/machinery/machinery.hpp"

namespace enfilade {
namespace {

struct Start {
    static void watch(const World& world, std::vector<Incident>& incidents) {
        if (world.level_ticks() == 0) {
            incidents.push_back({find_player(world)});
        }
    }

    static void describe(Fields<Start>& fields) { fields.call("start", "The level's first tick."); }
};

struct Timer {
    std::optional<float> after;
    std::optional<float> every;

    void watch(const World& world, std::vector<Incident>& incidents) const {
        const Tick since = world.level_ticks() - to_ticks(after.value_or(every.value_or(0)));
        if (since == 0 || (since > 0 && every && since % to_ticks(*every) == 0)) {
            incidents.emplace_back();
        }
    }

    static void describe(Fields<Timer>& fields) {
        fields.call("timer", "A time has been spent in this level.");
        fields.add("after", &Timer::after, "The first time. Unset: one period.")
            .unit(Quantity::time)
            .range(0, 1e6)
            .shorthand();
        fields.add("every", &Timer::every, "The period, if it repeats.").unit(Quantity::time).range(0.01, 1e6);
        fields.check([](const Timer& timer, Faults& faults) {
            if (!timer.after && !timer.every) {
                faults.push_back({"", R"(a timer needs "after" or "every")"});
            }
        });
    }
};

struct Wounded {
    std::string object;
    PrefabId prefab;
    std::string by;
    std::optional<float> below;

    void watch(const World& world, std::vector<Incident>& incidents) const {
        for (const Hurt& blow : world.events<Hurt>()) {
            if (!is_meant(world, object, blow.entity) || !is_kind_of(world, blow.entity, prefab) ||
                !is_meant(world, by, blow.source)) {
                continue;
            }
            const Stat* health = find_stat(world, blow.entity, stat_with(world, StatRole::health));
            if (!below || (health != nullptr && share_of(*health) < *below)) {
                incidents.push_back({blow.entity, blow.source});
            }
        }
    }

    void check(Preparation& preparation, const std::string& path) const {
        require_one_of(preparation, path, object, {&type_of<Stats>()});
    }

    static void describe(Fields<Wounded>& fields) {
        fields.call("hurt", "A blow lands.");
        fields.add("object", &Wounded::object, "Only on this.").names("object").shorthand();
        fields.add("prefab", &Wounded::prefab, "Only on what is, or extends, this.");
        fields.add("by", &Wounded::by, "Only from this.").names("object");
        fields.add("below", &Wounded::below, "Only if it leaves less than this share of health.")
            .unit(Quantity::share)
            .range(0, 1);
    }
};

struct Taken {
    ItemId item;
    std::string by;

    void watch(const World& world, std::vector<Incident>& incidents) const {
        for (const PickedUp& taken : world.events<PickedUp>()) {
            if ((!item || taken.item == item) && is_meant(world, by, taken.entity)) {
                incidents.push_back({taken.other, taken.entity});
            }
        }
    }

    static void describe(Fields<Taken>& fields) {
        fields.call("picked_up", "An item is taken. Its taker is the cause.");
        fields.add("item", &Taken::item, "Only this.").shorthand();
        fields.add("by", &Taken::by, "Only by this.").names("object");
    }
};

struct MoveEnds {
    std::string object;

    void watch(const World& world, std::vector<Incident>& incidents) const {
        for (const Moved& moved : world.events<Moved>()) {
            if (is_meant(world, object, moved.entity)) {
                incidents.push_back({moved.entity});
            }
        }
    }

    static void describe(Fields<MoveEnds>& fields) {
        fields.call("moved", "An object comes to the end of a move.");
        fields.add("object", &MoveEnds::object, "Only this.").names("object").shorthand();
    }
};

}  // namespace

void add_level_events(Registry& registry) {
    add_level_event<Start>(registry);
    add_level_event<Timer>(registry);
    add_level_event<Befalls<Used, &Used::by, Usable, Pickup>>(registry);
    add_level_event<Befalls<Died, &Died::killer, Stats>>(registry);
    add_level_event<Befalls<Opened, &Opened::by, Door, Container>>(registry);
    add_level_event<Befalls<Closed, &Closed::by, Door, Container>>(registry);
    add_level_event<Befalls<Unlocked, &Unlocked::by, Lock>>(registry);
    add_level_event<Befalls<LockedOut, &LockedOut::by, Lock>>(registry);
    add_level_event<Wounded>(registry);
    add_level_event<Taken>(registry);
    add_level_event<MoveEnds>(registry);
}

}  // namespace enfilade
