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

/// Adds the body unless it is there. Returns false if there is no room.
bool suspect(Suspects& suspects, const JPH::Body* body) {
    const auto known = std::span(suspects.bodies).first(suspects.count);
    if (std::ranges::find(known, body) != known.end()) {
        return true;
    }
    if (suspects.count == suspects.bodies.size()) {
        return false;
    }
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
    constexpr std::size_t boxes_for_a_ray = 4;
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
    constexpr float widest_piece = 6;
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
    // Wide enough for a tick's flight to cross few, and for large boxes not to fill too many.
    constexpr float least_cell = 12;
    constexpr float cells_for_a_box = 8;
    float area = 0;
    for (const Extent& box : boxes_) {
        const float side = (box.max.x - box.min.x + box.max.z - box.min.z) / 2;
        area += side * side / static_cast<float>(boxes_.size());
    }
    grid_.build(boxes_, std::max(least_cell, std::sqrt(area / cells_for_a_box)));
    const std::span<const std::uint32_t> order = grid_.members();
    for (int axis = 0; axis < 3; ++axis) {
        centres_[axis].resize(order.size() + screen_lanes);
        halves_[axis].resize(order.size() + screen_lanes);
        for (std::size_t i = 0; i < order.size(); ++i) {
            const Extent& box = boxes_[order[i]];
            centres_[axis][i] = (box.min[axis] + box.max[axis]) / 2;
            halves_[axis][i] = (box.max[axis] - box.min[axis]) / 2;
        }
    }
}

bool RayScreen::find(const Segment& segment, Suspects& suspects) const {
    const Vec3 middle = (segment.from + segment.to) / 2.0F;
    const Vec3 way = (segment.to - segment.from) / 2.0F;
    const Vec3 reach = glm::abs(way);
    if (!glm::all(glm::lessThan(glm::abs(middle) + reach, Vec3(screened_reach)))) {
        return false;
    }
    // A bit for each of the boxes from `first` on that no axis separates from the segment: neither one of the box's,
    // nor one square to both that and the segment.
    const auto met_from = [&](std::size_t first) {
        constexpr std::array<std::uint32_t, screen_lanes> bits{1, 2, 4, 8, 16, 32, 64, 128};
        std::uint32_t met = 0;
        for (std::size_t lane = 0; lane < screen_lanes; ++lane) {
            const float x = centres_[0][first + lane] - middle.x;
            const float y = centres_[1][first + lane] - middle.y;
            const float z = centres_[2][first + lane] - middle.z;
            const float half_x = halves_[0][first + lane];
            const float half_y = halves_[1][first + lane];
            const float half_z = halves_[2][first + lane];
            const auto within = [](float offset, float room) { return std::abs(offset) <= room ? ~0U : 0U; };
            met |= bits[lane] & within(x, half_x + reach.x) & within(y, half_y + reach.y) &
                   within(z, half_z + reach.z) &
                   within((way.y * z) - (way.z * y), (half_y * reach.z) + (half_z * reach.y)) &
                   within((way.z * x) - (way.x * z), (half_z * reach.x) + (half_x * reach.z)) &
                   within((way.x * y) - (way.y * x), (half_x * reach.y) + (half_y * reach.x));
        }
        return met;
    };
    bool has_room = true;
    grid_.each_run_along(segment.from, segment.to, [&](std::uint32_t first, std::uint32_t end) {
        // Even an empty run is tested, which costs less than a branch that cannot be foreseen.
        do {
            const std::uint32_t in_run = (1U << std::min(end - first, screen_lanes)) - 1;
            for (std::uint32_t met = met_from(first) & in_run; met != 0; met &= met - 1) {
                has_room = has_room && suspect(suspects, owners_[grid_.members()[first + std::countr_zero(met)]]);
            }
            first += screen_lanes;
        } while (first < end && has_room);
    });
    return has_room;
}

}  // namespace enfilade
