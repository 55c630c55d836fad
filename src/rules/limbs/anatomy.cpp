#include "enfilade/rules/limbs/anatomy.hpp"

#include <algorithm>

namespace enfilade {

Result<Anatomy> Anatomy::from(const BodyPlan& plan) {
    if (const Faults faults = find_faults(plan); !faults.empty()) {
        return Error{faults[0].path + ": " + faults[0].message};
    }
    Anatomy anatomy;
    for (const auto& [name, given] : plan.limbs) {
        Limb& limb = anatomy.limbs_.emplace_back(Member{name, given}).limb;
        if (limb.parts.empty()) {
            limb.parts = {name};
        }
        limb.surface = limb.surface ? limb.surface : plan.surface;
        limb.effects = {limb.effects.hurt ? limb.effects.hurt : plan.effects.hurt,
                        limb.effects.lost ? limb.effects.lost : plan.effects.lost};
    }
    for (std::uint32_t index = 0; index < anatomy.limbs_.size(); ++index) {
        Member& member = anatomy.limbs_[index];
        member.parent = anatomy.find_limb(member.limb.parent);
        // Armour comes first, so that it is met before flesh that lies flush with it.
        for (const auto& [name, piece] : member.limb.armour) {
            anatomy.add_piece(piece.shape, index, {}, piece.thickness);
            anatomy.pieces_.back().blocks = piece.blocks;
        }
        for (const HitShape& shape : member.limb.shapes) {
            anatomy.add_piece(shape, index, member.limb.surface, std::nullopt);
        }
    }
    for (const HitShape& shape : plan.shapes) {
        anatomy.add_piece(shape, no_index, plan.surface, std::nullopt);
    }
    return anatomy;
}

void Anatomy::add_piece(const HitShape& shape, std::uint32_t limb, SurfaceId usual, std::optional<float> thickness) {
    Piece& piece =
        pieces_.emplace_back(Piece{shape.form, shape.surface ? shape.surface : usual, limb, no_index, thickness});
    const std::string& bone = shape.bone.empty() && limb != no_index ? limbs_[limb].limb.parts.front() : shape.bone;
    if (!bone.empty()) {
        piece.bone = static_cast<std::uint32_t>(std::ranges::find(bones_, bone) - bones_.begin());
        if (piece.bone == bones_.size()) {
            bones_.push_back(bone);
        }
    }
}

std::uint32_t Anatomy::find_limb(std::string_view name) const {
    const auto found = std::ranges::lower_bound(limbs_, name, std::less<>(), &Member::name);
    return found != limbs_.end() && found->name == name ? static_cast<std::uint32_t>(found - limbs_.begin()) : no_index;
}

}  // namespace enfilade
