#include <algorithm>

#include "core/text.hpp"
#include "world/parallel.hpp"
#include "world/world_state.hpp"

namespace enfilade {

struct SavedEntity {
    struct Stored {
        std::string component;
        bool gained = false;

        static void describe(Fields<Stored>& fields) {
            fields.call("stored", "A component that the save holds.");
            fields.add("component", &Stored::component, "Its name.");
            fields.add("gained", &Stored::gained, "Whether it is there whole, or only with the fields that differ.");
        }
    };

    EntityId id = EntityId::none;
    std::string name;
    PrefabId prefab;
    std::vector<Stored> stored;
    std::vector<std::string> removed;

    static void describe(Fields<SavedEntity>& fields) {
        fields.call("entity", "How an entity differs from the object or prefab that it came from.");
        fields.add("id", &SavedEntity::id, "Its id.");
        fields.add("name", &SavedEntity::name, "Its name in the level, if the level placed it.");
        fields.add("prefab", &SavedEntity::prefab, "The prefab that it was spawned from, if it was.");
        fields.add("stored", &SavedEntity::stored, "The components that it has changed or gained.");
        fields.add("removed", &SavedEntity::removed, "The components that it has lost.");
    }
};

struct SavedWorld {
    LevelId level;
    Tick tick = 0;
    Tick ticks_away = 0;
    Outcome outcome = Outcome::running;
    std::optional<Journey> journey;
    std::vector<std::string> resources;
    std::vector<SavedEntity> entities;
    std::vector<std::string> destroyed;
    Bytes values;
    PhysicsState physics;

    static void describe(Fields<SavedWorld>& fields) {
        fields.call("world", "One level being played.");
        fields.add("level", &SavedWorld::level, "Which.").required();
        fields.add("tick", &SavedWorld::tick, "The number of ticks completed.").range(0, 1e15);
        fields.add("ticks_away", &SavedWorld::ticks_away, "Those of them that were spent elsewhere.").range(0, 1e15);
        fields.add("outcome", &SavedWorld::outcome, "Whether it is decided.");
        fields.add("journey", &SavedWorld::journey, "One that is about to be made.");
        fields.add("resources", &SavedWorld::resources, "The resources that differ from how they began.");
        fields.add("entities", &SavedWorld::entities, "Every entity, in id order.");
        fields.add("destroyed", &SavedWorld::destroyed, "The level's objects that are gone.");
        fields.add("values", &SavedWorld::values, "The listed resources, then each entity's stored components.");
        fields.add("physics", &SavedWorld::physics, "The physics engine's own state.");
    }
};

namespace {

Error unknown_part(std::string_view sort, std::string_view name) {
    return {"it holds the " + std::string(sort) + " " + in_quotes(name) + ", which no feature of this program has"};
}

}  // namespace

WorldState::WorldState(Common& common, const WorldState& other)
    : common_(common),
      world_(world_of(common)),
      level_(other.level_),
      tick_(other.tick_),
      ticks_away_(other.ticks_away_),
      outcome_(other.outcome_),
      journey_(other.journey_),
      table_slots_(other.table_slots_),
      resource_slots_(other.resource_slots_),
      placements_(other.placements_),
      placement_names_(other.placement_names_),
      placed_(other.placed_),
      still_physics_(other.bodies_.simulation().save()) {
    world_.state_ = this;
    for (const Value& resource : other.resources_) {
        resources_.emplace_back(resource.type(), resource.data());
    }
    for (const Table& table : other.tables_) {
        tables_.emplace_back(table.type());
    }
    each_in_parallel(other.world_, tables_.size(), 1, [&](std::size_t index) {
        const Table& table = other.tables_[index];
        Value copy(table.type());
        for (std::size_t row = 0; row < table.ids().size(); ++row) {
            table.type().copy(copy.data(), table.at(row));
            tables_[index].put(table.ids()[row], copy.data());
        }
    });
}

Bytes WorldState::snapshot() const {
    SavedWorld saved{.level = level_,
                     .tick = tick_,
                     .ticks_away = ticks_away_,
                     .outcome = outcome_,
                     .journey = journey_,
                     .physics = still_physics_ ? *still_physics_ : bodies_.simulation().save()};
    Encoder values(&content());
    for (const Value& resource : resources_) {
        if (const Value first = starting_resource(resource.type());
            !identical(first.type(), resource.data(), first.data())) {
            saved.resources.emplace_back(first.type().name);
            values.write_changes(first.type(), resource.data(), first.data());
        }
    }
    for (std::size_t i = 0; i < placements_.size(); ++i) {
        if (!world_.exists(placed_[i])) {
            saved.destroyed.push_back(placements_[i].name);
        }
    }
    for (const auto [id, origin] : world_.each<Origin>()) {
        SavedEntity& entity = saved.entities.emplace_back(SavedEntity{id, origin.name});
        entity.prefab = origin.name.empty() ? origin.prefab : PrefabId{};
        const Placement source = source_of(origin);
        for (const Table& table : tables_) {
            const Type& type = table.type();
            const void* now = &type == &type_of<Origin>() ? nullptr : table.find(id);
            const void* original = source.find(type);
            if (now == nullptr && original != nullptr) {
                entity.removed.emplace_back(type.name);
            } else if (now != nullptr && original == nullptr) {
                entity.stored.push_back({std::string(type.name), true});
                values.write(type, now);
            } else if (now != nullptr && !identical(type, now, original)) {
                entity.stored.push_back({std::string(type.name), false});
                values.write_changes(type, now, original);
            }
        }
    }
    saved.values = values.bytes();
    return to_bytes(saved, &content());
}

class WorldState::Restorer {
public:
    Restorer(WorldState& state, const SavedWorld& saved)
        : state_(state), saved_(saved), values_(saved.values, &state.content()) {}

