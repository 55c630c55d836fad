#include <algorithm>

#include "enfilade/rules/halls/halls.hpp"

namespace enfilade {
namespace {

float distance_to_line(Vec2 point, Vec2 from, Vec2 to) {
    const Vec2 way = to - from;
    const float share = from != to ? std::clamp(glm::dot(point - from, way) / glm::dot(way, way), 0.0F, 1.0F) : 0;
    return glm::distance(point, from + way * share);
}

}  // namespace

HallFloor::HallFloor(std::span<const HallPiece> pieces, float way_width) : pieces_(pieces), rooms_(pieces.size()) {
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        const HallPiece& piece = pieces[i];
        const Vec2 centre = piece.floor.centre();
        keep_clear(i, piece.at(0), centre, way_width / 2);
        keep_clear(i, centre, centre + piece.out * piece.floor.size() / 2.0F, way_width / 2);
    }
}

void HallFloor::keep_clear(std::size_t piece, Vec2 from, Vec2 to, float margin) {
    rooms_[piece].lines.push_back({from, to, margin});
}

bool HallFloor::has_room(std::size_t piece, Vec2 centre, float radius, bool obstacle) const {
    const GroundRect& floor = pieces_[piece].floor;
    const auto crosses = [&](const Line& line) {
        return distance_to_line(centre, line.from, line.to) < line.margin + radius;
    };
    const auto meets = [&](const Taken& other) { return glm::distance(centre, other.centre) < radius + other.radius; };
    return glm::all(glm::lessThanEqual(glm::abs(centre - floor.centre()) + radius, floor.size() / 2.0F)) &&
           !(obstacle && std::ranges::any_of(rooms_[piece].lines, crosses)) &&
           std::ranges::none_of(rooms_[piece].taken, meets);
}

bool HallFloor::is_clear(std::size_t piece, const GroundRect& area) const {
    return std::ranges::none_of(rooms_[piece].lines, [&](const Line& line) {
        // The distance from a rectangle is convex along a line, so its least is found by thirds.
        float low = 0;
        float high = 1;
        const auto distance = [&](float share) { return area.distance_to(glm::mix(line.from, line.to, share)); };
        for (int step = 0; step < 24; ++step) {
            const float third = (high - low) / 3;
            if (distance(low + third) < distance(high - third)) {
                high -= third;
            } else {
                low += third;
            }
        }
        return distance(low) < line.margin;
    });
}

void HallFloor::take(std::size_t piece, Vec2 centre, float radius, bool obstacle) {
    rooms_[piece].taken.push_back({centre, radius, obstacle});
}

bool HallFloor::can_stand(std::size_t piece, Vec2 centre, float radius) const {
    const std::size_t first = std::max<std::size_t>(piece, 1) - 1;
    const std::size_t count = std::min(piece + 2, pieces_.size()) - first;
    const auto is_floor = [&](Vec2 corner) {
        return std::ranges::any_of(pieces_.subspan(first, count), [&](const HallPiece& each) {
            return each.floor.distance_to(centre + corner * radius) == 0;
        });
    };
    const auto is_in_the_way = [&](const Room& room) {
        return std::ranges::any_of(room.taken, [&](const Taken& other) {
            return other.obstacle && glm::distance(centre, other.centre) < radius + other.radius;
        });
    };
    return std::ranges::all_of(std::array{Vec2(1, 1), Vec2(1, -1), Vec2(-1, 1), Vec2(-1, -1)}, is_floor) &&
           std::ranges::none_of(std::span(rooms_).subspan(first, count), is_in_the_way);
}

}  // namespace enfilade
