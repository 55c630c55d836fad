#pragma once

#include <optional>

#include "enfilade/content/content.hpp"
#include "enfilade/content/vocabulary.hpp"
#include "enfilade/core/transform.hpp"

namespace enfilade {

class World;
struct Sketch;

using PrefabId = Ref<"prefab">;

/// One tick, in order. Within a phase, systems run in the order in which they were added. Spawns and removals apply
/// when their phase ends. Events can be read from when they are emitted until the next tick begins.
enum class Phase {
    /// The player's command is read.
    commands,
    sense,
    think,
    /// Walkers and machinery move.
    move,
    /// Loose bodies move.
    physics,
    fire,
    /// Bullets move, and hit.
    fly,
    hurt,
    level_logic,
    clean_up,
};

/// An object that a level starts with.
struct Placement {
    /// Saves know the object by this name, so it stays the same when other objects come and go.
    std::string name;
    /// Its components: an object of the level, or a prefab.
    const Definition* source = nullptr;
    /// The prefab that it is, or inherits from, if any.
    PrefabId prefab;
    /// In place of the source's.
    std::optional<Transform> transform;
    /// Names under which earlier saves may know it.
    std::vector<std::string> former_names;
    /// Each in place of the source's of its type. They must not change its shape.
    std::vector<std::shared_ptr<const Value>> components;

    /// As it starts, or null if it has none.
    [[nodiscard]] const void* find(const Type& component) const;
    template <class T>
    [[nodiscard]] const T* find() const {
        return static_cast<const T*>(find(type_of<T>()));
    }
};

/// All that features have added. Beyond the vocabulary of content, it knows what a world holds and does.
class Registry : public Vocabulary {
public:
    /// One call of `system`.
    struct System {
        Phase phase;
        std::string_view name;
        void (*run)(World&);
    };

    /// Something unseen in play that the editor can show. `draw` is given the level as it starts, or as it is played.
    struct Overlay {
        std::string_view name;
        std::string_view doc;
        void (*draw)(const World&, Sketch&);
    };

    /// Adds placements to those that the level lists, from nothing but its arguments.
    using Layout = void (*)(const Content&, const Definition& level, std::uint64_t seed, std::vector<Placement>&);

    /// Starts with what every world has: models, prefabs, levels, transforms and physics.
    Registry();

    /// Something that prefabs and a level's objects may have.
    template <class T>
    Field& component() {
        state<T>();
        return part<T>("prefab");
    }

    /// A component that only systems add.
    template <class T>
    void state() {
        add_once(components_, type_of<T>());
    }

    /// State that a world has one of. If T is also a part of the level, it starts as that.
    template <class T>
    void resource() {
        add_once(resources_, type_of<T>());
    }
    /// A resource that is taken along on every journey, in place of the other level's.
    template <class T>
    void travelling_resource() {
        resource<T>();
        add_once(travelling_, type_of<T>());
    }
    /// Something that `World::emit` may be given. It is written to event logs.
    template <class T>
    void event() {
        unlogged_event<T>();
        add_once(logged_events_, type_of<T>());
    }
    /// An event that is left out of logs: for those that come every tick.
    template <class T>
    void unlogged_event() {
        add_once(events_, type_of<T>());
    }
    /// Something that a player can do by `Command::add`. It becomes an event as the tick begins.
    template <class T>
    void action() {
        event<T>();
        add_once(actions_, type_of<T>());
    }

    /// Runs in that phase of every tick, after the systems that were added before it. Profiles show its name.
    void system(Phase phase, std::string_view name, void (*run)(World&)) { systems_.push_back({phase, name, run}); }
    /// Runs once as a level begins, before its first tick, and not when it is loaded.
    void on_start(void (*run)(World&)) { starts_.push_back(run); }
    /// Runs whenever a level begins or is loaded, and must give the same objects each time.
    void layout(Layout place) { layouts_.push_back(place); }

    /// `name` is what a designer switches on: "Sight cones". Drawing must change nothing but the world's caches.
    void overlay(std::string_view name, std::string_view doc, void (*draw)(const World&, Sketch&)) {
        overlays_.push_back({name, doc, draw});
    }
    /// In the order in which they were added.
    [[nodiscard]] std::span<const Overlay> overlays() const { return overlays_; }

private:
    friend class WorldState;

    /// Two features may add the same type, but two types may not share a name.
    static void add_once(std::vector<const Type*>& types, const Type& type);

    std::vector<const Type*> components_;
    std::vector<const Type*> resources_;
    std::vector<const Type*> travelling_;
    std::vector<const Type*> events_;
    std::vector<const Type*> logged_events_;
    std::vector<const Type*> actions_;
    std::vector<System> systems_;
    std::vector<void (*)(World&)> starts_;
    std::vector<Layout> layouts_;
    std::vector<Overlay> overlays_;
};

/// A feature is a function that adds its definitions, components, events and systems. It is the only way into a world,
/// for the shipped features as for a user's.
using Feature = void (*)(Registry&);

}  // namespace enfilade
