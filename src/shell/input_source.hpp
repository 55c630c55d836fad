#pragma once

#include <SDL3/SDL_events.h>

#include "enfilade/core/describe.hpp"

namespace enfilade {

/// The mouse goes with the keyboard.
enum class Device { keyboard, gamepad };

/// One thing that can be pressed. Keys are known by their place, so W, A, S and D lie together on any layout.
struct InputSource {
    enum class Kind { key, mouse, button, trigger };

    Kind kind = Kind::key;
    /// As SDL 3 numbers them; for a key, that is its USB usage.
    int code = 0;

    bool operator==(const InputSource&) const = default;
    [[nodiscard]] Device device() const { return kind <= Kind::mouse ? Device::keyboard : Device::gamepad; }
    /// As it is marked on the player's own keyboard, or on the pad that was last used.
    [[nodiscard]] std::string name() const;

    static void describe(Fields<InputSource>& fields);
};
std::vector<Choice> choices_of(InputSource::Kind kind);

struct SourceChange {
    InputSource source;
    bool down = false;
};

/// Nothing if the event presses and releases nothing, as when a key repeats.
[[nodiscard]] std::optional<SourceChange> change_in(const SDL_Event& event);

}  // namespace enfilade
