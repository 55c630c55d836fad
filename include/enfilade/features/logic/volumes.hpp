#pragma once

#include "enfilade/world/feature.hpp"

namespace enfilade {

/// A box, centred on its entity and turned and scaled with it, that notices who comes and goes: the player, unless it
/// lists others. It is not solid.
struct Volume {
    Vec3 size{1};
    std::vector<std::string> objects;
    std::vector<PrefabId> prefabs;
    /// In id order.
    std::vector<EntityId> inside;

    static void describe(Fields<Volume>& fields);
};

/// Events, in `Phase::level_logic`. To arrive from another level is not to enter, and to die is not to leave.
template <KindName Name, KindName Doc>
struct VolumeEvent {
    EntityId entity = EntityId::none;
    EntityId volume = EntityId::none;

    static void describe(Fields<VolumeEvent>& fields) {
        fields.call(Ref<Name>::kind, Ref<Doc>::kind);
        fields.add("entity", &VolumeEvent::entity, "Who.");
        fields.add("volume", &VolumeEvent::volume, "Which.");
    }
};
using VolumeEntered = VolumeEvent<"entered", "One whom a volume notices comes into it.">;
using VolumeLeft = VolumeEvent<"left", "One whom a volume notices goes out of it.">;

/// Whether the entity's origin or its middle is in the volume, whoever that notices.
[[nodiscard]] bool is_inside(const World& world, EntityId entity, EntityId volume);

}  // namespace enfilade
