#include "render/stage.hpp"

#include <algorithm>

#include "enfilade/features/bullets/bullets.hpp"
#include "features/animation/drawing.hpp"

namespace enfilade {
namespace {

/// A body of boxes keeps a pose for this many ticks, though it moves in every frame.
constexpr Tick pose_ticks = 4;

const Model* model_in(const World& world, ModelId model) {
    return model ? world.content()[model].prepared<Model>() : nullptr;
}

Shadow shadow_of(const Appearance& appearance) {
    return appearance.casts_shadow() ? Shadow::cast : Shadow::none;
}

/// If the entity is the viewer's load, makes the meshes from `first` on see-through, and leaves their shadows to
/// copies.
void fade_if_carried(const Viewer& viewer, EntityId entity, std::size_t first, Layer& layer) {
    if (!viewer.load || viewer.load->entity != entity || viewer.load->opacity >= 1) {
        return;
    }
    for (std::size_t i = first, end = layer.meshes.size(); i < end; ++i) {
        if (MeshInstance caster = layer.meshes[i]; caster.shadow == Shadow::cast) {
            caster.shadow = Shadow::only;
            layer.meshes.push_back(std::move(caster));
        }
        layer.meshes[i].material.color.a *= viewer.load->opacity;
    }
}

}  // namespace

void Stage::reset() {
    Stage fresh;
    fresh.viewer = viewer;
    fresh.pixels = pixels;
    *this = std::move(fresh);
}

void Stage::observe(const World& world) {
    tweens_.observe(world);
    marks_.observe(world);
    bursts_.observe(world, viewer, prospect_);
    tracers_.observe(world, viewer, prospect_);
}

void Stage::compose(const World& world, float blend, float seconds, Scene& scene) {
    blend = std::clamp(blend, 0.0F, 1.0F);
    scene.environment = world.resource<Environment>();
    scene.seconds = static_cast<float>(to_seconds(world.tick())) + (blend * tick_seconds);
    prospect_ = pixels ? std::optional(Prospect(scene, *pixels)) : std::nullopt;

    add_solids(world, blend, scene.world);
    add_bullets(world, blend, scene);
    add_lamps(world, blend, seconds, scene);
    for (const auto [entity, beam] : world.each<Beam>()) {
        const Transform place = transform_of(world, entity, blend);
        scene.world.ribbons.push_back({place.apply(beam.from), place.apply(beam.to), beam.width, beam.color});
    }
    for (const auto [entity, label] : world.each<Label>()) {
        Transform place = transform_of(world, entity, blend);
        place.position = place.apply(label.offset);
        scene.world.texts.push_back({label.text, place.matrix(), label.size, label.color, label.glow});
    }
    marks_.compose(world, tweens_, blend, viewer, scene.world);
    bursts_.compose(world, seconds, viewer, scene);
    tracers_.compose(world.tick(), blend, seconds, viewer, scene);
}

void Stage::add_lamps(const World& world, float blend, float seconds, Scene& scene) {
    constexpr float settling_seconds = 1.2F;
    const float share = -std::expm1(-seconds / settling_seconds);
    std::erase_if(steadied_, [&](const auto& lamp) {
        return !viewer.reduced_flashing || world.find<Light>(lamp.first) == nullptr;
    });
    for (const auto [entity, light] : world.each<Light>()) {
        PointLight& lamp = scene.lights.emplace_back(PointLight::of(light, transform_of(world, entity, blend)));
        if (viewer.reduced_flashing) {
            float& steady = steadied_.try_emplace(entity, lamp.intensity).first->second;
            lamp.intensity = steady = glm::mix(steady, lamp.intensity, share);
        }
    }
}

void Stage::add_solids(const World& world, float blend, Layer& layer) {
    for (const auto [entity, block] : world.each<Block>()) {
        layer.meshes.push_back({props_.mesh_of(entity, block.shape), transform_of(world, entity, blend).matrix(),
                                block.material, nullptr, false, block.shadow ? Shadow::cast : Shadow::none});
        fade_if_carried(viewer, entity, layer.meshes.size() - 1, layer);
    }
    props_.sweep();
    for (const auto [entity, appearance] : world.each<Appearance>()) {
        add_appearance(world, entity, appearance, blend, layer);
    }
    std::erase_if(held_poses_, [&](const auto& held) { return held.second.beat < (world.tick() / pose_ticks) - 1; });
}

std::optional<Prospect::Treatment> Stage::treat(const Model& model, const Transform& place) {
    const Vec3 scale = glm::abs(place.scale);
    return prospect_ ? prospect_->treat(place.position, props_.size_of(model) * std::max({scale.x, scale.y, scale.z}))
                     : Prospect::Treatment{};
}

std::span<const glm::mat4> Stage::bones_of(const World& world, EntityId entity, const Model& model, float blend,
                                           Detail detail) {
    if (detail != Detail::boxes) {
        pose_of(world, entity, posture_of(world, entity, blend), 1 - blend, bones_);
        return bones_;
    }
    // Bodies take turns, so that each frame poses as many.
    const Tick beat = (world.tick() + static_cast<Tick>(static_cast<std::uint64_t>(entity) % pose_ticks)) / pose_ticks;
    HeldPose& held = held_poses_[entity];
    if (std::exchange(held.beat, beat) != beat || held.bones.size() != model.nodes.size()) {
        pose_of(world, entity, held.bones);
    }
    return held.bones;
}

void Stage::add_appearance(const World& world, EntityId entity, const Appearance& appearance, float blend,
                           Layer& layer) {
    const bool unseen = viewer.is(entity);
    const Model* model = model_in(world, appearance.model);
    if (model == nullptr || (unseen && (!appearance.casts_shadow() || viewer.draws_itself)) ||
        (appearance.gore && !viewer.gore)) {
        return;
    }
    const Transform place = transform_of(world, entity, blend);
    const bool animated = is_animated(world, entity);
    const bool moves = animated || world.find<Pose>(entity) != nullptr;
    std::optional<Prospect::Treatment> treatment = moves ? treat(*model, place) : Prospect::Treatment{};
    if (!treatment) {
        return;
    }
    if (!animated) {
        // A machine's parts are not shaped like limbs, so it keeps one step more.
        treatment->detail = treatment->detail == Detail::boxes ? Detail::rough : Detail::full;
    }
    ModelPlacement placement{.matrix = place.matrix(),
                             .tint = appearance.tint,
                             .shadow = unseen ? Shadow::only : shadow_of(appearance),
                             .appearance = &appearance,
                             .detail = treatment->detail};
    if (animated) {
        placement.bones = bones_of(world, entity, *model, blend, treatment->detail);
    } else {
        placement.pose = tweens_.pose(world, entity, blend);
    }
    const std::size_t first = layer.meshes.size();
    if (treatment->tiny && !unseen) {
        placement.shadow = Shadow::none;
        props_.add(*model, placement, layer);
    } else {
        add_entity(world, entity, placement, layer);
    }
    fade_if_carried(viewer, entity, first, layer);
}

void Stage::add_entity(const World& world, EntityId entity, const ModelPlacement& placement, Layer& layer) {
    const Model* model = model_in(world, placement.appearance->model);
    if (model == nullptr) {
        return;
    }
    props_.add(*model, placement, layer);
    const auto* attachments = world.find<Attachments>(entity);
    if (attachments == nullptr) {
        return;
    }
    std::span<const glm::mat4> bones = placement.bones;
    if (placement.pose != nullptr) {
        model->pose(*placement.pose, holders_);
        bones = holders_;
    }
    // A box would make a board of a bow.
    const Detail detail = std::min(placement.detail, Detail::rough);
    each_attached(world.content(), *attachments, *model, bones,
                  [&](const Model& held, std::uint32_t node, const glm::mat4& matrix) {
                      if (placement.shows(*model, node)) {
                          props_.add(
                              held, {.matrix = placement.matrix * matrix, .shadow = placement.shadow, .detail = detail},
                              layer);
                      }
                  });
}

void Stage::add_bullets(const World& world, float blend, Scene& scene) {
    const auto& bullets = world.resource<Bullets>();
    const std::span<const Definition> ammo = world.content().all(AmmoId::kind);
    for (std::size_t row = 0; row < bullets.size(); ++row) {
        const Definition& kind = ammo[bullets.ammo[row].index];
        const auto* appearance = kind.find<Appearance>();
        const auto* light = kind.find<Light>();
        if (appearance == nullptr && light == nullptr) {
            continue;
        }
        const Vec3 velocity = bullets.velocity(row);
        const Quat rotation = facing(yaw_of(velocity), pitch_of(velocity));
        // Back along its path, but not beyond the muzzle or what it last struck.
        const float back = std::min(glm::length(velocity) * tick_seconds * (1 - blend), bullets.clear[row]);
        const Transform place{bullets.position(row) - forward(rotation) * back, rotation};
        const Model* model = appearance != nullptr ? model_in(world, appearance->model) : nullptr;
        if (model != nullptr && (viewer.gore || !appearance->gore)) {
            props_.add(
                *model,
                {.matrix = place.matrix(), .tint = appearance->tint, .shadow = Shadow::none, .appearance = appearance},
                scene.world);
        }
        if (light != nullptr) {
            scene.lights.push_back(PointLight::of(*light, place));
        }
    }
}

}  // namespace enfilade
