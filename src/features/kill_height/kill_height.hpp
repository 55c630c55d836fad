#pragma once

#include "enfilade/features/presentation/presentation.hpp"

namespace enfilade {

/// A part of a level. Below it, whatever has stats dies, loose bodies and corpses are removed, and keys come back.
struct KillHeight {
    /// Unset: 50 m under the lowest thing that the level starts with.
    std::optional<float> height;
    /// Unset: the last firm ground that the player stood on.
    std::optional<Vec3> keys_return_to;

    static void describe(Fields<KillHeight>& fields);
};

/// Event: a key has fallen out of the world, and is back. It lies fixed from then on, so it cannot fall again.
struct KeyReturned {
    EntityId pickup = EntityId::none;
    Vec3 position{0};

    static void describe(Fields<KeyReturned>& fields);
};

}  // namespace enfilade
