#include <gmock/gmock.h>

#include "support/belongings.hpp"
#include "support/soak.hpp"

namespace enfilade::test {
namespace {

using Census = std::map<std::string, int>;

/// Every item in the world. A round in a magazine counts as its item.
Census census_of(Store& scene) {
    const World& world = scene.world();
    Census census;
    const auto count_magazine = [&](AmmoId calibre, const Gun& gun) {
        census[calibre && world.content()[calibre].name() == "dart" ? "darts" : "balls"] += 10 - gun.spent;
    };
    const auto count = [&](const Stack& stack, bool is_in_arsenal) {
        census[world.content()[stack.item].name()] += stack.count;
        if (stack.item == scene.item("gun") && !is_in_arsenal) {
            count_magazine(stack.gun.value_or(StowedGun{}).calibre, stack.gun.value_or(StowedGun{}).gun);
        }
    };
    for (const auto [entity, inventory] : world.each<Inventory>()) {
        for (const Stack& stack : inventory.stacks) {
            count(stack, world.find<Arsenal>(entity) != nullptr);
        }
    }
    for (const auto [entity, pickup] : world.each<Pickup>()) {
        count(pickup.stack, false);
    }
    for (const auto [entity, arsenal] : world.each<Arsenal>()) {
        for (const Carried& carried : arsenal.weapons) {
            count_magazine(carried.calibre, carried.gun);
        }
    }
    std::erase_if(census, [](const auto& entry) { return entry.second == 0; });
    return census;
}

constexpr std::string_view crowded = R"(
me = { prefab = "hero", stats.health.value = 5, inventory = { capacity = 5, items = ["gun", { item = "balls", count = 19 }, { item = "darts", count = 18 }, "bandage"] } }
chest = { prefab = "chest", position = [1.2, 0.4, 0], container = { open = true, contents = "keep" }, inventory = { capacity = 3, items = [{ item = "balls", count = 17 }, { item = "gun", gun.spent = 4 }] } }
guard = { prefab = "box", position = [-1.2, 0.4, 0], arsenal = [], death.corpse = true, inventory = { capacity = 3, items = ["gun", "key", { item = "darts", count = 20 }] } }
box = { prefab = "box", position = [0, 0.4, 1.5], inventory = { capacity = 2, items = [{ item = "bandage", count = 5 }] } }
heap = { pickup = { item = "balls", count = 45 }, position = [0, 0.1, -1] })";

template <class T>
EntityId any_with(World& world, Random& random) {
    const Rows<T> rows = world.each<T>();
    return rows.size() == 0 ? EntityId::none : rows[random.below(rows.size())].id;
}

/// Does something at random by a call, as minds and level logic would.
void meddle(Store& scene, Random& random) {
    World& world = scene.world();
    const EntityId one = any_with<Inventory>(world, random);
    const EntityId other = any_with<Inventory>(world, random);
    const EntityId pickup = any_with<Pickup>(world, random);
    const std::size_t slot = random.below(4);
    const int count = random.chance(0.5F) ? 1 : static_cast<int>(random.below(21));
    if (random.chance(0.5F)) {
        std::ignore = pick_up(world, one, pickup);
        std::ignore = pick_up(world, other, pickup);
    } else if (random.chance(0.8F)) {
        std::ignore = transfer_item(world, one, slot, count, other);
    } else if (random.chance(0.9F)) {
        std::ignore = drop_item(world, one, slot, count);
    } else if (one != scene["me"] || random.chance(0.2F)) {
        kill(world, {one});
    }
}

Command any_command(Store& scene, Random& random) {
    Command command{.move = {random.between(-1, 1), random.between(-1, 1)},
                    .fire = random.chance(0.05F),
                    .use = random.chance(0.02F),
                    .reload = random.chance(0.1F),
                    .next_calibre = random.chance(0.05F),
                    .cycle_weapon = random.chance(0.03F) ? 1 : 0};
    const auto maybe = [&](float chance, const auto& action) {
        if (random.chance(chance)) {
            command.add(action, scene.world().content());
        }
    };
    const WhichStack which{.slot = static_cast<int>(random.below(6))};
    const std::optional<int> count = random.chance(0.5F) ? std::nullopt : std::optional<int>(1 + random.below(12));
    maybe(0.1F, SplitStack{which, count});
    maybe(0.2F, MergeStacks{which, static_cast<int>(random.below(5))});
    maybe(0.2F, TransferItem{scene["chest"], random.chance(0.6F), which, count});
    maybe(0.03F, DropItem{which, count});
    maybe(0.03F, UseItem{which});
    maybe(0.01F, DropWeapon{});
    return command;
}

std::vector<Bytes> inventories_of(const World& world) {
    std::vector<Bytes> all;
    for (const auto [entity, inventory] : world.each<Inventory>()) {
        all.push_back(to_bytes(inventory, &world.content()));
    }
    return all;
}

void deduct_uses(const World& world, Census& expected, Census& happened) {
    for (const Fired& fired : world.events<Fired>()) {
        --expected[world.content()[fired.use.calibre].name() + "s"];
    }
    for (const ItemUsed& used : world.events<ItemUsed>()) {
        --expected[world.content()[used.item].name()];
    }
    std::erase_if(expected, [](const auto& entry) { return entry.second == 0; });
    world.each_event([&](const Type& type, const void* /*event*/) { ++happened[std::string(type.name)]; });
}

TEST(Belongings, UnderRandomHandlingTheWorldsCountOfEachItemChangesOnlyByUse) {
    Census happened;
    for (int seed = 1; seed <= rounds(8, 400); ++seed) {
        Store scene(crowded);
        Random random{static_cast<std::uint64_t>(seed)};
        Census expected{{"gun", 3}, {"key", 1}, {"bandage", 6}, {"balls", 19 + 17 + 45 + 10 + 6 + 10}, {"darts", 38}};
        for (int tick = 0; tick < 600; ++tick) {
            if (random.chance(0.4F)) {
                meddle(scene, random);
            }
            scene.play.step(any_command(scene, random));
            deduct_uses(scene.world(), expected, happened);
            if (random.chance(0.02F)) {
                const std::vector<Bytes> before = inventories_of(scene.world());
                const std::uint64_t hash = scene.play.hash();
                scene.reload();
                ASSERT_EQ(inventories_of(scene.world()), before);
                ASSERT_EQ(scene.play.hash(), hash);
            }
            ASSERT_EQ(census_of(scene), expected) << "seed " << seed << ", tick " << tick;
        }
    }
    for (const char* event :
         {"fired", "item_used", "dropped", "picked_up", "transferred", "calibre_changed", "item_refused"}) {
        EXPECT_GT(happened[event], 0) << event;
    }
}

}  // namespace
}  // namespace enfilade::test
