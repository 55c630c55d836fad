#pragma once

namespace enfilade {

class World;

/// Turns this tick's shots and explosions into noises, and alerts those who hear one or are hurt.
void listen(World& world);

}  // namespace enfilade
