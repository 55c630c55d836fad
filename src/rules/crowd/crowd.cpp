#include "enfilade/rules/crowd/crowd.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "rules/crowd/steering.hpp"

namespace enfilade {
namespace {

constexpr float least_cell = 1;
/// Feet that are further apart in height than this are on different floors.
constexpr float storey = 1.6F;

Vec2 plan_of(const CrowdMember& member) {
    return {member.position.x, member.position.z};
}

}  // namespace

void Footwork::describe(Fields<Footwork>& fields) {
    fields.call("footwork", "How someone is making their way through a crowd.");
    fields.add("drive", &Footwork::drive, "What their legs give them.").unit(Quantity::speed).range(-1e4, 1e4);
    fields.add("held_up", &Footwork::held_up, "By those who stand.").unit(Quantity::time).range(0, 1e3);
    fields.add("mark", &Footwork::mark, "How far they then had to go.").unit(Quantity::length);
    fields.add("stalled", &Footwork::stalled, "In trying to go round.").unit(Quantity::time).range(0, 1e3);
    fields.add("passes_left", &Footwork::passes_left, "The side that they chose to pass on.");
}

glm::ivec2 Crowd::cell_at(Vec2 place) const {
    return {glm::clamp((place - origin_) / cell_, Vec2(0), Vec2(cells_ - 1))};
}

void Crowd::gather(std::span<const CrowdMember> members) {
    origin_ = members.empty() ? Vec2(0) : plan_of(members[0]);
    Vec2 far = origin_;
    widest_ = 0;
    for (const CrowdMember& member : members) {
        origin_ = glm::min(origin_, plan_of(member));
        far = glm::max(far, plan_of(member));
        widest_ = std::max(widest_, member.radius);
    }
    // However far apart they are, there are only so many cells for each member.
    const Vec2 size = far - origin_;
    const auto most_cells = static_cast<float>((8 * members.size()) + 1);
    cell_ = std::max({least_cell, std::sqrt(size.x / most_cells) * std::sqrt(size.y), (size.x + size.y) / most_cells});
    cells_ = glm::ivec2(size / cell_) + 1;

    starts_.assign((static_cast<std::size_t>(cells_.x) * cells_.y) + 1, 0);
    places_.resize(members.size());
    for (std::size_t i = 0; i < members.size(); ++i) {
        const glm::ivec2 cell = cell_at(plan_of(members[i]));
        places_[i] = (cell.y * cells_.x) + cell.x;
        ++starts_[places_[i]];
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    sorted_.resize(members.size());
    for (std::size_t i = members.size(); i-- > 0;) {
        places_[i] = --starts_[places_[i]];
        sorted_[places_[i]] = members[i];
    }
}

CrowdStep Crowd::stride(std::size_t member, float seconds) const {
    const std::uint32_t own = places_[member];
    const CrowdMember& self = sorted_[own];
    if (self.fixed) {
        return {};
    }
    CrowdSteering steering(self, seconds);
    const Vec2 here = plan_of(self);
    const Vec2 focus = here + steering.focus();
    const float range = steering.range();
    const glm::ivec2 first = cell_at(focus - (range + widest_));
    const glm::ivec2 last = cell_at(focus + (range + widest_));
    for (int row = first.y; row <= last.y; ++row) {
        const std::uint32_t end = starts_[(row * cells_.x) + last.x + 1];
        for (std::uint32_t i = starts_[(row * cells_.x) + first.x]; i < end; ++i) {
            const CrowdMember& other = sorted_[i];
            const Vec2 off = plan_of(other) - focus;
            if (glm::dot(off, off) < (range + other.radius) * (range + other.radius) && i != own &&
                std::abs(other.position.y - self.position.y) < storey) {
                steering.notice(other, plan_of(other) - here, own < i);
            }
        }
    }
    return steering.decide();
}

}  // namespace enfilade
