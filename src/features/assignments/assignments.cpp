#include "features/assignments/assignments.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "enfilade/features/player/player.hpp"
#include "enfilade/world/world.hpp"
#include "features/assignments/parts.hpp"
#include "features/each_feature.hpp"
#include "features/items/loadout.hpp"

namespace enfilade {
namespace {

void check_assignment(Preparation& preparation) {
    const auto& assignment = preparation.definition().get<Assignment>();
    const Definition& level = preparation.content()[assignment.level];
    const std::span<const Definition> objects = level.nested("objects");
    const auto player =
        std::ranges::find_if(objects, [](const Definition& one) { return one.find<Player>() != nullptr; });
    if (player == objects.end()) {
        preparation.refuse("level", "the level " + in_quotes(level.name()) + " has no player to send there");
    } else if (assignment.loadout && player->find<Inventory>() == nullptr) {
        preparation.refuse("loadout", "the player of " + in_quotes(level.name()) + " needs an inventory to hold it");
    } else if (assignment.loadout) {
        check_items(preparation, "loadout", *assignment.loadout, player->get<Inventory>().capacity);
    }
}

}  // namespace

std::vector<AssignmentId> assignments_in(const Content& content) {
    std::vector<AssignmentId> all(content.all(AssignmentId::kind).size());
    for (std::uint32_t index = 0; index < all.size(); ++index) {
        all[index] = {index};
    }
    std::ranges::sort(all, {}, [&](AssignmentId id) { return std::pair(content[id].get<Assignment>().order, id); });
    return all;
}

void issue_loadout(World& world, AssignmentId assignment) {
    const auto& loadout = world.content()[assignment].get<Assignment>().loadout;
    if (const EntityId player = find_player(world); loadout && world.find<Inventory>(player) != nullptr) {
        replace_items(world, player, *loadout);
    }
}

void AssignmentType::describe(Fields<AssignmentType>& fields) {
    fields.call("assignment_type_info", "How a kind of assignment is shown.");
    fields.add("title", &AssignmentType::title, "What players see.").required();
    fields.add("color", &AssignmentType::color, "Of its badge, and of a portal that is armed for it.");
}

void Thumbnail::describe(Fields<Thumbnail>& fields) {
    fields.call("thumbnail", "From where an assignment's picture is taken, in its level.");
    fields.add("position", &Thumbnail::position, "Of the camera. Unset: the player's own view.")
        .unit(Quantity::length)
        .range(-1e5, 1e5);
    fields.add("rotation", &Thumbnail::rotation, "Degrees about X (pitch), Y (yaw, to the left) and Z (roll).");
    fields.add("field_of_view", &Thumbnail::field_of_view, "From the top of the picture to the bottom.")
        .unit(Quantity::angle)
        .range(1, 140);
}

void Assignment::describe(Fields<Assignment>& fields) {
    fields.call("briefing", "Where an assignment leads, and what the player is told of it.");
    fields.add("title", &Assignment::title, "What players see.").required();
    fields.add("level", &Assignment::level, "Where it begins.").required();
    fields.add("type", &Assignment::type, "What kind of work it is.");
    fields.add("objective", &Assignment::objective, "What is to be done, in a sentence or two.");
    fields.add("presence", &Assignment::presence, "How strong the enemy is.").range(0, 5);
    fields.add("order", &Assignment::order, "Lower ones are listed first.");
    fields.add("thumbnail", &Assignment::thumbnail, "Its picture.");
    fields.add("loadout", &Assignment::loadout, "Items, weapons among them. Unset: those of the level's player.");
    fields.check([](const Assignment& assignment, Faults& faults) {
        if (assignment.loadout && std::ranges::count_if(*assignment.loadout, &Stack::equipped) > 1) {
            faults.push_back({"loadout", "must have at most one stack equipped"});
        }
    });
}

void assignments_feature(Registry& registry) {
    registry.kind(AssignmentTypeId::kind, "A kind of assignment.");
    registry.part<AssignmentType>(AssignmentTypeId::kind).inlined();
    registry.kind(AssignmentId::kind, "An operation that the hub offers.");
    registry.part<Assignment>(AssignmentId::kind).inlined();
    registry.prepare(AssignmentId::kind, check_assignment);
    add_difficulties(registry);
    add_score(registry);
    add_grades(registry);
}

}  // namespace enfilade
