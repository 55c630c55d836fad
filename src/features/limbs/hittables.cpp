#include "enfilade/features/limbs/hittables.hpp"

#include <algorithm>

#include "core/grid.hpp"
#include "enfilade/features/animation/animation.hpp"
#include "enfilade/features/presentation/presentation.hpp"
#include "enfilade/physics/physics.hpp"
#include "enfilade/world/solids.hpp"
#include "enfilade/world/world.hpp"
#include "features/limbs/fitting.hpp"

namespace enfilade {

/// Every body's bound, found when first needed, and the poses of those that something has reached.
class Hittables::Bodies {
public:
    struct Bound {
        EntityId entity = EntityId::none;
        const Fitting* fitting = nullptr;
        const Injuries* injuries = nullptr;
        const Transform* transform = nullptr;
        float radius = 0;
        /// These two are known once it is posed.
        std::uint32_t first_bone = no_index;
        Extent posed;
        /// The last search that came to it.
        std::uint64_t search = 0;
    };

    void forget() { gathered_ = false; }

    /// Visits each body once.
    void each_along(const World& world, const Segment& segment, auto visit) {
        gather(world);
        const Vec3 way = segment.to - segment.from;
        const float square = glm::dot(way, way);
        ++searches_;
        grid_.each_along(segment.from, segment.to, [&](std::uint32_t index) {
            Bound& bound = bounds_[index];
            if (std::exchange(bound.search, searches_) == searches_ || square == 0 ||
                (handle_of(bound.entity) == segment.ignore && segment.ignore_part == 0)) {
                return;
            }
            const Vec3 offset = bound.transform->position - segment.from;
            const Vec3 miss = offset - way * std::clamp(glm::dot(offset, way) / square, 0.0F, 1.0F);
            if (glm::dot(miss, miss) > bound.radius * bound.radius) {
                return;
            }
            // In a crowd a ray is within reach of many bodies, and comes near to few.
            pose(world, bound);
            if (meets(bound.posed, segment.from, way)) {
                visit(view_of(bound));
            }
        });
    }

    void add_within(const World& world, const Extent& extent, std::vector<EntityId>& found) {
        gather(world);
        grid_.each_within(extent, [&](std::uint32_t index) {
            const Vec3 origin = bounds_[index].transform->position;
            if (glm::distance(extent.nearest(origin), origin) <= bounds_[index].radius) {
                found.push_back(bounds_[index].entity);
            }
        });
    }

    /// It holds until another is posed.
    std::optional<PosedBody> find(const World& world, EntityId entity) {
        gather(world);
        const auto found = std::ranges::lower_bound(bounds_, entity, {}, &Bound::entity);
        if (found == bounds_.end() || found->entity != entity) {
            return std::nullopt;
        }
        pose(world, *found);
        return view_of(*found);
    }

private:
    void gather(const World& world) {
        if (std::exchange(gathered_, true)) {
            return;
        }
        bounds_.clear();
        extents_.clear();
        bones_.clear();
        for (const auto [entity, limbs] : world.each<Limbs>()) {
            if (const Fitting* fitting = fitting_of(world, entity)) {
                const auto& transform = world.get<Transform>(entity);
                const Vec3 scale = glm::abs(transform.scale);
                const float radius = reach_of(world, entity, *fitting) * std::max({scale.x, scale.y, scale.z});
                bounds_.push_back({entity, fitting, &limbs.injuries, &transform, radius});
                extents_.push_back({transform.position - radius, transform.position + radius});
            }
        }
        constexpr float least_cell = 6;
        grid_.build(extents_, least_cell);
    }

    static float reach_of(const World& world, EntityId entity, const Fitting& fitting) {
        // Room for animation that moves a body as well as turning it.
        constexpr float slack = 1.2F;
        float reach = fitting.reach * slack;
        if (const auto* animation = world.find<Animation>(entity)) {
            // What dies in the air comes down by its pose alone.
            reach += animation->posture.fall ? std::min(std::abs(animation->posture.fall->drop), 1e3F) : 0;
        } else if (const auto* pose = world.find<Pose>(entity)) {
            for (const auto& [name, part] : pose->parts) {
                const Vec3 scale = glm::abs(part.scale);
                reach =
                    std::min((reach + glm::length(part.position)) * std::max({1.0F, scale.x, scale.y, scale.z}), 1e6F);
            }
        }
        return reach;
    }

    static bool meets(const Extent& box, Vec3 from, Vec3 way) {
        // No axis separates them: neither one of the box's, nor one square to both that and the line.
        const Vec3 half = (box.max - box.min) / 2.0F;
        const Vec3 reach = glm::abs(way) / 2.0F;
        const Vec3 apart = from + (way / 2.0F) - box.centre();
        const Vec3 room{(half.y * reach.z) + (half.z * reach.y), (half.z * reach.x) + (half.x * reach.z),
                        (half.x * reach.y) + (half.y * reach.x)};
        return glm::all(glm::lessThanEqual(glm::abs(apart), half + reach)) &&
               glm::all(glm::lessThanEqual(glm::abs(glm::cross(way / 2.0F, apart)), room));
    }

