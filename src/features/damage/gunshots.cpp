#include "features/damage/gunshots.hpp"

#include <algorithm>

#include "enfilade/features/bullets/bullets.hpp"
#include "enfilade/features/damage/damage.hpp"
#include "enfilade/features/limbs/limbs.hpp"
#include "enfilade/physics/physics.hpp"
#include "enfilade/world/world.hpp"
#include "features/damage/firepower.hpp"

namespace enfilade {
namespace {

/// A bullet is remembered for as long as it takes to fly this far, in metres, through any body.
constexpr float widest_body = 20;

/// A bullet has gone into a limb, or through its armour, and flies on.
struct Piercing {
    std::uint64_t bullet = 0;
    EntityId entity = EntityId::none;
    std::string limb;
    std::optional<float> absorbed;
    Tick until = 0;

    static void describe(Fields<Piercing>& fields) {
        fields.call("piercing", "A bullet has gone into a limb, or through its armour, and flies on.");
        fields.add("bullet", &Piercing::bullet, "Which.");
        fields.add("entity", &Piercing::entity, "Whose limb.");
        fields.add("limb", &Piercing::limb, "Empty for the root.");
        fields.add("absorbed", &Piercing::absorbed, "For armour: the damage that it took off the bullet.")
            .range(0, most_damage);
        fields.add("until", &Piercing::until, "When it is forgotten.").range(0, 2e15);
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

struct GunshotWork {
    /// Of the bullet whose hits are being taken, and of those that are done with.
    std::vector<Piercing> own;
    std::vector<Piercing> fresh;
};

/// `own` holds what this bullet has been through.
void take_bullet(World& world, const BulletHit& hit, const Harm& harm, std::vector<Piercing>& own) {
    const Projectile& projectile = projectile_of(world.content(), hit.ammo);
    const Flight& flight = projectile.flight();
    const auto* firepower = world.find<Firepower>(hit.shooter);
    const float whole = std::min(harm.amount * (firepower != nullptr ? firepower->times : 1), most_damage);
    const auto amount_at = [&](float energy) {
        return whole * std::clamp(energy / projectile.energy_at(flight.muzzle_velocity), 0.0F, 1.0F);
    };
    const Anatomy* anatomy = anatomy_of(world, hit.entity);
    const Anatomy::Piece* piece = anatomy != nullptr ? anatomy->piece_at(hit.part) : nullptr;
    const bool on_armour = piece != nullptr && piece->thickness;
    Piercing entry{hit.bullet, hit.entity};
    if (piece != nullptr && piece->limb != no_index) {
        entry.limb = anatomy->limbs()[piece->limb].name;
    }
    if (std::ranges::any_of(own, [&](const Piercing& one) {
            return one.entity == hit.entity && one.limb == entry.limb && !one.absorbed;
        })) {
        return;
    }
    if (on_armour && hit.outcome == Impact::pierce) {
        entry.absorbed = std::max(amount_at(hit.energy_before) - amount_at(hit.energy_after), 0.0F);
    } else {
        // A bullet is the same kind of round in all that it hits.
        Random random = hit.bullet != 0 ? Random{hit.bullet} : world.random(hit.entity, "damage");
        Damage damage = roll(harm, random);
        damage.amount = on_armour ? 0 : amount_at(hit.energy_before);
        damage.absorbed = on_armour ? amount_at(hit.energy_before) : 0;
        damage.source = handle_of(hit.shooter);
        damage.point = hit.point;
        damage.direction = hit.direction;
        for (Piercing& one : own) {
            if (one.entity == hit.entity && one.absorbed) {
                damage.absorbed = std::min(damage.absorbed + std::exchange(*one.absorbed, 0), whole);
            }
        }
        // It fails only for an energy that is no number, which hurts nobody.
        std::ignore = hurt(world, hit.entity, damage, hit.part);
    }
    if (hit.outcome == Impact::pierce && hit.bullet != 0) {
        const float speed = std::max(least_bullet_speed, std::sqrt(2 * hit.energy_after / flight.mass));
        entry.until = world.tick() + 1 + to_ticks(widest_body / speed);
        own.push_back(std::move(entry));
    }
}

void take_bullets(World& world) {
    std::vector<Piercing>& recent = world.resource<Piercings>().recent;
    auto& [own, fresh] = world.cache<GunshotWork>();
    const std::span<const BulletHit> hits = world.events<BulletHit>();
    // A bullet's hits come together. Its entries are taken out for them, and put back only if it flies on.
    for (std::size_t i = 0; i < hits.size(); ++i) {
        const BulletHit& hit = hits[i];
        if (i == 0 || hits[i - 1].bullet != hit.bullet) {
            for (Piercing& one : std::ranges::equal_range(recent, hit.bullet, {}, &Piercing::bullet)) {
                own.push_back(one);
                one.until = 0;
            }
        }
        const auto* harm = hit.ammo ? world.content()[hit.ammo].find<Harm>() : nullptr;
        if (harm != nullptr && world.find<Stats>(hit.entity) != nullptr && !is_dead(world, hit.entity)) {
            take_bullet(world, hit, *harm, own);
        }
        if (i + 1 == hits.size() || hits[i + 1].bullet != hit.bullet) {
            std::ranges::move(std::span(own).first(hit.outcome == Impact::stop ? 0 : own.size()),
                              std::back_inserter(fresh));
            own.clear();
        }
    }
    std::ranges::move(fresh, std::back_inserter(recent));
    std::erase_if(recent, [&](const Piercing& one) { return one.until <= world.tick(); });
    if (!fresh.empty()) {
        std::ranges::sort(recent, {}, [](const Piercing& one) {
            return std::tie(one.bullet, one.entity, one.limb, one.absorbed, one.until);
        });
        fresh.clear();
    }
}

}  // namespace

void Firepower::describe(Fields<Firepower>& fields) {
    fields.call("firepower", "Multiplies the harm of the bullets that it fires.");
    fields.add("times", &Firepower::times, "By how much.").range(0, 1000).shorthand();
}

void add_gunshots(Registry& registry) {
    registry.component<Firepower>();
    registry.part<Harm>(AmmoId::kind);
    registry.resource<Piercings>();
    registry.system(Phase::hurt, "take bullets", take_bullets);
}

}  // namespace enfilade
