#include "features/turrets/overlay.hpp"

#include "enfilade/features/factions/factions.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "enfilade/features/targeting/targeting.hpp"
#include "features/turrets/quarry.hpp"
#include "world/sketching.hpp"

namespace enfilade {
namespace {

constexpr Color scanner_color{1, 0.55F, 0.15F};

/// What a scanner covers: the part of a shell round its eye that lies within its yaw and pitch.
struct Coverage {
    const Scanner& scanner;
    const Transform& place;
    Color color;

    [[nodiscard]] bool is_all_round() const { return scanner.yaw.y - scanner.yaw.x >= 360 * degree; }
    [[nodiscard]] Vec2 yaws() const { return is_all_round() ? Vec2(-pi, pi) : scanner.yaw; }
    [[nodiscard]] Vec3 at(float yaw, float pitch, float distance) const {
        return place.apply(scanner.eye) + (place.rotation * forward(facing(yaw, pitch)) * distance);
    }

    /// The edge of its cut at one pitch.
    void draw_cut(float pitch, Sketch& sketch) const {
        for (const float distance : {scanner.range, scanner.least_range}) {
            if (distance > 0 && std::abs(pitch) < 89.9F * degree) {
                sketching::arc(sketch, yaws().x, yaws().y, color, [&](float yaw) { return at(yaw, pitch, distance); });
            }
        }
        for (int side = 0; side < 2 && !is_all_round(); ++side) {
            sketch.line(at(yaws()[side], pitch, scanner.least_range), at(yaws()[side], pitch, scanner.range), color);
        }
    }

    void draw_shell(Sketch& sketch) const {
        draw_cut(scanner.pitch.x, sketch);
        draw_cut(scanner.pitch.y, sketch);
        for (int rib = 0; rib < (is_all_round() ? 4 : 5); ++rib) {
            const float yaw = std::lerp(yaws().x, yaws().y, static_cast<float>(rib) / 4);
            sketching::arc(sketch, scanner.pitch.x, scanner.pitch.y, color,
                           [&](float pitch) { return at(yaw, pitch, scanner.range); });
        }
    }

    [[nodiscard]] std::string caption() const {
        using namespace sketching;
        std::string text =
            (scanner.least_range > 0 ? figure(scanner.least_range) + " to " : "") + metres(scanner.range);
        list(text, is_all_round() ? "all round" : "yaw " + degrees(scanner.yaw.x) + " to " + degrees(scanner.yaw.y));
        list(text, "pitch " + degrees(scanner.pitch.x) + " to " + degrees(scanner.pitch.y));
        return text;
    }
};

void sketch_scanners(const World& world, Sketch& sketch) {
    for (const EntityId entity : sketching::nearest<Scanner>(world, sketch, 64)) {
        if (is_dead(world, entity) || is_dead(world, owner_of(world, entity))) {
            continue;
        }
        // A turret does this to its own only once it runs.
        Scanner scanner = world.get<Scanner>(entity);
        if (const auto* attitude = world.find<AttitudeControl>(entity);
            attitude != nullptr && world.find<Turret>(entity) != nullptr) {
            narrow_to_joints(scanner, *attitude);
        }
        const bool is_selected = entity == sketch.selected || owner_of(world, entity) == sketch.selected;
        const Coverage coverage{scanner, world.get<Transform>(entity), sketching::stressed(scanner_color, is_selected)};
        const Vec3 eye = coverage.at(0, 0, 0);
        coverage.draw_cut(std::clamp(0.0F, scanner.pitch.x, scanner.pitch.y), sketch);
        if (const std::optional<AimPoint> aim = scanner.target ? locate(world, *scanner.target) : std::nullopt) {
            sketch.arrow(eye, aim->position, coverage.color);
        }
        if (is_selected) {
            coverage.draw_shell(sketch);
            sketch.captions.push_back({eye, coverage.caption(), coverage.color});
        }
    }
}

}  // namespace

void add_scanner_overlay(Registry& registry) {
    registry.overlay("Scanner ranges", "What each scanner covers, within a turret's joints, and what it has chosen.",
                     sketch_scanners);
}

}  // namespace enfilade