    Result<> restore() {
        state_.tick_ = saved_.tick;
        state_.ticks_away_ = std::min(saved_.ticks_away, saved_.tick);
        state_.outcome_ = saved_.outcome;
        state_.journey_ = saved_.journey;
        for (const std::string& name : saved_.resources) {
            const auto resource =
                std::ranges::find_if(state_.resources_, [&](const Value& one) { return one.type().is_called(name); });
            if (resource == state_.resources_.end()) {
                return unknown_part("resource", name);
            }
            if (Result<> read = values_.read(resource->type(), resource->data()); !read) {
                return read;
            }
        }
        EntityId last = EntityId::none;
        for (const SavedEntity& entity : saved_.entities) {
            if (entity.id <= last || entity.id >= EntityId{state_.common_.next_id}) {
                return Error{"its entity ids are out of order"};
            }
            last = entity.id;
            if (const Result<> read = restore(entity); !read) {
                return Error{(entity.name.empty() ? "" : "object " + in_quotes(entity.name) + ": ") +
                             read.error().message};
            }
        }
        place_new_objects();
        state_.apply_changes();
        if (Result<> fits = check_entity_count(state_.world_.entity_count()); !fits) {
            return fits;
        }
        state_.bodies_.start(state_.world_, &saved_.physics, state_.common_.threads);
        state_.has_bodies_ = true;
        return {};
    }

private:
    const Type* component_named(std::string_view name) const {
        const auto found = std::ranges::find_if(state_.tables_, [&](const Table& table) {
            return table.type().is_called(name) && &table.type() != &type_of<Origin>();
        });
        return found == state_.tables_.end() ? nullptr : &found->type();
    }

    /// With no source, the entity is absent and its values are only passed over.
    Result<> restore(const SavedEntity::Stored& stored, EntityId entity, const Placement* source) {
        const Type* type = component_named(stored.component);
        if (type == nullptr && source != nullptr) {
            return unknown_part("component", stored.component);
        }
        const void* original = source != nullptr ? source->find(*type) : nullptr;
        // The changes to a component go with it, if content has taken it away.
        if (source == nullptr || (original == nullptr && !stored.gained)) {
            return values_.skip();
        }
        Value value = original != nullptr ? Value(*type, original) : Value(*type);
        Result<> read = values_.read(*type, value.data());
        state_.change(entity, *type, value.data());
        return read;
    }

    Result<> restore(const SavedEntity& entity) {
        const Placement spawned = state_.source_of({entity.prefab});
        const Placement* source = entity.name.empty() ? &spawned : state_.placement(entity.name);
        if (source != nullptr && source != &spawned) {
            EntityId& slot = state_.placed_[static_cast<std::size_t>(source - state_.placements_.data())];
            if (std::exchange(slot, entity.id) != EntityId::none) {
                return Error{"it is there twice"};
            }
        }
        if (source != nullptr) {
            state_.create(entity.id, *source);
        }
        for (const SavedEntity::Stored& stored : entity.stored) {
            if (Result<> read = restore(stored, entity.id, source); !read) {
                return read;
            }
        }
        for (const std::string& name : entity.removed) {
            if (const Type* type = component_named(name); type != nullptr && type != &type_of<Transform>()) {
                state_.change(entity.id, *type, nullptr);
            }
        }
        return {};
    }

    void place_new_objects() {
        std::vector<bool> destroyed(state_.placements_.size());
        for (const std::string& name : saved_.destroyed) {
            if (const auto found = state_.placement_names_.find(name); found != state_.placement_names_.end()) {
                destroyed[found->second] = true;
            }
        }
        for (std::size_t i = 0; i < destroyed.size(); ++i) {
            if (state_.placed_[i] == EntityId::none && !destroyed[i]) {
                state_.placed_[i] = state_.create(state_.placements_[i]);
            }
        }
    }

    WorldState& state_;
    const SavedWorld& saved_;
    Decoder values_;
};

Result<std::unique_ptr<WorldState>> WorldState::restore(Common& common, std::span<const std::byte> snapshot) {
    const Result<SavedWorld> saved = from_bytes<SavedWorld>(snapshot, common.game->content.get());
    if (!saved) {
        return saved.error();
    }
    if (const Result<> fits = check_entity_count(saved->entities.size()); !fits) {
        return fits.error();
    }
    auto state = std::make_unique<WorldState>(common, saved->level);
    if (const Result<> read = Restorer(*state, *saved).restore(); !read) {
        return read.error();
    }
    return state;
}

}  // namespace enfilade
