#include "enfilade/features/hints/hints.hpp"

#include "enfilade/features/items/items.hpp"
#include "enfilade/features/player/player.hpp"
#include "enfilade/features/targets/targets.hpp"
#include "enfilade/world/objects.hpp"

namespace enfilade {
namespace {

void check_hints(Preparation& preparation) {
    const std::vector<Hint>& steps = preparation.definition().get<Hints>().steps;
    for (std::size_t i = 0; i < steps.size(); ++i) {
        const std::string path = "autopilot.steps." + std::to_string(i);
        if (const auto* use = std::get_if<UseHint>(&steps[i].action)) {
            const Definition* object = find_object(preparation.definition(), use->object);
            if (object == nullptr || object->find<Pickup>() == nullptr) {
                require_object(preparation, path + ".object", use->object, type_of<Usable>());
            }
        } else if (const auto* shoot = std::get_if<ShootHint>(&steps[i].action)) {
            for (std::size_t j = 0; j < shoot->targets.size(); ++j) {
                require_object(preparation, path + ".targets." + std::to_string(j), shoot->targets[j],
                               type_of<Target>());
            }
        }
    }
}

}  // namespace

void GoHint::describe(Fields<GoHint>& fields) {
    fields.call("go", "Walk in a straight line.");
    fields.add("to", &GoHint::to, "Where to; the height is ignored.")
        .unit(Quantity::length)
        .range(-1e8, 1e8)
        .required();
    fields.add("sprint", &GoHint::sprint, "Whether to run.");
    fields.add("leaves", &GoHint::leaves, "Whether it lasts until the player travels. The next step is for a return.");
}

void UseHint::describe(Fields<UseHint>& fields) {
    fields.call("use", "Walk up to something, and use it.");
    fields.add("object", &UseHint::object, "What.").required();
}

void ShootHint::describe(Fields<ShootHint>& fields) {
    fields.call("shoot", "Shoot from here until these targets are down.");
    fields.add("targets", &ShootHint::targets, "In order.").required();
    fields.add("weapon", &ShootHint::weapon, "One that the player carries.").required();
    fields.add("calibre", &ShootHint::calibre, "Unset, or not one that the weapon lists: whatever is loaded.");
}

void Hint::describe(Fields<Hint>& fields) {
    fields.call("hint", "One thing for the autopilot to do.");
    fields.add("do", &Hint::action, "What.").inlined();
}

void Hints::describe(Fields<Hints>& fields) {
    fields.call("autopilot", "How the autopilot plays the level.");
    fields.add("steps", &Hints::steps, "In order.");
}

void hints_feature(Registry& registry) {
    registry.part<Hints>("level");
    registry.prepare("level", check_hints);
}

}  // namespace enfilade
