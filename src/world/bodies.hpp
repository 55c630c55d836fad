#pragma once

#include "enfilade/world/world.hpp"
#include "physics/simulation.hpp"

namespace enfilade {

/// Keeps the physics simulation in step with the entities that are solid.
class Bodies {
public:
    /// Makes a body for every solid entity that the world has.
    void start(const World& world, const PhysicsState* saved, int threads);
    /// Whether a change to a component of this type can change an entity's body.
    [[nodiscard]] static bool depends_on(const Type& component);
    /// Makes, remakes or removes the entity's body, as its components now say.
    void refresh(const World& world, EntityId entity);

    void step(World& world);
    /// Loose bodies and their components tell each other what has changed.
    void exchange(World& world);

    [[nodiscard]] Simulation& simulation() const { return *simulation_; }

private:
    std::optional<BodySetup> setup_of(const World& world, EntityId entity);

    std::unique_ptr<Simulation> simulation_;
    /// By the bytes of all that they were made from.
    std::map<std::string, std::shared_ptr<const Solid>> solids_;
};

}  // namespace enfilade
