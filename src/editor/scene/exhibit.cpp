#include "editor/scene/exhibit.hpp"

#include "core/text.hpp"
#include "editor/scene/surveyor.hpp"
#include "enfilade/features/animation/animation.hpp"
#include "features/animation/drawing.hpp"
#include "features/halls/halls.hpp"
#include "features/limbs/fitting.hpp"
#include "world/scenery.hpp"

namespace enfilade::editor {
namespace {

const Model* model_of(const Content& content, const Appearance* appearance) {
    return appearance != nullptr && appearance->model ? content[appearance->model].prepared<Model>() : nullptr;
}

/// From an anatomy up to one that it extends. The largest number if it does not.
int generations(const Content& content, AnatomyId heir, AnatomyId ancestor) {
    int steps = 0;
    for (; heir && heir != ancestor; ++steps) {
        heir = {content.index_of(AnatomyId::kind, content[heir].parent()).value_or(no_index)};
    }
    return heir ? steps : std::numeric_limits<int>::max();
}

Extent extent_of_layer(const Layer& layer) {
    std::optional<Extent> whole;
    for (const MeshInstance& instance : layer.meshes) {
        for (std::size_t i = 0; i < instance.mesh->vertices.size(); ++i) {
            const Vec3 point = layer.place_of(instance, i);
            whole = joined(whole.value_or(Extent{point, point}), {point, point});
        }
    }
    return whole.value_or(Extent{Vec3(-0.5F, 0, -0.5F), Vec3(0.5F, 1.8F, 0.5F)});
}

}  // namespace

void Exhibit::add(const Placement& placement, Props& props) {
    const Content& content = *game_->content;
    const Transform place = transform_of(placement);
    if (const auto* block = placement.find<Block>()) {
        scene_.world.meshes.push_back({props.mesh_of(EntityId::none, block->shape), place.matrix(), block->material});
    }
    if (const auto* light = placement.find<Light>()) {
        scene_.lights.push_back(PointLight::of(*light, place));
    }
    const auto* appearance = placement.find<Appearance>();
    const Model* model = model_of(content, appearance);
    if (model == nullptr) {
        return;
    }
    props.add(*model, {.matrix = place.matrix(), .tint = appearance->tint, .appearance = appearance}, scene_.world);
    if (const auto* attachments = placement.find<Attachments>()) {
        each_attached(content, *attachments, *model, {},
                      [&](const Model& held, std::uint32_t, const glm::mat4& matrix) {
                          props.add(held, {.matrix = place.matrix() * matrix}, scene_.world);
                      });
    }
}

void Exhibit::add_thing(const Definition& prefab, Props& props) {
    add({.source = &prefab, .transform = Transform{}}, props);
    if (const AnatomyId anatomy = prefab.get<Limbs>().anatomy) {
        const Content& content = *game_->content;
        body_ = with_boxes(content[anatomy].get<BodyPlan>(), model_of(content, prefab.find<Appearance>()));
    }
}

void Exhibit::add_body(AnatomyId anatomy, Props& props) {
    const Content& content = *game_->content;
    const Definition* bearer = nullptr;
    int nearest = std::numeric_limits<int>::max();
    for (const Definition& prefab : content.all(PrefabId::kind)) {
        const AnatomyId its = prefab.get<Limbs>().anatomy;
        const int steps = std::min(generations(content, its, anatomy), generations(content, anatomy, its));
        if (steps < nearest && prefab.find<Appearance>() != nullptr) {
            nearest = steps;
            bearer = &prefab;
        }
    }
    note_ =
        bearer != nullptr ? "On the prefab " + in_quotes(bearer->name()) : "No prefab has this anatomy and a model yet";
    if (bearer != nullptr) {
        add_thing(*bearer, props);
    }
    body_ = with_boxes(content[anatomy].get<BodyPlan>(),
                       bearer != nullptr ? model_of(content, bearer->find<Appearance>()) : nullptr);
}

void Exhibit::add_halls(const std::string& kind, std::uint32_t index, std::uint64_t seed, Props& props) {
    const Content& content = *game_->content;
    Halls halls{.preset = {kind == HallPresetId::kind ? index : 0}, .count = 3};
    const std::span<const Definition> presets = content.all(HallPresetId::kind);
    if (kind == HallContentsId::kind) {
        halls.contents = {index};
        for (std::uint32_t i = 0; i < presets.size(); ++i) {
            halls.preset = presets[i].get<HallPreset>().contents == halls.contents ? HallPresetId{i} : halls.preset;
        }
    }
    if (presets.empty()) {
        return;
    }
    note_ = "Three halls of " + in_quotes(content[halls.preset].name()) + ", from seed " + std::to_string(seed);
    scene_.environment = content[halls.preset].get<HallPreset>().sky;
    const BuiltHalls built = build_halls(content, halls, seed);
    const HallPiece& first = built.pieces.front();
    entrance_ = {Vec3(first.floor.centre().x, 1.7F, first.floor.centre().y), Vec3(first.in.x, 0, first.in.y)};
    for (const std::vector<Placement>& piece : built.placements) {
        for (const Placement& placement : piece) {
            add(placement, props);
        }
    }
}

void Exhibit::add_plinth() {
    const Vec3 size = extent_.max - extent_.min;
    const float radius = std::max(0.75F * glm::length(Vec2(size.x, size.z)), 0.45F * size.y);
    const Cylinder disc{.radius = std::max(radius, 0.05F), .height = std::max(radius / 12, 0.005F), .sides = 48};
    const Transform place{Vec3(extent_.centre().x, extent_.min.y - (disc.height / 2), extent_.centre().z)};
    scene_.world.meshes.push_back(
        {std::make_shared<const Mesh>(make_mesh(disc)), place.matrix(), {.color = {0.3F, 0.32F, 0.36F}}});
    constexpr Color backdrop{0.2F, 0.22F, 0.27F};
    scene_.environment = {.sun_direction = {0.5F, 0.75F, -0.6F},
                          .sky_color = {0.42F, 0.46F, 0.55F},
                          .horizon_color = backdrop,
                          .ground_color = backdrop,
                          .ambient = 2.2F,
                          .clouds = 0};
}

std::optional<Exhibit> Exhibit::of(const std::shared_ptr<const Game>& game, const KeyPath& address,
                                   std::uint64_t seed) {
    const auto index = game && address.size() == 2 && game->registry.find_kind(address[0]) != nullptr
                           ? game->content->index_of(address[0], address[1])
                           : std::nullopt;
    if (!index) {
        return std::nullopt;
    }
    Exhibit exhibit;
    exhibit.game_ = game;
    Props props;
    const std::string& kind = address[0];
    const Definition& definition = game->content->all(kind)[*index];
    if (kind == ModelId::kind) {
        props.add(*definition.prepared<Model>(), {}, exhibit.scene_.world);
    } else if (kind == PrefabId::kind) {
        exhibit.add_thing(definition, props);
    } else if (kind == AnatomyId::kind) {
        exhibit.add_body({*index}, props);
    } else if (kind == HallPresetId::kind || kind == HallContentsId::kind) {
        exhibit.add_halls(kind, *index, seed, props);
    } else {
        return std::nullopt;
    }
    exhibit.extent_ = extent_of_layer(exhibit.scene_.world);
    if (!exhibit.entrance_) {
        exhibit.add_plinth();
    }
    return exhibit;
}

std::optional<Vec3> Exhibit::middle_of(const std::string& limb) const {
    std::optional<Extent> whole;
    if (const auto found = body_.limbs.find(limb); found != body_.limbs.end()) {
        for (const HitShape& shape : found->second.shapes) {
            whole = joined(whole.value_or(extent_of(shape.form)), extent_of(shape.form));
        }
    }
    return whole ? std::optional(whole->centre()) : std::nullopt;
}

}  // namespace enfilade::editor
