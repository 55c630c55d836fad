#include "rules/crowd/steering.hpp"

#include <algorithm>
#include <cmath>

namespace enfilade {
namespace {

/// What it likes to leave between itself and another as it passes.
constexpr float elbow_room = 0.1F;
/// How many seconds ahead it sees a collision coming, and in how many it would close a gap.
constexpr float foresight = 1.5F;
constexpr float headway = 0.2F;
/// The share of its speed with which it presses on one who should give way.
constexpr float insistence = 0.3F;
/// For how many seconds it tries a way round those who stand, if that gets it nowhere.
constexpr float patience = 0.5F;
constexpr float acceleration = 20;
constexpr float braking = 30;
constexpr float fastest_jostle = 3;

Vec2 right_of(Vec2 direction) {
    return {-direction.y, direction.x};
}

Vec2 at_most(Vec2 vector, float length) {
    const float squared = glm::dot(vector, vector);
    return squared > length * length ? vector * (length / std::sqrt(squared)) : vector;
}

bool stands(const CrowdMember& member) {
    return member.wanted == Vec2(0);
}

bool dwarfs(const CrowdMember& one, const CrowdMember& other) {
    return one.radius > 1.5F * other.radius;
}

bool gives_way(const CrowdMember& self, const CrowdMember& other, bool earlier) {
    if (other.fixed || dwarfs(other, self)) {
        return true;
    }
    if (dwarfs(self, other)) {
        return false;
    }
    if (stands(self) != stands(other)) {
        return stands(self);
    }
    return self.remaining != other.remaining ? self.remaining > other.remaining : !earlier;
}

}  // namespace

CrowdSteering::CrowdSteering(const CrowdMember& self, float seconds)
    : self_(self),
      seconds_(seconds),
      speed_(glm::length(self.wanted)),
      ahead_(speed_ > 0 ? self.wanted / speed_ : Vec2(0)),
      sight_(speed_ > 0 ? std::clamp(0.6F * glm::length(self.velocity), 1.2F, 2.5F) : 0) {}

void CrowdSteering::notice(const CrowdMember& other, Vec2 offset, bool earlier) {
    const float reach = self_.radius + other.radius;
    const float near = reach + (glm::dot(offset, ahead_) > 0 ? headway * speed_ : 0);
    const bool heeded = speed_ > 0 && (other.fixed || !dwarfs(self_, other));
    if (heeded && !stands(other)) {
        sidestep(other, offset, reach + elbow_room);
    }
    if (glm::dot(offset, offset) >= near * near && !stands(other)) {
        return;
    }
    const float distance = glm::length(offset);
    const float gap = distance - reach;
    const Vec2 toward = distance > 1e-4F ? offset / distance : Vec2(0.8F, 0.6F) * (earlier ? 1.0F : -1.0F);
    if (distance < near) {
        keep_distance(other, toward, gap, earlier);
    }
    if (heeded && stands(other) && gap < self_.remaining && shadow_count_ < room && glm::dot(toward, ahead_) > -0.5F) {
        const float sine = std::min((reach + elbow_room) / std::max(distance, 1e-4F), 0.98F);
        const Shadow shadow{toward, std::sqrt(1 - (sine * sine)), sine};
        if (other.fixed || dwarfs(other, self_) || self_.footwork.held_up < patience) {
            shadows_[shadow_count_++] = shadow;
        } else {
            pushes_ = pushes_ || glm::dot(toward, ahead_) > shadow.cosine;
        }
    }
}

void CrowdSteering::keep_distance(const CrowdMember& other, Vec2 toward, float gap, bool earlier) {
    const bool yields = gives_way(self_, other, earlier);
    if (gap < 0) {
        const float least_share = dwarfs(self_, other) ? 0 : 0.2F;
        const float share = yields ? 0.5F : least_share;
        jostle_ += toward * (gap * (other.fixed ? 1 : share));
    }
    const float leaving = glm::dot(other.velocity, toward);
    const float slack = yields ? leaving : std::max(leaving, 0.0F) + (insistence * std::min(speed_, 3.0F));
    const float most = (std::max(gap, 0.0F) / headway) + slack;
    if (most < speed_ && limit_count_ < room) {
        limits_[limit_count_++] = {toward, most};
    }
}

void CrowdSteering::sidestep(const CrowdMember& other, Vec2 offset, float reach) {
    // One who is only held up on the same way is queued behind, rather than overtaken.
    const Vec2 closing = self_.wanted - ((other.velocity + other.wanted) / 2.0F);
    const float squared = glm::dot(closing, closing);
    const float approach = glm::dot(offset, closing);
    if (approach <= 0 || approach >= foresight * squared || glm::dot(offset, ahead_) <= 0) {
        return;
    }
    const Vec2 right = right_of(closing) / std::sqrt(squared);
    const float miss = glm::dot(offset, right);
    if (std::abs(miss) < reach) {
        // When it is nearly even, both keep to their right.
        const float side = miss < 0.2F * reach ? 1 : -1;
        swerve_ += right * ((miss + (side * reach)) * 0.6F / std::max(approach / squared, 0.25F));
    }
}

// Turns to one side until nobody stands in the way. Zero if that would mean turning back.
Vec2 CrowdSteering::edge_of_shadows(float side) const {
    Vec2 way = ahead_;
    const auto shadows = std::span(shadows_).first(shadow_count_);
    for (std::size_t turns = 0; turns <= shadows.size() && glm::dot(way, ahead_) > -0.5F; ++turns) {
        const auto found = std::ranges::find_if(
            shadows, [&](const Shadow& shadow) { return glm::dot(way, shadow.toward) > shadow.cosine + 1e-4F; });
        if (found == shadows.end()) {
            return way;
        }
        way = (found->toward * found->cosine) + (right_of(found->toward) * (side * found->sine));
    }
    return Vec2(0);
}

void CrowdSteering::note_progress(Footwork& footwork, bool hindered) const {
    constexpr float longest = 60;
    if (footwork.held_up == 0 || self_.remaining < footwork.mark - (0.3F * patience * speed_)) {
        // If pushing gets it on, it keeps pushing.
        footwork.held_up = pushes_ ? patience : 0;
        footwork.mark = self_.remaining;
    }
    footwork.held_up = std::clamp(footwork.held_up + (hindered ? seconds_ : -seconds_ / 2), 0.0F, longest);
}

Vec2 CrowdSteering::way_round(Footwork& footwork) const {
    const Vec2 right = edge_of_shadows(1);
    note_progress(footwork, pushes_ || right != ahead_);
    if (right == ahead_) {
        footwork.stalled = 0;
        return ahead_;
    }
    // It cannot see walls, so when one side gets it nowhere it tries the other.
    const bool first_try = footwork.stalled < patience;
    const Vec2 left = edge_of_shadows(-1);
    if (first_try) {
        const Vec2 leaning = ahead_ + (footwork.drive / speed_);
        footwork.passes_left = right == Vec2(0) || (left != Vec2(0) && glm::dot(left - right, leaning) > 0);
    }
    const Vec2 round = footwork.passes_left == first_try ? left : right;
    const Vec2 way = round == Vec2(0) ? ahead_ : round;
    if (glm::dot(self_.velocity, way) < 0.4F * speed_) {
        footwork.stalled = std::fmod(footwork.stalled + seconds_, 2 * patience);
    }
    return way;
}

CrowdStep CrowdSteering::decide() const {
    Footwork footwork = self_.footwork;
    Vec2& drive = footwork.drive;
    if (speed_ > 0) {
        const Vec2 velocity = at_most((way_round(footwork) * speed_) + at_most(swerve_, speed_), speed_);
        drive += at_most(velocity - drive, acceleration * seconds_);
    } else {
        footwork = {drive - at_most(drive, braking * seconds_)};
    }
    Vec2 allowed = drive;
    for (const Limit& limit : std::span(limits_).first(speed_ > 0 ? limit_count_ : 0)) {
        allowed -= limit.toward * std::max(glm::dot(allowed, limit.toward) - limit.speed, 0.0F);
    }
    allowed = at_most(allowed, std::max(speed_, glm::length(drive)));
    return {(allowed * seconds_) + at_most(jostle_, fastest_jostle * seconds_), footwork};
}

}  // namespace enfilade
