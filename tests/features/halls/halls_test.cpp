#include "features/halls/halls.hpp"

#include <algorithm>

#include <gmock/gmock.h>

#include "enfilade/features/player/player.hpp"
#include "enfilade/world/solids.hpp"
#include "support/scene.hpp"
#include "support/soak.hpp"
#include "world/scenery.hpp"

namespace enfilade::test {
namespace {

using testing::HasSubstr;

constexpr std::string_view cellar = R"(
[prefab]
slab.block = { shape = "box", size = [1, 0.2, 6] }
wall.block = { shape = "box", size = [0.4, 3, 6] }
crate = { position = [0, 1, 0], block = { shape = "box", size = [0.7, 2, 0.5] } }
locker = { position = [0, 1, -0.3], block = { shape = "box", size = [0.8, 2, 0.6] } }
pebble.block = { shape = "box", size = [0.02, 0.02, 0.02] }
shell.block = { shape = "box", size = [0.02, 0.02, 0.02] }
[hall_contents.stores]
obstacles = { prefabs = { crate = 1 }, density = 0.15 }
wall_pieces = { prefabs = { locker = 1 }, density = 0.1 }
[hall_preset.cellar]
halls = [{ floor = "slab", wall = "wall", ceiling = "slab" }]
ceiling = true
contents = "stores"
)";

Vec3 raised(Vec2 point, float height) {
    return {point.x, height, point.y};
}

/// The triangles of what is drawn or solid in one piece.
class Obstructions {
public:
    Obstructions(const Content& content, std::span<const Placement> placements) {
        for (const Placement& placement : placements) {
            add(solid_triangles(content, placement));
            if (const ModelId model = placement.source->get<Appearance>().model) {
                for (const Model::Piece& piece : content[model].prepared<Model>()->pieces) {
                    Mesh placed;
                    append(placed, piece.mesh, transform_of(placement).matrix());
                    std::vector<Vec3> corners;
                    corners.reserve(placed.indices.size());
                    for (const std::uint32_t index : placed.indices) {
                        corners.push_back(placed.vertices[index].position);
                    }
                    add(corners);
                }
            }
        }
    }

    /// By Möller and Trumbore's test.
    [[nodiscard]] bool block(Vec3 from, Vec3 to) const {
        const Vec3 low = glm::min(from, to);
        const Vec3 high = glm::max(from, to);
        return std::ranges::any_of(faces_, [&](const Face& face) {
            if (face.high.x < low.x || face.low.x > high.x || face.high.z < low.z || face.low.z > high.z ||
                face.high.y < low.y || face.low.y > high.y) {
                return false;
            }
            const Vec3 p = glm::cross(to - from, face.second);
            const Vec3 q = glm::cross(from - face.corner, face.first);
            const Vec3 hit = Vec3(glm::dot(from - face.corner, p), glm::dot(to - from, q), glm::dot(face.second, q)) /
                             glm::dot(face.first, p);
            return hit.x >= -1e-4F && hit.y >= -1e-4F && hit.x + hit.y <= 1.0001F && hit.z >= 0 && hit.z <= 1;
        });
    }

private:
    struct Face {
        Vec3 corner;
        Vec3 first;
        Vec3 second;
        Vec3 low;
        Vec3 high;
    };

    void add(std::span<const Vec3> corners) {
        for (; !corners.empty(); corners = corners.subspan(3)) {
            const Vec3 a = corners[0];
            const Vec3 b = corners[1];
            const Vec3 c = corners[2];
            faces_.push_back({a, b - a, c - a, glm::min(a, glm::min(b, c)), glm::max(a, glm::max(b, c))});
        }
    }

