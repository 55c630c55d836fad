#include "enfilade/world/sketch.hpp"

namespace enfilade {
namespace {

constexpr int circle_sides = 48;

float turn_of(int step, int steps) {
    return 2 * pi * static_cast<float>(step) / static_cast<float>(steps);
}

}  // namespace

void Sketch::arrow(Vec3 from, Vec3 to, Color color) {
    line(from, to, color);
    if (const float length = glm::distance(from, to); length > 1e-4F) {
        for (int i = 0; i < 4; ++i) {
            line(to, to + (tilt((from - to) / length, 20 * degree, turn_of(i, 4)) * std::min(0.6F, length / 4)), color);
        }
    }
}

void Sketch::circle(Vec3 centre, Vec3 axis, float radius, Color color) {
    const auto at = [&](int step) { return centre + (tilt(axis, pi / 2, turn_of(step, circle_sides)) * radius); };
    for (int i = 0; i < circle_sides; ++i) {
        line(at(i), at(i + 1), color);
    }
}

void Sketch::sphere(Vec3 centre, float radius, Color color) {
    for (const Vec3 axis : {Vec3(1, 0, 0), Vec3(0, 1, 0), Vec3(0, 0, 1)}) {
        circle(centre, axis, radius, color);
    }
}

void Sketch::capsule(Vec3 from, Vec3 to, float radius, Color color) {
    if (glm::distance(from, to) < 1e-4F) {
        sphere(from, radius, color);
        return;
    }
    const Vec3 axis = glm::normalize(to - from);
    circle(from, axis, radius, color);
    circle(to, axis, radius, color);
    constexpr int cap_steps = 4;
    for (int side = 0; side < 4; ++side) {
        const auto off = [&](int step) { return tilt(axis, turn_of(step, 4 * cap_steps), turn_of(side, 4)) * radius; };
        for (int i = 0; i < cap_steps; ++i) {
            line(to + off(i), to + off(i + 1), color);
            line(from + off(cap_steps + i), from + off(cap_steps + i + 1), color);
        }
        line(from + off(cap_steps), to + off(cap_steps), color);
    }
}

void Sketch::cone(Vec3 tip, Vec3 axis, float half_angle, float length, Color color) {
    circle(tip + (axis * length * std::cos(half_angle)), axis, length * std::sin(half_angle), color);
    constexpr int arc_steps = 12;
    for (int side = 0; side < 4; ++side) {
        const auto at = [&](int step) {
            return tip + (tilt(axis, half_angle * static_cast<float>(step) / arc_steps, turn_of(side, 4)) * length);
        };
        for (int i = 0; i < arc_steps; ++i) {
            line(at(i), at(i + 1), color);
        }
        line(tip, at(arc_steps), color);
    }
}

void Sketch::box(const Transform& place, Vec3 size, Color color) {
    const auto corner = [&](unsigned bits) {
        return place.apply((Vec3(bits & 1U, (bits >> 1U) & 1U, (bits >> 2U) & 1U) - 0.5F) * size);
    };
    for (unsigned bits = 0; bits < 8; ++bits) {
        for (const unsigned axis : {1U, 2U, 4U}) {
            if ((bits & axis) == 0) {
                line(corner(bits), corner(bits | axis), color);
            }
        }
    }
}

}  // namespace enfilade
