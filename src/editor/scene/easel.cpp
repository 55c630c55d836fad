#include "editor/scene/easel.hpp"

namespace enfilade::editor {
namespace {

/// What is within the scene's rectangle. A line that runs far outside it would lose its precision.
std::optional<std::pair<Vec2, Vec2>> visible_part(const Projector& projector, Vec3 from, Vec3 to) {
    const auto ends = projector.project(from, to);
    if (!ends) {
        return std::nullopt;
    }
    const Vec2 way = ends->second - ends->first;
    float first = 0;
    float last = 1;
    for (int axis = 0; axis < 2; ++axis) {
        const float run = way[axis] != 0 ? way[axis] : 1e-6F;
        const float low = (projector.corner[axis] - ends->first[axis]) / run;
        const float high = low + (projector.size[axis] / run);
        first = std::max(first, std::min(low, high));
        last = std::min(last, std::max(low, high));
    }
    return first < last ? std::optional(std::pair(ends->first + way * first, ends->first + way * last)) : std::nullopt;
}

}  // namespace

void Easel::line(Vec3 from, Vec3 to, Color color, float width) const {
    if (const auto ends = visible_part(projector, from, to)) {
        ImGui::GetWindowDrawList()->AddLine(ends->first, ends->second, packed(color), width);
    }
}

void Easel::arrow(Vec3 from, Vec3 to, Color color, float width, float share) const {
    line(from, to, {0, 0, 0, 0.35F * color.a}, width + 2);
    line(from, to, color, width);
    const auto ends = projector.project(from, to);
    const std::optional<Vec2> head = projector.project(glm::mix(from, to, share));
    if (head && ends && glm::distance(ends->first, ends->second) > em(1.5F)) {
        const Vec2 way = glm::normalize(ends->second - ends->first) * (em(0.55F) + (1.5F * width));
        const Vec2 side = Vec2(-way.y, way.x) * 0.45F;
        ImGui::GetWindowDrawList()->AddTriangleFilled(*head, *head - way + side, *head - way - side, packed(color));
    }
}

void Easel::caption(Vec3 at, std::string_view text, Color color, float lift) const {
    const std::optional<Vec2> centre = projector.project(at);
    if (!centre || text.empty()) {
        return;
    }
    const Vec2 size = ImGui::CalcTextSize(text.data(), text.data() + text.size());
    Vec2 corner = glm::floor(*centre - size / 2.0F - Vec2(0, lift));
    const auto is_in_the_way = [&](const std::pair<Vec2, Vec2>& other) {
        return glm::all(glm::lessThan(corner, other.first + other.second + 3.0F)) &&
               glm::all(glm::lessThan(other.first, corner + size + 3.0F));
    };
    for (int tries = 0; std::ranges::any_of(captioned, is_in_the_way); ++tries) {
        if (tries == 5) {
            return;
        }
        corner.y = std::ranges::find_if(captioned, is_in_the_way)->first.y - size.y - 4;
    }
    captioned.emplace_back(corner, size);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(corner - Vec2(4, 1), corner + size + Vec2(4, 2), packed(ink::gap, 0.72F * color.a), 3);
    list.AddText(corner, packed(color), text.data(), text.data() + text.size());
}

void Easel::draw(const Sketch& sketch) const {
    for (const Sketch::Line& each : sketch.lines) {
        line(each.from, each.to, each.color);
    }
    for (const Sketch::Caption& each : sketch.captions) {
        caption(each.at, each.text, each.color, em(1.2F));
    }
}

bool Easel::dot(const std::string& name, Vec3 at, Color color, bool is_selected, int sides) {
    const std::optional<Vec2> centre = projector.project(at);
    if (!centre) {
        return false;
    }
    const bool is_over = take(glm::distance(*centre, pointer) < em(0.65F));
    const float radius = em(is_over || is_selected ? 0.5F : 0.38F);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddNgonFilled(*centre, radius + 1.5F, packed(is_over ? ink::plain : ink::gap, color.a), sides);
    list.AddNgonFilled(*centre, radius, packed(is_selected ? ink::accent : color), sides);
    mark(name, *centre);
    return is_over;
}

}  // namespace enfilade::editor
