#include "shell/tutor.hpp"

#include <algorithm>

#include "enfilade/features/items/actions.hpp"
#include "enfilade/features/items/items.hpp"
#include "enfilade/features/logic/objectives.hpp"
#include "enfilade/features/player/player.hpp"
#include "enfilade/features/senses/senses.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "enfilade/features/torch/torch.hpp"
#include "enfilade/features/weapons/weapons.hpp"
#include "enfilade/world/command.hpp"
#include "features/items/rounds.hpp"

namespace enfilade {
namespace {

/// The player in one tick, as tips see them.
struct Pupil {
    const World& world;
    EntityId player;
    bool tablet_raised;
    bool objective_fresh;
    const Command& command = command_for(world, player);
    const Arsenal* arsenal = world.find<Arsenal>(player);
    const Carried* held = arsenal != nullptr ? arsenal->in_hand() : nullptr;

    template <class T>
    [[nodiscard]] bool does() const {
        return std::ranges::find(command.actions, type_of<T>().name, &Command::Action::name) != command.actions.end();
    }

    [[nodiscard]] bool uses(Control control) const {
        const Command& c = command;
        // In the order of `Control`.
        const auto used = std::to_array<bool>({c.move.y > 0,
                                               c.move.y < 0,
                                               c.move.x < 0,
                                               c.move.x > 0,
                                               c.sprint,
                                               c.crouch,
                                               c.jump,
                                               c.use,
                                               c.fire,
                                               c.aim,
                                               c.melee,
                                               c.reload,
                                               does<Heal>(),
                                               does<SwitchTorch>(),
                                               c.cycle_weapon != 0 || c.weapon != 0,
                                               c.holster,
                                               does<DropWeapon>(),
                                               c.next_calibre,
                                               c.next_fire_mode,
                                               c.cycle_zoom != 0,
                                               c.cycle_zero > 0,
                                               c.cycle_zero < 0,
                                               tablet_raised});
        static_assert(std::tuple_size_v<decltype(used)> == static_cast<std::size_t>(Control::tablet) + 1);
        return used.at(static_cast<std::size_t>(control));
    }

    [[nodiscard]] bool has_scope() const { return held != nullptr && world.content()[held->weapon].get<Sight>().scope; }

    [[nodiscard]] bool is_low_on_rounds() const {
        const AmmoId calibre = held != nullptr ? setting_of(world.content(), *held).calibre : AmmoId{};
        if (!calibre || held->gun.spent == 0 || held->gun.loading > 0) {
            return false;
        }
        return 4 * rounds_in(held->gun, world.content()[held->weapon].get<GunAction>()) <= held->gun.spent &&
               spare_rounds(world, player, calibre) > 0;
    }

    [[nodiscard]] bool could_heal() const {
        const StatId health = stat_with(world, StatRole::health);
        const Stat* stat = find_stat(world, player, health);
        const auto* inventory = world.find<Inventory>(player);
        return stat != nullptr && value_of(*stat) < 0.6F * stat->max && inventory != nullptr &&
               std::ranges::any_of(
                   inventory->stacks,
                   [&](const Stack& stack) {
                       const auto* boost = world.content()[stack.item].find<Boost>();
                       return boost != nullptr && boost->add.contains(health) && boost->add.at(health) > 0;
                   });
    }

    [[nodiscard]] bool is_at(TipOccasion occasion) const {
        switch (occasion) {
            case TipOccasion::always:
                return true;
            case TipOccasion::walking:
                return command.move.y > 0.5F && !command.aim && !command.crouch;
            case TipOccasion::low_on_rounds:
                return is_low_on_rounds();
            case TipOccasion::hurt:
                return could_heal();
            case TipOccasion::scope_in_hand:
                return has_scope();
            case TipOccasion::scope_at_eye:
                return has_scope() && arsenal->aim >= 1;
            case TipOccasion::dark: {
                const auto* torch = world.find<Torch>(player);
                return torch != nullptr && !torch->on && world.resource<LightLevel>().level < 0.3F;
            }
            case TipOccasion::objective:
                return objective_fresh;
        }
        return false;
    }

    /// Whether the level has just taught it in its own words.
    [[nodiscard]] bool is_told_of(Control control) const {
        return std::ranges::any_of(world.events<Announcement>(), [&](const Announcement& line) {
            const std::string name(type_of<Control>().choices.at(static_cast<std::size_t>(control)).name);
            const auto names = [&](const std::string& prompt) {
                return line.text.find("{" + prompt + "}") != std::string::npos;
            };
            return names(name) || (control <= Control::right && names("move")) ||
                   (control == Control::tablet && names("raise_tablet"));
        });
    }
};

}  // namespace

void Tutor::put_away() {
    showing_.clear();
    seconds_ = 0;
}

void Tutor::observe(const World& world, bool tablet_raised, bool may_speak) {
    seconds_ += tick_seconds;
    objective_fresh_for_ = world.events<ObjectiveChanged>().empty() ? objective_fresh_for_ - tick_seconds : 30;
    const EntityId player = find_player(world);
    if (player == EntityId::none || is_dead(world, player) || world.outcome() != Outcome::running) {
        put_away();
        return;
    }
    const Pupil pupil{world, player, tablet_raised, objective_fresh_for_ > 0};
    for (const Definition& definition : world.content().all("tip")) {
        const std::string& name = definition.name();
        if (std::ranges::find(*learned_, name) != learned_->end()) {
            continue;
        }
        const auto& tip = definition.get<Tip>();
        Progress& progress = progress_[name];
        const bool is_due = pupil.is_at(tip.when);
        // The very use may end the occasion, as a torch ends the dark.
        const bool done = (tip.at_any_time || is_due || progress.held > 0) &&
                          std::ranges::any_of(tip.done_by, [&](Control control) { return pupil.uses(control); });
        const bool told = std::ranges::any_of(tip.done_by, [&](Control control) { return pupil.is_told_of(control); });
        progress = {is_due ? progress.held + tick_seconds : 0,
                    told ? seconds_to_rest : progress.resting - tick_seconds};
        if (done) {
            learned_->push_back(name);
        }
        // One whose occasion passes stays for long enough to be read.
        if (name == showing_ && (done || told || !may_speak || seconds_ > (is_due ? seconds_shown : 3))) {
            put_away();
        } else if (showing_.empty() && may_speak && !done && is_due && progress.held >= tip.after &&
                   progress.resting <= 0 && seconds_ >= seconds_between) {
            showing_ = name;
            text_ = tip.text;
            seconds_ = 0;
            progress.resting = seconds_to_rest;
        }
    }
}

}  // namespace enfilade
