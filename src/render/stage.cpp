#include "render/stage.hpp"

#include <algorithm>

namespace enfilade {

void Stage::reset() {
    const Viewer kept = viewer;
    *this = Stage();
    viewer = kept;
}

void Stage::observe(const World& world) {
    tweens_.observe(world);
    marks_.observe(world);
    bursts_.observe(world);
    tracers_.observe(world);
}

void Stage::compose(const World& world, float blend, float seconds, Scene& scene) {
    blend = std::clamp(blend, 0.0F, 1.0F);
    scene.environment = world.level().get<Environment>();
    scene.seconds = static_cast<float>(to_seconds(world.tick())) + (blend * tick_seconds);

    add_solids(world, blend, scene.world);
    for (const auto [entity, light] : world.each<Light>()) {
        scene.lights.push_back(
            {transform_of(world, entity, blend).apply(light.offset), light.color, light.intensity, light.range});
    }
    for (const auto [entity, beam] : world.each<Beam>()) {
        const Transform place = transform_of(world, entity, blend);
        scene.world.ribbons.push_back({place.apply(beam.from), place.apply(beam.to), beam.width, beam.color});
    }
    for (const auto [entity, label] : world.each<Label>()) {
        Transform place = transform_of(world, entity, blend);
        place.position = place.apply(label.offset);
        scene.world.texts.push_back({label.text, place.matrix(), label.size, label.color, label.glow});
    }
    marks_.compose(world, tweens_, blend, scene.world);
    bursts_.compose(world, seconds, viewer, scene);
    tracers_.compose(world.tick(), blend, seconds, viewer, scene);
}

void Stage::add_solids(const World& world, float blend, Layer& layer) {
    for (const auto [entity, block] : world.each<Block>()) {
        layer.meshes.push_back({props_.mesh_of(entity, block.shape), transform_of(world, entity, blend).matrix(),
                                block.material, nullptr, false, block.shadow ? Shadow::cast : Shadow::none});
    }
    props_.sweep();
    for (const auto [entity, appearance] : world.each<Appearance>()) {
        const Model* model = appearance.model ? world.content()[appearance.model].prepared<Model>() : nullptr;
        const bool unseen = viewer.is(entity);
        if (model == nullptr || (unseen && !appearance.shadow)) {
            continue;
        }
        const Shadow shadow = appearance.shadow ? Shadow::cast : Shadow::none;
        props_.add(*model,
                   {transform_of(world, entity, blend).matrix(), tweens_.pose(world, entity, blend), appearance.without,
                    appearance.tint, unseen ? Shadow::only : shadow},
                   layer);
    }
}

}  // namespace enfilade
