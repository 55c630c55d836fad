#include "campaign/autosaves.hpp"

#include "enfilade/features/logic/flow.hpp"
#include "enfilade/features/player/player.hpp"
#include "enfilade/world/travel.hpp"

namespace enfilade {
namespace {

/// A new level is drawn by then, so the picture is of that.
constexpr Tick settling = ticks_per_second / 2;

Autosave timed_autosave() {
    return {Filing::progress, "Autosave"};
}

bool is_out_of_danger(const World& world) {
    // Faster than the end of a jump.
    constexpr float falling = -7;
    const auto* stance = world.find<Stance>(find_player(world));
    return world.outcome() == Outcome::running && stance != nullptr && stance->velocity.y > falling;
}

}  // namespace

Autosaves::Autosaves(const World& world, bool is_deployment)
    : next_(is_deployment ? Autosave{Filing::deployment, "Deployed"} : timed_autosave()),
      due_(world.tick() + (is_deployment ? settling : interval)) {}

std::optional<Autosave> Autosaves::wanted(const World& world) {
    if (!world.events<Arrived>().empty()) {
        next_ = {Filing::progress, "Arrived"};
        due_ = world.tick() + settling;
    } else if (!world.events<CheckpointReached>().empty() && next_.filing != Filing::deployment) {
        next_ = {Filing::progress, "Checkpoint"};
        due_ = due_ - world.tick() <= settling ? due_ : world.tick();
    }
    if (world.tick() < due_ || held_ || !is_out_of_danger(world)) {
        return std::nullopt;
    }
    due_ = world.tick() + interval;
    return std::exchange(next_, timed_autosave());
}

std::optional<Autosave> Autosaves::release(const World& world, bool quitting) {
    if (held_ && is_out_of_danger(world) && (quitting || world.tick() >= held_->save->tick() + probation)) {
        return std::exchange(held_, std::nullopt);
    }
    return std::nullopt;
}

}  // namespace enfilade
