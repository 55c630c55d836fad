#include <algorithm>

#include "core/text.hpp"
#include "world/world_state.hpp"

/// A snapshot of a world is a `SavedWorld`, then each resource that it lists, then for each entity in turn each
/// component that it lists as changed.
namespace enfilade {
namespace {

struct SavedEntity {
    EntityId id = EntityId::none;
    std::string name;
    /// As text, since scenery may be gone together with its prefab.
    std::string prefab;
    std::vector<std::string> changed;
    std::vector<std::string> removed;

    static void describe(Fields<SavedEntity>& fields) {
        fields.call("entity", "How an entity differs from the object or prefab that it came from.");
        fields.add("id", &SavedEntity::id, "Its id.");
        fields.add("name", &SavedEntity::name, "Its name in the level, if the level placed it.");
        fields.add("prefab", &SavedEntity::prefab, "Its prefab, if it has one.");
        fields.add("changed", &SavedEntity::changed, "The components that it has gained or changed.");
        fields.add("removed", &SavedEntity::removed, "The components that it has lost.");
    }
};

struct SavedWorld {
    LevelId level;
    Tick tick = 0;
    Outcome outcome = Outcome::running;
    std::vector<std::string> resources;
    std::vector<SavedEntity> entities;
    std::vector<std::string> destroyed;
    PhysicsState physics;

    static void describe(Fields<SavedWorld>& fields) {
        fields.call("world", "One level being played.");
        fields.add("level", &SavedWorld::level, "Which.").required();
        fields.add("tick", &SavedWorld::tick, "The number of ticks completed.").range(0, 1e15);
        fields.add("outcome", &SavedWorld::outcome, "Whether it is decided.");
        fields.add("resources", &SavedWorld::resources, "The resources that follow.");
        fields.add("entities", &SavedWorld::entities, "Every entity, in id order.");
        fields.add("destroyed", &SavedWorld::destroyed, "The level's objects that are gone.");
        fields.add("physics", &SavedWorld::physics, "The physics engine's own state.");
    }
};

Error unknown_part(std::string_view sort, std::string_view name) {
    return {"it holds the " + std::string(sort) + " " + in_quotes(name) + ", which no feature of this program has"};
}

}  // namespace

Bytes WorldState::snapshot() const {
    SavedWorld saved{.level = level_, .tick = tick_, .outcome = outcome_, .physics = bodies_.simulation().save()};
    std::vector<std::pair<const Type*, const void*>> values;
    for (const Value& resource : resources_) {
        saved.resources.emplace_back(resource.type().name);
        values.emplace_back(&resource.type(), resource.data());
    }
    for (std::size_t i = 0; i < placements_.size(); ++i) {
        if (!world_.exists(placed_[i])) {
            saved.destroyed.push_back(placements_[i].name);
        }
    }
    for (const auto [id, origin] : world_.each<Origin>()) {
        SavedEntity& entity = saved.entities.emplace_back(SavedEntity{id, origin.name});
        entity.prefab = origin.prefab ? content()[origin.prefab].name() : "";
        const Placement source = source_of(origin);
        const auto originals = components_from(source);
        for (const Table& table : tables_) {
            const Type& type = table.type();
            const void* now = &type == &type_of<Origin>() ? nullptr : table.find(id);
            const auto original = std::ranges::find(originals, &type, [](const auto& pair) { return pair.first; });
            if (now == nullptr && original != originals.end()) {
                entity.removed.emplace_back(type.name);
            } else if (now != nullptr && (original == originals.end() || !identical(type, now, original->second))) {
                entity.changed.emplace_back(type.name);
                values.emplace_back(&type, now);
            }
        }
    }
    Encoder encoder(&content());
    encoder.write(saved);
    for (const auto& [type, value] : values) {
        encoder.write(*type, value);
    }
    return encoder.bytes();
}

class WorldState::Restorer {
public:
    Restorer(WorldState& state, Decoder& decoder) : state_(state), decoder_(decoder) {
        for (const Table& table : state.tables_) {
            if (&table.type() != &type_of<Origin>()) {
                components_[table.type().name] = &table.type();
            }
        }
    }

