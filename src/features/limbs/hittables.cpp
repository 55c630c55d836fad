#include "enfilade/features/limbs/hittables.hpp"

#include <algorithm>

#include "core/grid.hpp"
#include "enfilade/features/animation/animation.hpp"
#include "enfilade/features/presentation/presentation.hpp"
#include "enfilade/physics/physics.hpp"
#include "enfilade/world/solids.hpp"
#include "enfilade/world/world.hpp"
#include "features/limbs/fitting.hpp"
#include "world/parallel.hpp"

namespace enfilade {

/// Every body's bound, found when first needed, and the poses of those that something has reached.
class Hittables::Bodies {
public:
    struct Bound {
        EntityId entity = EntityId::none;
        const Fitting* fitting = nullptr;
        const Injuries* injuries = nullptr;
        const Transform* transform = nullptr;
        /// These two are known once it is posed.
        std::uint32_t first_bone = no_index;
        Extent posed;
    };

    void forget() { gathered_ = false; }

    /// Puts each segment's nearest limb in place of any hit that is farther.
    void cast(const World& world, std::span<const Segment> segments, std::span<std::optional<RayHit>> hits) {
        constexpr std::size_t grain = 256;
        gather(world);
        if (bounds_.empty()) {
            return;
        }
        const std::size_t ranges = (segments.size() + grain - 1) / grain;
        while (passes_.size() < ranges) {
            passes_.emplace_back().reserve(4 * grain);
        }
        const auto search = [&](std::size_t first, std::size_t last) {
            // Taken out meanwhile, since neighbouring lists share a line of the processor's cache.
            std::vector<Pass> passes = std::move(passes_[first / grain]);
            passes.clear();
            for (std::size_t i = first; i < last; ++i) {
                add_passes(segments[i], static_cast<std::uint32_t>(i), passes);
            }
            passes_[first / grain] = std::move(passes);
        };
        world.in_parallel(segments.size(), grain, std::cref(search));

        for (const std::vector<Pass>& passes : std::span(passes_).first(ranges)) {
            for (const Pass& pass : passes) {
                ask_for_pose(bounds_[pass.body]);
            }
        }
        pose_those_asked_for(world);

        const auto test = [&](std::size_t first, std::size_t /*last*/) {
            for (const Pass& pass : passes_[first / grain]) {
                cast_at(bounds_[pass.body], segments[pass.segment], hits[pass.segment]);
            }
        };
        world.in_parallel(segments.size(), grain, std::cref(test));
    }

