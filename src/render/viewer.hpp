#pragma once

#include "render/scene.hpp"

namespace enfilade {

/// Whose eyes a scene is seen through.
struct Viewer {
    /// Something that they carry before them. It casts its whole shadow at any opacity.
    struct Load {
        EntityId entity = EntityId::none;
        Transform place;
        float opacity = 1;
    };

    EntityId entity = EntityId::none;
    /// In the space of `Scene::first_person`.
    Vec3 muzzle{0.15F, -0.12F, -0.7F};
    /// Without it, what content marks as gore is left out, or replaced.
    bool gore = true;
    /// Whoever fills the scene draws the viewer's body and its shadow, so the stage does not.
    bool draws_itself = false;
    /// Flashes light nothing and are faint, and lamps change slowly.
    bool reduced_flashing = false;
    std::optional<Load> load;

    [[nodiscard]] bool is(EntityId other) const { return entity != EntityId::none && entity == other; }

    /// The point of the world that is seen where the muzzle is, though the two have their own fields of view.
    [[nodiscard]] Vec3 muzzle_in_world(const Camera& camera) const {
        const float zoom = std::tan(camera.field_of_view / 2) / std::tan(camera.first_person_field_of_view / 2);
        return camera.position + camera.rotation * (muzzle * Vec3(zoom, zoom, 1));
    }
};

}  // namespace enfilade
