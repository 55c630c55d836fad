#pragma once

#include <map>

#include "shell/ui/canvas.hpp"
#include "shell/ui/touch.hpp"

namespace enfilade::ui {

/// Gives touches to the places that a page offers, and keeps the focus and the scroll of lists. A page is laid out once
/// for each touch, between `begin` and `end`, so that none is lost in a slow frame.
class Sensor {
public:
    /// What a list keeps free at its right.
    static constexpr float bar_room = 22;

    enum class Role {
        button,
        /// Left and right change its value, and do not leave it.
        dial,
        /// The focus never rests on it.
        for_pointer,
    };

    struct Spot {
        /// Unique on its page.
        std::string name;
        Area area;
        Role role = Role::button;
        /// The list that holds it, if any.
        std::string list;
    };

    struct Reply {
        bool focused = false;
        bool pressed = false;
        /// Pressed, or focused by key or pad. A pointer that merely passes over chooses nothing.
        bool chosen = false;
        int step = 0;
        /// From a press of the pointer until its release.
        std::optional<Vec2> held_at;
    };

    /// While this is set, what is offered is only seen.
    bool inert = false;

    void begin(Touch touch);
    Reply offer(std::string name, const Area& area, Role role = Role::button);
    /// Returns whether the player moved the focus.
    bool end();

    /// Returns a tall area to cut rows from. Lists do not nest.
    Area begin_list(const std::string& name, const Area& window);
    /// Takes what is left of that area. Returns the scroll bar's thumb, if the list needs one.
    std::optional<Area> end_list(const Area& rest);

    [[nodiscard]] const Touch& touch() const { return touch_; }
    /// Whether the touch is of this kind. If so, nothing else gets it.
    bool take(Touch::Kind kind);

    /// If nothing of that name is offered, the focus goes to the first that is.
    void focus(std::string name);
    [[nodiscard]] const std::string& focused() const { return focus_; }
    /// All that the last page offered.
    [[nodiscard]] std::span<const Spot> spots() const { return spots_; }

private:
    struct List {
        Area window;
        float offset = 0;
    };

    [[nodiscard]] const Spot* find(std::string_view name) const;
    void reveal(const Spot& spot);

    Touch touch_;
    Vec2 pointer_{-1};
    bool by_pointer_ = false;
    bool moved_ = false;
    /// The focus was set by name, and its spot has not been seen since.
    bool sent_ = false;
    bool sent_in_this_pass_ = false;
    std::string focus_;
    std::string held_;
    std::string list_;
    std::vector<Spot> spots_;
    std::map<std::string, List> lists_;
};

}  // namespace enfilade::ui
