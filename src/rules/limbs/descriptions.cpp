#include <algorithm>

#include "core/text.hpp"
#include "enfilade/core/problem.hpp"
#include "enfilade/rules/limbs/injuries.hpp"

namespace enfilade {
namespace {

constexpr double largest = 1000;
constexpr double smallest = 0.001;

void check_parents(const BodyPlan& plan, Faults& faults) {
    std::vector<std::string_view> names;
    std::ranges::transform(plan.limbs, std::back_inserter(names),
                           [](const auto& entry) -> std::string_view { return entry.first; });
    for (const auto& [name, limb] : plan.limbs) {
        const std::string path = "limbs." + name + ".parent";
        if (name.empty()) {
            faults.push_back({"limbs", "a limb needs a name"});
        } else if (!limb.parent.empty() && !plan.limbs.contains(limb.parent)) {
            faults.push_back({path, "unknown limb " + in_quotes(limb.parent) + suggest(limb.parent, names)});
        }
        // Only the first of a circle, by name, reports it.
        std::string chain = name;
        auto above = plan.limbs.find(limb.parent);
        for (std::size_t steps = 0; above != plan.limbs.end() && above->first > name && steps < names.size(); ++steps) {
            chain += " -> " + above->first;
            above = plan.limbs.find(above->second.parent);
        }
        if (!name.empty() && above != plan.limbs.end() && above->first == name) {
            faults.push_back({path, "limbs hang from each other in a cycle: " + chain.append(" -> ").append(name)});
        }
    }
}

}  // namespace

void HitSphere::describe(Fields<HitSphere>& fields) {
    fields.call("sphere", "A ball.");
    fields.add("position", &HitSphere::position, "Of its centre.").unit(Quantity::length).range(-largest, largest);
    fields.add("radius", &HitSphere::radius, "Half its width.").unit(Quantity::length).range(smallest, largest);
}

void HitCapsule::describe(Fields<HitCapsule>& fields) {
    fields.call("capsule", "All that is near to a line.");
    fields.add("from", &HitCapsule::from, "One end of the line.").unit(Quantity::length).range(-largest, largest);
    fields.add("to", &HitCapsule::to, "The other end.").unit(Quantity::length).range(-largest, largest);
    fields.add("radius", &HitCapsule::radius, "Half its width.").unit(Quantity::length).range(smallest, largest);
}

void HitBox::describe(Fields<HitBox>& fields) {
    fields.call("box", "A box.");
    fields.add("position", &HitBox::position, "Of its centre.").unit(Quantity::length).range(-largest, largest);
    fields.add("size", &HitBox::size, "Its width, height and depth.").unit(Quantity::length).range(smallest, largest);
    fields.add("rotation", &HitBox::rotation, "About its centre.");
}

void HitShape::describe(Fields<HitShape>& fields) {
    fields.call("hit_shape", "Something that can be hit, where it is when the body is at rest.");
    fields.add("shape", &HitShape::form, "Which shape.").inlined();
    fields.add("bone", &HitShape::bone, "The part of the model that moves it. Unset: its limb's first part.");
    fields.add("surface", &HitShape::surface, "What bullets meet. Unset: its limb's.");
}

void ArmourPiece::describe(Fields<ArmourPiece>& fields) {
    fields.call("armour_piece", "A shell that a bullet must pierce before it reaches the limb.");
    fields.add("piece", &ArmourPiece::shape, "Its outside, and what it is made of.").inlined();
    fields.add("thickness", &ArmourPiece::thickness, "Of the shell.").unit(Quantity::length).range(1e-4, 10);
    fields.add("blocks", &ArmourPiece::blocks, "The share that it takes off a melee blow.")
        .unit(Quantity::share)
        .range(0, 1);
}

void Loss::describe(Fields<Loss>& fields) {
    fields.call("loss", "How the fight goes on without a limb.");
    fields.add("pace", &Loss::pace, "The share of its speed that the body keeps.").unit(Quantity::share).range(0, 1);
    fields.add("crawl", &Loss::crawl, "The body can only crawl.");
    fields.add("disarm", &Loss::disarm, "It drops what it holds, and can hold nothing more.");
    fields.add("weapons", &Loss::weapons, "It can no longer attack with these.");
    fields.add("damage", &Loss::damage, "Comes off the root's health at once.").range(0, 1e6);
    fields.add("types", &Loss::types, "Their status effects begin.");
}

void LimbEffects::describe(Fields<LimbEffects>& fields) {
    fields.call("limb_effects", "What is seen and heard of a limb.");
    fields.add("hurt", &LimbEffects::hurt, "Where it is hurt.");
    fields.add("lost", &LimbEffects::lost, "Where it is destroyed.");
}

void Limb::describe(Fields<Limb>& fields) {
    fields.call("limb", "A part of a body that is hit, and perhaps lost, by itself.");
    fields.add("parent", &Limb::parent, "The limb that it is lost with.");
    fields.add("stats", &Limb::stats, "Its own. Without health it cannot be destroyed; its armour adds to the root's.");
    fields.add("multiplier", &Limb::multiplier, "Multiplies damage to it, after armour.").range(0, 1000);
    fields.add("vital", &Limb::vital, "Losing it kills.");
    fields.add("parts", &Limb::parts, "Its parts of the model. Unset: the part that has its name.");
    fields.add("shapes", &Limb::shapes, "Where it is hit. Unset: a box round its parts.");
    fields.add("armour", &Limb::armour, "The pieces that it wears, by name.");
    fields.add("surface", &Limb::surface, "What bullets meet. Unset: the anatomy's.");
    fields.add("effects", &Limb::effects, "Each is the anatomy's, if it is unset.");
    fields.add("loss", &Limb::loss, "How the fight goes on without it.");
    fields.check([](const Limb& limb, Faults& faults) {
        for (const auto& [name, piece] : limb.armour) {
            if (!piece.shape.surface) {
                faults.push_back({"armour." + name, "needs a surface, which decides what it stops"});
            }
        }
    });
}

void BodyPlan::describe(Fields<BodyPlan>& fields) {
    fields.call("body_plan", "A kind of body.");
    fields.add("limbs", &BodyPlan::limbs, "The parts of the body that are hit, and perhaps lost, by themselves.");
    fields.add("shapes", &BodyPlan::shapes, "Hit shapes of no limb: a hit on one hurts the root alone.");
    fields.add("surface", &BodyPlan::surface, "What bullets meet. Without one, they stop.");
    fields.add("effects", &BodyPlan::effects, "For limbs that have none of their own.");
    fields.add("gore", &BodyPlan::gore, "Whether its flying parts are hidden from a player who has turned gore off.");
    fields.check(check_parents);
}

void Injury::describe(Fields<Injury>& fields) {
    fields.call("injury", "What has become of one limb.");
    fields.add("stats", &Injury::stats, "As they are now.");
    fields.add("lost", &Injury::lost, "Whether it is gone.");
}

}  // namespace enfilade
