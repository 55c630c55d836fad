#include "enfilade/world/world.hpp"
#include "features/items/belongings.hpp"
#include "features/items/catalogue.hpp"
#include "features/items/drops.hpp"
#include "features/items/motion.hpp"

namespace enfilade {
namespace {

/// How far open a lid is when things come out from under it.
constexpr float ajar = 0.6F;

void pose_lid(World& world, EntityId entity, const Container& container, float progress) {
    if (container.lid.empty()) {
        return;
    }
    const float eased = glm::smoothstep(0.0F, 1.0F, progress);
    const Transform lid{container.lid_open.position * eased,
                        glm::normalize(glm::slerp(unrotated, container.lid_open.rotation, eased)),
                        glm::mix(Vec3(1), container.lid_open.scale, eased)};
    if (auto* pose = world.find<Pose>(entity)) {
        pose->parts[container.lid] = lid;
    } else {
        world.set(entity, Pose{{{container.lid, lid}}});
    }
}

void give_up_contents(World& world, EntityId entity, const Container& container) {
    const EntityId opener = container.opening.opener;
    std::vector<Stack> leaving;
    std::string taken_text;
    for (Stack& stack : empty_out(world, entity)) {
        const bool is_creature = world.content()[stack.item].find<CreatureItem>() != nullptr;
        if (!is_creature && container.contents == Emptying::keep) {
            world.get<Inventory>(entity).stacks.push_back(stack);
            continue;
        }
        if (!is_creature && container.contents == Emptying::give) {
            if (const Result<int> taken = receive(world, opener, stack, entity)) {
                append_title(taken_text.append(taken_text.empty() ? "Took " : ", "), world.content(), stack.item,
                             *taken);
                stack.count -= *taken;
            }
        }
        if (stack.count > 0) {
            leaving.push_back(stack);
        }
    }
    release(world, entity, leaving, Release::popped);
    if (!taken_text.empty()) {
        tell(world, opener, taken_text);
    }
}

}  // namespace

void move_lids(World& world) {
    for (auto [entity, container] : world.each<Container>()) {
        Opening& opening = container.opening;
        const std::optional<float> before = opening.progress;
        const float at_rest = opening.open ? 1 : 0;
        const float progress = next_progress(opening, before.value_or(at_rest));
        if (progress == before) {
            continue;
        }
        advance_to(world, entity, opening, progress);
        pose_lid(world, entity, container, progress);
        if (before.value_or(0) < ajar && progress >= ajar && world.find<Inventory>(entity) != nullptr) {
            give_up_contents(world, entity, container);
        }
    }
}

}  // namespace enfilade
