#include "world/world_state.hpp"

#include <algorithm>
#include <chrono>

#include "core/text.hpp"

namespace enfilade {
namespace {

void sort_and_dedupe(std::vector<EntityId>& ids) {
    std::ranges::sort(ids);
    const auto repeats = std::ranges::unique(ids);
    ids.erase(repeats.begin(), repeats.end());
}

}  // namespace

Result<> check_entity_count(std::size_t count) {
    // Each may be a solid, and physics has room for 262,144.
    if (count > 250'000) {
        return Error{"the level has " + std::to_string(count) + " entities, and the limit is 250,000"};
    }
    return {};
}

void refuse_unknown(const Type& type) {
    broken(in_quotes(type.name) + " is used as a component, resource or event, but no feature has added it as one");
}

void Origin::describe(Fields<Origin>& fields) {
    fields.call("origin", "Where an entity came from.");
    fields.add("prefab", &Origin::prefab, "Its prefab.");
    fields.add("name", &Origin::name, "Its name in the level.");
}

World& WorldState::world_of(Common& common) {
    if (!common.world) {
        common.world = std::unique_ptr<World>(new World);
    }
    return *common.world;
}

WorldState::WorldState(Common& common, LevelId level) : common_(common), world_(world_of(common)), level_(level) {
    world_.state_ = this;
    const Registry& registry = common.game->registry;
    const Definition& definition = content()[level];
    for (const Type* type : registry.components_) {
        table_slots_.put(type, tables_.size());
        tables_.emplace_back(*type);
        pending_.emplace_back(*type);
    }
    for (const Type* type : registry.resources_) {
        resource_slots_.put(type, resources_.size());
        resources_.push_back(starting_resource(*type));
    }
    for (const Type* type : registry.events_) {
        event_slots_.put(type, events_.size());
        events_.emplace_back(*type);
    }

    for (const Definition& object : definition.nested("objects")) {
        const PrefabId prefab{content().index_of(PrefabId::kind, object.parent()).value_or(no_index)};
        placements_.push_back(
            {object.name(), &object, prefab, {}, {object.former_names().begin(), object.former_names().end()}});
    }
    for (const Registry::Layout layout : registry.layouts_) {
        layout(content(), definition, common.seed, placements_);
    }
    for (std::size_t i = 0; i < placements_.size(); ++i) {
        ensure(placement_names_.emplace(placements_[i].name, i).second, "a layout gives two objects one name");
    }
    for (std::size_t i = 0; i < placements_.size(); ++i) {
        for (const std::string& former : placements_[i].former_names) {
            placement_names_.emplace(former, i);
        }
    }
    placed_.resize(placements_.size());
}

std::unique_ptr<WorldState> WorldState::start(Common& common, LevelId level) {
    auto state = std::make_unique<WorldState>(common, level);
    state->populate("");
    return state;
}

void WorldState::populate(std::string_view taken) {
    for (std::size_t i = 0; i < placements_.size(); ++i) {
        if (&placements_[i] != placement(taken)) {
            placed_[i] = create(placements_[i]);
        }
    }
    apply_changes();
    bodies_.start(world_, nullptr, common_.threads);
    has_bodies_ = true;
    for (const auto begin : common_.game->registry.starts_) {
        begin(world_);
        apply_changes();
    }
}

Value WorldState::starting_resource(const Type& type) const {
    const void* part = content()[level_].find(type);
    return part != nullptr ? Value(type, part) : Value(type);
}

const Placement* WorldState::placement(std::string_view name) const {
    const auto found = placement_names_.find(name);
    return found == placement_names_.end() ? nullptr : &placements_[found->second];
}

Placement WorldState::source_of(const Origin& origin) const {
    if (const Placement* placed = placement(origin.name)) {
        return *placed;
    }
    return {"", origin.prefab ? &content()[origin.prefab] : nullptr, origin.prefab};
}

const void* Placement::find(const Type& component) const {
    static const Transform at_origin;
    const auto own = std::ranges::find(components, &component, [](const auto& value) { return &value->type(); });
    if (own != components.end()) {
        return (*own)->data();
    }
    const void* part = source != nullptr ? source->find(component) : nullptr;
    if (&component != &type_of<Transform>()) {
        return part;
    }
    if (transform) {
        return &*transform;
    }
    return part != nullptr ? part : &at_origin;
}

void WorldState::create(EntityId entity, const Placement& placement) {
    // The origin comes first, because it is what makes the entity exist for the changes that follow.
    const Origin origin{placement.prefab, placement.name};
    change(entity, type_of<Origin>(), &origin);
    for (const Table& table : tables_) {
        if (const void* component = placement.find(table.type())) {
            change(entity, table.type(), component);
        }
    }
}

EntityId WorldState::create(const Placement& placement) {
    const EntityId entity{common_.next_id++};
    create(entity, placement);
    return entity;
}

void WorldState::change(EntityId entity, const Type& type, const void* component) {
    const std::size_t table = slot_of(table_slots_, type);
    std::uint32_t row = no_index;
    if (component != nullptr) {
        row = static_cast<std::uint32_t>(pending_[table].size());
        type.copy(pending_[table].append(), component);
    }
    changes_.push_back({entity, table, row});
}

void WorldState::apply_changes() {
    if (changes_.empty() && doomed_.empty()) {
        return;
    }
    const Table& origins = tables_[slot_of(table_slots_, type_of<Origin>())];
    for (const Change& next : changes_) {
        Table& table = tables_[next.table];
        if (&table != &origins && origins.find(next.entity) == nullptr) {
            continue;
        }
        if (next.row == no_index) {
            table.erase({&next.entity, 1});
        } else {
            table.put(next.entity, pending_[next.table].at(next.row));
        }
        if (has_bodies_ && Bodies::depends_on(table.type())) {
            reshaped_.push_back(next.entity);
        }
    }
    sort_and_dedupe(doomed_);
    for (std::size_t i = 0; i < tables_.size(); ++i) {
        tables_[i].erase(doomed_);
        pending_[i].truncate(0);
    }
    reshaped_.insert(reshaped_.end(), doomed_.begin(), doomed_.end());
    sort_and_dedupe(reshaped_);
    if (!reshaped_.empty()) {
        bodies_.exchange(world_);  // so that a body which is made anew keeps the pushes that it has had
    }
    for (const EntityId entity : reshaped_) {
        bodies_.refresh(world_, entity);
    }
    changes_.clear();
    doomed_.clear();
    reshaped_.clear();
}

void WorldState::emit_actions() {
    for (const Command::Action& action : command_.actions) {
        for (const Type* type : common_.game->registry.actions_) {
            Column& events = events_[slot_of(event_slots_, *type)];
            if (type->is_called(action.name) && !Decoder(action.value, &content()).read(*type, events.append())) {
                events.truncate(events.size() - 1);
            }
        }
    }
}

std::vector<const Type*> WorldState::types_in(const Registry& registry) {
    std::vector<const Type*> types = registry.components_;
    types.insert(types.end(), registry.resources_.begin(), registry.resources_.end());
    types.insert(types.end(), registry.events_.begin(), registry.events_.end());
    return types;
}

void WorldState::step(const Command& command) {
    command_ = command;
    for (Column& events : events_) {
        events.truncate(0);
    }
    if (const std::optional<Arrived> arrived = std::exchange(arrived_, std::nullopt)) {
        world_.emit(*arrived);
    }
    emit_actions();
    costs_.clear();
    auto last = std::chrono::steady_clock::now();
    for (std::size_t index = 0; index < phase_count; ++index) {
        const auto phase = static_cast<Phase>(index);
        const auto charge = [&](std::string_view name) {
            const auto now = std::chrono::steady_clock::now();
            costs_.push_back({phase, name, std::chrono::duration<double>(now - std::exchange(last, now)).count()});
        };
        if (phase == Phase::physics) {
            bodies_.step(world_);
            charge("solids");
        }
        for (const Registry::System& system : common_.game->registry.systems_) {
            if (system.phase == phase) {
                system.run(world_);
                charge(system.name);
            }
        }
        apply_changes();
        charge("changes");
    }
    // Between ticks, components hold all that physics knows, so they are enough when its own state cannot be restored.
    bodies_.exchange(world_);
    ++tick_;
}

Result<> WorldState::check() const {
    const auto fault_in = [](const Type& type, const void* value) {
        const Faults faults = find_faults(type, value);
        return faults.empty() ? "" : join_path(type.name, faults[0].path) + " " + faults[0].message;
    };
    for (const Value& resource : resources_) {
        if (const std::string fault = fault_in(resource.type(), resource.data()); !fault.empty()) {
            return Error{fault};
        }
    }
    for (const Table& table : tables_) {
        for (std::size_t row = 0; row < table.ids().size(); ++row) {
            if (const std::string fault = fault_in(table.type(), table.at(row)); !fault.empty()) {
                const std::string_view name = world_.name_of(table.ids()[row]);
                return Error{name.empty() ? fault : "object " + in_quotes(name) + ": " + fault};
            }
        }
    }
    return check_entity_count(world_.entity_count());
}

void WorldState::write_state(Encoder& encoder) const {
    encoder.write(level_);
    encoder.write(tick_);
    encoder.write(ticks_away_);
    encoder.write(outcome_);
    encoder.write(journey_);
    for (const Value& resource : resources_) {
        encoder.write(resource.type(), resource.data());
    }
    for (const Table& table : tables_) {
        for (std::size_t row = 0; row < table.ids().size(); ++row) {
            encoder.write(table.ids()[row]);
            encoder.write(table.type(), table.at(row));
        }
    }
}

}  // namespace enfilade
