#include "features/damage/gunshots.hpp"

#include <algorithm>

#include "enfilade/features/bullets/bullets.hpp"
#include "enfilade/features/damage/damage.hpp"
#include "enfilade/features/limbs/limbs.hpp"
#include "enfilade/physics/physics.hpp"
#include "enfilade/world/world.hpp"

namespace enfilade {
namespace {

/// Long enough for the slowest bullet to cross a body.
constexpr Tick memory = 20;

/// A bullet has gone into a limb, or through its armour, and flies on.
struct Piercing {
    std::uint64_t bullet = 0;
    EntityId entity = EntityId::none;
    std::string limb;
    std::optional<float> absorbed;
    Tick tick = 0;

    static void describe(Fields<Piercing>& fields) {
        fields.call("piercing", "A bullet has gone into a limb, or through its armour, and flies on.");
        fields.add("bullet", &Piercing::bullet, "Which.");
        fields.add("entity", &Piercing::entity, "Whose limb.");
        fields.add("limb", &Piercing::limb, "Empty for the root.");
        fields.add("absorbed", &Piercing::absorbed, "For armour: the damage that it took off the bullet.")
            .range(0, most_damage);
        fields.add("tick", &Piercing::tick, "When.").range(0, 1e15);
    }
};

/// A tick may end with a bullet between two shapes of one limb, or between a plate and what it covers.
struct Piercings {
    std::vector<Piercing> recent;

    static void describe(Fields<Piercings>& fields) {
        fields.call("piercings", "What the bullets in flight have just been through.");
        fields.add("recent", &Piercings::recent, "In the order of their bullets.").state();
        fields.check([](const Piercings& piercings, Faults& faults) {
            if (!std::ranges::is_sorted(piercings.recent, {}, &Piercing::bullet)) {
                faults.push_back({"recent", "is out of order"});
            }
        });
    }
};

void take_bullet(World& world, const BulletHit& hit, const Harm& harm, std::vector<Piercing>& recent) {
    const Projectile& projectile = projectile_of(world.content(), hit.ammo);
    const auto amount_at = [&](float energy) {
        return harm.amount * std::clamp(energy / projectile.energy_at(projectile.flight().muzzle_velocity), 0.0F, 1.0F);
    };
    const Anatomy* anatomy = anatomy_of(world, hit.entity);
    const Anatomy::Piece* piece = anatomy != nullptr ? anatomy->piece_at(hit.part) : nullptr;
    Piercing entry{hit.bullet, hit.entity, {}, {}, world.tick()};
    if (piece != nullptr && piece->limb != no_index) {
        entry.limb = anatomy->limbs()[piece->limb].name;
    }

    const auto earlier = std::ranges::equal_range(recent, hit.bullet, {}, &Piercing::bullet);
    if (std::ranges::any_of(earlier, [&](const Piercing& one) {
            return one.entity == hit.entity && one.limb == entry.limb && !one.absorbed;
        })) {
        return;
    }
    if (piece != nullptr && piece->thickness && hit.outcome == Impact::pierce) {
        entry.absorbed = std::max(amount_at(hit.energy_before) - amount_at(hit.energy_after), 0.0F);
    } else {
        // A bullet is the same kind of round in all that it hits.
        Random random = hit.bullet != 0 ? Random{hit.bullet} : world.random(hit.entity, "damage");
        Damage damage = roll(harm, random);
        damage.amount = amount_at(hit.energy_before);
        damage.source = handle_of(hit.shooter);
        damage.point = hit.point;
        damage.direction = hit.direction;
        for (Piercing& one : earlier) {
            if (one.entity == hit.entity && one.absorbed) {
                damage.absorbed = std::min(damage.absorbed + std::exchange(*one.absorbed, 0), harm.amount);
            }
        }
        // It fails only for an energy that is no number, which hurts nobody.
        std::ignore = hurt(world, hit.entity, damage, hit.part);
    }
    if (hit.outcome == Impact::pierce && hit.bullet != 0) {
        recent.insert(earlier.end(), std::move(entry));
    }
}

void take_bullets(World& world) {
    std::vector<Piercing>& recent = world.resource<Piercings>().recent;
    std::erase_if(recent, [&](const Piercing& one) { return one.tick + memory < world.tick(); });
    for (const BulletHit& hit : world.events<BulletHit>()) {
        if (hit.ammo && world.find<Stats>(hit.entity) != nullptr) {
            if (const auto* harm = world.content()[hit.ammo].find<Harm>()) {
                take_bullet(world, hit, *harm, recent);
            }
        }
    }
}

}  // namespace

void add_gunshots(Registry& registry) {
    registry.part<Harm>(AmmoId::kind);
    registry.resource<Piercings>();
    registry.system(Phase::hurt, "take bullets", take_bullets);
}

}  // namespace enfilade
