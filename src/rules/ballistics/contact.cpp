#include "rules/ballistics/contact.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace enfilade {
namespace {

/// Flatter angles than this sine count as this one, so that lengths divided by it stay bounded.
constexpr float flattest = 0.02F;

/// A distance that is safely more than the rounding of coordinates near a point, and of a host's ray cast.
float nudge_at(Vec3 point) {
    const Vec3 size = glm::abs(point);
    return 2e-4F + 2 * std::numeric_limits<float>::epsilon() * std::max({size.x, size.y, size.z});
}

/// A bullet's way along one straight line, from where it meets a thing until it is in the open again.
class Passage {
public:
    Passage(Bullet& bullet, const RayHit& first, const Surroundings& surroundings)
        : bullet_(bullet),
          surroundings_(surroundings),
          start_(first.point),
          direction_(glm::normalize(bullet.flyer.velocity)),
          nudge_(nudge_at(first.point)),
          flown_(bullet.flown),
          first_strike_(surroundings.strikes.size()),
          energy_(bullet.flyer.projectile->energy_at(glm::length(bullet.flyer.velocity))) {}

    bool run(RayHit hit) {
        for (;;) {
            const float along = std::max(glm::dot(hit.point - start_, direction_), 0.0F);
            const Resistance* resistance = resistance_at(hit);
            bullet_.flyer.position = hit.point;
            bullet_.flown = flown_ + along;
            if (resistance == nullptr || !pierce(hit, along, *resistance)) {
                keep_exits_before(along);
                if (resistance != nullptr && ricochet(hit, along, *resistance)) {
                    return true;
                }
                report(hit, Impact::stop, 0, direction_);
                return false;
            }
            const std::optional<RayHit> next = next_within(hit, along);
            if (!next) {
                come_out();
                return true;
            }
            hit = *next;
        }
    }

private:
    /// Something pierced, and how far along the line it ends.
    struct Layer {
        Handle handle = 0;
        std::uint32_t part = 0;
        float end = 0;
        const Resistance* resistance = nullptr;
    };

    [[nodiscard]] Vec3 at(float along) const { return start_ + direction_ * along; }
    [[nodiscard]] float speed_at(float energy) const {
        return std::sqrt(2 * energy / bullet_.flyer.projectile->flight().mass);
    }
    /// The sine of the angle between the line and a surface.
    [[nodiscard]] float steepness(const RayHit& hit) const { return std::abs(glm::dot(direction_, hit.normal)); }
    [[nodiscard]] bool can_fly_on(float energy) const { return energy > 0 && speed_at(energy) >= least_bullet_speed; }

    /// Nothing if the bullet must stop here.
    [[nodiscard]] const Resistance* resistance_at(const RayHit& hit) const {
        const bool may_go_on =
            bullet_.contacts + 1 < surroundings_.contact_limit && !bullet_.flyer.projectile->flight().stops_at_contact;
        return may_go_on && hit.surface.index < surroundings_.surfaces.size()
                   ? &surroundings_.surfaces[hit.surface.index]
                   : nullptr;
    }

    Strike& report(const RayHit& hit, Impact outcome, float energy_after, Vec3 leaving) {
        const Vec3 lost = direction_ * speed_at(energy_) - leaving * speed_at(energy_after);
        ++bullet_.contacts;
        return surroundings_.strikes.emplace_back(
            Strike{bullet_.ammo, bullet_.shooter, hit.handle, hit.surface, hit.point, hit.normal, direction_, outcome,
                   std::exchange(energy_, energy_after), energy_after, bullet_.flown,
                   lost * bullet_.flyer.projectile->flight().mass, std::nullopt, hit.part, bullet_.tag});
    }

    bool pierce(const RayHit& hit, float along, const Resistance& resistance) {
        if (!resistance.pierceable || energy_ < resistance.pierce_energy) {
            return false;
        }
        const float slant = 1 / std::max(steepness(hit), flattest);
        const std::optional<float> depth = surroundings_.caster.depth(hit, direction_);
        float cost = resistance.energy_loss * (depth ? std::max(*depth, 0.0F) : resistance.thickness * slant);
        if (depth && layer_count_ > 0) {
            // Where two things overlap, only the tougher takes its toll.
            const float shared = std::clamp(outermost_.end - along, 0.0F, std::max(*depth, 0.0F));
            cost -= shared * std::min(resistance.energy_loss, outermost_.resistance->energy_loss);
        }
        const float left = energy_ - std::max(cost, 0.0F);
        if (!can_fly_on(left)) {
            return false;
        }
        // An open mesh has no depth, but the bullet must end up clear of its plane.
        const Layer layer{hit.handle, hit.part, along + (depth ? std::max(*depth, 0.0F) : nudge_ * (slant - 1)),
                          &resistance};
        if (layer_count_ == 0 || layer.end > outermost_.end) {
            outermost_ = layer;
        }
        layers_.at(layer_count_++) = layer;
        report(hit, Impact::pierce, left, direction_).exit = at(layer.end);
        return true;
    }

