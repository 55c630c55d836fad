#pragma once

#include "enfilade/core/describe.hpp"

namespace enfilade {

using AmmoId = Ref<"ammo">;

/// In slots.
inline constexpr std::size_t longest_belt = 256;

/// The rounds that a gun cycles through, without end. An empty `AmmoId` is an empty slot, and is skipped.
struct Belt {
    std::vector<AmmoId> slots;
    /// The chambered round is the first from this slot on. Beyond the last slot, it counts as 0.
    std::uint32_t position = 0;

    /// Returns the chambered round and moves on. Fails only if every slot is empty.
    Result<AmmoId> draw();
    /// The round that `draw` would return.
    [[nodiscard]] Result<AmmoId> peek() const;
    /// What a slot holds, which may be nothing. Fails if there is no such slot.
    [[nodiscard]] Result<AmmoId> peek(std::size_t index) const;
    /// The slot of the chambered round.
    [[nodiscard]] std::optional<std::size_t> chambered() const;
    /// The round that `draw` would return after so many draws.
    [[nodiscard]] Result<AmmoId> after(std::size_t draws) const;
    /// The number of slots that hold a round.
    [[nodiscard]] std::size_t rounds() const;

    /// Fills a slot, or empties it. Fails if there is no such slot.
    Result<> set(std::size_t index, AmmoId ammo);
    /// New slots are empty. If its place is cut off, it starts again. Fails above `longest_belt`.
    Result<> resize(std::size_t count);
    /// Starts again from the first slot.
    void reset() { position = 0; }

    static void describe(Fields<Belt>& fields);
};

}  // namespace enfilade
