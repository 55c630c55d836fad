#include <algorithm>

#include "features/first_person/first_person.hpp"

namespace enfilade {
namespace {

constexpr float least_direction = 0.01F;

void check_grip(const Grip& grip, Faults& faults) {
    if (glm::length(glm::cross(grip.toward, grip.palm)) < least_direction) {
        faults.push_back({"palm", "must point across \"toward\", and neither may be zero"});
    }
    if (grip.fingers.size() > 4) {
        faults.push_back({"fingers", "must list at most four"});
    }
    if (grip.thumb.size() > 3 ||
        std::ranges::any_of(grip.thumb, [](Vec3 bone) { return glm::length(bone) < least_direction; })) {
        faults.push_back({"thumb", "must list at most three directions, none of them zero"});
    }
}

}  // namespace

void Grip::describe(Fields<Grip>& fields) {
    fields.call("grip", "How a hand lies on a marker. Directions are in the marker's axes.");
    fields.add("toward", &Grip::toward, "From the wrist to the knuckles.").range(-100, 100);
    fields.add("palm", &Grip::palm, "Where the palm faces.").range(-100, 100);
    fields.add("fingers", &Grip::fingers, "The bend of each finger's three joints. The last serves for the rest.")
        .unit(Quantity::angle)
        .range(-45, 135);
    fields.add("thumb", &Grip::thumb, "Where each of the thumb's three bones points.").range(-100, 100);
    fields.check(check_grip);
}

void Keyframe::describe(Fields<Keyframe>& fields) {
    fields.call("keyframe", "Where a part is at one moment of a motion.");
    fields.add("at", &Keyframe::at, "How far through the motion.").unit(Quantity::share).range(0, 1).required();
    fields.add("move", &Keyframe::move, "From rest, in the part's own frame.").inlined();
}

void WeaponView::describe(Fields<WeaponView>& fields) {
    fields.call("view", "How a weapon looks in the player's hands.");
    fields.add("model", &WeaponView::model, R"(It needs the markers "muzzle" and "sight", unless it is swung.)")
        .required()
        .shorthand();
    fields.add("hip", &WeaponView::hip, "Its place when not aimed: right, up and back from the eye.");
    fields.add("relief", &WeaponView::relief, "From the eye to the marker \"sight\", when aiming.")
        .unit(Quantity::length)
        .range(0.02, 2);
    fields.add("sprinting", &WeaponView::sprinting, "How it moves from the hip in a sprint.");
    fields.add("loading", &WeaponView::loading, "How it moves from the hip to be loaded.");
    fields.add("kick", &WeaponView::kick, "How a shot moves it.");
    fields.add("left", &WeaponView::left, "The hand on the marker \"left_hand\".");
    fields.add("right", &WeaponView::right, "The hand on the marker \"right_hand\".");
    fields.add("cycle", &WeaponView::cycle, "Keyframes from one shot to the next, by part or for the \"whole\".");
    fields.add("held_open", &WeaponView::held_open, "Where the cycle stops when it is empty.")
        .unit(Quantity::share)
        .range(0, 1);
    fields.add("reload", &WeaponView::reload, "Keyframes for loading a magazine, or one round.");
    fields.add("wind_up", &WeaponView::wind_up, "Keyframes for a draw or a charge. One at 1 holds until the shot.");
    fields.add("swing", &WeaponView::swing, "Keyframes for a melee swing, whose blow lands at a half.");
    fields.add("rounds", &WeaponView::rounds, "Parts that are gone while it is empty, until a reload is half done.");
    fields.add("readout_width", &WeaponView::readout_width, "Of the writing on the marker \"readout\".")
        .unit(Quantity::length)
        .range(0.001, 1);
}

void Avatar::describe(Fields<Avatar>& fields) {
    fields.call("avatar", "The body and hands that a player sees as their own.");
    fields.add("unseen", &Avatar::unseen, "Parts of the player's own model that only cast a shadow.");
    fields.add("set_back", &Avatar::set_back, "How far behind the eye they see that model.")
        .unit(Quantity::length)
        .range(-10, 10);
    fields.add("left_hand", &Avatar::left_hand, "Modelled as a right hand, and mirrored.");
    fields.add("right_hand", &Avatar::right_hand, "Its fingers point to -Z and its palm faces -X.");
    fields.add("forearm", &Avatar::forearm, "It runs along +Z from a hand's marker \"wrist\".");
    fields.add("elbow", &Avatar::elbow, "What the right forearm points at: right, up and back from the eye.")
        .unit(Quantity::length)
        .range(-5, 5);
    fields.add("empty_at", &Avatar::empty_at, "Where the right hand is with no weapon.")
        .unit(Quantity::length)
        .range(-5, 5);
    fields.add("empty", &Avatar::empty, "How it is held there.");
    fields.add("ring", &Avatar::ring, "It sits on the left hand's marker \"thumb_ring\".");
    fields.add("wrist", &Avatar::wrist, "Worn on the left forearm. Other stats stand over its marker \"lens\".");
}

}  // namespace enfilade
