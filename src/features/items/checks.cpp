#include <algorithm>
#include <set>

#include "core/text.hpp"
#include "enfilade/features/damage/damage.hpp"
#include "enfilade/features/items/items.hpp"
#include "enfilade/features/items/openings.hpp"
#include "enfilade/features/weapons/weapons.hpp"
#include "enfilade/world/solids.hpp"
#include "features/items/loadout.hpp"
#include "features/items/systems.hpp"
#include "features/litter/litter.hpp"

namespace enfilade {
namespace {

constexpr int most_creatures = 100;
constexpr int deepest_holding = 64;

template <class... Parts>
int count_parts(const Definition& definition) {
    return (static_cast<int>(definition.find<Parts>() != nullptr) + ...);
}

/// Looks for a way from an item back to itself, through what its creature or its pickup holds or leaves.
class CycleSearch {
public:
    CycleSearch(const Content& content, const Definition& start) : content_(content), start_(start) {}

    /// The steps after the start, or nothing if there is no way back.
    std::string from_item(const Definition& item) {
        const std::string alive = from_prefab(item.get<CreatureItem>().prefab);
        return alive.empty() ? from_prefab(item.get<ItemInfo>().prefab) : alive;
    }

    [[nodiscard]] bool went_too_deep() const { return went_too_deep_; }

private:
    std::string from_prefab(PrefabId id) {
        if (!id || went_too_deep_ || !seen_.insert(id).second) {
            return "";
        }
        went_too_deep_ = ++depth_ > deepest_holding;
        std::string steps = through(content_[id]);
        --depth_;
        return steps;
    }

    std::string through(const Definition& prefab) {
        const std::string step = " -> prefab " + in_quotes(prefab.name());
        for (const Stack& stack : prefab.get<Inventory>().stacks) {
            const Definition& item = content_[stack.item];
            if (const std::string rest = &item == &start_ ? "" : from_item(item); &item == &start_ || !rest.empty()) {
                return std::string(step).append(" -> item ").append(in_quotes(item.name())).append(rest);
            }
        }
        const std::string rest = from_prefab(prefab.get<Death>().leaves);
        return rest.empty() ? "" : step + rest;
    }

