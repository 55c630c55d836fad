#pragma once

#include "enfilade/features/presentation/presentation.hpp"
#include "enfilade/rules/inventory/inventory.hpp"

/// Doors, containers and their locks. One that is `Usable` opens and closes by Use, and its prompt is kept for it.
namespace enfilade {

/// What doors and containers share.
struct Opening {
    /// As in "Open chest".
    std::string title;
    /// Where it is going.
    bool open = false;
    /// From shut to open.
    float time = 0.6F;
    EffectId open_cue;
    EffectId close_cue;
    /// From 0, shut, to 1. Unset until its first tick.
    std::optional<float> progress;
    /// Who last opened it.
    EntityId opener = EntityId::none;

    static void describe(Fields<Opening>& fields);
};

/// What becomes of a container's contents as it opens. Creatures come out in any case.
enum class Emptying { spill, give, keep };
std::vector<Choice> choices_of(Emptying contents);

/// It needs an `Inventory`.
struct Container {
    Opening opening;
    Emptying contents = Emptying::spill;
    /// A part of its model, and its pose when open.
    std::string lid;
    Transform lid_open{.rotation = facing(0, 105 * degree)};

    static void describe(Fields<Container>& fields);
};

/// It needs a driven `Body`, and is placed shut. It waits for a walker who is in its way, or opens again if closing.
struct Door {
    Opening opening;
    /// About the upright through `hinge`. Unset: a right angle, unless it slides.
    std::optional<float> swing;
    Vec3 hinge{0};
    /// It swings away from whoever opens it.
    bool both_ways = true;
    Vec3 slide{0};
    /// Placed with it, and stays still.
    PrefabId frame;
    /// Where it stands when shut, once it has begun.
    std::optional<Transform> shut;
    bool reversed = false;

    static void describe(Fields<Door>& fields);
};

/// A component for a door or a container.
struct Lock {
    /// With none, only `unlock` opens it.
    ItemId key;
    bool locked = true;
    EffectId unlock_cue;
    /// When it is tried without its key.
    EffectId locked_cue;

    static void describe(Fields<Lock>& fields);
};

/// Events, in any phase. `Opened` and `Closed` come as the movement begins.
template <KindName Name, KindName Doc>
struct OpeningEvent {
    EntityId entity = EntityId::none;
    EntityId by = EntityId::none;

    static void describe(Fields<OpeningEvent>& fields) {
        fields.call(Ref<Name>::kind, Ref<Doc>::kind);
        fields.add("entity", &OpeningEvent::entity, "Which.");
        fields.add("by", &OpeningEvent::by, "Who did it, if anyone.");
    }
};
using Opened = OpeningEvent<"opened", "A door or a container is opened.">;
using Closed = OpeningEvent<"closed", "A door or a container is closed.">;
using Unlocked = OpeningEvent<"unlocked", "A door or a container is unlocked.">;
using LockedOut = OpeningEvent<"locked_out", "A door or a container is tried without its key.">;

/// Whether it is a door or a container that is open, or on its way.
[[nodiscard]] bool is_open(const World& world, EntityId entity);
/// False for what has no `Lock`.
[[nodiscard]] bool is_locked(const World& world, EntityId entity);

// Each does nothing, and succeeds, if it is so already.

/// If it is locked, `by` must hold a key that fits.
Result<> open(World& world, EntityId entity, EntityId by = EntityId::none);
/// Fails for what is neither a door nor a container.
Result<> close(World& world, EntityId entity, EntityId by = EntityId::none);
/// With no need of a key.
Result<> unlock(World& world, EntityId entity, EntityId by = EntityId::none);
/// It holds from when it is next shut.
Result<> lock(World& world, EntityId entity);

}  // namespace enfilade