    /// The next thing on the line before the bullet is in the open. The cast starts outside the face just entered, to
    /// find what is flush with it, and ends past the point from which the bullet would fly on.
    [[nodiscard]] std::optional<RayHit> next_within(const RayHit& entered, float along) const {
        const float end = outermost_.end + 2 * nudge_;
        float from = along - nudge_ / std::max(steepness(entered), flattest);
        from = std::max(from, -std::max(bullet_.clear, nudge_));
        // Once past what it entered, the bullet may meet that thing again while still inside another.
        const float own_end = layers_[layer_count_ - 1].end;
        for (int cast = 0; cast < most_contacts && from < end; ++cast) {
            const bool within = from < own_end + nudge_;
            const float to = within ? std::min(end, own_end + 2 * nudge_) : end;
            const auto hit =
                surroundings_.caster.first_hit({at(from), at(to), within ? entered.handle : 0, entered.part});
            if (!hit && to >= end) {
                break;
            }
            const float there = hit ? glm::dot(hit->point - start_, direction_) : own_end;
            if (hit && hit->handle != bullet_.ignored() && !already_pierced(*hit, there)) {
                return hit;
            }
            from = std::max(there, from) + nudge_;
        }
        return std::nullopt;
    }

    [[nodiscard]] bool already_pierced(const RayHit& hit, float along) const {
        return std::ranges::any_of(std::span(layers_).first(layer_count_), [&](const Layer& layer) {
            return layer.handle == hit.handle && layer.part == hit.part && along <= layer.end + nudge_;
        });
    }

    void come_out() {
        const Resistance& resistance = *outermost_.resistance;
        const float angle = bullet_.random.between(resistance.least_deflection, resistance.most_deflection);
        const float around = bullet_.random.between(0, 2 * pi);
        bullet_.flown = flown_ + outermost_.end + nudge_;
        fly_on(at(outermost_.end + nudge_), tilt(direction_, angle, around));
    }

    /// The bullet gets no farther along the line, so it never comes out of what reaches beyond.
    void keep_exits_before(float along) {
        for (std::size_t i = 0; i < layer_count_; ++i) {
            if (layers_[i].end >= along - nudge_) {
                surroundings_.strikes[first_strike_ + i].exit.reset();
            }
        }
    }

    bool ricochet(const RayHit& hit, float along, const Resistance& resistance) {
        const float sine = steepness(hit);
        const float left = energy_ * (1 - resistance.ricochet_loss);
        const bool too_steep =
            resistance.steepest_ricochet && std::asin(std::min(sine, 1.0F)) > *resistance.steepest_ricochet + 1e-6F;
        // Inside something else, or in the tip of a wedge, there is no room to glance off.
        const float lift = nudge_ / std::max(sine, flattest);
        const bool confined = along > lift || bullet_.clear < nudge_;
        if (!resistance.ricochets || energy_ < resistance.ricochet_energy || too_steep || confined ||
            !can_fly_on(left)) {
            return false;
        }
        Vec3 leaving =
            bullet_.random.in_cone(glm::normalize(glm::reflect(direction_, hit.normal)), resistance.ricochet_spread);
        if (glm::dot(leaving, hit.normal) < 0) {
            leaving = glm::reflect(leaving, hit.normal);
        }
        report(hit, Impact::ricochet, left, leaving);
        // It sets off from back along its own path, which is known to be free even in a corner.
        const float back = std::min(lift, bullet_.clear);
        fly_on(hit.point - direction_ * back + hit.normal * (nudge_ - back * sine), leaving);
        bullet_.flyer.drift = Vec2(0);
        bullet_.ricocheted = true;
        return true;
    }

    void fly_on(Vec3 from, Vec3 direction) {
        // Rounding in the square root and in the direction's length must not add speed.
        constexpr float just_under = 1 - 4 * std::numeric_limits<float>::epsilon();
        bullet_.flyer.position = from;
        bullet_.flyer.velocity = glm::normalize(direction) * (speed_at(energy_) * just_under);
        bullet_.clear = 0;
    }

    Bullet& bullet_;
    const Surroundings& surroundings_;
    Vec3 start_;
    Vec3 direction_;
    float nudge_;
    float flown_;
    std::size_t first_strike_;
    float energy_;
    std::array<Layer, most_contacts_per_step> layers_;
    std::size_t layer_count_ = 0;
    Layer outermost_;
};

}  // namespace

bool resolve_contact(Bullet& bullet, const RayHit& hit, const Surroundings& surroundings) {
    return Passage(bullet, hit, surroundings).run(hit);
}

}  // namespace enfilade
