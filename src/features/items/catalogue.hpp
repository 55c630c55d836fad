#pragma once

#include "enfilade/features/items/items.hpp"

namespace enfilade {

/// What every tick asks about a game's items, in arrays by item.
struct ItemFacts {
    std::vector<int> stack_sizes;
    /// Empty for an item of another kind.
    std::vector<Ref<"weapon">> weapons;
    std::vector<Ref<"ammo">> ammo;
};

[[nodiscard]] const ItemFacts& catalogue_of(const World& world);

/// Appends "Medkit" or "9 mm rounds ×30".
void append_title(std::string& text, const Content& content, ItemId item, int count);
/// A line for the entity to read, if it is the player.
void tell(World& world, EntityId entity, std::string text);
/// Raises `ItemRefused`, and tells the reason.
void refuse(World& world, EntityId entity, const Error& error);
/// One of an item's cues, at the entity that handles it.
void cue_item(World& world, EntityId entity, ItemId item, EffectId ItemCues::* which);

}  // namespace enfilade
