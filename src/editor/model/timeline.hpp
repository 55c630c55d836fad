#pragma once

#include "enfilade/world/playthrough.hpp"

namespace enfilade::editor {

/// A playthrough that can be wound back and forth. It keeps every command and a snapshot now and then, and since the
/// simulation is exact, that is enough to come to any tick again.
class Timeline {
public:
    static constexpr std::size_t usual_memory = std::size_t{256} << 20U;

    /// Once its snapshots take more than `memory`, it keeps them twice as far apart.
    explicit Timeline(Playthrough playthrough, std::size_t memory = usual_memory);

    [[nodiscard]] const Playthrough& playthrough() const { return playthrough_; }
    [[nodiscard]] const World& world() const { return playthrough_.world(); }
    [[nodiscard]] Tick first() const { return snapshots_.begin()->first; }
    [[nodiscard]] Tick now() const { return world().tick(); }
    [[nodiscard]] Tick last() const { return first() + std::ssize(commands_); }

    /// Whatever came after now is forgotten.
    void step(const Command& command);
    /// As it went before; at the end, with nobody at the controls.
    void step_again();
    /// To the nearest tick that it has. If it fails, nothing changes.
    Result<> seek(Tick tick);
    /// Goes on from now with other content, under which the past would have gone otherwise: so it has none.
    Result<> adopt(std::shared_ptr<const Game> game);

private:
    void keep_snapshot();

    Playthrough playthrough_;
    std::size_t memory_;
    Tick spacing_ = ticks_per_second / 2;
    std::map<Tick, Bytes> snapshots_;
    /// From the first tick on.
    std::vector<Command> commands_;
};

}  // namespace enfilade::editor
