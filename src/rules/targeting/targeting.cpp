#include "enfilade/rules/targeting/targeting.hpp"

#include <algorithm>
#include <cmath>

namespace enfilade {
namespace {

/// Where a scanner can look.
class Outlook {
public:
    Outlook(const Scanner& scanner, const Transform& place)
        : scanner_(scanner), eye_(place.apply(scanner.eye)), to_own_(glm::inverse(place.rotation)) {}

    [[nodiscard]] Vec3 eye() const { return eye_; }

    /// Whether any of a ball is in range and within the yaw arc.
    [[nodiscard]] bool may_cover(Vec3 point, float radius) const {
        const float distance = glm::distance(point, eye_);
        const bool is_in_range = distance - radius <= scanner_.range && distance + radius >= scanner_.least_range;
        if (!is_in_range) {
            return false;
        }
        constexpr float turn = 360 * degree;
        const float width = scanner_.yaw.y - scanner_.yaw.x;
        if (width >= turn) {
            return true;
        }
        const Vec3 way = to_own_ * (point - eye_);
        const float middle = (scanner_.yaw.x + scanner_.yaw.y) / 2;
        const float across = glm::length(Vec2(way.x, way.z));
        return across <= radius || std::abs(std::remainder(std::atan2(-way.x, -way.z) - middle, turn)) <=
                                       (width / 2) + std::asin(radius / across);
    }

