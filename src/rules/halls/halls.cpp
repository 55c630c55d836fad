#include "enfilade/rules/halls/halls.hpp"

namespace enfilade {
namespace {

constexpr Vec2 south{0, 1};

/// It shares the whole of one side of `from`, bit for bit.
GroundRect beyond(GroundRect from, Vec2 heading, float length) {
    const int axis = heading.x != 0 ? 0 : 1;
    if (heading[axis] > 0) {
        from.min[axis] = from.max[axis];
        from.max[axis] += length;
    } else {
        from.max[axis] = from.min[axis];
        from.min[axis] -= length;
    }
    return from;
}

bool is_open(std::span<const HallPiece> pieces, std::size_t index, Vec2 side) {
    return (index > 0 && side == -pieces[index].in) || (index + 1 < pieces.size() && side == pieces[index].out);
}

}  // namespace

std::vector<HallPiece> lay_halls(std::span<const HallSize> sizes, float cap_length, Random random) {
    using enum HallPiece::Kind;
    std::vector<HallPiece> pieces;
    if (sizes.empty()) {
        return pieces;
    }
    Vec2 heading = south;
    pieces.push_back({cap, {{-sizes[0].width / 2, -cap_length}, {sizes[0].width / 2, 0}}});
    for (std::size_t i = 0; i < sizes.size(); ++i) {
        pieces.push_back({hall, beyond(pieces.back().floor, heading, sizes[i].length), heading, heading});
        if (i + 1 < sizes.size()) {
            const Vec2 next = heading == south ? Vec2(random.chance(0.5F) ? 1 : -1, 0) : south;
            pieces.push_back({corner, beyond(pieces.back().floor, heading, sizes[i + 1].width), heading, next});
            heading = next;
        }
    }
    pieces.push_back({cap, beyond(pieces.back().floor, heading, cap_length), heading, heading});
    return pieces;
}

std::vector<HallWall> walls_round(std::span<const HallPiece> pieces, float thickness) {
    std::vector<HallWall> walls;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        for (const Vec2 side : {Vec2(1, 0), Vec2(-1, 0), Vec2(0, 1), Vec2(0, -1)}) {
            if (is_open(pieces, i, side)) {
                continue;
            }
            GroundRect base = beyond(pieces[i].floor, side, thickness);
            // A wall that runs along X makes the joint: it fills an outer corner, and gives way at an inner one.
            for (const float end : {-1.0F, 1.0F}) {
                const Vec2 along(end, 0);
                const bool is_outer = !is_open(pieces, i, along);
                const bool is_inner = !is_outer && is_open(pieces, along == pieces[i].out ? i + 1 : i - 1, side);
                if (side.x == 0 && (is_outer || is_inner)) {
                    (end > 0 ? base.max.x : base.min.x) += (is_outer ? end : -end) * thickness;
                }
            }
            walls.push_back({i, base, -side});
        }
    }
    return walls;
}

}  // namespace enfilade
