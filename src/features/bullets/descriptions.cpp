#include "enfilade/features/bullets/bullets.hpp"

namespace enfilade {

void AmmoInfo::describe(Fields<AmmoInfo>& fields) {
    fields.call("ammo_info", "How a kind of bullet is shown.");
    fields.add("title", &AmmoInfo::title, "Its name on weapons and range cards.");
    fields.add("color", &AmmoInfo::color, "The colour of its tracer, and of what stands for it.");
    fields.add("tracer", &AmmoInfo::tracer, "Whether its path glows.");
    fields.add("note", &AmmoInfo::note, "What it is good for, for a player who fills a belt.");
}

void ImpactEffects::describe(Fields<ImpactEffects>& fields) {
    fields.call("impacts", "The effects that bullets set off on the surface.");
    fields.add("pierce", &ImpactEffects::pierce, "Where one goes in, and where it comes out.");
    fields.add("ricochet", &ImpactEffects::ricochet, "Where one glances off.");
    fields.add("stop", &ImpactEffects::stop, "Where one stops.");
}

void Shot::describe(Fields<Shot>& fields) {
    fields.call("shot", "One bullet is fired.");
    fields.add("ammo", &Shot::ammo, "Its kind.");
    fields.add("origin", &Shot::origin, "Where it starts.").unit(Quantity::length);
    fields.add("direction", &Shot::direction, "Which way it goes.");
    fields.add("twist", &Shot::twist, "The barrel's length for one turn: negative for left-handed, 0 for none.")
        .unit(Quantity::length);
    fields.add("shooter", &Shot::shooter, "Who fired it, and is safe from it until it ricochets.");
}

void RayShot::describe(Fields<RayShot>& fields) {
    fields.call("ray_shot", "One round is fired that flies straight and takes no time.");
    fields.add("shot", &RayShot::shot, "What, from where and by whom.").inlined();
    fields.add("reach", &RayShot::reach, "How far it goes.").unit(Quantity::length);
}

void BulletHit::describe(Fields<BulletHit>& fields) {
    fields.call("bullet_hit", "A bullet meets a surface.");
    fields.add("ammo", &BulletHit::ammo, "Its kind.");
    fields.add("shooter", &BulletHit::shooter, "Who fired it.");
    fields.add("entity", &BulletHit::entity, "What it met.");
    fields.add("point", &BulletHit::point, "Where.").unit(Quantity::length);
    fields.add("normal", &BulletHit::normal, "Which way the surface faces there.");
    fields.add("direction", &BulletHit::direction, "Which way the bullet was going.");
    fields.add("surface", &BulletHit::surface, "What the thing is made of, if it says.");
    fields.add("outcome", &BulletHit::outcome, "What became of the bullet.");
    fields.add("energy_before", &BulletHit::energy_before, "As it arrived.").unit(Quantity::energy);
    fields.add("energy_after", &BulletHit::energy_after, "As it went on.").unit(Quantity::energy);
    fields.add("distance", &BulletHit::distance, "How far it had flown.").unit(Quantity::length);
    fields.add("part", &BulletHit::part, "Which hit shape of a body, from 1; 0 for a plain solid.");
    fields.add("bullet", &BulletHit::bullet, "A number that is the same in every hit of one bullet.");
}

}  // namespace enfilade
