#pragma once

#include "enfilade/rules/pose/posture.hpp"
#include "features/first_person/first_person.hpp"

/// The body that a player sees as their own. The renderer and `Shade` both pose it here, so its shadow is one shape.
namespace enfilade {

struct OwnBody {
    glm::mat4 matrix{1};
    /// In its right hand, where it only casts a shadow. Null if there is none.
    const Model* weapon = nullptr;
    glm::mat4 weapon_matrix{1};
};

/// How a player carries themselves, perhaps between two ticks.
struct OwnCarriage {
    Vec3 feet{0};
    /// Yaw and pitch.
    Vec2 look{0};
    Posture posture;
    float ticks_ago = 0;
    /// These two run from 0 to 1.
    float sprint = 0;
    float raised = 0;
    Ref<"weapon"> weapon;
};

/// Whether it is a player with an avatar and a model, as the other two need.
[[nodiscard]] bool has_own_body(const World& world, EntityId entity);
/// `bones` are as `pose_of` gives them.
OwnBody pose_own_body(const World& world, EntityId player, const OwnCarriage& carriage, std::vector<glm::mat4>& bones);
/// As the world has them now.
OwnBody pose_own_body(const World& world, EntityId player, std::vector<glm::mat4>& bones);

}  // namespace enfilade
