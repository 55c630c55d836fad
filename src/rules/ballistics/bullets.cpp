#include "enfilade/rules/ballistics/bullets.hpp"

#include <algorithm>
#include <cmath>

#include "rules/ballistics/columns.hpp"
#include "rules/ballistics/free_flight.hpp"

namespace enfilade {

bool launch(Bullets& bullets, const Ballistics& ballistics, const Launch& shot) {
    const float length = glm::length(shot.direction);
    if (shot.ammo.index >= ballistics.ammo.size() || !std::isnormal(length)) {
        return false;
    }
    const Flyer flyer = at_muzzle(ballistics.ammo[shot.ammo.index], ballistics.conditions.weather.air, shot.origin,
                                  shot.direction / length, shot.twist);
    if (has_expired(flyer.position, flyer.velocity, flyer.age)) {
        return false;
    }
    each_column(bullets, [count = bullets.size() + 1](auto& column) { column.resize(count); });
    bullets.x.back() = flyer.position.x;
    bullets.y.back() = flyer.position.y;
    bullets.z.back() = flyer.position.z;
    bullets.velocity_x.back() = flyer.velocity.x;
    bullets.velocity_y.back() = flyer.velocity.y;
    bullets.velocity_z.back() = flyer.velocity.z;
    bullets.drift_x.back() = flyer.drift.x;
    bullets.drift_z.back() = flyer.drift.y;
    bullets.ammo.back() = shot.ammo;
    bullets.shooter.back() = shot.shooter;
    bullets.random.back() = shot.random;
    bullets.traced.back() = shot.traced ? 1 : 0;
    bullets.tag.back() = shot.tag;
    return true;
}

std::vector<Choice> choices_of(Impact /*impact*/) {
    return {{"pierce", "It passed into the thing with energy to spare."},
            {"ricochet", "It glanced off."},
            {"stop", "It went no farther."}};
}

void Bullets::describe(Fields<Bullets>& fields) {
    fields.call("bullets", "The bullets in flight: each list has an entry for each bullet.");
    const auto add = [&](std::string_view name, std::vector<float> Bullets::* column, std::string_view doc,
                         Quantity quantity, double least,
                         double most) { fields.add(name, column, doc).unit(quantity).range(least, most).state(); };
    constexpr double far = farthest_bullet;
    constexpr double fast = 1e4;
    add("x", &Bullets::x, "Where it is.", Quantity::length, -far, far);
    add("y", &Bullets::y, "Where it is.", Quantity::length, -far, far);
    add("z", &Bullets::z, "Where it is.", Quantity::length, -far, far);
    add("velocity_x", &Bullets::velocity_x, "How it moves.", Quantity::speed, -fast, fast);
    add("velocity_y", &Bullets::velocity_y, "How it moves.", Quantity::speed, -fast, fast);
    add("velocity_z", &Bullets::velocity_z, "How it moves.", Quantity::speed, -fast, fast);
    add("drift_x", &Bullets::drift_x, "Its spin drift after one second.", Quantity::length, -10, 10);
    add("drift_z", &Bullets::drift_z, "Its spin drift after one second.", Quantity::length, -10, 10);
    add("age", &Bullets::age, "How long it has flown.", Quantity::time, 0, bullet_lifetime);
    add("flown", &Bullets::flown, "How far it has flown.", Quantity::length, 0, 1e9);
    add("clear", &Bullets::clear, "How far it has flown since it last touched anything.", Quantity::length, 0, 1e9);
    fields.add("ammo", &Bullets::ammo, "What it is.").state();
    fields.add("shooter", &Bullets::shooter, "Who fired it.").state();
    fields.add("random", &Bullets::random, "What decides its deflections.").state();
    fields.add("contacts", &Bullets::contacts, "How many surfaces it has met.").range(0, most_contacts).state();
    fields.add("ricocheted", &Bullets::ricocheted, "1 once it may hit its shooter.").range(0, 1).state();
    fields.add("traced", &Bullets::traced, "1 if its path is reported.").range(0, 1).state();
    fields.add("tag", &Bullets::tag, "The host's number for it.").state();
    fields.check([](const Bullets& bullets, Faults& faults) {
        // A list that a save lacks is empty, and the next step fills it with zeros.
        bool even = bullets.ammo.size() == bullets.size();
        each_column(bullets,
                    [&](const auto& column) { even = even && (column.empty() || column.size() == bullets.size()); });
        even = even && bullets.y.size() == bullets.size() && bullets.z.size() == bullets.size() &&
               std::min({bullets.velocity_x.size(), bullets.velocity_y.size(), bullets.velocity_z.size()}) ==
                   bullets.size();
        if (!even) {
            faults.push_back({"", "the lists of bullets in flight differ in length"});
        }
    });
}

}  // namespace enfilade
