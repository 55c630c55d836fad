#include "enfilade/rules/limbs/posed_body.hpp"

#include <algorithm>
#include <cmath>

#include "rules/limbs/crossing.hpp"

namespace enfilade {
namespace {

glm::mat4 matrix_of(const PosedBody& body, const Anatomy::Piece& piece) {
    return piece.bone < body.bones.size() ? body.matrix * body.bones[piece.bone] : body.matrix;
}

/// In the world, with a normal of unit length. Nothing for a piece that its pose has shrunk away.
std::optional<Crossing> cross(const PosedBody& body, const Anatomy::Piece& piece, Vec3 origin, Vec3 way) {
    const glm::mat4 matrix = matrix_of(body, piece);
    if (!std::isnormal(glm::determinant(glm::mat3(matrix)))) {
        return std::nullopt;
    }
    const glm::mat3 to_rest = glm::inverse(glm::mat3(matrix));
    std::optional<Crossing> crossing = crossing_of(piece.form, to_rest * (origin - Vec3(matrix[3])), to_rest * way);
    if (crossing) {
        const Vec3 normal = crossing->normal * to_rest;
        crossing->normal = glm::normalize(std::isnormal(glm::length(normal)) ? normal : -way);
    }
    return crossing;
}

}  // namespace

std::optional<RayHit> PosedBody::cast(const Segment& segment) const {
    const bool ignored = segment.ignore != 0 && segment.ignore == handle;
    const Vec3 way = segment.to - segment.from;
    if ((ignored && segment.ignore_part == 0) || segment.from == segment.to) {
        return std::nullopt;
    }
    std::optional<RayHit> nearest;
    float limit = std::nextafter(1.0F, 2.0F);
    for (std::uint32_t part = 1; part <= anatomy.pieces().size(); ++part) {
        const Anatomy::Piece& piece = *anatomy.piece_at(part);
        if (ignored && part == segment.ignore_part) {
            continue;
        }
        if (const auto crossing = cross(*this, piece, segment.from, way);
            crossing && crossing->enter >= 0 && crossing->enter < limit && !is_lost(anatomy, injuries, piece.limb)) {
            limit = crossing->enter;
            nearest = {
                segment.from + way * limit, glm::length(way) * limit, crossing->normal, piece.surface, handle, part};
        }
    }
    return nearest;
}

std::optional<float> PosedBody::depth(const RayHit& entry, Vec3 direction) const {
    const Anatomy::Piece* piece = anatomy.piece_at(entry.part);
    if (piece == nullptr) {
        return std::nullopt;
    }
    const std::optional<Crossing> crossing = cross(*this, *piece, entry.point, direction);
    const float through = crossing ? std::max(crossing->leave, 0.0F) : 0;
    const float steepness = std::abs(glm::dot(direction, entry.normal));
    return piece->thickness && *piece->thickness < through * steepness ? *piece->thickness / steepness : through;
}

Vec3 PosedBody::centre_of(const Anatomy::Piece& piece) const {
    return matrix_of(*this, piece) * glm::vec4(extent_of(piece.form).centre(), 1);
}

}  // namespace enfilade
