#pragma once

#include "enfilade/content/model.hpp"
#include "enfilade/world/feature.hpp"
#include "features/first_person/ring.hpp"

/// What players see of themselves: a `WeaponView` for a `[weapon.name]`, and an `Avatar` for a player. No system reads
/// them. Places are in the eye's space (right, up, back) unless they say otherwise.
namespace enfilade {

/// How a hand lies on a marker. Directions are in the marker's axes.
struct Grip {
    /// From the wrist to the knuckles.
    Vec3 toward{0, 0, -1};
    Vec3 palm{-1, 0, 0};
    /// From the index finger on: the bend of each one's three joints. The last entry serves for the fingers after it.
    std::vector<Vec3> fingers;
    /// Where each of the thumb's three bones points.
    std::vector<Vec3> thumb;

    static void describe(Fields<Grip>& fields);
};

struct Keyframe {
    /// From 0 to 1 over the motion.
    float at = 0;
    Transform move;

    static void describe(Fields<Keyframe>& fields);
};

/// Keyframes for each named part of a model, or for `whole_weapon`. Each part begins and ends at rest.
using PartMotions = std::map<std::string, std::vector<Keyframe>>;
inline constexpr std::string_view whole_weapon = "whole";

/// The model has the markers `muzzle` and `sight`, unless it is swung, and may have `readout`, `left_hand` and
/// `right_hand`.
struct WeaponView {
    ModelId model;
    Transform hip{{0.15F, -0.15F, -0.4F}};
    /// From the eye to the marker `sight`, when aiming.
    float relief = 0.25F;
    // Each of these moves it from where it would be:
    Transform sprinting;
    Transform loading;
    Transform kick;
    Grip left{.palm = {1, 0, 0}};
    Grip right;
    PartMotions cycle;
    /// Where `cycle` stops when the gun is empty.
    float held_open = 1;
    PartMotions reload;
    /// Through a bow's draw or a spell's charge. A keyframe at 1 holds for as long as it stays wound.
    PartMotions wind_up;
    /// Through a melee swing, whose blow lands at a half.
    PartMotions swing;
    /// Parts that are not there while it is empty, until a reload is half done.
    std::vector<std::string> rounds;
    float readout_width = 0.06F;

    static void describe(Fields<WeaponView>& fields);
};

struct Avatar {
    /// Parts of the player's own model that cast a shadow but are not seen.
    std::vector<std::string> unseen;
    /// How far behind the eye they see that model, so that looking down shows its front.
    float set_back = 0.23F;
    /// Both are modelled as right hands.
    ModelId left_hand;
    ModelId right_hand;
    ModelId forearm;
    // These are of the right arm, and mirrored for the left:
    Vec3 elbow{0.3F, -0.45F, -0.1F};
    Vec3 empty_at{0.2F, -0.2F, -0.45F};
    Grip empty;
    SmartRing ring;
    /// Worn on the left forearm, in its space. Other stats than health stand over its marker `lens`.
    ModelId wrist;

    static void describe(Fields<Avatar>& fields);
};

}  // namespace enfilade
