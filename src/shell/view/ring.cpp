#include "shell/view/ring.hpp"

#include "enfilade/features/player/player.hpp"
#include "enfilade/world/world.hpp"
#include "features/sunlight/sunlight.hpp"
#include "shell/view/rig.hpp"

namespace enfilade {

RingLook ring_look(const World& world, const Shown& shown, double seconds, float exposure) {
    const Content& content = world.content();
    const SmartRing& ring = avatar_in(world).ring;
    RingLook look{model_of(content, ring.model)};
    if (const RingMaterialId material{
            content.index_of(RingMaterialId::kind, shown.ring.material).value_or(ring.material.index)}) {
        look.band = content[material].get<RingMaterial>().band;
    }
    if (std::optional<Heartbeat> beat = heartbeat_of(world, shown)) {
        float lit = (shown.reduced_flashing ? soft_glow_at : glow_at)(ring.vitals, beat->vitality, seconds);
        if (const auto* skin = world.find<SunSensitive>(find_player(world)); skin != nullptr && skin->exposure > 0) {
            beat->color = beat->vitality == Vitality::fine ? ring_colors_of(world, shown).caution : beat->color;
            lit = shown.reduced_flashing ? 1 : glow_at({.fine = ring.in_sun}, Vitality::fine, seconds);
        }
        // Its colour dims, and not only its glow, so that daylight cannot fill in the gaps between blinks.
        const float share = glm::mix(ring.ember, 1.0F, lit);
        look.stripe = {{beat->color.r * share, beat->color.g * share, beat->color.b * share},
                       1,
                       0,
                       ring.glow / std::max(exposure, 0.01F)};
    }
    return look;
}

void add_ring(const RingLook& look, const glm::mat4& seat, Stage& stage, Layer& layer) {
    if (look.model == nullptr) {
        return;
    }
    static const std::array<std::string, 1> band{"band"};
    static const std::array<std::string, 1> stripe{"stripe"};
    // At rest, each piece of a model becomes one mesh.
    std::size_t next = layer.meshes.size();
    stage.add_model(*look.model, {seat}, layer);
    for (const Model::Piece& piece : look.model->pieces) {
        Material& material = layer.meshes[next++].material;
        if (look.model->is_under(piece.node, stripe)) {
            material = look.stripe;
        } else if (look.model->is_under(piece.node, band)) {
            material = look.band.value_or(material);
        }
    }
}

}  // namespace enfilade
