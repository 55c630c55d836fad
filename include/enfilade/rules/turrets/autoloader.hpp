#pragma once

#include "enfilade/rules/turrets/belt.hpp"

namespace enfilade {

/// Feeds a gun from a belt. The belt may be changed at any time.
struct Autoloader {
    Belt belt;
    /// Seconds from one round to the next. While it keeps firing this holds exactly, at up to a round a step.
    float reload = 1;
    /// What a player may put on the belt, and how long they may make it. The rules leave these two to the host.
    std::vector<AmmoId> accepts;
    int most_slots = 8;
    /// Seconds until the next round is in. Below 0, by how much of this step it was early.
    float loading = 0;

    /// Whether a round is chambered.
    [[nodiscard]] bool is_ready() const;
    /// Returns the chambered round, starts the reload and moves the belt on. Fails while loading, or if the belt is
    /// wholly empty.
    Result<AmmoId> draw();
    /// Lets the reload run on. `work_turret` calls it.
    void advance(float seconds);

    static void describe(Fields<Autoloader>& fields);
};

}  // namespace enfilade
