#include "editor/scene/handles.hpp"

#include <format>

namespace enfilade::editor {
namespace {

Vec3 unit_axis(int axis) {
    Vec3 way(0);
    way[axis % 3] = 1;
    return way;
}

float handle_length(const Easel& easel, Vec3 at) {
    return em(5.5F) * easel.projector.scale_at(at);
}

std::string drag_in_words(const Handles::Drag& drag) {
    if (drag.turn != unrotated) {
        return std::format("{:.1f}°", std::abs(wrap_angle(glm::angle(drag.turn))) / degree);
    }
    const Vec3 figures = drag.stretch != Vec3(1) ? drag.stretch : drag.shift + 0.0F;
    return std::format("{}{:.2f}  {:.2f}  {:.2f}", drag.stretch != Vec3(1) ? "× " : "", figures.x, figures.y,
                       figures.z);
}

}  // namespace

float Handles::snapped(float value, float step) const {
    return snaps != ImGui::GetIO().KeyCtrl && step > 0 ? std::round(value / step) * step : value;
}

Vec3 Handles::on_grid(Vec3 point) const {
    return {snapped(point.x, grid), point.y, snapped(point.z, grid)};
}

void Handles::seize(const Easel& easel) {
    held_ = Grasped{};
    pressed_at_ = easel.pointer;
    has_left_ = false;
    was_worked_ = true;
    drag_ = {};
}

bool Handles::end_frame() {
    return !std::exchange(was_worked_, false) && std::exchange(held_, std::nullopt);
}

void Handles::offer(Easel& easel, Grasped handle, bool is_over, Vec2 hotspot) {
    constexpr std::array parts{"arrow ", "plane ", "ring ", "knob ", "middle "};
    mark(std::string("handle ") + parts.at(static_cast<std::size_t>(handle.part)) + "xyz"[handle.axis], hotspot);
    if (!held_ && easel.take(is_over)) {
        pointed_at_ = handle;
        if (easel.is_pressed) {
            seize(easel);
            held_ = handle;
        }
    }
}

Color Handles::color_of(Grasped handle) const {
    if (handle == held_ || handle == pointed_at_) {
        return {1, 0.92F, 0.45F};
    }
    Color color = handle.part == Part::middle ? ink::plain : ink::axes.at(handle.axis);
    color.a = held_ ? 0.3F : 1;
    return color;
}

void Handles::draw_arrows(Easel& easel, const Transform& place, bool scales) {
    const std::optional<Vec2> centre = easel.projector.project(place.position);
    if (!centre) {
        return;
    }
    ImDrawList& list = *ImGui::GetWindowDrawList();
    offer(easel, {}, glm::distance(easel.pointer, *centre) < em(0.65F), *centre);
    for (int axis = 0; axis < 3; ++axis) {
        const Vec3 way = scales ? place.rotation * unit_axis(axis) : unit_axis(axis);
        const Vec3 tip = place.position + way * handle_length(easel, place.position);
        const std::optional<Vec2> end = easel.projector.project(tip);
        // One that points at the eye cannot be dragged along.
        if (!end || glm::distance(*end, *centre) < em()) {
            continue;
        }
        const Grasped handle{scales ? Part::knob : Part::axis, axis};
        offer(easel, handle, distance_to_line(easel.pointer, *centre, *end) < em(0.5F), glm::mix(*centre, *end, 0.9F));
        if (scales) {
            easel.line(place.position, tip, color_of(handle), 2.5F);
            list.AddRectFilled(*end - em(0.35F), *end + em(0.35F), packed(color_of(handle)), 1);
        } else {
            easel.arrow(place.position, tip, color_of(handle), 2.5F, 1.05F);
        }
    }
    list.AddCircleFilled(*centre, em(0.45F), packed(ink::gap));
    list.AddCircleFilled(*centre, em(0.33F), packed(color_of({})));
}

void Handles::draw_planes(Easel& easel, Vec3 centre) {
    const float length = handle_length(easel, centre);
    for (int axis = 0; axis < 3; ++axis) {
        const Vec3 u = unit_axis(axis + 1) * length;
        const Vec3 v = unit_axis(axis + 2) * length;
        std::vector<ImVec2> corners;
        for (const Vec2 share : {Vec2(0.25F), Vec2(0.47F, 0.25F), Vec2(0.47F), Vec2(0.25F, 0.47F)}) {
            if (const std::optional<Vec2> corner = easel.projector.project(centre + u * share.x + v * share.y)) {
                corners.emplace_back(*corner);
            }
        }
        if (corners.size() < 4 || std::abs(glm::normalize(centre - easel.projector.camera.position)[axis]) < 0.15F) {
            continue;
        }
        const Vec3 met = (easel.ray().meet(centre, unit_axis(axis)).value_or(centre) - centre) / length;
        const Vec2 off = glm::abs(Vec2(met[(axis + 1) % 3], met[(axis + 2) % 3]) - 0.36F);
        const Grasped handle{Part::plane, axis};
        offer(easel, handle, std::max(off.x, off.y) < 0.13F, (Vec2(corners[0]) + Vec2(corners[2])) / 2.0F);
        ImGui::GetWindowDrawList()->AddConvexPolyFilled(corners.data(), 4, packed(color_of(handle), 0.55F));
    }
}

void Handles::draw_rings(Easel& easel, Vec3 centre) {
    constexpr int sides = 48;
    const float radius = handle_length(easel, centre);
    const Vec3 to_eye = glm::normalize(easel.projector.camera.position - centre);
    for (const int axis : {1, 0, 2}) {
        const auto rim = [&](int side) {
            const float angle = 2 * pi * static_cast<float>(side) / sides;
            return unit_axis(axis + 1) * std::cos(angle) + unit_axis(axis + 2) * std::sin(angle);
        };
        const Grasped handle{Part::ring, axis};
        bool is_over = false;
        int front = 0;
        for (int side = 0; side < sides; ++side) {
            const auto ends = easel.projector.project(centre + rim(side) * radius, centre + rim(side + 1) * radius);
            const bool is_near = glm::dot(rim(side), to_eye) > -0.3F;
            is_over =
                is_over || (ends && is_near && distance_to_line(easel.pointer, ends->first, ends->second) < em(0.5F));
            front = glm::dot(rim(side), to_eye) > glm::dot(rim(front), to_eye) ? side : front;
            Color color = color_of(handle);
            color.a *= is_near ? 1 : 0.25F;
            easel.line(centre + rim(side) * radius, centre + rim(side + 1) * radius, color, 3);
        }
        offer(easel, handle, is_over, easel.projector.project(centre + rim(front) * radius).value_or(Vec2(-1)));
    }
}

/// Where a ray through the window meets the line or the plane of the handle that is held.
std::optional<Vec3> Handles::reach(const Easel& easel, const Transform& place, Vec2 pointer) const {
    const Vec3 way = held_->part == Part::knob ? place.rotation * unit_axis(held_->axis) : unit_axis(held_->axis);
    const Ray ray = easel.projector.ray(pointer);
    if (held_->part == Part::plane || held_->part == Part::ring) {
        return ray.meet(place.position, way);
    }
    const Vec3 to_eye = ray.origin - place.position;
    const std::optional<Vec3> met = ray.meet(place.position, glm::normalize(to_eye - way * glm::dot(to_eye, way)));
    return met ? std::optional(place.position + way * glm::dot(*met - place.position, way)) : std::nullopt;
}

std::optional<Handles::Drag> Handles::drag_of(const Easel& easel, const Transform& place, const Sliding& sliding,
                                              Mode now) const {
    const auto factor = [&](float raw) { return std::max({snapped(raw, scale_step), scale_step, 0.01F}); };
    if (held_->part == Part::middle && now == Mode::scale) {
        const Vec2 moved = easel.pointer - pressed_at_;
        return Drag{.stretch = Vec3(factor(std::exp2((moved.x - moved.y) / em(8))))};
    }
    if (held_->part == Part::middle) {
        const std::optional<Vec3> ground = easel.ground(sliding.ignored);
        return ground ? std::optional(Drag{on_grid(*ground) + Vec3(0, sliding.lift, 0) - place.position})
                      : std::nullopt;
    }
    const std::optional<Vec3> from = reach(easel, place, pressed_at_);
    const std::optional<Vec3> to = reach(easel, place, easel.pointer);
    if (!from || !to) {
        return std::nullopt;
    }
    const Vec3 before = *from - place.position;
    const Vec3 after = *to - place.position;
    Drag drag;
    if (held_->part == Part::ring) {
        const float angle = std::atan2(glm::cross(before, after)[held_->axis], glm::dot(before, after));
        drag.turn = glm::angleAxis(snapped(angle, angle_step), unit_axis(held_->axis));
    } else if (held_->part == Part::knob) {
        drag.stretch[held_->axis] = factor(glm::dot(after, before) / std::max(glm::dot(before, before), 1e-8F));
    }
    for (int axis = 0; axis < 3 && now == Mode::move; ++axis) {
        if ((axis == held_->axis) == (held_->part == Part::axis)) {
            drag.shift[axis] = snapped(place.position[axis] + after[axis] - before[axis], grid) - place.position[axis];
        }
    }
    return drag;
}

std::optional<Handles::Drag> Handles::work(Easel& easel, const Transform& place, const Sliding& sliding,
                                           bool only_moves) {
    const Mode now = only_moves ? Mode::move : mode;
    was_worked_ = true;
    pointed_at_.reset();
    std::optional<Drag> result;
    if (held_) {
        easel.is_free = false;
        has_left_ = has_left_ || glm::distance(easel.pointer, pressed_at_) > em(0.3F);
        drag_ = has_left_ ? drag_of(easel, place, sliding, now).value_or(drag_) : Drag{};
        const bool is_given_up = ImGui::IsKeyPressed(ImGuiKey_Escape);
        result = is_given_up ? Drag{} : drag_;
        result->has_ended = is_given_up || !ImGui::IsMouseDown(ImGuiMouseButton_Left);
    }
    const Transform shown{place.position + result.value_or(Drag{}).shift, place.rotation};
    if (now == Mode::move) {
        draw_planes(easel, shown.position);
    }
    now == Mode::rotate ? draw_rings(easel, shown.position) : draw_arrows(easel, shown, now == Mode::scale);
    if (result && !result->is_idle()) {
        easel.caption(shown.position, drag_in_words(*result), ink::plain, -em(1.8F));
    }
    if (result && result->has_ended) {
        held_.reset();
    }
    return result;
}

}  // namespace enfilade::editor
