#pragma once

#include "enfilade/content/model.hpp"
#include "enfilade/rules/pose/posture.hpp"
#include "enfilade/world/feature.hpp"

/// Bodies that walk, aim, strike and fall. A `[rig.name]` has a `RigPlan`, whose bones are parts of the entity's model.
namespace enfilade {

using RigId = Ref<"rig">;

/// The component `animation`. It follows the entity's transform, stance, wounds and death by itself.
struct Animation {
    RigId rig;
    Posture posture;
    /// In the world.
    std::optional<Vec3> aim;
    /// Where the entity was, and its yaw, when it last advanced.
    std::optional<Vec3> position;
    float yaw = 0;

    static void describe(Fields<Animation>& fields);
};

/// A model that is drawn on a bone: a held weapon, a helmet or a shield.
struct Attachment {
    ModelId model;
    std::string bone;
    /// In the bone's frame.
    Transform place;

    static void describe(Fields<Attachment>& fields);
};

/// One whose bone the entity's `Appearance` leaves out is not drawn.
struct Attachments {
    std::map<std::string, Attachment> all;

    static void describe(Fields<Attachments>& fields);
};

/// The one pose that is drawn and hit: for each node of the entity's model, the matrix that takes it from rest to now,
/// within the model's own space. Empty for an entity with no model. It may be called from several threads at once.
void pose_of(const World& world, EntityId entity, std::vector<glm::mat4>& matrices);

/// A part's pivot and axes in the world, as it is posed. Nothing if the entity's model has no such part.
[[nodiscard]] std::optional<glm::mat4> bone_frame(const World& world, EntityId entity, std::string_view bone);

// These two do nothing to the dead, or to an entity with no `Animation`.

/// Plays an act once, stretched to last `seconds`. A strike lands half way through.
void play_act(World& world, EntityId entity, Act act, float seconds);
/// Aims along a direction in the world until it is called again. With none, the arms are lowered.
void aim_at(World& world, EntityId entity, std::optional<Vec3> direction);

}  // namespace enfilade
