#include "enfilade/rules/ballistics/solvers.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include <glm/mat3x3.hpp>
#include <glm/matrix.hpp>

#include "core/text.hpp"
#include "rules/ballistics/free_flight.hpp"

namespace enfilade {
namespace {

/// One bullet in open air, taking the steps that it would take in a world.
class TrialShot {
public:
    TrialShot(const Flyer& flyer, const Conditions& conditions, float seconds)
        : flyer_(flyer), conditions_(conditions), atmosphere_(conditions.weather.air), seconds_(seconds) {}

    /// The bullet as it crosses a plane, given as it stands at the launch, or nothing if it expires first. Planes must
    /// be asked for in the order in which they are crossed.
    std::optional<Flyer> cross(const Plane& plane) {
        while (!has_expired(flyer_.position, flyer_.velocity, flyer_.age)) {
            atmosphere_.wind = wind_at(conditions_, flyer_.age + seconds_ / 2);
            const Flyer next = flown_for(flyer_, atmosphere_, seconds_);
            if (glm::dot(next.position - plane.point - plane.velocity * next.age, plane.normal) >= 0) {
                const Plane now{plane.point + plane.velocity * flyer_.age, plane.normal, plane.velocity};
                return flown_for(flyer_, atmosphere_, time_to_plane(flyer_, next.position, atmosphere_, seconds_, now));
            }
            flyer_ = next;
            farthest_ = std::max(farthest_, glm::dot(next.position, plane.normal));
        }
        return std::nullopt;
    }

    /// From the world's origin, along the normals of those planes.
    [[nodiscard]] float farthest() const { return farthest_; }

private:
    Flyer flyer_;
    const Conditions& conditions_;
    Atmosphere atmosphere_;
    float seconds_ = 0;
    float farthest_ = 0;
};

/// The steps that a world takes within one of this length.
float step_within(float time_step) {
    ensure(time_step >= 1e-4F && time_step <= 1, "a solver's time step must be from 0.0001 to 1 s");
    return time_step / static_cast<float>(parts_of_step(time_step));
}

/// Broyden's method moves a point of aim until the miss vanishes. At first a miss is taken to move with the aim.
struct LeadSearch {
    /// From the origin.
    Vec3 aim;
    glm::mat3 aim_per_miss{1};

    /// Goes on from where it stands, with trial shots that take steps of `seconds`.
    std::optional<Lead> finish(const Projectile& projectile, const Conditions& local, const LeadProblem& problem,
                               float seconds) {
        constexpr int most_trials = 24;
        const Vec3 offset = problem.target - problem.origin;
        const float range = glm::length(offset);
        const Plane plane{offset, offset / range, problem.target_velocity};
        const float tolerance = 1e-5F + 2e-6F * range;
        Vec3 moved{0};
        Vec3 last_miss{0};
        for (int trial = 0; trial < most_trials; ++trial) {
            const Flyer flyer = at_muzzle(projectile, local.weather.air, Vec3(0), glm::normalize(aim), problem.twist);
            const std::optional<Flyer> there = TrialShot(flyer, local, seconds).cross(plane);
            if (!there) {
                break;
            }
            const Vec3 meeting = problem.target_velocity * there->age;
            Vec3 miss = there->position - offset - meeting;
            miss -= plane.normal * glm::dot(miss, plane.normal);
            if (glm::length(miss) <= tolerance) {
                aim -= aim_per_miss * miss;
                return Lead{glm::normalize(aim), there->age, problem.target + meeting};
            }
            const Vec3 expected = aim_per_miss * (miss - last_miss);
            if (const float agreement = glm::dot(moved, expected); agreement > 0) {
                aim_per_miss += glm::outerProduct((moved - expected) / agreement, moved * aim_per_miss);
            }
            moved = -(aim_per_miss * miss);
            aim += moved;
            last_miss = miss;
        }
        return std::nullopt;
    }
};

Error out_of_reach(float range) {
    return {number_text(range) + " m is out of this bullet's reach"};
}

}  // namespace

Result<Lead> lead_target(const Projectile& projectile, const Conditions& conditions, const LeadProblem& problem) {
    const Vec3 offset = problem.target - problem.origin;
    const float range = glm::length(offset);
    if (!std::isfinite(range + glm::length(problem.target_velocity)) || range < 1e-3F) {
        return Error{"the target must be a finite distance away, and not at the muzzle"};
    }
    // Flying from the origin keeps the rounding of far-off coordinates out of the search.
    Conditions local = conditions;
    local.weather.air.altitude += problem.origin.y;
    const float step = step_within(problem.time_step);

    // A long flight is first solved in strides, which leaves one or two trials to be flown step by step.
    constexpr float long_flight = 1;
    constexpr float stride = 0.25F;
    if (LeadSearch search{offset}; range > long_flight * projectile.flight().muzzle_velocity &&
                                   search.finish(projectile, local, problem, stride)) {
        if (const std::optional<Lead> lead = search.finish(projectile, local, problem, step)) {
            return *lead;
        }
    }
    if (const std::optional<Lead> lead = LeadSearch{offset}.finish(projectile, local, problem, step)) {
        return *lead;
    }
    return problem.target_velocity == Vec3(0)
               ? out_of_reach(range)
               : Error{"this bullet cannot catch a target " + number_text(range) + " m away that moves at " +
                       number_text(glm::length(problem.target_velocity)) + " m/s"};
}

Result<float> zero_elevation(const Projectile& projectile, const Air& air, float sight_height, float range,
                             float time_step) {
    if (!std::isfinite(range) || range <= 0) {
        return Error{"a zero must be at a range above 0"};
    }
    const Result<Lead> lead =
        lead_target(projectile, {.weather = {.air = air}},
                    {.origin = {0, -sight_height, 0}, .target = {0, 0, -range}, .time_step = time_step});
    return lead ? Result<float>(pitch_of(lead->direction)) : Result<float>(out_of_reach(range));
}

Result<std::vector<CardRow>> range_card(const Projectile& projectile, const CardSetup& setup,
                                        std::span<const float> ranges) {
    if (!std::ranges::all_of(ranges, [](float range) { return std::isfinite(range) && range >= 0; })) {
        return Error{"a range must be finite and not negative"};
    }
    const auto rising = [](float angle) { return Vec3(0, std::sin(angle), -std::cos(angle)); };
    const Vec3 sight = rising(setup.look_angle);
    const Vec3 up(0, -sight.z, sight.y);
    const Conditions conditions{.weather = {setup.air, {.velocity = {setup.wind.z, setup.wind.y, -setup.wind.x}}}};
    TrialShot shot(at_muzzle(projectile, setup.air, -up * setup.sight_height,
                             rising(setup.look_angle + setup.elevation), setup.twist),
                   conditions, step_within(setup.time_step));

    std::vector<std::size_t> order(ranges.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::ranges::sort(order, {}, [&](std::size_t i) { return ranges[i]; });
    std::vector<CardRow> rows(ranges.size());
    for (const std::size_t i : order) {
        const std::optional<Flyer> there = shot.cross({sight * ranges[i], sight});
        if (!there) {
            return Error{out_of_reach(ranges[i]).message + ": it gets no farther than " +
                         number_text(std::floor(shot.farthest())) + " m"};
        }
        const float speed = glm::length(there->velocity);
        rows[i] = {ranges[i],  glm::dot(there->position, up), there->position.x, speed,
                   there->age, projectile.energy_at(speed)};
    }
    return rows;
}

}  // namespace enfilade
