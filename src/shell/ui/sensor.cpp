#include "shell/ui/sensor.hpp"

#include <algorithm>
#include <utility>

namespace enfilade::ui {
namespace {

constexpr float list_length = 1e6F;
constexpr float scroll_per_notch = 48;

}  // namespace

void Sensor::begin(Touch touch) {
    using enum Touch::Kind;
    touch_ = std::move(touch);
    spots_.clear();
    moved_ = sent_in_this_pass_ = inert = false;
    if (touch_.has_a_place()) {
        pointer_ = touch_.at;
        by_pointer_ = true;
    } else if (touch_.kind == step || touch_.kind == accept) {
        by_pointer_ = false;
    }
    if (touch_.kind != none && touch_.kind != point) {
        held_.clear();
    }
}

bool Sensor::take(Touch::Kind kind) {
    const bool taken = !inert && touch_.kind == kind;
    touch_.kind = taken ? Touch::Kind::none : touch_.kind;
    return taken;
}

Sensor::Reply Sensor::offer(std::string name, const Area& area, Role role) {
    using enum Touch::Kind;
    Reply reply;
    if (inert) {
        return reply;
    }
    const bool under = area.holds(pointer_) && (list_.empty() || lists_[list_].window.holds(pointer_));
    if (under && held_.empty() && role != Role::for_pointer && (touch_.kind == point || touch_.kind == press)) {
        moved_ = std::exchange(focus_, name) != name && touch_.kind == point;
    }
    if (under && take(press)) {
        held_ = name;
        reply.pressed = true;
    }
    reply.focused = role == Role::for_pointer ? under && by_pointer_ : focus_ == name;
    if (focus_ == name) {
        reply.pressed = reply.pressed || take(accept);
        reply.step = role == Role::dial && touch_.at.x != 0 && take(step) ? static_cast<int>(touch_.at.x) : 0;
    }
    reply.chosen = reply.pressed || (reply.focused && !by_pointer_);
    reply.held_at = held_ == name ? std::optional(pointer_) : std::nullopt;
    spots_.push_back({std::move(name), area, role, list_});
    return reply;
}

Area Sensor::begin_list(const std::string& name, const Area& window) {
    List& list = lists_[list_ = name];
    list.window = window;
    return {window.corner - Vec2(0, list.offset), {window.size.x - bar_room, list_length}};
}

std::optional<Area> Sensor::end_list(const Area& rest) {
    const std::string name = std::exchange(list_, "");
    List& list = lists_[name];
    const float length = rest.corner.y - list.window.corner.y + list.offset;
    const float hidden = length - list.window.size.y;
    if (hidden <= 0.5F) {
        list.offset = 0;
        return std::nullopt;
    }
    Area track = list.window;
    track = cut_right(track, bar_room - 4);
    const float thumb = std::max(30.0F, track.size.y * track.size.y / length);
    if (const std::optional<Vec2> at = offer("Scroll " + name, track, Role::for_pointer).held_at) {
        list.offset = hidden * (at->y - track.corner.y - (thumb / 2)) / (track.size.y - thumb);
    }
    if (list.window.holds(pointer_) && take(Touch::Kind::scroll)) {
        list.offset += touch_.at.y * scroll_per_notch;
    }
    list.offset = std::clamp(list.offset, 0.0F, hidden);
    return Area{track.corner + Vec2(0, (track.size.y - thumb) * list.offset / hidden), {track.size.x, thumb}};
}

void Sensor::focus(std::string name) {
    focus_ = std::move(name);
    sent_ = sent_in_this_pass_ = true;
}

const Sensor::Spot* Sensor::find(std::string_view name) const {
    const auto found = std::ranges::find(spots_, name, &Spot::name);
    return found != spots_.end() ? &*found : nullptr;
}

void Sensor::reveal(const Spot& spot) {
    if (!spot.list.empty()) {
        // Enough to show a heading, or that there is more.
        constexpr float margin = 40;
        List& list = lists_[spot.list];
        list.offset += std::max(0.0F, spot.area.end().y + margin - list.window.end().y);
        list.offset = std::max(0.0F, list.offset - std::max(0.0F, list.window.corner.y + margin - spot.area.corner.y));
    }
}

bool Sensor::end() {
    if (sent_in_this_pass_) {
        return false;
    }
    std::vector<const Spot*> stops;
    std::vector<Area> areas;
    for (const Spot& spot : spots_) {
        if (spot.role != Role::for_pointer) {
            stops.push_back(&spot);
            areas.push_back(spot.area);
        }
    }
    const Spot* from = find(focus_);
    const Spot* to = std::exchange(sent_, false) ? from : nullptr;
    if (from == nullptr) {
        to = stops.empty() ? nullptr : stops.front();
    } else if (touch_.kind == Touch::Kind::step) {
        const std::optional<std::size_t> next = next_focus(areas, from->area, touch_.at);
        to = next ? stops[*next] : from;
        moved_ = next.has_value();
    }
    if (to != nullptr) {
        focus_ = to->name;
        reveal(*to);
    }
    return moved_;
}

}  // namespace enfilade::ui
