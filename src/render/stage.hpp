#pragma once

#include "render/bursts.hpp"
#include "render/marks.hpp"
#include "render/props.hpp"
#include "render/tracers.hpp"

namespace enfilade {

/// Turns a world, which must have the presentation, animation and bullets features, into scenes. It needs no OpenGL and
/// changes nothing in the world.
///
///     playthrough.step(command);           // for each tick
///     stage.observe(playthrough.world());
///
///     scene.clear();                       // for each frame
///     scene.camera = ...;
///     stage.compose(world, blend, seconds, scene);
class Stage {
public:
    /// Its model casts a shadow but is not seen. Its cues and tracers come from its muzzle.
    Viewer viewer;

    /// The size of the picture. Once it is set, bodies out of sight are left out, and far ones are simplified.
    std::optional<glm::ivec2> pixels;

    /// Forgets all but the viewer and the size. Call it when the world or its content is replaced.
    void reset();
    /// Call it once after each tick.
    void observe(const World& world);
    /// Sets the scene's environment and adds to its lists; its camera must be set already. `blend` runs from 0, the
    /// tick before the last, to 1, the last. Effects age by `seconds`, which is 0 in a pause.
    void compose(const World& world, float blend, float seconds, Scene& scene);

    /// Where `compose` draws an entity, which must exist.
    [[nodiscard]] Transform transform_of(const World& world, EntityId entity, float blend) const {
        return viewer.load && viewer.load->entity == entity ? viewer.load->place
                                                            : tweens_.transform(world, entity, blend);
    }

    /// Adds a model to `scene.world` or `scene.first_person`. The model must stay as it is until `reset`.
    void add_model(const Model& model, const ModelPlacement& placement, Layer& layer) {
        props_.add(model, placement, layer);
    }

    /// How `compose` poses an entity, which must have an `Animation`.
    [[nodiscard]] Posture posture_of(const World& world, EntityId entity, float blend) const {
        return tweens_.posture(world, entity, blend);
    }
    /// Adds the model of `placement.appearance`, with the entity's attachments.
    void add_entity(const World& world, EntityId entity, const ModelPlacement& placement, Layer& layer);

private:
    struct HeldPose {
        Tick beat = -1;
        std::vector<glm::mat4> bones;
    };

    void add_appearance(const World& world, EntityId entity, const Appearance& appearance, float blend, Layer& layer);
    [[nodiscard]] std::optional<Prospect::Treatment> treat(const Model& model, const Transform& place);
    std::span<const glm::mat4> bones_of(const World& world, EntityId entity, const Model& model, float blend,
                                        Detail detail);
    void add_bullets(const World& world, float blend, Scene& scene);
    void add_lamps(const World& world, float blend, float seconds, Scene& scene);
    void add_solids(const World& world, float blend, Layer& layer);

    /// Of the last scene.
    std::optional<Prospect> prospect_;
    std::unordered_map<EntityId, HeldPose> held_poses_;
    Tweens tweens_;
    Props props_;
    Marks marks_;
    Bursts bursts_;
    Tracers tracers_;
    /// Each lamp's intensity as it is shown, with reduced flashing.
    std::map<EntityId, float> steadied_;
    std::vector<glm::mat4> bones_;
    std::vector<glm::mat4> holders_;
};

}  // namespace enfilade
