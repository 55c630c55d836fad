#pragma once

#include <deque>

#include "core/pointer_map.hpp"
#include "enfilade/world/costs.hpp"
#include "enfilade/world/game.hpp"
#include "enfilade/world/travel.hpp"
#include "world/bodies.hpp"
#include "world/workers.hpp"

namespace enfilade {

using detail::Column;
using detail::Table;

/// Where an entity's components came from, so that a save need hold only what has changed. Every entity has one.
struct Origin {
    PrefabId prefab;
    /// Its name in the level, if the level placed it.
    std::string name;

    static void describe(Fields<Origin>& fields);
};

/// What all the worlds of one playthrough share.
struct Common {
    std::shared_ptr<const Game> game;
    std::uint64_t seed = 0;
    std::uint64_t next_id = 1;
    int threads = 1;
    Workers workers{threads};
    /// It shows the `WorldState` that was made last.
    std::unique_ptr<World> world;
};

/// A level that has been left.
struct Dormant {
    Bytes snapshot;
    /// Of its state. The snapshot also holds the physics engine's, whose bytes may depend on the number of threads.
    std::uint64_t hash = 0;

    static void describe(Fields<Dormant>& fields);
};
using DormantLevels = std::map<LevelId, Dormant>;

/// What stands behind a `World`. Stepping is in world_state.cpp, saving in snapshot.cpp, journeys in travel.cpp, and
/// the public calls in world.cpp.
class WorldState {
public:
    /// Begins a level.
    [[nodiscard]] static std::unique_ptr<WorldState> start(Common& common, LevelId level);
    static Result<std::unique_ptr<WorldState>> restore(Common& common, std::span<const std::byte> snapshot);
    /// Makes the journey that the state has been asked for, if any, and replaces it by the state of where that leads.
    static void travel(std::unique_ptr<WorldState>& state, DormantLevels& dormant);

    WorldState(Common& common, LevelId level);
    /// A still of the other: enough for `snapshot`, `check` and `write_state`.
    WorldState(Common& common, const WorldState& other);
    WorldState(const WorldState&) = delete;
    WorldState& operator=(const WorldState&) = delete;

    [[nodiscard]] World& world() { return world_; }
    [[nodiscard]] LevelId level() const { return level_; }
    [[nodiscard]] static std::span<const Placement> placements_of(const World& world) {
        return world.state_->placements_;
    }
    [[nodiscard]] static std::span<const SystemCost> costs_of(const World& world) { return world.state_->costs_; }
    /// Its components, resources and events.
    [[nodiscard]] static std::vector<const Type*> types_in(const Registry& registry);
    void step(const Command& command);
    [[nodiscard]] Bytes snapshot() const;
    /// Fails if a value is one that a snapshot could not be restored with.
    Result<> check() const;
    /// Every value that the future depends on, for the hash.
    void write_state(Encoder& encoder) const;

    [[nodiscard]] static std::span<const Type* const> logged_events(const Registry& registry) {
        return registry.logged_events_;
    }

private:
    friend class World;
    class Restorer;
    struct Luggage;

    /// A component to set, or to remove if `row` is `no_index`. The value waits in `pending_[table]`.
    struct Change {
        EntityId entity;
        std::size_t table;
        std::uint32_t row;
    };

    static World& world_of(Common& common);
    [[nodiscard]] const Content& content() const { return *common_.game->content; }
    [[nodiscard]] const Placement* placement(std::string_view name) const;
    [[nodiscard]] Placement source_of(const Origin& origin) const;
    [[nodiscard]] Value starting_resource(const Type& type) const;
    [[nodiscard]] std::span<const Type* const> logged_events() const { return logged_events(common_.game->registry); }

    /// `taken` is the name of an object to leave out.
    void populate(std::string_view taken);
    Luggage depart();
    void receive(const Luggage& luggage, const Journey& journey);

    void create(EntityId entity, const Placement& placement);
    EntityId create(const Placement& placement);
    void change(EntityId entity, const Type& type, const void* component);
    void apply_changes();
    void emit_actions();

    Common& common_;
    World& world_;
    LevelId level_;
    Tick tick_ = 0;
    /// Those that were spent in other levels.
    Tick ticks_away_ = 0;
    Outcome outcome_ = Outcome::running;
    std::optional<Journey> journey_;
    /// For the step that follows at once.
    std::optional<Arrived> arrived_;
    Command command_;

    std::vector<Table> tables_;
    std::vector<Value> resources_;
    std::vector<Column> events_;
    PointerMap table_slots_;
    PointerMap resource_slots_;
    PointerMap event_slots_;
    PointerMap cache_slots_;
    /// A deque, since a cache may ask for another while it is being made.
    std::deque<std::shared_ptr<void>> caches_;

    std::vector<Placement> placements_;
    /// Into `placements_`, by name and by former name.
    std::map<std::string, std::size_t, std::less<>> placement_names_;
    /// The entity that each placement became, which may since have been destroyed.
    std::vector<EntityId> placed_;

    std::vector<Change> changes_;
    std::vector<Column> pending_;
    std::vector<EntityId> doomed_;
    std::vector<EntityId> reshaped_;

    std::vector<SystemCost> costs_;

    Bodies bodies_;
    bool has_bodies_ = false;
    /// A still has this in place of bodies.
    std::optional<PhysicsState> still_physics_;
};

/// Fails if a save may not hold so many in one level.
Result<> check_entity_count(std::size_t count);

[[noreturn]] void refuse_unknown(const Type& type);

/// Stops the program if no feature added the type.
inline std::size_t slot_of(const PointerMap& slots, const Type& type) {
    const std::size_t slot = slots.find(&type);
    if (slot == PointerMap::none) [[unlikely]] {
        refuse_unknown(type);
    }
    return slot;
}

}  // namespace enfilade
