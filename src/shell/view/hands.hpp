#pragma once

#include "shell/view/moment.hpp"
#include "shell/view/ring.hpp"

namespace enfilade {

/// What is held in both hands, by its markers `left_hand` and `right_hand`, in place of a weapon.
struct HeldDevice {
    const Model* model = nullptr;
    /// To the space of `Scene::first_person`.
    glm::mat4 matrix{1};
    Grip left;
    Grip right;
    /// From 0 to 1. The weapon has sunk by `hands_free`.
    float raised = 0;
};

inline constexpr float hands_free = 0.4F;

/// How far a swing of what is not in hand has brought the left hand into view.
[[nodiscard]] float off_hand_presence(const Moment& moment);

/// Adds the player's hands and weapon to the first-person layer, and moves the stage's muzzle to the weapon's. Returns
/// where the lens on the wrist is.
std::optional<Vec3> add_hands(const World& world, const Moment& moment, const RingLook& ring, Stage& stage,
                              Layer& layer);
void add_device(const World& world, const HeldDevice& device, const RingLook& ring, Stage& stage, Layer& layer);

}  // namespace enfilade
