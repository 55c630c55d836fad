#include "enfilade/campaign/autopilot.hpp"

#include <algorithm>

#include "campaign/autopilot/eyes.hpp"
#include "campaign/autopilot/fighting.hpp"
#include "campaign/autopilot/footwork.hpp"
#include "enfilade/features/logic/logic.hpp"
#include "enfilade/features/stats/stats.hpp"

namespace enfilade {
namespace {

constexpr std::string_view name_in_saves = "autopilot";

using Place = PilotMemory::Place;

bool all_hold(const Pilot& pilot, const std::vector<AnyOf<"condition">>& conditions) {
    Incident incident{.random = pilot.world.random(pilot.player, "autopilot's conditions")};
    return std::ranges::all_of(conditions, [&](const auto& each) { return holds(pilot.world, each, incident); });
}

bool is_over(const Pilot& pilot, const Hint& hint, const Place& place) {
    const auto* stand = std::get_if<StandHint>(&hint.action);
    return (!hint.until.empty() && all_hold(pilot, hint.until)) ||
           (stand != nullptr && stand->time && pilot.world.tick() - *place.began >= to_ticks(*stand->time));
}

/// Passes over the steps that are skipped or over. Null when none is left.
const Hint* current_step(const Pilot& pilot, const std::vector<Hint>& steps, Place& place) {
    for (; place.step < std::ssize(steps); place = {place.step + 1}) {
        const Hint& hint = steps[place.step];
        if (!place.began) {
            if (!all_hold(pilot, hint.conditions)) {
                continue;
            }
            place.began = pilot.world.tick();
            place.post = pilot.feet;
            pilot.memory.stuck_for = 0;
        }
        if (!is_over(pilot, hint, place)) {
            return &hint;
        }
    }
    return nullptr;
}

/// The step of the reaction that is under way, or that begins now. Null if there is none.
const Hint* reacting_step(const Pilot& pilot, const std::vector<Reaction>& reactions) {
    PilotMemory& memory = pilot.memory;
    memory.reacts_from.resize(reactions.size());
    for (int i = 0; !memory.reaction && i < std::ssize(reactions); ++i) {
        if (pilot.world.tick() >= memory.reacts_from[i] && all_hold(pilot, reactions[i].conditions)) {
            memory.reaction = i;
            memory.reacting = {};
        }
    }
    if (memory.reaction && *memory.reaction < std::ssize(reactions)) {
        const Reaction& reaction = reactions[*memory.reaction];
        if (const Hint* hint = current_step(pilot, reaction.steps, memory.reacting)) {
            return hint;
        }
        memory.reacts_from[*memory.reaction] = pilot.world.tick() + to_ticks(reaction.cooldown);
    }
    memory.reaction.reset();
    return nullptr;
}

/// How near an enemy must be to take its mind off this step.
float attention(const Pilot& pilot, const Hint* hint) {
    if (hint != nullptr && !hint->fights) {
        return 0;
    }
    const bool off_its_post = hint != nullptr && std::holds_alternative<StandHint>(hint->action) &&
                              glm::distance(pilot.feet, pilot.memory.place.post) > 1;
    return pilot.memory.reaction || off_its_post ? close_quarters : std::numeric_limits<float>::max();
}

void follow_travel(PilotMemory& memory, const World& world) {
    const std::string& here = world.level().name();
    if (memory.level == here) {
        return;
    }
    // It has no level before its first tick, and a level may have been renamed since a save.
    if (const Result<LevelId> left = world.content().find<LevelId>(memory.level);
        left && &world.content()[*left] != &world.level()) {
        const std::vector<Hint>& steps = world.content()[*left].get<Hints>().steps;
        const int step = memory.place.step;
        std::map<std::string, int> elsewhere = std::move(memory.steps_elsewhere);
        elsewhere[memory.level] = step + (step < std::ssize(steps) && steps[step].leaves ? 1 : 0);
        memory = {.place = {elsewhere[here]}, .steps_elsewhere = std::move(elsewhere)};
    }
    memory.level = here;
}

}  // namespace

Autopilot::Autopilot() : memory_(std::make_unique<PilotMemory>()) {}
Autopilot::Autopilot(const Autopilot& other) : memory_(std::make_unique<PilotMemory>(*other.memory_)) {}
Autopilot::~Autopilot() = default;

Autopilot& Autopilot::operator=(const Autopilot& other) {
    if (this != &other) {
        *memory_ = *other.memory_;
    }
    return *this;
}

int Autopilot::steps_done() const {
    return memory_->place.step;
}

void Autopilot::store_in(SaveExtras& beside) const {
    beside[std::string(name_in_saves)] = to_bytes(*memory_);
}

Result<Autopilot> Autopilot::from(const SaveExtras& beside) {
    Autopilot autopilot;
    if (const auto found = beside.find(std::string(name_in_saves)); found != beside.end()) {
        if (const Result<> read = Decoder(found->second).read(*autopilot.memory_); !read) {
            return read.error();
        }
    }
    return autopilot;
}

Command Autopilot::next(const World& world) {
    PilotMemory& memory = *memory_;
    follow_travel(memory, world);
    const EntityId player = find_player(world);
    if (player == EntityId::none || is_dead(world, player)) {
        return {};
    }
    const auto& hints = world.level().get<Hints>();
    Pilot pilot{world, player, memory};
    const Hint* hint = current_step(pilot, hints.steps, memory.place);
    if (const Hint* sooner = reacting_step(pilot, hints.reactions)) {
        hint = sooner;
    }
    if (hints.fights) {
        look_for_enemies(pilot, *hints.fights);
        const bool fought = fight_within(pilot, *hints.fights, attention(pilot, hint));
        look_after_itself(pilot, !fought);
        if (fought) {
            memory.stuck_for = 0;
            dodge_lasers(pilot);
            return pilot.command;
        }
    }
    if (Place& at = memory.reaction ? memory.reacting : memory.place;
        hint != nullptr && !at.waits && follow(pilot, *hint, at)) {
        at = hint->leaves ? Place{at.step, 0, at.began, at.post, true} : Place{at.step + 1};
    }
    dodge_lasers(pilot);
    return pilot.command;
}

}  // namespace enfilade
