#include "content/models/outline.hpp"

#include <algorithm>
#include <numeric>

namespace enfilade {
namespace {

using Point = glm::dvec2;

/// Twice the area of a triangle: positive if it is counter-clockwise.
double turn(Point a, Point b, Point c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/// 1 if `c` is left of the line from `a` to `b`, -1 if it is right of it, 0 if it is on it but for rounding.
int side(Point a, Point b, Point c) {
    const double area = turn(a, b, c);
    const double doubt = 1e-5 * glm::distance(a, b) * glm::distance(a, c);
    return static_cast<int>(area > doubt) - static_cast<int>(area < -doubt);
}

double area_of(const Outline& outline) {
    double sum = 0;
    for (std::size_t i = 2; i < outline.size(); ++i) {
        sum += turn(outline[0], outline[i - 1], outline[i]);
    }
    return sum / 2;
}

bool edges_meet(Point a, Point b, Point c, Point d) {
    const bool apart = glm::any(glm::lessThan(glm::max(a, b), glm::min(c, d))) ||
                       glm::any(glm::lessThan(glm::max(c, d), glm::min(a, b)));
    return !apart && side(a, b, c) * side(a, b, d) <= 0 && side(c, d, a) * side(c, d, b) <= 0;
}

Corners around(std::size_t corner, std::size_t count) {
    return {(corner + count - 1) % count, corner, (corner + 1) % count};
}

bool is_ear(const Outline& outline, std::span<const std::size_t> left, const Corners& ear) {
    const Point a = outline[ear[0]];
    const Point b = outline[ear[1]];
    const Point c = outline[ear[2]];
    return side(a, b, c) > 0 && std::ranges::none_of(left, [&](std::size_t other) {
               const Point point = outline[other];
               return std::ranges::find(ear, other) == ear.end() && side(a, b, point) >= 0 && side(b, c, point) >= 0 &&
                      side(c, a, point) >= 0;
           });
}

Outline mitred(const Outline& outline, double distance) {
    Outline moved;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const auto [before, at, after] = around(i, outline.size());
        const Point in = glm::normalize(Point(outline[at]) - Point(outline[before]));
        const Point out = glm::normalize(Point(outline[after]) - Point(outline[at]));
        const Point along = (in + out) / (1 + glm::dot(in, out));
        moved.emplace_back(Point(outline[at]) + Point(-along.y, along.x) * distance);
    }
    return moved;
}

bool keeps_its_edges(const Outline& outline, const Outline& moved) {
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const std::size_t next = (i + 1) % outline.size();
        const Vec2 edge = outline[next] - outline[i];
        if (glm::dot(edge, moved[next] - moved[i]) < 0.02F * glm::dot(edge, edge)) {
            return false;
        }
    }
    return true;
}

}  // namespace

Outline tidied(Outline outline) {
    for (std::size_t i = 0; outline.size() >= 3 && i < outline.size();) {
        const auto [before, at, after] = around(i, outline.size());
        if (side(outline[at], outline[before], outline[after]) == 0) {
            outline.erase(outline.begin() + static_cast<std::ptrdiff_t>(i));
            i = 0;
        } else {
            ++i;
        }
    }
    if (area_of(outline) < 0) {
        std::ranges::reverse(outline);
    }
    return outline;
}

bool is_simple(const Outline& outline) {
    const std::size_t count = outline.size();
    for (std::size_t i = 0; i < count; ++i) {
        for (std::size_t j = i + 2; j < (i == 0 ? count - 1 : count); ++j) {
            if (edges_meet(outline[i], outline[i + 1], outline[j], outline[(j + 1) % count])) {
                return false;
            }
        }
    }
    return area_of(outline) > 0;
}

bool is_convex_outline(const Outline& outline) {
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const auto [before, at, after] = around(i, outline.size());
        if (side(outline[before], outline[at], outline[after]) < 0) {
            return false;
        }
    }
    return true;
}

std::vector<Corners> triangulate(const Outline& outline) {
    std::vector<std::size_t> left(outline.size());
    std::iota(left.begin(), left.end(), 0);
    std::vector<Corners> triangles;
    std::size_t passed = 0;
    for (std::size_t i = 0; left.size() >= 3; i = (i + 1) % left.size()) {
        const auto [before, at, after] = around(i, left.size());
        const Corners ear{left[before], left[at], left[after]};
        // A whole round without an ear means that only slivers are left; any cut then keeps the surface closed.
        if (is_ear(outline, left, ear) || ++passed > left.size()) {
            triangles.push_back(ear);
            left.erase(left.begin() + static_cast<std::ptrdiff_t>(i));
            passed = 0;
        }
    }
    return triangles;
}

float inset(Outline& outline, float distance) {
    for (int attempt = 0; attempt < 16 && distance > 0; ++attempt) {
        if (Outline moved = mitred(outline, distance); keeps_its_edges(outline, moved) && is_simple(moved)) {
            outline = std::move(moved);
            return distance;
        }
        distance *= 0.7F;
    }
    return 0;
}

}  // namespace enfilade
