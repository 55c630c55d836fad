#pragma once

#include <array>

#include "enfilade/rules/crowd/crowd.hpp"

namespace enfilade {

/// One member's choice of a stride: it is shown each neighbour, and then decides.
class CrowdSteering {
public:
    CrowdSteering(const CrowdMember& self, float seconds);

    /// Neighbours matter if they reach into a circle, which lies mostly ahead: its centre from the member, and its
    /// radius.
    [[nodiscard]] Vec2 focus() const { return ahead_ * (sight_ / 3); }
    [[nodiscard]] float range() const { return self_.radius + (sight_ * 2 / 3); }
    /// `earlier` breaks ties, and must be the opposite when the other is shown this one.
    void notice(const CrowdMember& other, Vec2 offset, bool earlier);
    [[nodiscard]] CrowdStep decide() const;

private:
    /// The directions that one who stands takes up: those within an angle of `toward`.
    struct Shadow {
        Vec2 toward;
        float cosine;
        float sine;
    };
    /// It may close on a neighbour no faster than this.
    struct Limit {
        Vec2 toward;
        float speed;
    };
    static constexpr std::size_t room = 16;

    void keep_distance(const CrowdMember& other, Vec2 toward, float gap, bool earlier);
    void sidestep(const CrowdMember& other, Vec2 offset, float reach);
    void note_progress(Footwork& footwork, bool hindered) const;
    [[nodiscard]] Vec2 edge_of_shadows(float side) const;
    [[nodiscard]] Vec2 way_round(Footwork& footwork) const;

    const CrowdMember& self_;
    float seconds_;
    float speed_;
    Vec2 ahead_;
    float sight_;
    Vec2 swerve_{0};
    Vec2 jostle_{0};
    std::array<Shadow, room> shadows_;
    std::array<Limit, room> limits_;
    /// Someone stands straight ahead whom it means to push aside.
    bool pushes_ = false;
    std::size_t shadow_count_ = 0;
    std::size_t limit_count_ = 0;
};

}  // namespace enfilade
