#include <xxhash.h>

#include "world/world_state.hpp"

namespace enfilade {

/// All that goes from one level to the next.
struct WorldState::Luggage {
    Tick tick = 0;
    Outcome outcome = Outcome::running;
    std::vector<Value> resources;
    /// Unset if the traveller does not exist.
    std::optional<Origin> origin;
    Transform transform;
    std::vector<Value> components;
};

void Journey::describe(Fields<Journey>& fields) {
    fields.call("journey", "A move to another level.");
    fields.add("level", &Journey::level, "Which.").required();
    fields.add("traveller", &Journey::traveller, "Who goes.");
    fields.add("arrival", &Journey::arrival, "The object at which they arrive.");
}

void Arrived::describe(Fields<Arrived>& fields) {
    fields.call("arrived", "Play has moved to this level.");
    fields.add("traveller", &Arrived::traveller, "Who has come.");
    fields.add("from", &Arrived::from, "The level that they left.");
    fields.add("first_visit", &Arrived::first_visit, "Whether this one has just begun.");
}

void Dormant::describe(Fields<Dormant>& fields) {
    fields.call("dormant", "A level that has been left.");
    fields.add("snapshot", &Dormant::snapshot, "As it was then.");
    fields.add("hash", &Dormant::hash, "Of that state.");
}

WorldState::Luggage WorldState::depart() {
    apply_changes();
    const EntityId traveller = std::exchange(journey_, std::nullopt)->traveller;
    Luggage luggage{tick_, outcome_};
    for (const Type* type : common_.game->registry.travelling_) {
        luggage.resources.emplace_back(*type, resources_[slot_of(resource_slots_, *type)].data());
    }
    if (!world_.exists(traveller)) {
        return luggage;
    }
    luggage.origin = world_.get<Origin>(traveller);
    luggage.transform = world_.get<Transform>(traveller);
    for (const Table& table : tables_) {
        if (const void* component = table.find(traveller);
            component != nullptr && &table.type() != &type_of<Origin>()) {
            luggage.components.emplace_back(table.type(), component);
        }
    }
    doomed_.push_back(traveller);
    apply_changes();
    return luggage;
}

void WorldState::receive(const Luggage& luggage, const Journey& journey) {
    if (!luggage.origin) {
        return;
    }
    Origin origin{luggage.origin->prefab};
    Transform place;
    if (const Placement* namesake = placement(luggage.origin->name)) {
        origin = {namesake->prefab, namesake->name};
        place = *static_cast<const Transform*>(namesake->find(type_of<Transform>()));
        EntityId& slot = placed_[static_cast<std::size_t>(namesake - placements_.data())];
        if (const EntityId replaced = std::exchange(slot, journey.traveller); replaced != journey.traveller) {
            doomed_.push_back(replaced);
        }
    }
    if (const auto* arrival = world_.find<Transform>(world_.placed(journey.arrival))) {
        place = *arrival;
    }
    place.scale = luggage.transform.scale;
    change(journey.traveller, type_of<Origin>(), &origin);
    for (const Value& component : luggage.components) {
        change(journey.traveller, component.type(), component.data());
    }
    change(journey.traveller, type_of<Transform>(), &place);
    apply_changes();
}

void WorldState::travel(std::unique_ptr<WorldState>& state, DormantLevels& dormant) {
    if (!state->journey_) {
        return;
    }
    Common& common = state->common_;
    const Journey journey = *state->journey_;
    const LevelId from = state->level_;
    const Luggage luggage = state->depart();
    Encoder left(common.game->content.get());
    state->write_state(left);
    dormant[from] = {state->snapshot(), XXH3_64bits(left.bytes().data(), left.bytes().size())};
    state.reset();

    // A level that was loaded has been checked. One that fails now was left with a value out of its range, which no
    // save could hold either, and begins again rather than end the game.
    if (const auto sleeper = dormant.extract(journey.level)) {
        if (Result<std::unique_ptr<WorldState>> woken = restore(common, sleeper.mapped().snapshot)) {
            state = std::move(*woken);
        }
    }
    const bool first_visit = !state;
    if (first_visit) {
        state = std::make_unique<WorldState>(common, journey.level);
    }
    state->ticks_away_ += std::max<Tick>(luggage.tick - state->tick_, 0);
    state->tick_ = luggage.tick;
    state->outcome_ = luggage.outcome;
    for (const Value& resource : luggage.resources) {
        resource.type().copy(state->resources_[slot_of(state->resource_slots_, resource.type())].data(),
                             resource.data());
    }
    if (first_visit) {
        state->populate(luggage.origin ? luggage.origin->name : "");
    }
    state->receive(luggage, journey);
    state->arrived_ = {journey.traveller, from, first_visit};
}

}  // namespace enfilade
