#include "features/portal/look.hpp"

#include <cmath>

#include "enfilade/world/solids.hpp"
#include "enfilade/world/world.hpp"
#include "features/assignments/assignments.hpp"

namespace enfilade {
namespace {

void pose_portal(const Portal& portal, Pose& pose) {
    const float share = glm::smoothstep(0.0F, 1.0F, portal.openness);
    for (const auto& [name, part] : portal.look.parts) {
        const auto angle = static_cast<float>(std::fmod(part.spin * portal.spun, 2 * double{pi}));
        pose.parts[name] = {
            glm::mix(part.shut.position, part.armed.position, share),
            glm::normalize(glm::slerp(part.shut.rotation, part.armed.rotation, share) * facing(0, 0, angle)),
            glm::mix(part.shut.scale, part.armed.scale, share)};
    }
    // They light in turn as it opens. A pose cannot hide a part, but can shrink it to nothing.
    const std::vector<std::string>& lamps = portal.look.lamps;
    const float lit = std::min(static_cast<float>(portal.latch.seconds_left) / portal.countdown, portal.openness) *
                      static_cast<float>(lamps.size());
    for (std::size_t i = 0; i < lamps.size(); ++i) {
        pose.parts[lamps[i]].scale = Vec3(static_cast<float>(i) < lit ? 1 : 0.001F);
    }
}

void label_portal(const Portal& portal, const Assignment* assignment, Label& label) {
    if (!portal.latch.is_armed() || assignment == nullptr) {
        label.text = portal.look.shut_text;
        return;
    }
    const auto seconds = static_cast<int>(std::ceil(portal.latch.seconds_left));
    label.text = assignment->title;
    label.text += '\n' + std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") + std::to_string(seconds % 60);
}

void sound_portal(World& world, EntityId entity, const Portal& portal) {
    const bool is_heard = portal.look.hum && portal.openness > 0;
    const SoundEmitter hum{.name = portal.look.hum, .volume = portal.openness, .pitch = (1 + portal.openness) / 2};
    auto* emitter = world.find<SoundEmitter>(entity);
    if (is_heard && emitter != nullptr) {
        *emitter = hum;
    } else if (is_heard) {
        world.set(entity, hum);
    } else if (portal.look.hum && emitter != nullptr) {
        world.remove<SoundEmitter>(entity);
    }
}

}  // namespace

void show_portals(World& world) {
    for (auto [entity, portal] : world.each<Portal>()) {
        portal.openness =
            approach(portal.openness, portal.latch.is_armed() ? 1.0F : 0.0F, tick_seconds / portal.look.open_time);
        portal.spun += double{portal.openness} / ticks_per_second;
        const Assignment* assignment =
            portal.assignment ? &world.content()[portal.assignment].get<Assignment>() : nullptr;
        const Color color = assignment != nullptr && assignment->type
                                ? world.content()[assignment->type].get<AssignmentType>().color
                                : Color{};
        if (auto* pose = world.find<Pose>(entity)) {
            pose_portal(portal, *pose);
        } else {
            Pose first;
            pose_portal(portal, first);
            world.set(entity, first);
        }
        if (auto* appearance = world.find<Appearance>(entity)) {
            appearance->tint = color;
        }
        if (auto* light = world.find<Light>(entity)) {
            light->intensity = portal.look.intensity * portal.openness;
            light->color = color;
        }
        if (auto* label = world.find<Label>(entity)) {
            label_portal(portal, assignment, *label);
            label->color = portal.latch.is_armed() ? color : portal.look.shut_color;
        }
        sound_portal(world, entity, portal);
    }
}

void check_portal_look(Preparation& preparation) {
    const auto* portal = preparation.definition().find<Portal>();
    if (portal == nullptr) {
        return;
    }
    const ModelId model = preparation.definition().get<Appearance>().model;
    require_parts(preparation, "portal.lamps", model, portal->look.lamps);
    for (const auto& [name, part] : portal->look.parts) {
        require_part(preparation, "portal.parts." + name, model, name);
    }
}

}  // namespace enfilade
