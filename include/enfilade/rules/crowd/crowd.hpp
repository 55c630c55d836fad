#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "enfilade/core/describe.hpp"

/// How those who walk keep out of each other's way. It knows no walls: the host keeps each step on its ground.
/// A `Vec2` lies on the ground plan, as (x, z).
namespace enfilade {

/// All that a member carries from one stride to the next.
struct Footwork {
    /// The velocity that its legs give it.
    Vec2 drive{0};
    /// For how many seconds those who stand have kept it from getting on, and how far it had to go when that began.
    float held_up = 0;
    float mark = 0;
    /// For how many seconds it has failed even to move round them.
    float stalled = 0;
    bool passes_left = false;

    static void describe(Fields<Footwork>& fields);
};

/// One walker, as the host has it at the start of a step.
struct CrowdMember {
    /// Of its feet. Those on different floors do not meet.
    Vec3 position{0};
    float radius = 0.3F;
    /// How it really moved in the last step.
    Vec2 velocity{0};
    /// The velocity that it would take if it were alone. Zero if it stands.
    Vec2 wanted{0};
    /// How far it has yet to go. Of two alike in size, the one with less goes first, so no two wait for each other.
    float remaining = 0;
    Footwork footwork;
    /// Nothing pushes it aside.
    bool fixed = false;
};

/// What one walker does. The host keeps its `footwork` for the next step.
struct CrowdStep {
    /// How far to move: by its own drive, and by being jostled.
    Vec2 step{0};
    Footwork footwork;
};

/// Everyone as they are at the start of a step. It keeps its memory, and nothing else, from one step to the next.
class Crowd {
public:
    /// Positions must be finite.
    void gather(std::span<const CrowdMember> members);

    /// What the member with this index does. Calls may come in any order and from any threads.
    [[nodiscard]] CrowdStep stride(std::size_t member, float seconds) const;

private:
    [[nodiscard]] glm::ivec2 cell_at(Vec2 place) const;

    Vec2 origin_{0};
    float cell_ = 1;
    glm::ivec2 cells_{1};
    float widest_ = 0;
    /// Cell by cell, row by row.
    std::vector<CrowdMember> sorted_;
    /// Where each cell's run of `sorted_` starts, and where the last one ends.
    std::vector<std::uint32_t> starts_;
    /// Where each member is in `sorted_`.
    std::vector<std::uint32_t> places_;
};

}  // namespace enfilade
