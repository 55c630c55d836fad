#include "features/sunlight/casters.hpp"

#include <algorithm>

#include "enfilade/features/animation/animation.hpp"
#include "enfilade/features/presentation/presentation.hpp"
#include "enfilade/world/world.hpp"
#include "features/animation/drawing.hpp"
#include "features/first_person/own_body.hpp"

namespace enfilade {
namespace {

Extent carried_by(const glm::mat4& matrix, const Extent& extent) {
    const Vec3 centre = matrix * glm::vec4(extent.centre(), 1);
    const glm::mat3 sizes(glm::abs(Vec3(matrix[0])), glm::abs(Vec3(matrix[1])), glm::abs(Vec3(matrix[2])));
    const Vec3 half = sizes * (extent.max - extent.centre());
    return {centre - half, centre + half};
}

float farthest_in(const Extent& extent) {
    return glm::length(glm::max(glm::abs(extent.min), glm::abs(extent.max)));
}

}  // namespace

void Shade::Casters::forget(Vec3 toward_sun) {
    sun_ = toward_sun;
    const Vec3 side = glm::normalize(glm::cross(sun_, std::abs(sun_.y) < 0.99F ? Vec3(0, 1, 0) : Vec3(0, 0, 1)));
    to_sun_ = glm::transpose(glm::mat3(side, sun_, glm::cross(side, sun_)));
    gathered_ = false;
}

bool Shade::Casters::cover(const World& world, Vec3 point, EntityId ignored) {
    if (!std::exchange(gathered_, true)) {
        gather(world);
    }
    const Vec3 low = to_sun_ * point;
    bool covered = false;
    grid_.each_within({low, {low.x, std::numeric_limits<float>::max(), low.z}}, [&](std::uint32_t index) {
        const Extent& extent = extents_[index];
        Caster& caster = casters_[index];
        if (covered || caster.entity == ignored || !extent.contains({low.x, std::max(low.y, extent.min.y), low.z})) {
            return;
        }
        pose(world, caster);
        const glm::dvec4 from(point, 1);
        const glm::dvec4 to = from + glm::dvec4(sun_, 0) * double{extent.max.y - low.y + 1};
        for (std::uint32_t i = caster.first; i < caster.end && !covered; ++i) {
            covered = parts_[i].screen->stops(parts_[i].from_world * from, parts_[i].from_world * to);
        }
    });
    return covered;
}

void Shade::Casters::gather(const World& world) {
    casters_.clear();
    extents_.clear();
    parts_.clear();
    bent_.clear();
    for (const auto [entity, block] : world.each<Block>()) {
        if (block.shadow && block.material.color.a >= 1) {
            BlockScreen& screen = screen_of(entity, block.shape);
            add({entity, &screen}, screen.extent, world.get<Transform>(entity).matrix());
        }
    }
    std::erase_if(blocks_, [](const auto& entry) { return !entry.second.used; });
    for (auto& [entity, screen] : blocks_) {
        screen.used = false;
    }
    for (const auto [entity, appearance] : world.each<Appearance>()) {
        if (appearance.model && appearance.casts_shadow()) {
            const Model& model = *world.content()[appearance.model].prepared<Model>();
            add({entity}, reach_of(world, entity, model), world.get<Transform>(entity).matrix());
        }
    }
    constexpr float least_cell = 3;
    grid_.build(extents_, least_cell);
}

void Shade::Casters::add(const Caster& caster, const Extent& own, const glm::mat4& matrix) {
    constexpr float margin = 0.02F;
    if (const Extent extent = carried_by(glm::mat4(to_sun_) * matrix, own); std::isfinite(farthest_in(extent))) {
        casters_.push_back(caster);
        extents_.push_back({extent.min - margin, extent.max + margin});
    }
}

Shade::Casters::BlockScreen& Shade::Casters::screen_of(EntityId entity, const Shape& shape) {
    const auto [entry, is_new] = blocks_.try_emplace(entity);
    BlockScreen& block = entry->second;
    if (is_new || !identical(type_of<Shape>(), &block.shape, &shape)) {
        Model model{.pieces = {{make_mesh(shape)}}};
        const Extent bounds = extent_of(model);
        block = {shape, std::move(model.pieces.front()), {bounds.min, bounds.max}};
    }
    block.used = true;
    return block;
}

Shade::Casters::ModelScreens& Shade::Casters::screens_of(const Model& model) {
    const auto [entry, is_new] = models_.try_emplace(&model);
    if (is_new) {
        const Extent bounds = extent_of(model);
        entry->second.extent = {bounds.min, bounds.max};
        entry->second.pieces.resize(model.pieces.size());
    }
    return entry->second;
}

Extent Shade::Casters::reach_of(const World& world, EntityId entity, const Model& model) {
    const Extent rest = screens_of(model).extent;
    Extent extent = rest;
    if (const auto* animation = world.find<Animation>(entity)) {
        // Posing a crowd would cost more than a generous bound does. This leaves room to leap, and to hold a weapon.
        const std::optional<Downfall>& fall = animation->posture.fall;
        const float reach = (2 * farthest_in(rest)) + (fall ? std::abs(fall->drop) : 0);
        extent = {Vec3(-reach), Vec3(reach)};
    } else if (world.find<Pose>(entity) != nullptr) {
        pose_of(world, entity, bones_);
        for (const glm::mat4& bone : bones_) {
            const Extent moved = carried_by(bone, rest);
            extent = {glm::min(extent.min, moved.min), glm::max(extent.max, moved.max)};
        }
    }
    float beyond = world.find<Avatar>(entity) != nullptr ? std::abs(world.get<Avatar>(entity).set_back) : 0;
    if (const auto* attachments = world.find<Attachments>(entity)) {
        each_attached(world.content(), *attachments, model, {}, [&](const Model& held, auto, const glm::mat4& at) {
            beyond = std::max(beyond, farthest_in(carried_by(at, screens_of(held).extent)));
        });
    }
    return {extent.min - beyond, extent.max + beyond};
}

void Shade::Casters::pose(const World& world, Caster& caster) {
    if (caster.first != no_index) {
        return;
    }
    caster.first = static_cast<std::uint32_t>(parts_.size());
    const EntityId entity = caster.entity;
    glm::mat4 matrix = world.get<Transform>(entity).matrix();
    if (BlockScreen* block = caster.block) {
        add_part(block->screen ? *block->screen : block->screen.emplace(block->piece), matrix);
    } else {
        const auto& appearance = world.get<Appearance>(entity);
        const Model& model = *world.content()[appearance.model].prepared<Model>();
        bones_.clear();
        if (has_own_body(world, entity)) {
            const OwnBody body = pose_own_body(world, entity, bones_);
            matrix = body.matrix;
            if (body.weapon != nullptr) {
                add_parts(*body.weapon, nullptr, body.weapon_matrix, {});
            }
        } else if (is_animated(world, entity) || world.find<Pose>(entity) != nullptr) {
            pose_of(world, entity, bones_);
        }
        add_parts(model, &appearance, matrix, bones_);
        if (const auto* attachments = world.find<Attachments>(entity)) {
            each_attached(world.content(), *attachments, model, bones_,
                          [&](const Model& held, std::uint32_t node, const glm::mat4& at) {
                              if (appearance.shows(model, node)) {
                                  add_parts(held, nullptr, matrix * at, {});
                              }
                          });
        }
    }
    caster.end = static_cast<std::uint32_t>(parts_.size());
}

void Shade::Casters::add_part(const SunScreen& screen, const glm::mat4& matrix) {
    if (const glm::dmat4 exact(matrix); std::isnormal(glm::determinant(exact))) {
        parts_.push_back({&screen, glm::inverse(exact)});
    }
}

void Shade::Casters::add_parts(const Model& model, const Appearance* appearance, const glm::mat4& matrix,
                               std::span<const glm::mat4> bones) {
    ModelScreens& screens = screens_of(model);
    for (std::size_t i = 0; i < model.pieces.size(); ++i) {
        const Model::Piece& piece = model.pieces[i];
        const float opacity = piece.material.color.a * (appearance != nullptr ? appearance->tint.a : 1);
        if (opacity < 1 || (appearance != nullptr && !appearance->shows(model, piece.node))) {
            continue;
        }
        if (!bones.empty() && !piece.mesh.weights.empty()) {
            add_part(bent_.emplace_back(piece, bones), matrix);
            continue;
        }
        std::optional<SunScreen>& screen = screens.pieces[i];
        add_part(screen ? *screen : screen.emplace(piece),
                 bones.empty() || piece.node == no_index ? matrix : matrix * bones[piece.node]);
    }
}

}  // namespace enfilade
