#include "shell/view/scope.hpp"

#include "core/text.hpp"
#include "enfilade/features/limbs/hittables.hpp"
#include "enfilade/physics/physics.hpp"
#include "shell/view/arc.hpp"
#include "shell/view/readout.hpp"
#include "shell/view/reticle.hpp"

namespace enfilade {
namespace {

constexpr float longest_range = 4000;
constexpr Color tube{0.008F, 0.01F, 0.012F};
constexpr Color glass{0.02F, 0.05F, 0.06F, 0.78F};

std::string range_text(const World& world, EntityId player, const Camera& camera) {
    const Vec3 end = camera.position + forward(camera.rotation) * longest_range;
    const std::optional<RayHit> hit = Hittables(world).first_hit({camera.position, end, handle_of(player)});
    return hit ? number_text(std::round(hit->distance)) + " m" : "---";
}

std::string speed_text(float speed) {
    const long tenths = std::lround(speed * 10);
    return std::to_string(tenths / 10) + "." + std::to_string(tenths % 10) + " m/s";
}

/// The scope's displays. Lengths are shares of the glass's radius, from its centre.
struct Displays {
    Vec2 center;
    float radius;
    float opacity;
    Overlay& overlay;

    void panel(Vec2 at, Vec2 size) const {
        overlay.add(Overlay::Rectangle{center + (at - size / 2.0F) * radius, size * radius, faded(glass, opacity),
                                       radius / 45});
    }

    void field(Vec2 at, const std::string& caption, const std::string& value, Color caption_color = display_dim,
               Color color = display_white) const {
        overlay.add(Overlay::Text{caption, center + (at - Vec2(0, 0.04F)) * radius, 0.05F * radius,
                                  faded(caption_color, opacity), Align::center, Font::bold});
        overlay.add(Overlay::Text{value, center + (at + Vec2(0, 0.026F)) * radius, 0.076F * radius,
                                  faded(color, opacity), Align::center, Font::mono});
    }

    /// The arrow points where the air goes: up is away from the viewer.
    void vane(Vec2 at, Vec2 wind) const {
        const Vec2 hub = center + at * radius;
        const float size = 0.056F * radius;
        const float width = std::max(1.2F, radius / 150);
        overlay.add(Overlay::Ring{hub, size, size + (width / 2), faded(display_dim, opacity)});
        if (glm::length(wind) < 0.05F) {
            return;
        }
        const Vec2 along = glm::normalize(wind) * (0.78F * size);
        const Vec2 across = Vec2(-along.y, along.x) * 0.55F;
        for (const Vec2 from : {-along, along * 0.3F + across, along * 0.3F - across}) {
            overlay.add(Overlay::Line{hub + from, hub + along, width, faded({1, 0.78F, 0.3F}, opacity)});
        }
    }
};

void draw_displays(const World& world, const Moment& moment, const Camera& camera, const Displays& displays) {
    const Reading reading = reading_of(world, moment.player, *carried_by(world, moment.player));
    displays.panel({0, -0.74F}, {0.9F, 0.16F});
    displays.field({-0.3F, -0.74F}, "ZERO", reading.zero);
    displays.field({0, -0.74F}, "RANGE", range_text(world, moment.player, camera), display_dim, {1, 0.78F, 0.3F});
    displays.field({0.3F, -0.74F}, "ZOOM", reading.zoom);

    const Vec3 wind = facing(-yaw_of(forward(camera.rotation))) * wind_now(world);
    // Beside the glass where the picture is wide enough, so that they hide nothing.
    const Vec2 right = displays.center.x > 1.4F * displays.radius ? Vec2(1.12F, 0.62F) : Vec2(0.57F, 0.36F);
    const Vec2 left(-right.x, right.y);
    displays.panel(left, {0.46F, 0.16F});
    displays.vane(left - Vec2(0.15F, 0), {wind.x, wind.z});
    displays.field(left + Vec2(0.07F, 0), "WIND", speed_text(glm::length(Vec2(wind.x, wind.z))));

    displays.panel(right, {0.46F, 0.16F});
    displays.field(right - Vec2(0.11F, 0), "ROUNDS",
                   reading.spare.empty() ? reading.rounds : reading.rounds + "/" + reading.spare, display_dim,
                   reading.rounds_color);
    displays.field(right + Vec2(0.11F, 0), "AMMO", reading.calibre, display_dim, reading.calibre_color);
}

}  // namespace

void draw_scope(const World& world, const Moment& moment, const Camera& camera, glm::ivec2 pixels, const RingLook& ring,
                const Wrist& wrist, Overlay& overlay) {
    const Lens lens(camera, pixels);
    const float beyond = 2 * glm::length(lens.center);
    const float clear = glm::smoothstep(eye_at_scope, 1.0F, moment.aim);
    if (moment.aim >= eye_at_scope) {
        const float radius = 0.97F * std::min(lens.center.x, lens.center.y);
        draw_reticle(lens, radius, clear, overlay);
        // Recoil brings the eyepiece nearer, and its shadow closes in.
        const float shade = radius * (0.09F + (0.3F * moment.jolt));
        overlay.add(Overlay::Ring{lens.center, radius, beyond, faded(tube, 0.35F), 0.35F * radius});
        overlay.add(Overlay::Ring{lens.center, radius, beyond, tube, shade});
        overlay.add(Overlay::Ring{lens.center, 1.012F * radius, 1.02F * radius, {0.1F, 0.12F, 0.14F}});
        if (ring.model != nullptr && ring.stripe.glow > 0) {
            for (const auto& [width, opacity] :
                 {std::pair(0.05F, 0.1F), std::pair(0.032F, 0.16F), std::pair(0.016F, 1.0F)}) {
                draw_arc(lens.center, 1.016F * radius, 122 * degree, 14 * degree, width * radius,
                         faded(ring.stripe.color, opacity), overlay);
            }
        }
        const Vec2 beside = lens.center.x > 1.4F * radius ? Vec2(-1.35F, -0.9F) : Vec2(-0.8F, -0.5F);
        wrist.draw(lens.center + beside * radius, 0.42F * radius, clear, overlay);
        draw_displays(world, moment, camera, {lens.center, radius, clear, overlay});
    }
    // A blink hides the change from the weapon to the view through it.
    if (const float dark = glm::smoothstep(0.5F, eye_at_scope, moment.aim) - clear; dark > 0) {
        overlay.add(Overlay::Rectangle{Vec2(0), Vec2(pixels), faded(tube, dark)});
    }
}

}  // namespace enfilade
