#include "physics/ray_screen.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "physics/jolt.hpp"

namespace enfilade {
namespace {

/// Within this distance of the origin along each axis, the margin is far more than any rounding.
constexpr float screened_reach = 8192;
constexpr float screen_margin = 0.03F;
constexpr std::uint32_t screen_lanes = 8;
constexpr std::size_t lists_in_a_cell = 7;
/// One cell answers for a segment this long along X and Z, which is a tick's flight of a rifle bullet.
constexpr float screen_stride = 15;

/// A bit for each of eight boxes that no axis separates from a segment: neither one of the box's, nor one square to
/// both that and the segment. `way` is from its middle to its end, and the lists are `length` apart.
std::uint32_t boxes_met(const float* lists, std::size_t length, Vec3 middle, Vec3 way) {
    static constexpr std::array<std::uint32_t, screen_lanes> bits{1, 2, 4, 8, 16, 32, 64, 128};
    const auto within = [](float offset, float room) { return -static_cast<std::uint32_t>(std::abs(offset) <= room); };
    const Vec3 reach(std::abs(way.x), std::abs(way.y), std::abs(way.z));
    std::uint32_t met = 0;
    for (std::size_t lane = 0; lane < screen_lanes; ++lane) {
        const float x = lists[lane] - middle.x;
        const float y = lists[length + lane] - middle.y;
        const float z = lists[(2 * length) + lane] - middle.z;
        const float half_x = lists[(3 * length) + lane];
        const float half_y = lists[(4 * length) + lane];
        const float half_z = lists[(5 * length) + lane];
        met |= bits[lane] & within(x, half_x + reach.x) & within(y, half_y + reach.y) & within(z, half_z + reach.z) &
               within((way.y * z) - (way.z * y), (half_y * reach.z) + (half_z * reach.y)) &
               within((way.z * x) - (way.x * z), (half_z * reach.x) + (half_x * reach.z)) &
               within((way.x * y) - (way.y * x), (half_x * reach.y) + (half_y * reach.x));
    }
    return met;
}

/// Adds the body unless it is there. Returns false if there is no room.
bool suspect(Suspects& suspects, const JPH::Body* body) {
    const auto known = std::span(suspects.bodies).first(suspects.count);
    if (std::ranges::find(known, body) != known.end()) {
        return true;
    }
    if (suspects.count == suspects.bodies.size()) {
        return false;
    }
    __builtin_prefetch(body);
    __builtin_prefetch(reinterpret_cast<const char*>(body + 1) - 1);
    suspects.bodies[suspects.count++] = body;
    return true;
}

}  // namespace

void RayScreen::add(const JPH::Body& body, const TriangleTree* mesh) {
    members_.push_back({&body, mesh});
    outdate();
}

void RayScreen::remove(const JPH::Body& body) {
    if (std::erase_if(members_, [&](const Member& member) { return member.body == &body; }) > 0) {
        outdate();
    }
}

void RayScreen::outdate() {
    // Read first, so that threads do not fight over them.
    if (is_built_ || rays_waiting_ != 0) {
        is_built_ = false;
        rays_waiting_ = 0;
    }
}

bool RayScreen::is_ready_for(std::size_t rays) {
    if (is_built_) {
        return true;
    }
    constexpr std::size_t boxes_for_a_ray = 2;
    if ((rays_waiting_ += rays) * boxes_for_a_ray < std::max(members_.size(), last_size_.load())) {
        return false;
    }
    if (const std::unique_lock lock(building_, std::try_to_lock); lock && !is_built_) {
        build();
        is_built_ = true;
    }
    return is_built_;
}

void RayScreen::gather() {
    constexpr float widest_piece = 8;
    boxes_.clear();
    owners_.clear();
    for (const Member& member : members_) {
        const auto add_box = [&](const JPH::AABox& box) {
            boxes_.push_back({glm::clamp(from_jolt(box.mMin), -screened_reach, screened_reach) - screen_margin,
                              glm::clamp(from_jolt(box.mMax), -screened_reach, screened_reach) + screen_margin});
            owners_.push_back(member.body);
        };
        if (member.mesh == nullptr) {
            add_box(member.body->GetWorldSpaceBounds());
            continue;
        }
        const JPH::Mat44 to_world = member.body->GetWorldTransform();
        const auto add_piece = [&](const Extent& piece) {
            add_box(JPH::AABox(to_jolt(piece.min), to_jolt(piece.max)).Transformed(to_world));
        };
        member.mesh->each_piece(widest_piece, std::cref(add_piece));
    }
    last_size_ = boxes_.size();
}

void RayScreen::build() {
    gather();
    const Vec3 widening(screen_stride / 2, 0, screen_stride / 2);
    widened_.clear();
    float mean_area = 0;
    for (const Extent& box : boxes_) {
        widened_.push_back({box.min - widening, box.max + widening});
        const float side = (box.max.x - box.min.x + box.max.z - box.min.z) / 2;
        mean_area += side * side / static_cast<float>(boxes_.size());
    }
    // Where many boxes are large, so are the cells, or each box would fill too many.
    constexpr float least_cell = 10;
    constexpr float cells_for_a_box = 8;
    grid_.build(widened_, std::max(least_cell, std::sqrt(mean_area / cells_for_a_box)));

    const std::span<const std::uint32_t> order = grid_.members();
    const std::span<const std::uint32_t> starts = grid_.starts();
    lists_.resize((lists_in_a_cell * order.size()) + screen_lanes);
    for (std::size_t cell = 0; !order.empty() && cell + 1 < starts.size(); ++cell) {
        const std::size_t first = starts[cell];
        const std::size_t length = starts[cell + 1] - first;
        for (std::size_t i = 0; i < length; ++i) {
            const Extent& box = boxes_[order[first + i]];
            float* lists = &lists_[(lists_in_a_cell * first) + i];
            lists[6 * length] = std::bit_cast<float>(order[first + i]);
            for (int axis = 0; axis < 3; ++axis) {
                lists[axis * length] = (box.min[axis] + box.max[axis]) / 2;
                lists[(3 + axis) * length] = (box.max[axis] - box.min[axis]) / 2;
            }
        }
    }
}

void RayScreen::look_ahead(const Segment& segment) const {
    if (boxes_.empty()) {
        return;
    }
    constexpr std::size_t floats_in_a_line = 16;
    const int cell = grid_.cell_of((segment.from + segment.to) / 2.0F);
    const std::size_t first = lists_in_a_cell * grid_.starts()[cell];
    const std::size_t last = (lists_in_a_cell * grid_.starts()[cell + 1]) + screen_lanes - 1;
    for (const std::size_t line : {0, 1, 2, 3}) {
        __builtin_prefetch(&lists_[std::min(first + (line * floats_in_a_line), last)]);
    }
}

bool RayScreen::find(const Segment& segment, Suspects& suspects) const {
    // Beyond this the broad phase is quicker, since it stops at the first hit.
    constexpr float longest = 24 * screen_stride;
    if (boxes_.empty()) {
        return true;
    }
    const Vec3 middle = (segment.from + segment.to) / 2.0F;
    const Vec3 way = (segment.to - segment.from) / 2.0F;
    const float span = 2 * std::max(std::abs(way.x), std::abs(way.z));
    const float farthest = std::abs(middle.x) + std::abs(middle.y) + std::abs(middle.z) + std::abs(way.y);
    const bool can_tell = span < longest && farthest < screened_reach - longest;
    if (!can_tell) {
        return false;
    }
    const int strides = static_cast<int>(span * (1 / screen_stride)) + 1;
    for (int stride = 0; stride < strides; ++stride) {
        const Vec3 place =
            strides == 1 ? middle
                         : segment.from + (way * (static_cast<float>((2 * stride) + 1) / static_cast<float>(strides)));
        const int cell = grid_.cell_of(place);
        const std::size_t first = grid_.starts()[cell];
        const std::size_t length = grid_.starts()[cell + 1] - first;
        // Even an empty cell is tested, which costs less than a branch that cannot be foreseen.
        for (std::size_t i = 0; i < std::max<std::size_t>(length, 1); i += screen_lanes) {
            const std::uint32_t in_cell = (1U << std::min<std::size_t>(length - i, screen_lanes)) - 1;
            const float* lists = &lists_[(lists_in_a_cell * first) + i];
            for (std::uint32_t met = boxes_met(lists, length, middle, way) & in_cell; met != 0; met &= met - 1) {
                const auto box = std::bit_cast<std::uint32_t>(lists[(6 * length) + std::countr_zero(met)]);
                if (!suspect(suspects, owners_[box])) {
                    return false;
                }
            }
        }
    }
    return true;
}

}  // namespace enfilade
