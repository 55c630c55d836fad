#include "enfilade/rules/weapons/melee.hpp"

#include <algorithm>
#include <cmath>

#include "rules/weapons/instant.hpp"

namespace enfilade {

void Melee::describe(Fields<Melee>& fields) {
    fields.call("melee", "Makes it a weapon that is swung.");
    fields.add("reach", &Melee::reach, "From the player's eye, or anyone else's middle.")
        .unit(Quantity::length)
        .range(0.1, 50);
    fields.add("arc", &Melee::arc, "The whole width of the cone that a blow covers.")
        .unit(Quantity::angle)
        .range(0, 360);
    fields.add("wind_up", &Melee::wind_up, "From the start of a swing to its blow.")
        .unit(Quantity::time)
        .range(0.01, 60);
    fields.add("recovery", &Melee::recovery, "From the blow until the next swing.")
        .unit(Quantity::time)
        .range(0.01, 60);
    fields.add("damage", &Melee::damage, "To each victim.");
    fields.add("shove", &Melee::shove, "The momentum that each victim is given, in N·s.").range(0, 1e6);
    fields.add("most_victims", &Melee::most_victims, "How many one blow meets: those nearest the middle of its arc.")
        .range(1, 1000);
}

void Swing::describe(Fields<Swing>& fields) {
    fields.call("swing", "A melee attack under way.");
    fields.add("elapsed", &Swing::elapsed, "Since it began.").unit(Quantity::time).range(0, 120).state();
}

SwingReport work_swing(Swing& swing, const Melee& melee, bool wanted, float seconds) {
    if (!swing.elapsed && !wanted) {
        return {};
    }
    const float before = swing.elapsed.value_or(0);
    const float after = before + seconds;
    const float blow = melee.wind_up - instant;
    const SwingReport report{.began = !swing.elapsed, .landed = before < blow && after >= blow};
    swing.elapsed = after < blow + melee.recovery ? std::optional(after) : std::nullopt;
    return report;
}

float progress_of(const Swing& swing, const Melee& melee) {
    const float elapsed = swing.elapsed.value_or(0);
    return (std::min(elapsed / melee.wind_up, 1.0F) +
            std::clamp((elapsed - melee.wind_up) / melee.recovery, 0.0F, 1.0F)) /
           2;
}

std::optional<RayHit> hit_ahead(const Melee& melee, const Blow& blow, const RayCaster& caster) {
    return caster.first_hit({blow.origin, blow.origin + blow.direction * melee.reach, blow.attacker});
}

std::optional<RayHit> hit_on(const Melee& melee, const Blow& blow, Handle victim, std::span<Vec3> points,
                             const RayCaster& caster) {
    // The cosine of the angle from the middle of the arc. A point at the origin has none, and comes last.
    const auto nearness = [&](Vec3 point) {
        const float distance = glm::distance(point, blow.origin);
        return distance > 0 ? glm::dot(point - blow.origin, blow.direction) / distance : -2;
    };
    const float edge = std::cos(melee.arc / 2) - 1e-6F;
    for (; !points.empty(); points = points.subspan(1)) {
        std::swap(points.front(), *std::ranges::max_element(points, {}, nearness));
        if (nearness(points.front()) < edge) {
            break;
        }
        const std::optional<RayHit> hit =
            hit_ahead(melee, {blow.origin, glm::normalize(points.front() - blow.origin), blow.attacker}, caster);
        if (hit && hit->handle == victim) {
            return hit;
        }
    }
    return std::nullopt;
}

}  // namespace enfilade
