#include "features/targeting/overlay.hpp"

#include "enfilade/features/factions/factions.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "features/targeting/subtargets.hpp"
#include "world/sketching.hpp"

namespace enfilade {
namespace {

constexpr Color subtarget_color{1, 0.25F, 0.25F};

std::string with_tags(const Content& content, const std::string& name, TagList tags) {
    std::string text;
    for (const TagId tag : tags) {
        sketching::list(text, tag ? content[tag].name() : "");
    }
    return text.empty() ? name : name + ": " + text;
}

void sketch_subtargets_of(const World& world, EntityId entity, Sketch& sketch) {
    const Color color = sketching::stressed(subtarget_color, entity == sketch.selected);
    const auto mark = [&](const std::string& name, const Subtarget* subtarget, TagList tags) {
        const Vec3 point = place_of(world, entity, subtarget);
        sketching::star(sketch, point, 0.15F, color);
        if (entity == sketch.selected) {
            sketch.sphere(point, 0.06F, color);
            sketch.captions.push_back({point, with_tags(world.content(), name, tags), color});
        }
    };
    const auto* own = world.find<Tags>(entity);
    mark("origin", nullptr, own != nullptr ? TagList(own->all) : TagList());
    if (const auto* targetable = world.find<Targetable>(entity)) {
        for (const auto& [name, subtarget] : targetable->subtargets) {
            if (still_has(world, entity, subtarget)) {
                mark(name, &subtarget, subtarget.tags);
            }
        }
    }
}

void sketch_subtargets(const World& world, Sketch& sketch) {
    std::vector<EntityId> targets = sketching::nearest<Targetable>(world, sketch, 64);
    // With stats alone it is aimed at too, at its middle.
    if (world.find<Stats>(sketch.selected) != nullptr && world.find<Targetable>(sketch.selected) == nullptr &&
        allegiance_of(world, sketch.selected).faction) {
        targets.push_back(sketch.selected);
    }
    for (const EntityId entity : targets) {
        if (is_alive(world, {.target = entity})) {
            sketch_subtargets_of(world, entity, sketch);
        }
    }
}

}  // namespace

void add_subtarget_overlay(Registry& registry) {
    registry.overlay("Subtargets", "The places that scanners aim at.", sketch_subtargets);
}

}  // namespace enfilade
