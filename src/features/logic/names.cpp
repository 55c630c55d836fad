#include <algorithm>

#include "core/text.hpp"
#include "enfilade/core/problem.hpp"
#include "enfilade/features/logic/logic.hpp"
#include "enfilade/features/logic/objectives.hpp"
#include "enfilade/features/spawners/spawners.hpp"
#include "enfilade/features/waypoints/waypoints.hpp"
#include "enfilade/world/objects.hpp"
#include "enfilade/world/world.hpp"
#include "features/waypoints/route_checks.hpp"

namespace enfilade {
namespace {

constexpr std::string_view the_subject = "#subject";
constexpr std::string_view the_cause = "#cause";
constexpr std::string_view spawned_suffix = "#spawned";

/// Nothing unless the name is "SPAWNER#spawned".
std::optional<std::string_view> spawner_in(std::string_view name) {
    return name.ends_with(spawned_suffix) ? std::optional(name.substr(0, name.size() - spawned_suffix.size()))
                                          : std::nullopt;
}

void check_object(Preparation& preparation, const std::string& path, std::string_view name, bool has_incident) {
    if (name == the_subject || name == the_cause) {
        if (!has_incident) {
            preparation.refuse(path, in_quotes(name) + " means something only in a rule's conditions and actions");
        }
    } else if (const auto spawner = spawner_in(name)) {
        require_object(preparation, path, *spawner, type_of<Spawner>());
    } else if (name.starts_with('#')) {
        preparation.refuse(path, "unknown object " + in_quotes(name) + suggest(name, {{the_subject, the_cause}}));
    } else {
        require_object(preparation, path, name, type_of<Transform>());
    }
}

/// Counters and objectives travel, so any level may have declared one.
std::vector<std::string_view> names_of(const Preparation& preparation, std::string_view what) {
    std::vector<std::string_view> names;
    const auto add_keys = [&](const auto& map) {
        for (const auto& [name, value] : map) {
            if (std::ranges::find(names, name) == names.end()) {
                names.emplace_back(name);
            }
        }
    };
    if (what == "rule") {
        add_keys(preparation.definition().get<Rules>().all);
    }
    for (const Definition& level : preparation.content().all(LevelId::kind)) {
        if (what == "counter") {
            add_keys(level.get<Counters>().values);
        } else if (what == "objective") {
            add_keys(level.get<Objectives>().all);
        }
    }
    return names;
}

void check_declared(Preparation& preparation, const std::string& path, const std::string& what, std::string_view name) {
    const std::vector<std::string_view> known = names_of(preparation, what);
    if (std::ranges::find(known, name) == known.end()) {
        const std::string hint = suggest(name, known);
        preparation.refuse(path, "unknown " + what + " " + in_quotes(name) +
                                     (hint.empty() ? "; declare it among the level's " + what + "s" : hint));
    }
}

}  // namespace

std::vector<EntityId> entities_meant(const World& world, std::string_view name, const Incident& incident) {
    std::vector<EntityId> found;
    if (const auto spawner_name = spawner_in(name)) {
        const EntityId spawner = world.placed(*spawner_name);
        for (const auto [entity, spawned] : world.each<Spawned>()) {
            if (spawned.spawner == spawner) {
                found.push_back(entity);
            }
        }
        return found;
    }
    const EntityId other = name == the_cause ? incident.cause : world.placed(name);
    if (const EntityId entity = name == the_subject ? incident.subject : other; world.exists(entity)) {
        found.push_back(entity);
    }
    return found;
}

bool is_meant(const World& world, std::string_view name, EntityId entity) {
    if (const auto spawner = spawner_in(name)) {
        const auto* spawned = world.find<Spawned>(entity);
        return spawned != nullptr && spawned->spawner == world.placed(*spawner);
    }
    return name.empty() || (entity != EntityId::none && entity == world.placed(name));
}

bool is_kind_of(const World& world, EntityId entity, PrefabId prefab) {
    PrefabId kind = world.prefab_of(entity);
    while (prefab && kind && kind != prefab) {
        kind = {world.content().index_of(PrefabId::kind, world.content()[kind].parent()).value_or(no_index)};
    }
    return !prefab || kind == prefab;
}

void check_names(Preparation& preparation, const std::string& path, const Type& type, const void* value,
                 bool has_incident) {
    const auto check = [&](const Type& part, const Field& field, const void* within, const std::string& at) {
        if (part.form != Form::text || field.named.empty()) {
            return;
        }
        const std::string& name = *static_cast<const std::string*>(within);
        if (name.empty() && !field.is_required && field.type().form == Form::text) {
            return;
        }
        if (field.named == "object") {
            check_object(preparation, at, name, has_incident);
        } else if (field.named == "spawner") {
            require_object(preparation, at, name, type_of<Spawner>());
        } else if (field.named == "graph") {
            require_graph(preparation, at, name);
        } else if (field.named == "rule" || field.named == "counter" || field.named == "objective") {
            check_declared(preparation, at, std::string(field.named), name);
        }
    };
    each_value(type, value, check, path);
}

void require_one_of(Preparation& preparation, const std::string& path, std::string_view name,
                    std::initializer_list<const Type*> components) {
    const Definition* object = find_object(preparation.definition(), name);
    std::string wanted;
    for (const Type* component : components) {
        if (object == nullptr || object->find(*component) != nullptr) {
            return;
        }
        wanted += (wanted.empty() ? "" : " or ") + in_quotes(component->name);
    }
    if (!wanted.empty()) {
        preparation.refuse(path, "the object " + in_quotes(name) + " needs the component " + wanted);
    }
}

}  // namespace enfilade
