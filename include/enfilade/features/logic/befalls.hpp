#pragma once

#include "enfilade/features/logic/logic.hpp"
#include "enfilade/world/world.hpp"

namespace enfilade {

/// For `add_level_event`: a world's event that happens to its `entity`, which needs one of some components for that.
/// `Cause` is null for one that has none.
template <class Event, EntityId Event::* Cause, class... Components>
struct Befalls {
    std::string object;
    PrefabId prefab;
    std::string by;

    /// As `add_level_event` asks.
    void watch(const World& world, std::vector<Incident>& incidents) const {
        for (const Event& event : world.events<Event>()) {
            EntityId cause = EntityId::none;
            if constexpr (Cause != nullptr) {
                cause = event.*Cause;
            }
            if (is_meant(world, object, event.entity) && is_kind_of(world, event.entity, prefab) &&
                is_meant(world, by, cause)) {
                incidents.push_back({event.entity, cause});
            }
        }
    }

    void check(Preparation& preparation, const std::string& path) const {
        require_one_of(preparation, path, object, {&type_of<Components>()...});
    }

    static void describe(Fields<Befalls>& fields) {
        fields.call(type_of<Event>().name, type_of<Event>().doc);
        fields.add("object", &Befalls::object, "Only this.").names("object").shorthand();
        fields.add("prefab", &Befalls::prefab, "Only what is, or extends, this.");
        fields.add("by", &Befalls::by, "Only if this is the cause.").names("object");
    }
};

}  // namespace enfilade
