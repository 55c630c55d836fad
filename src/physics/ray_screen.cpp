#include "physics/ray_screen.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

#include "physics/jolt.hpp"

namespace enfilade {
namespace {

/// Within this distance of the origin along each axis, the margin is far more than any rounding.
constexpr float screened_reach = 4000;
constexpr float screen_margin = 0.03F;
constexpr std::uint32_t screen_lanes = 8;
constexpr std::size_t lists_in_a_cell = 8;
constexpr float screen_units_in_a_metre = 8;
/// One cell answers for a segment this long along X and Z, which is a tick's flight of a rifle bullet.
constexpr float screen_stride = 15;

using EightShorts [[gnu::vector_size(16)]] = std::int16_t;
using EightInts [[gnu::vector_size(32)]] = std::int32_t;
using EightFloats [[gnu::vector_size(32)]] = float;

/// Rounded outward.
std::array<std::int16_t, lists_in_a_cell> entry_of(const Extent& box, std::size_t index) {
    std::array<std::int16_t, lists_in_a_cell> entry{};
    for (int axis = 0; axis < 3; ++axis) {
        const float low = box.min[axis] * screen_units_in_a_metre;
        const float high = box.max[axis] * screen_units_in_a_metre;
        const float centre = std::floor((low + high + 1) / 2);
        entry[axis] = static_cast<std::int16_t>(centre);
        entry[3 + axis] = static_cast<std::int16_t>(std::ceil(std::max(high - centre, centre - low)));
    }
    entry[6] = static_cast<std::int16_t>(index);
    entry[7] = static_cast<std::int16_t>(index >> 16U);
    return entry;
}

/// A bit for each of eight boxes that no axis separates from a segment: neither one of the box's, nor one square to
/// both that and the segment. `way` is from its middle to its end, and the lists are `length` apart.
std::uint32_t boxes_met(const std::int16_t* lists, std::size_t length, Vec3 middle, Vec3 way) {
    const auto load = [&](std::size_t list) {
        EightShorts shorts;
        std::memcpy(&shorts, lists + (list * length), sizeof(shorts));
        return __builtin_convertvector(__builtin_convertvector(shorts, EightInts), EightFloats);
    };
    const auto within = [](EightFloats offset, EightFloats room) {
        return std::bit_cast<EightFloats>(std::bit_cast<EightInts>(offset) & INT32_MAX) <= room;
    };
    const Vec3 reach(std::abs(way.x), std::abs(way.y), std::abs(way.z));
    const EightFloats x = load(0) - middle.x;
    const EightFloats y = load(1) - middle.y;
    const EightFloats z = load(2) - middle.z;
    const EightFloats half_x = load(3);
    const EightFloats half_y = load(4);
    const EightFloats half_z = load(5);
    const EightInts met = within(x, half_x + reach.x) & within(y, half_y + reach.y) & within(z, half_z + reach.z) &
                          within((way.y * z) - (way.z * y), (half_y * reach.z) + (half_z * reach.y)) &
                          within((way.z * x) - (way.x * z), (half_z * reach.x) + (half_x * reach.z)) &
                          within((way.x * y) - (way.y * x), (half_x * reach.y) + (half_y * reach.x));
    const auto [low, high] = std::bit_cast<std::array<JPH::UVec4, 2>>(met);
    return static_cast<std::uint32_t>(low.GetTrues() | (high.GetTrues() << 4));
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
    const std::size_t waiting = rays_waiting_ += rays;
    if (waiting * boxes_for_a_ray < std::max(members_.size(), last_size_.load())) {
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
    entries_.clear();
    float mean_area = 0;
    for (const Extent& box : boxes_) {
        entries_.push_back(entry_of(box, entries_.size()));
        widened_.push_back({box.min - widening, box.max + widening});
        const float side = (box.max.x - box.min.x + box.max.z - box.min.z) / 2;
        mean_area += side * side / static_cast<float>(boxes_.size());
    }
    // Where many boxes are large, so are the cells, or each box would fill too many.
    constexpr float least_cell = 14;
    constexpr float cells_for_a_box = 8;
    grid_.build(widened_, std::max(least_cell, std::sqrt(mean_area / cells_for_a_box)));

    const std::span<const std::uint32_t> order = grid_.members();
    const std::span<const std::uint32_t> starts = grid_.starts();
    lists_.resize((lists_in_a_cell * order.size()) + screen_lanes);
    for (std::size_t cell = 0; !order.empty() && cell + 1 < starts.size(); ++cell) {
        const std::size_t first = starts[cell];
        const std::size_t length = starts[cell + 1] - first;
        for (std::size_t i = 0; i < length; ++i) {
            for (std::size_t list = 0; list < lists_in_a_cell; ++list) {
                lists_[(lists_in_a_cell * first) + (list * length) + i] = entries_[order[first + i]][list];
            }
        }
    }
}

void RayScreen::look_ahead(const Segment& segment) const {
    if (boxes_.empty()) {
        return;
    }
    const int cell = grid_.cell_of((segment.from + segment.to) / 2.0F);
    __builtin_prefetch(&lists_[lists_in_a_cell * grid_.starts()[cell]]);
    __builtin_prefetch(&lists_[lists_in_a_cell * grid_.starts()[cell + 1]]);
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
    const float limit = screened_reach - longest;
    const bool can_tell = span < longest && std::abs(middle.x) < limit && std::abs(middle.z) < limit &&
                          std::abs(middle.y) + std::abs(way.y) < limit;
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
            const std::int16_t* lists = &lists_[(lists_in_a_cell * first) + i];
            for (std::uint32_t met = in_cell & boxes_met(lists, length, middle * screen_units_in_a_metre,
                                                         way * screen_units_in_a_metre);
                 met != 0; met &= met - 1) {
                const std::int16_t* entry = lists + std::countr_zero(met);
                const int box = static_cast<std::uint16_t>(entry[6 * length]) + (entry[7 * length] << 16);
                if (!suspect(suspects, owners_[box])) {
                    return false;
                }
            }
        }
    }
    return true;
}

}  // namespace enfilade