    Result<> restore(const SavedWorld& saved) {
        state_.tick_ = saved.tick;
        state_.outcome_ = saved.outcome;
        for (const std::string& name : saved.resources) {
            const auto resource = std::ranges::find(state_.resources_, name, [](auto& r) { return r.type().name; });
            if (resource == state_.resources_.end()) {
                return unknown_part("resource", name);
            }
            if (Result<> read = decoder_.read(resource->type(), resource->data()); !read) {
                return read;
            }
        }
        EntityId last = EntityId::none;
        for (const SavedEntity& entity : saved.entities) {
            if (entity.id <= last || entity.id >= EntityId{state_.common_.next_id}) {
                return Error{"its entity ids are out of order"};
            }
            last = entity.id;
            if (const Result<> read = restore(entity); !read) {
                return Error{(entity.name.empty() ? "" : "object " + in_quotes(entity.name) + ": ") +
                             read.error().message};
            }
        }
        place_new_objects(saved);
        state_.apply_changes();
        state_.bodies_.start(state_.world_, &saved.physics, state_.common_.threads);
        state_.has_bodies_ = true;
        return {};
    }

private:
    /// Nothing if the entity was only ever an object that the level no longer has.
    Result<std::optional<Placement>> find_source(const SavedEntity& entity) {
        using Found = std::optional<Placement>;
        if (const Placement* placed = state_.placement(entity.name)) {
            EntityId& slot = state_.placed_[static_cast<std::size_t>(placed - state_.placements_.data())];
            if (slot != EntityId::none) {
                return Error{"it is there twice"};
            }
            slot = entity.id;
            return Found(*placed);
        }
        const bool has_moved = std::ranges::find(entity.changed, type_of<Transform>().name) != entity.changed.end();
        if (!entity.name.empty() && (!has_moved || entity.prefab.empty())) {
            return Found();
        }
        Origin origin;
        if (!entity.prefab.empty()) {
            origin.prefab.index = state_.content().index_of(PrefabId::kind, entity.prefab).value_or(no_index);
            if (!origin.prefab) {
                return Error{"the game has no prefab " + in_quotes(entity.prefab)};
            }
        }
        return Found(state_.source_of(origin));
    }

    Result<> restore(const SavedEntity& entity) {
        const Result<std::optional<Placement>> source = find_source(entity);
        if (!source) {
            return source.error();
        }
        // The components of an absent entity are still read, to get past them; with no origin, they are dropped.
        const Definition* definition = *source ? (*source)->source : nullptr;
        if (*source) {
            state_.create(entity.id, **source);
        }
        for (const std::string& name : entity.changed) {
            const auto found = components_.find(name);
            if (found == components_.end()) {
                return unknown_part("component", name);
            }
            const Type& type = *found->second;
            const void* original = definition != nullptr ? definition->find(type) : nullptr;
            Value value = original != nullptr ? Value(type, original) : Value(type);
            if (Result<> read = decoder_.read(type, value.data()); !read) {
                return read;
            }
            state_.change(entity.id, type, value.data());
        }
        for (const std::string& name : entity.removed) {
            if (const auto found = components_.find(name);
                found != components_.end() && found->second != &type_of<Transform>()) {
                state_.change(entity.id, *found->second, nullptr);
            }
        }
        return {};
    }

    void place_new_objects(const SavedWorld& saved) {
        std::vector<bool> destroyed(state_.placements_.size());
        for (const std::string& name : saved.destroyed) {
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
    Decoder& decoder_;
    std::map<std::string_view, const Type*> components_;
};

Result<std::unique_ptr<WorldState>> WorldState::restore(Common& common, std::span<const std::byte> snapshot) {
    Decoder decoder(snapshot, common.game->content.get());
    SavedWorld saved;
    if (const Result<> read = decoder.read(saved); !read) {
        return read.error();
    }
    if (!saved.level) {
        return Error{"it names no level"};
    }
    auto state = std::make_unique<WorldState>(common, saved.level);
    if (const Result<> read = Restorer(*state, decoder).restore(saved); !read) {
        return read.error();
    }
    return state;
}

}  // namespace enfilade
