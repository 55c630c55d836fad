#include <format>

#include "enfilade/features/items/actions.hpp"
#include "enfilade/features/items/items.hpp"
#include "enfilade/features/player/player.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "enfilade/features/weapons/weapons.hpp"
#include "shell/tablet/pages.hpp"

namespace enfilade::ui {
namespace {

std::string_view sort_of(const Definition& item) {
    return item.find<WeaponItem>() != nullptr ? "Weapon"
           : item.find<AmmoItem>() != nullptr ? "Ammunition"
           : item.find<KeyItem>() != nullptr  ? "Key"
           : item.find<Boost>() != nullptr    ? "Supply"
                                              : "Item";
}

std::string effect_of(const Content& content, const Definition& item) {
    std::string text;
    for (const auto& [stat, amount] : item.get<Boost>().add) {
        text += std::format("{} {:+.0f}  ", title_or_label(content[stat].get<StatInfo>().title, content[stat]), amount);
    }
    return text;
}

void draw_entry(Widgets& widgets, const Area& row, std::string_view title, std::string_view aside, bool in_hand) {
    Area words = inset(row, {14, 0});
    widgets.canvas.write(cut_right(words, 100), in_hand ? "IN HAND" : aside,
                         {in_hand ? 16.0F : 20.0F, widgets.colors.accent, Font::bold, Align::right});
    widgets.canvas.write(words, title, {21, widgets.colors.text});
}

/// Those that are no items, and so are not in the pack.
void draw_built_in(Desk& desk, Area& rows, const Arsenal& arsenal, std::span<const Stack> stacks) {
    int number = 0;
    for (const Carried& carried : arsenal.weapons) {
        ++number;
        if (std::ranges::any_of(stacks, [&](const Stack& stack) {
                return desk.content()[stack.item].get<WeaponItem>().weapon == carried.weapon;
            })) {
            continue;
        }
        const Definition& weapon = desk.content()[carried.weapon];
        const Area row = cut_top(rows, 38, 4);
        const Sensor::Reply reply = desk.widgets.row("Weapon " + std::to_string(number), row);
        desk.orders.weapon = reply.pressed ? number : desk.orders.weapon;
        desk.widgets.help = reply.focused ? "It cannot be dropped. Choose it to take it in hand." : desk.widgets.help;
        draw_entry(desk.widgets, row, title_or_label(weapon.get<WeaponInfo>().title, weapon), "",
                   &carried == arsenal.in_hand());
    }
}

}  // namespace

void InventoryPage::draw_stacks(Desk& desk, Area& rows, EntityId owner) {
    Widgets& widgets = desk.widgets;
    const bool own = owner == find_player(desk.world());
    const auto& inventory = desk.world().get<Inventory>(owner);
    widgets.heading(rows, own ? "Pack" : "Open container",
                    std::format("{} of {} slots", inventory.stacks.size(), inventory.capacity));
    for (std::size_t slot = 0; slot < inventory.stacks.size(); ++slot) {
        const Stack& stack = inventory.stacks[slot];
        const Area row = cut_top(rows, 38, 4);
        const Sensor::Reply reply = widgets.row(std::format("{} {}", own ? "Slot" : "Container slot", slot), row,
                                                owner == owner_ && slot == slot_);
        if (reply.chosen) {
            owner_ = owner;
            slot_ = slot;
        }
        draw_entry(widgets, row, title_of(desk.content(), stack.item),
                   stack.count > 1 ? std::format("× {}", stack.count) : "", stack.equipped);
    }
    cut_top(rows, spacing);
}

void InventoryPage::draw_chosen(Desk& desk, Area area, EntityId container) const {
    Widgets& widgets = desk.widgets;
    const std::vector<Stack>& stacks = desk.world().get<Inventory>(owner_).stacks;
    const Stack& stack = stacks[slot_];
    const Definition& item = desk.content()[stack.item];
    widgets.heading(area, sort_of(item), stack.count > 1 ? std::format("× {}", stack.count) : "");
    widgets.canvas.write(cut_top(area, 34), title_of(desk.content(), stack.item),
                         {27, widgets.colors.text, Font::bold});
    widgets.canvas.write(cut_top(area, 24, 4), effect_of(desk.content(), item), {19, widgets.colors.good});
    const WhichStack which{stack.item, static_cast<int>(slot_)};
    Area buttons = cut_bottom(area, (2 * row_height) + 6, spacing);
    const float height = std::min(area.size.y, area.size.x / 2);
    widgets.photo(centred(cut_top(area, height), {2 * height, height}),
                  desk.portrait(model_of(desk.content(), stack.item)));
    std::size_t offered = 0;
    Area row;
    const auto offer = [&](const char* label, bool possible, const auto& action) {
        row = possible && offered % 3 == 0 ? cut_top(buttons, row_height, 6) : row;
        if (possible && widgets.button(column(row, offered++ % 3, 3, 6), label)) {
            desk.orders.add(action, desk.content());
        }
    };
    const bool own = owner_ != container;
    const auto other = std::ranges::find_if(stacks, [&](const Stack& candidate) {
        return &candidate != &stack && candidate.item == stack.item && candidate.count < item.get<ItemInfo>().stack;
    });
    offer("Use", own && (item.find<Boost>() != nullptr || item.find<CreatureItem>() != nullptr), UseItem{which});
    offer("Equip", own && item.find<WeaponItem>() != nullptr, EquipItem{which});
    offer(own ? "Store" : "Take", container != EntityId::none, TransferItem{container, !own, which});
    offer("Split", own && stack.count > 1, SplitStack{which});
    offer("Merge", own && other != stacks.end(), MergeStacks{which, static_cast<int>(other - stacks.begin())});
    offer("Drop", own, DropItem{which});
}

void InventoryPage::draw(Desk& desk, Area area) {
    const World& world = desk.world();
    const EntityId player = find_player(world);
    const EntityId container = container_at_hand(world, player);
    owner_ = owner_ == container && container != EntityId::none ? container : player;
    desk.widgets.list("inventory", cut_left(area, 0.58F * area.size.x), [&](Area& rows) {
        for (const EntityId owner : {container, player}) {
            if (world.find<Inventory>(owner) != nullptr) {
                draw_stacks(desk, rows, owner);
            }
        }
        const auto* pack = world.find<Inventory>(player);
        if (const auto* arsenal = world.find<Arsenal>(player)) {
            draw_built_in(desk, rows, *arsenal, pack != nullptr ? pack->stacks : std::span<const Stack>());
        }
    });
    const Area room = desk.widgets.plate(area);
    const auto* inventory = world.find<Inventory>(owner_);
    if (inventory == nullptr || inventory->stacks.empty()) {
        desk.widgets.canvas.write(room, "Nothing in the pack", {21, desk.widgets.dim(), Font::plain, Align::center});
        return;
    }
    slot_ = std::min(slot_, inventory->stacks.size() - 1);
    draw_chosen(desk, room, container);
}

}  // namespace enfilade::ui
