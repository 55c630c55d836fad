#pragma once

#include <string>

#include "enfilade/core/math.hpp"

namespace enfilade::ui {

/// One thing that a player does to a screen, by pointer, key or pad.
struct Touch {
    enum class Kind {
        none,
        // With a place:
        point,
        press,
        release,
        // With a way:
        scroll,
        step,
        turn_page,

        accept,
        back,
        type,
        erase,
    };

    Kind kind = Kind::none;
    Vec2 at{0};
    std::string text;

    [[nodiscard]] bool has_a_place() const {
        return kind == Kind::point || kind == Kind::press || kind == Kind::release;
    }
};

}  // namespace enfilade::ui
