#include "enfilade/features/torch/torch.hpp"

#include "enfilade/features/player/player.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "enfilade/world/world.hpp"
#include "features/each_feature.hpp"

namespace enfilade {
namespace {

void switch_torch(World& world) {
    for (const SwitchTorch& action : world.events<SwitchTorch>()) {
        const EntityId player = find_player(world);
        auto* torch = world.find<Torch>(player);
        if (torch != nullptr && !is_dead(world, player) && action.on != torch->on) {
            torch->on = !torch->on;
            cue(world, {.effect = torch->cue, .position = eye_of(world, player).position, .by = player});
        }
    }
}

void check_torch(Preparation& preparation) {
    const Definition& prefab = preparation.definition();
    if (prefab.find<Torch>() != nullptr && prefab.find<Player>() == nullptr) {
        preparation.refuse("torch", "only a player carries a torch; give anything else a light with a cone");
    }
}

}  // namespace

void Torch::describe(Fields<Torch>& fields) {
    fields.call("torch", "A light that a player can switch. It shines from the eye, along the view.");
    fields.add("on", &Torch::on, "Whether it is lit. Enemies then see its carrier as by day.");
    fields.add("light", &Torch::light, "Its beam.").inlined();
    fields.add("cue", &Torch::cue, "As it is switched.");
}

void SwitchTorch::describe(Fields<SwitchTorch>& fields) {
    fields.call("switch_torch", "Switches the player's torch.");
    fields.add("on", &SwitchTorch::on, "On or off. Unset: the other way from how it is.");
}

void torch_feature(Registry& registry) {
    registry.component<Torch>();
    registry.action<SwitchTorch>();
    registry.prepare("prefab", check_torch);
    registry.system(Phase::commands, "switch the torch", switch_torch);
}

}  // namespace enfilade
