#pragma once

#include "enfilade/features/presentation/presentation.hpp"

namespace enfilade {

/// A light that a player carries, and that points where they look. To senses, it lights its carrier too.
struct Torch {
    bool on = false;
    /// Its offset is from the eye.
    Light light{.intensity = 1.2F, .range = 24, .cone = 30 * degree};
    EffectId cue;

    static void describe(Fields<Torch>& fields);
};

/// For `Command::add`. It does nothing for a player who is dead or has no torch.
struct SwitchTorch {
    /// Unset: the other way from how it is.
    std::optional<bool> on;

    static void describe(Fields<SwitchTorch>& fields);
};

}  // namespace enfilade
