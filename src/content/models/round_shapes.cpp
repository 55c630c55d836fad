#include <algorithm>
#include <cmath>

#include "content/models/facets.hpp"
#include "content/models/outline.hpp"
#include "enfilade/core/random.hpp"

namespace enfilade {
namespace {

/// A flat side faces +Z, so that four sides make a square that lines up with the axes.
std::vector<glm::dvec2> unit_ring(int sides) {
    std::vector<glm::dvec2> ring(sides);
    for (int i = 0; i < sides; ++i) {
        const double angle = std::numbers::pi * (2 * i + 1) / sides;
        ring[i] = {std::sin(angle), std::cos(angle)};
    }
    return ring;
}

std::vector<Vec3> round_ring(Vec2 point, std::span<const glm::dvec2> unit) {
    std::vector<Vec3> ring;
    ring.reserve(unit.size());
    for (const glm::dvec2 way : unit) {
        ring.emplace_back(point.x * way.x, point.y, point.x * way.y);
    }
    return ring;
}

/// The profile climbs the outside. One that ends where it began gets no caps.
Mesh revolve(std::span<const Vec2> profile, int sides) {
    const std::vector<glm::dvec2> unit = unit_ring(sides);
    Mesh mesh = mesh_with_room(profile.size() * unit.size());
    const std::vector<Vec3> bottom = round_ring(profile.front(), unit);
    std::vector<Vec3> lower = bottom;
    for (const Vec2 point : profile.subspan(1)) {
        std::vector<Vec3> upper = round_ring(point, unit);
        add_band(mesh, lower, upper);
        lower = std::move(upper);
    }
    if (profile.front() != profile.back()) {
        add_face(mesh, {bottom.rbegin(), bottom.rend()});
        add_face(mesh, lower);
    }
    return mesh;
}

struct Globe {
    std::vector<Vec3> directions;
    /// From -1 to 1, for each direction.
    std::vector<float> bumps;
    std::vector<Corners> faces;
};

Globe icosahedron(Random& random) {
    Globe globe;
    constexpr float golden = std::numbers::phi_v<float>;
    for (int axis = 0; axis < 3; ++axis) {
        for (const Vec2 pair : {Vec2(1, golden), Vec2(-1, golden), Vec2(1, -golden), Vec2(-1, -golden)}) {
            Vec3 corner(0);
            corner[axis] = pair.x;
            corner[(axis + 1) % 3] = pair.y;
            globe.directions.push_back(glm::normalize(corner));
            globe.bumps.push_back(random.between(-1, 1));
        }
    }
    // The faces are the counter-clockwise triples of neighbours.
    const std::vector<Vec3>& at = globe.directions;
    const auto neighbours = [&](std::size_t a, std::size_t b) { return a != b && glm::dot(at[a], at[b]) > 0; };
    for (std::size_t a = 0; a < at.size(); ++a) {
        for (std::size_t b = a + 1; b < at.size(); ++b) {
            for (std::size_t c = a + 1; c < at.size(); ++c) {
                if (neighbours(a, b) && neighbours(b, c) && neighbours(c, a) &&
                    glm::dot(at[a], glm::cross(at[b], at[c])) > 0) {
                    globe.faces.push_back({a, b, c});
                }
            }
        }
    }
    return globe;
}

void subdivide(Globe& globe, float bumpiness, Random& random) {
    std::map<std::pair<std::size_t, std::size_t>, std::size_t> middles;
    const auto middle = [&](std::size_t a, std::size_t b) {
        const auto [entry, is_new] = middles.try_emplace(std::minmax(a, b), globe.directions.size());
        if (is_new) {
            globe.directions.push_back(glm::normalize(globe.directions[a] + globe.directions[b]));
            const float bump = (globe.bumps[a] + globe.bumps[b]) / 2 + random.between(-bumpiness, bumpiness);
            globe.bumps.push_back(std::clamp(bump, -1.0F, 1.0F));
        }
        return entry->second;
    };
    std::vector<Corners> faces;
    for (const auto& [a, b, c] : globe.faces) {
        const std::size_t ab = middle(a, b);
        const std::size_t bc = middle(b, c);
        const std::size_t ca = middle(c, a);
        faces.insert(faces.end(), {{a, ab, ca}, {b, bc, ab}, {c, ca, bc}, {ab, bc, ca}});
    }
    globe.faces = std::move(faces);
}

}  // namespace

Mesh mesh_of(const Cylinder& cylinder) {
    const float half = cylinder.height / 2;
    const float bore = cylinder.bore;
    const float bevel = std::min(cylinder.bevel, 0.49F * std::min(cylinder.height, cylinder.radius - bore));
    const auto radius = [&](float y) {
        return cylinder.radius * glm::mix(1.0F, cylinder.taper, y / (2 * half) + 0.5F);
    };
    std::vector<Vec2> profile{{cylinder.radius - bevel, -half},
                              {radius(bevel - half), bevel - half},
                              {radius(half - bevel), half - bevel},
                              {std::max(radius(half) - bevel, bore), half}};
    if (bore > 0) {
        profile.insert(profile.end(), {{bore, half}, {bore, -half}, profile.front()});
    }
    return revolve(profile, cylinder.sides);
}

Mesh mesh_of(const Capsule& capsule) {
    const float middle = std::max(0.0F, capsule.height / 2 - capsule.radius);
    constexpr int rings = 4;
    std::vector<Vec2> profile;
    for (int i = 0; i <= rings; ++i) {
        const float angle = pi / 2 * static_cast<float>(i) / rings;
        const float drop = i == rings ? 0 : std::cos(angle);
        profile.emplace_back(capsule.radius * std::sin(angle), -middle - capsule.radius * drop);
    }
    for (int i = rings; i >= 0; --i) {
        profile.push_back(profile[i] * Vec2(1, -1));
    }
    return revolve(profile, 12);
}

Mesh mesh_of(const Lathe& lathe) {
    std::vector<Vec2> profile = lathe.profile;
    float volume = 0;
    for (std::size_t i = 1; i < profile.size(); ++i) {
        volume += (profile[i - 1].x + profile[i].x) * (profile[i].y - profile[i - 1].y);
    }
    if (volume < 0) {
        std::ranges::reverse(profile);
    }
    return revolve(profile, lathe.sides);
}

Mesh mesh_of(const Sphere& sphere) {
    Random random = Random{sphere.seed}.fork("sphere");
    Globe globe = icosahedron(random);
    for (int level = 0; level < sphere.detail; ++level) {
        subdivide(globe, std::ldexp(0.7F, -level), random);
    }
    std::vector<Vec3> corners;
    Vec3 least(0);
    Vec3 most(0);
    for (std::size_t i = 0; i < globe.directions.size(); ++i) {
        corners.push_back(globe.directions[i] * (1 + sphere.rough * globe.bumps[i]));
        least = glm::min(least, corners.back());
        most = glm::max(most, corners.back());
    }
    for (Vec3& corner : corners) {
        corner = ((corner - least) / (most - least) - 0.5F) * sphere.size;
    }
    Mesh mesh = mesh_with_room(globe.faces.size());
    for (const auto& [a, b, c] : globe.faces) {
        add_face(mesh, {corners[a], corners[b], corners[c]});
    }
    return mesh;
}

}  // namespace enfilade
