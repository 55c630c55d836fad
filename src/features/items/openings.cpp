#include "enfilade/features/items/openings.hpp"

#include <algorithm>

#include "enfilade/features/limbs/limbs.hpp"
#include "enfilade/features/player/player.hpp"
#include "enfilade/world/world.hpp"
#include "features/items/catalogue.hpp"
#include "features/items/motion.hpp"
#include "features/items/systems.hpp"

namespace enfilade {
namespace {

const Opening* opening_of(const World& world, EntityId entity) {
    if (const auto* door = world.find<Door>(entity)) {
        return &door->opening;
    }
    const auto* container = world.find<Container>(entity);
    return container != nullptr ? &container->opening : nullptr;
}

Opening* opening_of(World& world, EntityId entity) {
    return const_cast<Opening*>(opening_of(std::as_const(world), entity));
}

/// The key of the holder's that fits, if any. One that is kept comes before one that would be consumed.
ItemId key_for(const World& world, const Lock& lock, EntityId holder) {
    const auto* inventory = world.find<Inventory>(holder);
    ItemId found;
    for (std::size_t slot = 0; lock.key && inventory != nullptr && slot < inventory->stacks.size(); ++slot) {
        const ItemId item = inventory->stacks[slot].item;
        const auto& key = world.content()[item].get<KeyItem>();
        if ((item == lock.key || std::ranges::count(key.also, lock.key) > 0) && (!found || !key.consumed)) {
            found = item;
        }
    }
    return found;
}

void append_refusal(std::string& text, const World& world, const Lock& lock) {
    text += "Locked";
    if (lock.key) {
        text.append(": needs ").append(title_of(world.content(), lock.key));
    }
}

Result<> turn_key(World& world, EntityId entity, EntityId by) {
    const auto& lock = world.get<Lock>(entity);
    const ItemId key = key_for(world, lock, by);
    if (!key) {
        cue(world, {lock.locked_cue, centre_of(world, entity)});
        world.emit(LockedOut{entity, by});
        Error error;
        append_refusal(error.message, world, lock);
        return error;
    }
    if (world.content()[key].get<KeyItem>().consumed) {
        if (Result<> spent = remove_item(world, by, key, 1); !spent) {
            return spent;
        }
    }
    world.emit(ItemUsed{by, key, 1, entity});
    tell(world, by, std::string("Unlocked with ").append(title_of(world.content(), key)));
    return unlock(world, entity, by);
}

void write_prompt(World& world, EntityId player) {
    const EntityId focus = world.get<Stance>(player).focus;
    const Opening* opening = opening_of(world, focus);
    auto* usable = world.find<Usable>(focus);
    if (opening == nullptr || usable == nullptr) {
        return;
    }
    std::string& prompt = usable->prompt;
    prompt.clear();
    if (opening->open || !is_locked(world, focus)) {
        prompt.append(opening->open ? "Close" : "Open")
            .append(opening->title.empty() ? "" : " ")
            .append(opening->title);
    } else if (const ItemId key = key_for(world, world.get<Lock>(focus), player)) {
        prompt.append("Unlock with ").append(title_of(world.content(), key));
    } else {
        append_refusal(prompt, world, world.get<Lock>(focus));
    }
}

void use_openings(World& world) {
    for (const Used& used : world.events<Used>()) {
        if (opening_of(world, used.entity) == nullptr) {
            continue;
        }
        const auto act = is_open(world, used.entity) ? close : open;
        if (const Result<> done = act(world, used.entity, used.by); !done) {
            tell(world, used.by, done.error().message);
        }
    }
    if (const EntityId player = find_player(world); player != EntityId::none) {
        write_prompt(world, player);
    }
}

}  // namespace

float next_progress(const Opening& opening, float progress) {
    return approach(progress, opening.open ? 1 : 0, tick_seconds / opening.time);
}

void advance_to(World& world, EntityId entity, Opening& opening, float progress) {
    if (progress == 0 && opening.progress) {
        cue(world, {opening.close_cue, centre_of(world, entity)});
    }
    opening.progress = progress;
}

bool is_open(const World& world, EntityId entity) {
    const Opening* opening = opening_of(world, entity);
    return opening != nullptr && opening->open;
}

bool is_locked(const World& world, EntityId entity) {
    const auto* lock = world.find<Lock>(entity);
    return lock != nullptr && lock->locked;
}

Result<> open(World& world, EntityId entity, EntityId by) {
    Opening* opening = opening_of(world, entity);
    if (opening == nullptr || opening->open) {
        return opening != nullptr ? Result<>() : Error{"it does not open"};
    }
    if (Result<> unlocked = is_locked(world, entity) ? turn_key(world, entity, by) : Result<>(); !unlocked) {
        return unlocked;
    }
    turn_away_from(world, entity, by);
    opening->open = true;
    opening->opener = by;
    cue(world, {opening->open_cue, centre_of(world, entity)});
    world.emit(Opened{entity, by});
    return {};
}

Result<> close(World& world, EntityId entity, EntityId by) {
    Opening* opening = opening_of(world, entity);
    if (opening == nullptr) {
        return Error{"it does not close"};
    }
    if (std::exchange(opening->open, false)) {
        world.emit(Closed{entity, by});
    }
    return {};
}

Result<> unlock(World& world, EntityId entity, EntityId by) {
    auto* lock = world.find<Lock>(entity);
    if (lock == nullptr) {
        return Error{"it has no lock"};
    }
    if (std::exchange(lock->locked, false)) {
        cue(world, {lock->unlock_cue, centre_of(world, entity)});
        world.emit(Unlocked{entity, by});
    }
    return {};
}

Result<> lock(World& world, EntityId entity) {
    auto* found = world.find<Lock>(entity);
    if (found == nullptr) {
        return Error{"it has no lock"};
    }
    found->locked = true;
    return {};
}

void add_openings(Registry& registry) {
    registry.component<Container>();
    registry.component<Door>();
    registry.component<Lock>();
    registry.event<Opened>();
    registry.event<Closed>();
    registry.event<Unlocked>();
    registry.event<LockedOut>();
    registry.layout(place_frames);
    registry.on_start(move_doors);
    registry.on_start(move_lids);
    registry.system(Phase::commands, "use doors and containers", use_openings);
    registry.system(Phase::move, "move doors", move_doors);
    registry.system(Phase::move, "move lids", move_lids);
}

}  // namespace enfilade
