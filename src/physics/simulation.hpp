#pragma once

#include <functional>

#include "enfilade/core/describe.hpp"
#include "enfilade/physics/physics.hpp"
#include "physics/solid.hpp"

namespace enfilade {

enum class Mobility { fixed, kinematic, dynamic };

struct Movement {
    Vec3 position{0};
    Quat rotation = unrotated;
    Vec3 velocity{0};
    Vec3 spin{0};

    friend bool operator==(const Movement&, const Movement&) = default;
};

struct BodySetup {
    EntityId entity = EntityId::none;
    std::shared_ptr<const Solid> solid;
    Mobility mobility = Mobility::fixed;
    Movement movement;
    SurfaceId surface;
    float mass = 1;
    float friction = 0;
    float bounce = 0;
    float gravity_factor = 1;
    bool stops_rays = true;
    bool stops_walkers = true;
    bool walks = false;
};

/// What bodies need, beyond their setups, to go on exactly: contacts, sleep timers and the engine's own ids.
struct PhysicsState {
    /// Covers the engine's version, every body's shape and settings, and the rest of this struct.
    std::uint64_t signature = 0;
    std::uint32_t bodies_made = 0;
    std::vector<std::uint32_t> body_ids;
    Bytes engine;

    static void describe(Fields<PhysicsState>& fields);
};

using ParallelFor =
    std::function<void(std::size_t count, std::size_t grain, const std::function<void(std::size_t, std::size_t)>&)>;

/// The side of physics that only the world uses.
class Simulation : public Physics {
public:
    /// The bodies are in entity order. If `saved` was taken from these very bodies, they go on exactly as they would
    /// have; if not, they start from their setups.
    [[nodiscard]] static std::unique_ptr<Simulation> make(std::span<const BodySetup> bodies, const PhysicsState* saved,
                                                          int threads, const ParallelFor& in_parallel);

    /// Adds the entity's body, or makes it anew if its shape or settings differ.
    virtual void put(const BodySetup& setup) = 0;
    /// Wakes what lay on it. Does nothing if the entity has no body.
    virtual void remove(EntityId entity) = 0;

    /// For a dynamic body: takes over whatever the caller changed since the last exchange, and returns how it moves
    /// now.
    virtual Movement exchange(EntityId entity, const Movement& movement) = 0;
    /// For a kinematic body: gets there during the next step. Returns how it moves.
    virtual Movement drive(EntityId entity, Vec3 position, const Quat& rotation, float seconds) = 0;
    /// The same for a walker, at once. It may be called from several threads, for different walkers.
    virtual void place(EntityId entity, Vec3 position, const Quat& rotation) = 0;
    /// Returns false if there were more contacts than there is room for.
    [[nodiscard]] virtual bool step(float seconds) = 0;

    /// What `first_hit` gives, but always by way of the engine's own broad phase.
    [[nodiscard]] virtual std::optional<RayHit> cast_unscreened(const Segment& segment) const = 0;

    [[nodiscard]] virtual PhysicsState save() const = 0;
};

}  // namespace enfilade
