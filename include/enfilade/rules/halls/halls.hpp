#pragma once

#include <span>

#include "enfilade/core/random.hpp"

/// A run of halls on the ground plan. A `Vec2` is X and Z, and south is +Z.
namespace enfilade {

/// The limits of a hall's width.
inline constexpr float narrowest_hall = 0.5F;
inline constexpr float widest_hall = 100;
/// For `Field::words`: narrow, normal, wide and extra wide.
inline constexpr std::array<Field::Word, 4> hall_widths{
    {{"narrow", 3}, {"normal", 4.5}, {"wide", 6.5}, {"extra_wide", 9}}};

/// A rectangle square to the axes. `distance_to` is 0 within it.
struct GroundRect {
    Vec2 min{0};
    Vec2 max{0};

    [[nodiscard]] Vec2 centre() const { return (min + max) / 2.0F; }
    [[nodiscard]] Vec2 size() const { return max - min; }
    [[nodiscard]] float distance_to(Vec2 point) const { return glm::distance(point, glm::clamp(point, min, max)); }
};

/// One rectangle of a run's floor.
struct HallPiece {
    enum class Kind { hall, corner, cap };

    Kind kind = Kind::hall;
    GroundRect floor;
    /// The headings on which it is entered and left: unit steps along an axis. Only a corner's differ.
    Vec2 in{0, 1};
    Vec2 out{0, 1};

    /// Across `in`.
    [[nodiscard]] float width() const { return in.x == 0 ? floor.size().x : floor.size().y; }
    /// Along `in`.
    [[nodiscard]] float length() const { return in.x == 0 ? floor.size().y : floor.size().x; }
    /// A place so far from the middle of its entrance, and so far to the right.
    [[nodiscard]] Vec2 at(float along, float right = 0) const {
        return floor.centre() + in * (along - (length() / 2)) + Vec2(-in.y, in.x) * right;
    }
};

/// What is asked of one hall.
struct HallSize {
    float width = 4;
    /// At least twice the walls' thickness, or they would overlap those of the next hall but one.
    float length = 16;
};

/// In walking order: a cap, then halls with a corner between each two, then a cap. So hall N is piece 2N + 1. The first
/// heads south from the origin, the second east or west, the third south again, and so the run never meets itself.
[[nodiscard]] std::vector<HallPiece> lay_halls(std::span<const HallSize> sizes, float cap_length, Random random);

/// One straight wall, and the piece that it bounds.
struct HallWall {
    std::size_t piece = 0;
    /// It lies wholly outside the floor.
    GroundRect base;
    /// Toward the floor.
    Vec2 inward{0};
};

/// They seal the run, and no two overlap.
[[nodiscard]] std::vector<HallWall> walls_round(std::span<const HallPiece> pieces, float thickness);

/// The floor of a run as it is furnished. It must not outlive the pieces.
class HallFloor {
public:
    /// It begins with a way kept clear along the middle of every piece.
    HallFloor(std::span<const HallPiece> pieces, float way_width);

    /// Keeps obstacles this far from a line, such as one of sight.
    void keep_clear(std::size_t piece, Vec2 from, Vec2 to, float margin);
    /// Whether a circle could stand in a piece, off its walls and off what is there. An `obstacle` must keep off the
    /// clear lines too.
    [[nodiscard]] bool has_room(std::size_t piece, Vec2 centre, float radius, bool obstacle) const;
    /// For what hangs on a wall: whether a rectangle keeps off the clear lines.
    [[nodiscard]] bool is_clear(std::size_t piece, const GroundRect& area) const;
    /// Notes that a circle is occupied, whether or not it had room.
    void take(std::size_t piece, Vec2 centre, float radius, bool obstacle);

    /// Whether someone can stand there, in a piece or one next to it.
    [[nodiscard]] bool can_stand(std::size_t piece, Vec2 centre, float radius) const;

private:
    struct Line {
        Vec2 from;
        Vec2 to;
        float margin;
    };
    struct Taken {
        Vec2 centre;
        float radius;
        bool obstacle;
    };
    struct Room {
        std::vector<Line> lines;
        std::vector<Taken> taken;
    };

    std::span<const HallPiece> pieces_;
    std::vector<Room> rooms_;
};

}  // namespace enfilade
