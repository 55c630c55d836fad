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

    [[nodiscard]] bool is_within_yaw(Vec3 point) const {
        constexpr float turn = 360 * degree;
        const float width = scanner_.yaw.y - scanner_.yaw.x;
        if (width >= turn) {
            return true;
        }
        const Vec3 way = to_own_ * (point - eye_);
        const float middle = (scanner_.yaw.x + scanner_.yaw.y) / 2;
        return std::abs(std::remainder(std::atan2(-way.x, -way.z) - middle, turn)) <= width / 2;
    }

    [[nodiscard]] bool covers(Vec3 point) const {
        const Vec3 way = to_own_ * (point - eye_);
        const float pitch = std::clamp(std::atan2(way.y, glm::length(Vec2(way.x, way.z))), -90 * degree, 90 * degree);
        return pitch >= scanner_.pitch.x && pitch <= scanner_.pitch.y && is_within_yaw(point);
    }

private:
    const Scanner& scanner_;
    Vec3 eye_;
    Quat to_own_;
};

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
            return Sighting{entry.target, std::string(spot.subtarget), entry.by_tags,
                            precedence_of(priorities, spot.tags), entry.distance};
        }
    }
    return std::nullopt;
}

/// Makes a heap of the candidates in range, with the best on top.
void queue_up(const Scanner& scanner, const Priorities& priorities, const Outlook& outlook, ScanMemory& memory) {
    memory.queue.clear();
    for (const Vicinity::Candidate& candidate : memory.candidates) {
        const float distance = glm::distance(candidate.position, outlook.eye());
        if (distance <= scanner.range && distance >= scanner.least_range && outlook.is_within_yaw(candidate.position)) {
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
    queue_up(scanner, priorities, outlook, memory);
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
    scanner.found.reserve(room);

    // Half of the looks go to the best. The rest go on from where the last scan left off, so that no number of hidden
    // targets masks one that is in plain sight. Those that were in sight cost none.
    const std::optional<ScanRank> resume = std::exchange(scanner.tried, std::nullopt);
    int looks = 0;
    while (!queue.empty() && scanner.found.size() < room) {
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
            scanner.found.push_back(std::move(*seen));
        }
    }

    if (!scanner.found.empty() && (!scanner.target || outranks(scanner, scanner.found.front(), *scanner.target))) {
        scanner.target = scanner.found.front();
    }
}

}  // namespace enfilade
