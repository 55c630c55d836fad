#include "features/weapons/holding.hpp"

#include "enfilade/features/animation/animation.hpp"
#include "enfilade/world/world.hpp"
#include "features/first_person/first_person.hpp"

namespace enfilade {
namespace {

std::optional<Vec3> marker_of(const Content& content, ModelId id, std::string_view name) {
    const Model* model = id ? content[id].prepared<Model>() : nullptr;
    const std::uint32_t node = model != nullptr ? model->find_node(name) : no_index;
    return node != no_index ? std::optional<Vec3>(model->nodes[node].frame[3]) : std::nullopt;
}

Attachment attachment_of(const Content& content, WeaponId weapon) {
    const auto& held = content[weapon].get<HeldModel>();
    const ModelId model = held.model ? held.model : content[weapon].get<WeaponView>().model;
    Transform place = held.place;
    place.position = place.apply(-marker_of(content, model, "grip").value_or(Vec3(0)));
    return {model, held.bone, place};
}

}  // namespace

void show_held(World& world, EntityId entity, Arsenal& arsenal) {
    const WeaponId weapon = arsenal.in_hand() != nullptr ? arsenal.in_hand()->weapon : WeaponId{};
    if (std::exchange(arsenal.shown, weapon) == weapon) {
        return;
    }
    aim_at(world, entity, std::nullopt);
    Attachments fresh;
    auto* existing = world.find<Attachments>(entity);
    auto& all = (existing != nullptr ? *existing : fresh).all;
    all.erase("weapon");
    if (const Attachment attachment = weapon ? attachment_of(world.content(), weapon) : Attachment{};
        attachment.model && bone_frame(world, entity, attachment.bone)) {
        all["weapon"] = attachment;
    }
    if (!fresh.all.empty()) {
        world.set(entity, fresh);
    }
}

std::optional<Vec3> muzzle_of(const World& world, EntityId entity, WeaponId weapon) {
    const Attachment held = attachment_of(world.content(), weapon);
    const std::optional<glm::mat4> bone = bone_frame(world, entity, held.bone);
    if (!bone) {
        return std::nullopt;
    }
    return *bone * glm::vec4(held.place.apply(marker_of(world.content(), held.model, "muzzle").value_or(Vec3(0))), 1);
}

}  // namespace enfilade
