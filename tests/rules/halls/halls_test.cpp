#include "enfilade/rules/halls/halls.hpp"

#include <algorithm>

#include <gtest/gtest.h>

namespace enfilade::test {
namespace {

/// Far under what can be seen, and over the rounding of a float some hundred metres out.
constexpr float hair = 1e-3F;

bool overlap(const GroundRect& a, const GroundRect& b) {
    return a.min.x + hair < b.max.x && b.min.x + hair < a.max.x && a.min.y + hair < b.max.y && b.min.y + hair < a.max.y;
}

double shared_area(const GroundRect& a, const GroundRect& b) {
    return std::max(0.0, double{std::min(a.max.x, b.max.x)} - std::max(a.min.x, b.min.x)) *
           std::max(0.0, double{std::min(a.max.y, b.max.y)} - std::max(a.min.y, b.min.y));
}

void expect_joined(const HallPiece& from, const HallPiece& to) {
    const int along = from.out.x != 0 ? 0 : 1;
    const int across = 1 - along;
    EXPECT_EQ(from.out, to.in);
    EXPECT_TRUE(to.in == Vec2(0, 1) || to.in == Vec2(1, 0) || to.in == Vec2(-1, 0));
    EXPECT_EQ((from.out[along] > 0 ? from.floor.max : from.floor.min)[along],
              (from.out[along] > 0 ? to.floor.min : to.floor.max)[along]);
    EXPECT_EQ(from.floor.min[across], to.floor.min[across]);
    EXPECT_EQ(from.floor.max[across], to.floor.max[across]);
}

/// Nothing overlaps, so the band round a floor has no gap if the parts within it add up to its area.
void expect_sealed(std::span<const HallPiece> pieces, float thickness) {
    std::vector<GroundRect> parts;
    for (const HallPiece& piece : pieces) {
        parts.push_back(piece.floor);
    }
    for (const HallWall& wall : walls_round(pieces, thickness)) {
        parts.push_back(wall.base);
    }
    for (auto part = parts.begin(); part != parts.end(); ++part) {
        EXPECT_TRUE(std::none_of(parts.begin(), part, [&](const GroundRect& other) { return overlap(*part, other); }));
    }
    for (const HallPiece& piece : pieces) {
        const GroundRect band{piece.floor.min - thickness, piece.floor.max + thickness};
        double covered = 0;
        for (const GroundRect& part : parts) {
            covered += shared_area(band, part);
        }
        EXPECT_NEAR(covered, shared_area(band, band), thickness * thickness / 10);
    }
}

TEST(Halls, AThousandRunsOfMixedWidthsAreConnectedSealedAndFreeOfOverlaps) {
    std::array<int, 2> turns{};
    for (std::uint64_t seed = 0; seed < 1000 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        Random random{seed};
        std::vector<HallSize> sizes(1 + random.below(9));
        for (HallSize& size : sizes) {
            size = {random.between(0.5F, random.chance(0.2F) ? 60 : 9), random.between(4, 25)};
        }
        const std::vector<HallPiece> pieces = lay_halls(sizes, 3, random);
        ASSERT_EQ(pieces.size(), (2 * sizes.size()) + 1);
        EXPECT_EQ(pieces.front().kind, HallPiece::Kind::cap);
        EXPECT_EQ(pieces.back().kind, HallPiece::Kind::cap);
        for (std::size_t i = 0; i < sizes.size(); ++i) {
            const HallPiece& hall = pieces[(2 * i) + 1];
            EXPECT_NEAR(hall.width(), sizes[i].width, hair);
            EXPECT_NEAR(hall.length(), sizes[i].length, hair);
            expect_joined(pieces[2 * i], hall);
            expect_joined(hall, pieces[(2 * i) + 2]);
            turns.at(hall.in.x > 0 ? 1 : 0) += hall.in.x != 0 ? 1 : 0;
        }
        expect_sealed(pieces, random.between(0.2F, 2));
    }
    EXPECT_NEAR(turns[0], turns[1], 200);
}

TEST(HallFloor, KeepsObstaclesOffTheWayTheWallsAndEachOther) {
    const std::vector<HallPiece> pieces = lay_halls(std::array{HallSize{6, 10}}, 3, {});
    HallFloor floor(pieces, 1.2F);
    EXPECT_TRUE(floor.has_room(1, {1.2F, 5}, 0.5F, true));
    EXPECT_FALSE(floor.has_room(1, {1, 5}, 0.5F, true));
    EXPECT_TRUE(floor.has_room(1, {0, 5}, 0.5F, false));
    EXPECT_FALSE(floor.has_room(1, {2.6F, 5}, 0.5F, false));
    EXPECT_TRUE(floor.is_clear(1, {{0.7F, 4}, {3, 5}}));
    EXPECT_FALSE(floor.is_clear(1, {{0.5F, 4}, {3, 5}}));

    floor.take(1, {2, 5}, 0.5F, true);
    EXPECT_FALSE(floor.has_room(1, {2, 5.9F}, 0.5F, false));
    EXPECT_FALSE(floor.can_stand(1, {1.3F, 5}, 0.3F));
    EXPECT_FALSE(floor.can_stand(1, {-2.8F, 5}, 0.3F));
    EXPECT_TRUE(floor.can_stand(1, {0, 10}, 0.3F));
}

}  // namespace
}  // namespace enfilade::test
