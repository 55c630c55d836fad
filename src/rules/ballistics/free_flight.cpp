#include "rules/ballistics/free_flight.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

namespace enfilade {
namespace {

/// Litz's rule: drift goes with the time of flight to this power.
constexpr float drift_exponent = 1.83F;

template <std::size_t Width>
using Lanes = std::array<float, Width>;

/// Raises each lane to a power, to about a part in a million. `std::pow` would be a call for each lane.
template <std::size_t Width>
void raise(Lanes<Width>& lanes, float exponent) {
    constexpr float least = 1e-8F;
    constexpr auto root_of_half = std::bit_cast<std::int32_t>(std::numbers::sqrt2_v<float> / 2);
    constexpr int mantissa_bits = 23;
    constexpr float ln2 = std::numbers::ln2_v<float>;
    for (float& lane : lanes) {
        // The logarithm is the float's own exponent, plus the series of atanh on a mantissa brought close to 1.
        const auto bits = std::bit_cast<std::int32_t>(lane > least ? lane : least);
        const std::int32_t octave = (bits - root_of_half) >> mantissa_bits;
        const auto mantissa = std::bit_cast<float>(bits - (octave << mantissa_bits));
        const float s = (mantissa - 1) / (mantissa + 1);
        const float s2 = s * s;
        const float log = s * (2 + s2 * (2.0F / 3 + s2 * (2.0F / 5 + s2 * (2.0F / 7))));
        const float octaves = exponent * (static_cast<float>(octave) + log * (1 / ln2));

        // Whole octaves go back into a float's exponent, and the rest through the series of exp.
        const auto biased = static_cast<std::int32_t>(octaves + 127.5F);
        const float r = (octaves - static_cast<float>(biased - 127)) * ln2;
        const float tail = 1.0F / 6 + r * (1.0F / 24 + r * (1.0F / 120 + r * (1.0F / 720)));
        lane = (1 + r * (1 + r * (0.5F + r * tail))) * std::bit_cast<float>(biased << mantissa_bits);
    }
}

template <std::size_t Width>
struct Vectors {
    Lanes<Width> x, y, z;
};

/// What holds still for each lane during a step.
template <std::size_t Width>
struct Medium {
    Lanes<Width> density;
    Lanes<Width> points_per_speed;
    Lanes<Width> last_point;
    Lanes<Width> pull;
    std::array<const float*, Width> drag;
};

template <std::size_t Width>
Medium<Width> medium_of(const Pack<Width>& pack, const Atmosphere atmosphere, const Lanes<Width>& seconds) {
    Lanes<Width> warmth;
    for (std::size_t i = 0; i < Width; ++i) {
        warmth[i] = atmosphere.warmth_at(pack.y[i] + pack.velocity_y[i] * (seconds[i] / 2));
    }
    Lanes<Width> thinning = warmth;
    raise(thinning, thinning_exponent);
    Medium<Width> medium;
    for (std::size_t i = 0; i < Width; ++i) {
        medium.density[i] = atmosphere.density * thinning[i];
        medium.points_per_speed[i] = Projectile::points_per_mach / (atmosphere.sound_speed * std::sqrt(warmth[i]));
    }
    for (std::size_t i = 0; i < Width; ++i) {
        const std::span<const float> drag = pack.projectile[i]->drag();
        medium.drag[i] = drag.data();
        medium.pull[i] = gravity * pack.projectile[i]->flight().gravity;
        medium.last_point[i] = static_cast<float>(static_cast<std::int32_t>(drag.size()) - 2);
    }
    return medium;
}

/// The share of its airspeed that each lane loses in a second.
template <std::size_t Width>
Lanes<Width> slowing(const Vectors<Width>& airspeed, const Medium<Width>& medium, const Lanes<Width>& most) {
    Lanes<Width> speed;
    Lanes<Width> share;
    std::array<std::int32_t, Width> point;
    for (std::size_t i = 0; i < Width; ++i) {
        speed[i] =
            std::sqrt(airspeed.x[i] * airspeed.x[i] + airspeed.y[i] * airspeed.y[i] + airspeed.z[i] * airspeed.z[i]);
        const float unbounded = speed[i] * medium.points_per_speed[i];
        const float place = unbounded < medium.last_point[i] ? unbounded : medium.last_point[i];
        point[i] = static_cast<std::int32_t>(place);
        share[i] = place - static_cast<float>(point[i]);
    }
    // The two points on either side are fetched as one.
    std::array<float, 2 * Width> ends;
    for (std::size_t i = 0; i < Width; ++i) {
        std::memcpy(&ends[2 * i], medium.drag[i] + point[i], 2 * sizeof(float));
    }
    for (std::size_t i = 0; i < Width; ++i) {
        const float low = ends[2 * i];
        const float rate = (low + (ends[(2 * i) + 1] - low) * share[i]) * medium.density[i] * speed[i];
        speed[i] = rate < most[i] ? rate : most[i];
    }
    return speed;
}

template <std::size_t Width>
void fly(Pack<Width>& pack, const Atmosphere& atmosphere, const Lanes<Width> seconds) {
    const Medium<Width> medium = medium_of(pack, atmosphere, seconds);
    const Vec3 wind = atmosphere.wind;
    // However dense the air, drag must not turn a bullet round within a step.
    Lanes<Width> most_slowing;
    for (std::size_t i = 0; i < Width; ++i) {
        most_slowing[i] = 1 / (seconds[i] < 1e-6F ? 1e-6F : seconds[i]);
    }

    Vectors<Width> start;
    for (std::size_t i = 0; i < Width; ++i) {
        start.x[i] = pack.velocity_x[i] - wind.x;
        start.y[i] = pack.velocity_y[i] - wind.y;
        start.z[i] = pack.velocity_z[i] - wind.z;
    }

    // Acceleration depends on velocity alone, so the position's four stages reduce to a sum of three accelerations.
    struct Stage {
        float velocity_weight, position_weight, next;
    };
    constexpr auto stages = std::to_array<Stage>({{1, 1, 0.5F}, {2, 1, 0.5F}, {2, 1, 1}, {1, 0, 0}});
    Vectors<Width> airspeed = start;
    Vectors<Width> for_velocity{};
    Vectors<Width> for_position{};
    for (const Stage stage : stages) {
        const Lanes<Width> rate = slowing(airspeed, medium, most_slowing);
        for (std::size_t i = 0; i < Width; ++i) {
            const float ahead = stage.next * seconds[i];
            const float x = -rate[i] * airspeed.x[i];
            const float y = -rate[i] * airspeed.y[i] - medium.pull[i];
            const float z = -rate[i] * airspeed.z[i];
            for_velocity.x[i] += stage.velocity_weight * x;
            for_velocity.y[i] += stage.velocity_weight * y;
            for_velocity.z[i] += stage.velocity_weight * z;
            for_position.x[i] += stage.position_weight * x;
            for_position.y[i] += stage.position_weight * y;
            for_position.z[i] += stage.position_weight * z;
            airspeed.x[i] = start.x[i] + ahead * x;
            airspeed.y[i] = start.y[i] + ahead * y;
            airspeed.z[i] = start.z[i] + ahead * z;
        }
    }

    Lanes<Width> drifted = pack.age;
    Lanes<Width> will_drift;
    for (std::size_t i = 0; i < Width; ++i) {
        will_drift[i] = pack.age[i] + seconds[i];
    }
    if (Width > 1 || pack.drift_x[0] != 0 || pack.drift_z[0] != 0) {
        raise(drifted, drift_exponent);
        raise(will_drift, drift_exponent);
    }

    for (std::size_t i = 0; i < Width; ++i) {
        const float sixth = seconds[i] / 6;
        const float drift = will_drift[i] - drifted[i];
        pack.x[i] += seconds[i] * (pack.velocity_x[i] + sixth * for_position.x[i]) + drift * pack.drift_x[i];
        pack.y[i] += seconds[i] * (pack.velocity_y[i] + sixth * for_position.y[i]);
        pack.z[i] += seconds[i] * (pack.velocity_z[i] + sixth * for_position.z[i]) + drift * pack.drift_z[i];
        pack.velocity_x[i] += sixth * for_velocity.x[i];
        pack.velocity_y[i] += sixth * for_velocity.y[i];
        pack.velocity_z[i] += sixth * for_velocity.z[i];
    }
}

#if defined(__x86_64__) && defined(__GNUC__)
// The same operations on more lanes at a time, so the same results.
[[gnu::target("avx2"), gnu::flatten]] void fly_with_avx2(Pack<pack_width>& pack, const Atmosphere& atmosphere,
                                                         const Lanes<pack_width>& seconds) {
    fly(pack, atmosphere, seconds);
}
[[gnu::target("avx512f"), gnu::flatten]] void fly_with_avx512(Pack<pack_width>& pack, const Atmosphere& atmosphere,
                                                              const Lanes<pack_width>& seconds) {
    fly(pack, atmosphere, seconds);
}
#endif

void fly_lanes(Pack<pack_width>& pack, const Atmosphere& atmosphere, const Lanes<pack_width>& seconds) {
#if defined(__x86_64__) && defined(__GNUC__)
    if (__builtin_cpu_supports("avx512f")) {
        fly_with_avx512(pack, atmosphere, seconds);
        return;
    }
    if (__builtin_cpu_supports("avx2")) {
        fly_with_avx2(pack, atmosphere, seconds);
        return;
    }
#endif
    fly(pack, atmosphere, seconds);
}

[[gnu::flatten]] void fly_lanes(Pack<1>& pack, const Atmosphere& atmosphere, const Lanes<1>& seconds) {
    fly(pack, atmosphere, seconds);
}

template <std::size_t Width>
Flyer flyer_in(const Pack<Width>& pack, std::size_t lane, float seconds) {
    return {pack.projectile[lane],
            {pack.x[lane], pack.y[lane], pack.z[lane]},
            {pack.velocity_x[lane], pack.velocity_y[lane], pack.velocity_z[lane]},
            {pack.drift_x[lane], pack.drift_z[lane]},
            pack.age[lane] + seconds};
}

/// Lanes past the last approach repeat it.
template <std::size_t Width>
Pack<Width> pack_of(std::span<const Approach> approaches) {
    Pack<Width> pack;
    for (std::size_t lane = 0; lane < Width; ++lane) {
        pack.put(lane, approaches[std::min(lane, approaches.size() - 1)].start);
    }
    return pack;
}

template <std::size_t Width>
Lanes<Width> times_to_planes(std::span<const Approach> approaches, const Pack<Width>& starts,
                             const Atmosphere& atmosphere, float seconds) {
    const auto short_by = [](const Plane& plane, Vec3 position, float time) {
        return glm::dot(plane.point - position + plane.velocity * time, plane.normal);
    };
    Lanes<Width> times{};
    std::array<bool, Width> is_there{};
    for (std::size_t i = 0; i < approaches.size(); ++i) {
        const float before = short_by(approaches[i].plane, approaches[i].start.position, 0);
        const float covered = before - short_by(approaches[i].plane, approaches[i].end, seconds);
        is_there[i] = before <= 0 || covered <= 0;
        times[i] = is_there[i] ? 0 : std::min(before / covered, 1.0F) * seconds;
    }
    // The bullet slows along the step, so the share of the way is only a first guess at the share of the time.
    for (int refinement = 0; refinement < 2; ++refinement) {
        Pack<Width> pack = starts;
        fly_lanes(pack, atmosphere, times);
        for (std::size_t i = 0; i < approaches.size(); ++i) {
            const Plane& plane = approaches[i].plane;
            const Flyer there = flyer_in(pack, i, times[i]);
            const float closing = glm::dot(there.velocity - plane.velocity, plane.normal);
            if (closing > 0 && !is_there[i]) {
                times[i] = std::clamp(times[i] + short_by(plane, there.position, times[i]) / closing, 0.0F, seconds);
            }
        }
    }
    return times;
}

template <std::size_t Width>
void arrive_in_lanes(std::span<Approach> approaches, const Atmosphere& atmosphere, float seconds) {
    Pack<Width> pack = pack_of<Width>(approaches);
    const Lanes<Width> times = times_to_planes(approaches, pack, atmosphere, seconds);
    fly_lanes(pack, atmosphere, times);
    for (std::size_t i = 0; i < approaches.size(); ++i) {
        approaches[i].time = times[i];
        approaches[i].there = flyer_in(pack, i, times[i]);
    }
}

/// Miller's rule for gyroscopic stability, which is stated in grains and inches.
double stability(const Flight& flight, const Air& air, float height, float twist) {
    constexpr double grain = 0.45359237 / 7000;
    constexpr double inch = 0.0254;
    const double turn = double{twist} / flight.diameter;
    const double length = double{flight.length} / flight.diameter;
    const double standard = 30 * (flight.mass / grain) /
                            (turn * turn * std::pow(flight.diameter / inch, 3) * length * (1 + length * length));
    const Atmosphere atmosphere(air);
    const double thinness = atmosphere.kelvin / 288.15 * (101325 / double{air.pressure}) /
                            std::pow(atmosphere.warmth_at(height), thinning_exponent);
    return standard * std::cbrt(flight.muzzle_velocity / 853.44) * thinness;
}

}  // namespace

void fly_pack(Pack<pack_width>& pack, const Atmosphere& atmosphere, float seconds) {
    Lanes<pack_width> all;
    all.fill(seconds);
    fly_lanes(pack, atmosphere, all);
}

Flyer flown_for(const Flyer& flyer, const Atmosphere& atmosphere, float seconds) {
    Pack<1> pack;
    pack.put(0, flyer);
    fly_lanes(pack, atmosphere, {seconds});
    return flyer_in(pack, 0, seconds);
}

Flyer at_muzzle(const Projectile& projectile, const Air& air, Vec3 origin, Vec3 direction, float twist) {
    const Flight& flight = projectile.flight();
    Flyer flyer{&projectile, origin, direction * flight.muzzle_velocity};
    if (std::abs(twist) > 0 && flight.diameter > 0 && flight.length > 0) {
        constexpr double most_stability = 100;
        const double size = 0.03175 * (std::min(most_stability, stability(flight, air, origin.y, twist)) + 1.2);
        // A shot straight up or down has no right-hand side, so its drift fades out.
        const Vec2 right(-direction.z, direction.x);
        flyer.drift = right / std::max(glm::length(right), 0.1F) * std::copysign(static_cast<float>(size), twist);
    }
    return flyer;
}

float time_to_plane(const Flyer& start, Vec3 end, const Atmosphere& atmosphere, float seconds, const Plane& plane) {
    const std::array one{Approach{start, end, plane}};
    return times_to_planes(one, pack_of<1>(one), atmosphere, seconds).front();
}

void arrive(std::span<Approach> approaches, const Atmosphere& atmosphere, float seconds) {
    if (approaches.size() == 1) {
        arrive_in_lanes<1>(approaches, atmosphere, seconds);
    } else {
        arrive_in_lanes<pack_width>(approaches, atmosphere, seconds);
    }
}

int parts_of_step(float seconds) {
    constexpr float longest = 1.0F / 50;
    return std::max(1, static_cast<int>(std::ceil(seconds / longest - 1e-3F)));
}

}  // namespace enfilade