    void add_within(const World& world, const Extent& extent, std::vector<EntityId>& found) {
        gather(world);
        grid_.each_within(extent, [&](std::uint32_t index) {
            const Vec3 origin = spheres_[index];
            if (glm::distance(extent.nearest(origin), origin) <= spheres_[index].w) {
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
        ask_for_pose(*found);
        pose_those_asked_for(world);
        return view_of(*found);
    }

private:
    /// A segment comes within a body's reach.
    struct Pass {
        std::uint32_t segment = 0;
        std::uint32_t body = 0;

        friend bool operator==(const Pass&, const Pass&) = default;
    };

    /// Adds each body once.
    void add_passes(const Segment& segment, std::uint32_t index, std::vector<Pass>& passes) const {
        const Vec3 way = segment.to - segment.from;
        const float square = glm::dot(way, way);
        if (square == 0) {
            return;
        }
        const std::size_t before = passes.size();
        // Most of a cell's bodies are out of reach of a sphere round the segment, which is quicker to tell.
        const Vec3 middle = segment.from + (way / 2.0F);
        const float around = (0.51F * std::sqrt(square)) + 0.01F + (1e-6F * glm::length(middle));
        grid_.each_along(segment.from, segment.to, [&](std::uint32_t body) {
            const Vec3 apart = Vec3(spheres_[body]) - middle;
            if (const float reach = spheres_[body].w + around; glm::dot(apart, apart) > reach * reach) {
                return;
            }
            const Vec3 offset = Vec3(spheres_[body]) - segment.from;
            const Vec3 miss = offset - way * std::clamp(glm::dot(offset, way) / square, 0.0F, 1.0F);
            if (glm::dot(miss, miss) > spheres_[body].w * spheres_[body].w ||
                (handle_of(bounds_[body].entity) == segment.ignore && segment.ignore_part == 0)) {
                return;
            }
            if (const auto own = std::span(passes).subspan(before); std::ranges::count(own, Pass{index, body}) == 0) {
                passes.push_back({index, body});
            }
        });
    }

    void cast_at(const Bound& bound, const Segment& segment, std::optional<RayHit>& nearest) const {
        // In a crowd a ray is within reach of many bodies, and comes near to few.
        if (!meets(bound.posed, segment.from, segment.to - segment.from)) {
            return;
        }
        // A limb that lies flush with its owner's collider comes before it.
        const auto rank = [](const RayHit& hit) {
            return std::pair(hit.distance - (hit.part != 0 ? 1e-4F : 0), hit.handle);
        };
        if (const std::optional<RayHit> hit = view_of(bound).cast(segment);
            hit && (!nearest || rank(*hit) < rank(*nearest))) {
            nearest = hit;
        }
    }

    void gather(const World& world) {
        if (std::exchange(gathered_, true)) {
            return;
        }
        const Rows<const Limbs> rows = world.each<Limbs>();
        bounds_.resize(rows.size());
        spheres_.resize(rows.size());
        constexpr std::size_t grain = 256;
        each_in_parallel(world, rows.size(), grain, [&](std::size_t row) {
            const auto [entity, limbs] = rows[row];
            const auto& transform = world.get<Transform>(entity);
            const Fitting* fitting = fitting_of(world, entity);
            const Vec3 scale = glm::abs(transform.scale);
            const float reach = fitting != nullptr ? reach_of(world, entity, *fitting) : 0;
            bounds_[row] = {entity, fitting, &limbs.injuries, &transform};
            spheres_[row] = {transform.position, reach * std::max({scale.x, scale.y, scale.z})};
        });
        extents_.clear();
        bones_used_ = 0;
        std::size_t bones = 0;
        for (std::size_t row = 0; row < rows.size(); ++row) {
            if (bounds_[row].fitting != nullptr) {
                bones += bounds_[row].fitting->nodes.size();
                bounds_[extents_.size()] = bounds_[row];
                spheres_[extents_.size()] = spheres_[row];
                extents_.push_back({Vec3(spheres_[row]) - spheres_[row].w, Vec3(spheres_[row]) + spheres_[row].w});
            }
        }
        bounds_.resize(extents_.size());
        bones_.resize(std::max(bones_.size(), bones));
        asked_.reserve(bounds_.capacity());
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

    void ask_for_pose(Bound& bound) {
        if (bound.first_bone == no_index) {
            bound.first_bone = static_cast<std::uint32_t>(bones_used_);
            bones_used_ += bound.fitting->nodes.size();
            asked_.push_back(&bound);
        }
    }

    void pose_those_asked_for(const World& world) {
        constexpr std::size_t grain = 16;
        const auto work = [&](std::size_t first, std::size_t last) {
            // Kept so that a steady tick allocates nothing.
            thread_local std::vector<glm::mat4> bones;
            for (Bound* bound : std::span(asked_).subspan(first, last - first)) {
                bones.clear();
                add_bones(world, bound->entity, *bound->fitting, bones);
                std::ranges::copy(bones, bones_.begin() + bound->first_bone);
                measure(*bound);
            }
        };
        world.in_parallel(asked_.size(), grain, std::cref(work));
        asked_.clear();
    }

    void measure(Bound& bound) const {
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
    /// In id order.
    std::vector<Bound> bounds_;
    std::vector<Extent> extents_;
    /// Each one's origin and reach.
    std::vector<glm::vec4> spheres_;
    Grid grid_;
    std::vector<glm::mat4> bones_;
    std::size_t bones_used_ = 0;
    std::vector<Bound*> asked_;
    /// A list for each range of parallel work.
    std::vector<std::vector<Pass>> passes_;
};

Hittables::Hittables(const World& world) : world_(world), bodies_(world.cache<Bodies>()) {
    bodies_.forget();
}

void Hittables::cast(std::span<const Segment> segments, std::span<std::optional<RayHit>> hits) const {
    world_.physics().cast(segments, hits);
    bodies_.cast(world_, segments, hits);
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
