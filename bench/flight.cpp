#include <cmath>

#include "bench.hpp"
#include "enfilade/core/ticks.hpp"
#include "rifle.hpp"
#include "rules/ballistics/free_flight.hpp"

namespace enfilade::bench {
namespace {

struct DoubleBullet {
    const Projectile* projectile = nullptr;
    glm::dvec3 position{0};
    glm::dvec3 velocity{0};
    glm::dvec3 drift{0};
    double age = 0;
    /// How far spin has carried it, as a multiple of `drift`.
    double drifted = 0;
};

/// The method of `fly_pack`, written plainly: Runge-Kutta through the same table, air and wind, with spin drift.
void fly_in_doubles(DoubleBullet& bullet, const Atmosphere& atmosphere, double seconds) {
    const double height = bullet.position.y + (bullet.velocity.y * seconds / 2) + atmosphere.altitude;
    const double warmth = std::clamp<double>(1 - (atmosphere.cooling * height), coldest_share, warmest_share);
    const double density = atmosphere.density * std::pow(warmth, double{thinning_exponent});
    const double points_per_speed = Projectile::points_per_mach / (atmosphere.sound_speed * std::sqrt(warmth));
    const std::span<const float> drag = bullet.projectile->drag();
    const glm::dvec3 pull(0, gravity * bullet.projectile->flight().gravity, 0);
    const auto acceleration = [&](glm::dvec3 airspeed) {
        const double speed = glm::length(airspeed);
        const double place = std::min(speed * points_per_speed, static_cast<double>(std::ssize(drag) - 2));
        const auto point = static_cast<int>(place);
        const double rate = (drag[point] + ((drag[point + 1] - drag[point]) * (place - point))) * density * speed;
        return (-std::min(rate, 1 / seconds) * airspeed) - pull;
    };
    const glm::dvec3 start = bullet.velocity - glm::dvec3(atmosphere.wind);
    const glm::dvec3 first = acceleration(start);
    const glm::dvec3 second = acceleration(start + (first * (seconds / 2)));
    const glm::dvec3 third = acceleration(start + (second * (seconds / 2)));
    const glm::dvec3 fourth = acceleration(start + (third * seconds));
    bullet.age += seconds;
    const double drifted = std::pow(bullet.age, 1.83);
    bullet.position += (seconds * (bullet.velocity + ((first + second + third) * (seconds / 6)))) +
                       (bullet.drift * (drifted - bullet.drifted));
    bullet.velocity += (first + (2.0 * (second + third)) + fourth) * (seconds / 6);
    bullet.drifted = drifted;
}

}  // namespace

Json flight() {
    constexpr std::size_t count = 10'000;
    constexpr int steps = 120;
    const Projectile projectile = rifle_bullet();
    const Atmosphere atmosphere(Air{}, {3, 0, 1});
    std::vector<Pack<pack_width>> fresh_packs(count / pack_width);
    std::vector<DoubleBullet> fresh_doubles;
    Random random{1};
    for (std::size_t i = 0; i < count; ++i) {
        Flyer flyer = at_muzzle(projectile, {}, {0, 2, 0}, random.in_cone({0, 0, -1}, 30 * degree), rifle_twist);
        flyer.velocity *= random.between(0.4F, 1);
        fresh_packs[i / pack_width].put(i % pack_width, flyer);
        fresh_doubles.push_back({&projectile, flyer.position, flyer.velocity, {flyer.drift.x, 0, flyer.drift.y}});
    }

    std::vector<Pack<pack_width>> packs;
    std::vector<DoubleBullet> doubles;
    const auto step_packs = [&] {
        for (Pack<pack_width>& pack : packs) {
            fly_pack(pack, atmosphere, tick_seconds);
            for (float& age : pack.age) {
                age += tick_seconds;
            }
        }
    };
    const auto step_doubles = [&] {
        for (DoubleBullet& bullet : doubles) {
            fly_in_doubles(bullet, atmosphere, tick_seconds);
        }
    };
    const auto rate_of = [&](auto& bullets, const auto& fresh, const auto& step) {
        bullets = fresh;
        return count * steps / seconds_of([&] {
                   for (int i = 0; i < steps; ++i) {
                       step();
                   }
               });
    };
    const std::vector<double> rates = medians(11, {[&] { return rate_of(packs, fresh_packs, step_packs); },
                                                   [&] { return rate_of(doubles, fresh_doubles, step_doubles); }});

    double apart = 0;
    bool agree = true;
    for (std::size_t i = 0; i < count; ++i) {
        const Pack<pack_width>& pack = packs[i / pack_width];
        const std::size_t lane = i % pack_width;
        const double distance = glm::distance({pack.x[lane], pack.y[lane], pack.z[lane]}, doubles[i].position);
        apart = std::max(apart, distance);
        agree = agree && distance < 0.01;
    }
    return {{"ratio", rates[0] / rates[1]},
            {"million_steps_a_second", rates[0] / 1e6},
            {"baseline_million_steps_a_second", rates[1] / 1e6},
            {"farthest_apart_mm", apart * 1e3},
            {"valid", agree}};
}

}  // namespace enfilade::bench