    void pose(const World& world, Bound& bound) {
        if (bound.first_bone != no_index) {
            return;
        }
        bound.first_bone = static_cast<std::uint32_t>(bones_.size());
        add_bones(world, bound.entity, *bound.fitting, bones_);
        // With a margin for rounding.
        constexpr float margin = 0.02F;
        const PosedBody body = view_of(bound);
        bound.posed = {bound.transform->position, bound.transform->position};
        for (const Anatomy::Piece& piece : body.anatomy.pieces()) {
            const glm::mat4 matrix = piece.bone != no_index ? body.matrix * body.bones[piece.bone] : body.matrix;
            const Extent rest = extent_of(piece.form);
            const Vec3 centre = matrix * glm::vec4(rest.centre(), 1);
            const glm::mat3 sizes(glm::abs(Vec3(matrix[0])), glm::abs(Vec3(matrix[1])), glm::abs(Vec3(matrix[2])));
            const Vec3 half = (sizes * (rest.max - rest.min) / 2.0F) + margin;
            bound.posed = {glm::min(bound.posed.min, centre - half), glm::max(bound.posed.max, centre + half)};
        }
    }

    PosedBody view_of(const Bound& bound) const {
        return {bound.fitting->anatomy, *bound.injuries, handle_of(bound.entity), bound.transform->matrix(),
                std::span(bones_).subspan(bound.first_bone, bound.fitting->nodes.size())};
    }

    bool gathered_ = false;
    std::uint64_t searches_ = 0;
    /// In id order.
    std::vector<Bound> bounds_;
    std::vector<Extent> extents_;
    std::vector<glm::mat4> bones_;
    Grid grid_;
};

Hittables::Hittables(const World& world) : world_(world), bodies_(world.cache<Bodies>()) {
    bodies_.forget();
}

void Hittables::cast(std::span<const Segment> segments, std::span<std::optional<RayHit>> hits) const {
    world_.physics().cast(segments, hits);
    // A limb that lies flush with its owner's collider comes before it.
    const auto rank = [](const RayHit& hit) {
        return std::pair(hit.distance - (hit.part != 0 ? 1e-4F : 0), hit.handle);
    };
    for (std::size_t i = 0; i < segments.size(); ++i) {
        bodies_.each_along(world_, segments[i], [&](const PosedBody& body) {
            if (const std::optional<RayHit> hit = body.cast(segments[i]);
                hit && (!hits[i] || rank(*hit) < rank(*hits[i]))) {
                hits[i] = hit;
            }
        });
    }
}

std::optional<float> Hittables::depth(const RayHit& entry, Vec3 direction) const {
    if (entry.part == 0) {
        return world_.physics().depth(entry, direction);
    }
    const std::optional<PosedBody> body = bodies_.find(world_, EntityId{entry.handle});
    return body ? body->depth(entry, direction) : std::nullopt;
}

void Hittables::overlapping(const Extent& extent, std::vector<EntityId>& found) const {
    world_.physics().overlapping(extent, found);
    bodies_.add_within(world_, extent, found);
    std::ranges::sort(found);
    const auto repeats = std::ranges::unique(found);
    found.erase(repeats.begin(), repeats.end());
}

void Hittables::points_on(EntityId entity, Vec3 from, std::vector<Vec3>& points) const {
    points.clear();
    if (const std::optional<PosedBody> body = bodies_.find(world_, entity)) {
        for (const Anatomy::Piece& piece : body->anatomy.pieces()) {
            if (!piece.thickness && !is_lost(body->anatomy, body->injuries, piece.limb)) {
                points.push_back(body->centre_of(piece));
            }
        }
    }
    const auto* collider = world_.find<Collider>(entity);
    const std::optional<Extent> extent = world_.physics().extent_of(entity);
    if (!extent || (!points.empty() && collider != nullptr && !collider->stops_rays)) {
        return;
    }
    // On something large, they gather where it is nearest.
    constexpr float widest = 1;
    const Vec3 inset = glm::min((extent->max - extent->min) * 0.2F, widest);
    const Extent inner{extent->min + inset, extent->max - inset};
    const Vec3 nearest = inner.nearest(from);
    points.insert(points.end(), {extent->centre(), nearest});
    for (const Vec3 way : {Vec3(1, 1, 1), Vec3(-1, 1, -1), Vec3(1, -1, -1), Vec3(-1, -1, 1)}) {
        points.push_back(inner.nearest(nearest + way * widest));
    }
}

}  // namespace enfilade