    std::vector<Face> faces_;
};

void expect_a_way_through(const HallPiece& piece, const Obstructions& things) {
    const Vec2 middle = piece.floor.centre();
    for (const Vec2 end : {piece.at(0), middle + piece.out * piece.floor.size() / 2.0F}) {
        const Vec2 way = glm::normalize(end - middle);
        const Vec2 aside = Vec2(-way.y, way.x) * 0.45F;
        for (const float height : {0.3F, 1.7F}) {
            EXPECT_FALSE(things.block(raised(middle + aside, height), raised(end + aside, height)));
            EXPECT_FALSE(things.block(raised(middle - aside, height), raised(end - aside, height)));
        }
    }
    EXPECT_TRUE(things.block(raised(middle, 0.05F), raised(middle, -0.05F))) << "there is no floor";
}

void expect_walls_and_targets(const HallPiece& hall, const Obstructions& things, Random& random) {
    const float along = random.between(2.1F, hall.length() - 2.1F);
    for (const float side : {-0.5F, 0.5F}) {
        EXPECT_TRUE(things.block(raised(hall.at(along, side * (hall.width() - 0.02F)), 1),
                                 raised(hall.at(along, side * (hall.width() + 0.02F)), 1)))
            << "there is no wall";
    }
    const Vec3 eye = raised(hall.at(TargetGrid::viewpoint), 1.65F);
    const Vec2 arm = Vec2(-hall.in.y, hall.in.x) * 0.45F;
    for (int cell = 0; cell < 9; ++cell) {
        const Vec2 place = TargetGrid().place_of(hall, cell);
        for (const Vec3 point :
             {raised(place, 0.25F), raised(place, 1.85F), raised(place + arm, 1.2F), raised(place - arm, 1.2F)}) {
            EXPECT_FALSE(things.block(eye, point)) << "cell " << cell << " at " << point.y << " m";
        }
    }
}

/// Returns how many things stand in them.
std::size_t expect_sound_halls(const Content& content, std::string_view preset, std::uint64_t seed, Halls halls) {
    halls.preset = *content.find<HallPresetId>(preset);
    halls.lengths = {12, 14};
    const BuiltHalls built = build_halls(content, halls, seed, TargetGrid());
    Random random{seed};
    std::size_t count = 0;
    for (std::size_t i = 1; i + 1 < built.pieces.size(); ++i) {
        SCOPED_TRACE(testing::Message() << preset << ", seed " << seed << ", piece " << i);
        const Obstructions things(content, built.placements[i]);
        expect_a_way_through(built.pieces[i], things);
        if (i % 2 == 1) {
            expect_walls_and_targets(built.pieces[i], things, random);
        }
        count += built.placements[i].size();
    }
    return count;
}

TEST(BuiltHalls, InAThousandSeedsNothingBlocksTheWayOrHidesATarget) {
    const auto game = make_game(cellar);
    std::size_t things = 0;
    for (std::uint64_t seed = 0; seed < 1000 && !HasFailure(); ++seed) {
        Random random = Random{seed}.fork("widths");
        const Halls halls{.count = seed % 8 == 0 ? 3 : 1, .widths = {random.between(2, 9), random.between(2, 9)}};
        things += expect_sound_halls(*game->content, "cellar", seed, halls);
    }
    // A bare hall has eight tiles.
    EXPECT_GT(things, 20'000);
}

TEST(BuiltHalls, NoShippedPresetBlocksTheWayOrHidesATarget) {
    const auto game = make_game("", Base::shipped);
    for (const std::string_view preset : {"alley", "forest", "abandoned"}) {
        for (int seed = 0; seed < rounds(2, 100) && !HasFailure(); ++seed) {
            expect_sound_halls(*game->content, preset, seed, {.count = 5, .widths = {3, 9, 2, 6.5F, 4.5F}});
        }
    }
}

TEST(BuiltHalls, ALevelOfThemIsWalkedFromEndToEndAndGoesOnExactlyFromASave) {
    const auto game = make_game(std::string(cellar) + R"(
[level.test]
halls = { preset = "cellar", count = 4, widths = ["narrow", "extra_wide", 2], lengths = [6, 9], start = "me", end = "goal" }
objects = { me.player = {}, goal = {} }
)");
    TestScene plain(game, 5);
    TestScene saved(game, 5);
    const BuiltHalls built = build_halls(*game->content, plain.world().level().get<Halls>(), 5);
    EXPECT_EQ(built.pieces[3].width(), 9);
    for (const HallPiece& piece : built.pieces) {
        const auto way = [&] { return raised(piece.floor.centre(), plain.position("me").y) - plain.position("me"); };
        for (int tick = 0; tick < 5 * ticks_per_second && glm::length(way()) > 0.15F; ++tick) {
            const Command command{.move = {0, 1}, .turn = {wrap_angle(yaw_of(way()) - plain.get<Stance>("me").yaw), 0}};
            plain.run(1, command);
            saved.run(1, command);
        }
        saved.reload();
        ASSERT_EQ(saved.play.hash(), plain.play.hash());
    }
    EXPECT_LT(glm::distance(plain.position("me"), plain.position("goal")), 0.2F);
    EXPECT_GT(plain.position("goal").z, 12);
    EXPECT_NE(TestScene(game, 6).position("goal"), plain.position("goal"));
}

TEST(DensityArea, StrewsItsOwnAssortmentByWeightWithinItselfInHallsOrOutOfThem) {
    for (const std::string_view halls : {"", "halls = { preset = 'cellar', count = 1, widths = [20], lengths = 30 }"}) {
        TestScene scene(std::string(cellar) + "[level.test]\n" + std::string(halls) + R"(
[level.test.objects.patch]
position = [5, 0.5, 15]
rotation = [0, 90, 0]
density_area = { size = [20, 1, 5], density = 4, prefabs = { pebble = 3, shell = 1 } }
)");
        const Extent patch{{2.5F, -1e-3F, 5}, {7.5F, 1, 25}};
        std::map<std::string, int> inside;
        std::map<std::string, int> outside;
        for (const Placement& placement : placements_of(scene.world())) {
            ++(patch.contains(transform_of(placement).position) ? inside : outside)[placement.source->name()];
        }
        EXPECT_NEAR(inside["pebble"] + inside["shell"], 400, 20) << halls;
        EXPECT_NEAR(inside["shell"], 100, 25);
        EXPECT_EQ(outside["pebble"] + outside["shell"] + inside["crate"], 0);
        EXPECT_EQ(outside["crate"] > 50, !halls.empty());
    }
}

TEST(HallPreset, RefusesTilesThatWouldLeaveGaps) {
    EXPECT_THAT(problems_in(std::string(cellar) + R"(
[hall_preset.ruin]
ceiling = true
halls = [{ floor = "crate", wall = "wall", ceiling = "slab" }, { floor = "slab", wall = "locker" }]
)"),
                testing::UnorderedElementsAre(HasSubstr("1 m wide"), HasSubstr("needs a ceiling"),
                                              HasSubstr("as thick and as high")));
}

}  // namespace
}  // namespace enfilade::test
