#pragma once

#include <algorithm>
#include <limits>

#include "enfilade/rules/ballistics/bullets.hpp"

namespace enfilade::test {

inline Flight match_308() {
    return {.drag = DragModel::g7,
            .bc = 0.243F,
            .mass = 0.01134F,
            .muzzle_velocity = 800,
            .diameter = 0.00782F,
            .length = 0.0315F};
}

inline Flight fast_round() {
    return {.drag = DragModel::g7, .bc = 0.15F, .mass = 0.004F, .muzzle_velocity = 900};
}

inline Flight pistol_round() {
    return {.drag = DragModel::g1, .bc = 0.15F, .mass = 0.00804F, .muzzle_velocity = 360};
}

/// A box whose front is the plane z = 0 of its own space, and which reaches `thickness` behind that. With no thickness
/// it is an open sheet. Slabs that share a handle are one concave thing.
struct Slab {
    Vec3 front{0};
    double thickness = 0;
    SurfaceId surface;
    Handle handle = 0;
    Quat rotation = unrotated;
    double half_size = 200;

    /// Where a line enters and leaves, in multiples of `way`, and the normal where it enters.
    struct Span {
        double in, out;
        Vec3 normal;
    };

    [[nodiscard]] std::optional<Span> span(glm::dvec3 from, glm::dvec3 way) const {
        const glm::dquat turn = glm::normalize(glm::dquat(rotation));
        from = glm::conjugate(turn) * (from - glm::dvec3(front));
        way = glm::conjugate(turn) * way;
        const glm::dvec3 low(-half_size, -half_size, -thickness);
        const glm::dvec3 high(half_size, half_size, 0);
        Span span{-std::numeric_limits<double>::infinity(), std::numeric_limits<double>::infinity(), Vec3(0)};
        for (int axis = 0; axis < 3; ++axis) {
            const double a = (low[axis] - from[axis]) / way[axis];
            const double b = (high[axis] - from[axis]) / way[axis];
            if (std::min(a, b) > span.in) {
                span.in = std::min(a, b);
                span.normal = Vec3(0);
                span.normal[axis] = way[axis] > 0 ? -1 : 1;
            }
            span.out = std::min(span.out, std::max(a, b));
        }
        span.normal = rotation * span.normal;
        return span.in <= span.out ? std::optional(span) : std::nullopt;
    }
};

/// A small host: slabs, the presets as its first surfaces, and one kind of bullet.
class Gallery : public RayCaster {
public:
    static constexpr Handle shooter = 1000;

    explicit Gallery(const Flight& flight) : ammo{*Projectile::from(flight)} {
        for (std::size_t preset = 0; preset < choices_of(SurfacePreset{}).size(); ++preset) {
            surfaces.push_back(resistance_of(static_cast<SurfacePreset>(preset)));
        }
    }

    static SurfaceId surface(SurfacePreset preset) { return {static_cast<std::uint32_t>(preset)}; }
    SurfaceId surface(const Resistance& resistance) {
        surfaces.push_back(resistance);
        return {static_cast<std::uint32_t>(surfaces.size() - 1)};
    }

    /// Its handle counts from 1.
    Slab& add(Vec3 front, double thickness, SurfaceId made_of, Quat rotation = unrotated) {
        return slabs.emplace_back(Slab{front, thickness, made_of, slabs.size() + 1, rotation});
    }

    bool fire(Vec3 origin = Vec3(0), Vec3 direction = {0, 0, -1}, std::uint64_t seed = 1, float twist = 0) {
        return launch(bullets, {ammo, surfaces, conditions}, {{0}, origin, direction, twist, shooter, {seed}, traced});
    }

    void step(float seconds = 1.0F / 60) {
        stepper.step(bullets, {ammo, surfaces, conditions}, *this, seconds);
        conditions.time += seconds;
    }

    /// Steps until no bullet is left.
    std::vector<Strike> finish(float seconds = 1.0F / 60) {
        std::vector<Strike> strikes;
        while (bullets.size() > 0) {
            step(seconds);
            strikes.insert(strikes.end(), stepper.strikes().begin(), stepper.strikes().end());
        }
        return strikes;
    }

    void cast(std::span<const Segment> segments, std::span<std::optional<RayHit>> hits) const override {
        ++batches;
        std::ranges::transform(segments, hits.begin(), [&](const Segment& segment) {
            const glm::dvec3 from(segment.from);
            const glm::dvec3 way = glm::dvec3(segment.to) - from;
            std::optional<RayHit> nearest;
            double best = 1;
            for (const Slab& slab : slabs) {
                const auto span = slab.span(from, way);
                if (slab.handle != segment.ignore && span && span->in >= 0 && span->in <= best) {
                    best = span->in;
                    nearest = {Vec3(from + way * best), static_cast<float>(glm::length(way) * best), span->normal,
                               slab.surface, slab.handle};
                }
            }
            return nearest;
        });
    }

    [[nodiscard]] std::optional<float> depth(const RayHit& entry, Vec3 direction) const override {
        std::optional<Slab::Span> entered;
        for (const Slab& slab : slabs) {
            const auto span = slab.span(entry.point, direction);
            if (slab.handle == entry.handle && slab.thickness > 0 && span &&
                (!entered || std::abs(span->in) < std::abs(entered->in))) {
                entered = span;
            }
        }
        return entered ? std::optional(static_cast<float>(entered->out)) : std::nullopt;
    }

    std::vector<Projectile> ammo;
    std::vector<Resistance> surfaces;
    std::vector<Slab> slabs;
    Conditions conditions;
    Bullets bullets;
    BulletStepper stepper;
    bool traced = false;
    mutable int batches = 0;
};

}  // namespace enfilade::test