    const Content& content_;
    const Definition& start_;
    std::set<PrefabId> seen_;
    int depth_ = 0;
    bool went_too_deep_ = false;
};

void require_key(Preparation& preparation, std::string path, ItemId item) {
    if (item && preparation.content()[item].find<KeyItem>() == nullptr) {
        preparation.refuse(std::move(path), "the item " + in_quotes(preparation.content()[item].name()) +
                                                " is no key; give it key = {}");
    }
}

void check_item(Preparation& preparation) {
    const Content& content = preparation.content();
    const Definition& item = preparation.definition();
    const auto& info = item.get<ItemInfo>();
    if (count_parts<WeaponItem, AmmoItem, Boost, KeyItem, CreatureItem>(item) > 1) {
        preparation.refuse("", "an item can be only one of weapon, ammo, boost, key and creature");
    }
    if (item.find<WeaponItem>() != nullptr && info.stack != 1) {
        preparation.refuse("stack", "must be 1 for a weapon, since each has its own magazine");
    }
    for (const ItemId other : item.get<KeyItem>().also) {
        require_key(preparation, "key.also", other);
    }
    if (info.prefab && content[info.prefab].find<Pickup>() != nullptr) {
        preparation.refuse("prefab", "must not be a pickup itself; it holds the pickup's other components");
    }
    if (info.prefab && content[info.prefab].find<Inventory>() != nullptr) {
        preparation.refuse("prefab", "must not have an inventory: what it held would be lost when the item is taken");
        return;
    }
    if (info.prefab && item.find<KeyItem>() != nullptr && count_parts<Stats, Litter>(content[info.prefab]) > 0) {
        preparation.refuse("prefab", "must not have stats or litter, since a key is never lost");
    }
    CycleSearch search(content, item);
    const char* key = item.find<CreatureItem>() != nullptr ? "creature" : "prefab";
    if (const std::string cycle = search.from_item(item); !cycle.empty()) {
        preparation.refuse(key, "a container holds itself: item " + in_quotes(item.name()) + cycle);
    } else if (search.went_too_deep()) {
        preparation.refuse(key,
                           "things hold or leave each other more than " + std::to_string(deepest_holding) + " deep");
    }
}

void check_stack(Preparation& preparation, const std::string& path, const Stack& stack) {
    const Content& content = preparation.content();
    const Definition& item = content[stack.item];
    if (item.find<CreatureItem>() != nullptr && stack.count > most_creatures) {
        preparation.refuse(join_path(path, "count"),
                           "must be at most " + std::to_string(most_creatures) + " for a creature");
    }
    const WeaponId weapon = item.get<WeaponItem>().weapon;
    if (stack.gun && !weapon) {
        preparation.refuse(join_path(path, "gun"), "the item " + in_quotes(item.name()) + " is no weapon");
    } else if (stack.gun && stack.gun->calibre &&
               std::ranges::count(content[weapon].get<WeaponInfo>().calibres, stack.gun->calibre) == 0) {
        preparation.refuse(join_path(path, "gun.calibre"),
                           "is not one that the weapon " + in_quotes(content[weapon].name()) + " lists");
    }
}

void check_belongings(Preparation& preparation) {
    const Content& content = preparation.content();
    const Definition& prefab = preparation.definition();
    const auto& inventory = prefab.get<Inventory>();
    check_items(preparation, "inventory.items", inventory.stacks, inventory.capacity);
    if (const auto* pickup = prefab.find<Pickup>()) {
        check_stack(preparation, "pickup", pickup->stack);
        const Definition& item = content[pickup->stack.item];
        if (item.find<CreatureItem>() != nullptr) {
            preparation.refuse("pickup", "a creature cannot lie about as a pickup; place its prefab");
        }
        if (prefab.find<Inventory>() != nullptr) {
            preparation.refuse("inventory", "a pickup cannot hold things: they would be lost when it is taken");
        }
        if (item.find<KeyItem>() != nullptr && count_parts<Stats, Litter>(prefab) > 0) {
            preparation.refuse("pickup", "a key is never lost, so it cannot have stats or litter");
        }
    }
}

void check_openings(Preparation& preparation) {
    const Definition& prefab = preparation.definition();
    const int openings = count_parts<Door, Container>(prefab);
    if (openings > 1) {
        preparation.refuse("door", "it cannot be both a door and a container");
    }
    if (prefab.find<Door>() != nullptr && count_parts<Collider, Block>(prefab) > 0 &&
        prefab.get<Body>().motion != Motion::driven) {
        preparation.refuse("door", R"(a solid door needs body = "driven")");
    }
    if (const auto* container = prefab.find<Container>()) {
        if (prefab.find<Inventory>() == nullptr) {
            preparation.refuse("container", "a container needs an inventory, even an empty one: inventory = []");
        }
        if (!container->lid.empty()) {
            require_part(preparation, "container.lid", prefab.get<Appearance>().model, container->lid);
        }
    }
    if (prefab.find<Lock>() != nullptr && openings == 0) {
        preparation.refuse("lock", "a lock needs a door or a container");
    }
    require_key(preparation, "lock.key", prefab.get<Lock>().key);
}

}  // namespace

void check_items(Preparation& preparation, const std::string& path, std::span<const Stack> stacks, int capacity) {
    std::int64_t slots = 0;
    for (std::size_t i = 0; i < stacks.size(); ++i) {
        check_stack(preparation, join_path(path, std::to_string(i)), stacks[i]);
        slots += 1 + ((stacks[i].count - 1) / preparation.content()[stacks[i].item].get<ItemInfo>().stack);
    }
    if (slots > capacity) {
        preparation.refuse(path, "these items take " + std::to_string(slots) + " slots, but the capacity is " +
                                     std::to_string(capacity));
    }
}

void add_item_checks(Registry& registry) {
    registry.prepare("item", check_item);
    registry.prepare("prefab", check_belongings);
    registry.prepare("prefab", check_openings);
}

}  // namespace enfilade
