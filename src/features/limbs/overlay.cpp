#include "features/limbs/overlay.hpp"

#include "features/limbs/fitting.hpp"
#include "features/limbs/sketch_form.hpp"
#include "world/sketching.hpp"

namespace enfilade {
namespace {

constexpr Color limb_color{1, 0.45F, 0.6F};
constexpr Color armour_color{0.75F, 0.8F, 0.9F};

/// Each piece's lines at rest, which all bodies of that anatomy share.
using RestingLines = std::vector<Sketch>;

RestingLines resting_lines(const Anatomy& anatomy) {
    RestingLines all;
    for (const Anatomy::Piece& piece : anatomy.pieces()) {
        sketch_form(all.emplace_back(), piece.form, piece.thickness ? armour_color : limb_color);
    }
    return all;
}

void caption_limbs(const World& world, EntityId entity, const Anatomy& anatomy, Sketch& sketch) {
    for (const Anatomy::Member& member : anatomy.limbs()) {
        if (const std::optional<Vec3> middle = position_of(world, entity, member.name)) {
            const float multiplier = member.limb.multiplier;
            sketch.captions.push_back(
                {*middle, member.name + (multiplier != 1 ? " ×" + sketching::figure(multiplier) : ""), limb_color});
        }
    }
}

void sketch_limbs(const World& world, Sketch& sketch) {
    std::map<const Fitting*, RestingLines> resting;
    std::vector<glm::mat4> bones;
    for (const EntityId entity : sketching::nearest<Limbs>(world, sketch, 12)) {
        const Fitting* fitting = fitting_of(world, entity);
        if (fitting == nullptr) {
            continue;
        }
        const Anatomy& anatomy = fitting->anatomy;
        if (!resting.contains(fitting)) {
            resting[fitting] = resting_lines(anatomy);
        }
        bones.clear();
        add_bones(world, entity, *fitting, bones);
        const glm::mat4 body = world.get<Transform>(entity).matrix();
        for (std::size_t i = 0; i < anatomy.pieces().size(); ++i) {
            const Anatomy::Piece& piece = anatomy.pieces()[i];
            if (is_lost(anatomy, world.get<Limbs>(entity).injuries, piece.limb)) {
                continue;
            }
            const glm::mat4 matrix = piece.bone < bones.size() ? body * bones[piece.bone] : body;
            for (const Sketch::Line& line : resting[fitting][i].lines) {
                sketch.line(matrix * glm::vec4(line.from, 1), matrix * glm::vec4(line.to, 1),
                            sketching::stressed(line.color, entity == sketch.selected));
            }
        }
        if (entity == sketch.selected) {
            caption_limbs(world, entity, anatomy, sketch);
        }
    }
}

}  // namespace

void add_limb_overlay(Registry& registry) {
    registry.overlay("Limb shapes", "What bullets meet of the nearest bodies, as they are posed. Armour is grey.",
                     sketch_limbs);
}

}  // namespace enfilade
