#include "enfilade/core/random.hpp"

#include <cmath>

namespace enfilade {
namespace {

constexpr std::uint64_t golden_step = 0x9E3779B97F4A7C15;

std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31U);
}

}  // namespace

Random Random::fork(std::uint64_t key) const {
    // The state is scrambled twice and the key once, so that swapping them gives another stream.
    return {scramble(scramble(scramble(state + golden_step)) + scramble(key + golden_step))};
}

Random Random::fork(std::string_view purpose) const {
    std::uint64_t key = purpose.size();
    for (const char letter : purpose) {
        key = scramble(key + golden_step) ^ static_cast<unsigned char>(letter);
    }
    return fork(key);
}

std::uint64_t Random::next() {
    state += golden_step;
    return scramble(state);
}

std::uint64_t Random::below(std::uint64_t count) {
    ensure(count > 0, "Random::below needs a count above 0");
    const std::uint64_t uneven = (0 - count) % count;
    std::uint64_t drawn = next();
    while (drawn < uneven) {
        drawn = next();
    }
    return drawn % count;
}

float Random::unit() {
    return static_cast<float>(next() >> 40U) * 0x1p-24F;
}

float Random::between(float low, float high) {
    return low + (high - low) * unit();
}

bool Random::chance(float probability) {
    return unit() < probability;
}

Vec3 Random::in_cone(Vec3 axis, float half_angle) {
    // A cap's area goes with sin²(angle / 2), which unlike 1 - cos stays precise for a rifle's tiny cone.
    const float angle = 2 * std::asin(std::sqrt(unit()) * std::sin(half_angle / 2));
    return tilt(axis, angle, between(0, 2 * pi));
}

void Random::describe(Fields<Random>& fields) {
    fields.call("random", "A stream of random numbers.");
    fields.add("state", &Random::state, "Where the stream stands.");
}

}  // namespace enfilade