    [[nodiscard]] bool covers(Vec3 point) const {
        const Vec3 way = to_own_ * (point - eye_);
        const float pitch = std::clamp(std::atan2(way.y, glm::length(Vec2(way.x, way.z))), -90 * degree, 90 * degree);
        return pitch >= scanner_.pitch.x && pitch <= scanner_.pitch.y && may_cover(point, 0);
    }

private:
    const Scanner& scanner_;
    Vec3 eye_;
    Quat to_own_;
};

/// A target's precedence when `seen` is its best subtarget in sight, so that what is wanted but hidden counts for
/// nothing.
int precedence_as_seen(const ScanRank& entry, const Priorities& priorities, std::span<const Vicinity::Spot> spots,
                       const Vicinity::Spot& seen) {
    if (entry.by_tags >= 0 || precedence_of(priorities, spots.front().tags) > entry.by_tags) {
        return entry.by_tags;
    }
    int wanted = 0;
    int shunned = 0;
    for (const Vicinity::Spot& spot : spots) {
        const int precedence = precedence_of(priorities, spot.tags);
        wanted = &spot == &seen || spot.subtarget.empty() ? std::min(wanted, precedence) : wanted;
        shunned = std::max(shunned, precedence);
    }
    return wanted < 0 ? wanted : shunned;
}

ScanRank rank_of(const Sighting& sighting) {
    return {sighting.precedence, sighting.distance, sighting.target};
}

/// The target's best subtarget that is in sight. Among equals the one that is held comes first, so that aim is steady.
std::optional<Sighting> look_at(const ScanRank& entry, const Scanner& scanner, const Priorities& priorities,
                                const Outlook& outlook, const Vicinity& vicinity, std::vector<Vicinity::Spot>& spots) {
    spots.clear();
    vicinity.add_spots(entry.target, spots);
    const Sighting* held = scanner.target && scanner.target->target == entry.target ? &*scanner.target : nullptr;
    std::ranges::sort(spots, {}, [&](const Vicinity::Spot& spot) {
        return std::tuple(precedence_of(priorities, spot.tags), held == nullptr || held->subtarget != spot.subtarget,
                          glm::distance(spot.position, outlook.eye()), spot.subtarget);
    });
    for (const Vicinity::Spot& spot : spots) {
        if (outlook.covers(spot.position) && vicinity.is_in_sight(outlook.eye(), entry.target, spot)) {
            return Sighting{entry.target, std::string(spot.subtarget),
                            precedence_as_seen(entry, priorities, spots, spot), precedence_of(priorities, spot.tags),
                            entry.distance};
        }
    }
    return std::nullopt;
}

/// Makes a heap of the candidates in range, with the best on top, as they would rank if wholly in sight.
void queue_up(const Priorities& priorities, const Outlook& outlook, ScanMemory& memory) {
    memory.queue.clear();
    for (const Vicinity::Candidate& candidate : memory.candidates) {
        if (outlook.may_cover(candidate.position, candidate.radius)) {
            const float distance = glm::distance(candidate.position, outlook.eye());
            memory.queue.push_back({precedence_of(priorities, candidate.tags), distance, candidate.target});
        }
    }
    std::ranges::make_heap(memory.queue, std::greater());
}

}  // namespace

int precedence_of(const Priorities& priorities, TagList tags) {
    const auto has = [&](Ref<"tag"> tag) { return std::ranges::find(tags, tag) != tags.end(); };
    if (const auto wanted = std::ranges::find_if(priorities.first, has); wanted != priorities.first.end()) {
        return static_cast<int>(wanted - priorities.first.end());
    }
    std::size_t shunned = priorities.last.size();
    while (shunned > 0 && !has(priorities.last[shunned - 1])) {
        --shunned;
    }
    return static_cast<int>(shunned);
}

bool outranks(const Scanner& scanner, const Sighting& other, const Sighting& held) {
    if (other.target == held.target) {
        return other.subtarget_precedence < held.subtarget_precedence;
    }
    return other.precedence != held.precedence ? other.precedence < held.precedence
                                               : other.distance < scanner.distraction * held.distance;
}

void scan(Scanner& scanner, const Priorities& priorities, const Transform& place, const Vicinity& vicinity,
          ScanMemory& memory) {
    const Outlook outlook(scanner, place);
    memory.candidates.clear();
    vicinity.add_candidates(outlook.eye(), scanner.range, memory.candidates);
    queue_up(priorities, outlook, memory);
    std::vector<ScanRank>& queue = memory.queue;
    const auto look = [&](const ScanRank& entry) {
        return look_at(entry, scanner, priorities, outlook, vicinity, memory.spots);
    };

    const EntityId held = scanner.target ? scanner.target->target : EntityId::none;
    const auto still_there = std::ranges::find(queue, held, &ScanRank::target);
    scanner.target = still_there != queue.end() ? look(*still_there) : std::nullopt;

    memory.known.assign(1, held);
    std::ranges::transform(scanner.found, std::back_inserter(memory.known), &Sighting::target);
    const auto room = static_cast<std::size_t>(scanner.most_found);
    scanner.found.clear();
    scanner.found.reserve(room + 1);

    // Half of the looks go to the best. The rest go on from where the last scan left off, so that no number of hidden
    // targets masks one that is in plain sight. Those that were in sight cost none.
    const std::optional<ScanRank> resume = std::exchange(scanner.tried, std::nullopt);
    int looks = 0;
    while (!queue.empty() && (scanner.found.size() < room || queue.front() < rank_of(scanner.found.back()))) {
        std::ranges::pop_heap(queue, std::greater());
        const ScanRank entry = queue.back();
        queue.pop_back();
        if (std::ranges::find(memory.known, entry.target) == memory.known.end()) {
            if (looks == scanner.most_looks || (looks >= scanner.most_looks / 2 && resume && entry <= *resume)) {
                continue;
            }
            if (++looks == scanner.most_looks) {
                scanner.tried = entry;
            }
        }
        if (std::optional<Sighting> seen = entry.target == held ? scanner.target : look(entry)) {
            const auto behind = std::ranges::upper_bound(scanner.found, rank_of(*seen), {}, rank_of);
            scanner.found.insert(behind, std::move(*seen));
            scanner.found.resize(std::min(scanner.found.size(), room));
        }
    }

    if (!scanner.found.empty() && (!scanner.target || outranks(scanner, scanner.found.front(), *scanner.target))) {
        scanner.target = scanner.found.front();
    }
}

}  // namespace enfilade
