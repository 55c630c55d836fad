#include "enfilade/features/player/player.hpp"
#include "enfilade/physics/physics.hpp"
#include "enfilade/world/solids.hpp"
#include "features/sunlight/parts.hpp"
#include "world/sketching.hpp"

namespace enfilade {
namespace {

constexpr Color in_shade{0.15F, 0.25F, 1, 0.4F};
constexpr Color in_sun{1, 0.8F, 0.1F, 0.4F};

/// Squares of ground, coloured by how much of one body the sun would reach if it stood there.
class SunChart {
public:
    SunChart(const World& world, Sketch& sketch)
        : world_(world),
          sketch_(sketch),
          shade_(world),
          body_(world.find<SunSensitive>(sketch.selected) != nullptr ? sketch.selected : find_player(world)) {}

    /// Grids within each other, each twice as coarse as the last. They keep to the level's axes, so they do not swim as
    /// the eye moves.
    void draw() {
        constexpr int grids = 3;
        constexpr int half = 10;
        const Vec2 eye(sketch_.eye.x, sketch_.eye.z);
        const std::optional<RayHit> under = ground_at(eye);
        float cell = 0.5F;
        while (under && cell * half < under->distance) {
            cell *= 2;
        }
        Extent done{Vec3(1), Vec3(1)};
        for (int grid = 0; grid < grids; ++grid, cell *= 2) {
            const Vec2 low = (glm::round(eye / (2 * cell)) * 2.0F - float{half}) * cell;
            for (int i = 0; i < 4 * half * half; ++i) {
                const Vec2 middle = low + ((Vec2(glm::ivec2(i % (2 * half), i / (2 * half))) + 0.5F) * cell);
                if (!done.contains({middle.x, 0, middle.y})) {
                    draw_square(middle, cell);
                }
            }
            done.min = {low.x, 0, low.y};
            done.max = done.min + (Vec3(2 * half, 0, 2 * half) * cell);
        }
    }

    void caption() const {
        if (body_ == EntityId::none || body_ != sketch_.selected) {
            return;
        }
        const auto& sun = world_.resource<Sunlight>();
        const auto* skin = world_.find<SunSensitive>(body_);
        const float harm = skin != nullptr ? sun.damage.amount * skin->sensitivity : 0;
        sketch_.captions.push_back(
            {world_.get<Transform>(body_).position,
             sketching::figure(100 * danger_to(world_, shade_, body_)) + "% in the sun, " +
                 (harm > 0 ? "up to " + sketching::figure(harm) + " damage a second" : "which does it no harm"),
             {in_sun.r, in_sun.g, in_sun.b}});
    }

private:
    /// From the eye's height, so that it finds the floor under a roof, and past whoever stands there.
    [[nodiscard]] std::optional<RayHit> ground_at(Vec2 place) const {
        constexpr float deepest = 1000;
        const Vec3 top(place.x, sketch_.eye.y, place.y);
        const Vec3 bottom = top - Vec3(0, deepest, 0);
        const std::optional<RayHit> hit = world_.physics().first_hit({top, bottom, handle_of(body_)});
        const auto* body = hit ? world_.find<Body>(EntityId{hit->handle}) : nullptr;
        return body != nullptr && body->motion != Motion::driven
                   ? world_.physics().first_hit({top, bottom, hit->handle})
                   : hit;
    }

    [[nodiscard]] float exposure_at(Vec3 ground) const {
        // Where the sun harms nobody, the shadow on the ground says enough, with one ray in place of many.
        const auto& sun = world_.resource<Sunlight>();
        if (const auto* place = world_.find<Transform>(body_); place != nullptr && sun.damage.amount > 0) {
            return danger_to(world_, shade_, body_, ground - place->position);
        }
        return sun.reaches(ground) && !shade_.covers(ground + Vec3(0, 0.05F, 0)) ? 1 : 0;
    }

    void draw_square(Vec2 middle, float cell) {
        const std::optional<RayHit> ground = ground_at(middle);
        if (!ground || ground->normal.y < 0.5F) {
            return;
        }
        const auto corner = [&](float x, float z) {
            const Vec3 slope = ground->normal / ground->normal.y;
            return ground->point + Vec3(0, 0.04F, 0) + (Vec3(x, -(slope.x * x) - (slope.z * z), z) * 0.46F * cell);
        };
        const float exposure = exposure_at(ground->point);
        sketching::quad(sketch_, {corner(-1, -1), corner(-1, 1), corner(1, 1), corner(1, -1)},
                        {std::lerp(in_shade.r, in_sun.r, exposure), std::lerp(in_shade.g, in_sun.g, exposure),
                         std::lerp(in_shade.b, in_sun.b, exposure), in_sun.a});
    }

    const World& world_;
    Sketch& sketch_;
    Shade shade_;
    EntityId body_;
};

}  // namespace

void add_sun_overlay(Registry& registry) {
    registry.overlay("Sun exposure",
                     "How much sun the player, or a selected thing that feels it, would get: from blue to yellow.",
                     [](const World& world, Sketch& sketch) {
                         SunChart chart(world, sketch);
                         chart.draw();
                         chart.caption();
                     });
}

}  // namespace enfilade
