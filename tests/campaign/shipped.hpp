#pragma once

#include "enfilade/campaign/autopilot.hpp"
#include "enfilade/features/items/actions.hpp"
#include "enfilade/features/spawners/spawners.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "enfilade/features/torch/torch.hpp"
#include "support/scene.hpp"

namespace enfilade::test {

inline std::shared_ptr<const Game> shipped_game() {
    return or_throw(load_game(standard_features(), shipped_files() / "content"));
}

/// So many ticks of a level, or fewer in proportion as it has more than a hundred things that can be hurt, or
/// endless spawners that will make so many at once.
inline Tick affordable(Tick ticks, const World& world) {
    constexpr Tick usual = 100;
    Tick coming = 0;
    for (const auto [entity, spawner] : world.each<Spawner>()) {
        coming += spawner.interval == Vec2(0) && !spawner.total ? spawner.most_alive : 0;
    }
    return ticks * usual / std::max({usual, coming, static_cast<Tick>(world.each<Stats>().size())});
}

/// Mashes every control, holding each choice for a while as a person would.
struct Monkey {
    Random random;
    Command held;

    Command next() {
        if (random.chance(0.04F)) {
            held = {.move = {random.between(-1, 1), random.between(-0.6F, 1)},
                    .turn = Vec2(random.between(-2, 2), random.between(-0.2F, 0.2F)) * degree,
                    .sprint = random.chance(0.4F),
                    .crouch = random.chance(0.15F),
                    .fire = random.chance(0.6F),
                    .aim = random.chance(0.3F)};
        }
        Command command = held;
        for (bool* press : {&command.jump, &command.use, &command.next_fire_mode}) {
            *press = random.chance(0.02F);
        }
        command.melee = random.chance(0.004F);
        for (bool* press : {&command.reload, &command.holster, &command.next_calibre}) {
            *press = random.chance(0.002F);
        }
        for (int* step : {&command.cycle_weapon, &command.cycle_zoom, &command.cycle_zero}) {
            *step = random.chance(0.005F) ? 1 : 0;
        }
        perhaps<Heal>(command);
        perhaps<DropWeapon>(command);
        perhaps<SwitchTorch>(command);
        return command;
    }

    template <class Action>
    void perhaps(Command& command) {
        if (random.chance(0.001F)) {
            command.actions.push_back({std::string(type_of<Action>().name), to_bytes(Action{})});
        }
    }
};

}  // namespace enfilade::test
