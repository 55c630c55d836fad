#include "features/turrets/show.hpp"

#include <cmath>

#include "enfilade/physics/physics.hpp"

namespace enfilade {
namespace {

/// In place, if the entity has the component already.
template <class T>
void amend(World& world, EntityId entity, auto change) {
    if (T* existing = world.find<T>(entity)) {
        change(*existing);
    } else {
        T fresh;
        change(fresh);
        world.set(entity, fresh);
    }
}

void pose_turret(const Emplacement& site, const SpinUp* spin, Pose& pose) {
    // A pose is in each part's own frame, which a glTF file may have turned or scaled.
    const auto frame_of = [&](const std::string& part) -> std::optional<glm::mat3> {
        const std::uint32_t node = part.empty() ? no_index : site.model->find_node(part);
        return node != no_index ? std::optional(glm::inverse(glm::mat3(site.model->nodes[node].frame))) : std::nullopt;
    };
    const auto turn = [&](const std::string& part, Vec3 axis, float angle) {
        if (const auto frame = frame_of(part); frame && std::isnormal(glm::determinant(*frame))) {
            pose.parts[part].rotation =
                glm::angleAxis(glm::determinant(*frame) > 0 ? angle : -angle, glm::normalize(*frame * axis));
        }
    };
    turn(site.turret.yaw_part, {0, 1, 0}, site.attitude.yaw.angle);
    turn(site.turret.pitch_part, {1, 0, 0}, site.attitude.pitch.angle);
    if (spin != nullptr) {
        turn(spin->part, {0, 0, 1}, spin->rotor.angle);
    }
    if (const auto frame = frame_of(site.gun.barrel); frame && std::isnormal(glm::determinant(*frame))) {
        pose.parts[site.gun.barrel].position = *frame * Vec3(0, 0, site.gun.recoil * site.gun.kick * site.gun.kick);
    }
}

void shine(const Emplacement& site, const LaserSight& laser, const RayCaster& hittables, Beam& beam) {
    const Vec3 from = site.breech();
    const Vec3 end = from + (site.bore() * site.reach());
    const std::optional<RayHit> hit = hittables.first_hit({from, end, handle_of(site.entity)});
    beam = {site.posed(laser.part.empty() ? site.gun.muzzle : laser.part),
            site.local((hit ? hit->point : end) - site.place.position) / site.place.scale, laser.color, laser.width};
    beam.color.a *= site.turret.target != EntityId::none ? 1 : 0.3F;
}

}  // namespace

void show_turret(const Emplacement& site, const RayCaster& hittables) {
    World& world = site.world;
    const auto* spin = world.find<SpinUp>(site.entity);
    if (site.model != nullptr) {
        amend<Pose>(world, site.entity, [&](Pose& pose) { pose_turret(site, spin, pose); });
    }
    if (const auto* laser = world.find<LaserSight>(site.entity)) {
        amend<Beam>(world, site.entity, [&](Beam& beam) { shine(site, *laser, hittables, beam); });
    }
    if (spin != nullptr && spin->sound && spin->rotor.spin > 0) {
        amend<SoundEmitter>(world, site.entity, [&](SoundEmitter& whine) {
            whine = {spin->sound, std::sqrt(spin->rotor.spin), 0.3F + (0.7F * spin->rotor.spin)};
        });
    } else if (spin != nullptr && spin->sound && world.find<SoundEmitter>(site.entity) != nullptr) {
        world.remove<SoundEmitter>(site.entity);
    }
}

void darken_turret(World& world, EntityId entity) {
    if (world.find<LaserSight>(entity) != nullptr && world.find<Beam>(entity) != nullptr) {
        world.remove<Beam>(entity);
    }
    if (const auto* spin = world.find<SpinUp>(entity);
        spin != nullptr && spin->sound && world.find<SoundEmitter>(entity) != nullptr) {
        world.remove<SoundEmitter>(entity);
    }
}

}  // namespace enfilade
