#include "features/senses/sight.hpp"

#include <algorithm>
#include <cmath>

#include "enfilade/world/world.hpp"
#include "features/senses/lines.hpp"
#include "features/senses/surroundings.hpp"

namespace enfilade {
namespace {

using Entry = Roster::Entry;

/// Nearest first, and by id among equals.
using Rank = std::pair<float, EntityId>;

/// The first few by rank of all that it is offered.
class Shortlist {
public:
    struct Place {
        Rank rank;
        const Entry* entry = nullptr;
    };

    explicit Shortlist(int room) : room_(std::clamp<std::size_t>(room, 1, most)) {}

    [[nodiscard]] bool is_full() const { return count_ == room_; }
    [[nodiscard]] bool would_take(Rank rank) const { return !is_full() || rank < places_[count_ - 1].rank; }
    [[nodiscard]] std::span<const Place> places() const { return {places_.data(), count_}; }

    void take(Rank rank, const Entry& entry) {
        count_ = std::min(count_ + 1, room_);
        std::size_t at = count_ - 1;
        for (; at > 0 && rank < places_[at - 1].rank; --at) {
            places_[at] = places_[at - 1];
        }
        places_[at] = {rank, &entry};
    }

private:
    static constexpr std::size_t most = 32;

    std::array<Place, most> places_;
    std::size_t room_;
    std::size_t count_ = 0;
};

class Looker {
public:
    Looker(const World& world, const Roster& roster, const Outlines& outlines, const Entry& self, const Senses& senses)
        : world_(world),
          roster_(roster),
          outlines_(outlines),
          self_(self),
          senses_(senses),
          least_cosine_(sees_all_round(senses) ? -2 : std::cos(senses.field_of_view / 2)),
          eye_(sight_origin(world, self.entity, senses)),
          ahead_(forward(world.get<Transform>(self.entity).rotation)) {}

    [[nodiscard]] float distance_to(const Entry& other) const { return glm::distance(other.position, self_.position); }

    /// All but the line of sight, which costs most.
    [[nodiscard]] bool could_see(const Entry& other) const {
        const float distance = distance_to(other);
        if (other.owner == self_.owner || distance > senses_.distance) {
            return false;
        }
        const bool is_nearby = distance <= senses_.nearby;
        if ((!is_nearby && glm::dot(other.position - self_.position, ahead_) < least_cosine_ * distance) ||
            !is_among(world_, senses_.among, self_.position, other)) {
            return false;
        }
        return is_nearby || distance <= senses_.distance * senses_.in_darkness ||
               distance <= reach_of_sight(senses_, roster_.light_on(world_, other));
    }

    [[nodiscard]] bool has_line_to(const Entry& other) const {
        return std::ranges::any_of(outlines_.points_of(world_, other.entity), [&](Vec3 point) {
            return is_line_open(world_, self_.entity, eye_, other.entity, point);
        });
    }

    /// The nearest that it could see, of those that rank after `after`. The search widens until it has enough.
    [[nodiscard]] Shortlist nearest(Rank after, int count, float limit) const {
        constexpr float first_step = 6;
        Shortlist list(count);
        const float start = std::sqrt(after.first);
        for (float step = first_step, done = -1; !list.is_full() && done < limit; step *= 2) {
            const float radius = std::min(start + step, limit);
            const float inner = done < 0 ? -1 : done * done;
            const Extent box{self_.position - radius, self_.position + radius};
            roster_.each_within(self_.allegiance.faction, Attitude::attack, box, [&](const Entry& other) {
                const Vec3 offset = other.position - self_.position;
                const Rank rank(glm::dot(offset, offset), other.entity);
                if (rank.first <= radius * radius && rank.first > inner && rank > after && list.would_take(rank) &&
                    could_see(other)) {
                    list.take(rank, other);
                }
            });
            done = radius;
        }
        return list;
    }

    [[nodiscard]] const Entry* first_in_sight(const Shortlist& list) const {
        const auto places = list.places();
        const auto found = std::ranges::find_if(places, [&](const auto& place) { return has_line_to(*place.entry); });
        return found != places.end() ? found->entry : nullptr;
    }

private:
    const World& world_;
    const Roster& roster_;
    const Outlines& outlines_;
    const Entry& self_;
    const Senses& senses_;
    float least_cosine_;
    Vec3 eye_;
    Vec3 ahead_;
};

/// Half of its looks go to the nearest. The rest go on from where the last scan left off, so that no number of hidden
/// enemies masks one that is in plain sight.
const Entry* look_round(const Looker& looker, Senses& senses) {
    Awareness& knows = senses.knows;
    const Rank tried(std::exchange(knows.tried_at, 0), std::exchange(knows.tried, EntityId::none));
    const Shortlist near = looker.nearest({}, senses.most_looks / 2, senses.distance);
    if (const Entry* seen = looker.first_in_sight(near); seen != nullptr || !near.is_full()) {
        return seen;
    }
    const Shortlist far = looker.nearest(std::max(tried, near.places().back().rank),
                                         senses.most_looks - (senses.most_looks / 2), senses.distance);
    const Entry* seen = looker.first_in_sight(far);
    if (seen == nullptr && far.is_full()) {
        std::tie(knows.tried_at, knows.tried) = far.places().back().rank;
    }
    return seen;
}

}  // namespace

Vec3 sight_origin(const World& world, EntityId entity, const Senses& senses) {
    return world.get<Transform>(entity).apply({0, senses.eye_height * stature_of(world, entity), 0});
}

float reach_of_sight(const Senses& senses, float light) {
    return senses.distance * glm::mix(senses.in_darkness, 1.0F, light);
}

bool sees_all_round(const Senses& senses) {
    return senses.field_of_view >= 359.9F * degree;
}

std::vector<EntityId> enemies_in_view(const World& world, EntityId entity, const Senses& senses) {
    struct Glance {
        Roster roster;
        Outlines outlines;
    };
    auto& glance = world.cache<Glance>();
    glance.roster.gather(world);
    std::vector<EntityId> found;
    if (const Entry* self = glance.roster.find(entity)) {
        const Looker looker(world, glance.roster, glance.outlines, *self, senses);
        const Extent box{self->position - senses.distance, self->position + senses.distance};
        glance.roster.each_within(self->allegiance.faction, Attitude::attack, box, [&](const Entry& other) {
            if (looker.could_see(other)) {
                found.push_back(other.entity);
            }
        });
    }
    std::ranges::sort(found);
    return found;
}

void scan(const World& world, const Roster& roster, const Outlines& outlines, const Entry& self, Senses& senses) {
    const Looker looker(world, roster, outlines, self, senses);
    Awareness& knows = senses.knows;
    const Entry* seen = knows.sees() ? roster.find(knows.seen) : nullptr;
    if (seen == nullptr || !looker.could_see(*seen) || !looker.has_line_to(*seen)) {
        seen = look_round(looker, senses);
    } else if (senses.distraction > 0) {
        const float limit = senses.distraction * looker.distance_to(*seen);
        const Entry* nearer = looker.first_in_sight(looker.nearest({}, senses.most_looks / 2, limit));
        seen = nearer != nullptr ? nearer : seen;
    }
    knows.seen = seen != nullptr ? seen->entity : EntityId::none;
    if (seen != nullptr) {
        knows.enemy = seen->owner;
        knows.place = world.get<Transform>(seen->owner).position;
        knows.at = world.level_ticks();
    }
}

}  // namespace enfilade
