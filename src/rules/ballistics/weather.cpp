#include "enfilade/rules/ballistics/weather.hpp"

#include <cmath>

#include "rules/ballistics/atmosphere.hpp"

namespace enfilade {
namespace {

constexpr float dry_gas_constant = 287.058F;
constexpr float vapour_gas_constant = 461.495F;
constexpr float heat_capacity_ratio = 1.4F;
constexpr float lapse_rate = 0.0065F;

/// By the Magnus formula.
float vapour_pressure(const Air& air) {
    return air.humidity * 610.94F * std::exp(17.625F * air.temperature / (air.temperature + 243.04F));
}

/// Wanders within the level unit disc, through one random point at each whole `phase`.
Vec3 wander(Random seed, double phase) {
    const auto point = [&](double whole) {
        Random random = seed.fork(static_cast<std::uint64_t>(std::llround(whole)));
        const float angle = random.between(0, 2 * pi);
        return Vec3(std::cos(angle), 0, std::sin(angle)) * std::sqrt(random.unit());
    };
    const double whole = std::floor(phase);
    const auto part = static_cast<float>(phase - whole);
    return glm::mix(point(whole), point(whole + 1), part * part * (3 - 2 * part));
}

}  // namespace

Atmosphere::Atmosphere(const Air& air, Vec3 air_velocity)
    : kelvin(air.temperature + 273.15F),
      density(((air.pressure - vapour_pressure(air)) / dry_gas_constant + vapour_pressure(air) / vapour_gas_constant) /
              kelvin),
      sound_speed(std::sqrt(heat_capacity_ratio * dry_gas_constant * kelvin)),
      cooling(lapse_rate / kelvin),
      altitude(air.altitude),
      wind(air_velocity) {}

float air_density(const Air& air, float y) {
    const Atmosphere atmosphere(air);
    return atmosphere.density * std::pow(atmosphere.warmth_at(y), thinning_exponent);
}

float speed_of_sound(const Air& air, float y) {
    const Atmosphere atmosphere(air);
    return atmosphere.sound_speed * std::sqrt(atmosphere.warmth_at(y));
}

Vec3 wind_at(const Conditions& conditions, double later) {
    const Wind& wind = conditions.weather.wind;
    if (wind.gusts == 0) {
        return wind.velocity;
    }
    // A slow swell and a quicker flutter, whose periods never fall into step.
    const double phase = (conditions.time + later) / wind.gust_period;
    const Vec3 swell = wander(conditions.seed.fork(0U), phase);
    const Vec3 flutter = wander(conditions.seed.fork(1U), phase * std::numbers::e);
    return wind.velocity + wind.gusts * (0.75F * swell + 0.25F * flutter);
}

void Air::describe(Fields<Air>& fields) {
    fields.call("air", "The air, as measured at one height. It cools and thins above that.");
    fields.add("temperature", &Air::temperature, "Warm air is thinner.").unit(Quantity::temperature).range(-90, 70);
    fields.add("pressure", &Air::pressure, "Absolute, and not corrected to sea level.")
        .unit(Quantity::pressure)
        .range(20000, 150000);
    fields.add("humidity", &Air::humidity, "Relative. Damp air is thinner.").unit(Quantity::share).range(0, 1);
    fields
        .add("altitude", &Air::altitude,
             "How far Y = 0 lies above where the air was measured: with sea-level figures, its height above the sea.")
        .unit(Quantity::length)
        .range(-10000, 10000);
    fields.check([](const Air& air, Faults& faults) {
        if (vapour_pressure(air) > air.pressure) {
            faults.push_back({"humidity", "air this hot and thin cannot hold so much vapour"});
        }
    });
}

void Wind::describe(Fields<Wind>& fields) {
    fields.call("wind", "How the air moves.");
    fields.add("velocity", &Wind::velocity, "The air's mean velocity.").unit(Quantity::speed).range(-100, 100);
    fields.add("gusts", &Wind::gusts, "The most by which gusts change the velocity.")
        .unit(Quantity::speed)
        .range(0, 50);
    fields.add("gust_period", &Wind::gust_period, "About how long a gust lasts.").unit(Quantity::time).range(0.5, 600);
}

void Weather::describe(Fields<Weather>& fields) {
    fields.call("weather", "The air that bullets fly through.");
    fields.add("air", &Weather::air, "What sets its density.");
    fields.add("wind", &Weather::wind, "How it moves.");
}

}  // namespace enfilade
