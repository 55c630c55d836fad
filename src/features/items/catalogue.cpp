#include "features/items/catalogue.hpp"

#include "enfilade/features/items/actions.hpp"
#include "enfilade/features/player/player.hpp"
#include "enfilade/world/world.hpp"

namespace enfilade {

const ItemFacts& catalogue_of(const World& world) {
    auto& catalogue = world.cache<ItemFacts>();
    if (catalogue.stack_sizes.empty()) {
        for (const Definition& item : world.content().all(ItemId::kind)) {
            catalogue.stack_sizes.push_back(item.get<ItemInfo>().stack);
            catalogue.weapons.push_back(item.get<WeaponItem>().weapon);
            catalogue.ammo.push_back(item.get<AmmoItem>().ammo);
        }
    }
    return catalogue;
}

StackSizes stack_sizes(const World& world) {
    return catalogue_of(world).stack_sizes;
}

std::string_view title_of(const Content& content, ItemId item) {
    const std::string& title = content[item].get<ItemInfo>().title;
    return title.empty() ? content[item].name() : title;
}

void append_title(std::string& text, const Content& content, ItemId item, int count) {
    text += title_of(content, item);
    if (count > 1) {
        text.append(" ×").append(std::to_string(count));
    }
}

void tell(World& world, EntityId entity, std::string text) {
    if (world.find<Player>(entity) != nullptr) {
        world.emit(Announcement{std::move(text)});
    }
}

void refuse(World& world, EntityId entity, const Error& error) {
    std::string reason = error.message;
    if (!reason.empty() && reason[0] >= 'a' && reason[0] <= 'z') {
        reason[0] = static_cast<char>(reason[0] - 'a' + 'A');
    }
    world.emit(ItemRefused{entity, reason});
    tell(world, entity, reason);
}

void cue_item(World& world, EntityId entity, ItemId item, EffectId ItemCues::* which) {
    cue(world, {.effect = world.content()[item].get<ItemCues>().*which,
                .position = world.get<Transform>(entity).position,
                .by = entity});
}

}  // namespace enfilade
