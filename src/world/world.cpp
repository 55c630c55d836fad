#include "enfilade/world/world.hpp"

#include "world/world_state.hpp"

namespace enfilade {

std::vector<Choice> choices_of(Outcome /*outcome*/) {
    return {{"running", "Not yet decided."}, {"won", "The player has won."}, {"lost", "The player has lost."}};
}

const Content& World::content() const {
    return state_->content();
}

const Definition& World::level() const {
    return content()[state_->level_];
}

Tick World::tick() const {
    return state_->tick_;
}

Tick World::level_ticks() const {
    return state_->tick_ - state_->ticks_away_;
}

void World::travel(const Journey& journey) {
    if (journey.level && !state_->journey_) {
        state_->journey_ = journey;
    }
}

const Command& World::command() const {
    return state_->command_;
}

Outcome World::outcome() const {
    return state_->outcome_;
}

void World::decide(Outcome outcome) {
    if (state_->outcome_ == Outcome::running) {
        state_->outcome_ = outcome;
    }
}

Random World::random(std::string_view purpose) const {
    return Random{state_->common_.seed}.fork(purpose);
}

Random World::random(EntityId entity, std::string_view purpose) const {
    return random(purpose).fork(static_cast<std::uint64_t>(entity)).fork(static_cast<std::uint64_t>(tick()));
}

EntityId World::placed(std::string_view name) const {
    const auto found = state_->placement_names_.find(name);
    const EntityId entity = found == state_->placement_names_.end() ? EntityId::none : state_->placed_[found->second];
    return exists(entity) ? entity : EntityId::none;
}

std::string_view World::name_of(EntityId entity) const {
    const auto* origin = find<Origin>(entity);
    return origin == nullptr ? std::string_view() : origin->name;
}

PrefabId World::prefab_of(EntityId entity) const {
    const auto* origin = find<Origin>(entity);
    return origin == nullptr ? PrefabId{} : origin->prefab;
}

void World::each_component(EntityId entity, const std::function<void(const Type&, const void*)>& visit) const {
    for (const Table& rows : state_->tables_) {
        if (const void* component = rows.find(entity)) {
            visit(rows.type(), component);
        }
    }
}

EntityId World::spawn(PrefabId prefab, const Transform& transform) {
    return state_->create({"", prefab ? &content()[prefab] : nullptr, prefab, transform});
}

void World::destroy(EntityId entity) {
    state_->doomed_.push_back(entity);
}

void World::furnish(EntityId entity, PrefabId prefab) {
    for (const Table& rows : state_->tables_) {
        const void* component = content()[prefab].find(rows.type());
        if (component != nullptr && rows.find(entity) == nullptr) {
            change(entity, rows.type(), component);
        }
    }
}

void World::change(EntityId entity, const Type& type, const void* component) {
    state_->change(entity, type, component);
}

const Table& World::table(const Type& type) const {
    return state_->tables_[slot_of(state_->table_slots_, type)];
}

const void* World::resource(const Type& type) const {
    return state_->resources_[slot_of(state_->resource_slots_, type)].data();
}

const Column& World::events(const Type& type) const {
    return state_->events_[slot_of(state_->event_slots_, type)];
}

void World::each_event(const std::function<void(const Type&, const void* event)>& visit) const {
    for (const Type* type : state_->logged_events()) {
        const Column& column = events(*type);
        for (std::size_t row = 0; row < column.size(); ++row) {
            visit(column.type(), column.at(row));
        }
    }
}

std::shared_ptr<void>& World::cache_slot(const void* key) const {
    if (const std::size_t slot = state_->cache_slots_.find(key); slot != PointerMap::none) {
        return state_->caches_[slot];
    }
    state_->cache_slots_.put(key, state_->caches_.size());
    return state_->caches_.emplace_back();
}

Physics& World::physics() {
    return state_->bodies_.simulation();
}

const Physics& World::physics() const {
    return state_->bodies_.simulation();
}

void World::in_parallel(std::size_t count, std::size_t grain,
                        const std::function<void(std::size_t, std::size_t)>& work) const {
    ensure(grain > 0, "World::in_parallel needs a grain above 0");
    state_->common_.workers.run(count, grain, work);
}

}  // namespace enfilade
