#pragma once

#include <utility>

#include "enfilade/core/random.hpp"
#include "enfilade/core/ticks.hpp"
#include "enfilade/world/command.hpp"
#include "enfilade/world/detail/table.hpp"
#include "enfilade/world/feature.hpp"
#include "enfilade/world/rows.hpp"

namespace enfilade {

class Physics;
struct Journey;
class WorldState;

/// Whether a level has been decided, and how.
enum class Outcome { running, won, lost };
std::vector<Choice> choices_of(Outcome outcome);

/// One level being played, as systems and presentation see it. A `Playthrough` makes, steps and saves it.
/// After a journey the same object shows the new level, with none of the old one's caches.
///
/// Using a component, resource or event that no feature added is a broken invariant. Pointers to components hold until
/// the phase ends.
class World {
public:
    /// It lasts as long as the game.
    [[nodiscard]] const Content& content() const;
    /// The `[level.name]` that is being played.
    [[nodiscard]] const Definition& level() const;
    /// The number of ticks completed, in the whole playthrough and in this level alone.
    [[nodiscard]] Tick tick() const;
    [[nodiscard]] Tick level_ticks() const;
    /// What the player does in this tick; between ticks, what they last did.
    [[nodiscard]] const Command& command() const;

    /// `running` until `decide` is called.
    [[nodiscard]] Outcome outcome() const;
    /// The first decision stands. The world runs on after it.
    void decide(Outcome outcome);
    /// It is made before the next tick. The first call stands, and one with no level does nothing.
    void travel(const Journey& journey);

    /// A stream that depends only on the seed, the entity, the purpose and the tick.
    [[nodiscard]] Random random(EntityId entity, std::string_view purpose) const;
    /// A stream that depends only on the seed and the purpose.
    [[nodiscard]] Random random(std::string_view purpose) const;

    // Entities. Each has a Transform.

    /// These two do not count a spawn, or miss a removal, until its phase has ended.
    [[nodiscard]] std::size_t entity_count() const { return each<Transform>().size(); }
    [[nodiscard]] bool exists(EntityId entity) const { return find<Transform>(entity) != nullptr; }
    /// The level's object with this name, or `none` if it has no such object any more.
    [[nodiscard]] EntityId placed(std::string_view name) const;
    /// Empty for an entity that the level did not place.
    [[nodiscard]] std::string_view name_of(EntityId entity) const;
    /// The prefab that it was spawned from or placed as, if any.
    [[nodiscard]] PrefabId prefab_of(EntityId entity) const;

    /// Every entity that has a T, in id order.
    template <class T>
    [[nodiscard]] Rows<T> each() {
        const detail::Table& rows = table(type_of<T>());
        return {rows.ids(), static_cast<T*>(const_cast<void*>(rows.at(0)))};
    }
    template <class T>
    [[nodiscard]] Rows<const T> each() const {
        const detail::Table& rows = table(type_of<T>());
        return {rows.ids(), static_cast<const T*>(rows.at(0))};
    }

    /// Null if the entity is gone, or has no T.
    template <class T>
    [[nodiscard]] const T* find(EntityId entity) const {
        return static_cast<const T*>(table(type_of<T>()).find(entity));
    }
    template <class T>
    [[nodiscard]] T* find(EntityId entity) {
        return const_cast<T*>(std::as_const(*this).find<T>(entity));
    }

    /// The entity must have the component.
    template <class T>
    [[nodiscard]] const T& get(EntityId entity) const {
        const T* component = find<T>(entity);
        ensure(component != nullptr, "World::get of a component that the entity lacks");
        return *component;
    }
    template <class T>
    [[nodiscard]] T& get(EntityId entity) {
        return const_cast<T&>(std::as_const(*this).get<T>(entity));
    }

    /// Visits all that an entity has, for tools that know no type.
    void each_component(EntityId entity, const std::function<void(const Type&, const void* component)>& visit) const;

    // These five apply when the phase ends, in the order of the calls, with destruction last.

    /// With no prefab, the entity has only its transform.
    EntityId spawn(PrefabId prefab, const Transform& transform);
    /// It does nothing to an entity that is gone.
    void destroy(EntityId entity);
    /// Adds those of the prefab's components that the entity does not have now.
    void furnish(EntityId entity, PrefabId prefab);
    /// Adds or replaces a component. Change a solid's scale, model, block, collider or body this way rather than in
    /// place, so that physics hears of it.
    template <class T>
    void set(EntityId entity, const T& component) {
        change(entity, type_of<T>(), &component);
    }
    /// Takes a component away, if the entity has it.
    template <class T>
    void remove(EntityId entity) {
        static_assert(!std::is_same_v<T, Transform>, "every entity has a transform");
        change(entity, type_of<T>(), nullptr);
    }

    // Resources and events.

    /// The world's one T.
    template <class T>
    [[nodiscard]] const T& resource() const {
        return *static_cast<const T*>(resource(type_of<T>()));
    }
    template <class T>
    [[nodiscard]] T& resource() {
        return const_cast<T&>(std::as_const(*this).resource<T>());
    }

    /// Working memory, made on first use and never saved. Results must not depend on what it held before. Not
    /// for use within `in_parallel`.
    template <class T>
    [[nodiscard]] T& cache() const {
        std::shared_ptr<void>& slot = cache_slot(&cache_key<T>);
        if (!slot) {
            slot = std::make_shared<T>();
        }
        return *static_cast<T*>(slot.get());
    }

    /// Later systems of this tick can read it, and so can the host once the tick is over.
    template <class T>
    void emit(T event) {
        *static_cast<T*>(const_cast<detail::Column&>(events(type_of<T>())).append()) = std::move(event);
    }
    /// This tick's events so far. The span holds until another T is emitted.
    template <class T>
    [[nodiscard]] std::span<const T> events() const {
        const detail::Column& column = events(type_of<T>());
        return {static_cast<const T*>(column.at(0)), column.size()};
    }
    /// Visits this tick's logged events, type by type.
    void each_event(const std::function<void(const Type&, const void* event)>& visit) const;

    /// The world's solids. To use it, include `enfilade/physics/physics.hpp`.
    [[nodiscard]] Physics& physics();
    [[nodiscard]] const Physics& physics() const;

    /// Calls `work(first, last)` on disjoint ranges that together cover 0 to `count`, perhaps from several threads.
    /// The ranges are `grain` long whatever the thread count. The work must write only what belongs to its range, and
    /// must not throw.
    void in_parallel(std::size_t count, std::size_t grain,
                     const std::function<void(std::size_t, std::size_t)>& work) const;

private:
    friend class WorldState;
    World() = default;
    World(const World&) = default;

    template <class T>
    static inline char cache_key = 0;

    [[nodiscard]] const detail::Table& table(const Type& type) const;
    [[nodiscard]] const void* resource(const Type& type) const;
    [[nodiscard]] const detail::Column& events(const Type& type) const;
    std::shared_ptr<void>& cache_slot(const void* key) const;
    void change(EntityId entity, const Type& type, const void* component);

    WorldState* state_ = nullptr;
};

}  // namespace enfilade
