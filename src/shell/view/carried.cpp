#include "shell/view/carried.hpp"

#include "enfilade/physics/physics.hpp"
#include "features/grabber/grabber.hpp"

namespace enfilade {

std::optional<Viewer::Load> load_of(const World& world, const Moment& latest, const Moment& shown) {
    const EntityId prop = held_by(world, latest.player);
    const std::optional<Extent> own = world.physics().own_extent_of(prop);
    if (!own) {
        return std::nullopt;
    }
    const auto* grabbable = world.find<Grabbable>(prop);
    const float tips = grabbable != nullptr && grabbable->upright ? 0 : 1;
    const Quat turn =
        facing(shown.look.x, tips * shown.look.y) * glm::conjugate(facing(latest.look.x, tips * latest.look.y));
    Transform place = world.get<Transform>(prop);
    place.position = shown.eye + turn * (place.position - latest.eye);
    place.rotation = glm::normalize(turn * place.rotation);
    const Vec3 size = own->max - own->min;
    return Viewer::Load{prop, place, size.x * size.y > 1 ? 0.45F : 1};
}

void add_tether(const World& world, const Moment& moment, const Viewer& viewer, Scene& scene) {
    const auto* grabber = moment.weapon ? world.content()[moment.weapon].find<Grabber>() : nullptr;
    const std::optional<Extent> own = viewer.load ? world.physics().own_extent_of(viewer.load->entity) : std::nullopt;
    if (grabber == nullptr || !own) {
        return;
    }
    const Vec3 half = glm::min((own->max - own->min) * 0.3F, 0.3F);
    for (int i = 0; i < 3; ++i) {
        const float angle = (2 * pi * static_cast<float>(i) / 3) + (static_cast<float>(moment.tick % 240) * pi / 120);
        const Vec3 end = own->centre() + Vec3(std::cos(angle) * half.x, std::sin(angle) * half.y, 0);
        scene.world.ribbons.push_back({.from = viewer.load->place.position + viewer.load->place.rotation * end,
                                       .to = viewer.muzzle_in_world(scene.camera),
                                       .width = 0.006F,
                                       .color = grabber->tether,
                                       .tail = 0.3F});
    }
}

}  // namespace enfilade
