#include "features/turrets/emplacement.hpp"

#include <cmath>

#include "core/text.hpp"
#include "enfilade/features/animation/animation.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "enfilade/world/solids.hpp"

namespace enfilade {
namespace {

Vec3 at_rest(const Model* model, std::string_view part) {
    const std::uint32_t node = model != nullptr ? model->find_node(part) : no_index;
    return node != no_index ? Vec3(model->nodes[node].frame[3]) : Vec3(0);
}

void check_turret_model(Preparation& preparation) {
    const Definition& prefab = preparation.definition();
    const ModelId id = prefab.get<Appearance>().model;
    const auto& turret = prefab.get<Turret>();
    const auto require_under = [&](const std::string& path, const std::string& part, const std::string& parent) {
        if (require_part(preparation, path, id, part)) {
            const Model& model = *preparation.content()[id].prepared<Model>();
            if (model.find_node(parent) != no_index && !model.is_under(model.find_node(part), {&parent, 1})) {
                preparation.refuse(path, "the part " + in_quotes(part) + " must hang from " + in_quotes(parent));
            }
        }
    };
    require_part(preparation, "turret.yaw_part", id, turret.yaw_part);
    require_under("turret.pitch_part", turret.pitch_part, turret.yaw_part);
    require_under("turret_gun.muzzle", prefab.get<TurretGun>().muzzle, turret.pitch_part);
    for (const auto& [path, part] : {std::pair("turret_gun.barrel", prefab.get<TurretGun>().barrel),
                                     std::pair("spin_up.part", prefab.get<SpinUp>().part),
                                     std::pair("laser_sight.part", prefab.get<LaserSight>().part)}) {
        if (!part.empty()) {
            require_under(path, part, turret.pitch_part);
        }
    }
    if (prefab.find<Animation>() != nullptr) {
        preparation.refuse("animation", "a turret's joints pose its model, so it cannot have a rig too");
    }
}

}  // namespace

std::optional<Emplacement> Emplacement::of(World& world, EntityId entity, Turret& turret) {
    auto* scanner = world.find<Scanner>(entity);
    auto* attitude = world.find<AttitudeControl>(entity);
    auto* autoloader = world.find<Autoloader>(entity);
    auto* gun = world.find<TurretGun>(entity);
    if (scanner == nullptr || attitude == nullptr || autoloader == nullptr || gun == nullptr ||
        is_dead(world, entity)) {
        return std::nullopt;
    }
    const auto* look = world.find<Appearance>(entity);
    const Model* model = look != nullptr && look->model ? world.content()[look->model].prepared<Model>() : nullptr;
    return Emplacement{world, entity, turret, *scanner, *attitude, *autoloader, *gun, world.get<Transform>(entity),
                       model};
}

Vec3 Emplacement::posed(std::string_view part) const {
    const Vec3 ring = at_rest(model, turret.yaw_part);
    const Vec3 trunnion = at_rest(model, turret.pitch_part);
    const Vec3 lifted = trunnion + (facing(0, attitude.pitch.angle) * (at_rest(model, part) - trunnion));
    return ring + (facing(attitude.yaw.angle) * (lifted - ring));
}

Vec3 Emplacement::breech() const {
    const float length = at_rest(model, turret.pitch_part).z - at_rest(model, gun.muzzle).z;
    return place.apply(posed(gun.muzzle) - (attitude.direction() * length));
}

std::optional<Vec2> shared_arc(Vec2 arc, const Slew& joint) {
    constexpr float turn = 360 * degree;
    if (joint.is_free()) {
        return arc;
    }
    if (arc.y - arc.x >= turn) {
        return Vec2(joint.min, joint.max);
    }
    const Vec2 near = arc + (turn * std::round((joint.min + joint.max - arc.x - arc.y) / (2 * turn)));
    if (near.y < joint.min || near.x > joint.max) {
        return std::nullopt;
    }
    const bool meets_twice = near.y - turn > joint.min || near.x + turn < joint.max;
    if (meets_twice) {
        return arc.y - arc.x < joint.max - joint.min ? arc : Vec2(joint.min, joint.max);
    }
    return glm::clamp(near, joint.min, joint.max);
}

void check_placed_guns(Preparation& preparation) {
    for (const Definition& object : preparation.definition().nested("objects")) {
        if (object.find<TurretGun>() != nullptr && object.find<Turret>() == nullptr) {
            preparation.refuse("objects." + object.name(),
                               "its turret_gun never fires without the component \"turret\"");
        }
    }
}

void check_turret(Preparation& preparation) {
    const Definition& prefab = preparation.definition();
    if (prefab.find<Turret>() == nullptr) {
        return;
    }
    for (const Type* part :
         {&type_of<Scanner>(), &type_of<AttitudeControl>(), &type_of<Autoloader>(), &type_of<TurretGun>()}) {
        if (prefab.find(*part) == nullptr) {
            preparation.refuse("turret", "a turret needs the component " + in_quotes(part->name));
        }
    }
    const auto& scanner = prefab.get<Scanner>();
    const auto& joints = prefab.get<AttitudeControl>();
    if (!shared_arc(scanner.yaw, joints.yaw)) {
        preparation.refuse("scanner.yaw", "it looks only where attitude.yaw cannot turn the gun");
    }
    if (scanner.pitch.x > joints.pitch.max || scanner.pitch.y < joints.pitch.min) {
        preparation.refuse("scanner.pitch", "it looks only where attitude.pitch cannot lift the gun");
    }
    const auto* autoloader = prefab.find<Autoloader>();
    if (autoloader != nullptr && !autoloader->belt.chambered()) {
        preparation.refuse("autoloader.belt", "must hold at least one round");
    }
    if (autoloader != nullptr && std::ssize(autoloader->belt.slots) > autoloader->most_slots) {
        preparation.refuse("autoloader.belt", "has more slots than most_slots");
    }
    for (const auto& [path, rounds] : {std::pair("autoloader.belt", &prefab.get<Autoloader>().belt.slots),
                                       std::pair("autoloader.accepts", &prefab.get<Autoloader>().accepts)}) {
        for (const AmmoId round : *rounds) {
            if (round && preparation.content()[round].find<Belt>() != nullptr) {
                preparation.refuse(path,
                                   in_quotes(preparation.content()[round].name()) + " is a belt, and not a round");
            }
        }
    }
    if (prefab.get<Appearance>().model) {
        check_turret_model(preparation);
    }
}

}  // namespace enfilade
