#pragma once

#include "campaign/save_slots.hpp"

namespace enfilade {

struct Autosave {
    Filing filing = Filing::progress;
    /// What the list of slots calls it.
    std::string name;
    /// Set by the time that it is held.
    std::optional<SaveCapture> save;
};

/// Says when an operation saves itself. An autosave is held back until the player has outlived it, so that none drops
/// them into a death that they cannot escape.
class Autosaves {
public:
    static constexpr Tick interval = Tick{3} * 60 * ticks_per_second;
    static constexpr Tick probation = Tick{3} * ticks_per_second;

    /// For a world that has just begun, or just been loaded.
    Autosaves(const World& world, bool is_deployment);

    /// After each tick. Returns an autosave that should be made now, for the caller to fill in and `hold`.
    [[nodiscard]] std::optional<Autosave> wanted(const World& world);
    void hold(Autosave autosave) { held_ = std::move(autosave); }
    /// The one that is held, once it is safe to write. When `quitting`, it is enough that all is well now.
    [[nodiscard]] std::optional<Autosave> release(const World& world, bool quitting = false);

private:
    Autosave next_;
    Tick due_;
    std::optional<Autosave> held_;
};

}  // namespace enfilade
